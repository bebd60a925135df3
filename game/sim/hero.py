"""The hero's movement for one tick, top to bottom. The order decides the feel."""

from game.sim import swimming, tuning
from game.sim.buttons import DASH, DOWN, ENDLESS_DASH, INVINCIBLE, JUMP, LEFT, RIGHT, UP, across, downward
from game.sim.mover import Space, approach
from game.sim.rules import Rules
from game.sim.state import Event, Medium, State
from game.sim.terrain import ICE, LADDER

_DIRECTIONS = LEFT | RIGHT | UP | DOWN


def move(state: State, space: Space, rules: Rules, buttons: int, pressed: int, events: list[Event]) -> None:
    steer = across(buttons)
    if state.locked:
        state.locked -= 1
        steer = state.facing
    elif steer and not state.dashing:
        state.facing = steer
    state.buffered = tuning.BUFFER_TICKS + 1 if pressed & JUMP else state.buffered and state.buffered - 1
    state.coyote = tuning.COYOTE_TICKS + 1 if state.grounded else state.coyote and state.coyote - 1
    state.dash_rest = state.dash_rest and state.dash_rest - 1
    if buttons & ENDLESS_DASH or ((state.grounded or state.climbing) and not state.dashing):
        state.can_dash = True
    state.sliding = False
    medium = space.medium
    if medium or state.medium:
        _enter(state, medium, buttons, events)

    state.dash_wanted = (
        rules.dash_buffer_ticks + 1 if pressed & DASH else state.dash_wanted and state.dash_wanted - 1
    )
    if state.dash_wanted and state.can_dash and not state.dash_rest:
        _start_dash(state, buttons, events)
    elif pressed & _DIRECTIONS and state.dashing >= tuning.DASH_TICKS - rules.dash_aim_ticks:
        _aim_dash(state, buttons)  # two keys are never pressed at quite the same moment
    if state.dashing:
        _dash(state, space, events)
    else:
        if buttons & (UP | DOWN) or state.climbing:
            _take_ladder(state, space, downward(buttons))
        if state.climbing:
            state.speed_x, state.speed_y = steer * tuning.CLIMB_SIDEWAYS, downward(buttons) * tuning.CLIMB
        elif medium:
            _drift(state, space, medium, steer, buttons, events)
        else:
            _run(state, space, steer)
            _fall(state, space, steer, buttons)
        if state.buffered and not (medium and state.swimming and not state.climbing):
            _try_jump(state, space, buttons, events)
        _travel(state, space)

    was_grounded, state.grounded = state.grounded, state.speed_y >= 0 and space.supported(state.x, state.y)
    if state.grounded and not was_grounded and not state.climbing:
        events.append(state.event("land"))
    if state.grounded and not state.dashing:
        state.speed_y = state.carry_y = 0


def launch(state: State, speed: float, hold_ticks: int = 0) -> None:
    """Send him upward. For `hold_ticks`, holding jump keeps the speed of a jump."""
    if state.dashing:  # cut short, it still leaves at the speed of its end
        state.speed_x *= tuning.DASH_END / tuning.DASH
    state.speed_y, state.rising = -speed, hold_ticks
    state.grounded = state.climbing = state.sliding = False
    state.coyote = state.buffered = state.dashing = 0


def _enter(state: State, medium: Medium | None, buttons: int, events: list[Event]) -> None:
    """Go on from the medium of the last tick in that of this one."""
    was_swimming, state.medium = state.swimming, medium
    if state.swimming:
        if not was_swimming:
            swimming.plunge(state, events)
        state.can_dash = bool(buttons & ENDLESS_DASH) or not state.dash_rest
    elif was_swimming:
        swimming.emerge(state, events)
    elif medium and medium.flow_y < 0 and not state.dashing:
        state.can_dash = True


def _drift(state: State, space: Space, medium: Medium, steer: int, buttons: int, events: list[Event]) -> None:
    """Set his speed in anything but still air."""
    if medium.surface is not None and not state.rising:
        depth = state.y + tuning.HEIGHT // 2 - medium.surface
        if state.buffered and depth < tuning.HOP_DEPTH and not buttons & DOWN:
            launch(state, tuning.HOP, tuning.JUMP_HOLD_TICKS)
            events.append(state.event("jump"))
        else:
            swimming.swim(state, medium, depth, buttons, events)
        return
    _run(state, space, steer, medium.flow_x * tuning.GROUND_FLOW if state.grounded else medium.flow_x)
    if medium.flow_y >= 0:
        _fall(state, space, steer, buttons, medium.flow_y)
    elif not (state.grounded and buttons & DOWN):
        state.speed_y = approach(
            state.speed_y, tuning.DIVE if buttons & DOWN else medium.flow_y, tuning.LIFT * tuning.DT
        )
        state.rising = 0


def _run(state: State, space: Space, steer: int, flow: float = 0) -> None:
    rate: float = (
        tuning.OVERSPEED_BRAKE if (state.speed_x - flow) * steer > tuning.RUN else tuning.RUN_ACCELERATION
    )
    if not state.grounded:
        rate *= tuning.AIR_CONTROL
    elif space.at(state.x, state.y) & ICE:
        rate *= tuning.ICE_CONTROL
    state.speed_x = approach(state.speed_x, steer * tuning.RUN + flow, rate * tuning.DT)


