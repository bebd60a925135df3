"""The drawing toolkit: shapes are boolean masks, combined with & | ~ and then painted."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from .palette import LETTERS, Colour

Mask = NDArray[np.bool_]
Field = NDArray[np.float64]
Point = tuple[float, float]


class Canvas:
    """An RGBA picture. With `wrap`, ellipses and pastes continue across the left and right edges."""

    def __init__(self, width: int, height: int, *, wrap: bool = False) -> None:
        self.width, self.height, self.wrap = width, height, wrap
        self.pixels = np.zeros((height, width, 4), np.uint8)
        self.y, self.x = np.mgrid[:height, :width]

    @property
    def solid(self) -> Mask:
        return self.pixels[..., 3] > 0

    def where(self, colour: Colour) -> Mask:
        return np.asarray((self.pixels == (*colour, 255)).all(axis=2))

    def rect(self, x: int, y: int, width: int, height: int) -> Mask:
        return np.asarray((self.x >= x) & (self.x < x + width) & (self.y >= y) & (self.y < y + height))

    def ellipse(self, x: float, y: float, rx: float, ry: float | None = None) -> Mask:
        """Coordinates are of pixel edges: (8, 8) is the middle of a tile."""
        dx, dy = self.x[:1] + 0.5 - x, self.y[:, :1] + 0.5 - y
        if self.wrap:
            dx = (dx + self.width / 2) % self.width - self.width / 2
        return np.asarray((dy / (ry or rx)) ** 2 <= 1 - (dx / rx) ** 2)

    def polygon(self, *points: Point) -> Mask:
        image = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(image).polygon([(round(x), round(y)) for x, y in points], fill=1)
        return np.asarray(image) > 0

    def line(self, *points: Point) -> Mask:
        image = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(image).line([(round(x), round(y)) for x, y in points], fill=1)
        return np.asarray(image) > 0

    def limb(self, joints: Sequence[tuple[float, float, float]]) -> Mask:
        """A tapering stroke through (x, y, radius) joints: trunks, roots, ears, tails."""
        mask = np.zeros_like(self.solid)
        for a, b in pairwise(joints):
            for x, y, radius in np.linspace(a, b, 24):
                mask |= self.ellipse(x, y, radius)
        return mask

    def paint(self, mask: Mask, colour: Colour) -> None:
        self.pixels[mask] = (*colour, 255)

    def erase(self, mask: Mask) -> None:
        self.pixels[mask] = 0

    def dot(self, x: int, y: int, colour: Colour) -> None:
        if 0 <= y < self.height and (self.wrap or 0 <= x < self.width):
            self.pixels[y, x % self.width] = (*colour, 255)

    def bevel(self, mask: Mask, ramp: Sequence[Colour], depth: int = 1) -> None:
        """Paint with a (shadow, body, light) ramp, lit from the upper left like everything else."""
        self.paint(mask, ramp[1])
        self.paint(mask & ~(shift(mask, 0, 1) & shift(mask, 1, 0)), ramp[2])
        self.paint(mask & ~(shift(mask, -depth, 0) & shift(mask, 0, -1)), ramp[0])

    def outline(self, colour: Colour) -> "Canvas":
        self.paint(grow(self.solid) & ~self.solid, colour)
        return self

    def paste(self, other: "Canvas", x: int = 0, y: int = 0) -> "Canvas":
        rows, columns = np.nonzero(other.solid)
        ys, xs = rows + y, (columns + x) % self.width if self.wrap else columns + x
        keep = (ys >= 0) & (ys < self.height) & (xs >= 0) & (xs < self.width)
        self.pixels[ys[keep], xs[keep]] = other.pixels[rows[keep], columns[keep]]
        return self

    def crop(self, x: int, y: int, width: int, height: int) -> "Canvas":
        return Canvas(width, height).paste(self, -x, -y)

    def mirrored(self) -> "Canvas":
        result = Canvas(self.width, self.height)
        result.pixels[:] = self.pixels[:, ::-1]
        return result

    def save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(self.pixels).save(path, optimize=True)


# What every drawing module yields: a file name without its suffix, and the picture.
Sprites = Iterator[tuple[str, Canvas]]


def shift(mask: Mask, dx: int, dy: int) -> Mask:
    """Move a mask. Edges repeat, so a shape that runs off the canvas gets no rim there."""
    height, width = mask.shape
    rows = np.clip(np.arange(height) - dy, 0, height - 1)
    return mask[rows][:, np.clip(np.arange(width) - dx, 0, width - 1)]


def grow(mask: Mask) -> Mask:
    return mask | shift(mask, 1, 0) | shift(mask, -1, 0) | shift(mask, 0, 1) | shift(mask, 0, -1)


def shrink(mask: Mask) -> Mask:
    return ~grow(~mask)


def sketch(text: str, letters: Mapping[str, Colour] = LETTERS) -> Canvas:
    """A picture from rows of palette letters separated by white space; "." is transparent."""
    rows = text.split()
    canvas = Canvas(max(map(len, rows)), len(rows))
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != ".":
                canvas.dot(x, y, letters[letter])
    return canvas
