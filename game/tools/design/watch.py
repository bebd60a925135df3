"""Loading something again whenever one of its files is saved."""

from collections import deque
from collections.abc import Callable, Iterable
from pathlib import Path
from time import perf_counter
from typing import Generic, TypeVar

from atlas_core import AssetError
from atlas_core.files import Stamp, file_stamp

T = TypeVar("T")
_POLL_SECONDS = 0.012  # just under a frame; a save counts as finished once a poll finds no further change
_TIME_BUDGET = 1 / 20  # the fraction of time that polling the likely files may take, and likewise the rest
_LIKELY_FILES = 24  # this many files are checked at every poll
_TURN_SECONDS = 0.002  # the rest take turns of this length, as a designer's folder has a thousand pictures


class Watcher(Generic[T]):
    """Polls files and reloads when one changes. System notifications would stop once a folder is replaced."""

    def __init__(self, load: Callable[[], T], files: Iterable[Path]) -> None:
        self.message = ""  # why the last load failed
        self._load = load
        self._stamps: dict[Path, Stamp | None] = {}
        self._likely: list[Path] = []
        self._queue: deque[Path] = deque()
        self._folder_stamps: dict[Path, Stamp | None] = {}  # watched only while the last load has failed
        self._is_stale = False  # whether a change has been seen and not yet loaded
        self._next_poll = self._next_turn = 0.0
        self.watch(files)

    def watch(self, files: Iterable[Path]) -> None:
        """Watch more files, even ones that do not exist yet. A folder is watched for files coming and going."""
        new = {file: file_stamp(file) for file in map(Path.absolute, files) if file not in self._stamps}
        self._stamps |= new
        self._queue += new
        self._mark_likely(file for file in new if file.suffix.lower() != ".png")

    def poll(self) -> T | None:
        """Return the newly loaded value if a save has just finished and it loads, else None."""
        if (began := perf_counter()) < self._next_poll:
            return None
        # Every file is checked before a reload, so that a save of many files is one reload.
        saved = self._refresh(self._stamps, list(self._stamps) if self._is_stale else self._likely)
        folders = self._refresh(self._folder_stamps, list(self._folder_stamps))
        pause = 0 if self._is_stale else (perf_counter() - began) / _TIME_BUDGET
        self._next_poll = began + max(_POLL_SECONDS, pause)
        if not self._is_stale and began >= self._next_turn:
            saved += self._take_turn()
        has_changed = bool(saved or folders)
        self._mark_likely(saved)
        is_due = self._is_stale and not has_changed
        self._is_stale = has_changed
        return self._reload() if is_due else None

    def _mark_likely(self, files: Iterable[Path]) -> None:
        self._likely = list(dict.fromkeys([*files, *self._likely]))[:_LIKELY_FILES]

    def _take_turn(self) -> list[Path]:
        """Check the next few files in the queue, and return those that have changed."""
        began = perf_counter()
        saved = []
        for _ in range(len(self._queue)):
            self._queue.rotate(-1)
            saved += self._refresh(self._stamps, [self._queue[-1]])
            if perf_counter() > began + _TURN_SECONDS:
                break
        self._next_turn = began + (perf_counter() - began) / _TIME_BUDGET
        return saved

    @staticmethod
    def _refresh(stamps: dict[Path, Stamp | None], paths: Iterable[Path]) -> list[Path]:
        """Update the stamps of these paths, and return the paths that have changed."""
        changed = {path: stamp for path in paths if (stamp := file_stamp(path)) != stamps[path]}
        stamps.update(changed)
        return list(changed)

    def _reload(self) -> T | None:
        try:
            loaded = self._load()
        except AssetError as error:
            others = len(getattr(error, "__notes__", ()))
            self.message = f"{error} (and {others} more)" if others else str(error)
            # The cure may be a file that the last good version never named, or one that just now came back.
            self._is_stale = error.path.absolute() not in self._stamps
            self.watch([error.path])
            folders = {path.parent for path in self._stamps}
            self._folder_stamps = {folder: file_stamp(folder) for folder in folders}
            return None
        self.message, self._folder_stamps = "", {}
        return loaded
