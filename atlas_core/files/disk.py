"""Reading whole files, with faults reported as AssetError."""

import os
import stat
import time
from pathlib import Path
from unicodedata import normalize

from atlas_core import limits
from atlas_core.errors import AssetError, ErrorKind
from atlas_core.files.bundle import BUNDLE, bundle_folder
from atlas_core.files.confinement import may_read, refuse_outside
from atlas_core.files.inputs import note_inputs
from atlas_core.files.load_cache import cache_get, cache_put
from atlas_core.files.stamps import stamp_of, was_settled

_MAX_CACHED_BYTES = 16 << 20  # a larger file would push too much else out of the cache


def resolve_path(file: Path, reference: str) -> Path:
    """Return the path that `file` means by `reference`, which has either kind of slash or is a `file:` URL.

    Outside a frozen program, a reference into the bundle is returned as it is, and `read_bytes` refuses it.
    """
    if reference.startswith(BUNDLE):
        if (folder := bundle_folder()) is None:
            return Path(reference)
        reference = f"{folder}/{reference.removeprefix(BUNDLE)}"
    elif reference.startswith("file:/"):
        from urllib.request import url2pathname  # imported late: it takes longer than loading a map

        reference = url2pathname(reference.removeprefix("file:").removeprefix("//localhost"))
    path = Path(os.path.normpath(os.path.join(file, "..", reference.replace("\\", "/"))))  # noqa: PTH118
    composed = normalize("NFC", reference)  # files unpacked from a zip are named in this Unicode form
    if composed == reference or (may_read(path) and os.path.lexists(path)):
        return path
    return resolve_path(file, composed)


def spelling_on_disk(path: Path) -> Path | None:
    """Return `path` in the letter case that it has on disk, or None if it exists in no case."""
    found = Path(path.anchor)
    for part in path.parts[1:] if path.anchor else path.parts:
        if not may_read(found):  # a parent of the folder given to `confined_to` may not be listed
            found /= part
            continue
        try:
            names = [*os.listdir(found), ".."]  # noqa: PTH208 (a Path for each takes ten times as long)
        except (OSError, ValueError):
            return None
        matches = [part] if part in names else [name for name in names if name.casefold() == part.casefold()]
        if not matches:
            return None
        found /= matches[0]
    return found if may_read(found) else None


def read_bytes(path: Path, max_cached: int = _MAX_CACHED_BYTES) -> bytes:
    """Return a file's contents. A file of up to `max_cached` bytes is read again only if it has changed."""
    if str(path).startswith(BUNDLE):
        cause = "file not found; it is part of the frozen program that saved the map, so load the map there"
        raise AssetError(path, cause, kind=ErrorKind.MISSING_FILE)
    refuse_outside(path)
    try:
        now, status = time.time_ns(), path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise AssetError(path, "is a folder or a device, not a file")
        if status.st_size > limits.FILE_BYTES:
            raise AssetError(path, f"the file is over the limit of {limits.FILE_BYTES >> 20} MB")
        key, stamp = str(path), stamp_of(status)
        data: bytes | None = cache_get(key, stamp)
        if data is None:
            data = path.read_bytes()
            if len(data) <= max_cached and was_settled(stamp, now):
                cache_put(key, data, len(data), stamp)
        note_inputs([path])
    except FileNotFoundError:
        real_spelling = spelling_on_disk(path)
        if real_spelling and real_spelling != path:
            cause = f"file not found; the letter case differs from {real_spelling}"
            raise AssetError(path, cause, kind=ErrorKind.LETTER_CASE) from None
        raise AssetError(path, "file not found", kind=ErrorKind.MISSING_FILE) from None
    except (OSError, ValueError) as error:
        raise AssetError(path, f"cannot be read: {getattr(error, 'strerror', error)}") from error
    if not data:
        raise AssetError(path, "the file is empty")
    return data
