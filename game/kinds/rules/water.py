"""Water: pools, tanks that fill or drain, and blocks of it that move through the air."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

from game.kinds.rules.markers import path_track
from game.kinds.rules.switches import Switchable
from game.sim import tuning
from game.sim.box_index import BoxIndex
from game.sim.entity import Remembering, Role
from game.sim.map_entity import MapEntity, Moving, Placement
from game.sim.mover import Space
from game.sim.state import Box, Event, State

_SPLASH_EVENTS = "splash", "surface", "breach"
_NEAR_SURFACE = 16  # pixels
_SPEED_TICKS = 10  # Water moves by whole pixels, so its speed is averaged over this many ticks.


class Splash(NamedTuple):
    tick: int
    x: int  # This is measured from the water's left edge.


class Water(Switchable, Moving, Remembering[Splash]):
    """Water remembers the last splash on its surface, for its look to draw."""

    role = Role.CARRIER
    can_be_timed = False

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.track = path_track(placement)
        self.terrain = placement.floors.terrain
        self.rise: int = max(placement.values["rise"], -self.box.height)
        self._rise_ticks: int = max(round(abs(self.rise) / placement.values["speed"] * tuning.RATE), 1)
        self.follows_path = self.track.period > 1
        self.neighbours: list[Water] = []

    @classmethod
    def link_all(cls, placements: Mapping[Self, Placement], everything: Sequence[MapEntity]) -> None:
        waters = BoxIndex((water, water.extent) for water in placements)
        for water, placement in placements.items():
            touching = waters.overlapping(water.extent.grown(1))
            water.neighbours = [other for other in touching if other is not water]
            if water.rise and not water.switches:
                remedy = "Point a switch at it, or set rise to 0."
                placement.report("broken-reference", "the water has a rise, but no switch", remedy)
            elif water.switches and not water.rise:
                remedy = "Set its rise, or point the switch at something else."
                placement.report("broken-reference", "the water has a switch, but no rise", remedy)

    @property
    def extent(self) -> Box:
        box = super().extent
        return box._replace(top=box.top - max(self.rise, 0))

    def risen(self, state: State) -> int:
        """Return how many pixels a switch has raised the surface. Draining makes this negative."""
        if not self.switches:
            return 0
        return self.rise * min(self.ticks_switched_on(state), self._rise_ticks) // self._rise_ticks

    def box_at(self, state: State, ticks_ago: int = 0) -> Box:
        box = super().box_at(state, ticks_ago) if self.follows_path else self.box
        return box._replace(top=box.top - self.risen(state)) if self.rise else box

    def needs_his_place(self, state: State) -> bool:
        return False

    def prepare(self, state: State, space: Space, events: list[Event]) -> None:
        box = self.box_at(state)
        if not (state.touches(box) and box.top <= state.middle_y and box.height > 0):
            return
        space.set_liquid_surface(self._surface_over_hero(state, box.top))
        if self.follows_path:
            old = self.box_at(state, _SPEED_TICKS)
            per_second = tuning.RATE / _SPEED_TICKS
            space.add_current((box.left - old.left) * per_second, (box.bottom - old.bottom) * per_second)
        if 0 < self.risen(state) < self.rise:  # Without this, rising water would close over a floating hero.
            space.add_current(0, -self.rise * tuning.RATE / self._rise_ticks)

    def _surface_over_hero(self, state: State, top: int) -> int:
        """Return this water's top, or the top of other water that lies on it here."""
        if state.y - top < _NEAR_SURFACE:
            for water in self.neighbours:
                above = water.box_at(state)
                if above.holds(state.middle_x, top - 1) and water.exists(state):
                    return above.top
        return top

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        for kind, x, y in events:
            if kind in _SPLASH_EVENTS:
                box = self.box_at(state)
                if box._replace(bottom=box.top).grown(_NEAR_SURFACE).holds(x, y):
                    self.remember(state, Splash(state.tick, x - box.left))
