"""The states that wait to be expanded, and which comes next.

They are kept by place. The next comes from the place whose distance to the goal, plus tolls for earlier visits to it
and to its neighbourhood, is least. So a search runs at the goal, and where that fails it floods outward.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from heapq import heapify, heappop, heappush, nsmallest
from itertools import count
from typing import NamedTuple

from game.sim.state import State
from game.tools.check.solver.budget import Budget
from game.tools.check.solver.distance_field import FAR
from game.tools.check.solver.heuristics import Guide
from game.tools.check.solver.nodes import Node
from game.tools.check.solver.search_space import Inventory, SearchSpace

MOST_KILOBYTES = 36_000  # a state takes about one
# Pixels of distance, for each visit.
_PLACE_TOLL = 40
_AIR_TOLL, _GROUND_TOLL = 50, 15  # most jumps lead nowhere, and ground is where others start
_AREA = 5  # a neighbourhood is 2 ** this pixels a side
_MOST_VISITS = 48
_DASH_DELAY = 45  # ticks by which a state's dashes wait behind plainer ways
_BONUS_WORTH = 5  # ticks, so that a replay picks up what lies on its way

Toll = Callable[[Node, bool], int]  # for the way to a node, and for dashing from it


class _Waiting(NamedTuple):
    toll: int
    cost: int
    order: int
    node: Node
    dashing: bool


@dataclass(slots=True)
class _Area:
    toll: int
    price: int = 0


@dataclass(slots=True)
class _Place:
    example: State
    holdings: Inventory
    area: _Area
    distance: int
    visits: int = 0
    seen: set[Hashable] = field(default_factory=set)
    waiting: list[_Waiting] = field(default_factory=list)

    @property
    def price(self) -> int:
        return (
            self.distance
            + _PLACE_TOLL * self.visits
            + self.area.price
            + (self.waiting[0].toll if self.waiting else 0)
        )


class Frontier:
    def __init__(self, space: SearchSpace, guide: Guide, budget: Budget, toll: Toll | None = None) -> None:
        self._toll = toll
        self.distance = FAR  # the least so far, by the present guide
        self.nearest = space.level.start()  # the state at that distance
        self.kilobytes = 0
        self._space, self._guide, self._budget = space, guide, budget
        self._places: dict[Hashable, _Place] = {}
        self._areas: dict[Hashable, _Area] = {}
        self._queue: list[tuple[int, int, _Place]] = []
        self._order = count()

    def __bool__(self) -> bool:
        return bool(self._queue)

    def add(self, node: Node) -> None:
        state, space = node.state, self._space
        where, motion = space.state_key(state)
        place = self._places.get(where) or self._places.setdefault(where, self._new_place(state))
        if place.visits >= _MOST_VISITS or motion in place.seen:
            return
        place.seen.add(motion)
        self.kilobytes += _kilobytes(node)
        cost = state.tick - _BONUS_WORTH * (state.consumed & space.coin_bits).bit_count()
        is_queued = bool(place.waiting)
        self._wait(place, node, cost, dashing=False)
        if not is_queued:
            heappush(self._queue, self._entry(place))
        if space.allows_dash and (state.can_dash or state.grounded):
            delay = _DASH_DELAY * (state.grounded or state.speed_y < -100)
            self._wait(place, node, cost + delay, dashing=True)

    def _wait(self, place: _Place, node: Node, cost: int, dashing: bool) -> None:
        toll = self._toll(node, dashing) if self._toll else 0
        heappush(place.waiting, _Waiting(toll, cost, next(self._order), node, dashing))

    def pop(self) -> tuple[Node, bool]:
        """The next state, and whether it is the turn of its dashes."""
        if self.kilobytes > MOST_KILOBYTES:
            self._thin()
        price, _, place = heappop(self._queue)
        while place.price > price:  # a neighbour was visited meanwhile
            heappush(self._queue, self._entry(place))
            price, _, place = heappop(self._queue)
        *_, node, dashing = heappop(place.waiting)
        place.visits += 1
        place.area.price += place.area.toll
        if place.visits >= _MOST_VISITS:
            place.waiting.clear()
            place.seen.clear()
        if place.waiting:
            heappush(self._queue, self._entry(place))
        return node, dashing

    def take_back(self, node: Node) -> None:
        """Undo a `pop` whose state is of no use, so that a like one may come in its place."""
        where, motion = self._space.state_key(node.state)
        if place := self._places.get(where):
            place.seen.discard(motion)
            place.visits -= 1
            place.area.price -= place.area.toll

    def aim(self, guide: Guide) -> None:
        self._guide, self.distance = guide, FAR
        # By holdings, so that the guide floods once for each.
        for place in sorted(self._places.values(), key=lambda it: it.holdings):
            self._budget.look_at_clock()
            place.distance = self._measure(place.example, place.holdings)
        self._queue_all()

    def _measure(self, state: State, holdings: Inventory) -> int:
        distance = self._guide(state, holdings)
        if distance < self.distance or self.distance == FAR:
            self.distance, self.nearest = distance, state
        return distance

    def _new_place(self, state: State) -> _Place:
        holdings = self._space.inventory(state)
        fresh = _Area(_GROUND_TOLL if state.grounded else _AIR_TOLL)
        area = self._areas.setdefault(_area_key(state, holdings), fresh)
        self.kilobytes += 1
        return _Place(state, holdings, area, self._measure(state, holdings))

    def _entry(self, place: _Place) -> tuple[int, int, _Place]:
        return place.price, next(self._order), place

    def _queue_all(self) -> None:
        self._queue = [self._entry(place) for place in self._places.values() if place.waiting]
        heapify(self._queue)

    def _thin(self) -> None:
        """Free half the memory: keep a few states of each place, and of the places only the cheapest."""
        by_price = sorted(self._places.items(), key=lambda it: (not it[1].waiting, it[1].price))
        self._places, self._areas, self.kilobytes = {}, {}, 0
        counted: set[int] = set()
        for where, place in by_price:
            if self.kilobytes > MOST_KILOBYTES // 2:
                break
            self._places[where] = place
            self._areas[_area_key(place.example, place.holdings)] = place.area
            place.waiting, place.seen = nsmallest(3, place.waiting), set()
            self.kilobytes += 1
            for *_, node, _ in place.waiting:
                while id(node) not in counted and node.parent:  # it keeps its forebears alive
                    counted.add(id(node))
                    self.kilobytes += _kilobytes(node)
                    node = node.parent
        self._queue_all()


def _area_key(state: State, holdings: Inventory) -> Hashable:
    return state.x >> _AREA, state.y >> _AREA, state.grounded, holdings


def _kilobytes(node: Node) -> int:
    """In a crowded level, what he has collected and set off outweighs the rest of a state."""
    state = node.state
    own_timers = (
        len(state.triggered_at)
        if node.parent and state.triggered_at is not node.parent.state.triggered_at
        else 0
    )
    return 1 + (state.consumed.bit_length() >> 12) + (own_timers >> 4) + (len(node.move) >> 7)
