"""The moves that the search tries from a state. A move is the buttons to hold at each of a few ticks."""

from game.sim import tuning
from game.sim.buttons import DASH, DOWN, JUMP, LEFT, RIGHT, UP
from game.sim.state import State
from game.sim.terrain import LADDER, Terrain

Move = tuple[int, ...]
MOVE_TICKS = 6  # within coyote time, so that a jump from the very edge is always among the moves
_SIDES = (RIGHT, LEFT, 0)

_STEER = [(side,) * MOVE_TICKS for side in _SIDES]
_HOLD_JUMP = [(side | JUMP,) * MOVE_TICKS for side in _SIDES]
_JUMP_AGAIN = [(side,) + (side | JUMP,) * (MOVE_TICKS - 1) for side in _SIDES]
_CLIMB = [(UP,) * 2 * MOVE_TICKS, (DOWN,) * 2 * MOVE_TICKS]
_DIVE = [(side | DOWN,) * MOVE_TICKS for side in _SIDES]
# Swimming is slow, so its moves are long. Each jump is a fresh press.
_SWIM = [
    move
    for aim in (side | vertical for vertical in (0, DOWN, UP) for side in _SIDES)
    for move in ((aim,) * 2 * MOVE_TICKS, (aim,) + (aim | JUMP,) * (2 * MOVE_TICKS - 1))
]
_DROP_THROUGH = (DOWN, DOWN | JUMP, 0, 0, 0, 0)
PRESS_UP = (0, UP, 0, 0, 0, 0)
_WAIT = (0,) * 4 * MOVE_TICKS
DASHES = [
    (aim | DASH,) + (aim,) * tuning.DASH_TICKS
    for aim in (RIGHT, LEFT, UP, UP | RIGHT, UP | LEFT, DOWN, DOWN | RIGHT, DOWN | LEFT)
]


def plain_moves(state: State, terrain: Terrain, may_wait: bool) -> list[Move]:
    """Return the moves that make sense in a state, except the dashes, which the search tries later."""
    if state.swimming and not state.rising and not state.climbing:
        return _SWIM
    moves = _STEER + (_JUMP_AGAIN if state.held & JUMP and not state.rising else [])
    if not (state.held & JUMP and state.grounded):
        moves += _HOLD_JUMP
    if (terrain.at(state.x, state.y) | terrain.at(state.x, state.y + 1)) & LADDER:
        moves += _CLIMB
    if state.medium and state.medium.flow_y < 0:  # an updraught
        moves += _DIVE
    if state.grounded:
        moves += [_DROP_THROUGH, _WAIT] if may_wait else [_DROP_THROUGH]
    return moves
