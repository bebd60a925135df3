"""Reading Tiled's .world files, which place several maps side by side."""

import os
import re
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from atlas_core import limits
from atlas_core.errors import AssetError, AssetWarning, StrPath
from atlas_core.files import resolve_path
from atlas_core.files.confinement import may_read
from atlas_core.files.parsing import Json, read_json, reading, to_int
from atlas_core.tiled.attributes import is_unset

_MAP_SUFFIXES = (".tmx", ".tmj", ".json", ".xml")
_NAMED_GROUP = re.compile(r"(?<!\\)\(\?<(?=\w)")  # Tiled's (?<name>...) is Python's (?P<name>...)


class WorldMap(NamedTuple):
    """One map of a world, as `load_world` lists it."""

    path: Path
    """The map's file."""
    x: int
    """The x of the map's origin in the world, in pixels."""
    y: int
    """The y of the map's origin in the world, in pixels downward, as in Tiled."""


class WorldEntry(NamedTuple):
    """A map as its world names it. Making a Path would take longer than reading all the rest of the entry."""

    file_name: str
    x: int
    y: int
    width: int  # pixels, or 0 if the world does not say
    height: int


def load_world(path: StrPath) -> list[WorldMap]:
    """Return the maps that a `.world` file lists or matches by pattern, without loading them.

    Raises `AssetError` if the file cannot be read or holds no maps.
    """
    path = Path(path).absolute()
    entries = read_world(path)
    with reading(path, "maps"):
        return [WorldMap(resolve_path(path, entry.file_name), entry.x, entry.y) for entry in entries]


def read_world(path: Path) -> list[WorldEntry]:
    """Return the entries of a .world file in the order that they are drawn. No map is opened."""
    world = read_json(path)
    maps, skipped = [], []
    with reading(path, "maps"):
        for entry in world.get("maps") or ():
            if not isinstance(name := entry["fileName"], str):
                raise ValueError(f"a fileName should be text, not {name!r}")
            x, y = _value(entry, "x"), _value(entry, "y")
            maps.append(WorldEntry(name, x, y, _value(entry, "width"), _value(entry, "height")))
    with reading(path, "patterns"):
        for pattern in world.get("patterns") or ():
            try:
                expression = _compile_pattern(pattern)
            except ValueError as error:
                skipped.append(AssetError(path, str(error), "patterns"))
            else:
                maps += _matches(path.parent, expression, pattern)
    if not maps:
        raise skipped[0] if skipped else AssetError(path, "the world holds no maps")
    for fault in skipped:
        warnings.warn(AssetWarning(f"{fault}; the pattern is left out, as in Tiled"), stacklevel=3)
    return maps


def _value(entry: Json, name: str, default: int = 0) -> int:
    value = entry.get(name, default)
    if type(value) is int and abs(value) <= limits.COORDINATE:
        return value  # A large world has ten thousand of these.
    return default if is_unset(str(value)) else to_int(value)


def _compile_pattern(pattern: Json) -> re.Pattern[str]:
    """Return the pattern's regular expression. Raises ValueError if it could place no map."""
    text = pattern["regexp"]
    try:
        expression = re.compile(_NAMED_GROUP.sub("(?P<", text), re.ASCII)
    except (re.error, RecursionError) as error:
        raise ValueError(f"{text!r} is not a regular expression: {error}") from error
    if expression.groups != 2:
        raise ValueError(f"{text!r} should capture two numbers, x and y")
    for name in ("multiplierX", "multiplierY"):
        if pattern.get(name) == 0:
            raise ValueError(f"{name} of {text!r} is 0")
    return expression


def _matches(folder: Path, expression: re.Pattern[str], pattern: Json) -> Iterator[WorldEntry]:
    step_x, step_y = _value(pattern, "multiplierX", 1), _value(pattern, "multiplierY", 1)
    left, top = _value(pattern, "offsetX"), _value(pattern, "offsetY")
    size = _value(pattern, "mapWidth", abs(step_x)), _value(pattern, "mapHeight", abs(step_y))
    with os.scandir(folder) as listing:
        files = sorted(listing, key=lambda file: file.name)
    for file in files:
        name = file.name
        # A loose pattern also fits a map's backup, its picture and macOS's ._ file.
        is_map = name.lower().endswith(_MAP_SUFFIXES) and not name.startswith(".")
        if is_map and (match := expression.search(name)) and may_read(folder / name) and file.is_file():
            column, row = map(_captured, match.groups(""))
            yield WorldEntry(name, left + column * step_x, top + row * step_y, *size)


def _captured(text: str) -> int:
    return to_int(text) if re.fullmatch(r"\s*[-+]?[0-9]+\s*", text) else 0  # 0, as in Tiled
