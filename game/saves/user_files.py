"""Files in the player's folder. Whatever is wrong with one, play goes on and nothing in it is lost."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar

from atlas_core import AssetError
from atlas_core.files import clear_drafts, reading, unguarded
from game.paths import user_folder
from game.saves.versioned import NewerVersionError, read_versioned, write_versioned

T = TypeVar("T")
_PATIENCE = 3  # seconds of waiting for another game to finish saving


def typed(document: dict[str, Any], name: str, kind: type[T]) -> T:
    value = document[name]
    if type(value) is not kind:
        raise ValueError(f"{name} should be of type {kind.__name__}, but is {str(value)[:40]!r}")
    return value


def typed_names(document: dict[str, Any], name: str) -> list[str]:
    names = typed(document, name, list)
    if not all(isinstance(it, str) for it in names):
        raise ValueError(f"{name} should be a list of names")
    return names


class UserFile(Generic[T]):
    def __init__(
        self,
        kind: str,
        version: int,
        parse: Callable[[dict[str, Any]], T],
        report: Callable[[str], None],
        name: str = "",
    ) -> None:
        self.path = user_folder() / (name or f"{kind}.json")
        self._kind, self._version, self._parse, self._report = kind, version, parse, report
        self._hands_off = False
        self._failing = False

    def read(self) -> T:
        """Raises AssetError."""
        with unguarded():
            document = read_versioned(self.path, self._kind, self._version)
        with reading(self.path):
            return self._parse(document)

    def load(self) -> T | None:
        """None if there is nothing usable, which is reported unless the file is simply absent."""
        if not os.path.lexists(self.path):
            return None
        with suppress(AssetError):
            return self.read()
        # Only under the lock is it set aside: another game may have just replaced it with a sound one.
        with suppress(OSError), self._locked():
            return self._load_or_set_aside()
        return self._load_or_set_aside()

    def update(self, change: Callable[[T | None], dict[str, Any]]) -> None:
        """Store what `change` makes of the file as it is now, with other games kept out meanwhile."""
        try:
            with self._locked():
                content = change(self._load_or_set_aside())
                if not self._hands_off:
                    clear_drafts(self.path.parent, all_of_them=True)
                    write_versioned(self.path, self._kind, self._version, content)
            self._failing = False
        except OSError as error:
            cause = "another game holds it" if isinstance(error, TimeoutError) else error.strerror
            self._fail(AssetError(self.path, f"cannot be written: {cause}"))
        except AssetError as error:
            self._fail(error)

    def _fail(self, error: AssetError) -> None:
        if not self._failing:
            self._report(f"{error}. Play goes on without saving.")
        self._failing = True

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """One lock for the folder, so that whoever holds it knows any draft there to be abandoned."""
        from filelock import FileLock  # late, as starting the game only reads

        self.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path.with_name(".lock"), timeout=_PATIENCE):
            yield

    def _load_or_set_aside(self) -> T | None:
        was_refused, self._hands_off = self._hands_off, False
        if not os.path.lexists(self.path):
            return None
        try:
            return self.read()
        except AssetError as error:
            # A file that is newer, or only unreadable just now, may be perfectly sound.
            sound = isinstance(error, NewerVersionError) or isinstance(error.__cause__, OSError)
            aside = None if sound else self._set_aside()
            self._hands_off = aside is None
            if aside:
                self._report(f"{error}. It was kept as {aside.name}.")
            elif not was_refused:
                self._report(f"{error}. It is left as it is, and nothing is saved.")
            return None

    def _set_aside(self) -> Path | None:
        names = (self.path.with_name(f"{self.path.stem}.damaged-{number}.json") for number in count(1))
        try:
            return self.path.rename(next(name for name in names if not os.path.lexists(name)))
        except OSError:
            return None
