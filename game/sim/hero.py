"""The hero's movement for one tick, top to bottom. The order decides the feel."""

from game.sim import swimming
from game.sim import tuning as t
from game.sim.buttons import DASH, DOWN, ENDLESS_DASH, INVINCIBLE, JUMP, LEFT, RIGHT, UP, across, downward
from game.sim.mover import Space, approach
from game.sim.rules import Rules
from game.sim.state import Event, Medium, State
from game.sim.terrain import ICE, LADDER

_DIRECTIONS = LEFT | RIGHT | UP | DOWN


def move(s: State, space: Space, rules: Rules, buttons: int, pressed: int, events: list[Event]) -> None:
    steer = across(buttons)
    if s.locked:
        s.locked -= 1
        steer = s.facing
    elif steer and not s.dashing:
        s.facing = steer
    s.buffered = t.BUFFER_TICKS + 1 if pressed & JUMP else s.buffered and s.buffered - 1
    s.coyote = t.COYOTE_TICKS + 1 if s.grounded else s.coyote and s.coyote - 1
    s.dash_rest = s.dash_rest and s.dash_rest - 1
    if buttons & ENDLESS_DASH or ((s.grounded or s.climbing) and not s.dashing):
        s.can_dash = True
    s.sliding = False
    medium = space.medium
    if medium or s.medium:
        _enter(s, medium, buttons, events)

    s.dash_wanted = rules.dash_buffer_ticks + 1 if pressed & DASH else s.dash_wanted and s.dash_wanted - 1
    if s.dash_wanted and s.can_dash and not s.dash_rest:
        _start_dash(s, buttons, events)
    elif pressed & _DIRECTIONS and s.dashing >= t.DASH_TICKS - rules.dash_aim_ticks:
        _aim_dash(s, buttons)  # two keys are never pressed at quite the same moment
    if s.dashing:
        _dash(s, space, events)
    else:
        if buttons & (UP | DOWN) or s.climbing:
            _take_ladder(s, space, downward(buttons))
        if s.climbing:
            s.speed_x, s.speed_y = steer * t.CLIMB_SIDEWAYS, downward(buttons) * t.CLIMB
        elif medium:
            _drift(s, space, medium, steer, buttons, events)
        else:
            _run(s, space, steer)
            _fall(s, space, steer, buttons)
        if s.buffered and not (medium and s.swimming and not s.climbing):
            _try_jump(s, space, buttons, events)
        _travel(s, space)

    was_grounded, s.grounded = s.grounded, s.speed_y >= 0 and space.supported(s.x, s.y)
    if s.grounded and not was_grounded and not s.climbing:
        events.append(s.event("land"))
    if s.grounded and not s.dashing:
        s.speed_y = s.carry_y = 0


def launch(s: State, speed: float, hold_ticks: int = 0) -> None:
    """Send him upward. For `hold_ticks`, holding jump keeps the speed of a jump."""
    if s.dashing:  # cut short, it still leaves at the speed of its end
        s.speed_x *= t.DASH_END / t.DASH
    s.speed_y, s.rising = -speed, hold_ticks
    s.grounded = s.climbing = s.sliding = False
    s.coyote = s.buffered = s.dashing = 0


def _enter(s: State, medium: Medium | None, buttons: int, events: list[Event]) -> None:
    """Go on from the medium of the last tick in that of this one."""
    was_swimming, s.medium = s.swimming, medium
    if s.swimming:
        if not was_swimming:
            swimming.plunge(s, events)
        s.can_dash = bool(buttons & ENDLESS_DASH) or not s.dash_rest
    elif was_swimming:
        swimming.emerge(s, events)
    elif medium and medium.flow_y < 0 and not s.dashing:
        s.can_dash = True


def _drift(s: State, space: Space, medium: Medium, steer: int, buttons: int, events: list[Event]) -> None:
    """Set his speed in anything but still air."""
    if medium.surface is not None and not s.rising:
        depth = s.y + t.HEIGHT // 2 - medium.surface
        if s.buffered and depth < t.HOP_DEPTH and not buttons & DOWN:
            launch(s, t.HOP, t.JUMP_HOLD_TICKS)
            events.append(s.event("jump"))
        else:
            swimming.swim(s, medium, depth, buttons, events)
        return
    _run(s, space, steer, medium.flow_x * t.GROUND_FLOW if s.grounded else medium.flow_x)
    if medium.flow_y >= 0:
        _fall(s, space, steer, buttons, medium.flow_y)
    elif not (s.grounded and buttons & DOWN):
        s.speed_y = approach(s.speed_y, t.DIVE if buttons & DOWN else medium.flow_y, t.LIFT * t.DT)
        s.rising = 0


def _run(s: State, space: Space, steer: int, flow: float = 0) -> None:
    rate: float = t.OVERSPEED_BRAKE if (s.speed_x - flow) * steer > t.RUN else t.RUN_ACCELERATION
    if not s.grounded:
        rate *= t.AIR_CONTROL
    elif space.at(s.x, s.y) & ICE:
        rate *= t.ICE_CONTROL
    s.speed_x = approach(s.speed_x, steer * t.RUN + flow, rate * t.DT)


