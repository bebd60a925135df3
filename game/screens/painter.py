"""Listing a frame's sprites and drawing them in one call. Coordinates are the canvas's: pixels, y down."""

from array import array
from collections.abc import Callable
from functools import cache

import numpy as np

from atlas_core import Sprite, SpriteBatchNode, SpriteFrame, SpriteFrameCache, draw_sprites
from game.content.campaign import ASSETS

WIDTH, HEIGHT = 640, 360

Color = tuple[int, int, int]
WHITE, INK, GOLD, MIST = (255, 255, 255), (34, 26, 54), (255, 214, 92), (168, 176, 208)
ALARM, _EDGE = (140, 30, 56), (96, 84, 140)
FEET, MIDDLE, CORNER = (0.5, 0.0), (0.5, 0.5), (0.0, 1.0)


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


class Painter:
    def __init__(self) -> None:
        self._batch = SpriteBatchNode(frame("pixel").texture)
        self._rows: list[float] = []
        self._drawn: list[float] = []
        self.on_top: list[Sprite] = []  # of other textures, for this frame

    def add(
        self,
        picture: SpriteFrame,
        x: float,
        y: float,
        anchor: tuple[float, float] = FEET,
        scale: tuple[float, float] = (1, 1),
        color: Color = WHITE,
        opacity: float = 255,
        rotation: float = 0,
    ) -> None:
        self._rows += (
            self._batch.frame_id(picture),
            x,
            HEIGHT - y,
            *anchor,
            *scale,
            *color,
            opacity,
            rotation,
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

    def recorded(self, paint: Callable[["Painter"], None]) -> list[float]:
        """What `paint` would add, to be given to `repeat` for as long as it stays true."""
        others, self._rows = self._rows, []
        paint(self)
        rows, self._rows = self._rows, others
        return rows

    def repeat(self, rows: list[float]) -> None:
        self._rows += rows

    def draw(self) -> None:
        """Draw what was added since the last time."""
        batch = self._batch
        if self._rows != self._drawn:
            table = np.frombuffer(array("f", self._rows), np.float32).reshape(-1, 12)
            if len(table) > len(batch):
                batch.add_many(frame("pixel"), len(table) - len(batch))
            elif len(table) < len(batch):
                batch.remove(slice(len(table), None))
            batch.frame_ids, batch.positions = table[:, 0], table[:, 1:3]
            batch.anchors, batch.scales = table[:, 3:5], table[:, 5:7]
            batch.colors, batch.opacities, batch.rotations = table[:, 7:10], table[:, 10], table[:, 11]
            batch.draw()
        elif self._rows:
            batch.atlas.draw_quads()
        if self.on_top:
            draw_sprites(self.on_top)
        self._drawn, self._rows, self.on_top = self._rows, [], []

    def release(self) -> None:
        self._batch.release()
