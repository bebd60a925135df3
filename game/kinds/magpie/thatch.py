"""Thatch: a floor that the Magpie tears out."""

from game.anchors import CORNER
from game.kinds.base.effects import Burst, Effect
from game.kinds.base.pen import PART, Pen
from game.kinds.base.piece import Piece, Placement
from game.kinds.base.pose import Pose
from game.kinds.base.registry import placed
from game.palette import WHITE
from game.sim.mover import Space
from game.sim.state import Box, Event, State

_SHAKE_TICKS = 80
_FALL_TICKS = 40
_HEARD_FROM = 320  # pixels
_TORN = 255, 170, 150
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

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        width = self.box.right - self.box.left
        count = max(round(width / PART), 2)
        self._step = width / count
        names = "left", *(f"middle_{part % 3}" for part in range(1, count - 1)), "right"
        self._parts = [
            (f"thatch_{name}", self.box.left + part * self._step) for part, name in enumerate(names)
        ]

    @property
    def extent(self) -> Box:
        return self.box.grown(_HEARD_FROM)

    def tear(self, state: State) -> None:
        self.note(state, state.tick)

    def is_whole(self, state: State) -> bool:
        return self.index not in state.memory

    def _torn_for(self, state: State) -> int:
        return int(state.tick - state.memory.get(self.index, state.tick))

    def present(self, state: State) -> bool:
        return self._torn_for(state) < _SHAKE_TICKS

    def prepare(self, state: State, space: Space, events: list[Event]) -> None:
        if self.present(state):
            space.ledges.append(self.box)
        elif self._torn_for(state) == _SHAKE_TICKS:
            events.append(Event("thatch_fall", *self.box.center))

    def _slip(self, state: State, part: int) -> tuple[int, int]:
        """How far one of its parts is out of place."""
        torn = self._torn_for(state)
        if torn < _SHAKE_TICKS:
            return 0, (torn // 3 + part) % 2 * (1 + 2 * torn // _SHAKE_TICKS) if torn else 0
        falling = torn - _SHAKE_TICKS
        return (part * 5 % 3 - 1) * falling // 3, falling * falling * (4 + part * 7 % 4) // 40

    def _opacity(self, state: State) -> float:
        return 255 * min(1 - (self._torn_for(state) - _SHAKE_TICKS) / _FALL_TICKS, 1)

    def draw(self, pen: Pen, state: State) -> None:
        is_whole = self.is_whole(state)
        if is_whole and not pen.view.top - 2 * PART < self.box.top < pen.view.bottom:
            return
        opacity, color = (255, WHITE) if is_whole else (self._opacity(state), _TORN)
        if opacity <= 0:
            return
        for part, (name, left) in enumerate(self._parts):
            across, down = (0, 0) if is_whole else self._slip(state, part)
            x, y = left + across, self.box.top + down
            if pen.view.left - PART < x < pen.view.right:
                pen.draw(name, x, y, None, CORNER, (self._step / PART, 1), color, opacity)

    def pose(self, pen: Pen, state: State) -> Pose | None:
        opacity = self._opacity(state)
        return Pose(shift=self._slip(state, 0), opacity=opacity) if opacity > 0 else None
