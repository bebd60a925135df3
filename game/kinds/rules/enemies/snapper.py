"""The snapper: a fish that notices the hero, gapes, and lunges at where he was."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import sqrt
from typing import Self

from game.kinds.rules.enemies.enemy import ReactingEnemy, Reaction
from game.kinds.rules.markers import path_track
from game.kinds.rules.water import Water
from game.sim.box_index import BoxIndex
from game.sim.map_entity import MapEntity, Placement, Scale, of_rule
from game.sim.mover import probe
from game.sim.phases import Contact, CurrentPhase, Phase, PhaseTable
from game.sim.state import Box, Event, State
from game.sim.terrain import SOLID
from game.sim.tracks import Offset

_BODY = Box(-9, -6, 9, 6)  # This is less than its picture, so that a graze is forgiven.
_OVERSHOOT = 28  # A lunge aims this many pixels past the hero.
_LOOK_EVERY = 4  # ticks
_PROBE_GAP = 6  # A line is tested for ground once in this many pixels.


@dataclass(frozen=True)
class Hunt(Reaction):
    start: Offset  # This is from where the snapper was placed, not counting the water's own motion.
    lunge: Offset = 0, 0  # This is from `start`.
    hits_wall: bool = False

    @property
    def lengths(self) -> Mapping[str, int]:
        return {} if self.hits_wall else {"dazed": 0}


class Snapper(ReactingEnemy[Hunt]):
    comes_back = True
    phases = PhaseTable(
        Phase("watch", 22, events={0: "snapper_notice"}),  # It follows the hero with its eye.
        Phase("gape", 22),  # Its aim is fixed from here on.
        Phase("bite", 26, events={0: "snap"}),
        Phase("dazed", 80, Contact.HARMLESS, {0: "snapper_bump"}),
        Phase("return", 44),
        Phase("calm", 30),
    )
    water: Water | None = None

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.scale = Scale.of(placement, placement.rules.sized_kinds)
        self.box = self.scale.box(_BODY).moved(*self.box.center)
        self.track = path_track(placement)
        self._sight: int = placement.values["sight"]
        self._terrain = placement.floors.terrain

    @classmethod
    def link_all(cls, placements: Mapping[Self, Placement], everything: Sequence[MapEntity]) -> None:
        waters = BoxIndex((water, water.box) for water in of_rule(everything, Water))
        for snapper, placement in placements.items():
            snapper.water = waters.first_at(*snapper.box.center)
            if not snapper.water:
                remedy = "Move it into a rectangle of water."
                placement.report("misplaced", "the snapper is not in water", remedy)

    @property
    def extent(self) -> Box:
        box = super().extent.grown(self._sight + round(_OVERSHOOT * max(*self.scale, 1)))
        if not self.water:
            return box
        box = box.swept(self.water.track.extent)
        return box._replace(bottom=box.bottom + max(-self.water.rise, 0))

    def shift(self, state: State, ticks_ago: int = 0) -> Offset:
        x, y = self._shift_in_water(state, ticks_ago)
        if self.water and self.water.follows_path:
            drift_x, drift_y = self.water.shift(state, ticks_ago)
            return x + drift_x, y + drift_y
        return x, y

    def _shift_in_water(self, state: State, ticks_ago: int = 0) -> Offset:
        hunt, phase = self.recall(state), self.phase(state, ticks_ago)
        if not hunt or not phase or phase.name == "calm":
            return self._shift_on_path(state, ticks_ago)
        if phase.name in ("watch", "gape"):
            return hunt.start
        share = phase.share
        lunged = 1.0
        if phase.name == "bite":  # It slows down as a leap does, unless a wall is what stops it.
            rest = 1 - share
            lunged = 1 - rest if hunt.hits_wall else 1 - rest * rest
        x, y = hunt.start[0] + hunt.lunge[0] * lunged, hunt.start[1] + hunt.lunge[1] * lunged
        if phase.name == "return":
            eased = share * (share * (3 - 2 * share))
            home_x, home_y = self._shift_on_path(state, ticks_ago)
            x, y = x + (home_x - x) * eased, y + (home_y - y) * eased
        return round(x), round(y)

    def _shift_on_path(self, state: State, ticks_ago: int) -> Offset:
        x, y = super().shift(state, ticks_ago)
        if self.water and self.water.rise < 0:  # It sinks with water that drains, as far as the bottom.
            pool = self.water.box
            y = max(y, min(pool.top - self.water.risen(state) - self.box.top, pool.bottom - self.box.bottom))
        return x, y

    def contact_in(self, state: State, phase: CurrentPhase | None) -> Contact:
        contact = super().contact_in(state, phase)
        return Contact.DEADLY if state.swimming and contact is Contact.STOMPABLE else contact

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        hunt = self.recall(state)
        if hunt and state.tick - hunt.began == self.phases["watch"].ticks and self.present(state):
            self.remember(state, self._aimed(state, hunt))
        super().touch(state, last_y, events)

    def notice(self, state: State) -> Hunt | None:
        if state.tick % _LOOK_EVERY:
            return None
        x, y = self.box_at(state).stance
        across, down = state.x - x, state.y - y
        if across * across + down * down >= self._sight**2 or self._clear_share((x, y), across, down) < 1:
            return None
        return self._aimed(state, Hunt(state.tick, self._shift_in_water(state)))

    def _aimed(self, state: State, hunt: Hunt) -> Hunt:
        """Aim the lunge a little past the hero, as far as the snapper can see and the ground allows."""
        x, y = self.box_at(state).stance
        distance = max(sqrt((state.x - x) ** 2 + (state.y - y) ** 2), 1)
        stretch = (min(distance, self._sight) + _OVERSHOOT) / distance
        across, down = (state.x - x) * stretch, (state.y - y) * stretch
        share = self._clear_share((x, y), across, down)
        return replace(hunt, lunge=(round(across * share), round(down * share)), hits_wall=share < 1)

    def _clear_share(self, start: Offset, across: float, down: float) -> float:
        """Return the share of a line that a body can follow before it meets ground."""
        count = int(max(abs(across), abs(down))) // _PROBE_GAP + 1
        blocked = probe(self._is_ground, start, (across, down), range(1, count + 1), per=count)
        return 1 if blocked is None else (blocked - 1) / count

    def _is_ground(self, x: int, y: int) -> int:
        return self._terrain.at(x, y) & SOLID
