"""Light and shade."""

from collections.abc import Mapping
from typing import Any

from game.kinds.base.glow import Glow, Shelter
from game.kinds.base.piece import Piece
from game.kinds.base.properties import Property
from game.kinds.base.registry import placed

_LAMPLIGHT = 255, 214, 150


@placed
class Light(Piece):
    name = "light"
    meaning = "A pool of light, as large as its ellipse or rectangle. It shows best where `ambient` is dark."
    properties = {
        "color": Property("color", None, "lamplight if it is not set"),
        "strength": Property("float", 1.0, "1 brings black up to daylight", (0, 2)),
        "flicker": Property("float", 0.0, "0.2 is a torch", (0, 1)),
    }
    size, mount = (128, 128), "middle"
    is_marker = is_area = True

    @classmethod
    def air(cls, values: Mapping[str, Any]) -> Glow:
        return Glow((values["color"] or _LAMPLIGHT)[:3], values["strength"], values["flicker"])


@placed
class Indoors(Piece):
    name = "indoors"
    meaning = "A rectangle with no weather in it, and with a light of its own that fades in over its edges."
    properties = {"ambient": Property("color", None, "of what no light reaches; the map's if it is not set")}
    size = 256, 128
    is_marker = is_area = True

    @classmethod
    def air(cls, values: Mapping[str, Any]) -> Shelter:
        return Shelter(values["ambient"] and values["ambient"][:3])