def _fall(state: State, space: Space, steer: int, buttons: int, flow: float = 0) -> None:
    if state.grounded:
        return
    state.sliding = state.speed_y >= 0 and steer != 0 and not buttons & DOWN and _is_wall(state, space, steer)
    floating = buttons & JUMP and abs(state.speed_y) < tuning.FLOAT_BELOW
    gravity = tuning.GRAVITY / 2 if floating else tuning.GRAVITY
    state.speed_y = approach(
        state.speed_y, (tuning.WALL_SLIDE if state.sliding else tuning.MAX_FALL) + flow, gravity * tuning.DT
    )
    state.rising = state.rising and buttons & JUMP and state.rising - 1
    if state.rising:
        state.speed_y = min(state.speed_y, flow * tuning.DOWN_FLOW - tuning.JUMP)


def _is_wall(state: State, space: Space, offset: int) -> bool:
    """Whether there is a wall this far aside. The level's edges and slopes are none."""
    x, bounds = state.x + offset, space.terrain.bounds
    inside = bounds.left <= x <= bounds.right - tuning.WIDTH
    return inside and space.blocked(x, state.y) and space.blocked(x, state.y - abs(offset))


def _take_ladder(state: State, space: Space, climb: int) -> None:
    if climb > 0 and space.supported(state.x, state.y) and not space.ladder_below(state.x, state.y):
        state.climbing = False
    elif state.climbing or not state.rising:
        on_ladder = bool(space.at(state.x, state.y + (climb > 0)) & LADDER)
        if state.climbing and not on_ladder:
            state.speed_y = max(state.speed_y, 0)
        state.climbing = on_ladder and (state.climbing or climb != 0)


def _try_jump(state: State, space: Space, buttons: int, events: list[Event]) -> None:
    if buttons & DOWN and state.grounded and not space.blocked(state.x, state.y + 1):
        state.y += 1  # through the ledge
        state.grounded, state.buffered, state.coyote = False, 0, 0
    elif state.coyote or state.climbing:
        launch(state, tuning.JUMP, tuning.JUMP_HOLD_TICKS)
        events.append(state.event("jump"))
    elif not space.supported(state.x, state.y + 1):  # about to land, he would rather jump from the ground
        for side in (state.facing, -state.facing):
            if _is_wall(state, space, side * tuning.WALL_REACH) or _is_wall(state, space, side):
                launch(state, tuning.JUMP, tuning.JUMP_HOLD_TICKS)
                state.speed_x, state.facing, state.locked = (
                    -side * tuning.WALL_JUMP,
                    -side,
                    tuning.WALL_LOCK_TICKS,
                )
                events.append(state.event("wall_jump"))
                return


def _aim_dash(state: State, buttons: int) -> None:
    x, y = across(buttons), downward(buttons)
    if y > 0 and state.grounded and x:
        y = 0
    x = x if x or y else state.facing
    speed = tuning.DASH * tuning.DIAGONAL if x and y else tuning.DASH
    state.speed_x, state.speed_y, state.facing = x * speed, y * speed, x or state.facing


def _start_dash(state: State, buttons: int, events: list[Event]) -> None:
    _aim_dash(state, buttons)
    state.dashing, state.dash_rest, state.can_dash = tuning.DASH_TICKS, tuning.DASH_REST_TICKS, False
    if state.swimming:
        state.dash_rest = tuning.SWIM_DASH_REST_TICKS
    state.climbing, state.rising, state.locked, state.dash_wanted = False, 0, 0, 0
    state.dashes += 1
    events.append(state.event("dash"))


def _dash(state: State, space: Space, events: list[Event]) -> None:
    if state.buffered and state.coyote and state.speed_y >= 0 and not state.swimming:
        launch(state, tuning.JUMP, tuning.JUMP_HOLD_TICKS)
        events.append(state.event("jump"))
    _travel(state, space)
    if state.dashing:
        state.dashing -= 1
        if not state.dashing:
            state.speed_x *= tuning.DASH_END / tuning.DASH
            state.speed_y *= tuning.DASH_END / tuning.DASH * (tuning.DASH_END_UP if state.speed_y < 0 else 1)


def _travel(state: State, space: Space) -> None:
    # A dash keeps its speed against a wall, so that it can break one or slip round it.
    if state.speed_x and space.move_x(
        state, state.speed_x * tuning.DT, hug=state.grounded and state.speed_y >= 0
    ):
        if not state.dashing:
            state.speed_x = 0
        elif not state.speed_y:
            _round_corner(state, space, 1 if state.speed_x > 0 else -1, 0)
    if state.speed_y and space.move_y(state, state.speed_y * tuning.DT, climbing=state.climbing):
        slipped = state.speed_y < 0 and _round_corner(state, space, 0, -1)
        if not slipped and not state.dashing:
            state.speed_y, state.rising = 0, 0


def _round_corner(state: State, space: Space, ahead_x: int, ahead_y: int) -> bool:
    """Slip sideways past a corner that he only just clipped, never against his own motion."""
    ways = [way for way in (-1, 1) if ahead_x or way * state.speed_x >= 0]
    for distance in range(1, tuning.CORNER_CORRECTION + 1):
        for way in list(ways):
            x, y = (state.x, state.y + way * distance) if ahead_x else (state.x + way * distance, state.y)
            if space.blocked(x, y):
                ways.remove(way)
            elif not space.blocked(x + ahead_x, y + ahead_y):
                state.x, state.y = x + ahead_x, y + ahead_y
                return True
    return False


def hurt(state: State, events: list[Event], always: bool = False) -> None:
    """Kill him, unless the assist is on. Being crushed or falling out sends him back either way."""
    if not state.dying and (always or not state.held & INVINCIBLE):
        state.dying, state.deaths = tuning.DEATH_TICKS, state.deaths + 1
        events.append(state.event("die"))
