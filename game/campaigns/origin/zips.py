"""Unpacking a zip that a stranger made."""

import lzma
import os
import shutil
import stat
import time
import zlib
from collections.abc import Container
from io import BytesIO
from pathlib import Path, PureWindowsPath
from unicodedata import normalize
from zipfile import BadZipFile, ZipFile, ZipInfo

from atlas_core import AssetError

MOST_ENTRIES = 20_000
MOST_BYTES = 500 << 20  # unpacked
MOST_DEPTH = 32  # folders
_ENCRYPTED = 1  # a bit of an entry's flags
_DAMAGE = (BadZipFile, EOFError, NotImplementedError, OverflowError, ValueError, lzma.LZMAError, zlib.error)


def unpack(path: Path, data: bytes, folder: Path) -> None:
    """Unpack `data`, the bytes of the zip at `path`. Every entry is checked before any is written."""
    place = ""
    try:
        with _opened(data) as archive:
            for parts, entry in _checked_files(path, archive.infolist()).items():
                place = _place(entry)
                _extract(archive, entry, folder.joinpath(*parts))
    except _DAMAGE as error:
        raise AssetError(path, f"it is not a zip, or is cut short or damaged ({error})", place) from error
    except OSError as error:
        raise AssetError(path, f"cannot be unpacked: {error.strerror or error}", place) from error


def _opened(data: bytes) -> ZipFile:
    """Open a zip whose names may be in UTF-8 (Finder) or a code page (Explorer). Neither marks which."""
    try:
        return ZipFile(BytesIO(data), metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return ZipFile(BytesIO(data))


def _place(entry: ZipInfo) -> str:
    return f"entry {entry.filename[:200]!r}"


def _checked_files(path: Path, entries: list[ZipInfo]) -> dict[tuple[str, ...], ZipInfo]:
    if len(entries) > MOST_ENTRIES:
        raise AssetError(path, f"its {len(entries):,} entries are over the limit of {MOST_ENTRIES:,}")
    # zipfile reads no more than an entry declares.
    if sum(entry.file_size for entry in entries) > MOST_BYTES:
        largest = max(entries, key=lambda entry: entry.file_size)
        cause = f"unpacked, the zip is over the limit of {MOST_BYTES >> 20} MB"
        raise AssetError(path, cause, _place(largest))
    files: dict[tuple[str, ...], ZipInfo] = {}
    for entry in entries:
        # Finder writes an accent apart from its letter, where a map has the two as one character.
        name = PureWindowsPath(normalize("NFC", entry.filename))  # it takes either slash, and knows drives
        if cause := _refusal(entry, name, files):
            raise AssetError(path, cause, _place(entry))
        if name.parts and not entry.filename.endswith(("/", "\\")):
            files[name.parts] = entry
    return files


def _refusal(entry: ZipInfo, name: PureWindowsPath, seen: Container[tuple[str, ...]]) -> str:
    """Return why an entry must not be unpacked, or "" if it may be."""
    # Windows drops a name's last dots and spaces, and takes a colon for a drive or a stream.
    if name.anchor or any(not part.strip(". ") or ":" in part for part in name.parts):
        return "it leads outside the zip"
    if stat.S_ISLNK(entry.external_attr >> 16):
        return "it is a link, which could lead outside the zip"
    if len(name.parts) > MOST_DEPTH:
        return f"it is over the limit of {MOST_DEPTH} folders deep"
    if entry.flag_bits & _ENCRYPTED:
        return "it is locked with a password"
    return "it is in the zip twice" if name.parts in seen else ""


def _extract(archive: ZipFile, entry: ZipInfo, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with archive.open(entry) as source, target.open("wb") as stream:
        shutil.copyfileobj(source, stream)
    # File times decide between a loose image and another packer's atlas.
    saved = time.mktime((*entry.date_time, 0, 0, -1))
    os.utime(target, (saved, saved))
