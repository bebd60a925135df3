"""Writing a command's output. Whatever a user had in its place is kept aside."""

import os
import shutil
import warnings
from collections.abc import Collection, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

from atlas_core.errors import AssetError, AssetWarning
from atlas_core.files.signatures import is_signed, signed
from atlas_core.files.writing import refuse_unwritable, write_files, writing


def write_outputs(
    contents: Mapping[Path, bytes], *, stale: Collection[Path] = (), disposable: Collection[Path] = ()
) -> None:
    """Write files, and delete the `stale` ones.

    Whatever would be lost is kept as NAME.1.bak, with a warning, unless it is listed as `disposable`.
    """
    refuse_unwritable(*contents, *stale)
    earlier = {path: _held_by(path) for path in (*contents, *stale) if path not in disposable}
    backups = {
        path: _backup_name(path, data)
        for path, data in earlier.items()
        if data and data != contents.get(path)
    }
    copies = {backup: earlier[path] for path, backup in backups.items() if not backup.exists()}
    write_files({**copies, **contents})
    for path, backup in backups.items():
        with suppress(OSError):  # some disks keep no permissions
            shutil.copymode(path, backup)
    for path in stale:
        with writing(path):
            path.unlink(missing_ok=True)
    for path, backup in backups.items():
        fate = "replaced" if path in contents else "removed"
        warnings.warn(f"{path} is {fate}, and what it held is kept as {backup}", AssetWarning, stacklevel=3)


def write_generated(path: Path, data: bytes) -> None:
    """Write a file that a command can make again. It replaces an unedited one of its kind with no backup."""
    refuse_unwritable(path)
    write_outputs({path: signed(data)}, disposable=[path] if is_signed(_held_by(path)) else [])


def _held_by(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return b""
    except OSError as error:
        raise AssetError(path, f"cannot be read, so it cannot be kept aside: {error.strerror}") from error


def _backup_name(path: Path, data: bytes) -> Path:
    """Return the first name that is free, or that holds this data already."""
    names = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
    return next(it for it in names if not os.path.lexists(it) or (it.is_file() and _held_by(it) == data))
