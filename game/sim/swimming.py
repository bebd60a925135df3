"""The hero in a liquid: going in, swimming, and coming out."""

from game.sim import tuning
from game.sim.buttons import across, downward
from game.sim.mover import approach
from game.sim.state import Event, Medium, State

_SPLASHING = 120  # the least speed that makes a splash
_SLANTED = 100  # the least speed along an axis for a leap to take that way


def plunge(state: State, events: list[Event]) -> None:
    if max(abs(state.speed_x), abs(state.speed_y)) > _SPLASHING:
        events.append(_at_middle(state, "splash"))
    if not state.dashing:
        state.speed_x *= tuning.PLUNGE
        state.speed_y *= tuning.PLUNGE if state.speed_y > 0 else 1
    state.locked = state.stroke = state.rising = 0


def swim(state: State, medium: Medium, depth: int, buttons: int, events: list[Event]) -> None:
    """Set his speed. `depth` is that of his middle. Jump is a stroke, the way he steers or else upward."""
    x, y = across(buttons), downward(buttons)
    share = tuning.DIAGONAL if x and y else 1
    state.stroke = state.stroke and state.stroke - 1
    if state.buffered and not state.stroke:
        state.speed_x = medium.flow_x + x * share * tuning.STROKE
        state.speed_y = medium.flow_y + (y if x or y else -1) * share * tuning.STROKE
        state.stroke, state.buffered = tuning.STROKE_TICKS, 0
        events.append(_at_middle(state, "stroke"))
        return
    # While he swims along he holds his depth, so that a passage can be followed.
    sinking = y * share * tuning.SWIM if y or (x and depth > tuning.HEIGHT) else -tuning.BUOYANCY
    if y <= 0:  # and he comes to rest with his head out
        sinking = max(sinking, (tuning.FLOAT_DEPTH - depth) * tuning.FLOAT_SPRING)
    state.speed_x = _pulled(state.speed_x, x * share * tuning.SWIM, medium.flow_x)
    state.speed_y = _pulled(state.speed_y, sinking, medium.flow_y)


def emerge(state: State, events: list[Event]) -> None:
    """Out of a dash he leaps like a dolphin, and may dash again."""
    has_dashed = state.dashing or state.dash_rest > tuning.SWIM_DASH_REST_TICKS - tuning.BREACH_TICKS
    state.can_dash, state.dash_rest, state.stroke = True, min(state.dash_rest, tuning.DASH_TICKS), 0
    way = (state.speed_x > _SLANTED) - (state.speed_x < -_SLANTED)
    is_upward = state.speed_y < -_SLANTED
    if has_dashed and state.speed_y < _SLANTED and (way or is_upward):
        along, up = (
            (tuning.BREACH_SLANT if way else (0, tuning.BREACH_UP)) if is_upward else tuning.BREACH_LEVEL
        )
        state.speed_x, state.speed_y = way * along, -up
        state.dashing = state.rising = 0
        events.append(_at_middle(state, "breach"))
    elif max(abs(state.speed_x), abs(state.speed_y)) > _SPLASHING:
        events.append(_at_middle(state, "surface"))


def _pulled(speed: float, stroke: float, flow: float) -> float:
    is_gliding = abs(speed - flow) > tuning.SWIM and (speed - flow) * stroke > 0
    rate = tuning.WATER_DRAG if is_gliding else tuning.SWIM_ACCELERATION
    return approach(speed, stroke + flow, rate * tuning.DT)


def _at_middle(state: State, kind: str) -> Event:
    return Event(kind, state.x + tuning.WIDTH // 2, state.y + tuning.HEIGHT // 2)
