"""Listing a frame's sprites and drawing them in one call. Coordinates are the canvas's: pixels, y down."""

from cmath import rect
from collections.abc import Callable
from functools import cache, lru_cache
from math import radians
from struct import Struct
from typing import Any

import numpy as np

from atlas_core import QUAD, Sprite, SpriteFrame, SpriteFrameCache, TextureAtlas, draw_sprites
from atlas_core.view.shot import NUDGE
from game.anchors import CORNER, FEET, Pair
from game.palette import INK, WHITE, Color
from game.paths import ASSETS

WIDTH, HEIGHT = 640, 360

Stamp = tuple[Any, ...]  # for each corner: x and y from the sprite's place, and the rest of its vertex
_EDGE = (96, 84, 140)
_REST = Struct("<f4B2f")  # of a vertex: z, colour and uv
_QUAD = Struct("<" + f"2f{_REST.size}s" * 4)


@cache
def actors() -> SpriteFrameCache:
    """The atlas of everything that is not a tile."""
    frames = SpriteFrameCache()
    frames.load(ASSETS / "atlases" / "actors.plist")
    return frames


@cache
def frame(name: str) -> SpriteFrame:
    return actors()[f"{name}.png"]


@cache
def strip(name: str) -> list[SpriteFrame]:
    """The frames NAME_0, NAME_1 and so on."""
    frames = [frame(f"{name}_0")]
    while following := actors().get(f"{name}_{len(frames)}.png"):
        frames.append(following)
    return frames


def cycle(name: str, step: float) -> SpriteFrame:
    frames = strip(name)
    return frames[int(step) % len(frames)]


@lru_cache(4096)
def stamp(
    picture: SpriteFrame, anchor: Pair, scale: Pair, color: Color, opacity: int, rotation: float
) -> Stamp:
    """A sprite's look, to be put down anywhere."""
    (width, height), (page_width, page_height) = picture.source_size, picture.texture.size
    turn = rect(1, -radians(rotation))
    rgba = [(channel * min(max(opacity, 0), 255) + 127) // 255 for channel in (*color, 255)]
    parts: list[float | bytes] = []
    for x, y, u, v in picture.corners():
        right, up = (x - anchor[0] * width) * scale[0], (height - y - anchor[1] * height) * scale[1]
        offset = turn * complex(right, up) + complex(NUDGE, -NUDGE)  # so a stretched sprite never shimmers
        parts += offset.real, offset.imag, _REST.pack(0, *rgba, u / page_width, v / page_height)
    return tuple(parts)


class Painter:
    """Packs each quad itself: for a screenful of sprites, a SpriteBatchNode's numpy calls cost far more."""

    def __init__(self) -> None:
        self._atlas = TextureAtlas(frame("pixel").texture, 256)
        self._quads: list[bytes] = []
        self._drawn = b""
        self.on_top: list[Sprite] = []  # of other textures, for this frame

    def add(
        self,
        picture: SpriteFrame,
        x: float,
        y: float,
        anchor: Pair = FEET,
        scale: Pair = (1, 1),
        color: Color = WHITE,
        opacity: float = 255,
        rotation: float = 0,
    ) -> None:
        self.put(stamp(picture, anchor, scale, color, int(opacity), rotation), x, y)

    def put(self, look: Stamp, x: float, y: float) -> None:
        x0, y0, a, x1, y1, b, x2, y2, c, x3, y3, d = look
        y = HEIGHT - y
        self._quads.append(
            _QUAD.pack(x + x0, y + y0, a, x + x1, y + y1, b, x + x2, y + y2, c, x + x3, y + y3, d)
        )

    def fill(
        self, x: float, y: float, width: float, height: float, color: Color, opacity: float = 255
    ) -> None:
        self.add(frame("pixel"), x, y, CORNER, (width / 2, height / 2), color, opacity)

    def panel(
        self,
        x: int,
        y: int,
        width: int,
        height: int,
        color: Color = INK,
        opacity: int = 255,
        edge: bool = False,
    ) -> None:
        """A rectangle with rounded corners."""
        if edge:
            for side in ((x + 2, y - 1, width - 4, 1), (x + 2, y + height, width - 4, 1)):
                self.fill(*side, _EDGE)
            for side in ((x - 1, y + 2, 1, height - 4), (x + width, y + 2, 1, height - 4)):
                self.fill(*side, _EDGE)
        self.fill(x, y + 2, width, height - 4, color, opacity)
        for inset in (1, 2):
            self.fill(x + inset, y + 2 - inset, width - 2 * inset, 1, color, opacity)
            self.fill(x + inset, y + height - 3 + inset, width - 2 * inset, 1, color, opacity)

    def draw(self) -> None:
        """Draw what was added since the last time."""
        quads = b"".join(self._quads)
        if quads != self._drawn:
            self._atlas.quads = np.frombuffer(quads, QUAD)
        self._atlas.draw_quads()
        if self.on_top:
            draw_sprites(self.on_top)
        self._drawn, self._quads, self.on_top = quads, [], []

    def release(self) -> None:
        self._atlas.release()


class Recording:
    """Quads that are packed once, and added again for as long as what they show stays the same."""

    def __init__(self) -> None:
        self._shown: object = None
        self._quads: list[bytes] = []

    def paint(self, painter: Painter, shown: object, paint: Callable[[Painter], None]) -> None:
        if shown == self._shown:
            painter._quads += self._quads
        else:
            first = len(painter._quads)
            paint(painter)
            self._shown, self._quads = shown, painter._quads[first:]
