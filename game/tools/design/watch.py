"""Loading something again whenever one of its files is saved."""

from collections.abc import Callable, Iterable
from pathlib import Path
from time import monotonic
from typing import Generic, TypeVar

from atlas_core import AssetError

T = TypeVar("T")
_Stamp = tuple[int, ...] | None
_QUIET = 0.025  # seconds between looks, and so before a save counts as over
_SHARE = 1 / 20  # of the time that looking may take


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


class Watcher(Generic[T]):
    """It looks at each path anew, since the system's notices stop once a folder is replaced, as by a checkout."""

    def __init__(self, load: Callable[[], T], files: Iterable[Path]) -> None:
        self.message = ""  # why the last load failed
        self._load = load
        self._stamps: dict[Path, _Stamp] = {}
        self._while_broken: dict[Path, _Stamp] = {}
        self._is_stale = False
        self._next_look = 0.0
        self.watch(files)

    def watch(self, files: Iterable[Path]) -> None:
        """Add files, or folders for what comes and goes in them. One that does not exist yet counts too."""
        self._stamps |= {file: _stamp(file) for file in map(Path.absolute, files) if file not in self._stamps}

    def poll(self) -> T | None:
        """What was loaded, if there has been a save and it is sound."""
        if (began := monotonic()) < self._next_look:
            return None
        changes = [self._refresh(self._stamps), self._refresh(self._while_broken)]
        self._next_look = began + max(_QUIET, (monotonic() - began) / _SHARE)
        is_due, self._is_stale = self._is_stale and not any(changes), any(changes)
        return self._reload() if is_due else None

    @staticmethod
    def _refresh(stamps: dict[Path, _Stamp]) -> bool:
        now = {path: _stamp(path) for path in stamps}
        changed = now != stamps
        stamps.update(now)
        return changed

    def _reload(self) -> T | None:
        try:
            loaded = self._load()
        except AssetError as error:
            self.message = str(error)
            # The cure may be a file that the last good version never named, or one that just now came back.
            self._is_stale = error.path.absolute() not in self._stamps
            self.watch([error.path])
            self._while_broken = {folder: _stamp(folder) for folder in {it.parent for it in self._stamps}}
            return None
        self.message, self._while_broken = "", {}
        return loaded

    def close(self) -> None:
        self._stamps, self._while_broken = {}, {}
