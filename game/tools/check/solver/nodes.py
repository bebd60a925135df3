"""Runs, as branches of a tree of moves from the start of the level."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.sim.level import Level
from game.sim.state import State
from game.sim.tuning import HEIGHT, WIDTH
from game.tools.check.solver.budget import Budget
from game.tools.check.solver.moves import TICKS, Move

Cell = tuple[int, int]
CELL = 16  # pixels


def cell_of(state: State) -> Cell:
    """Where the middle of the hero is."""
    return (state.x + WIDTH // 2) // CELL, (state.y + HEIGHT // 2) // CELL


class Node(NamedTuple):
    state: State
    parent: Node | None = None
    move: Move = ()

    def line(self) -> list[Node]:
        """From the start of the level to here."""
        nodes = [self]
        while (parent := nodes[-1].parent) is not None:
            nodes.append(parent)
        return nodes[::-1]

    def inputs(self) -> list[int]:
        return [buttons for node in self.line() for buttons in node.move][: self.state.tick]

    def after(self, move: Move, level: Level) -> Node:
        state = self.state.copy()
        for buttons in move:
            level.step(state, buttons)
        return Node(state, self, move)


def states_of(level: Level, inputs: Sequence[int], budget: Budget) -> Iterator[State]:
    """The state at each tick from 0. It is one object, which changes."""
    state = level.start()
    yield state
    for buttons in inputs:
        budget.look_at_clock()
        level.step(state, buttons)
        yield state


def nodes_of(states: Sequence[State], inputs: Sequence[int]) -> list[Node]:
    """A run that was played, as a branch to search on from."""
    nodes = [Node(states[0])]
    for start in range(0, len(inputs), TICKS):
        move = tuple(inputs[start : start + TICKS])
        nodes.append(Node(states[start + len(move)], nodes[-1], move))
    return nodes
