"""A run that is known to win. Other searches join it, so that no hard passage is solved twice.

Nothing is assumed of a join: the run's buttons are pressed in the real simulation for as long as the hero keeps close
to it, and the search takes over where he strays.
"""

from collections.abc import Iterator, Sequence
from itertools import product

from game.sim.buttons import JUMP
from game.sim.entity import Entity
from game.sim.map_entity import Moving
from game.sim.state import State
from game.tools.check.solver.budget import Budget
from game.tools.check.solver.moves import MOVE_TICKS, Move
from game.tools.check.solver.nodes import Node, states_of
from game.tools.check.solver.search_space import SearchSpace, has_goal

_JOIN_PIXELS, _JOIN_SPEED = 3, 70  # the hero may join the run where he differs from it by no more
_STRAY_PIXELS = 20  # at this distance he has left it
_LOOK_AHEAD_TICKS, _MOVER_RANGE = 90, 48  # he waits for movers that it passes so soon and this close
_LONGEST_WAIT = 1800  # ticks


class WinningRun:
    def __init__(self, space: SearchSpace, inputs: Sequence[int], budget: Budget) -> None:
        self.inputs = inputs
        self.states = [state.copy() for state in states_of(space.level, inputs, budget)]  # one for each tick
        self.nodes = [Node(self.states[0])]  # one for each move, as a branch to search on from
        for tick in range(0, len(inputs), MOVE_TICKS):
            move = self.next_move(tick)
            self.nodes.append(Node(self.states[tick + len(move)], self.nodes[-1], move))
        self.inventories = [space.inventory(node.state) for node in self.nodes]
        self._space = space
        self._first_nodes: dict[Entity, Node | None] = {}
        self._movers_by_node: dict[int, list[Moving]] = {}
        self._states_by_square: dict[tuple[int, int], list[State]] = {}  # those that pass near each square
        for state in self.states[:-1]:
            corners = product((-_JOIN_PIXELS, _JOIN_PIXELS), repeat=2)
            for square in {_square_at(state.x + x, state.y + y) for x, y in corners}:
                self._states_by_square.setdefault(square, []).append(state)

    def first_node_with(self, goal: Entity) -> Node | None:
        if goal not in self._first_nodes:
            self._first_nodes[goal] = next((node for node in self.nodes if has_goal(goal, node.state)), None)
        return self._first_nodes[goal]

    def joins(self, state: State) -> Iterator[tuple[int, Move]]:
        """Yield the ways to join the run from a state: the tick to go on from, and a wait that comes first."""
        nearby = self._states_by_square.get(_square_at(state.x, state.y), ())
        matches = [recorded for recorded in nearby if _can_join(state, recorded)]
        if matches and self._space.needs_replay_proof:  # a boss fight passes the same spot again and again
            fight_key = self._space.fight_key(state)
            matches = [recorded for recorded in matches if self._space.fight_key(recorded) == fight_key]
        if not matches:
            return
        best = min(reversed(matches), key=lambda recorded: _pixels_between(state, recorded))
        yield best.tick, ()
        if state.grounded:
            # He can also wait until a platform or enemy ahead is where the run met it.
            movers = self._movers_ahead(best.tick)
            waits = ((mover.clock(best) - mover.clock(state)) % mover.track.period for mover in movers)
            yield from (
                (best.tick, (0,) * wait) for wait in dict.fromkeys(waits) if 0 < wait <= _LONGEST_WAIT
            )

    def next_move(self, tick: int) -> Move:
        """Return the buttons from a tick up to the next node, so that all who follow stop at the same ticks."""
        return tuple(self.inputs[tick : tick + MOVE_TICKS - tick % MOVE_TICKS])

    def has_strayed(self, state: State, tick: int) -> bool:
        return _pixels_between(state, self.states[tick]) >= _STRAY_PIXELS

    def _movers_ahead(self, tick: int) -> list[Moving]:
        """Return the first two movers that the run passes soon after a tick."""
        index = tick // MOVE_TICKS
        if index not in self._movers_by_node:
            passed = (
                mover
                for state, _, _ in self.nodes[index : index + _LOOK_AHEAD_TICKS // MOVE_TICKS]
                for mover in self._space.movers_near(state)
                if state.touches(self._space.hints[mover.index].danger_zone(state).grown(_MOVER_RANGE))
            )
            self._movers_by_node[index] = list(dict.fromkeys(passed))[:2]
        return self._movers_by_node[index]


def _square_at(x: int, y: int) -> tuple[int, int]:
    return x >> 3, y >> 3


def _pixels_between(state: State, other: State) -> int:
    return abs(state.x - other.x) + abs(state.y - other.y)


def _can_join(state: State, recorded: State) -> bool:
    """Return whether the buttons that followed the recorded state would have much the same effect on this one."""
    return (
        abs(state.x - recorded.x) <= _JOIN_PIXELS
        and abs(state.y - recorded.y) <= _JOIN_PIXELS
        and abs(state.speed_x - recorded.speed_x) <= _JOIN_SPEED
        and abs(state.speed_y - recorded.speed_y) <= _JOIN_SPEED
        and (state.grounded, state.climbing) == (recorded.grounded, recorded.climbing)
        and state.dashing == recorded.dashing
        and (state.can_double_jump or not recorded.can_double_jump)
        and not recorded.travelling
        and (state.can_dash or not recorded.can_dash)
        and (state.held & JUMP == recorded.held & JUMP or not (state.held & JUMP or recorded.rising))
    )
