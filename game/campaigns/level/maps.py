"""Loading the maps of a level, which is one Tiled map or a world of them, and converting their coordinates."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import cos, radians, sin
from os.path import realpath, relpath
from pathlib import Path

from atlas_core import AssetError, Layer, MapObject, TileMap, WorldMap, load_world
from game.campaigns.names import list_folder, natural_order
from game.maps import open_map
from game.sim.shapes import Point

UNIT = 16  # the tile size that the hero is made for, in the simulation's pixels
IDS_PER_MAP = 1_000_000  # each map of a world has a range of this many object ids
MOST_MAPS = 1000
_MAP_SUFFIXES = (".tmj", ".tmx", ".world")  # of two with one name, the later is taken: the other is an export


@dataclass(frozen=True, eq=False)
class LevelMap:
    """A map, with its place and scale in the level."""

    tilemap: TileMap
    x: int = 0  # its origin in the world, in Tiled's pixels
    y: int = 0
    first_id: int = 0  # added to its objects' ids, which the other maps of a world use too
    scale: float = 1  # the simulation's pixels for one of Tiled's

    def to_level(self, layer: Layer, x: float, y: float) -> Point:
        """Convert a point of a layer to the simulation's pixels."""
        return (self.x + layer.offset[0] + x) * self.scale, (self.y + layer.offset[1] + y) * self.scale

    def object_to_level(self, layer: Layer, item: MapObject, x: float, y: float) -> Point:
        """Convert a point that is measured from an object's position to the simulation's pixels."""
        across, down = rotated(x, y, item.rotation)
        return self.to_level(layer, item.x + across, item.y + down)


def rotated(x: float, y: float, degrees: float) -> Point:
    """Rotate a point clockwise about the origin. The sine and cosine are rounded, so that every machine agrees."""
    cosine, sine = round(cos(radians(degrees)), 9), round(sin(radians(degrees)), 9)
    return x * cosine - y * sine, x * sine + y * cosine


def is_world(path: Path) -> bool:
    return path.suffix.lower() == ".world"


def maps_in(folder: Path) -> dict[str, Path]:
    """Return a folder's levels by id, in natural order. A world is one level, so its maps are not listed."""
    files = [path for path in list_folder(folder) if path.suffix.lower() in _MAP_SUFFIXES]
    parts = {part for path in files for part in maps_of_world(path)}
    files.sort(key=lambda path: (natural_order(path.stem), path.suffix.lower()))
    return {path.stem: path for path in files if realpath(path) not in parts}


def maps_of_world(path: Path) -> list[str]:
    """Return the real paths of a world's maps. The list is empty for a map, or a world that does not load."""
    with suppress(AssetError):
        return [realpath(part.path) for part in load_world(path)] if is_world(path) else []
    return []


def read_maps(path: Path, faults: list[AssetError] | None = None) -> list[LevelMap]:
    entries = load_world(path) if is_world(path) else [WorldMap(path, 0, 0)]
    if len(entries) > MOST_MAPS:
        raise AssetError(path, f"it is over the limit for a level of {MOST_MAPS:,} maps")
    return [
        LevelMap(_read_map(entry.path, faults), entry.x, entry.y, number * IDS_PER_MAP)
        for number, entry in enumerate(entries)
    ]


def map_names(level: Path, maps: Sequence[LevelMap]) -> tuple[str, ...]:
    """Return a name for each map that stays the same when its world is reordered or added to."""
    names, uses = [], Counter[str]()
    for source in maps:
        path = source.tilemap.path.with_suffix("")
        name = Path(relpath(path, level.parent)).as_posix() if path.drive == level.drive else path.name
        uses[name] += 1
        names.append(name if uses[name] == 1 else f"{name}/{uses[name]}")  # a world may place a map twice
    return tuple(names)


def _read_map(path: Path, faults: list[AssetError] | None) -> TileMap:
    tilemap = open_map(path, faults)
    if tilemap.orientation != "orthogonal":
        cause = f"a level must be orthogonal, not {tilemap.orientation}; `quadhop view` shows any map"
        raise AssetError(tilemap.path, cause)
    return tilemap


def place_of_object(layer: Layer, item: MapObject) -> str:
    return f"layer {layer.name!r}, object {item.id}"
