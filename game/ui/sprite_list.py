"""A frame's sprites as plain rows, which become quads all together."""

from functools import lru_cache, partial
from struct import Struct

import numpy as np
from numpy.typing import NDArray

from atlas_core import QUAD, SpriteBatch, SpriteFrame, Texture2D
from game.anchors import Pair
from game.palette import Color

_LOOKS_KEPT = 2048
# Each corner's x, y and the rest of it. For a screenful of sprites, numpy's arithmetic costs more than packing.
_CORNERS = Struct("<" + "2f16s" * 4)

# A picture with its anchor, scale, colour, opacity and rotation.
Look = tuple[SpriteFrame | Texture2D, Pair, Pair, Color, int, float]
Run = tuple[Texture2D, NDArray[np.void]]
_Quad = tuple[float, float, bytes, float, float, bytes, float, float, bytes, float, float, bytes]


class SpriteList:
    def __init__(self, height: int) -> None:
        self.rows: list[tuple[float, float, Look]] = []  # y is down from `height`
        self._height, self._draft = height, SpriteBatch()
        self._draft.begin()
        self._quads_of = lru_cache(_LOOKS_KEPT)(partial(_at_origin, self._draft))

    def take_quads(self) -> list[Run]:
        """Empty the list, and return its quads in order: a run for each change of page."""
        rows, self.rows, quads_of, pack = self.rows, [], self._quads_of, _CORNERS.pack
        runs: list[tuple[Texture2D, bytearray]] = []
        last, packed = None, bytearray()
        for x, down, look in rows:
            y = self._height - down
            for page, (x0, y0, a, x1, y1, b, x2, y2, c, x3, y3, d) in quads_of(look):
                if page is not last:
                    last, packed = page, bytearray()
                    runs.append((page, packed))
                packed += pack(x + x0, y + y0, a, x + x1, y + y1, b, x + x2, y + y2, c, x + x3, y + y3, d)
        return [(page, np.frombuffer(data, QUAD)) for page, data in runs]

    def release(self) -> None:
        """Let go of the pictures drawn lately."""
        self._quads_of.cache_clear()
        self._draft.release()


def _at_origin(draft: SpriteBatch, look: Look) -> list[tuple[Texture2D, _Quad]]:
    picture, anchor, scale, color, opacity, rotation = look
    draft.draw(picture, 0, 0, anchor=anchor, scale=scale, rotation=rotation, color=color, opacity=opacity)
    return [
        (page, quad) for page, quads in draft.take_quads() for quad in _CORNERS.iter_unpack(quads.tobytes())
    ]
