"""The looks of what is built from square frames: doors, platforms, belts and swap blocks."""

from functools import cached_property

from game.anchors import CORNER
from game.kinds.looks.look import Look
from game.kinds.looks.pen import TILE, Pen, Tiling, tiles_in
from game.kinds.looks.pose import AT_REST, Pose
from game.kinds.looks.timer import draw_timer
from game.kinds.rules.blocks import SwapBlock
from game.kinds.rules.doors import Door
from game.kinds.rules.platforms import Belt, Platform
from game.kinds.rules.switches import Trigger
from game.palette import GOLD, INK, MIST
from game.sim.conditions import Comparison, Flag
from game.sim.state import Box, State

_OPENING_TICKS, _SHUTTING_TICKS = 10, 3
_CAP = 6  # This many pixels of an open door show.
_MOST_LAMPS, _LAMP_GAP = 5, 6
_FLASH_TICKS = 10


class DoorLook(Look[Door]):
    @cached_property
    def _timers(self) -> list[Trigger]:
        flags = self.entity.condition.flags if self.entity.condition else []
        return [each for flag in flags for each in flag.setters if isinstance(each, Trigger) and each.ticks]

    def pose(self, pen: Pen, state: State) -> Pose:
        return AT_REST if self.entity.present(state) else Pose("open", opacity=0)

    def draw_body(self, pen: Pen, state: State, pose: Pose) -> None:
        """Draw the door sliding up into its cap. Under that, a stopwatch shows how long it will stay open."""
        door, box = self.entity, self.entity.box
        is_shut = pose.name != "open"
        share_shut = pen.ease(self, is_shut, _SHUTTING_TICKS if is_shut else _OPENING_TICKS)
        shown = round(box.height * share_shut)
        names = ["door_top"] + ["door_bar"] * (tiles_in(box.height) - 1)
        names[max(len(names) - 2, 0)] = "door_cog" if door.condition else "door_lock"
        if shown > _CAP:
            pen.draw_column(names[-tiles_in(shown) :], box._replace(bottom=box.top + shown))
        if shown < box.height:
            pen.draw_column(["door_top"], box._replace(bottom=box.top + _CAP))
        if not is_shut:
            share_left = max((timer.share_left(state) for timer in self._timers), default=0)
            draw_timer(pen, box.center[0], box.top + 12, share_left)

    def draw_in_front(self, pen: Pen, state: State) -> None:
        """A door that waits for a count, as in `levers >= 3`, has a lamp for each, which is lit once that is done."""
        door = self.entity
        match door.condition:
            case Comparison(Flag() as flag, ">=" | "==", int(wanted)) if wanted > 1 and door.present(state):
                lamps = min(wanted, _MOST_LAMPS)
                lit = flag.count(state) * lamps // wanted
                x, y = (
                    door.box.center[0] - _LAMP_GAP * (lamps - 1) // 2,
                    max(door.box.top + 10, door.box.bottom - 38),
                )
                for number in range(lamps):
                    lamp = Box(x, y, x, y).moved(number * _LAMP_GAP, 0)
                    pen.fill(lamp.grown(3), INK)
                    pen.fill(lamp.grown(2 if number < lit else 1), GOLD if number < lit else MIST)


class PlatformLook(Look[Platform]):
    @cached_property
    def _names(self) -> list[str]:
        style = "raft" if self.entity.one_way else "platform"
        middles = ["middle"] * (tiles_in(self.entity.box.width) - 2)
        return [f"{style}_{part}" for part in ("left", *middles, "right")]

    def pose(self, pen: Pen, state: State) -> Pose:
        return Pose(shift=pen.shift_of(self.entity, state))

    def draw_body(self, pen: Pen, state: State, pose: Pose) -> None:
        box = self.entity.box.moved(*pose.shift)
        pen.draw_row(self._names, box._replace(bottom=box.top + TILE) if self.entity.one_way else box)


class BeltLook(Look[Belt]):
    def pose(self, pen: Pen, state: State) -> Pose:
        return Pose(facing=self.entity.way(state))

    def draw_body(self, pen: Pen, state: State, pose: Pose) -> None:
        box = self.entity.box
        tiling = Tiling(box.left, box.right)
        step = self.entity.travel(pen.clock + pen.blend)
        scale = pose.facing * tiling.scale, box.height / TILE
        head, tail = (tiling.count - 1, 0) if pose.facing > 0 else (0, tiling.count - 1)
        ends = {head: "belt_head", tail: "belt_tail"} if head != tail else {}
        for number, left in tiling.between(pen.view.left, pen.view.right):
            x = left if pose.facing > 0 else left + tiling.step  # A flipped frame reaches leftward.
            pen.draw(ends.get(number, "belt_middle"), x, box.top, step, CORNER, scale)


class SwapBlockLook(Look[SwapBlock]):
    depth = -1  # What lies inside an outline must show.

    def pose(self, pen: Pen, state: State) -> Pose:
        return Pose("on") if self.entity.present(state) else Pose("off", opacity=60)

    def draw_body(self, pen: Pen, state: State, pose: Pose) -> None:
        """Draw the block solid or open with no fade between, so that the picture never misleads."""
        block, is_solid = self.entity, pose.name == "on"
        flash = 1 - pen.ease(self, is_solid, _FLASH_TICKS)
        if is_solid:
            self._fill(pen, f"swap_{block.set}", 255)
            if flash and not pen.calm:
                self._fill(pen, "swap_flash", 200 * flash)
        elif block.solid_set(state) == block.set:  # It waits for the hero to get out.
            self._fill(pen, f"swap_{block.set}", 110)
        else:
            self._fill(pen, f"swap_{block.set}_open", 255)

    def _fill(self, pen: Pen, name: str, opacity: float) -> None:
        box, view = self.entity.box, pen.view
        across, down = Tiling(box.left, box.right), Tiling(box.top, box.bottom)
        columns = across.between(view.left, view.right)
        for _, y in down.between(view.top, view.bottom):
            for _, x in columns:
                pen.draw(name, x, y, anchor=CORNER, scale=(across.scale, down.scale), opacity=opacity)
