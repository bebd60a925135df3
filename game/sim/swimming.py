"""The hero in a liquid: going in, swimming, and coming out."""

from game.sim import tuning
from game.sim.buttons import across, downward
from game.sim.mover import approach, sign
from game.sim.state import Event, Medium, State

_SPLASHING = 120  # This is the least speed that makes a splash.
_SLANTED = 100  # A leap follows an axis if his speed along it is more than this.


def plunge(state: State, events: list[Event]) -> None:
    """Slow the hero down as he enters a liquid."""
    if max(abs(state.speed_x), abs(state.speed_y)) > _SPLASHING:
        events.append(_at_middle(state, "splash"))
    if not state.dashing:
        state.speed_x *= tuning.PLUNGE
        state.speed_y *= tuning.PLUNGE if state.speed_y > 0 else 1
    state.locked = state.stroke = state.rising = 0


def swim(state: State, medium: Medium, depth: int, buttons: int, events: list[Event]) -> None:
    """Set the hero's speed, with his middle at this depth. Jump is a stroke the way he steers, or else upward."""
    x, y = across(buttons), downward(buttons)
    share = tuning.DIAGONAL if x and y else 1
    state.stroke = max(state.stroke - 1, 0)
    if state.buffered and not state.stroke:
        state.speed_x = medium.flow_x + x * share * tuning.STROKE
        state.speed_y = medium.flow_y + (y if x or y else -1) * share * tuning.STROKE
        state.stroke = tuning.STROKE_TICKS
        state.buffered = 0
        events.append(_at_middle(state, "stroke"))
        return
    # While he swims along he holds his depth, so that a passage can be followed.
    sinking = y * share * tuning.SWIM if y or (x and depth > tuning.HEIGHT) else -tuning.BUOYANCY
    if y <= 0:  # He comes to rest with his head out of the water.
        sinking = max(sinking, (tuning.FLOAT_DEPTH - depth) * tuning.FLOAT_SPRING)
    state.speed_x = _accelerated(state.speed_x, x * share * tuning.SWIM, medium.flow_x)
    state.speed_y = _accelerated(state.speed_y, sinking, medium.flow_y)


def emerge(state: State, events: list[Event]) -> None:
    """Give back the dash as the hero leaves a liquid. If he dashed out, he leaps like a dolphin."""
    has_dashed = state.dashing or state.dash_rest > tuning.SWIM_DASH_REST_TICKS - tuning.BREACH_TICKS
    state.can_dash = True
    state.dash_rest = min(state.dash_rest, tuning.DASH_TICKS)
    state.stroke = 0
    way = sign(state.speed_x) if abs(state.speed_x) > _SLANTED else 0
    is_upward = state.speed_y < -_SLANTED
    if has_dashed and state.speed_y < _SLANTED and (way or is_upward):
        if not is_upward:
            along, up = tuning.BREACH_LEVEL
        else:
            along, up = tuning.BREACH_SLANT if way else (0, tuning.BREACH_UP)
        state.speed_x, state.speed_y = way * along, -up
        state.dashing = state.rising = 0
        events.append(_at_middle(state, "breach"))
    elif max(abs(state.speed_x), abs(state.speed_y)) > _SPLASHING:
        events.append(_at_middle(state, "surface"))


def _accelerated(speed: float, stroke: float, flow: float) -> float:
    is_gliding = abs(speed - flow) > tuning.SWIM and (speed - flow) * stroke > 0
    rate = tuning.WATER_DRAG if is_gliding else tuning.SWIM_ACCELERATION
    return approach(speed, stroke + flow, rate * tuning.DT)


def _at_middle(state: State, kind: str) -> Event:
    return Event(kind, state.middle_x, state.middle_y)
