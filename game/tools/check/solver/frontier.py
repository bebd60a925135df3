"""The priority queue of the search: the nodes that wait to be expanded.

Nodes are grouped into places, each one cell in size, and places into larger areas. The next node comes from the place
with the lowest score: its distance to the goal, plus penalties for earlier visits to it and to its area. So a search
runs straight at the goal, and where that fails it spreads outward. All scores and penalties are in pixels.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from heapq import heapify, heappop, heappush, nsmallest
from itertools import count
from typing import NamedTuple

from game.sim import abilities
from game.sim.state import State
from game.tools.check.solver.budget import Budget
from game.tools.check.solver.distance_field import UNREACHABLE
from game.tools.check.solver.heuristics import Heuristic
from game.tools.check.solver.nodes import Node
from game.tools.check.solver.search_space import Inventory, SearchSpace

MOST_KILOBYTES = 36_000  # a state takes about one
_MOST_VISITS = 48  # after this many, a place is closed
_PLACE_PENALTY = 40  # for each visit to a place
_AIR_PENALTY, _GROUND_PENALTY = 50, 15  # for each visit to an area; most jumps lead nowhere
_DASH_DELAY = 45  # ticks by which dashes from the ground or a fast rise wait behind plainer moves
_COIN_WORTH = 5  # ticks, so that a run picks up the coins on its way

InputCost = Callable[[Node, bool], int]  # gives a further penalty for a node, and for dashing from it


class _Entry(NamedTuple):
    """A waiting node. The entries of a place are taken in the order of these fields."""

    input_cost: int
    ticks: int
    order: int
    node: Node
    dashing: bool  # a node waits twice: once for its plain moves, and once for its dashes


@dataclass(slots=True)
class _Area:
    penalty_per_visit: int
    penalty: int = 0


@dataclass(slots=True)
class _Place:
    first_state: State
    inventory: Inventory
    area: _Area
    distance: int
    visits: int = 0
    seen: set[Hashable] = field(default_factory=set)  # the `detail` of the key of each state that was added
    waiting: list[_Entry] = field(default_factory=list)  # a heap

    @property
    def score(self) -> int:
        input_cost = self.waiting[0].input_cost if self.waiting else 0
        return self.distance + _PLACE_PENALTY * self.visits + self.area.penalty + input_cost


class Frontier:
    def __init__(
        self, space: SearchSpace, heuristic: Heuristic, budget: Budget, input_cost: InputCost | None = None
    ) -> None:
        self.least_distance = UNREACHABLE  # of any place, by the present heuristic
        self.nearest_state = space.level.start()  # the state at that distance
        self._space, self._heuristic, self._budget, self._input_cost = space, heuristic, budget, input_cost
        self._places: dict[Hashable, _Place] = {}
        self._areas: dict[Hashable, _Area] = {}
        self._queue: list[tuple[int, int, _Place]] = []  # a heap of the places that have a node waiting
        self._order = count()  # breaks ties
        self._kilobytes = 0

    def __bool__(self) -> bool:
        return bool(self._queue)

    def add(self, node: Node) -> None:
        """Queue a node, unless one with the same key was added before or its place is closed."""
        state, space = node.state, self._space
        place_key, detail = space.state_key(state)
        place = self._places.get(place_key)
        if place is None:
            place = self._places[place_key] = self._new_place(state)
        if place.visits >= _MOST_VISITS or detail in place.seen:
            return
        place.seen.add(detail)
        self._kilobytes += _kilobytes(node)
        ticks = state.tick - _COIN_WORTH * (state.consumed & space.coin_bits).bit_count()
        is_queued = bool(place.waiting)
        self._push(place, node, ticks, dashing=False)
        if not is_queued:
            heappush(self._queue, self._scored(place))
        if state.abilities & abilities.DASH and (state.can_dash or state.grounded):
            delay = _DASH_DELAY if state.grounded or state.speed_y < -100 else 0
            self._push(place, node, ticks + delay, dashing=True)

    def pop(self) -> tuple[Node, bool]:
        """Return the next node to expand, and whether to try its dashes instead of its plain moves."""
        if self._kilobytes > MOST_KILOBYTES:
            self._prune()
        score, _, place = heappop(self._queue)
        while place.score > score:  # its area was visited since it was queued
            heappush(self._queue, self._scored(place))
            score, _, place = heappop(self._queue)
        entry = heappop(place.waiting)
        place.visits += 1
        place.area.penalty += place.area.penalty_per_visit
        if place.visits >= _MOST_VISITS:
            place.waiting.clear()
            place.seen.clear()
        if place.waiting:
            heappush(self._queue, self._scored(place))
        return entry.node, entry.dashing

    def discard(self, node: Node) -> None:
        """Forget a popped node that was of no use, and its visit, so that one with the same key can be added."""
        place_key, detail = self._space.state_key(node.state)
        if place := self._places.get(place_key):
            place.seen.discard(detail)
            place.visits -= 1
            place.area.penalty -= place.area.penalty_per_visit

    def set_heuristic(self, heuristic: Heuristic) -> None:
        self._heuristic, self.least_distance = heuristic, UNREACHABLE
        # The heuristic floods the level once for each inventory, so equal ones go together.
        for place in sorted(self._places.values(), key=lambda place: place.inventory):
            self._budget.check_deadline()
            place.distance = self._measure(place.first_state, place.inventory)
        self._rebuild_queue()

    def _push(self, place: _Place, node: Node, ticks: int, dashing: bool) -> None:
        input_cost = self._input_cost(node, dashing) if self._input_cost else 0
        heappush(place.waiting, _Entry(input_cost, ticks, next(self._order), node, dashing))

    def _measure(self, state: State, inventory: Inventory) -> int:
        distance = self._heuristic(state, inventory)
        if distance < self.least_distance or self.least_distance == UNREACHABLE:
            self.least_distance, self.nearest_state = distance, state
        return distance

    def _new_place(self, state: State) -> _Place:
        inventory = self._space.inventory(state)
        new_area = _Area(_GROUND_PENALTY if state.grounded else _AIR_PENALTY)
        area = self._areas.setdefault(_area_key(state, inventory), new_area)
        self._kilobytes += 1
        return _Place(state, inventory, area, self._measure(state, inventory))

    def _scored(self, place: _Place) -> tuple[int, int, _Place]:
        return place.score, next(self._order), place

    def _rebuild_queue(self) -> None:
        self._queue = [self._scored(place) for place in self._places.values() if place.waiting]
        heapify(self._queue)

    def _prune(self) -> None:
        """Free half the memory, by keeping only the best places and three nodes of each."""
        best_first = sorted(self._places.items(), key=lambda item: (not item[1].waiting, item[1].score))
        self._places, self._areas, self._kilobytes = {}, {}, 0
        counted: set[int] = set()
        for place_key, place in best_first:
            if self._kilobytes > MOST_KILOBYTES // 2:
                break
            self._places[place_key] = place
            self._areas[_area_key(place.first_state, place.inventory)] = place.area
            place.waiting, place.seen = nsmallest(3, place.waiting), set()
            self._kilobytes += 1
            for *_, node, _ in place.waiting:
                while id(node) not in counted and node.parent:  # a node keeps its ancestors in memory
                    counted.add(id(node))
                    self._kilobytes += _kilobytes(node)
                    node = node.parent
        self._rebuild_queue()


def _area_key(state: State, inventory: Inventory) -> Hashable:
    return state.x >> 5, state.y >> 5, state.grounded, inventory  # an area is 32 pixels a side


def _kilobytes(node: Node) -> int:
    """Estimate a node's memory. In a crowded level, what is consumed and triggered outweighs the rest of it."""
    state = node.state
    kilobytes = 1 + (state.consumed.bit_length() >> 12) + (len(node.move) >> 7)
    if node.parent and state.triggered_at is not node.parent.state.triggered_at:
        kilobytes += len(state.triggered_at) >> 4
    return kilobytes
