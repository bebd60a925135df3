"""Finding a file that an atlas names, which may have been written on another machine."""

import os
import re
import warnings
from pathlib import Path, PureWindowsPath

from atlas_core.errors import AssetWarning
from atlas_core.files import resolve_path
from atlas_core.files.confinement import may_read

_DOUBLED_EXTENSION = re.compile(r"\.(png|json|plist|atlas)(?=\.png\Z)", re.IGNORECASE)


def locate(atlas: Path, reference: str, is_only_page: bool = False) -> Path:
    """Return the path as written if a file is there, or else the file of that name beside the atlas.

    An atlas's only page may also have been renamed along with the atlas.
    """
    written = resolve_path(atlas, reference)
    if _exists(written):
        return written
    is_absolute = bool(PureWindowsPath(reference).anchor)  # a Windows path accepts both kinds of slash
    for name in (written.name, _DOUBLED_EXTENSION.sub("", written.name)):
        nearby = atlas.parent / name
        if _exists(nearby):
            # A relative path should have survived the move, so this may be another picture.
            if not is_absolute and written.parent != resolve_path(atlas, "."):
                _warn_of_substitute(atlas, reference, name)
            return nearby
    renamed = atlas.with_name(atlas.stem + written.suffix)
    if is_only_page and renamed != atlas and _exists(renamed):
        _warn_of_substitute(atlas, reference, renamed.name)
        return renamed
    # Reading this path will fail, and that message should name a place where the file can be put.
    return atlas.parent / written.name if is_absolute and may_read(written) else written


def _warn_of_substitute(atlas: Path, reference: str, name: str) -> None:
    cause = f"{reference!r} is not found, so {name!r} beside the atlas is used"
    warnings.warn(f"{atlas}: {cause}", AssetWarning, stacklevel=3)


def _exists(path: Path) -> bool:
    return may_read(path) and os.path.exists(path)  # noqa: PTH110 (Path.exists raises on a bad name)
