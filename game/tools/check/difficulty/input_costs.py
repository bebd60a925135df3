"""A cost for each press, so that a search plays calmly: a needless hop would make a tight moment of its own."""

from collections.abc import Sequence

from game.sim.buttons import DASH, JUMP
from game.tools.check.solver.nodes import BranchCache, Node

_JUMP_COST, _DASH_COST, _STEER_COST = 24, 48, 8  # each counts as this many pixels of distance to the goal


class InputCosts:
    def __init__(self, roots: Sequence[Node]) -> None:
        self._totals = BranchCache([(root, 0) for root in roots], _add_move)

    def of(self, node: Node, dashing: bool) -> int:
        """Return the cost of all presses from a root to the node, and of a dash from there if `dashing`."""
        return self._totals.value_at(node) + (_DASH_COST if dashing else 0)


def _add_move(node: Node, total: int) -> int:
    assert node.parent
    before = node.parent.state
    held = before.held
    for buttons in node.move:
        pressed, released = buttons & ~held, held & ~buttons
        if pressed & (DASH | JUMP):
            total += _DASH_COST if pressed & DASH else _JUMP_COST
        elif pressed or (released and before.rising):
            total += _STEER_COST
        held = buttons
    return total
