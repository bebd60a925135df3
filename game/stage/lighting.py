"""Light and shade: sprites on a small picture, by which the scene is multiplied."""

from collections.abc import Iterable
from functools import cache
from math import sin

import numpy as np

from atlas_core import SpriteBatch, SpriteFrame, Texture2D
from game.campaigns.level_file import LevelFile
from game.kinds.base.glow import Glow, Shelter
from game.kinds.base.piece import Piece
from game.palette import WHITE, Color
from game.sim.state import Box, State
from game.stage.light_sources import Lamp, around, lamps_of
from game.ui.canvas import GameCanvas
from game.ui.light_map import COARSENESS, DAYLIGHT
from game.ui.painter import HEIGHT, WIDTH

_HERO = Glow((255, 236, 204), size=208)
_DISC, _RIM = 128, 16  # texels across a light, and over which a shelter's edge fades
_SQUARE = 128  # pixels
_MOST_IN_VIEW = 200


@cache
def _brushes() -> tuple[SpriteFrame, list[list[SpriteFrame]]]:
    """A disc that adds, and the nine parts of a soft rectangle that covers. One page, so one call draws both."""
    pixels = np.zeros((_DISC, _DISC + 2 * _RIM + 1, 4), np.uint8)
    steps = np.linspace(-1, 1, _DISC)
    nearness = np.clip(1 - np.hypot(steps, steps[:, None]), 0, 1)
    pixels[:, :_DISC, :3] = (255 * nearness**2 * (3 - 2 * nearness))[..., None]  # with no alpha, it only adds
    ramp = 1 - np.abs(np.arange(-_RIM, _RIM + 1)) / (_RIM + 1)
    pixels[: 2 * _RIM + 1, _DISC:] = (255 * ramp * ramp[:, None])[..., None]
    page, spans = Texture2D(pixels, premultiplied=True), ((0, _RIM), (_RIM, 1), (_RIM + 1, _RIM))
    parts = [[SpriteFrame(page, (_DISC + x, y, wide, high)) for x, wide in spans] for y, high in spans]
    return SpriteFrame(page, (0, 0, _DISC, _DISC)), parts


class Lighting:
    """A level with no shade and no `light` costs nothing."""

    def __init__(self, file: LevelFile, canvas: GameCanvas) -> None:
        self._canvas, self._ambient = canvas, file.ambient
        airs = [(entry.box, entry.kind.air(entry.values)) for entry in file.placed]
        self.shelters = [box for box, air in airs if isinstance(air, Shelter)]
        self._shades = [(box, air.ambient) for box, air in airs if isinstance(air, Shelter) and air.ambient]
        self._is_on = bool(
            self._ambient != WHITE or self._shades or any(isinstance(it, Glow) for _, it in airs)
        )
        self._lamps = lamps_of(file) if self._is_on else []
        self._glowing = [piece for piece in file.pieces if piece.glow]
        self._near: tuple[list[Lamp], list[Piece]] = [], []
        self._square: tuple[int, int] | None = None
        self._batch = SpriteBatch()
        self._left = self._top = 0

    def draw(self, s: State, hero: tuple[float, float], clock: int, left: int, top: int) -> None:
        if not self._is_on:
            return
        self._left, self._top = left, top
        view, (lamps, pieces) = Box(0, 0, WIDTH, HEIGHT).moved(left, top), self._near_view()
        with self._canvas.light_map.painting(self._ambient):
            self._batch.begin()
            for box, ambient in self._shades:
                if _meet(box.grown(_RIM), view):
                    self._shade(box, ambient)
            self._shine(lamps, view, clock)
            # What is carried or collected lights only the dark, so that by day it has no halo.
            small = [around(*it.box_at(s).center, it.glow) for it in pieces if it.glow and it.present(s)]
            small += [] if s.dying else [around(*hero, _HERO)]
            self._shine(map(self._dimmed_by_day, small), view, clock)
            self._batch.end()

    def _dimmed_by_day(self, lamp: Lamp) -> Lamp:
        x, y = lamp.box.center
        darkness = _darkness(self._ambient)
        for box, ambient in self._shades:
            depth = min(x - box.left, box.right - x, y - box.top, box.bottom - y) / (4 * _RIM) + 0.25
            if depth > 0:
                darkness += (_darkness(ambient) - darkness) * min(depth, 1)
        return Lamp(lamp.box, lamp.glow._replace(strength=lamp.glow.strength * darkness))

    def _shine(self, lamps: Iterable[Lamp], view: Box, clock: int) -> None:
        disc = _brushes()[0]
        for box, (color, strength, flicker, _) in lamps:
            if _meet(box, view):
                if flicker:
                    phase = clock // 4 + box.left + 3 * box.top
                    strength *= 1 - flicker * (2 + sin(phase * 0.9) + sin(phase * 2.3)) / 4
                self._stretch(disc, box, color, min(round(strength * DAYLIGHT), 255))

    def _shade(self, box: Box, ambient: Color) -> None:
        outer, color = box.grown(_RIM), tuple(part * DAYLIGHT // 255 for part in ambient)
        middle = box.center
        xs = outer.left, min(box.left + _RIM, middle[0]), max(box.right - _RIM, middle[0]), outer.right
        ys = outer.top, min(box.top + _RIM, middle[1]), max(box.bottom - _RIM, middle[1]), outer.bottom
        for row, parts in enumerate(_brushes()[1]):
            for column, part in enumerate(parts):
                # Cut to the view where it is even, as a vast quad would leave software OpenGL's fast path.
                x0, x1 = (
                    _cut(xs[column : column + 2], self._left, WIDTH)
                    if column == 1
                    else xs[column : column + 2]
                )
                y0, y1 = _cut(ys[row : row + 2], self._top, HEIGHT) if row == 1 else ys[row : row + 2]
                if x0 < x1 and y0 < y1:
                    self._stretch(part, Box(x0, y0, x1, y1), color, 255)

    def _stretch(self, brush: SpriteFrame, box: Box, color: tuple[int, ...], opacity: int) -> None:
        width, height = brush.source_size
        scale = (box.right - box.left) / width / COARSENESS, (box.bottom - box.top) / height / COARSENESS
        x, y = (box.left - self._left) / COARSENESS, (HEIGHT - box.bottom + self._top) / COARSENESS
        self._batch.draw(brush, x, y, anchor=(0, 0), scale=scale, color=color, opacity=opacity)

    def _near_view(self) -> tuple[list[Lamp], list[Piece]]:
        """What may show while the view's corner stays in one square."""
        if (square := (self._left // _SQUARE, self._top // _SQUARE)) != self._square:
            area = Box(0, 0, WIDTH + _SQUARE, HEIGHT + _SQUARE).moved(
                square[0] * _SQUARE, square[1] * _SQUARE
            )
            lamps = [lamp for lamp in self._lamps if _meet(lamp.box, area)]
            pieces = [it for it in self._glowing if it.glow and _meet(it.extent.grown(it.glow.size), area)]
            self._square, self._near = square, (lamps[:_MOST_IN_VIEW], pieces[:_MOST_IN_VIEW])
        return self._near

    def release(self) -> None:
        self._batch.release()


def _darkness(ambient: Color) -> float:
    return 1 - sum(ambient) / 765


def _cut(span: tuple[int, ...], start: int, length: int) -> tuple[int, int]:
    return max(span[0], start), min(span[1], start + length)


def _meet(one: Box, other: Box) -> bool:
    return (
        one.left < other.right
        and other.left < one.right
        and one.top < other.bottom
        and other.top < one.bottom
    )
