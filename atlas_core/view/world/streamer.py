"""Streamer: decides which maps of a world are in memory, and spreads the work on them over frames."""

from __future__ import annotations

import gc
import sys
import warnings
from collections import deque
from collections.abc import Callable, Iterator
from copy import copy
from time import perf_counter, thread_time

from atlas_core.errors import AssetError, AssetWarning
from atlas_core.frames.frame import Point
from atlas_core.tiled.model import TileLayer, store_of
from atlas_core.tiled.tilemap import TileMap
from atlas_core.view.geometry.screen_box import ScreenBox
from atlas_core.view.map_view import MapView, renderer_of
from atlas_core.view.world.map_files import MapFiles
from atlas_core.view.world.snapshot import Snapshot

MapCallback = Callable[[MapView], object]
_AHEAD = 512  # pixels beyond what is needed, within which maps are loaded a step at a time
_BEHIND = 768  # pixels beyond what is needed, within which they stay
_LINGER = 8  # A map stays for this many turns after its last use, so that several cameras can take turns.
# Time that goes to other programs must not count, or loading would fall behind on a busy machine. But Windows
# counts a thread's time in steps as long as a frame.
_clock = perf_counter if sys.platform == "win32" else thread_time


class MapSlot:
    """One map of the world, from the start of its load until it is dropped."""

    def __init__(self, number: int, turn: int) -> None:
        self.number = number
        self.last_used = turn
        self.view: MapView | None = None
        self.error: AssetError | None = None  # why the map could not be loaded
        self.loading: Iterator[None] | None = None  # the steps that are left of the load
        self.snapshot: Snapshot | None = None  # made when the program is first given the view
        self.is_announced = False  # whether `on_load` was called for it, and `on_unload` not yet
        self.cold_layers = 0  # how many of its layers are still to be uploaded ahead of their first draw
        self.measured: object = None  # what `_extent_stamp` gave when the map's box was last measured

    @property
    def has_work(self) -> bool:
        """Whether any step is left before the map is ready to be drawn."""
        return not self.error and (self.cold_layers > 0 or not self.is_announced)

    def hand_out(self) -> MapView:
        """Return the view for the program, which may edit it from now on."""
        assert self.view is not None
        self.snapshot = self.snapshot or Snapshot(self.view)
        return self.view


