"""The hero's movement for one tick, top to bottom. The order decides the feel."""

from math import sqrt

from game.sim import abilities, swimming, tuning
from game.sim.buttons import DASH, DOWN, ENDLESS_DASH, JUMP, LEFT, RIGHT, UP, across, downward
from game.sim.mover import Space, approach
from game.sim.rules import Rules
from game.sim.state import Event, Medium, State
from game.sim.terrain import EDGE, ICE, LADDER
from game.sim.verbs import launch

_DIRECTIONS = LEFT | RIGHT | UP | DOWN
_HEAVIEST_FALL = 2  # More gravity than this makes a fall no faster, or he could pass through a thin hazard.


def move(state: State, space: Space, rules: Rules, buttons: int, pressed: int, events: list[Event]) -> None:
    """Move the hero by one tick. `pressed` has those of the `buttons` that were up a tick ago."""
    steer = across(buttons)
    if state.locked:
        state.locked -= 1
        steer = state.facing
    elif steer and not state.dashing:
        state.facing = steer
    _run_timers(state, rules, pressed)
    if (state.grounded or state.climbing) and not state.dashing:
        state.can_dash = state.can_double_jump = True
    elif buttons & ENDLESS_DASH:
        state.can_dash = True
    state.sliding = False
    if (gravity := space.gravity or 1.0) != state.gravity:
        state.rising = round(state.rising * state.gravity / gravity)
        state.gravity = gravity
    medium = space.medium
    if medium or state.medium:
        _enter_medium(state, medium, buttons, events)

    if state.dash_wanted and state.can_dash and not state.dash_rest:
        _start_dash(state, buttons, events)
    elif pressed & _DIRECTIONS and state.dashing >= tuning.DASH_TICKS - rules.dash_aim_ticks:
        _aim_dash(state, buttons)  # Two keys are never pressed at quite the same moment.
    if state.dashing:
        _dash(state, space, events)
    else:
        if buttons & (UP | DOWN) or state.climbing:
            _take_ladder(state, space, downward(buttons))
        if state.climbing:
            state.speed_x = steer * tuning.CLIMB_SIDEWAYS
            state.speed_y = downward(buttons) * tuning.CLIMB
        elif medium:
            _move_in_medium(state, space, medium, steer, buttons, events)
        else:
            _run(state, space, steer)
            _fall(state, space, steer, buttons)
        if state.buffered and (state.climbing or not state.swimming):
            _try_jump(state, space, buttons, events)
        _travel(state, space)

    was_grounded = state.grounded
    state.grounded = state.speed_y >= 0 and space.supported(state.x, state.y)
    if state.grounded and not was_grounded and not state.climbing:
        events.append(state.event("land"))
    if state.grounded and not state.dashing:
        state.speed_y = state.carry_y = 0


def _run_timers(state: State, rules: Rules, pressed: int) -> None:
    if pressed & JUMP:
        state.buffered = tuning.BUFFER_TICKS + 1
    elif state.buffered:
        state.buffered -= 1
    if state.grounded:
        state.coyote = tuning.COYOTE_TICKS + 1
    elif state.coyote:
        state.coyote -= 1
    if pressed & DASH and state.abilities & abilities.DASH:
        state.dash_wanted = rules.dash_buffer_ticks + 1
    elif state.dash_wanted:
        state.dash_wanted -= 1
    if state.dash_rest:
        state.dash_rest -= 1


def _enter_medium(state: State, medium: Medium | None, buttons: int, events: list[Event]) -> None:
    """Take the hero from the last tick's medium into this tick's. Water and updraughts give back his dash."""
    was_swimming = state.swimming
    state.medium = medium
    if state.swimming:
        if not was_swimming:
            swimming.plunge(state, events)
        state.can_dash = bool(buttons & ENDLESS_DASH) or not state.dash_rest
        state.can_double_jump = True
    elif was_swimming:
        swimming.emerge(state, events)
    elif medium and medium.flow_y < 0 and not state.dashing:
        state.can_dash = state.can_double_jump = True


def _move_in_medium(
    state: State, space: Space, medium: Medium, steer: int, buttons: int, events: list[Event]
) -> None:
    """Set the hero's speed in water or wind."""
    if medium.surface is not None and not state.rising:
        depth = state.middle_y - medium.surface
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
        goal = tuning.DIVE if buttons & DOWN else medium.flow_y
        state.speed_y = approach(state.speed_y, goal, tuning.LIFT * tuning.DT)
        state.rising = 0


def _run(state: State, space: Space, steer: int, flow: float = 0) -> None:
    is_too_fast = (state.speed_x - flow) * steer > tuning.RUN
    rate: float = tuning.OVERSPEED_BRAKE if is_too_fast else tuning.RUN_ACCELERATION
    if not state.grounded:
        rate *= tuning.AIR_CONTROL
    elif space.at(state.x, state.y) & ICE:
        rate *= tuning.ICE_CONTROL
    state.speed_x = approach(state.speed_x, steer * tuning.RUN + flow, rate * tuning.DT)


