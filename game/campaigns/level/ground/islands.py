"""Finding the parts of a world that lie apart from each other."""

from collections.abc import Sequence

from game.sim.box_index import BoxIndex
from game.sim.state import Box

_ROUNDING = 2  # Maps that touch in Tiled may be less than this many pixels apart once they are scaled.


def islands_of(areas: Sequence[Box]) -> list[Box]:
    """Return the bounds of each group of maps. No two of them touch."""
    islands: list[Box] = []
    for island in areas:
        while touching := list(filter(island.grown(_ROUNDING).overlaps, islands)):
            for other in touching:
                islands.remove(other)
                island = island.union(other)
        islands.append(island)
    return islands


def closed_up(areas: Sequence[Box]) -> list[Box]:
    """Return the maps' areas, and each gap that rounding has left between two of them."""
    index = BoxIndex((area, area) for area in areas)
    gaps = (
        area.grown(1).intersection(other.grown(1))
        for area in areas
        for other in index.overlapping(area.grown(_ROUNDING))
        if not area.grown(1).overlaps(other)
    )
    return [*areas, *filter(None, gaps)]
