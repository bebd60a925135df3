"""Areas and lines that set the camera, the light and other objects' paths."""

from collections.abc import Mapping
from typing import Any

from game.kinds.effects import Glow, Shelter
from game.kinds.kind import Kind
from game.kinds.properties import Property
from game.kinds.registry import register
from game.kinds.rules.markers import Path, Room
from game.sim.map_entity import Marker

_LAMPLIGHT = 255, 214, 150


def _pool_of_light(values: Mapping[str, Any]) -> Glow:
    return Glow((values["color"] or _LAMPLIGHT)[:3], values["strength"], values["flicker"])


def _indoor_light(values: Mapping[str, Any]) -> Shelter:
    return Shelter(values["ambient"][:3] if values["ambient"] else None)


register(
    Kind(
        name="camera",
        meaning="A room: the view stays inside this rectangle while the hero is in it.",
        rule=Room,
        shape="area",
        size=(640, 360),
    ),
    Kind(
        name="path",
        meaning="A polyline or polygon for another object to follow. The object follows its shape, starting from"
        " wherever you placed that object.",
        rule=Path,
        shape="line",
    ),
    Kind(
        name="light",
        meaning="A pool of light, as large as its ellipse or rectangle. It shows best where `ambient` is dark.",
        rule=Marker,
        properties={
            "color": Property("color", None, "the light's colour; a warm lamplight if it is not set"),
            "strength": Property("float", 1.0, "1 brings black up to daylight", (0, 2)),
            "flicker": Property("float", 0.0, "how much it flickers; 0.2 looks like a torch", (0, 1)),
        },
        shape="area",
        size=(128, 128),
        mount="middle",
        lighting_effect=_pool_of_light,
    ),
    Kind(
        name="indoors",
        meaning="A rectangle with no weather in it. It can have its own ambient light, which fades in at its edges.",
        rule=Marker,
        properties={
            "ambient": Property(
                "color", None, "the colour of whatever no light reaches; the map's `ambient` if it is not set"
            )
        },
        shape="area",
        size=(256, 128),
        lighting_effect=_indoor_light,
    ),
)
