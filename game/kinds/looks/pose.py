"""Pose: what an entity is doing in one frame, and where."""

from typing import NamedTuple

from game.anchors import Pair


class Pose(NamedTuple):
    """Both the game's art and a designer's are drawn from a pose."""

    name: str = ""  # This names an animation. Art that lacks it shows its usual one.
    shift: tuple[int, int] = (0, 0)  # This is from where the object was placed.
    facing: int = 1  # It faces left at -1 and right at 1. At 0 it has no heading.
    age: int | None = None  # An animation that is played once has run this many ticks.
    # These two stand in for an animation that the art lacks.
    opacity: float = 255
    squash: Pair = (1, 1)
    # This is a finer name, where the game's art has more animations than a designer's needs.
    detail: str = ""


AT_REST = Pose()
