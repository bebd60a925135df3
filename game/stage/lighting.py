"""Light and shade: sprites on a small picture, by which the scene is multiplied."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from atlas_core import SpriteBatch
from game.campaigns.level.atmosphere import Atmosphere, nearest
from game.campaigns.level.level_file import LevelFile
from game.kinds.base.glow import Glow, Shelter
from game.kinds.base.piece import Piece
from game.palette import WHITE, Color
from game.sim.box_index import BoxIndex
from game.sim.entity import Entity
from game.sim.state import Box, State
from game.stage.light_quads import BRUSH, RIM, meeting, page, quads_of, row_of, row_of_fill, rows_of_shade
from game.stage.light_sources import around, lamps_of
from game.ui.canvas import GameCanvas
from game.ui.painter import HEIGHT, WIDTH

_HERO = Glow((255, 236, 204), size=208)
_SQUARE = 128  # pixels
_MOST_IN_VIEW = 400


class _Nearby:
    """What may show while the view's corner stays in one square: the fixed, then the pieces, then the hero."""

    def __init__(self, fixed: NDArray[np.void], pieces: list[Piece]) -> None:
        self.entities, self.first_piece = pieces, len(fixed)
        rows = enumerate(pieces, len(fixed))
        self.movers = [(row, it) for row, it in rows if type(it).box_at is not Entity.box_at]
        lamps = [*(around(*it.box.center, it.glow) for it in pieces if it.glow), around(0, 0, _HERO)]
        self.brushes = np.concatenate([fixed, np.array([row_of(lamp) for lamp in lamps], BRUSH)])
        self.at_rest = self.brushes["box"].copy()
        self.present: list[bool] = []
        self.present_as_of: object = None


class Lighting:
    """It costs nothing in plain day with no light or shade near."""

    def __init__(self, file: LevelFile, atmospheres: Sequence[Atmosphere], canvas: GameCanvas) -> None:
        self._canvas, self._atmospheres = canvas, atmospheres
        airs = [(entry, air) for entry in file.placed if (air := entry.kind.air(entry.values))]
        self.shelters = [it.box for it, air in airs if isinstance(air, Shelter)]
        shades = [(it.box, air.ambient) for it, air in airs if isinstance(air, Shelter) and air.ambient]
        with_lights = {it.source for it, air in airs if isinstance(air, Glow) or air.ambient}
        lit_maps = [it.source for it in atmospheres if it.ambient != WHITE or it.source in with_lights]
        self._is_on = bool(lit_maps)
        # Where maps differ, each is a shade. The fills under them keep a third light out of their soft edges.
        of_maps = (
            [(it.area, it.ambient) for it in atmospheres]
            if len({it.ambient for it in atmospheres}) > 1
            else []
        )
        shades = of_maps + shades
        self._shades = BoxIndex(((box, ambient), box) for box, ambient in shades)
        rows = [row_of_fill(box.grown(RIM), ambient) for box, ambient in of_maps]
        rows += [row for box, ambient in shades for row in rows_of_shade(box, ambient)]
        self._fixed = np.array(rows + [row_of(it) for it in lamps_of(file, lit_maps)], BRUSH)
        self._glowing = BoxIndex((it, it.extent.grown(it.glow.size)) for it in file.entities if it.glow)
        self._square: tuple[int, int] | None = None
        self._near = _Nearby(self._fixed[:0], [])
        self._batch = SpriteBatch()
        self._batch.begin()

    def draw(self, state: State, hero: tuple[float, float], clock: int, left: int, top: int) -> None:
        if not self._is_on:
            return
        near = self._near_view(left, top)
        ambient = nearest(self._atmospheres, left + WIDTH // 2, top + HEIGHT // 2).ambient
        if ambient == WHITE and not near.first_piece:
            return
        self._move(near, state, hero)
        strengths = np.ones(len(near.brushes))
        # What is carried or collected lights only the dark, so that by day it has no halo.
        darkness = self._darkness_in(near.brushes["box"][near.first_piece :], ambient, left, top)
        strengths[near.first_piece :] = darkness * [*self._present(near, state, clock), not state.dying]
        shown = meeting(near.brushes, Box(left, top, left + WIDTH, top + HEIGHT)) & (strengths > 0)
        self._batch.draw_quads(page(), quads_of(near.brushes[shown], strengths[shown], clock, left, top))
        self._canvas.light_map.shine(ambient, self._batch)

    @staticmethod
    def _move(near: _Nearby, state: State, hero: tuple[float, float]) -> None:
        boxes = near.brushes["box"]
        for row, mover in near.movers:
            boxes[row] = near.at_rest[row] + 2 * mover.shift(state)
        boxes[-1] = near.at_rest[-1] + 2 * (round(hero[0]), round(hero[1]))

    @staticmethod
    def _present(near: _Nearby, state: State, clock: int) -> list[bool]:
        """What comes back by itself may be a few ticks late."""
        if (as_of := (state.consumed, state.triggered_at, clock // 8)) != near.present_as_of:
            near.present, near.present_as_of = [it.present(state) for it in near.entities], as_of
        return near.present

    def _darkness_in(
        self, boxes: NDArray[np.float64], usual: Color, left: int, top: int
    ) -> NDArray[np.float64]:
        x, y = (boxes[:, :2] + boxes[:, 2:]).T / 2
        darkness = np.zeros(len(boxes)) + _darkness(usual)
        for box, ambient in self._shades.overlapping(Box(left, top, left + WIDTH, top + HEIGHT)):
            inside = np.minimum(
                np.minimum(x - box.left, box.right - x), np.minimum(y - box.top, box.bottom - y)
            )
            share = np.minimum(np.maximum((inside + RIM) / (4 * RIM), 0), 1)
            darkness += (_darkness(ambient) - darkness) * share
        return darkness

    def _near_view(self, left: int, top: int) -> _Nearby:
        if (square := (left // _SQUARE * _SQUARE, top // _SQUARE * _SQUARE)) != self._square:
            area = Box(0, 0, WIDTH + _SQUARE, HEIGHT + _SQUARE).moved(*square)
            pieces = self._glowing.overlapping(area)
            fixed = self._fixed[meeting(self._fixed, area)]
            self._square, self._near = square, _Nearby(fixed[:_MOST_IN_VIEW], pieces[:_MOST_IN_VIEW])
        return self._near

    def release(self) -> None:
        self._batch.release()


def _darkness(ambient: Color) -> float:
    return 1 - sum(ambient) / 765
