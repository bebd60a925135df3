"""The properties that a class has in Tiled."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from game.kinds.rules.markers import Path, Room
from game.kinds.rules.switches import Switchable
from game.sim.map_entity import MapEntity

RuleClass = type[MapEntity]


@dataclass(frozen=True)
class Property:
    type: str  # This is Tiled's name for the type.
    default: Any
    meaning: str
    range: tuple[float, float] | None = None
    choices: tuple[str, ...] = ()  # A property with choices is an enum in Tiled.
    enum_name: str = ""  # Set this if another kind has a property of the same name with other choices.
    points_at: RuleClass = MapEntity  # An object reference must point at a kind with this rule.
    needs_logic: bool = False  # If so, it is ignored under rules that have no logic.


Properties = Mapping[str, Property]


class TiledClass(Protocol):
    """A class of tiles, objects or maps, as a designer sees it."""

    @property
    def name(self) -> str: ...
    @property
    def meaning(self) -> str: ...
    @property
    def properties(self) -> Properties: ...


TARGET = Property("object", 0, "the door or other object that it opens or starts", points_at=Switchable)
ARENA = Property("object", 0, "the camera rectangle that it fights in", points_at=Room)
SETS = Property("string", "", "a flag that it adds 1 to", needs_logic=True)
WHEN = Property("string", "", "a condition: it is there only while that holds", needs_logic=True)
SWITCHING = {
    "target": TARGET,
    "sets": SETS,
    "seconds": Property(
        "float", 0.0, "how many seconds it stays on after he leaves it; 0 keeps it on", (0, 600)
    ),
    "toggles": Property("bool", False, "if true, each touch turns it on or off", needs_logic=True),
}


def gravity(default: float, meaning: str) -> Property:
    return Property("float", default, meaning, (0.1, 3), needs_logic=True)


def speed(default: float, least: float = 1) -> Property:
    return Property("float", default, "pixels a second", (least, 480))


def facing(default: str, meaning: str) -> Property:
    return Property("string", default, meaning, choices=("left", "right"))


def path_properties(default_speed: float, wait: float) -> dict[str, Property]:
    """Return the properties of a kind whose rule calls `path_track`."""
    return {
        "path": Property(
            "object", 0, "a polyline to move back and forth along, or a polygon to go around", points_at=Path
        ),
        "speed": speed(default_speed),
        "wait": Property("float", wait, "seconds of rest at each end", (0, 60)),
        "phase": Property("float", 0.0, "how far through its cycle it starts; 0.5 is halfway", (0, 1)),
    }
