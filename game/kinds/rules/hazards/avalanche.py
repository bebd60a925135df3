"""The avalanche: a wall of snow that chases the hero down a slope."""

from math import sqrt
from typing import NamedTuple

from game.kinds.rules.hazards.slope import Slope
from game.sim import tuning
from game.sim.entity import Remembering
from game.sim.map_entity import MapEntity, Placement
from game.sim.state import Box, Event, State
from game.sim.verbs import hurt

# The shape of the snow, in pixels.
BROW = 96  # The snow has its full height this far behind its foot.
LENGTH = 560
TAIL = 160  # The snow sinks away over this last part of its length.
FULL_GROWN = 200  # The snow has its full size once it has travelled this far.
_FIRST_SIZE = 0.3

WARNING_TICKS = 54  # The heap trembles this long before it moves.
ROAR_EVERY = 24  # ticks
_ACCELERATION, _BRAKING = 0.07, 0.2  # Each is in pixels a tick, for each tick.
_GREATEST_LEAD = 150  # If the hero is more pixels ahead than this, the snow speeds up to stay in view.
_CATCH_UP = 0.04  # It then gains this many pixels a tick for each pixel more.
_ABOVE, _BELOW = 240, 96  # The hero counts as on the slope within this many pixels of it.


def size_at(reach: float) -> float:
    """Return the share of its full size that the snow has after travelling this far."""
    return min(_FIRST_SIZE + reach / FULL_GROWN, 1)


def share_of_height(reach: float, behind: float) -> float:
    """Return the snow's profile this far behind its foot: a quarter of an ellipse, then level, then sinking."""
    brow = max(1 - behind / BROW, 0)
    return size_at(reach) * sqrt(1 - brow * brow) * min((LENGTH - behind) / TAIL, 1)


class Motion(NamedTuple):
    """How the snow moves. A new one is remembered only when the speed changes."""

    woke: int  # This is the tick at which the hero set the avalanche off.
    tick: int
    reach: float = 0  # This is how far along the slope the foot was at `tick`.
    speed: float = 0  # This is in pixels a tick, from `tick` on.
    speed_before: float = 0

    def reach_at(self, tick: float) -> float:
        return self.reach + (self.speed if tick >= self.tick else self.speed_before) * (tick - self.tick)


class Shove(NamedTuple):
    """A part of the slope over which the snow pushes a sledge, at the sledge's speed."""

    start: float
    end: float
    speed: float


class Avalanche(MapEntity, Remembering[Motion]):
    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.slope = Slope(placement)
        self.height: float = placement.values["height"]
        self.last_stop: float = self.slope.length  # A sledge may run on beyond the avalanche's own slope.
        self._speed: float = placement.values["speed"] * tuning.DT
        self._notice: float = placement.values["notice"]
        self._shoves: list[Shove] = []
        self._extent = self.slope.extent.grown(_ABOVE + BROW)
        if 0 < self.slope.length <= self._notice:
            remedy = "Lengthen the path, or lower notice."
            placement.report("wrong-type", "its path ends before its notice", remedy)

    @property
    def extent(self) -> Box:
        return self._extent

    def add_shove(self, shove: Shove, extent: Box) -> None:
        self._shoves.append(shove)
        self.last_stop = max(self.last_stop, shove.end)
        self._extent = self._extent.union(extent)

    def reach(self, state: State, ticks_ago: float = 0) -> float:
        """Return how far along the slope the foot is. This goes on growing while the snow pours off the end."""
        motion = self.recall(state)
        return max(motion.reach_at(state.tick - ticks_ago), 0) if motion else 0

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        distance = self.slope.distance_of(state.middle_x)
        above_slope = self.slope.y_at(distance) - state.y - tuning.HEIGHT
        is_on_slope = 0 <= distance <= self.slope.length and -_BELOW < above_slope < _ABOVE
        motion = self.recall(state)
        if motion is None:
            if is_on_slope and distance >= self._notice:
                self.remember(state, Motion(woke=state.tick, tick=state.tick))
                events.append(Event("snow_cracks", *self.box.center))
            return
        rolling = state.tick - motion.woke - WARNING_TICKS
        if rolling < 0:
            return
        reach = motion.reach_at(state.tick)
        speed = self._next_speed(motion.speed, reach, lead=distance - reach if is_on_slope else 0)
        if speed != motion.speed:
            self.remember(state, Motion(motion.woke, state.tick, reach, speed, motion.speed))
        if rolling % ROAR_EVERY == 0 and reach < self.slope.length:
            events.append(Event("snow_roars", round(self.slope.x_at(reach)), round(self.slope.y_at(reach))))
        behind = reach - distance
        if is_on_slope and 0 < behind < LENGTH and above_slope < self.height * share_of_height(reach, behind):
            hurt(state, events)

    def _next_speed(self, speed: float, reach: float, lead: float) -> float:
        wanted = self._speed + max(lead - _GREATEST_LEAD, 0) * _CATCH_UP
        for shove in self._shoves:
            if reach - speed < shove.end <= reach:
                return 0  # The wreck of the sledge stops the snow, which gives the hero a start.
            if shove.start <= reach < shove.end:
                wanted = shove.speed
        return min(max(wanted, speed - _BRAKING), speed + _ACCELERATION)
