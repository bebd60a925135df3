"""Writing a command's output files, with a backup of whatever they replace."""

import os
import shutil
import warnings
from collections.abc import Collection, Mapping
from contextlib import suppress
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
    old_contents = {path: _contents_of(path) for path in (*contents, *stale) if path not in disposable}
    lost = {path: data for path, data in old_contents.items() if data and data != contents.get(path)}
    backups = {path: _backup_name(path, data) for path, data in lost.items()}
    copies = {backup: lost[path] for path, backup in backups.items() if not backup.exists()}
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
    """Write a file that a command can make again. An earlier one that nobody has edited gets no backup."""
    refuse_unwritable(path)
    write_outputs({path: signed(data)}, disposable=[path] if is_signed(_contents_of(path)) else [])


def _contents_of(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return b""
    except OSError as error:
        raise AssetError(path, f"cannot be read, so it cannot be kept aside: {error.strerror}") from error


def _backup_name(path: Path, data: bytes) -> Path:
    """Return the first name that is free, or that holds this data already."""
    number = 1
    while os.path.lexists(name := path.with_name(f"{path.name}.{number}.bak")):
        if name.is_file() and _contents_of(name) == data:
            break
        number += 1
    return name
