"""The properties that a class has in Tiled."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol


@dataclass(frozen=True)
class Property:
    type: str  # Tiled's name for it
    default: Any
    meaning: str
    range: tuple[float, float] | None = None
    choices: tuple[str, ...] = ()  # of an enum
    points_at: Any = object  # the Python class of the pieces that an object reference may point at


Properties = Mapping[str, Property]


class TiledClass(Protocol):
    """A class as a designer sees it, of a tile, an object or the map."""

    @property
    def name(self) -> str: ...
    @property
    def meaning(self) -> str: ...
    @property
    def properties(self) -> Properties: ...


def speed(default: float, least: float = 1) -> Property:
    return Property("float", default, "pixels a second", (least, 480))
