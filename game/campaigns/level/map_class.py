"""The properties of a map as a whole: their definition for Tiled, and reading them."""

from collections.abc import Sequence
from typing import Any

from atlas_core import TileMap
from game.campaigns.findings import Finding, read_properties
from game.campaigns.manifest.manifest import own_lands
from game.campaigns.manifest.tunes import own_tunes
from game.kinds.properties import Property
from game.kinds.weather import WEATHER

_USUAL = "usual"  # the choice that leaves the weather or the tune to the land
_PER_MAP = "ambient", "weather", "tune"


class MapClass:
    name = "level"
    meaning = "The map's own properties."

    @property
    def properties(self) -> dict[str, Property]:
        lands = tuple(own_lands())
        return {
            "title": Property("string", "", "shown in the level select"),
            "land": Property(
                "string",
                lands[0],
                "the land whose tune and weather it has, unless its campaign sets them",
                choices=lands,
            ),
            "atlas": Property("file", None, "a packed atlas to take pictures from; optional"),
            "ambient": Property(
                "color", None, "the colour of whatever no light reaches; unset or white is daylight"
            ),
            "weather": Property("string", _USUAL, "in place of its land's", choices=(_USUAL, *WEATHER)),
            "tune": Property("string", _USUAL, "in place of its land's", choices=(_USUAL, *own_tunes())),
            "unit": Property(
                "float",
                0.0,
                "how many of the map's pixels stand for 16 of the game's; 0 means 16, or the tile height in a"
                " foreign map",
                (0, 4096),
            ),
        }


def read_map_properties(tilemaps: Sequence[TileMap], findings: list[Finding]) -> list[dict[str, Any]]:
    """Return the properties of each map of a level.

    Each has its own light, weather and tune, and its own land if it names one. Any other property is that of the
    first map which sets it.
    """
    definition = MapClass()
    by_map = [
        read_properties(tilemap.properties, definition, tilemap.path, "map properties", findings)
        for tilemap in tilemaps
    ]
    for name, rule in definition.properties.items():
        shared = next((values[name] for values in by_map if values[name] != rule.default), rule.default)
        for tilemap, values in zip(tilemaps, by_map, strict=True):
            if name not in _PER_MAP and not (name == "land" and name in tilemap.properties):
                values[name] = shared
    return by_map
