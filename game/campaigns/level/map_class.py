"""The properties of a map as a whole."""

from collections.abc import Sequence
from typing import Any

from atlas_core import TileMap
from game.campaigns.findings import Finding, read_properties
from game.campaigns.manifest.manifest import own_lands
from game.campaigns.manifest.tunes import own_tunes
from game.kinds.base.properties import Property
from game.kinds.weather import WEATHER

_AS_LAND = "usual"


class MapClass:
    name = "level"
    meaning = "The map's own properties."

    @property
    def properties(self) -> dict[str, Property]:
        lands = tuple(own_lands())
        return {
            "title": Property("string", "", "shown in the level select"),
            "land": Property(
                "string", lands[0], "tune and weather, unless its campaign sets them", choices=lands
            ),
            "atlas": Property("file", None, "a packed atlas to take pictures from; optional"),
            "ambient": Property("color", None, "of what no light reaches; unset or white is plain day"),
            "weather": Property("string", _AS_LAND, "in place of its land's", choices=(_AS_LAND, *WEATHER)),
            "tune": Property("string", _AS_LAND, "in place of its land's", choices=(_AS_LAND, *own_tunes())),
            "unit": Property(
                "float",
                0.0,
                "how many of its pixels stand for 16 of the game's; 0 is 16, or a foreign map's tile height",
                (0, 4096),
            ),
        }


_EACH_MAPS_OWN = "ambient", "weather", "tune"


def read_map_properties(tilemaps: Sequence[TileMap], findings: list[Finding]) -> list[dict[str, Any]]:
    """Return those of each map. Light, weather and tune are its own, and its land if it names one.

    Any other is that of the first map which sets it.
    """
    definition = MapClass()
    each = [
        read_properties(it.properties, definition, it.path, "map properties", findings) for it in tilemaps
    ]
    shared = {
        name: next((values[name] for values in each if values[name] != rule.default), rule.default)
        for name, rule in definition.properties.items()
    }
    return [
        shared | {name: values[name] for name in (*_EACH_MAPS_OWN, *{"land"} & tilemap.properties.keys())}
        for tilemap, values in zip(tilemaps, each, strict=True)
    ]
