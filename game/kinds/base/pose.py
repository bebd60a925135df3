"""How a kind shows a picture of the designer's, whatever its size and however few poses it has."""

from typing import Literal, NamedTuple

from game.anchors import Pair

# Where a campaign's picture goes: standing in the object's box, at its centre, or stretched over it.
Mount = Literal["feet", "middle", "box"]


class Pose(NamedTuple):
    name: str = ""  # of the animation to show; without one of that name, the usual one
    shift: tuple[int, int] = (0, 0)  # from where the object was placed
    facing: int = 1
    age: int | None = None  # ticks, for an animation that is played once
    # These stand in for an animation that the art lacks.
    opacity: float = 255
    squash: Pair = (1, 1)


AT_REST = Pose()
