"""Files in the player's folder. Whatever is wrong with one, play goes on and nothing in it is lost."""

import os
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar

from atlas_core import AssetError
from atlas_core.files import reading
from game.paths import user_folder
from game.saves.versioned import NewerVersionError, read_versioned, write_versioned

T = TypeVar("T")


def typed(document: dict[str, Any], name: str, kind: type[T]) -> T:
    value = document[name]
    if type(value) is not kind:
        raise ValueError(f"{name} should be of type {kind.__name__}, but is {str(value)[:40]!r}")
    return value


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
        document = read_versioned(self.path, self._kind, self._version)
        with reading(self.path):
            return self._parse(document)

    def load(self) -> T | None:
        """None if there is nothing usable, which is reported unless the file is simply absent."""
        if self._hands_off or not os.path.lexists(self.path):
            return None
        try:
            return self.read()
        except AssetError as error:
            # A file that is newer, or only unreadable just now, may be perfectly sound.
            sound = isinstance(error, NewerVersionError) or isinstance(error.__cause__, OSError)
            aside = None if sound else self._set_aside()
            self._hands_off = aside is None
            self._report(
                f"{error}. "
                + (f"It was kept as {aside.name}." if aside else "It is left as it is, and nothing is saved.")
            )
            return None

    def store(self, content: dict[str, Any]) -> None:
        if self._hands_off:
            return
        try:
            write_versioned(self.path, self._kind, self._version, content)
            self._failing = False
        except AssetError as error:
            if not self._failing:
                self._report(f"{error}. Play goes on without saving.")
            self._failing = True

    def _set_aside(self) -> Path | None:
        names = (self.path.with_name(f"{self.path.stem}.damaged-{number}.json") for number in count(1))
        try:
            return self.path.rename(next(name for name in names if not os.path.lexists(name)))
        except OSError:
            return None
