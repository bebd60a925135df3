"""The classes that a designer gives to tiles, objects and maps. The Tiled project and the docs follow this."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Property:
    type: str  # Tiled's name for it
    default: Any
    meaning: str
    range: tuple[float, float] | None = None
    choices: tuple[str, ...] = ()  # of an enum
    targets: tuple[str, ...] = ()  # the classes that an object reference may point at


@dataclass(frozen=True)
class Class:
    meaning: str
    properties: dict[str, Property] = field(default_factory=dict)
    size: tuple[int, int] = (16, 16)  # of an object placed as a point, and of its picture


def _speed(default: float, least: float = 1) -> Property:
    return Property("float", default, "pixels a second", (least, 480))


def _on_path(speed: float, wait: float) -> dict[str, Property]:
    return {
        "path": Property(
            "object", 0, "a polyline to go to and fro along, or a polygon to circle", targets=("path",)
        ),
        "speed": _speed(speed),
        "wait": Property("float", wait, "seconds of rest at each end", (0, 60)),
        "phase": Property("float", 0.0, "how far into its round it starts", (0, 1)),
    }


_PATROL = {
    "facing": Property("string", "left", "the way it sets out", choices=("left", "right")),
    "range": Property("float", 0.0, "pixels from its start at which it turns; 0 for no limit", (0, 4096)),
}

TILE_CLASSES = {
    "solid": Class("Fills its cell."),
    "one_way": Class("A ledge: jump up through it, and drop through with down and jump."),
    "slope": Class(
        "A floor that rises across its cell, by 45° at most. Flip the tile for the other way.",
        {
            "left": Property("int", 0, "floor height at the left edge, in sixteenths of the cell", (0, 16)),
            "right": Property("int", 16, "floor height at the right edge", (0, 16)),
        },
    ),
    "ladder": Class("Climbed with up and down. Its top is a ledge."),
    "hazard": Class("Kills where its picture is, less a margin."),
    "ice": Class("Solid and slippery."),
    "crumble": Class("Solid until half a second after it is stood on; comes back."),
    "breakable": Class("Solid until dashed into."),
}

OBJECT_CLASSES = {
    "spawn": Class("Where the hero starts. A level has exactly one.", size=(24, 24)),
    "exit": Class("Ends the level.", size=(32, 48)),
    "checkpoint": Class("Where the hero returns after dying.", size=(16, 32)),
    "coin": Class("Collected."),
    "gem": Class("Collected, and remembered between runs. Campaign levels have three."),
    "key": Class("Opens the doors that name it, or else any one door that has no key or switch."),
    "door": Class(
        "Solid until opened. Resize it to fill the way.",
        {"key": Property("object", 0, "the key that opens it", targets=("key",))},
        (16, 48),
    ),
    "switch": Class(
        "Touched to open a door or to start a platform.",
        {
            "target": Property("object", 0, "what it works", targets=("door", "platform")),
            "seconds": Property("float", 0.0, "how long a door stays open; 0 for good", (0, 600)),
        },
    ),
    "spring": Class("Throws the hero up.", {"height": Property("float", 112.0, "pixels", (16, 256))}),
    "platform": Class(
        "Carries the hero along a path, and can crush him. Resize it freely.",
        _on_path(48.0, 0.5) | {"one_way": Property("bool", False, "can be jumped through from below")},
        (48, 16),
    ),
    "path": Class("A polyline or polygon for something to follow, from wherever that stands."),
    "sign": Class(
        "Shows its text when the hero is near.",
        {
            "text": Property(
                "string", "", "plain text; `{jump}` and the other actions become the player's keys"
            )
        },
    ),
    "dash_refill": Class("Gives the dash back in the air; comes back."),
    "walker": Class("Walks to and fro, turning at edges. Can be stomped.", {"speed": _speed(36.0)} | _PATROL),
    "flyer": Class("Follows a path, or hovers. Can be stomped, and comes back.", _on_path(40.0, 0.0)),
    "hopper": Class(
        "Hops along, turning at edges. Can be stomped.",
        {
            "speed": _speed(48.0, 0),
            "height": Property("float", 48.0, "of a hop, in pixels", (8, 128)),
            "wait": Property("float", 0.8, "seconds between hops", (0, 60)),
        }
        | _PATROL,
    ),
    "saw": Class("Follows a path, or spins in place. Kills from every side.", _on_path(64.0, 0.25), (32, 32)),
}

LANDS = ("meadow", "caverns", "summit")
LEVEL_CLASS = Class(
    "The map's own properties.",
    {
        "title": Property("string", "", "shown in the level select"),
        "land": Property("string", LANDS[0], "chooses the tune", choices=LANDS),
        "atlas": Property("file", None, "a packed atlas to take pictures from; optional"),
    },
)
