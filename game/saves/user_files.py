"""Files in the player's folder. Whatever is wrong with one, play goes on and nothing in it is lost."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

from atlas_core import AssetError
from atlas_core.files import clear_temp_files, reading, unguarded, write_files
from game.campaigns.names import first_unused
from game.paths import user_folder
from game.saves.versioned import NewerVersionError, read_versioned, versioned_bytes

T = TypeVar("T")
_LOCK_TIMEOUT = 3  # seconds to wait for another game to finish saving


class UserFile(Generic[T]):
    """A versioned JSON file. `parse` turns its document into a T, and `report` tells the player of a fault."""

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
        self._is_read_only = False  # the file could not be read, and must not be overwritten
        self._is_failing = False  # the last write failed, and the player has been told

    def read(self) -> T:
        """Return the file's parsed contents. Raises AssetError."""
        with unguarded():
            document = read_versioned(self.path, self._kind, self._version)
        with reading(self.path):
            return self._parse(document)

    def load(self) -> T | None:
        """Return the file's parsed contents, or None. A file that exists but cannot be used is reported."""
        if not os.path.lexists(self.path):
            return None
        with suppress(AssetError):
            return self.read()
        # Try again under the lock before setting it aside: another game may have just written a sound one.
        with suppress(OSError), self._locked():
            return self._load_or_set_aside()
        return self._load_or_set_aside()

    def update(self, change: Callable[[T | None], dict[str, Any]]) -> bool:
        """Store what `change` makes of the file as it is now, under the lock. Return whether it was written."""
        try:
            with self._locked():
                content = change(self._load_or_set_aside())
                if not self._is_read_only:
                    clear_temp_files(self.path.parent, include_in_use=True)
                    write_files({self.path: versioned_bytes(self._kind, self._version, content)})
            self._is_failing = False
        except OSError as error:
            cause = "another game holds it" if isinstance(error, TimeoutError) else error.strerror
            self._fail(AssetError(self.path, f"cannot be written: {cause}"))
        except AssetError as error:
            self._fail(error)
        return not (self._is_failing or self._is_read_only)

    def _fail(self, error: AssetError) -> None:
        if not self._is_failing:
            self._report(f"{error}. Play goes on without saving.")
        self._is_failing = True

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """Keep other games out of the whole folder, so that any draft in it is known to be abandoned."""
        from filelock import FileLock  # imported late, as starting the game only reads

        self.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path.with_name(".lock"), timeout=_LOCK_TIMEOUT):
            yield

    def _load_or_set_aside(self) -> T | None:
        """Read the file. Rename a damaged one, and leave one that may be sound alone from now on."""
        was_read_only = self._is_read_only
        self._is_read_only = False
        if not os.path.lexists(self.path):
            return None
        try:
            return self.read()
        except AssetError as error:
            # A file that is newer, or only unreadable just now, may be perfectly sound.
            may_be_sound = isinstance(error, NewerVersionError) or isinstance(error.__cause__, OSError)
            kept = None
            if not may_be_sound:
                with suppress(OSError):
                    kept = self._set_aside("damaged")
            self._is_read_only = kept is None
            if kept:
                self._report(f"{error}. It was kept as {kept.name}.")
            elif not was_read_only:
                self._report(f"{error}. It is left as it is, and nothing is saved.")
            return None

    def _set_aside(self, reason: str) -> Path:
        """Rename the file to NAME.REASON-N.json, and return that path. Raises OSError."""
        return self.path.rename(first_unused(self.path.parent, f"{self.path.stem}.{reason}-", ".json"))
