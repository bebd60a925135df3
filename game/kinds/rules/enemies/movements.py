"""The base of an enemy's ways of moving, and those that keep to a track whatever the hero does."""

from collections.abc import Hashable, Mapping
from functools import lru_cache
from typing import Any, ClassVar, Generic, TypeVar

from game.kinds.rules.markers import path_track
from game.sim import tuning
from game.sim.map_entity import TICKS_CACHED, Placement
from game.sim.phases import CurrentPhase
from game.sim.state import Box, State
from game.sim.tracks import STILL, Hops, Offset, Patrol, Track

Move = TypeVar("Move", bound=Hashable)
Values = Mapping[str, Any]

LOOK_AHEAD = 3  # A heading is taken over this many ticks, as a slow enemy does not move in every tick.


def first_way(values: Values) -> int:
    return 1 if values.get("facing") == "right" else -1


class Movement(Generic[Move]):
    """A way of moving. Its `clock` stands still while the enemy halts to attack or to reel from a hit.

    A movement that reacts to the hero decides on a `move`, which the enemy keeps for it in the state.
    """

    reacts: ClassVar[bool] = False
    can_stun = False
    track: Track = STILL
    extent: Box  # The body stays inside this, and the hero is noticed only from there.

    def __init__(self, placement: Placement, values: Values, body: Box) -> None:
        self.body = body
        self._first_way = first_way(values)

    def shift(self, move: Move | None, clock: float) -> Offset:
        """Return how far the body is from where it was placed."""
        raise NotImplementedError

    def heading(self, move: Move | None, clock: int) -> Offset:
        """Return which way the body is going, in pixels over a few ticks."""
        (x0, y0), (x1, y1) = self.shift(move, clock - 1), self.shift(move, clock + LOOK_AHEAD)
        return x1 - x0, y1 - y0

    def way(self, move: Move | None, clock: int) -> int:
        """Return -1 if the enemy faces left, and 1 if it faces right."""
        across = self.heading(move, clock)[0]
        return self._first_way if not across else 1 if across > 0 else -1

    def phase(self, move: Move | None, clock: int) -> CurrentPhase | None:
        """Return the phase of the move that is under way, or None at rest."""
        return None

    def decide(self, state: State, last: Move | None, clock: int) -> Move | None:
        """Return a new move if the enemy notices the hero. This is called in each tick at rest."""
        return None

    def can_halt(self, move: Move | None, clock: int) -> bool:
        """Return whether the enemy could stop here to attack."""
        return self.phase(move, clock) is None

    def ticks_until_stunned(self, move: Move | None, clock: int) -> int | None:
        """Return None unless the move is going to stun the enemy."""
        return None

    def after_hit(self, move: Move | None, clock: int) -> Move | None:
        """Return the move with which the enemy goes on after a hit."""
        return move


class Standing(Movement[None]):
    """The base of movements along a track. This one only drops to the floor."""

    def __init__(self, placement: Placement, values: Values, body: Box) -> None:
        super().__init__(placement, values, body)
        self.track = self._make_track(placement, values)
        self.extent = body.swept(self.track.extent)
        self._offset_at = lru_cache(TICKS_CACHED)(self.track.at)

    def _make_track(self, placement: Placement, values: Values) -> Track:
        if values["flies"]:
            return STILL
        return Patrol(placement.floors, self.body.stance, self._first_way, speed=0, reach=0)

    def shift(self, move: None, clock: float) -> Offset:
        return self._offset_at(int(clock) if clock > 0 else 0)


class Walking(Standing):
    def _make_track(self, placement: Placement, values: Values) -> Track:
        return Patrol(placement.floors, self.body.stance, self._first_way, values["speed"], values["range"])


class Hopping(Standing):
    track: Hops

    def _make_track(self, placement: Placement, values: Values) -> Track:
        speed, reach, height = values["speed"], values["range"], values["height"]
        rest = round(values["wait"] * tuning.RATE)
        return Hops(placement.floors, self.body.stance, self._first_way, speed, reach, height, rest)

    def can_halt(self, move: None, clock: int) -> bool:
        return self.track.is_on_ground(clock)


class Flying(Standing):
    def _make_track(self, placement: Placement, values: Values) -> Track:
        return path_track(placement, values)