class Streamer:
    def __init__(self, files: MapFiles, make_view: Callable[[TileMap], MapView]) -> None:
        self.files, self._make_view = files, make_view
        self.on_load: MapCallback | None = None
        self.on_unload: MapCallback | None = None
        self.faults: dict[str, AssetError] = {}  # by message, so that each is reported once
        self.slots: dict[int, MapSlot] = {}  # every map that is in memory
        self._near: dict[int, MapSlot] = {}  # those near a camera
        self._far: deque[MapSlot] = deque()  # the others, unless they are known to be edited
        self._checks_due = 0  # how many of those should be looked at
        self._warned: set[str] = set()
        self._turn = 0
        self._last_corner: Point = (0, 0)  # the top left of what the last turn needed

    def fetch(self, number: int) -> MapSlot:
        """Return a map's slot with its load finished, wherever the camera is."""
        slot = self.slots.get(number)
        if slot is None:
            slot = self._start(number)
            self._set_aside(slot)
        slot.last_used = self._turn
        self._finish(slot)
        return slot

    def follow(self, needed: ScreenBox, seconds: float, warm_up: Callable[[MapSlot], None]) -> list[MapSlot]:
        """Take one turn, and return the maps that meet a box, in order.

        Those are loaded at once. If they all were there, about `seconds` are spent on maps ahead and behind.
        """
        self._turn += 1
        self.fit_changed_maps()
        for number in self.files.meeting(needed.grown(_BEHIND)):
            if slot := self._near.get(number):
                slot.last_used = self._turn
        self._leave([slot for slot in self._near.values() if self._is_idle(slot)])
        ahead = [self._approach(number) for number in self.files.meeting(needed.grown(_AHEAD))]
        wanted = [self._near[number] for number in self.files.meeting(needed)]
        late = [slot for slot in wanted if not (slot.is_announced or slot.error)]
        for slot in late:
            self._finish(slot)
            self._announce(slot)
            for _ in range(min(self._checks_due, 2)):  # A camera that keeps jumping must drop maps too.
                self._check_one()
        expected = self._predict(needed)
        if not late:
            self._work_ahead(ahead, expected, _clock() + seconds, warm_up)
        return [slot for slot in wanted if slot.view]

    def fit_changed_maps(self) -> None:
        """Measure again each map that the program has moved, or that has grown."""
        for slot in self.slots.values():
            if slot.snapshot and slot.view and (stamp := _extent_stamp(slot.view)) != slot.measured:
                self.files.fit(slot.number, slot.view)
                slot.measured = stamp

    def release(self) -> None:
        """Unload every map, and drop those that can be dropped."""
        self._leave(list(self._near.values()))
        self._turn += _LINGER
        for _ in range(len(self._far)):
            self._check_one()

    def _predict(self, needed: ScreenBox) -> ScreenBox:
        """Return the box moved well on in the direction that it has been going."""
        (last_x, last_y), self._last_corner = self._last_corner, (needed.left, needed.top)
        x, y = needed.left - last_x, needed.top - last_y
        scale = _AHEAD / 2 / (max(abs(x), abs(y)) or 1)
        return needed.moved(x * scale, y * scale)

    def _is_idle(self, slot: MapSlot) -> bool:
        return self._turn - slot.last_used >= _LINGER

    def _approach(self, number: int) -> MapSlot:
        slot = self._near.get(number)
        if slot is None:
            slot = self._near[number] = self.slots.get(number) or self._start(number)
            slot.last_used = self._turn
            if slot in self._far:
                self._far.remove(slot)
        return slot

    def _start(self, number: int) -> MapSlot:
        slot = self.slots[number] = MapSlot(number, self._turn)
        return slot

    def _finish(self, slot: MapSlot) -> None:
        while not (slot.view or slot.error):
            self._load_a_step(slot)

    def _work_ahead(
        self, ahead: list[MapSlot], expected: ScreenBox, deadline: float, warm_up: Callable[[MapSlot], None]
    ) -> None:
        """Take steps until the deadline, and at least one. The map that is needed soonest comes first."""
        if self._checks_due and self._check_one():
            return
        waiting = [slot for slot in ahead if slot.has_work]
        waiting.sort(key=lambda slot: _gap(self.files.box(slot.number), expected))
        if waiting:
            _collect_garbage_if_due()
        for slot in waiting:
            while slot.has_work:
                if slot.view is None:
                    self._load_a_step(slot)
                elif not slot.is_announced:
                    self._announce(slot)
                else:
                    slot.cold_layers -= 1
                    warm_up(slot)
                if _clock() >= deadline:
                    return

    def _load_a_step(self, slot: MapSlot) -> None:
        # The steps are put back only if this one ends well, so that an interrupted load starts again.
        steps, slot.loading = slot.loading or self.files.read(slot.number), None
        try:
            next(steps)
        except StopIteration as finished:
            tilemap, faults = finished.value
            slot.view = self._make_view(tilemap)
            self.files.place(slot.number, slot.view)
            self._report(faults, tilemap.warnings)
        except AssetError as error:
            slot.error = copy(error)  # The original's traceback would keep the half-made map alive.
            self._report([error], [])
        else:
            slot.loading = steps

    def _report(self, faults: list[AssetError], problems: list[AssetWarning]) -> None:
        self.faults |= {str(fault): copy(fault) for fault in faults}
        for warning in (*problems, *(AssetWarning(str(fault)) for fault in faults)):
            if str(warning) not in self._warned:
                self._warned.add(str(warning))
                warnings.warn(warning, stacklevel=1)

    def _announce(self, slot: MapSlot) -> None:
        if slot.view:
            slot.is_announced, slot.cold_layers = True, len(slot.view.tilemap.layers)
            if self.on_load:
                self.on_load(slot.hand_out())

    def _leave(self, slots: list[MapSlot]) -> None:
        for slot in slots:
            del self._near[slot.number]
            was_announced, slot.is_announced, slot.loading = slot.is_announced, False, None
            if slot.view:
                self._set_aside(slot)
            else:
                del self.slots[slot.number]
            if was_announced and self.on_unload:
                self.on_unload(slot.hand_out())

    def _set_aside(self, slot: MapSlot) -> None:
        self._far.appendleft(slot)
        # The second check is for a map that the program still referred to when it was last looked at.
        self._checks_due = min(self._checks_due + 2, len(self._far))

    def _check_one(self) -> bool:
        """Drop the next map that is far from every camera, unless an edit to it could be lost.

        Return whether that took a search for edits, which is as long as two steps of a load.
        """
        self._checks_due = max(min(self._checks_due, len(self._far)) - 1, 0)
        if not self._far:
            return False
        slot = self._far.popleft()
        if not self._is_idle(slot):
            self._far.append(slot)
            self._checks_due += 1
            return False
        if slot.view:
            slot.view.release()
            renderer_of(slot.view).reset()  # The quads take far more memory than the cells.
        if slot.snapshot and slot.snapshot.is_edited():
            return True
        if slot.snapshot and slot.snapshot.is_referenced(slot):
            self._far.append(slot)
        else:
            del self.slots[slot.number]
        return slot.snapshot is not None


def _extent_stamp(view: MapView) -> object:
    """Return a value that changes when the map's bounds may have. It is far quicker to get than they are."""
    if not view.tilemap.infinite:
        return view.position
    layers = (layer for layer in view.tilemap.layers if isinstance(layer, TileLayer))
    return view.position, [store_of(layer.cells).edits.count for layer in layers]


def _collect_garbage_if_due() -> None:
    """Run the collection of young objects that Python is about to, so that it does not come on top of a full turn."""
    if gc.isenabled() and gc.get_count()[1] > gc.get_threshold()[1]:
        gc.collect(1)


def _gap(one: ScreenBox, other: ScreenBox) -> float:
    return max(one.left - other.right, other.left - one.right, one.top - other.bottom, other.top - one.bottom)
