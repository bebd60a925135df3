"""A price on each press, so that a search plays calmly: a needless hop makes a tight moment of its own."""

from collections.abc import Sequence

from game.sim.buttons import DASH, JUMP
from game.sim.state import State
from game.tools.check.solver.moves import Move
from game.tools.check.solver.nodes import Node

_JUMP, _DASH, _STEER = 24, 48, 8  # pixels of distance, as in the frontier


class InputCosts:
    def __init__(self, roots: Sequence[Node]) -> None:
        self._sums = {id(root): (root, 0) for root in roots}  # the node is held, so that its id stays its own

    def of(self, node: Node, dashing: bool) -> int:
        """For the way from a root to it, and for a dash from there."""
        unpriced = []
        while id(node) not in self._sums and node.parent:
            unpriced.append((node, node.parent.state))
            node = node.parent
        toll = self._sums[id(node)][1]
        for node, before in reversed(unpriced):
            toll += _price(before, node.move)
            self._sums[id(node)] = node, toll
        return toll + _DASH * dashing


def _price(before: State, move: Move) -> int:
    toll, held = 0, before.held
    for buttons in move:
        pressed, cuts_jump = buttons & ~held, before.rising and held & ~buttons
        if pressed & (DASH | JUMP):
            toll += _DASH if pressed & DASH else _JUMP
        elif pressed or cuts_jump:
            toll += _STEER
        held = buttons
    return toll
