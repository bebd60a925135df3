"""The arithmetic of rectangles on an endless plane of pixels, and of a wrap-around buffer over it."""

from collections.abc import Iterator, Sequence

from atlas_core.surface import Viewport

Size = tuple[int, int]
NOTHING: Viewport = 0, 0, 0, 0


def overlap(a: Viewport, b: Viewport) -> Viewport:
    x, y = max(a[0], b[0]), max(a[1], b[1])
    return x, y, max(min(a[0] + a[2], b[0] + b[2]) - x, 0), max(min(a[1] + a[3], b[1] + b[3]) - y, 0)


def area(rect: Viewport) -> int:
    return rect[2] * rect[3]


def contains(outer: Viewport, inner: Viewport) -> bool:
    return 0 <= inner[0] - outer[0] <= outer[2] - inner[2] and 0 <= inner[1] - outer[1] <= outer[3] - inner[3]


def around(rects: Sequence[Viewport]) -> Viewport:
    left, bottom = min(rect[0] for rect in rects), min(rect[1] for rect in rects)
    right, top = max(rect[0] + rect[2] for rect in rects), max(rect[1] + rect[3] for rect in rects)
    return left, bottom, right - left, top - bottom


def within(rect: Viewport, frame: Viewport) -> Viewport:
    """`rect`, from the corner of `frame`."""
    return rect[0] - frame[0], rect[1] - frame[1], rect[2], rect[3]


def _spans(start: int, length: int, period: int) -> list[tuple[int, int]]:
    first = min(length, period - start % period)
    return [span for span in ((start, first), (start + first, length - first)) if span[1] > 0]


def pieces(rect: Viewport, size: Size) -> Iterator[tuple[Viewport, Viewport]]:
    """Up to four parts that do not cross a seam: each on the plane, and in the buffer."""
    for y, height in _spans(rect[1], rect[3], size[1]):
        for x, width in _spans(rect[0], rect[2], size[0]):
            yield (x, y, width, height), (x % size[0], y % size[1], width, height)


def follow(held: Viewport, view: Viewport) -> Viewport:
    """`held` moved to cover `view`, with all its slack ahead on each axis where the view left it."""

    def start(axis: int) -> int:
        if view[axis] + view[axis + 2] > held[axis] + held[axis + 2]:
            return view[axis]
        return view[axis] + view[axis + 2] - held[axis + 2] if view[axis] < held[axis] else held[axis]

    return start(0), start(1), held[2], held[3]


def exposed(old: Viewport, new: Viewport) -> list[Viewport]:
    """What `new` covers and `old` does not: columns, then rows. One of each at most if they are of one size."""
    x, y, width, height = overlap(old, new)
    if not width or not height:
        return [new]
    left, bottom, right, top = new[0], new[1], new[0] + new[2], new[1] + new[3]
    columns = (left, bottom, x - left, new[3]), (x + width, bottom, right - x - width, new[3])
    rows = (x, bottom, width, y - bottom), (x, y + height, width, top - y - height)
    return [rect for rect in (*columns, *rows) if area(rect)]
