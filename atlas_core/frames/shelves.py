"""Shelf packing: laying rectangles out on pages in rows, tallest first."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from math import ceil, sqrt
from typing import NamedTuple

Size = tuple[int, int]
_OPEN_SHELVES = 24  # searching further back costs time and finds next to no room


class Place(NamedTuple):
    """Where `lay_out` puts a rectangle."""

    page: int
    """The number of its page, from 0."""
    x: int
    """Its left edge, in pixels from the page's left."""
    y: int
    """Its top edge, in pixels from the page's top."""
    rotated: bool
    """Whether it lies on its side, with its width and height swapped."""


class RowFiller:
    """Places rectangles row by row in the order that they come, on the part of a page from `left` and `top`."""

    def __init__(self, width: int, height: int, *, left: int = 0, top: int = 0) -> None:
        self._width, self._height, self._left = width, height, left
        self._x = left  # where the next rectangle goes in the current row
        self._top = self._bottom = top  # the edges of the current row

    def place(self, size: Size) -> tuple[int, int] | None:
        """Return the rectangle's top left corner, or None if there is no room for it."""
        width, height = size
        x, y = (self._x, self._top) if self._x + width <= self._width else (self._left, self._bottom)
        if x + width > self._width or y + height > self._height:
            return None
        self._x, self._top, self._bottom = x + width, y, max(self._bottom, y + height)
        return x, y


@dataclass
class _Shelf:
    page: int
    y: int
    used: int = 0  # pixels of its width


def lay_out(
    sizes: Sequence[Size], max_side: int = 4096, rotate: bool = False
) -> tuple[list[Place], list[Size]]:
    """Lay rectangles out on pages, and return a place for each and the width and height of each page.

    `rotate` lays tall rectangles on their side. Raises `ValueError` if a side is negative or over `max_side`.
    """
    if not sizes:
        return [], []
    sides = set(chain.from_iterable(sizes))
    if min(sides) < 0 or max(sides) > max_side:
        raise ValueError(f"sides must be from 0 to {max_side}, but run from {min(sides)} to {max(sides)}")
    oriented = [(h, w) if rotate and h > w else (w, h) for w, h in sizes]
    order = sorted(range(len(oriented)), key=lambda i: (-oriented[i][1], -oriented[i][0]))
    widest = max(w for w, _ in oriented)
    square_side = sqrt(sum(w * h for w, h in oriented))
    # With few pieces the page's width decides the waste, so several are tried.
    ratios = (1.0,) if len(sizes) > 1000 else (1.0, 0.8, 1.2, 1.45)
    widths = {min(max(widest, ceil(square_side * ratio)), max_side) for ratio in ratios}
    corners, pages = min(
        (_fill_shelves(oriented, order, width, max_side) for width in sorted(widths)),
        key=lambda layout: (len(layout[1]), sum(w * h for w, h in layout[1])),
    )
    return [Place(*corners[i], oriented[i] != size) for i, size in enumerate(sizes)], pages


def _fill_shelves(
    sizes: list[Size], order: list[int], page_width: int, page_height: int
) -> tuple[dict[int, tuple[int, int, int]], list[Size]]:
    """Return the page, x and y of each rectangle by its index, and the size of each page."""
    corners = {}
    pages: list[Size] = [(0, 0)]
    shelves: list[_Shelf] = []
    for index in order:
        width, height = sizes[index]
        for shelf in shelves:
            if shelf.used + width <= page_width:
                break
        else:
            if pages[-1][1] + height > page_height:
                pages.append((0, 0))
            shelf = _Shelf(len(pages) - 1, pages[-1][1])
            shelves = [*shelves[-_OPEN_SHELVES:], shelf]
            pages[-1] = pages[-1][0], shelf.y + height
        corners[index] = shelf.page, shelf.used, shelf.y
        shelf.used += width
        pages[shelf.page] = max(pages[shelf.page][0], shelf.used), pages[shelf.page][1]
    return corners, pages
