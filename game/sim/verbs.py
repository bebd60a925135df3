"""What an entity can do to the hero."""

from game.sim import tuning
from game.sim.buttons import INVINCIBLE, UP
from game.sim.phases import Contact
from game.sim.state import Event, State

_HIGH_BOUNCE = 585  # This many pixels a second carry the hero about six tiles up.
# A bounce takes ticks to clear a shell, so rising feet may be this many pixels deep in it.
_LEAVING_SLACK = 12


def launch(state: State, speed: float, hold_ticks: int = 0) -> None:
    """Send the hero upward. For `hold_ticks`, holding jump keeps him rising as fast as in a jump."""
    if state.dashing:  # A dash that is cut short still slows down as it does at its end.
        state.speed_x *= tuning.DASH_END / tuning.DASH
    state.speed_y = -speed
    state.rising = round(hold_ticks / state.gravity)  # So a jump is twice as high in half the gravity.
    state.grounded = state.climbing = state.sliding = False
    state.coyote = state.buffered = state.dashing = 0


def throw(state: State, speed: float, hold_ticks: int = 0) -> None:
    """Launch the hero upward and give back his dash and his double jump."""
    launch(state, speed, hold_ticks)
    state.can_dash = state.can_double_jump = True


def bounce(state: State, speed: float = tuning.STOMP_BOUNCE) -> None:
    """Throw the hero upward from what he has stomped. Holding jump takes him higher."""
    throw(state, speed, tuning.JUMP_HOLD_TICKS)


def refill_dash(state: State) -> None:
    """Let the hero dash again at once."""
    state.can_dash = True
    state.dash_rest = 0


def steer(state: State, way: int, ticks: int) -> None:
    """Make the hero run left (-1) or right (1) for some ticks, whatever the player holds."""
    state.facing = way
    state.locked = ticks


def use_up(state: State) -> bool:
    """Return whether the player holds up. Each press is used once, so that it enters one portal or turns one page."""
    if not state.held & UP or state.up_is_used or state.dashing:
        return False
    state.up_is_used = True
    return True


def send(state: State, destination: tuple[int, int], keeps_speed: bool) -> None:
    """Take the hero to another place, behind a wipe."""
    state.travelling, state.destination = tuning.TRAVEL_TICKS, destination
    state.climbing = state.sliding = False
    state.coyote = state.buffered = state.dash_wanted = 0
    if not keeps_speed:
        state.speed_x = state.speed_y = state.rising = state.locked = 0


def hurt(state: State, events: list[Event], always: bool = False) -> None:
    """Kill the hero, unless the Invincible assist is on. With `always`, kill him even then."""
    if not state.dying and (always or not state.held & INVINCIBLE):
        state.dying = tuning.DEATH_TICKS
        state.deaths += 1
        events.append(state.event("die"))


def comes_down_on(state: State, last_y: int, top: int) -> bool:
    """Return whether the hero has met a body from above. `top` is where the body's top was a tick ago."""
    # A hero who has stood all this tick is only uphill of the body, which is no stomp.
    is_standing = state.grounded and state.coyote > tuning.COYOTE_TICKS
    return last_y + tuning.HEIGHT <= top + tuning.STOMP_SLACK and not is_standing


def collide(state: State, contact: Contact, last_y: int, top: int, events: list[Event]) -> bool:
    """Bounce or hurt a hero who touches a body, and return whether his stomp has hit that body.

    `top` is where the body's top was a tick ago.
    """
    is_stomp = comes_down_on(state, last_y, top)
    match contact:
        case Contact.STOMPABLE if is_stomp:
            bounce(state)
            return True
        case Contact.EXPOSED if is_stomp and state.speed_y > 0:
            bounce(state, _HIGH_BOUNCE)
            return True
        case Contact.ARMOURED if state.speed_y < 0 and state.feet <= top + _LEAVING_SLACK:
            pass
        case Contact.ARMOURED if is_stomp:
            bounce(state)
            events.append(state.event("clink"))
        case Contact.DEADLY | Contact.STOMPABLE | Contact.ARMOURED:
            hurt(state, events)
    return False
