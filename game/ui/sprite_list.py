"""A frame's sprites as plain rows, which become quads all together."""

from functools import lru_cache, partial
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from atlas_core import QUAD, SpriteBatch, SpriteFrame, Texture2D
from game.anchors import Pair
from game.palette import Color

_LOOKS_KEPT = 2048

# A picture with its anchor, scale, colour, opacity and rotation.
Look = tuple[SpriteFrame | Texture2D, Pair, Pair, Color, int, float]
Run = tuple[Texture2D, NDArray[np.void]]


class SpriteList:
    def __init__(self, height: int) -> None:
        self.rows: list[tuple[float, float, Look]] = []  # y is down from `height`
        self._height, self._draft = height, SpriteBatch()
        self._draft.begin()
        self._quads_of = lru_cache(_LOOKS_KEPT)(partial(_at_origin, self._draft))

    def take_quads(self) -> list[Run]:
        """Empty the list, and return its quads in order: a run for each change of page."""
        rows, self.rows, quads_of = self.rows, [], self._quads_of
        placed = [(page, quad, x, y) for x, y, look in rows for page, quad in quads_of(look)]
        if not placed:
            return []
        pages, packed, x, y = zip(*placed, strict=True)
        quads = np.frombuffer(bytearray().join(packed), QUAD)
        across, up = np.ndarray((len(quads), 4, 6), np.float32, quads).T[:2]  # a vertex begins with them
        across += np.array(x, float)
        up += self._height - np.array(y, float)
        runs, start = [], 0
        for page, same in groupby(pages):
            stop = start + len(list(same))
            runs.append((page, quads[start:stop]))
            start = stop
        return runs

    def release(self) -> None:
        """Let go of the pictures drawn lately."""
        self._quads_of.cache_clear()
        self._draft.release()


def _at_origin(draft: SpriteBatch, look: Look) -> list[tuple[Texture2D, bytes]]:
    picture, anchor, scale, color, opacity, rotation = look
    draft.draw(picture, 0, 0, anchor=anchor, scale=scale, rotation=rotation, color=color, opacity=opacity)
    return [(page, quad.tobytes()) for page, quads in draft.take_quads() for quad in quads]
