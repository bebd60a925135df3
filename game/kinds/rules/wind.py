"""Wind, which blows steadily or in gusts."""

from game.kinds.rules.switches import Switchable
from game.sim import tuning
from game.sim.map_entity import Moving, Placement
from game.sim.mover import DIRECTIONS, Space
from game.sim.state import Event, State
from game.sim.terrain import SOLID
from game.sim.tracks import Cycle

_WARNING_TICKS = 45  # A gust gives this much warning.
_SOURCE_DEPTH = 32  # Ground this near the upwind edge is what the wind comes out of, and gives no shelter.


class Wind(Switchable, Moving):
    """A gusting wind repeats a cycle: first a lull, whose end is a warning, and then the gust."""

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        values = placement.values
        self.way = across, down = DIRECTIONS[values["blowing"]]
        self.strength: float = values["strength"]
        self.terrain = placement.floors.terrain
        self.lull_ticks: int = round(values["lull"] * tuning.RATE)
        self.warning_ticks = min(_WARNING_TICKS, self.lull_ticks)
        self.track = Cycle(self.lull_ticks + round(values["gust"] * tuning.RATE) if self.lull_ticks else 1)
        self._start: int = round(values["phase"] * self.track.period)
        self._switch_stops: bool = values["switch_stops"]
        left, top, right, bottom = self.box
        self._upwind_edge = min(left * across + top * down, right * across + bottom * down)
        # The probes for shelter are no further apart than the hero is wide, so that they miss no wall.
        shelter = values["shelter"]
        self._probes = range(shelter % tuning.WIDTH or tuning.WIDTH, shelter + 1, tuning.WIDTH)

    def is_running(self, state: State) -> bool:
        """Return False while its switch keeps the wind off."""
        return not self.switches or self.is_switched_on(state) != self._switch_stops

    def ticks_to_gust(self, state: State) -> int:
        """Return the ticks until the gust. During the gust, this counts on below 0."""
        return self.lull_ticks - (self.clock(state) + self._start) % self.track.period

    def is_blowing(self, state: State) -> bool:
        return self.ticks_to_gust(state) <= 0 and self.is_running(state)

    def is_warning(self, state: State) -> bool:
        return 0 < self.ticks_to_gust(state) <= self.warning_ticks and self.is_running(state)

    def is_sheltered(self, x: int, y: int) -> bool:
        """Return whether there is ground a little upwind of a hero whose top left is at this point."""
        across, down = self.way
        downwind = (x + tuning.WIDTH // 2) * across + (y + tuning.HEIGHT // 2) * down - self._upwind_edge
        for back in self._probes:
            if back > downwind - _SOURCE_DEPTH:
                return False
            if self.terrain.at(x - back * across, y - back * down) & SOLID:
                return True
        return False

    def needs_his_place(self, state: State) -> bool:
        return False

    def prepare(self, state: State, space: Space, events: list[Event]) -> None:
        # The hero's middle decides, so that where two winds join he is never in both.
        is_inside = self.box.holds(state.middle_x, state.middle_y)
        if is_inside and self.is_blowing(state) and not self.is_sheltered(state.x, state.y):
            space.add_current(self.way[0] * self.strength, self.way[1] * self.strength)
        if self.lull_ticks:
            ticks = self.ticks_to_gust(state)
            if ticks in (0, self.warning_ticks) and self.is_running(state):
                events.append(state.event("inhale" if ticks else "gust"))