def _fall(state: State, space: Space, steer: int, buttons: int, flow: float = 0) -> None:
    if state.grounded:
        return
    state.sliding = state.speed_y >= 0 and steer != 0 and not buttons & DOWN and _is_wall(state, space, steer)
    is_floating = buttons & JUMP and abs(state.speed_y) < tuning.FLOAT_BELOW
    gravity = tuning.GRAVITY / 2 if is_floating else tuning.GRAVITY
    fastest: float = tuning.WALL_SLIDE if state.sliding else tuning.MAX_FALL
    if state.gravity != 1:
        gravity, fastest = gravity * state.gravity, fastest * sqrt(min(state.gravity, _HEAVIEST_FALL))
    state.speed_y = approach(state.speed_y, fastest + flow, gravity * tuning.DT)
    if state.rising:
        state.rising = state.rising - 1 if buttons & JUMP else 0
    if state.rising:
        state.speed_y = min(state.speed_y, flow * tuning.DOWN_FLOW - tuning.JUMP)


def _is_wall(state: State, space: Space, offset: int) -> bool:
    """Return whether there is a wall that he can use this many pixels aside. Slopes and edges are not walls."""
    x, y = state.x + offset, state.y
    if not (state.abilities & abilities.WALL_JUMP and space.blocked(x, y)):
        return False
    return space.blocked(x, y - abs(offset)) and not space.at(x, y) & EDGE


def _take_ladder(state: State, space: Space, climb: int) -> None:
    if climb > 0 and space.supported(state.x, state.y) and not space.ladder_below(state.x, state.y):
        state.climbing = False
    elif state.climbing or not state.rising:
        on_ladder = bool(space.at(state.x, state.y + max(climb, 0)) & LADDER)
        if state.climbing and not on_ladder:
            state.speed_y = max(state.speed_y, 0)
        state.climbing = on_ladder and (state.climbing or climb != 0)


def _try_jump(state: State, space: Space, buttons: int, events: list[Event]) -> None:
    if buttons & DOWN and state.grounded and not space.blocked(state.x, state.y + 1):
        state.y += 1  # Down and jump drop him through a ledge.
        state.grounded = False
        state.buffered = state.coyote = 0
    elif state.coyote or state.climbing:
        launch(state, tuning.JUMP, tuning.JUMP_HOLD_TICKS)
        events.append(state.event("jump"))
    elif not space.supported(state.x, state.y + 1):  # If he is about to land, the jump waits for the ground.
        for side in (state.facing, -state.facing):
            if _is_wall(state, space, side * tuning.WALL_REACH) or _is_wall(state, space, side):
                launch(state, tuning.JUMP, tuning.JUMP_HOLD_TICKS)
                state.speed_x = -side * tuning.WALL_JUMP
                state.facing = -side
                state.locked = tuning.WALL_LOCK_TICKS
                events.append(state.event("wall_jump"))
                return
        if state.abilities & abilities.DOUBLE_JUMP and state.can_double_jump:
            launch(state, tuning.JUMP, tuning.JUMP_HOLD_TICKS)
            state.can_double_jump = False
            events.append(state.event("double_jump"))


def _aim_dash(state: State, buttons: int) -> None:
    x, y = across(buttons), downward(buttons)
    if y > 0 and state.grounded and x:
        y = 0
    if not x and not y:
        x = state.facing
    speed = tuning.DASH * tuning.DIAGONAL if x and y else tuning.DASH
    state.speed_x, state.speed_y = x * speed, y * speed
    state.facing = x or state.facing


def _start_dash(state: State, buttons: int, events: list[Event]) -> None:
    _aim_dash(state, buttons)
    state.dashing = tuning.DASH_TICKS
    state.dash_rest = tuning.SWIM_DASH_REST_TICKS if state.swimming else tuning.DASH_REST_TICKS
    state.can_dash = state.climbing = False
    state.rising = state.locked = state.dash_wanted = 0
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
    is_walking = state.grounded and state.speed_y >= 0
    if state.speed_x and space.move_x(state, state.speed_x * tuning.DT, follow_slopes=is_walking):
        if not state.dashing:
            state.speed_x = 0
        elif not state.speed_y:
            _correct_corner(state, space, 1 if state.speed_x > 0 else -1, 0)
    if state.speed_y and space.move_y(state, state.speed_y * tuning.DT, climbing=state.climbing):
        slipped = state.speed_y < 0 and _correct_corner(state, space, 0, -1)
        if not slipped and not state.dashing:
            state.speed_y = state.rising = 0


def _correct_corner(state: State, space: Space, ahead_x: int, ahead_y: int) -> bool:
    """Nudge the hero past a corner that he only just clipped, and return whether that worked."""
    # He is never nudged against his own sideways motion.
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
