"""The search tree. Its root is the start of the level, each edge is a move, and each branch is a run."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from game.sim.level import Level
from game.sim.state import State
from game.sim.tuning import HEIGHT, WIDTH
from game.tools.check.solver.budget import Budget
from game.tools.check.solver.moves import Move

Value = TypeVar("Value")
Cell = tuple[int, int]  # a column and a row of the grid on which the hero's visits are noted
CELL = 16  # pixels a side


def cell_of(state: State) -> Cell:
    """Return the cell that holds the middle of the hero."""
    return (state.x + WIDTH // 2) // CELL, (state.y + HEIGHT // 2) // CELL


def center_of(cell: Cell) -> tuple[int, int]:
    return cell[0] * CELL + CELL // 2, cell[1] * CELL + CELL // 2


class Node(NamedTuple):
    state: State
    parent: Node | None = None
    move: Move = ()  # leads from the parent's state to this one

    def ancestry(self) -> Iterator[Node]:
        """Yield this node, its parent, and so on back to the root."""
        node: Node | None = self
        while node:
            yield node
            node = node.parent

    def inputs(self) -> list[int]:
        """Return the buttons of each tick from the start. The last move is cut off where it reaches an exit."""
        nodes = reversed(list(self.ancestry()))
        return [buttons for node in nodes for buttons in node.move][: self.state.tick]


class BranchCache(Generic[Value]):
    """A value for each node, such as a running total, that `extend` works out once from its parent's value."""

    def __init__(self, roots: Sequence[tuple[Node, Value]], extend: Callable[[Node, Value], Value]) -> None:
        # A state cannot be hashed, so nodes go by id. Each is held too, so that its id is not used again.
        self._known = {id(root): (root, value) for root, value in roots}
        self._extend = extend

    def value_at(self, node: Node) -> Value:
        unknown = []
        while id(node) not in self._known and node.parent:
            unknown.append(node)
            node = node.parent
        _, value = self._known[id(node)]
        for node in reversed(unknown):
            value = self._extend(node, value)
            self._known[id(node)] = node, value
        return value


def states_of(level: Level, inputs: Sequence[int], budget: Budget) -> Iterator[State]:
    """Play the inputs, and yield the state at each tick from 0. The same object is yielded each time."""
    state = level.start()
    yield state
    for buttons in inputs:
        budget.check_deadline()
        level.step(state, buttons)
        yield state
