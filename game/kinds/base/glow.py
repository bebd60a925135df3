"""What something adds to the light of a level."""

from typing import NamedTuple

from game.palette import Color


class Glow(NamedTuple):
    color: Color
    strength: float = 1
    flicker: float = 0  # the share of its strength that comes and goes
    size: int = 96  # across, unless it has an area of its own


class Shelter(NamedTuple):
    """An area that the weather does not get into."""

    ambient: Color | None  # in place of the level's
