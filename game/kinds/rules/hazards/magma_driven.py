"""What rising magma drives: floes that it lifts, and geysers that it makes blow."""

from collections.abc import Mapping, Sequence
from typing import Self

import numpy as np

from game.kinds.rules.hazards.magma import Magma
from game.sim import tuning
from game.sim.box_index import BoxIndex
from game.sim.entity import Remembering, Role
from game.sim.map_entity import MapEntity, Placement, of_rule
from game.sim.mover import Space
from game.sim.state import Box, Event, State
from game.sim.terrain import SOLID, Terrain
from game.sim.tracks import Offset
from game.sim.verbs import throw

QUIET, HISSING, BLOWING = range(3)  # These are the pressures that a geyser can have.
_FREEBOARD = 10  # This many pixels of a floe stand above the surface.
_SEARCH_ROWS = 256  # This many rows of pixels are searched for a ceiling at once.
_STEAM_SPEED = 400  # pixels a second
_HISS_REACH = 48  # A geyser hisses while the magma has up to this many pixels left to rise.
_EARSHOT = 96  # pixels


class MagmaDriven(MapEntity):
    """The base of what is driven by the magma whose rectangle holds the middle of its bottom edge."""

    magma: Magma | None = None

    @classmethod
    def link_all(cls, placements: Mapping[Self, Placement], everything: Sequence[MapEntity]) -> None:
        lakes = BoxIndex((magma, magma.box) for magma in of_rule(everything, Magma))
        for entity, placement in placements.items():
            entity.magma = lakes.first_at(entity.box.center[0], entity.box.bottom - 1)
            entity.on_linked(placement)

    def on_linked(self, placement: Placement) -> None:
        """Finish setting up, now that `magma` is known."""

    def waiting_place(self, state: State) -> Box:
        """Return the box on whose top the hero stands to wait for the magma."""
        return self.box_at(state)


class Floe(MagmaDriven):
    role = Role.CARRIER
    _greatest_rise = 0

    def on_linked(self, placement: Placement) -> None:
        if self.magma:
            highest = _ceiling(placement.floors.terrain, self.box, self.magma.box.top - _FREEBOARD)
            self._greatest_rise = self.box.top - highest

    @property
    def extent(self) -> Box:
        return self.box._replace(top=self.box.top - self._greatest_rise)

    def shift_on(self, surface: int) -> Offset:
        """Return the floe's shift when the magma's surface is at this y."""
        return 0, min(max(surface - _FREEBOARD - self.box.top, -self._greatest_rise), 0)

    def shift(self, state: State, ticks_ago: int = 0) -> Offset:
        return self.shift_on(self.magma.surface(state, ticks_ago)) if self.magma else (0, 0)

    def present(self, state: State) -> bool:
        return not (self.magma and self.magma.has_erupted(state))

    def prepare(self, state: State, space: Space, events: list[Event]) -> None:
        if self.present(state):
            space.ledges.append(self.box_at(state))

    def advance(self, state: State, space: Space) -> None:
        if self.box.left - tuning.WIDTH < state.x < self.box.right:
            top = self.box_at(state).top
            if top < state.feet <= self.box_at(state, ticks_ago=1).top:
                space.shove(state, 0, top - state.feet)


def _ceiling(terrain: Terrain, box: Box, highest: int) -> int:
    """Return the underside of the first solid ground above a box, but no y above `highest`."""
    left, right = max(box.left, terrain.bounds.left), min(box.right, terrain.bounds.right)
    for bottom in range(min(box.top, terrain.bounds.bottom), max(highest, terrain.bounds.top), -_SEARCH_ROWS):
        top = bottom - _SEARCH_ROWS
        pixels = terrain.pixels(left, top, max(right - left, 1), _SEARCH_ROWS)
        solid_rows = np.flatnonzero((pixels & SOLID).any(axis=1))
        if len(solid_rows):
            return max(top + int(solid_rows[-1]) + 1, highest)
    return min(highest, box.top)


class Geyser(MagmaDriven, Remembering[int]):
    """A geyser remembers the highest pressure that it has reported, so that each is heard once."""

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.column = self.box._replace(top=self.box.bottom - placement.values["height"])
        self._reach: int = placement.values["reach"]

    def on_linked(self, placement: Placement) -> None:
        if not self.magma:
            problem = f"the {self.name} is outside all magma, so it never blows"
            placement.report("misplaced", problem, "Move it into a magma's rectangle.")

    @property
    def extent(self) -> Box:
        return self.column.grown(_EARSHOT)

    def waiting_place(self, state: State) -> Box:
        return self.box._replace(top=self.box.bottom)

    def pressure(self, state: State) -> int:
        if self.magma is None:
            return QUIET
        surface = self.magma.surface(state)
        left_to_rise = surface - self.box.bottom - self._reach
        if surface <= self.column.top or left_to_rise > _HISS_REACH:  # It is drowned, or not yet near.
            return QUIET
        return HISSING if left_to_rise > 0 else BLOWING

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        pressure = self.pressure(state)
        if pressure > (self.recall(state) or QUIET):
            self.remember(state, pressure)
            events.append(Event("gush" if pressure == BLOWING else "hiss", *self.box.center))
        if pressure == BLOWING and state.touches(self.column):
            throw(state, max(_STEAM_SPEED, -state.speed_y))
