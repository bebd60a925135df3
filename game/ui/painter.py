"""Collecting a frame's sprites and drawing them in one call. Coordinates are the canvas's: pixels, y down."""

from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from atlas_core import SpriteBatch, SpriteFrame, SpriteFrameCache, Texture2D
from game.anchors import CORNER, FEET, Pair
from game.palette import INK, WHITE, Color
from game.paths import ASSETS

WIDTH, HEIGHT = 640, 360

_EDGE = (96, 84, 140)


@cache
def load_atlas(name: str) -> SpriteFrameCache:
    frames = SpriteFrameCache()
    frames.load(ASSETS / "atlases" / f"{name}.plist")
    return frames


def numbered_frames(atlas: SpriteFrameCache, name: str) -> list[SpriteFrame]:
    """Return an atlas's frames NAME_0, NAME_1 and so on, which may be none."""
    frames: list[SpriteFrame] = []
    while following := atlas.get(f"{name}_{len(frames)}.png"):
        frames.append(following)
    return frames


def actors() -> SpriteFrameCache:
    """Return the atlas of the hero, the entities, the font and the menus' icons."""
    return load_atlas("actors")


@cache
def frame(name: str) -> SpriteFrame:
    return actors()[f"{name}.png"]


@cache
def strip(name: str) -> list[SpriteFrame]:
    """Return the frames of an animation of the actors' atlas. A missing one raises the atlas's error."""
    return numbered_frames(actors(), name) or [frame(f"{name}_0")]


def cycle(frames: list[SpriteFrame], step: float) -> SpriteFrame:
    return frames[int(step) % len(frames)]


class Painter:
    """Collects sprites with `add`, `fill` and `panel` until `draw`. Later sprites cover earlier ones."""

    def __init__(self) -> None:
        self.batch = SpriteBatch()
        self.batch.begin()

    def add(
        self,
        picture: SpriteFrame | Texture2D,
        x: float,
        y: float,
        anchor: Pair = FEET,
        scale: Pair = (1, 1),
        color: Color = WHITE,
        opacity: float = 255,
        rotation: float = 0,
    ) -> None:
        # The batch caches a quad for each opacity, so a fade is kept to whole numbers.
        self.batch.draw(
            picture,
            x,
            HEIGHT - y,
            anchor=anchor,
            scale=scale,
            rotation=rotation,
            color=color,
            opacity=int(opacity),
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
        """Add a rectangle with rounded corners, outlined if `edge` is set."""
        if edge:
            self.fill(x + 2, y - 1, width - 4, 1, _EDGE)
            self.fill(x + 2, y + height, width - 4, 1, _EDGE)
            self.fill(x - 1, y + 2, 1, height - 4, _EDGE)
            self.fill(x + width, y + 2, 1, height - 4, _EDGE)
        self.fill(x, y + 2, width, height - 4, color, opacity)
        for inset in (1, 2):
            self.fill(x + inset, y + 2 - inset, width - 2 * inset, 1, color, opacity)
            self.fill(x + inset, y + height - 3 + inset, width - 2 * inset, 1, color, opacity)

    def draw(self) -> None:
        """Draw what was added since the last time."""
        self.batch.flush()

    def release(self) -> None:
        self.batch.release()


class QuadCache:
    """Caches the quads of a picture that seldom changes, so that they are packed only once."""

    def __init__(self) -> None:
        self._shown: object = None
        self._draft = Painter()
        self._runs: list[tuple[Texture2D, NDArray[np.void]]] = []  # packed quads, each run with its page

    def paint(self, painter: Painter, shown: object, paint: Callable[[Painter], None]) -> None:
        """Add the cached quads to `painter`. `paint` makes them anew whenever the key `shown` changes."""
        if shown != self._shown:
            paint(self._draft)
            self._shown, self._runs = shown, self._draft.batch.take_quads()
        for texture, quads in self._runs:
            painter.batch.draw_quads(texture, quads)
