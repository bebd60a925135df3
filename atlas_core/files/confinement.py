"""Keeping the library's reads inside one folder, for files that came from a stranger."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import NamedTuple

from atlas_core.errors import AssetError, StrPath
from atlas_core.files.paths import full_path


class _Folder(NamedTuple):
    given: Path
    real: Path  # with its links resolved

    def holds(self, path: Path) -> bool:
        # By spelling first: resolving a path that is plainly elsewhere would touch the disk, or a share, there.
        spelled = full_path(path)
        if not (spelled.is_relative_to(self.given) or spelled.is_relative_to(self.real)):
            return False
        try:
            return Path(os.path.realpath(path)).is_relative_to(self.real)
        except (OSError, ValueError):
            return False


_folders: ContextVar[tuple[_Folder, ...]] = ContextVar("confined_to", default=())


@contextmanager
def confined_to(folder: StrPath) -> Iterator[None]:
    """Inside `with`, this thread reads nothing outside the folder, whether by `..`, a full path or a link.

    One inside another can only narrow it.
    """
    token = _folders.set((*_folders.get(), _Folder(full_path(folder), Path(os.path.realpath(folder)))))
    try:
        yield
    finally:
        _folders.reset(token)


def may_read(path: Path) -> bool:
    """Ask before any look at the disk that does not go through `read_bytes`."""
    return all(folder.holds(path) for folder in _folders.get())


def refuse_outside(path: Path) -> None:
    for folder in _folders.get():
        if not folder.holds(path):
            raise AssetError(path, f"is outside {folder.given}, so it is not read")
