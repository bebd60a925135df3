"""Water and wind."""

from collections.abc import Mapping
from typing import Any

from game.kinds.effects import Burst, Effect, Shelter
from game.kinds.hints import WaterHint
from game.kinds.kind import Kind
from game.kinds.looks.water import WaterLook
from game.kinds.looks.wind import WindLook
from game.kinds.properties import Property, path_properties
from game.kinds.registry import register
from game.kinds.rules.water import Water
from game.kinds.rules.wind import Wind
from game.sim.mover import DIRECTIONS

_SPRAY = Burst("water_drop", 14, 85, 0.6, gravity=520, lift=120)


def _under_water(values: Mapping[str, Any]) -> Shelter | None:
    """Keep the rain out of water, unless that moves along a path or drains."""
    return None if values["path"] or values["rise"] < 0 else Shelter(ambient=None)


register(
    Kind(
        name="water",
        meaning=(
            "A rectangle to swim in. It needs no ground around it, and several may touch. Jump makes a stroke,"
            " or a hop at the surface. Water gives the dash back, and a dash out of it is a high leap. The hero"
            " never runs out of breath."
        ),
        rule=Water,
        look=WaterLook,
        hint=WaterHint,
        properties=path_properties(40.0, 0.5)
        | {
            "rise": Property(
                "int",
                0,
                "how many pixels a switch raises its surface, at `speed`; a negative number drains it",
                (-2048, 2048),
            )
        },
        shape="area",
        size=(128, 64),
        mount="box",
        # The hero reports these events, in any liquid.
        effects={
            "splash": Effect("splash", _SPRAY),
            "surface": Effect("stroke", _SPRAY._replace(amount=6, lift=70)),
            "breach": Effect(
                "breach", _SPRAY._replace(amount=22, speed=120, lift=190), shake=4, stretch=0.45
            ),
            "stroke": Effect("stroke", Burst("water_bubble", 4, 30, 0.5, gravity=-120)),
        },
        lighting_effect=_under_water,
    ),
    Kind(
        name="wind",
        meaning=(
            "A rectangle of moving air, or a current where it overlaps water. A dash cuts through it. An upward"
            " wind lifts the hero and gives his dash back, and he can hold down to sink through it. If a switch"
            " targets the wind, it blows only while the switch is on."
        ),
        rule=Wind,
        look=WindLook,
        properties={
            "blowing": Property("string", "up", "the direction in which it blows", choices=tuple(DIRECTIONS)),
            "strength": Property(
                "float",
                200.0,
                "how fast it carries the hero, in pixels a second, or 0.6 of that on the ground; he runs at 180",
                (20, 480),
            ),
            "lull": Property(
                "float",
                0.0,
                "seconds of calm between gusts, each of which gives a warning; 0 for a steady wind",
                (0, 60),
            ),
            "gust": Property("float", 2.0, "seconds that a gust lasts", (0.25, 60)),
            "phase": Property(
                "float", 0.0, "how far through its cycle it starts; a cycle begins with the lull", (0, 1)
            ),
            "shelter": Property(
                "int", 48, "how many pixels of calm air there are behind any ground inside it", (0, 128)
            ),
            "source": Property(
                "bool",
                True,
                "if true, fans are drawn along the edge that it blows from, or bellows if it gusts",
            ),
            "switch_stops": Property("bool", False, "if true, its switch stops it instead of starting it"),
        },
        shape="area",
        size=(64, 160),
        mount="box",
        poses=("on", "warning", "off"),
        effects={"inhale": Effect("inhale"), "gust": Effect("gust", shake=3)},
    ),
)
