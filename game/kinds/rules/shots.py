"""Shots, which fly straight. They kill the hero, but he can use them as stepping stones."""

from math import sqrt
from typing import NamedTuple

from game.sim import tuning
from game.sim.mover import probe
from game.sim.state import Box, Event, State
from game.sim.tracks import Floors, Offset
from game.sim.verbs import bounce, comes_down_on, hurt

Heading = tuple[float, float]  # A heading has length 1.

BURST_TICKS = 12  # A shot's burst shows for this long.
PROBE_GAP = 4  # A line of fire is tested for ground once in this many pixels.
ON_SCREEN = 256, 136  # What is this near the hero, across and down, is on screen.
# Both boxes are around a shot's middle. A shot is far easier to land on than to be killed by.
_STEP = Box(-11, -8, 11, 6)
_CORE = Box(-5, -4, 5, 5)


class Shot(NamedTuple):
    fired: int  # This is a tick of its owner's clock.
    origin: Offset
    heading: Heading
    life: int  # The shot bursts after this many ticks.


def is_on_screen(state: State, point: Offset) -> bool:
    return abs(state.x - point[0]) <= ON_SCREEN[0] and abs(state.y - point[1]) <= ON_SCREEN[1]


def point_along(origin: Offset, heading: Heading, distance: float) -> Offset:
    return origin[0] + round(heading[0] * distance), origin[1] + round(heading[1] * distance)


def bearing_of_hero(state: State, origin: Offset, usual: Heading) -> tuple[Heading, int]:
    """Return the heading to the hero, which is `usual` if he is right at the origin, and the distance."""
    x, y = state.middle_x - origin[0], state.middle_y - origin[1]
    distance = sqrt(x * x + y * y)
    return (x / distance, y / distance) if distance else usual, int(distance)


class Gun:
    """A shot leaves `radius` pixels from its origin. The gun's own `solid` body does not stop it."""

    def __init__(
        self, floors: Floors, radius: int, speed: float, reach: float, solid: Box | None = None
    ) -> None:
        self.radius = radius
        self.reach = round(reach) + radius
        self.pixels_a_tick = speed / tuning.RATE
        self._floors, self._solid = floors, solid

    def fire(self, clock: int, origin: Offset, heading: Heading) -> Shot:
        flight = self._clear_distance(origin, heading, self.reach) - self.radius
        return Shot(clock, origin, heading, int(flight / self.pixels_a_tick))

    def can_hit(self, state: State, origin: Offset) -> bool:
        """Return whether the hero is in reach, with no ground in the way."""
        heading, distance = bearing_of_hero(state, origin, (1, 0))
        return distance <= self.reach and self._clear_distance(origin, heading, distance) == distance

    def position_of(self, shot: Shot, clock: float) -> Offset:
        return point_along(shot.origin, shot.heading, self.radius + (clock - shot.fired) * self.pixels_a_tick)

    def meet_hero(self, state: State, shot: Shot, clock: int, last_y: int, events: list[Event]) -> bool:
        """Bounce or hurt a hero who touches the shot, and return whether he has stomped it."""
        x, y = self.position_of(shot, clock)
        if not _STEP.meets(state.x - x, state.y - y):
            return False
        if comes_down_on(state, last_y, self.position_of(shot, clock - 1)[1] + _STEP.top):
            bounce(state)
            events.append(Event("stomp", x, y))
            return True
        if _CORE.meets(state.x - x, state.y - y):
            hurt(state, events)
        return False

    def _clear_distance(self, origin: Offset, heading: Heading, most: int) -> int:
        """Return how far from its origin a shot gets. A shot needs as much room as the hero does."""
        start = origin[0] - tuning.WIDTH // 2, origin[1] - tuning.HEIGHT // 2
        distance = probe(self._stops_shot, start, heading, range(self.radius, most, PROBE_GAP))
        return most if distance is None else distance

    def _stops_shot(self, x: int, y: int) -> bool:
        return not (self._solid and self._solid.meets(x, y)) and self._floors.space(x).blocked(x, y)
