"""A run that is known to win, and stepping onto it from another, so that no hard passage is solved twice.

Nothing is assumed of a join: the trail's buttons are pressed in the real simulation for as long as the hero keeps
to it, and the search takes over where he strays.
"""

from collections.abc import Iterator, Sequence

from game.sim.buttons import JUMP
from game.sim.entity import Entity, Moving
from game.sim.state import State
from game.tools.check.solver.budget import Budget
from game.tools.check.solver.moves import TICKS, Move
from game.tools.check.solver.nodes import Node, nodes_of, states_of
from game.tools.check.solver.search_space import SearchSpace, has_goal

_CLOSE = 3  # pixels within which he may join
_ASTRAY = 20  # pixels at which he has left it
_LOOK_AHEAD = 90  # ticks, for what moves
_IN_REACH = 48  # pixels
_LONGEST_WAIT = 1800  # ticks


class WinningRun:
    def __init__(self, space: SearchSpace, inputs: Sequence[int], budget: Budget) -> None:
        self.inputs = inputs
        self.states = [state.copy() for state in states_of(space.level, inputs, budget)]
        self.nodes = nodes_of(self.states, inputs)
        self.holdings = [space.inventory(node.state) for node in self.nodes]
        self._space = space
        self._ticks: dict[tuple[int, int], list[int]] = {}
        self._firsts: dict[Entity, Node | None] = {}
        self._movers: dict[int, list[Moving]] = {}
        for state in self.states[:-1]:
            for cell in {
                ((state.x + x) >> 3, (state.y + y) >> 3) for x in (-_CLOSE, _CLOSE) for y in (-_CLOSE, _CLOSE)
            }:
                self._ticks.setdefault(cell, []).append(state.tick)

    def first_with(self, goal: Entity) -> Node | None:
        if goal not in self._firsts:
            self._firsts[goal] = next((node for node in self.nodes if has_goal(goal, node.state)), None)
        return self._firsts[goal]

    def arrival(self, goal: Entity) -> int:
        """The tick at which it has a goal that lies on it."""
        return next(state.tick for state in self.states if goal.is_reached(state))

    def joins(self, state: State) -> Iterator[tuple[int, Move]]:
        """Ticks of the trail to go on from, each with a wait that comes first."""
        alike = [
            tick
            for tick in self._ticks.get((state.x >> 3, state.y >> 3), ())
            if _alike(state, self.states[tick])
        ]
        if alike and self._space.needs_replay_proof:  # a fight passes the same place again and again
            stage = self._space.fight_key(state)
            alike = [tick for tick in alike if self._space.fight_key(self.states[tick]) == stage]
        if not alike:
            return
        tick = min(
            reversed(alike),
            key=lambda it: abs(self.states[it].x - state.x) + abs(self.states[it].y - state.y),
        )
        yield tick, ()
        if state.grounded:
            # He waits until what moves ahead is where the trail met it.
            then = self.states[tick]
            waits = ((it.clock(then) - it.clock(state)) % it.track.period for it in self._movers_ahead(tick))
            yield from ((tick, (0,) * wait) for wait in dict.fromkeys(waits) if 0 < wait <= _LONGEST_WAIT)

    def next_move(self, tick: int) -> Move:
        """Up to the next node, so that all who follow it stop at the same ticks."""
        return tuple(self.inputs[tick : tick + TICKS - tick % TICKS])

    def keeps_to(self, tick: int, state: State) -> bool:
        return abs(self.states[tick].x - state.x) + abs(self.states[tick].y - state.y) < _ASTRAY

    def _movers_ahead(self, tick: int) -> list[Moving]:
        first = tick // TICKS
        if first not in self._movers:
            states = (node.state for node in self.nodes[first : first + _LOOK_AHEAD // TICKS])
            met = (
                mover
                for state in states
                for mover in self._space.movers_near(state)
                if mover.box_at(state).grown(_IN_REACH).meets(state.x, state.y)
            )
            self._movers[first] = list(dict.fromkeys(met))[:2]
        return self._movers[first]


def _alike(state: State, then: State) -> bool:
    return (
        abs(state.x - then.x) <= _CLOSE
        and abs(state.y - then.y) <= _CLOSE
        and abs(state.speed_x - then.speed_x) <= 70
        and abs(state.speed_y - then.speed_y) <= 70
        and (state.grounded, state.climbing, state.dashing) == (then.grounded, then.climbing, then.dashing)
        and state.can_dash >= then.can_dash
        and (state.held & JUMP == then.held & JUMP or not (state.held & JUMP or then.rising))
    )
