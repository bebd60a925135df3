"""A sledge, which an avalanche shoves along with the hero on it."""

from typing import NamedTuple

from game.anchors import MIDDLE
from game.kinds.avalanche.piste import PISTE, Piste
from game.kinds.avalanche.rush import Avalanche, Shove
from game.kinds.base.effects import Burst, Effect
from game.kinds.base.pen import Pen, is_near_view
from game.kinds.base.piece import Piece, Placement
from game.kinds.base.pose import Pose
from game.kinds.base.properties import Property, speed
from game.kinds.base.registry import placed
from game.sim import tuning
from game.sim.entity import Role
from game.sim.hero import launch
from game.sim.mover import Space
from game.sim.state import Box, Event, State

_GAP = 36  # pixels from its tail back to the avalanche's foot
_GRIP = 12  # pixels from the deck within which his feet keep to it
_PROW = 8  # pixels short of its nose at which his middle is stopped
_STEEPEST = 1  # of the deck
_TILTS = 8  # frames from level to the steepest, either way
_OVERHEAD = 240  # pixels above it within which he keeps its speed
_THROW, _THROW_TICKS = 380, 22  # upward, and for which he cannot steer
_FLAKES, _FLAKE_TICKS = 5, 15


class Deck(NamedTuple):
    x: int  # of its middle
    y: float
    tilt: float  # pixels down for each to the right


