"""A run that is known to win, and stepping onto it from another, so that no hard passage is solved twice.

Nothing is assumed of a join: the trail's buttons are pressed in the real simulation for as long as the hero keeps
to it, and the search takes over where he strays.
"""

from collections.abc import Iterator, Sequence

from game.sim.buttons import JUMP
from game.sim.state import State
from game.sim.things import Moving, Thing
from game.tools.check.budget import Budget
from game.tools.check.course import Course, has
from game.tools.check.moves import TICKS, Move
from game.tools.check.runs import Node, nodes_of, states_of

_CLOSE = 3  # pixels within which he may join
_ASTRAY = 20  # pixels at which he has left it
_LOOK_AHEAD = 90  # ticks, for what moves
_IN_REACH = 48  # pixels
_LONGEST_WAIT = 1800  # ticks


class Trail:
    def __init__(self, course: Course, inputs: Sequence[int], budget: Budget) -> None:
        self.inputs = inputs
        self.states = [s.copy() for s in states_of(course.level, inputs, budget)]
        self.nodes = nodes_of(self.states, inputs)
        self.holdings = [course.holdings(node.state) for node in self.nodes]
        self._course = course
        self._ticks: dict[tuple[int, int], list[int]] = {}
        self._firsts: dict[Thing, Node | None] = {}
        self._movers: dict[int, list[Moving]] = {}
        for s in self.states[:-1]:
            for cell in {
                ((s.x + x) >> 3, (s.y + y) >> 3) for x in (-_CLOSE, _CLOSE) for y in (-_CLOSE, _CLOSE)
            }:
                self._ticks.setdefault(cell, []).append(s.tick)

    def first_with(self, goal: Thing) -> Node | None:
        if goal not in self._firsts:
            self._firsts[goal] = next((node for node in self.nodes if has(goal, node.state)), None)
        return self._firsts[goal]

    def arrival(self, goal: Thing) -> int:
        """The tick at which it has a goal that lies on it."""
        return next(s.tick for s in self.states if goal.is_reached(s))

    def joins(self, s: State) -> Iterator[tuple[int, Move]]:
        """Ticks of the trail to go on from, each with a wait that comes first."""
        alike = [tick for tick in self._ticks.get((s.x >> 3, s.y >> 3), ()) if _alike(s, self.states[tick])]
        if alike and self._course.is_defied:  # a fight passes the same place again and again
            stage = self._course.stage(s)
            alike = [tick for tick in alike if self._course.stage(self.states[tick]) == stage]
        if not alike:
            return
        tick = min(
            reversed(alike), key=lambda it: abs(self.states[it].x - s.x) + abs(self.states[it].y - s.y)
        )
        yield tick, ()
        if s.grounded:
            # He waits until what moves ahead is where the trail met it.
            then = self.states[tick]
            waits = ((it.clock(then) - it.clock(s)) % it.track.period for it in self._movers_ahead(tick))
            yield from ((tick, (0,) * wait) for wait in dict.fromkeys(waits) if 0 < wait <= _LONGEST_WAIT)

    def next_move(self, tick: int) -> Move:
        """Up to the next node, so that all who follow it stop at the same ticks."""
        return tuple(self.inputs[tick : tick + TICKS - tick % TICKS])

    def keeps_to(self, tick: int, s: State) -> bool:
        return abs(self.states[tick].x - s.x) + abs(self.states[tick].y - s.y) < _ASTRAY

    def _movers_ahead(self, tick: int) -> list[Moving]:
        first = tick // TICKS
        if first not in self._movers:
            states = (node.state for node in self.nodes[first : first + _LOOK_AHEAD // TICKS])
            met = (
                mover
                for s in states
                for mover in self._course.movers_near(s)
                if mover.box_at(s).grown(_IN_REACH).meets(s.x, s.y)
            )
            self._movers[first] = list(dict.fromkeys(met))[:2]
        return self._movers[first]


def _alike(s: State, then: State) -> bool:
    return (
        abs(s.x - then.x) <= _CLOSE
        and abs(s.y - then.y) <= _CLOSE
        and abs(s.speed_x - then.speed_x) <= 70
        and abs(s.speed_y - then.speed_y) <= 70
        and (s.grounded, s.climbing, s.dashing) == (then.grounded, then.climbing, then.dashing)
        and s.can_dash >= then.can_dash
        and (s.held & JUMP == then.held & JUMP or not (s.held & JUMP or then.rising))
    )
