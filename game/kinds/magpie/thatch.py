"""Thatch: a floor that the Magpie tears out."""

from game.anchors import CORNER
from game.kinds.base.effects import Burst, Effect
from game.kinds.base.pen import PART, Pen
from game.kinds.base.piece import Piece
from game.kinds.base.pose import Pose
from game.kinds.base.registry import placed
from game.sim.mover import Space
from game.sim.state import Box, Event, State

_SHAKE_TICKS = 80
_FALL_TICKS = 40
_HEARD_FROM = 320  # pixels
_STRAW = Burst("chip", 30, 190, 0.8, (208, 150, 84), gravity=500, lift=50, flat=0.3)


@placed
class Thatch(Piece):
    name = "thatch"
    meaning = (
        "A ledge of any width. A magpie dives at the thatch in his arena, and each that he has been stuck in "
        "shakes and falls. It is back when the hero dies."
    )
    size = 48, 16
    icon = "thatch"
    mount = "box"
    effects = {"thatch_fall": Effect("break", _STRAW, shake=10)}

    @property
    def extent(self) -> Box:
        return self.box.grown(_HEARD_FROM)

    def tear(self, s: State) -> None:
        self.note(s, s.tick)

    def is_whole(self, s: State) -> bool:
        return self.index not in s.notes

    def _torn_for(self, s: State) -> int:
        return int(s.tick - s.notes.get(self.index, s.tick))

    def present(self, s: State) -> bool:
        return self._torn_for(s) < _SHAKE_TICKS

    def prepare(self, s: State, space: Space, events: list[Event]) -> None:
        if self.present(s):
            space.ledges.append(self.box)
        elif self._torn_for(s) == _SHAKE_TICKS:
            events.append(Event("thatch_fall", *self.box.center))

    def _slip(self, s: State, part: int) -> tuple[int, int]:
        """How far one of its parts is out of place."""
        torn = self._torn_for(s)
        if torn < _SHAKE_TICKS:
            return 0, (torn // 3 + part) % 2 * (1 + 2 * torn // _SHAKE_TICKS) if torn else 0
        falling = torn - _SHAKE_TICKS
        return (part * 5 % 3 - 1) * falling // 3, falling * falling * (4 + part * 7 % 4) // 40

    def _opacity(self, s: State) -> float:
        return 255 * min(1 - (self._torn_for(s) - _SHAKE_TICKS) / _FALL_TICKS, 1)

    def draw(self, pen: Pen, s: State) -> None:
        if (opacity := self._opacity(s)) <= 0:
            return
        width = self.box.right - self.box.left
        parts = max(round(width / PART), 2)
        step, color = width / parts, (255, 255, 255) if self.is_whole(s) else (255, 170, 150)
        for part in range(parts):
            across, down = self._slip(s, part)
            x, y = self.box.left + part * step + across, self.box.top + down
            if pen.view.left - PART < x < pen.view.right:
                name = "left" if part == 0 else "right" if part == parts - 1 else f"middle_{part % 3}"
                pen.draw(f"thatch_{name}", x, y, None, CORNER, (step / PART, 1), color, opacity)

    def pose(self, pen: Pen, s: State) -> Pose | None:
        opacity = self._opacity(s)
        return Pose(shift=self._slip(s, 0), opacity=opacity) if opacity > 0 else None
