"""Slabs that float on magma."""

from collections.abc import Hashable, Mapping
from typing import Self

import numpy as np

from game.kinds.base.pen import PART, Pen, draw_row, parts_in
from game.kinds.base.piece import Piece, Placement
from game.kinds.base.pose import Pose
from game.kinds.base.registry import placed
from game.kinds.magma import Driven
from game.sim import tuning
from game.sim.entity import Role
from game.sim.mover import Space
from game.sim.state import Box, Event, State
from game.sim.terrain import SOLID, Terrain

_FREEBOARD = 10  # pixels of it that stand above the surface
_LOOK = 256  # pixels that are searched for a ceiling at once


@placed
class Floe(Driven):
    name = "floe"
    meaning = "A ledge that `magma` lifts when it gets there, until a ceiling jams it. Make it any width."
    role = Role.CARRIER
    size, mount = (48, 16), "box"
    icon = "floe"
    pushes = True

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.highest = self.box.top
        middles = [f"middle{part % 2}" for part in range(parts_in(self.box.right - self.box.left) - 2)]
        self._parts = [f"floe_{part}" for part in ("left", *middles, "right")]

    @classmethod
    def settle(cls, placements: Mapping[Self, Placement], everything: list[Piece]) -> None:
        super().settle(placements, everything)
        for floe, placement in placements.items():
            if floe.magma:
                terrain = placement.floors.space(floe.box.left).terrain
                floe.highest = _ceiling(terrain, floe.box, floe.magma.box.top - _FREEBOARD)

    @property
    def extent(self) -> Box:
        return self.box._replace(top=self.highest)

    def _top_on(self, surface: int) -> int:
        return min(max(surface - _FREEBOARD, self.highest), self.box.top)

    def box_at(self, state: State, ticks_ago: int = 0) -> Box:
        if self.magma is None:
            return self.box
        return self.box.moved(0, self._top_on(self.magma.surface(state, ticks_ago)) - self.box.top)

    def present(self, state: State) -> bool:
        return not (self.magma and self.magma.has_erupted(state))

    def prepare(self, state: State, space: Space, events: list[Event]) -> None:
        if self.present(state):
            space.ledges.append(self.box_at(state))

    def advance(self, state: State, space: Space) -> None:
        if self.box.left < state.x + tuning.WIDTH and state.x < self.box.right:
            feet, top = state.y + tuning.HEIGHT, self.box_at(state).top
            if top < feet <= self.box_at(state, 1).top:
                space.shove(state, 0, top - feet)

    def solver_key(self, state: State) -> Hashable:
        return self.waited(state, self.box_at(state)) if state.grounded else None

    def _shown_top(self, pen: Pen, state: State) -> int:
        return self._top_on(self.magma.shown_surface(pen, state)) if self.magma else self.box.top

    def draw(self, pen: Pen, state: State) -> None:
        top = self._shown_top(pen, state)
        if pen.view.top - PART < top < pen.view.bottom and self.present(state):
            draw_row(pen, self._parts, Box(self.box.left, top, self.box.right, top + PART))

    def pose(self, pen: Pen, state: State) -> Pose | None:
        return Pose(shift=(0, self._shown_top(pen, state) - self.box.top)) if self.present(state) else None


def _ceiling(terrain: Terrain, box: Box, highest: int) -> int:
    """The underside of the first solid ground above a box, if that is below `highest`."""
    left, right = max(box.left, terrain.bounds.left), min(box.right, terrain.bounds.right)
    for bottom in range(min(box.top, terrain.bounds.bottom), max(highest, terrain.bounds.top), -_LOOK):
        pixels = terrain.pixels(left, bottom - _LOOK, max(right - left, 1), _LOOK)
        if len(rows := np.flatnonzero((pixels & SOLID).any(axis=1))):
            return max(bottom - _LOOK + int(rows[-1]) + 1, highest)
    return min(highest, box.top)
