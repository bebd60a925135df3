"""Choosing an atlas's reader, and reading all the files that it is made of."""

import os
from collections.abc import Callable
from pathlib import Path

from atlas_core.errors import AssetError
from atlas_core.files import read_bytes
from atlas_core.frames.atlas_data import AtlasData
from atlas_core.frames.json_atlas import read_json_atlas
from atlas_core.frames.libgdx import read_libgdx
from atlas_core.frames.plist import read_plist
from atlas_core.frames.references import locate
from atlas_core.frames.sparrow import read_sparrow

Reader = Callable[[Path], AtlasData]


def _read_by_content(path: Path) -> AtlasData:
    """Read a file whose suffix does not tell its format, such as one renamed for an engine that imports only text."""
    data = read_bytes(path).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff \t\r\n")  # byte order marks too
    if data.startswith(b"{"):
        return read_json_atlas(path)
    if data.startswith(b"<"):
        return read_plist(path) if b"<plist" in data else read_sparrow(path)
    return read_plist(path) if data.startswith(b"bplist") else read_libgdx(path)


_READERS: dict[str, Reader] = {".plist": read_plist, ".json": read_json_atlas, ".atlas": read_libgdx}
_READERS |= dict.fromkeys((".xml", ".pack", ".txt", ".bytes"), _read_by_content)


def reader_for(path: Path) -> Reader | None:
    return _READERS.get(path.suffix.lower())


def read_atlas_files(first: Path) -> dict[Path, AtlasData]:
    """Read an atlas file and all the siblings that it leads to, each once."""
    contents: dict[Path, AtlasData] = {}
    seen = set()
    queue = [first]
    for path in queue:
        if (spelling := os.path.normpath(path)) in seen:
            continue
        seen.add(spelling)
        read = reader_for(path)
        if read is None:
            raise AssetError(path, f"not an atlas: expected one of {', '.join(_READERS)}")
        contents[path] = read(path)
        queue += [locate(path, sibling) for sibling in contents[path].siblings]
    return contents
