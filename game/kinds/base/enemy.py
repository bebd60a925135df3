"""Enemy: the base of what moves along a track and kills on touch."""

from typing import ClassVar

from game.kinds.base.effects import Burst, Effect, Effects
from game.kinds.base.glow import Glow
from game.kinds.base.pen import Pen, shown_box, shown_shift
from game.kinds.base.piece import Piece
from game.kinds.base.pose import Pose
from game.palette import WHITE
from game.sim import tuning as t
from game.sim.hero import hurt, launch
from game.sim.state import Box, Event, State
from game.sim.things import Moving

SQUASH_TICKS = 14
_LOOK_AHEAD = 3  # ticks, so that a slow enemy still has a heading between two pixels


def comes_down_on(s: State, last_y: int, top: int) -> bool:
    """Whether a hero who has met something did so from above. `top` is where its top was a tick ago."""
    standing = s.grounded and s.coyote > t.COYOTE_TICKS  # all this tick: being uphill of it is no stomp
    return last_y + t.HEIGHT <= top + t.STOMP_SLACK and not standing


def bounce(s: State, speed: float = t.STOMP_BOUNCE) -> None:
    """Off what he has stomped."""
    launch(s, speed, t.JUMP_HOLD_TICKS)
    s.can_dash = True


class Enemy(Piece, Moving):
    """A subclass sets `track`, and draws itself in `draw_alive`."""

    stompable: ClassVar[bool] = True
    returns: ClassVar[bool] = False  # after a stomp
    glow: ClassVar[Glow | None] = Glow(WHITE, 0.9, size=64)  # so that the dark never hides it
    poses: ClassVar[tuple[str, ...]] = "walk", "death"
    effects: ClassVar[Effects] = {
        "stomp": Effect("stomp", Burst("puff", 10, 80, 0.35), shake=5, stretch=0.3, stop=4, kick=-4)
    }

    def present(self, s: State) -> bool:
        age = self.age(s)
        return age is None or (self.returns and age >= t.RETURN_TICKS)

    def touch(self, s: State, last_y: int, events: list[Event]) -> None:
        box = self.box_at(s)
        if not box.meets(s.x, s.y) or not self.present(s):
            return
        if self.stompable and comes_down_on(s, last_y, self.box_at(s, 1).top):
            bounce(s)
            self.set_off(s)
            events.append(Event("stomp", *box.center))
        else:
            hurt(s, events)

    def heading(self, s: State) -> tuple[int, int]:
        """Which way it is going, in pixels over a few ticks."""
        clock = self.clock(s)
        (x0, y0), (x1, y1) = self.offset_at(max(clock - 1, 0)), self.offset_at(clock + _LOOK_AHEAD)
        return x1 - x0, y1 - y0

    def draw(self, pen: Pen, s: State) -> None:
        if self.present(s):
            self.draw_alive(pen, s, shown_box(pen, self, s))
        elif (age := self.age(s) or 0) < SQUASH_TICKS:
            box, opacity = shown_box(pen, self, s), 255 * (1 - age / SQUASH_TICKS)
            pen.draw(self.icon, box.center[0], box.bottom, scale=(1.4, 0.4), opacity=opacity)

    def pose(self, pen: Pen, s: State) -> Pose | None:
        shift, across = shown_shift(pen, self, s), self.heading(s)[0]
        facing = -1 if across < 0 else 1
        if self.present(s):
            return Pose("walk", shift, facing)
        if (age := self.age(s) or 0) < SQUASH_TICKS:
            return Pose("death", shift, facing, age, 255 * (1 - age / SQUASH_TICKS), (1.4, 0.4))
        return None

    def draw_alive(self, pen: Pen, s: State, box: Box) -> None:
        """`box` is where it is in this frame."""
        pen.draw(self.icon, box.center[0], box.bottom)
