"""Best-first search with a taste for new places.

States are kept by region: a cell, with what the hero holds and where nearby platforms are. The next state comes
from the region whose distance to the goal, plus a toll for each earlier visit, is least. So it runs at the
goal, and where that fails it floods outward. All goals share one tree.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from heapq import heapify, heappop, heappush
from itertools import count
from typing import NamedTuple

from game.sim import tuning
from game.sim.buttons import JUMP
from game.sim.level import Level
from game.sim.state import State
from game.sim.things import Moving, Role, Thing, bits_of
from game.tools.check.compass import Compass
from game.tools.check.moves import DASHES, Move, moves_from

_TOLL = 40  # pixels of distance, for each visit
_MOST_VISITS = 48
_DASH_DELAY = 45  # ticks by which a state's dashes wait behind plainer ways
_BONUS_WORTH = 5  # ticks, so that a replay picks up what lies on its way
_SIGHT = 96


class Node(NamedTuple):
    state: State
    parent: Node | None = None
    move: Move = ()

    def inputs(self) -> list[int]:
        moves, node = [], self
        while node.parent is not None:
            moves.append(node.move)
            node = node.parent
        return [buttons for move in reversed(moves) for buttons in move][: self.state.tick]


@dataclass(slots=True)
class _Region:
    example: State
    visits: int = 0
    distance: int = 0
    waiting: list[tuple[int, int, Node, bool]] = field(default_factory=list)


class Search:
    def __init__(self, level: Level, goals: Sequence[Thing], dashes: bool = True) -> None:
        self.compass = Compass(level)
        self.found: dict[Thing, Node] = {}
        self.nearest = 0  # the least distance to the present goal so far
        self._level, self._dashes = level, dashes
        self._goals = [*goals, *self.compass.triggers]
        self._goal = goals[0]
        self._held = bits_of(level.with_role(Role.TRIGGER, Role.GATE))
        self._broken = bits_of(level.with_role(Role.RUBBLE))
        self._bonuses = bits_of(level.with_role(Role.BONUS))
        self._regions: dict[Hashable, _Region] = {}
        self._queue: list[tuple[int, int, _Region]] = []
        self._seen: set[int] = set()
        self._order = count()
        self._add(Node(level.start()))

    @property
    def exhausted(self) -> bool:
        return not self._queue

    def places(self) -> Iterator[State]:
        """A state from each region that the hero has reached alive."""
        return (region.example for region in self._regions.values())

    def aim(self, goal: Thing) -> None:
        self._goal, self._queue = goal, []
        for region in self._regions.values():
            region.distance = self.compass.estimate(goal, region.example)
            if region.waiting:
                self._queue.append(self._entry(region))
        heapify(self._queue)
        self.nearest = min(region.distance for region in self._regions.values())

    def advance(self, steps: int) -> None:
        """Expand this many states, or fewer if the goal is found or none are left."""
        for _ in range(steps):
            if not self._queue or self._goal in self.found:
                return
            region = heappop(self._queue)[2]
            _, _, node, dashing = heappop(region.waiting)
            region.visits += 1
            if region.visits >= _MOST_VISITS:
                region.waiting.clear()
            if region.waiting:
                heappush(self._queue, self._entry(region))
            s = node.state
            things_move = any(isinstance(it, Moving) for it in self._level.near(s.x, s.y)) or self._timers(s)
            for move in DASHES if dashing else moves_from(s, self._level.terrain, bool(things_move)):
                self._try(node, move)

    def _entry(self, region: _Region) -> tuple[int, int, _Region]:
        return region.distance + _TOLL * region.visits, next(self._order), region

    def _try(self, parent: Node, move: Move) -> None:
        s, step, eventful = parent.state.copy(), self._level.step, False
        for buttons in move:
            if step(s, buttons):
                if s.dying:
                    return
                eventful = True
        node = Node(s, parent, move)
        if eventful:
            self.found |= {
                goal: node for goal in self._goals if goal not in self.found and goal.is_reached(s)
            }
        if not s.finished:
            self._add(node)

    def _timers(self, s: State) -> tuple[tuple[int, int], ...]:
        """What is about to give way or come back."""
        ages = ((index, s.tick - start) for index, start in s.since.items())
        return tuple(
            (index, age >> 4) for index, age in ages if age < tuning.CRUMBLE_TICKS + tuning.RETURN_TICKS
        )

    def _add(self, node: Node) -> None:
        s = node.state
        platforms, enemies, near = [], [], self._level.near(s.x, s.y)
        for thing in near:
            if isinstance(thing, Moving) and thing.track.period > 1:
                box, phase = thing.box_at(s), thing.clock(s) % thing.track.period
                if thing.role is Role.FERRY:
                    # On the ground he may wait a whole round for it; in the air only what is close matters.
                    if s.grounded or box.grown(_SIGHT).meets(s.x, s.y):
                        platforms.append((thing.index, phase // 24))
                elif box.grown(_SIGHT // 2).meets(s.x, s.y):
                    enemies.append(phase >> 3)
        triggers = tuple(it.progress(s) for it in self.compass.triggers)
        mode = s.can_dash, s.grounded, s.climbing, s.speed_y < 0, s.done & self._held, triggers
        place = s.x >> 4, s.y >> 4, mode, tuple(platforms[:2])
        timers = tuple(timer for timer in self._timers(s) if self._level.things[timer[0]] in near)
        motion = (
            s.x >> 2,
            s.y >> 2,
            int(s.speed_x // 90),
            int(s.speed_y // 80),
            s.rising >> 2,
            s.held & JUMP,
            s.coyote > 0,
        )
        fingerprint = hash((place, motion, tuple(platforms), tuple(enemies), timers, s.done & self._broken))
        if fingerprint in self._seen:
            return
        self._seen.add(fingerprint)

        region = self._regions.get(place)
        if region is None:
            region = self._regions[place] = _Region(s, distance=self.compass.estimate(self._goal, s))
            self.nearest = min(self.nearest, region.distance)
        if region.visits >= _MOST_VISITS:
            return
        if not region.waiting:
            heappush(self._queue, self._entry(region))
        cost = s.tick - _BONUS_WORTH * (s.done & self._bonuses).bit_count()
        heappush(region.waiting, (cost, next(self._order), node, False))
        if self._dashes and (s.can_dash or s.grounded):
            heappush(
                region.waiting,
                (cost + _DASH_DELAY * bool(s.grounded or s.speed_y < -100), next(self._order), node, True),
            )
