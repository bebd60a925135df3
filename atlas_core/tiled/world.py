"""Tiled's .world files: several maps, each at a position."""

import re
from pathlib import Path
from typing import NamedTuple

from atlas_core.errors import AssetError, StrPath
from atlas_core.files import beside, read_json, reading, whole
from atlas_core.files.confinement import may_read


class WorldMap(NamedTuple):
    """A map of a world, and where its origin lies: pixels, y down."""

    path: Path
    x: int
    y: int


def load_world(path: StrPath) -> list[WorldMap]:
    """The maps that a .world file lists or matches by pattern, to be given to `load_map`."""
    path = Path(path).absolute()
    world, maps = read_json(path), []
    with reading(path, "maps"):
        for entry in world.get("maps") or ():
            maps.append(
                WorldMap(beside(path, entry["fileName"]), whole(entry.get("x", 0)), whole(entry.get("y", 0)))
            )
    with reading(path, "patterns"):
        for pattern in world.get("patterns") or ():
            try:
                expression = re.compile(pattern["regexp"])
            except (re.error, RecursionError) as error:
                raise ValueError(f"{pattern['regexp']!r} is not a regular expression: {error}") from error
            if expression.groups != 2:
                raise ValueError(f"{expression.pattern!r} should capture two numbers, x and y")
            for file in sorted(path.parent.iterdir()):
                if (match := expression.search(file.name)) and may_read(file) and file.is_file():
                    x, y = (
                        whole(match[group]) * whole(pattern.get(f"multiplier{axis}", 1))
                        + whole(pattern.get(f"offset{axis}", 0))
                        for group, axis in ((1, "X"), (2, "Y"))
                    )
                    maps.append(WorldMap(file, x, y))
    if not maps:
        raise AssetError(path, "the world holds no maps")
    return maps