def _fall(s: State, space: Space, steer: int, buttons: int, flow: float = 0) -> None:
    if s.grounded:
        return
    s.sliding = s.speed_y >= 0 and steer != 0 and not buttons & DOWN and _is_wall(s, space, steer)
    floating = buttons & JUMP and abs(s.speed_y) < t.FLOAT_BELOW
    gravity = t.GRAVITY / 2 if floating else t.GRAVITY
    s.speed_y = approach(s.speed_y, (t.WALL_SLIDE if s.sliding else t.MAX_FALL) + flow, gravity * t.DT)
    s.rising = s.rising and buttons & JUMP and s.rising - 1
    if s.rising:
        s.speed_y = min(s.speed_y, flow * t.DOWN_FLOW - t.JUMP)


def _is_wall(s: State, space: Space, offset: int) -> bool:
    """Whether there is a wall this far aside. The level's edges and slopes are none."""
    x, bounds = s.x + offset, space.terrain.bounds
    inside = bounds.left <= x <= bounds.right - t.WIDTH
    return inside and space.blocked(x, s.y) and space.blocked(x, s.y - abs(offset))


def _take_ladder(s: State, space: Space, climb: int) -> None:
    if climb > 0 and space.supported(s.x, s.y) and not space.ladder_below(s.x, s.y):
        s.climbing = False
    elif s.climbing or not s.rising:
        on_ladder = bool(space.at(s.x, s.y + (climb > 0)) & LADDER)
        if s.climbing and not on_ladder:
            s.speed_y = max(s.speed_y, 0)
        s.climbing = on_ladder and (s.climbing or climb != 0)


def _try_jump(s: State, space: Space, buttons: int, events: list[Event]) -> None:
    if buttons & DOWN and s.grounded and not space.blocked(s.x, s.y + 1):
        s.y += 1  # through the ledge
        s.grounded, s.buffered, s.coyote = False, 0, 0
    elif s.coyote or s.climbing:
        launch(s, t.JUMP, t.JUMP_HOLD_TICKS)
        events.append(s.event("jump"))
    elif not space.supported(s.x, s.y + 1):  # about to land, he would rather jump from the ground
        for side in (s.facing, -s.facing):
            if _is_wall(s, space, side * t.WALL_REACH) or _is_wall(s, space, side):
                launch(s, t.JUMP, t.JUMP_HOLD_TICKS)
                s.speed_x, s.facing, s.locked = -side * t.WALL_JUMP, -side, t.WALL_LOCK_TICKS
                events.append(s.event("wall_jump"))
                return


def _aim_dash(s: State, buttons: int) -> None:
    x, y = across(buttons), downward(buttons)
    if y > 0 and s.grounded and x:
        y = 0
    x = x if x or y else s.facing
    speed = t.DASH * t.DIAGONAL if x and y else t.DASH
    s.speed_x, s.speed_y, s.facing = x * speed, y * speed, x or s.facing


def _start_dash(s: State, buttons: int, events: list[Event]) -> None:
    _aim_dash(s, buttons)
    s.dashing, s.dash_rest, s.can_dash = t.DASH_TICKS, t.DASH_REST_TICKS, False
    if s.swimming:
        s.dash_rest = t.SWIM_DASH_REST_TICKS
    s.climbing, s.rising, s.locked, s.dash_wanted = False, 0, 0, 0
    s.dashes += 1
    events.append(s.event("dash"))


def _dash(s: State, space: Space, events: list[Event]) -> None:
    if s.buffered and s.coyote and s.speed_y >= 0 and not s.swimming:
        launch(s, t.JUMP, t.JUMP_HOLD_TICKS)
        events.append(s.event("jump"))
    _travel(s, space)
    if s.dashing:
        s.dashing -= 1
        if not s.dashing:
            s.speed_x *= t.DASH_END / t.DASH
            s.speed_y *= t.DASH_END / t.DASH * (t.DASH_END_UP if s.speed_y < 0 else 1)


def _travel(s: State, space: Space) -> None:
    # A dash keeps its speed against a wall, so that it can break one or slip round it.
    if s.speed_x and space.move_x(s, s.speed_x * t.DT, hug=s.grounded and s.speed_y >= 0):
        if not s.dashing:
            s.speed_x = 0
        elif not s.speed_y:
            _round_corner(s, space, 1 if s.speed_x > 0 else -1, 0)
    if s.speed_y and space.move_y(s, s.speed_y * t.DT, climbing=s.climbing):
        slipped = s.speed_y < 0 and _round_corner(s, space, 0, -1)
        if not slipped and not s.dashing:
            s.speed_y, s.rising = 0, 0


def _round_corner(s: State, space: Space, ahead_x: int, ahead_y: int) -> bool:
    """Slip sideways past a corner that he only just clipped, never against his own motion."""
    ways = [way for way in (-1, 1) if ahead_x or way * s.speed_x >= 0]
    for distance in range(1, t.CORNER_CORRECTION + 1):
        for way in list(ways):
            x, y = (s.x, s.y + way * distance) if ahead_x else (s.x + way * distance, s.y)
            if space.blocked(x, y):
                ways.remove(way)
            elif not space.blocked(x + ahead_x, y + ahead_y):
                s.x, s.y = x + ahead_x, y + ahead_y
                return True
    return False


def hurt(s: State, events: list[Event], always: bool = False) -> None:
    """Kill him, unless the assist is on. Being crushed or falling out sends him back either way."""
    if not s.dying and (always or not s.held & INVINCIBLE):
        s.dying, s.deaths = t.DEATH_TICKS, s.deaths + 1
        events.append(s.event("die"))