@placed
class Sledge(Piece):
    """Its note is whether the hero is aboard: on its deck, or in the air since he last was."""

    name = "sledge"
    meaning = (
        "Waits for its avalanche, and is shoved along its path, over spikes and through the air. "
        "It scoops the hero up; he keeps its speed when he jumps, and is thrown off where the path ends."
    )
    role = Role.CARRIER
    properties = {
        "path": PISTE,
        "avalanche": Property("object", 0, "the avalanche that shoves it", points_at=Avalanche),
        "speed": speed(210.0, least=30),
    }
    size = 80, 16
    icon = "sledge"
    pushes = True
    effects = {
        "sledge_starts": Effect("sledge_starts", Burst("puff", 10, 90, 0.4, lift=40), shake=8),
        "sledge_crashes": Effect("break", Burst("chip", 16, 150, 0.6, (208, 150, 84), 600, 120), shake=12),
    }
    avalanche: Avalanche | None = None

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.piste = Piste(placement, self.name)
        self._half = max((self.box.right - self.box.left) // 2, 1)
        self._height = self.box.bottom - self.box.top
        self._start = 0.0  # the avalanche's reach as it meets it

    @property
    def extent(self) -> Box:
        return self.piste.extent.grown(self._half + self._height + _OVERHEAD)

    def link(self, placement: Placement) -> None:
        avalanche = placement.piece("avalanche")
        if not placement.values["avalanche"]:
            placement.report(
                "broken-reference", "the sledge has no avalanche", "Set it to the one behind it."
            )
        if not isinstance(avalanche, Avalanche) or not (self.piste.length and avalanche.piste.length):
            return
        self._start = avalanche.piste.distance_of(self.piste.x) - self._half - _GAP
        if avalanche.piste.way != self.piste.way or not 0 <= self._start < avalanche.piste.length:
            remedy = (
                f"Stand it on that one's path, {_GAP} pixels or more clear of the start, going the same way."
            )
            placement.report("broken-reference", "its avalanche never comes up behind the sledge", remedy)
            return
        self.avalanche = avalanche
        shove = Shove(self._start, self._start + self.piste.length, placement.values["speed"] * tuning.DT)
        avalanche.take_on(shove, self.extent)

    def _travelled(self, state: State, ticks_ago: int = 0) -> int:
        reach = self.avalanche.reach(state, ticks_ago) if self.avalanche else 0
        return min(max(round(reach - self._start), 0), self.piste.length)

    def _deck(self, distance: int) -> Deck:
        """It rests on both ends in a hollow, and on its middle over a crest."""
        piste, half = self.piste, self._half
        tail, nose = piste.y_at(distance - half), piste.y_at(distance + half)
        tilt = min(max((nose - tail) / (2 * half), -_STEEPEST), _STEEPEST) * piste.way
        y = min((tail + nose) / 2, piste.y_at(distance)) - self._height
        return Deck(piste.x + piste.way * distance, y, tilt)

    def _ledge(self, deck: Deck, state: State) -> Box:
        """Level, at the height of the deck under the hero."""
        aside = min(max(state.x + tuning.WIDTH // 2 - deck.x, -self._half), self._half)
        top = round(deck.y + deck.tilt * aside)
        return Box(deck.x - self._half, top, deck.x + self._half, top + self._height)

    def box_at(self, state: State) -> Box:
        deck = self._deck(self._travelled(state))
        return self.box.moved(deck.x - self.piste.x, round(deck.y) - self.box.top)

    def advance(self, state: State, space: Space) -> None:
        distance, is_aboard = self._travelled(state), state.memory.get(self.index)
        moved = distance - self._travelled(state, 1)
        if is_aboard:
            space.shove(state, moved * self.piste.way, 0)
        ledge = self._ledge(self._deck(distance), state)
        if ledge.left - tuning.WIDTH < state.x < ledge.right:
            sunk = state.y + tuning.HEIGHT - ledge.top
            is_scooped = moved and 0 < sunk <= self._height + _GRIP and (is_aboard or state.speed_y >= 0)
            if is_scooped or (is_aboard and state.grounded and abs(sunk) <= _GRIP):
                space.shove(state, 0, -sunk)
        space.ledges.append(ledge)

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        before, distance = self._travelled(state, 1), self._travelled(state)
        was_aboard = is_aboard = bool(state.memory.get(self.index))
        if state.grounded or state.climbing:
            deck = self._deck(distance)
            is_aboard = self._bears(deck, state)
            if distance != before:
                self._match_speed(state, was_aboard, is_aboard, (distance - before) * tuning.RATE)
                if is_aboard:
                    self._hold_at_prow(deck, state)
        if before == 0 < distance:
            events.append(Event("sledge_starts", *self.box.center))
        if before < distance == self.piste.length:
            events.append(Event("sledge_crashes", *self.box_at(state).center))
            if is_aboard:
                self._throw(state)
        if is_aboard != was_aboard:
            self.note(state, is_aboard)

    def _bears(self, deck: Deck, state: State) -> bool:
        """He may have walked a little way off the height that it had under him."""
        ledge = self._ledge(deck, state)
        is_over = ledge.left - tuning.WIDTH < state.x < ledge.right
        return is_over and abs(state.y + tuning.HEIGHT - ledge.top) <= _GRIP * abs(deck.tilt) + 1

    def _match_speed(self, state: State, was_aboard: bool, is_aboard: bool, speed: float) -> None:
        """Aboard, his speed counts from the deck. Stepping on or off never leaves him faster than it."""
        onward = state.speed_x * self.piste.way
        if was_aboard and not is_aboard:
            state.speed_x = min(onward + speed, speed) * self.piste.way
        elif is_aboard and not was_aboard and onward > 0:
            state.speed_x = max(onward - speed, 0) * self.piste.way

    def _hold_at_prow(self, deck: Deck, state: State) -> None:
        """He can jump over it, but not walk off."""
        over = (state.x + tuning.WIDTH // 2 - deck.x) * self.piste.way - (self._half - _PROW)
        if over > 0 and state.speed_x * self.piste.way > 0:
            state.x -= self.piste.way * min(
                over, round(abs(state.speed_x) * tuning.DT) + 1
            )  # no more than he just came
            state.speed_x = state.carry_x = 0

    def _throw(self, state: State) -> None:
        if state.grounded:
            launch(state, _THROW)
        state.speed_x, state.facing, state.locked = (
            self.piste.way * tuning.DASH_END,
            self.piste.way,
            _THROW_TICKS,
        )

    def _shown(self, pen: Pen, state: State, distance: int) -> tuple[int, int, float]:
        """Its deck between two ticks, rounded as the hero is."""
        before, new = self._travelled(state, 1), self._deck(distance)
        old = new if before == distance else self._deck(before)
        x, y = old.x + (new.x - old.x) * pen.blend, old.y + (new.y - old.y) * pen.blend
        return round(x + 1e-6), round(y + 1e-6), new.tilt

    def draw(self, pen: Pen, state: State) -> None:
        distance, margin = self._travelled(state), 2 * self._half
        if not pen.view.left - margin < self.piste.x_at(distance) < pen.view.right + margin:
            return
        (x, y, tilt), way = self._shown(pen, state, distance), self.piste.way
        if not is_near_view(pen, x, y, margin):
            return
        across, down = 2 * self._half / self.size[0], self._height / self.size[1]
        step = min(max(round(tilt * way * across / down * _TILTS), -_TILTS), _TILTS)
        pen.draw("sledge_tilted", x, y, step + _TILTS, MIDDLE, (way * across, down))
        if 0 < distance < self.piste.length:
            for number in range(_FLAKES):  # snow from under its runners
                share = (pen.clock / _FLAKE_TICKS + number / _FLAKES) % 1
                aside = -way * (self._half - 6 + 30 * share)
                rise = share * (8 + number % 3 * 8)
                pen.draw("puff", x + aside, y + self._height + tilt * aside - rise, share * 4, MIDDLE)

    def pose(self, pen: Pen, state: State) -> Pose | None:
        x, y, _ = self._shown(pen, state, self._travelled(state))
        return Pose(shift=(x - self.piste.x, y - self.box.top), facing=self.piste.way)
