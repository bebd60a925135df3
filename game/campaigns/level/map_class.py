"""The properties of a map as a whole: their definition for Tiled, and reading them."""

from collections.abc import Collection, Sequence
from typing import Any

from atlas_core import TileMap
from atlas_core.errors import nearest_hint
from game.campaigns.findings import Finding, complaint_about, read_properties
from game.campaigns.manifest.manifest import own_lands
from game.campaigns.manifest.tunes import own_tunes
from game.kinds.properties import Property, gravity
from game.kinds.weather import WEATHER
from game.sim import abilities

_USUAL = "usual"  # the choice that leaves the weather or the tune to the land
_PER_MAP = "ambient", "weather", "tune", "gravity"
_NO_ABILITY = "none"
_PLACE = "map properties"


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
            "abilities": Property(
                "string",
                "",
                f"what the hero starts with, with commas between: {', '.join(abilities.BY_NAME)}, or {_NO_ABILITY};"
                " unset, the first two",
                needs_logic=True,
            ),
            "gravity": gravity(1.0, "times the usual gravity, for the hero in this map"),
            "unit": Property(
                "float",
                0.0,
                "how many of the map's pixels stand for 16 of the game's; 0 means 16, or the tile height in a"
                " foreign map",
                (0, 4096),
            ),
        }


def read_map_properties(
    tilemaps: Sequence[TileMap], findings: list[Finding], has_logic: bool, is_foreign: bool
) -> list[dict[str, Any]]:
    """Return the properties of each map of a level.

    Each has its own light, weather, tune and gravity, and its own land if it names one. Any other property
    is that of the first map which sets it.
    """
    definition = MapClass()
    declared, by_map = definition.properties, []
    for tilemap in tilemaps:
        # Another engine's gravity is in its own units, such as 980.
        given = {
            name: value
            for name, value in tilemap.properties.items()
            if not (
                is_foreign
                and name in declared
                and declared[name].needs_logic
                and complaint_about(value, declared[name])
            )
        }
        values = read_properties(given, definition, tilemap.path, _PLACE, findings, has_logic)
        by_map.append(values | {"abilities": _checked_abilities(values["abilities"], tilemap, findings)})
    stated = [
        (each, set(_ability_names(values["abilities"])))
        for each, values in zip(tilemaps, by_map, strict=True)
        if values["abilities"]
    ]
    for tilemap in (each for each, names in stated if names != stated[0][1]):
        problem = f"abilities differs from that of {stated[0][0].path.name}"
        remedy = "Set it on one map only, as it says what the hero starts the whole world with."
        findings.append(Finding("wrong-type", tilemap.path, _PLACE, problem, remedy))
    for name, rule in declared.items():
        shared = next((values[name] for values in by_map if values[name] != rule.default), rule.default)
        for tilemap, values in zip(tilemaps, by_map, strict=True):
            if name not in _PER_MAP and not (name == "land" and name in tilemap.properties):
                values[name] = shared
    return by_map


def _checked_abilities(text: str, tilemap: TileMap, findings: list[Finding]) -> str:
    """Return the property `abilities`, or "" if it has a mistake."""
    known = *abilities.BY_NAME, _NO_ABILITY
    for name in (name for name in _ability_names(text) if name not in known):
        remedy = f"Name any of {', '.join(known)}, with commas between{nearest_hint(name, known) or '.'}"
        findings.append(Finding("wrong-type", tilemap.path, _PLACE, f"abilities names {name[:40]!r}", remedy))
        return ""
    return text.strip()


def _ability_names(text: str) -> list[str]:
    return list(filter(None, map(str.strip, text.lower().split(","))))


def starting_abilities(text: str, without: Collection[str]) -> int:
    """Return the bits of the abilities that the map's property names, less those in `without`."""
    names = _ability_names(text) or [name for name, bit in abilities.BY_NAME.items() if bit & abilities.USUAL]
    return sum(abilities.BY_NAME.get(name, 0) for name in set(names) - set(without))
