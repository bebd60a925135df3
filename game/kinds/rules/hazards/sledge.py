"""A sledge, which an avalanche shoves along with the hero on it."""

from typing import NamedTuple

from game.kinds.rules.hazards.avalanche import Avalanche, Shove
from game.kinds.rules.hazards.slope import Slope
from game.sim import tuning
from game.sim.entity import Remembering, Role
from game.sim.map_entity import MapEntity, Placement
from game.sim.mover import Space
from game.sim.state import Box, Event, State
from game.sim.tracks import Offset
from game.sim.verbs import launch, steer

_GAP = 36  # This many pixels lie between the sledge's tail and the avalanche's foot.
_GRIP = 12  # Feet within this many pixels of the deck keep to it.
_PROW = 8  # The hero's middle is stopped this many pixels short of the nose.
_STEEPEST_TILT = 1
_OVERHEAD = 240  # The hero keeps the sledge's speed up to this many pixels above it.
_CRASH_SPEED = 380  # The crash throws him upward at this speed.
_CRASH_TICKS = 22  # He cannot steer for this long after it.


class Deck(NamedTuple):
    """The top of the sledge, by its middle."""

    x: int
    y: float
    tilt: float  # The deck drops this many pixels for each to the right.


class Sledge(MapEntity, Remembering[bool]):
    """A sledge remembers whether the hero is aboard: on its deck, or in the air since he last was."""

    role = Role.CARRIER
    _avalanche: Avalanche | None = None
    _start = 0.0  # This is the avalanche's reach when it meets the sledge.

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.slope = Slope(placement)
        self.half_length = max(self.box.width // 2, 1)

    @property
    def extent(self) -> Box:
        return self.slope.extent.grown(self.half_length + self.box.height + _OVERHEAD)

    def link(self, placement: Placement) -> None:
        avalanche = placement.entity("avalanche")
        if not placement.values["avalanche"]:
            remedy = "Set it to the one behind it."
            placement.report("broken-reference", "the sledge has no avalanche", remedy)
        if not isinstance(avalanche, Avalanche) or not (self.slope.length and avalanche.slope.length):
            return
        self._start = avalanche.slope.distance_of(self.slope.x) - self.half_length - _GAP
        if avalanche.slope.way != self.slope.way or not 0 <= self._start < avalanche.slope.length:
            remedy = (
                f"Stand it on that one's path, {_GAP} pixels or more clear of the start, going the same way."
            )
            placement.report("broken-reference", "its avalanche never comes up behind the sledge", remedy)
            return
        self._avalanche = avalanche
        shove = Shove(self._start, self._start + self.slope.length, placement.values["speed"] * tuning.DT)
        avalanche.add_shove(shove, self.extent)

    def travelled(self, state: State, ticks_ago: int = 0) -> int:
        reach = self._avalanche.reach(state, ticks_ago) if self._avalanche else 0
        return min(max(round(reach - self._start), 0), self.slope.length)

    def deck_at(self, distance: int) -> Deck:
        """Return the deck. The sledge rests on both its ends in a hollow, and on its middle over a crest."""
        slope, half = self.slope, self.half_length
        tail, nose = slope.y_at(distance - half), slope.y_at(distance + half)
        tilt = min(max((nose - tail) / (2 * half), -_STEEPEST_TILT), _STEEPEST_TILT) * slope.way
        y = min((tail + nose) / 2, slope.y_at(distance)) - self.box.height
        return Deck(slope.x + slope.way * distance, y, tilt)

    def shift(self, state: State, ticks_ago: int = 0) -> Offset:
        deck = self.deck_at(self.travelled(state, ticks_ago))
        return deck.x - self.slope.x, round(deck.y) - self.box.top

    def _ledge(self, deck: Deck, state: State) -> Box:
        """Return a level ledge at the height that the tilted deck has under the hero."""
        half = self.half_length
        top = round(deck.y + deck.tilt * min(max(state.middle_x - deck.x, -half), half))
        return Box(deck.x - half, top, deck.x + half, top + self.box.height)

    def advance(self, state: State, space: Space) -> None:
        distance, is_aboard = self.travelled(state), self.recall(state)
        moved = distance - self.travelled(state, ticks_ago=1)
        if is_aboard:
            space.shove(state, moved * self.slope.way, 0)
        ledge = self._ledge(self.deck_at(distance), state)
        if ledge.left - tuning.WIDTH < state.x < ledge.right:
            sunk = state.feet - ledge.top
            is_scooped = moved and 0 < sunk <= self.box.height + _GRIP and (is_aboard or state.speed_y >= 0)
            if is_scooped or (is_aboard and state.grounded and abs(sunk) <= _GRIP):
                space.shove(state, 0, -sunk)
        space.ledges.append(ledge)

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        before, distance = self.travelled(state, ticks_ago=1), self.travelled(state)
        was_aboard = is_aboard = bool(self.recall(state))
        if state.grounded or state.climbing:
            deck = self.deck_at(distance)
            is_aboard = self._is_on_deck(deck, state)
            if distance != before:
                self._match_speed(state, was_aboard, is_aboard, (distance - before) * tuning.RATE)
                if is_aboard:
                    self._stop_at_prow(deck, state)
        if before == 0 < distance:
            events.append(Event("sledge_starts", *self.box.center))
        if before < distance == self.slope.length:
            events.append(Event("sledge_crashes", *self.box_at(state).center))
            if is_aboard:
                self._throw_off(state)
        if is_aboard != was_aboard:
            self.remember(state, is_aboard)

    def _is_on_deck(self, deck: Deck, state: State) -> bool:
        ledge = self._ledge(deck, state)
        is_over = ledge.left - tuning.WIDTH < state.x < ledge.right
        # On a tilted deck, he may have walked a little way off the height that the ledge had.
        return is_over and abs(state.feet - ledge.top) <= _GRIP * abs(deck.tilt) + 1

    def _match_speed(self, state: State, was_aboard: bool, is_aboard: bool, speed: float) -> None:
        """Keep the hero's speed relative to what he stands on. Stepping on or off never makes him the faster."""
        onward = state.speed_x * self.slope.way
        if was_aboard and not is_aboard:
            state.speed_x = min(onward + speed, speed) * self.slope.way
        elif is_aboard and not was_aboard and onward > 0:
            state.speed_x = max(onward - speed, 0) * self.slope.way

    def _stop_at_prow(self, deck: Deck, state: State) -> None:
        """Keep the hero from walking off the front. He can still jump over it."""
        past_prow = (state.middle_x - deck.x) * self.slope.way - (self.half_length - _PROW)
        if past_prow > 0 and state.speed_x * self.slope.way > 0:
            last_step = round(abs(state.speed_x) * tuning.DT) + 1
            state.x -= self.slope.way * min(past_prow, last_step)
            state.speed_x = state.carry_x = 0

    def _throw_off(self, state: State) -> None:
        if state.grounded:
            launch(state, _CRASH_SPEED)
        state.speed_x = self.slope.way * tuning.DASH_END
        steer(state, self.slope.way, _CRASH_TICKS)
