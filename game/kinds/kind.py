"""Kind: the description of one class of objects."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from game.kinds.effects import Effects, Glow, Shelter
from game.kinds.hints import SolverHint
from game.kinds.looks.look import Look
from game.kinds.properties import Properties
from game.sim.entity import Role
from game.sim.map_entity import MapEntity, Marker


class Preset(NamedTuple):
    """Property values that get an icon and a template of their own in Tiled."""

    icon: str
    values: Mapping[str, Any]


@dataclass(frozen=True, eq=False, kw_only=True)
class Kind:
    name: str  # This is the class in Tiled.
    meaning: str  # The class reference shows this.
    rule: type[MapEntity]
    look: type[Look[Any]] = Look
    hint: type[SolverHint[Any]] = SolverHint
    properties: Properties = field(default_factory=dict)
    # The rule reads these like properties, but Tiled lacks them.
    parts: Mapping[str, Any] = field(default_factory=dict)
    needs_logic: bool = False  # If so, its name means nothing under rules that have no logic.

    # How a designer places it.
    shape: Literal["tile", "area", "line"] = "tile"
    size: tuple[int, int] = 16, 16  # An object that is placed as a point has this size, and so has the icon.
    icon: str = ""  # This frame stands for the kind in Tiled. An area or a line has none.
    presets: Mapping[str, Preset] = field(default_factory=dict)  # The keys name the templates.

    # How a designer's own art is shown.
    # The art stands in the box, is centred on it, or fills it.
    mount: Literal["feet", "middle", "box"] = "feet"
    poses: tuple[str, ...] = ()  # The look gives poses with these names.

    # What it adds to the picture and the sound.
    effects: Effects = field(default_factory=dict)  # There is one for each event that the rule reports.
    glow: Glow | None = None  # It lights the dark around itself.
    # Given an area's property values, this returns what the area does to the light and the weather in it.
    lighting_effect: Callable[[Mapping[str, Any]], Glow | Shelter | None] | None = None

    @property
    def role(self) -> Role:
        return self.rule.role

    @property
    def is_creature(self) -> bool:
        """Whether it is an enemy that is made of parts."""
        return "moves" in self.parts

    @property
    def is_marker(self) -> bool:
        return issubclass(self.rule, Marker)

    @property
    def is_area(self) -> bool:
        return self.shape == "area"

    @property
    def is_line(self) -> bool:
        return self.shape == "line"
