"""Keeping the library's reads inside one folder, for files that came from a stranger."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import NamedTuple

from atlas_core.errors import AssetError, StrPath
from atlas_core.files.paths import full_path


class _AllowedFolder(NamedTuple):
    given: Path
    real: Path  # the same folder with its links resolved

    def contains(self, path: Path) -> bool:
        # Compare spellings first: resolving an outside path would touch the disk, or a network share, there.
        spelled = full_path(path)
        if not (spelled.is_relative_to(self.given) or spelled.is_relative_to(self.real)):
            return False
        try:
            return Path(os.path.realpath(path)).is_relative_to(self.real)
        except (OSError, ValueError):
            return False


_folders: ContextVar[tuple[_AllowedFolder, ...]] = ContextVar("confined_to", default=())


@contextmanager
def confined_to(folder: StrPath) -> Iterator[None]:
    """Inside `with`, forbid the library to read outside the folder, whether by `..`, an absolute path or a link.

    Such a read raises `AssetError`. The limit holds for the current thread, and a nested call can only narrow it.
    Import this function from `atlas_core.files`.
    """
    token = _folders.set((*_folders.get(), _AllowedFolder(full_path(folder), Path(os.path.realpath(folder)))))
    try:
        yield
    finally:
        _folders.reset(token)


def may_read(path: Path) -> bool:
    """Return whether `confined_to` allows the path. Call this before any disk access but `read_bytes`."""
    return all(folder.contains(path) for folder in _folders.get())


def refuse_outside(path: Path) -> None:
    for folder in _folders.get():
        if not folder.contains(path):
            raise AssetError(path, f"is outside {folder.given}, so it is not read")
