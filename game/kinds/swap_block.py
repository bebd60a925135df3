"""Blocks in two sets, which trade places at each dash."""

from collections.abc import Hashable

from game.anchors import CORNER
from game.kinds.base.effects import Burst, Effect
from game.kinds.base.pen import Parts, Pen
from game.kinds.base.piece import Piece, Preset, Site
from game.kinds.base.pose import Pose
from game.kinds.base.properties import Property
from game.kinds.base.registry import placed
from game.sim import tuning as t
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

    def __init__(self, site: Site) -> None:
        super().__init__(site)
        self._parity = _SETS.index(site.values["set"])
        self._frame = f"swap_{site.values['set']}"
        left, top, right, bottom = self.box
        self._columns, self._rows = Parts(left, right), Parts(top, bottom)

    def has_turn(self, s: State) -> bool:
        return s.dashes & 1 == self._parity

    def present(self, s: State) -> bool:
        return self.has_turn(s) and not self.box.meets(s.x, s.y)

    def situation(self, s: State) -> Hashable:
        return s.dashes & 1 or None

    def prepare(self, s: State, space: Space, events: list[Event]) -> None:
        if self.present(s):
            space.solids.append(self.box)

    def touch(self, s: State, last_y: int, events: list[Event]) -> None:
        has_just_dashed = s.dash_rest == t.DASH_REST_TICKS
        if has_just_dashed and not any(event.kind == "swap" for event in events):
            events.append(s.event("swap"))

    def draw(self, pen: Pen, s: State) -> None:
        """It is solid or not at once, so that the picture never misleads; only the flash fades."""
        is_solid = self.present(s)
        flash = is_solid * (1 - pen.ease(self, is_solid, _FLASH_TICKS))
        if is_solid:
            self._fill(pen, self._frame, 255)
        elif self.has_turn(s):  # it waits for him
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

    def pose(self, pen: Pen, s: State) -> Pose | None:
        return Pose("on") if self.present(s) else Pose("off", opacity=60)
