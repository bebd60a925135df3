"""The short stretches of input that the search tries from a state."""

from game.sim import tuning
from game.sim.buttons import DASH, DOWN, JUMP, LEFT, RIGHT, UP
from game.sim.state import State
from game.sim.terrain import LADDER, Terrain

Move = tuple[int, ...]
TICKS = 6  # within coyote time, so that a jump from the very edge is always among them
_WAYS = (RIGHT, LEFT, 0)

_STEER = [(way,) * TICKS for way in _WAYS]
_HOLD = [(way | JUMP,) * TICKS for way in _WAYS]
_PRESS_AGAIN = [(way,) + (way | JUMP,) * (TICKS - 1) for way in _WAYS]
_CLIMB = [(UP,) * 2 * TICKS, (DOWN,) * 2 * TICKS]
_DIVE = [(way | DOWN,) * TICKS for way in _WAYS]
# Swimming is slow, so its moves are long. Each jump is a fresh press.
_SWIM = [
    move
    for way in (across | down for down in (0, DOWN, UP) for across in _WAYS)
    for move in ((way,) * 2 * TICKS, (way,) + (way | JUMP,) * (2 * TICKS - 1))
]
_DROP = (DOWN, DOWN | JUMP, 0, 0, 0, 0)
_WAIT = (0,) * 4 * TICKS
DASHES = [
    (way | DASH,) + (way,) * tuning.DASH_TICKS
    for way in (RIGHT, LEFT, UP, UP | RIGHT, UP | LEFT, DOWN, DOWN | RIGHT, DOWN | LEFT)
]


def moves_from(state: State, terrain: Terrain, things_move: bool) -> list[Move]:
    """All but the dashes, which the search tries later."""
    if state.swimming and not state.rising and not state.climbing:
        return _SWIM
    moves = _STEER + (_PRESS_AGAIN if state.held & JUMP and not state.rising else [])
    if not (state.held & JUMP and state.grounded):
        moves += _HOLD
    if (terrain.at(state.x, state.y) | terrain.at(state.x, state.y + 1)) & LADDER:
        moves += _CLIMB
    if state.medium and state.medium.flow_y < 0:
        moves += _DIVE
    if state.grounded:
        moves += [_DROP, _WAIT] if things_move else [_DROP]
    return moves
