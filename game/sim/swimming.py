"""The hero in a liquid: going in, swimming, and coming out."""

from game.sim import tuning as t
from game.sim.buttons import across, downward
from game.sim.mover import approach
from game.sim.state import Event, Medium, State

_SPLASHING = 120  # the least speed that makes a splash
_SLANTED = 100  # the least speed along an axis for a leap to take that way


def plunge(s: State, events: list[Event]) -> None:
    if max(abs(s.speed_x), abs(s.speed_y)) > _SPLASHING:
        events.append(_at_middle(s, "splash"))
    if not s.dashing:
        s.speed_x *= t.PLUNGE
        s.speed_y *= t.PLUNGE if s.speed_y > 0 else 1
    s.locked = s.stroke = s.rising = 0


def swim(s: State, medium: Medium, depth: int, buttons: int, events: list[Event]) -> None:
    """Set his speed. `depth` is that of his middle. Jump is a stroke, the way he steers or else upward."""
    x, y = across(buttons), downward(buttons)
    share = t.DIAGONAL if x and y else 1
    s.stroke = s.stroke and s.stroke - 1
    if s.buffered and not s.stroke:
        s.speed_x = medium.flow_x + x * share * t.STROKE
        s.speed_y = medium.flow_y + (y if x or y else -1) * share * t.STROKE
        s.stroke, s.buffered = t.STROKE_TICKS, 0
        events.append(_at_middle(s, "stroke"))
        return
    # While he swims along he holds his depth, so that a passage can be followed.
    sinking = y * share * t.SWIM if y or (x and depth > t.HEIGHT) else -t.BUOYANCY
    if y <= 0:  # and he comes to rest with his head out
        sinking = max(sinking, (t.FLOAT_DEPTH - depth) * t.FLOAT_SPRING)
    s.speed_x = _pulled(s.speed_x, x * share * t.SWIM, medium.flow_x)
    s.speed_y = _pulled(s.speed_y, sinking, medium.flow_y)


def emerge(s: State, events: list[Event]) -> None:
    """Out of a dash he leaps like a dolphin, and may dash again."""
    has_dashed = s.dashing or s.dash_rest > t.SWIM_DASH_REST_TICKS - t.BREACH_TICKS
    s.can_dash, s.dash_rest, s.stroke = True, min(s.dash_rest, t.DASH_TICKS), 0
    way = (s.speed_x > _SLANTED) - (s.speed_x < -_SLANTED)
    is_upward = s.speed_y < -_SLANTED
    if has_dashed and s.speed_y < _SLANTED and (way or is_upward):
        along, up = (t.BREACH_SLANT if way else (0, t.BREACH_UP)) if is_upward else t.BREACH_LEVEL
        s.speed_x, s.speed_y = way * along, -up
        s.dashing = s.rising = 0
        events.append(_at_middle(s, "breach"))
    elif max(abs(s.speed_x), abs(s.speed_y)) > _SPLASHING:
        events.append(_at_middle(s, "surface"))


def _pulled(speed: float, stroke: float, flow: float) -> float:
    is_gliding = abs(speed - flow) > t.SWIM and (speed - flow) * stroke > 0
    rate = t.WATER_DRAG if is_gliding else t.SWIM_ACCELERATION
    return approach(speed, stroke + flow, rate * t.DT)


def _at_middle(s: State, kind: str) -> Event:
    return Event(kind, s.x + t.WIDTH // 2, s.y + t.HEIGHT // 2)
