"""Look: the base of how a kind is drawn."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple

from game.anchors import FEET, MIDDLE, Pair
from game.kinds.looks.pen import Pen
from game.kinds.looks.pose import AT_REST, Pose
from game.sim.map_entity import Rule
from game.sim.state import State

if TYPE_CHECKING:
    from game.kinds.kind import Kind


class Frames(NamedTuple):
    """An animation in the game's art: NAME_0, NAME_1 and so on. With no `ticks`, it is the one frame NAME."""

    name: str
    ticks: int = 0  # Each frame is shown this long.


class Dialogue(NamedTuple):
    """One page of what a character says."""

    speaker: str
    text: str
    page: int  # This counts from 1.
    pages: int
    portrait: str  # This frame is shown, unless the entity has a designer's art.


class Look(Generic[Rule]):
    """The stage makes one look for each entity. While the entity's extent is in view, each frame goes like this:

    1. `draw_behind`;
    2. `pose`, which is then drawn in the designer's art if the entity has any, and otherwise by `draw_body`;
    3. `draw_in_front`.
    """

    depth: ClassVar[int] = 0  # The lowest is drawn first.
    animations: ClassVar[Mapping[str, Frames]] = {}  # The keys name poses, and "" serves all the others.

    def __init__(self, entity: Rule, kind: Kind, values: Mapping[str, Any]) -> None:
        self.entity = entity
        self.kind = kind
        self.values = values  # These are the object's properties.

    def pose(self, pen: Pen, state: State) -> Pose | None:
        """Return what the entity is doing and where, or None if it does not show."""
        return AT_REST if self.entity.present(state) else None

    def draw_body(self, pen: Pen, state: State, pose: Pose) -> None:
        """Draw a pose in the game's art. By default that is one of the `animations`, or else the icon."""
        frames = self.animations.get(pose.name) or self.animations.get("") or Frames(self.kind.icon)
        step = pen.clock / frames.ticks if frames.ticks else None
        anchor = MIDDLE if self.kind.mount == "middle" else FEET
        pen.draw(frames.name, *self.position(pose), step, anchor, self.sprite_scale(pose))

    def position(self, pose: Pose) -> tuple[int, int]:
        """Return where a pose puts the entity's middle or its feet, as its kind is mounted."""
        x, y = self.entity.box.center if self.kind.mount == "middle" else self.entity.box.foot
        return x + pose.shift[0], y + pose.shift[1]

    def sprite_scale(self, pose: Pose) -> Pair:
        """Return the scale of the game's art. With no heading, that art faces left."""
        across, down = self.entity.scale
        return across * (pose.facing or -1), down

    def draw_behind(self, pen: Pen, state: State) -> None:
        """Draw extras such as shots and warnings, whichever art the body has."""

    def draw_in_front(self, pen: Pen, state: State) -> None:
        """Draw extras that cover the body, whichever art it has."""

    def draw_overlay(self, pen: Pen, state: State) -> None:
        """Draw the part of the game's art that covers the hero and every other entity."""

    def light_shift(self, state: State) -> tuple[int, int]:
        """Return how far the kind's glow is from the middle of the placed object."""
        return self.entity.shift(state)

    def camera_focus(self, state: State) -> tuple[float, float] | None:
        """Return a point for the view to centre on, as far as it can while the hero stays well inside."""
        return None

    def speech(self, state: State) -> str:
        """Return text to show in a bubble above the entity."""
        return ""

    def dialogue(self, state: State) -> Dialogue | None:
        """Return a page to show in the box for dialogue."""
        return None

    def shows_in_hud(self, state: State) -> bool:
        """Return whether the HUD shows the entity's `frames`. This may read only `State.consumed`."""
        return False

    @property
    def frames(self) -> str:
        """The name of a pickup's frames."""
        return self.kind.name

    def caption(self, state: State) -> str:
        """Return text for the top of the screen. This is asked only while the HUD shows the entity."""
        return ""
