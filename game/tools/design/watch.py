"""Loading something again whenever one of its files is saved."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread
from typing import Generic, TypeVar

import watchfiles

from atlas_core import AssetError

T = TypeVar("T")
_STEP_MS = 20  # of quiet before a save counts as over


class Watcher(Generic[T]):
    """A thread notices saves; the loading is left to `poll`, so that it never races a frame.

    Folders are watched, not files, because editors save by writing another file and renaming it.
    """

    def __init__(self, load: Callable[[], T], files: Iterable[Path]) -> None:
        self.message = ""  # why the last load failed
        self._load = load
        self._files: set[Path] = set()
        self._folders: set[Path] = set()
        self._changed = Event()
        self._running: tuple[Thread, Event] | None = None
        self.watch(files)

    def watch(self, files: Iterable[Path]) -> None:
        """Add files. One that does not exist yet counts too."""
        for file in set(files) - self._files:
            self._files = self._files | {file.absolute(), file.resolve()}
        folders = {
            next(it for it in (near, *near.parents) if it.is_dir())
            for near in {f if f.is_dir() else f.parent for f in self._files}
        }
        if folders != self._folders:
            # The new thread is listening before the old one ends, so that no save slips between them.
            ready, stop = Event(), Event()
            thread = Thread(target=self._listen, args=(folders, ready, stop), daemon=True)
            thread.start()
            ready.wait(2)
            self.close()
            self._running, self._folders = (thread, stop), folders

    def poll(self) -> T | None:
        """What was loaded, if there has been a save and it is sound."""
        if not self._changed.is_set():
            return None
        self._changed.clear()
        try:
            loaded = self._load()
        except AssetError as error:
            self.message = str(error)
            self.watch([error.path])
            return None
        self.message = ""
        return loaded

    def close(self) -> None:
        if self._running is not None:
            thread, stop = self._running
            stop.set()
            thread.join()

    def _listen(self, folders: set[Path], ready: Event, stop: Event) -> None:
        saves = watchfiles.watch(
            *folders,
            watch_filter=None,
            step=_STEP_MS,
            stop_event=stop,
            rust_timeout=2 * _STEP_MS,
            yield_on_timeout=True,
            recursive=False,
            ignore_permission_denied=True,
        )
        with suppress(FileNotFoundError):  # a folder went just now; the load that follows watches its parent
            for changes in saves:
                ready.set()
                # While it is broken, the cure may be a file that the last good version never named.
                if any(
                    self.message
                    or not self._files.isdisjoint((Path(path), Path(path).parent))
                    or Path(path) in folders
                    for _, path in changes
                ):
                    self._changed.set()
        if not stop.is_set():
            self._changed.set()
            ready.set()
