"""Finding the parts of a world that lie apart from each other."""

from collections.abc import Sequence
from typing import NamedTuple

from game.sim.state import Box

_ROUNDING = 2  # Maps that touch in Tiled may be this many pixels apart once they are scaled.


class Island(NamedTuple):
    bounds: Box
    maps: list[int]  # These are indices of the areas.


def islands_of(areas: Sequence[Box]) -> list[Island]:
    """Group the maps, so that the bounds of no two groups touch."""
    islands: list[Island] = []
    for number, area in enumerate(areas):
        island = Island(area, [number])
        while touching := _touching(islands, island.bounds.grown(_ROUNDING)):
            for other in touching:
                islands.remove(other)
                island = Island(island.bounds.union(other.bounds), sorted(other.maps + island.maps))
        islands.append(island)
    return islands


def _touching(islands: Sequence[Island], box: Box) -> list[Island]:
    return [island for island in islands if island.bounds.overlaps(box)]
