"""Loading something again whenever one of its files is saved."""

from collections import deque
from collections.abc import Callable, Iterable
from pathlib import Path
from time import perf_counter
from typing import Generic, TypeVar

from atlas_core import AssetError
from atlas_core.files import Stamp, file_stamp

T = TypeVar("T")
_QUIET = 0.012  # seconds between looks, and so before a save counts as over; just under a frame
_SHARE = 1 / 20  # of the time that looking at the likely files may take, and looking at the rest
_LIKELY = 24  # files that are looked at every time
_TURN = 0.002  # seconds of each look for the rest, as a designer's folder has a thousand pictures


class Watcher(Generic[T]):
    """It looks at each path anew, since the system's notices stop once a folder is replaced, as by a checkout."""

    def __init__(self, load: Callable[[], T], files: Iterable[Path]) -> None:
        self.message = ""  # why the last load failed
        self._load = load
        self._stamps: dict[Path, Stamp | None] = {}
        self._likely: list[Path] = []
        self._queue: deque[Path] = deque()
        self._while_broken: dict[Path, Stamp | None] = {}
        self._is_stale = False
        self._next_look = self._next_turn = 0.0
        self.watch(files)

    def watch(self, files: Iterable[Path]) -> None:
        """Add files, or folders for what comes and goes in them. One that does not exist yet counts too."""
        new = {file: file_stamp(file) for file in map(Path.absolute, files) if file not in self._stamps}
        self._stamps |= new
        self._queue += new
        self._favour(file for file in new if file.suffix.lower() != ".png")

    def poll(self) -> T | None:
        """What was loaded, if there has been a save and it is sound."""
        if (began := perf_counter()) < self._next_look:
            return None
        # All of them before a reload, so that a save of many files is one reload.
        saved = self._refresh(self._stamps, list(self._stamps) if self._is_stale else self._likely)
        folders = self._refresh(self._while_broken, list(self._while_broken))
        pause = 0 if self._is_stale else (perf_counter() - began) / _SHARE
        self._next_look = began + max(_QUIET, pause)
        if not self._is_stale and began >= self._next_turn:
            saved += self._take_turn()
        has_changed = bool(saved or folders)
        self._favour(saved)
        is_due, self._is_stale = self._is_stale and not has_changed, has_changed
        return self._reload() if is_due else None

    def _favour(self, files: Iterable[Path]) -> None:
        self._likely = list(dict.fromkeys([*files, *self._likely]))[:_LIKELY]

    def _take_turn(self) -> list[Path]:
        """Look at the next few of all the files, and return those that have changed."""
        began, saved = perf_counter(), []
        for _ in range(len(self._queue)):
            self._queue.rotate(-1)
            saved += self._refresh(self._stamps, [self._queue[-1]])
            if perf_counter() > began + _TURN:
                break
        self._next_turn = began + (perf_counter() - began) / _SHARE
        return saved

    @staticmethod
    def _refresh(stamps: dict[Path, Stamp | None], paths: Iterable[Path]) -> list[Path]:
        """Returns those that have changed."""
        changed = {path: stamp for path in paths if (stamp := file_stamp(path)) != stamps[path]}
        stamps.update(changed)
        return list(changed)

    def _reload(self) -> T | None:
        try:
            loaded = self._load()
        except AssetError as error:
            self.message = str(error)
            # The cure may be a file that the last good version never named, or one that just now came back.
            self._is_stale = error.path.absolute() not in self._stamps
            self.watch([error.path])
            self._while_broken = {folder: file_stamp(folder) for folder in {it.parent for it in self._stamps}}
            return None
        self.message, self._while_broken = "", {}
        return loaded

    def close(self) -> None:
        self._stamps, self._likely, self._queue, self._while_broken = {}, [], deque(), {}
