"""Enemy: the base of what moves along a track and kills on touch."""

from typing import ClassVar

from game.kinds.base.effects import Burst, Effect, Effects
from game.kinds.base.glow import Glow
from game.kinds.base.pen import Pen, shown_box, shown_shift
from game.kinds.base.piece import Piece
from game.kinds.base.pose import Pose
from game.palette import WHITE
from game.sim import tuning
from game.sim.entity import Moving
from game.sim.hero import hurt, launch
from game.sim.state import Box, Event, State

SQUASH_TICKS = 14
_LOOK_AHEAD = 3  # ticks, so that a slow enemy still has a heading between two pixels


def comes_down_on(state: State, last_y: int, top: int) -> bool:
    """Whether a hero who has met something did so from above. `top` is where its top was a tick ago."""
    standing = (
        state.grounded and state.coyote > tuning.COYOTE_TICKS
    )  # all this tick: being uphill of it is no stomp
    return last_y + tuning.HEIGHT <= top + tuning.STOMP_SLACK and not standing


def bounce(state: State, speed: float = tuning.STOMP_BOUNCE) -> None:
    """Off what he has stomped."""
    launch(state, speed, tuning.JUMP_HOLD_TICKS)
    state.can_dash = True


class Enemy(Piece, Moving):
    """A subclass sets `track`, and draws itself in `draw_alive`."""

    stompable: ClassVar[bool] = True
    returns: ClassVar[bool] = False  # after a stomp
    glow: ClassVar[Glow | None] = Glow(WHITE, 0.9, size=64)  # so that the dark never hides it
    poses: ClassVar[tuple[str, ...]] = "walk", "death"
    effects: ClassVar[Effects] = {
        "stomp": Effect("stomp", Burst("puff", 10, 80, 0.35), shake=5, stretch=0.3, stop=4, kick=-4)
    }

    def present(self, state: State) -> bool:
        age = self.age(state)
        return age is None or (self.returns and age >= tuning.RETURN_TICKS)

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        box = self.box_at(state)
        if not box.meets(state.x, state.y) or not self.present(state):
            return
        if self.stompable and comes_down_on(state, last_y, self.box_at(state, 1).top):
            bounce(state)
            self.trigger(state)
            events.append(Event("stomp", *box.center))
        else:
            hurt(state, events)

    def heading(self, state: State) -> tuple[int, int]:
        """Which way it is going, in pixels over a few ticks."""
        clock = self.clock(state)
        (x0, y0), (x1, y1) = self.offset_at(max(clock - 1, 0)), self.offset_at(clock + _LOOK_AHEAD)
        return x1 - x0, y1 - y0

    def draw(self, pen: Pen, state: State) -> None:
        if self.present(state):
            self.draw_alive(pen, state, shown_box(pen, self, state))
        elif (age := self.age(state) or 0) < SQUASH_TICKS:
            box, opacity = shown_box(pen, self, state), 255 * (1 - age / SQUASH_TICKS)
            pen.draw(self.icon, box.center[0], box.bottom, scale=(1.4, 0.4), opacity=opacity)

    def pose(self, pen: Pen, state: State) -> Pose | None:
        shift, across = shown_shift(pen, self, state), self.heading(state)[0]
        facing = -1 if across < 0 else 1
        if self.present(state):
            return Pose("walk", shift, facing)
        if (age := self.age(state) or 0) < SQUASH_TICKS:
            return Pose("death", shift, facing, age, 255 * (1 - age / SQUASH_TICKS), (1.4, 0.4))
        return None

    def draw_alive(self, pen: Pen, state: State, box: Box) -> None:
        """`box` is where it is in this frame."""
        pen.draw(self.icon, box.center[0], box.bottom)
