"""Writing files atomically, after checking that each can and may be written."""

import os
import shutil
import stat
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from uuid import uuid4

from PIL import Image

from atlas_core.errors import AssetError
from atlas_core.files.bundle import is_deleted_at_exit
from atlas_core.files.inputs import inputs_among
from atlas_core.files.temp_files import clear_temp_files, temp_prefix

_LONGEST_NAME = 255  # bytes, or letters on Windows
_FILE_IN_USE = 5, 32  # Windows' errors on replacing a file that is open


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Report any failure inside `with` as an AssetError about `path`."""
    try:
        yield
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        if getattr(error, "winerror", None) in _FILE_IN_USE:
            cause = f"{cause}; is it open in another program?"
        raise AssetError(path, f"cannot be written: {cause}") from error


def refuse_unwritable(*paths: Path | None) -> None:
    """Raise what `write_files` would, as far as can be told without writing. Call it before long work."""
    outputs = [path for path in paths if path is not None]
    for path in outputs:
        with writing(path):
            if cause := _why_unwritable(path):
                raise AssetError(path, f"cannot be written: {cause}")
    if inputs := inputs_among(outputs):
        cause = "this would overwrite a file that was read to make it; choose another name"
        raise AssetError(inputs[0], cause)
    real_paths = set()
    for path in outputs:
        if (real := os.path.realpath(path)) in real_paths:
            raise AssetError(path, "two outputs would be this one file; choose another name")
        real_paths.add(real)


def _why_unwritable(path: Path) -> str:
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        mode = None
    if mode is not None and not stat.S_ISREG(mode):
        return "it is a folder or a device"
    # The mode is checked too, because `os.access` allows the administrator everything.
    if mode is not None and not (mode & 0o222 and os.access(path, os.W_OK)):
        return "it is read-only"
    real = Path(os.path.realpath(path))
    if is_deleted_at_exit(real):
        return "this folder is deleted when the program exits; choose another, such as one under Path.home()"
    if any(len(part if os.name == "nt" else os.fsencode(part)) > _LONGEST_NAME for part in real.parts):
        return "its name is too long"
    folder = next((parent for parent in real.parents if parent.exists()), real.parent)
    if not folder.is_dir():
        return f"{folder} is not a folder"
    return "" if os.access(folder, os.W_OK | os.X_OK) else f"no file may be made in {folder}"


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Write files atomically. None is replaced until all are on disk, so a full disk changes nothing."""
    refuse_unwritable(*contents)
    targets = {path: Path(os.path.realpath(path)) for path in contents}
    for folder in {target.parent for target in targets.values()}:
        clear_temp_files(folder)
    temp_files = {path: target.with_name(temp_prefix() + uuid4().hex) for path, target in targets.items()}
    try:
        for path, data in contents.items():
            with writing(path):
                _write_temp_file(temp_files[path], data, targets[path])
        for path, temp_file in temp_files.items():
            with writing(path):
                temp_file.replace(targets[path])
    finally:
        for temp_file in temp_files.values():
            with suppress(OSError):
                temp_file.unlink()


def _write_temp_file(temp_file: Path, data: bytes, target: Path) -> None:
    temp_file.parent.mkdir(parents=True, exist_ok=True)
    with temp_file.open("xb") as stream:
        with suppress(FileNotFoundError, PermissionError):  # it is new, or its disk keeps no permissions
            shutil.copymode(target, temp_file)
            if os.name == "posix":
                shutil.chown(temp_file, target.stat().st_uid, target.stat().st_gid)
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())


def png_bytes(image: Image.Image) -> bytes:
    stream = BytesIO()
    image.save(stream, "PNG")
    return stream.getvalue()
