"""Blocks in two sets, which trade places at each dash."""

from collections.abc import Hashable

from game.anchors import CORNER
from game.kinds.base.effects import Burst, Effect
from game.kinds.base.pen import Parts, Pen
from game.kinds.base.piece import Piece, Placement, Preset
from game.kinds.base.pose import Pose
from game.kinds.base.properties import Property
from game.kinds.base.registry import placed
from game.sim import tuning
from game.sim.mover import Space
from game.sim.state import Event, State

_SETS = "sun", "moon"  # solid after an even number of dashes, and after an odd one
_FLASH_TICKS = 10


@placed
class SwapBlock(Piece):
    name = "swap_block"
    meaning = (
        "Of two sets, one is solid and the other an outline, and each dash swaps them."
        " A block never closes on the hero: it waits until he is out. Resize it freely."
    )
    properties = {"set": Property("string", "sun", "suns are solid at the start of each life", choices=_SETS)}
    icon = "swap_sun"
    presets = {"swap_block_moon": Preset("swap_moon", {"set": "moon"})}
    mount, poses = "box", ("on", "off")
    depth = -1  # what lies in an outline shows
    effects = {"swap": Effect("swap", Burst("spark", 6, 110, 0.25))}

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self._parity = _SETS.index(placement.values["set"])
        self._frame = f"swap_{placement.values['set']}"
        left, top, right, bottom = self.box
        self._columns, self._rows = Parts(left, right), Parts(top, bottom)

    def has_turn(self, state: State) -> bool:
        return state.dashes & 1 == self._parity

    def present(self, state: State) -> bool:
        return self.has_turn(state) and not self.box.meets(state.x, state.y)

    def solver_key(self, state: State) -> Hashable:
        return state.dashes & 1 or None

    def prepare(self, state: State, space: Space, events: list[Event]) -> None:
        if self.present(state):
            space.solids.append(self.box)

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        has_just_dashed = state.dash_rest == tuning.DASH_REST_TICKS
        if has_just_dashed and not any(event.kind == "swap" for event in events):
            events.append(state.event("swap"))

    def draw(self, pen: Pen, state: State) -> None:
        """It is solid or not at once, so that the picture never misleads; only the flash fades."""
        is_solid = self.present(state)
        flash = is_solid * (1 - pen.ease(self, is_solid, _FLASH_TICKS))
        if is_solid:
            self._fill(pen, self._frame, 255)
        elif self.has_turn(state):  # it waits for him
            self._fill(pen, self._frame, 110)
        else:
            self._fill(pen, f"{self._frame}_open", 255)
        if flash:
            self._fill(pen, "swap_flash", 200 * flash)

    def _fill(self, pen: Pen, frame: str, opacity: float) -> None:
        across, down, view = self._columns, self._rows, pen.view
        columns, scale = across.between(view.left, view.right), (across.scale, down.scale)
        for row in down.between(view.top, view.bottom):
            for column in columns:
                x, y = across.start + column * across.step, down.start + row * down.step
                pen.draw(frame, x, y, anchor=CORNER, scale=scale, opacity=opacity)

    def pose(self, pen: Pen, state: State) -> Pose | None:
        return Pose("on") if self.present(state) else Pose("off", opacity=60)
