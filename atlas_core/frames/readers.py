"""Choosing an atlas's reader, and reading all the files that it is made of."""

import os
from collections.abc import Callable
from pathlib import Path

from atlas_core.errors import AssetError
from atlas_core.frames.json_atlas import read_json_atlas
from atlas_core.frames.libgdx import read_libgdx
from atlas_core.frames.plist import read_plist
from atlas_core.frames.references import locate
from atlas_core.frames.sheet import Sheet

Reader = Callable[[Path], Sheet]

_READERS: dict[str, Reader] = {".plist": read_plist, ".json": read_json_atlas, ".atlas": read_libgdx}
_ADDED_EXTENSIONS = ".txt", ".bytes", ".xml"  # for engines that import no others


def reader_for(path: Path) -> Reader | None:
    if path.suffix.lower() in _ADDED_EXTENSIONS:
        path = Path(path.stem)
    return _READERS.get(path.suffix.lower())


def read_sheets(first: Path) -> dict[Path, Sheet]:
    """An atlas file and the siblings that it leads to, each once."""
    sheets: dict[Path, Sheet] = {}
    seen = set()
    queue = [first]
    for path in queue:
        if (spelling := os.path.normpath(path)) in seen:
            continue
        seen.add(spelling)
        read = reader_for(path)
        if read is None:
            raise AssetError(path, f"not an atlas: expected one of {', '.join(_READERS)}")
        sheets[path] = read(path)
        queue += [locate(path, sibling) for sibling in sheets[path].siblings]
    return sheets
