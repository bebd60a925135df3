"""A spatial index: finding what overlaps a box without looking at everything."""

from collections.abc import Iterable
from itertools import product
from typing import Generic, TypeVar

from game.sim.state import Box

T = TypeVar("T")
_FINEST = 6  # The smallest cells are 2 ** 6 pixels a side.


def point_box(x: int, y: int) -> Box:
    """Return the box of one pixel, which overlaps exactly the boxes that hold this point."""
    return Box(x, y, x + 1, y + 1)


class BoxIndex(Generic[T]):
    """Each item is filed in a grid about as coarse as its box is large, so it takes four cells at most."""

    def __init__(self, entries: Iterable[tuple[T, Box]]) -> None:
        self._entries = list(entries)
        # For each size of cell, as powers of two across and down: the numbers of the entries in each cell.
        self._grids: dict[tuple[int, int], dict[tuple[int, int], list[int]]] = {}
        for number, (_, box) in enumerate(self._entries):
            across = max((box.right - box.left).bit_length(), _FINEST)
            down = max((box.bottom - box.top).bit_length(), _FINEST)
            grid = self._grids.setdefault((across, down), {})
            for cell in product(
                {box.left >> across, box.right >> across}, {box.top >> down, box.bottom >> down}
            ):
                grid.setdefault(cell, []).append(number)

    def overlapping(self, box: Box) -> list[T]:
        """Return the items whose boxes overlap this one, in the order in which they were given."""
        numbers: set[int] = set()
        for (across, down), grid in self._grids.items():
            columns = range(box.left >> across, (box.right >> across) + 1)
            rows = range(box.top >> down, (box.bottom >> down) + 1)
            # A huge box covers more cells than are in use.
            for cell in product(columns, rows) if len(columns) * len(rows) < len(grid) else grid:
                numbers.update(grid.get(cell, ()))
        candidates = (self._entries[number] for number in sorted(numbers))
        return [item for item, own_box in candidates if own_box.overlaps(box)]

    def first_at(self, x: int, y: int) -> T | None:
        """Return the earliest item whose box holds this point."""
        return next(iter(self.overlapping(point_box(x, y))), None)
