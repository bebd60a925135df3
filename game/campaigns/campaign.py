"""Where the game's own files are, and which levels make the campaign."""

import re
from pathlib import Path
from typing import NamedTuple

from atlas_core import AssetError
from atlas_core.errors import nearest_hint
from atlas_core.tiled.documents import read_document

_PACKAGE = Path(__file__).parents[1]
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent  # a wheel, or a checkout
LEVELS, ASSETS = _DATA / "levels", _DATA / "assets"


class Entry(NamedTuple):
    id: str
    title: str
    land: str
    path: Path


def campaign(folder: Path = LEVELS) -> list[Entry]:
    """Every map named LAND-LEVEL, such as 2-3.tmx, in numeric order."""
    found = [path for path in folder.iterdir() if re.fullmatch(r"\d+-\d+\.tm[xj]", path.name, re.IGNORECASE)]
    entries = []
    for path in sorted(found, key=lambda path: [int(part) for part in path.stem.split("-")]):
        given = {
            it.get("name"): it.get("value")
            for it in read_document(path, "map").iterfind("properties/property")
        }
        entries.append(Entry(path.stem, given.get("title") or path.stem, given.get("land") or "meadow", path))
    return entries


def find_level(name: str) -> Path:
    """The map that a command's LEVEL means: a path, or the name of one of the game's own."""
    own = {path.stem: path for path in LEVELS.iterdir() if path.suffix.lower() in (".tmx", ".tmj")}
    path = Path(name)
    if name in own and not path.is_file():
        return own[name]
    if not path.suffix and not path.exists():
        raise AssetError(
            path, f"no such level or file (`quadhop levels` lists them){nearest_hint(name, own)}"
        )
    return path
