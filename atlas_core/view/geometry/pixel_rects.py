"""Arithmetic on pixel rectangles, each a left, bottom, width and height, and on a wrap-around buffer."""

from collections.abc import Iterator, Sequence

from atlas_core.surface import Viewport

Size = tuple[int, int]
EMPTY_RECT: Viewport = 0, 0, 0, 0


def intersection(a: Viewport, b: Viewport) -> Viewport:
    x, y = max(a[0], b[0]), max(a[1], b[1])
    return x, y, max(min(a[0] + a[2], b[0] + b[2]) - x, 0), max(min(a[1] + a[3], b[1] + b[3]) - y, 0)


def area(rect: Viewport) -> int:
    return rect[2] * rect[3]


def contains(outer: Viewport, inner: Viewport) -> bool:
    return 0 <= inner[0] - outer[0] <= outer[2] - inner[2] and 0 <= inner[1] - outer[1] <= outer[3] - inner[3]


def bounding_rect(rects: Sequence[Viewport]) -> Viewport:
    left, bottom = min(rect[0] for rect in rects), min(rect[1] for rect in rects)
    right, top = max(rect[0] + rect[2] for rect in rects), max(rect[1] + rect[3] for rect in rects)
    return left, bottom, right - left, top - bottom


def relative_to(rect: Viewport, outer: Viewport) -> Viewport:
    return rect[0] - outer[0], rect[1] - outer[1], rect[2], rect[3]


def _spans(start: int, length: int, period: int) -> list[tuple[int, int]]:
    first = min(length, period - start % period)
    return [span for span in ((start, first), (start + first, length - first)) if span[1] > 0]


def wrapped_parts(rect: Viewport, size: Size) -> Iterator[tuple[Viewport, Viewport]]:
    """Cut a rectangle at the seams of a wrap-around buffer. Yield each part's place on the plane and in the buffer."""
    for y, height in _spans(rect[1], rect[3], size[1]):
        for x, width in _spans(rect[0], rect[2], size[0]):
            yield (x, y, width, height), (x % size[0], y % size[1], width, height)


def slid_to_cover(rect: Viewport, view: Viewport) -> Viewport:
    """Return `rect` moved to cover `view`, with all its spare room ahead on each axis where the view left it."""

    def start(axis: int) -> int:
        if view[axis] + view[axis + 2] > rect[axis] + rect[axis + 2]:
            return view[axis]
        return view[axis] + view[axis + 2] - rect[axis + 2] if view[axis] < rect[axis] else rect[axis]

    return start(0), start(1), rect[2], rect[3]


def difference(new: Viewport, old: Viewport) -> list[Viewport]:
    """Return what `new` covers and `old` does not: columns, then rows. Equal sizes give at most one of each."""
    x, y, width, height = intersection(old, new)
    if not width or not height:
        return [new]
    left, bottom, right, top = new[0], new[1], new[0] + new[2], new[1] + new[3]
    columns = (left, bottom, x - left, new[3]), (x + width, bottom, right - x - width, new[3])
    rows = (x, bottom, width, y - bottom), (x, y + height, width, top - y - height)
    return [rect for rect in (*columns, *rows) if area(rect)]
