"""Piece: the base of every kind of object, with all that a kind can say of itself."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar, NamedTuple, Protocol, Self

from game.kinds.base.effects import Effects
from game.kinds.base.glow import Glow, Shelter
from game.kinds.base.pen import Pen
from game.kinds.base.pose import AT_REST, Mount, Pose
from game.kinds.base.properties import Properties
from game.sim.entity import Entity
from game.sim.rules import Rules
from game.sim.state import Box, State
from game.sim.tracks import Floors

OVER_HERO = 10  # a depth


class Line(Protocol):
    """An object that may be a polyline or a polygon."""

    @property
    def box(self) -> Box: ...

    @property
    def points(self) -> list[tuple[float, float]]:
        """In the level; none for any other shape."""

    @property
    def is_closed(self) -> bool: ...


class Placement(Protocol):
    """Where a designer put a piece, and with what."""

    box: Box
    object_id: int
    values: Mapping[str, Any]  # every property of its kind, checked, with the defaults filled in
    has_picture: bool  # whether it is a tile object, not a shape
    text: str  # of a text object
    floors: Floors
    rules: Rules

    def line(self, name: str) -> Line:
        """The object that a property points at, or failing that this one."""

    def piece(self, name: str) -> Piece | None:
        """What a property points at. Only for `link`: until then it may not be built."""

    def report(self, finding: str, problem: str, remedy: str) -> None:
        """Tell `check` of a mistake."""


class Preset(NamedTuple):
    """Values of a kind's properties that a designer needs to tell apart at a glance in Tiled."""

    icon: str
    values: Mapping[str, Any]


class Piece(Entity):
    """A subclass is a kind, and an instance is one placed in a level. `Thing` has the hooks of its rule."""

    meaning: ClassVar[str]
    properties: ClassVar[Properties] = {}
    size: ClassVar[tuple[int, int]] = 16, 16  # of one placed as a point, and of its icon
    icon: ClassVar[str]  # the frame that stands for it in Tiled
    presets: ClassVar[Mapping[str, Preset]] = {}  # by the name of each further template
    effects: ClassVar[Effects] = {}  # of the events that its rule reports
    mount: ClassVar[Mount] = "feet"  # of a campaign's art for it
    poses: ClassVar[tuple[str, ...]] = ()  # the names that `pose` can give
    depth: ClassVar[int] = 0  # the lowest is drawn first, and from OVER_HERO up after him
    veils: ClassVar[bool] = False  # whether it has a `veil`
    is_marker: ClassVar[bool] = False  # it only marks a place, and is not built
    is_line: ClassVar[bool] = False  # it is a polyline or polygon, and has no icon
    is_area: ClassVar[bool] = False  # it is a plain shape, and has no icon
    glow: ClassVar[Glow | None] = None  # in the dark
    turns_walkers: ClassVar[bool] = False  # walking enemies take it for a wall, whatever becomes of it

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement.box, placement.object_id)

    @classmethod
    def air(cls, values: Mapping[str, Any]) -> Glow | Shelter | None:
        """What an area does to the light and the weather in it."""
        return None

    def link(self, placement: Placement) -> None:
        """Once every piece is built: find those that its properties point at."""

    @classmethod
    def settle(cls, placements: Mapping[Self, Placement], everything: list[Piece]) -> None:
        """Once every piece is linked: work out what concerns all of this kind together."""

    def draw(self, pen: Pen, state: State) -> None:
        if self.present(state):
            pen.draw(self.icon, self.box.center[0], self.box.bottom)

    def veil(self, pen: Pen, state: State) -> None:
        """Draw what of it lies over the hero and every other piece, if it `veils`."""

    def pose(self, pen: Pen, state: State) -> Pose | None:
        """In place of `draw`, where it has a picture of the designer's. None shows nothing."""
        return AT_REST if self.present(state) else None

    def focus(self, state: State) -> tuple[float, float] | None:
        """A point for the view to centre on now, as far as it can with the hero well inside it."""
        return None

    def speech(self, state: State) -> str:
        """Text to show above it now."""
        return ""

    def shows_in_hud(self, state: State) -> bool:
        """Whether a trigger shows in the HUD now, as the frames of its name. It depends only on `State.consumed`."""
        return False


class Room(Piece):
    """A rectangle that the camera keeps to."""

    is_marker = is_area = True


def standing_in(box: Box, width: int, height: int) -> Box:
    """A smaller box on the middle of its floor, for a thing that touches less than its whole picture."""
    middle = box.center[0]
    return Box(middle - width // 2, box.bottom - height, middle + width // 2, box.bottom)
