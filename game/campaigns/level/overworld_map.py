"""Reading a campaign's own map of its lands: a Tiled map with an object for each level."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from atlas_core import AssetError, MapObject, ObjectLayer, TileMap
from atlas_core.errors import nearest_hint
from game.campaigns.level.maps import LevelMap, place_of_object
from game.maps import open_map
from game.sim.shapes import Point

_MOST_LISTED = 10


class OverworldMap(NamedTuple):
    """Positions are in Tiled's pixels, y down."""

    tilemap: TileMap
    places: list[Point]  # where each level is, in the campaign's order
    roads: list[list[Point]]  # the corners of each polyline


def read_overworld_map(path: Path, level_ids: Sequence[str]) -> OverworldMap:
    """Read the map. Raises AssetError unless exactly one object has each level's id as its name."""
    if path.suffix.lower() not in (".tmx", ".tmj", ".xml", ".json"):
        raise AssetError(
            path, "the manifest's `map` must be a Tiled map; put a picture on an image layer of one"
        )
    tilemap = open_map(path)
    if tilemap.orientation != "orthogonal":
        raise AssetError(path, f"a map of the lands must be orthogonal, not {tilemap.orientation}")
    source = LevelMap(tilemap)
    places: dict[str, Point] = {}
    roads = []
    for layer in (layer for layer in tilemap.layers if isinstance(layer, ObjectLayer)):
        for item in layer.objects:
            name = item.name.strip()
            if item.shape == "polyline":
                roads.append([source.object_to_level(layer, item, *point) for point in item.points])
            elif name in places and name in level_ids:
                cause = f"two objects are named {name!r}; a level can be in only one place"
                raise AssetError(path, cause, place_of_object(layer, item))
            else:
                places[name] = source.object_to_level(layer, item, *_middle_of(item))
    if missing := [level for level in level_ids if level not in places]:
        hint = nearest_hint(missing[0], [name for name in places if name not in level_ids])
        listed = ", ".join(map(repr, missing[:_MOST_LISTED]))
        raise AssetError(
            path, f"each level needs a point with its id as the name, and none is named {listed}{hint}"
        )
    return OverworldMap(tilemap, [places[level] for level in level_ids], list(filter(None, roads)))


def _middle_of(item: MapObject) -> Point:
    """Return the middle of an object's box, measured from the object's position."""
    across, down = item.alignment
    return (0.5 - across) * item.width, (0.5 - down) * item.height
