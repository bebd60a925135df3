"""The canvas that every picture is drawn on. Its shape methods return masks, and its painting methods take them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import pairwise
from math import tau
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from .geometry import Disc, Field, Mask, Point, grow, polar_point, shift, wrapped
from .palette import LETTERS, Colour


class Canvas:
    """An RGBA picture, which starts transparent unless it is given a `fill`, whose opacity is `alpha`.

    `x` and `y` hold the column and row of every pixel, so `canvas.y < 4` is a mask of the top four rows. With
    `wrap`, ellipses, dots and pastes continue across the left and right edges.
    """

    def __init__(
        self, width: int, height: int, *, wrap: bool = False, fill: Colour | None = None, alpha: int = 255
    ) -> None:
        self.width, self.height, self.wrap = width, height, wrap
        self.pixels = np.zeros((height, width, 4), np.uint8)
        self.y, self.x = np.mgrid[:height, :width]
        if fill:
            self.pixels[:] = (*fill, alpha)

    @staticmethod
    def from_pixels(pixels: NDArray[np.uint8]) -> "Canvas":
        canvas = Canvas(pixels.shape[1], pixels.shape[0])
        canvas.pixels[:] = pixels
        return canvas

    @property
    def solid(self) -> Mask:
        """Return the mask of the pixels that are not wholly transparent."""
        return self.pixels[..., 3] > 0

    @property
    def checker(self) -> Mask:
        """Return a chequerboard mask, for dithering."""
        return np.asarray((self.x + self.y) % 2 == 0)

    def empty_mask(self) -> Mask:
        return np.zeros((self.height, self.width), bool)

    def where(self, colour: Colour) -> Mask:
        return np.asarray((self.pixels == (*colour, 255)).all(axis=2))

    def colour_at(self, x: int, y: int) -> Colour:
        red, green, blue = self.pixels[y, x, :3].tolist()
        return red, green, blue

    def offsets(self, x: float, y: float) -> tuple[Field, Field]:
        """Return how far right of a point each column's middle is, and how far below it each row's."""
        dx, dy = self.x[:1] + 0.5 - x, self.y[:, :1] + 0.5 - y
        return (wrapped(dx, self.width) if self.wrap else dx), dy

    def polar(self, x: float, y: float) -> tuple[Field, Field]:
        """Return each pixel's distance from a point, and its bearing in whole turns from the right."""
        dx, dy = self.offsets(x, y)
        return np.hypot(dx, dy), np.arctan2(dy, dx) / tau

    def rect(self, x: int, y: int, width: int, height: int) -> Mask:
        return np.asarray((self.x >= x) & (self.x < x + width) & (self.y >= y) & (self.y < y + height))

    def ellipse(self, x: float, y: float, rx: float, ry: float | None = None) -> Mask:
        """Return an ellipse, or a circle without `ry`. Coordinates are of pixel edges: (8, 8) is a tile's middle."""
        dx, dy = self.offsets(x, y)
        return np.asarray((dy / (ry or rx)) ** 2 <= 1 - (dx / rx) ** 2)

    def dome(self, x: float, y: float, rx: float, ry: float | None = None) -> Mask:
        """Return the upper half of an ellipse."""
        return np.asarray(self.ellipse(x, y, rx, ry) & (self.y < y))

    def ring(self, x: float, y: float, radius: float, width: float) -> Mask:
        return self.ellipse(x, y, radius) & ~self.ellipse(x, y, radius - width)

    def arch(self, x: float, top: float, radius: float, bottom: float) -> Mask:
        """Return a round-headed opening centred on `x`."""
        jambs = self.ellipse(x, top + radius, radius, 1e6) & (self.y >= top + radius)
        return np.asarray((self.ellipse(x, top + radius, radius) | jambs) & (self.y < bottom))

    def polygon(self, *points: Point) -> Mask:
        image = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(image).polygon([(round(x), round(y)) for x, y in points], fill=1)
        return np.asarray(image) > 0

    def star(self, x: float, y: float, radius: float, turns: float = 0) -> Mask:
        """Return a five-pointed star, which points up unless it is rotated by `turns`."""
        radii = enumerate((radius, radius * 0.48) * 5)
        points = [polar_point(x - 0.5, y - 0.5, reach, i / 10 - 0.25 + turns) for i, reach in radii]
        return self.polygon(*points)

    def line(self, *points: Point) -> Mask:
        image = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(image).line([(round(x), round(y)) for x, y in points], fill=1)
        return np.asarray(image) > 0

    def stroke(self, radius: float, *points: Point) -> Mask:
        """Return a line of even thickness through the points."""
        mask = self.empty_mask()
        for (ax, ay), (bx, by) in pairwise(points):
            px, py = self.x + 0.5 - ax, self.y + 0.5 - ay
            dx, dy = bx - ax, by - ay
            along = np.clip((px * dx + py * dy) / (dx * dx + dy * dy or 1), 0, 1)
            mask |= (px - along * dx) ** 2 + (py - along * dy) ** 2 <= radius * radius
        return mask

    def limb(self, joints: Sequence[Disc]) -> Mask:
        """Return a tapering stroke through (x, y, radius) joints, such as a trunk, an ear or a tail."""
        mask = self.empty_mask()
        for start, end in pairwise(joints):
            for x, y, radius in np.linspace(start, end, 24):
                mask |= self.ellipse(x, y, radius)
        return mask

    def paint(self, mask: Mask, colour: Colour, alpha: int = 255) -> None:
        """Replace the pixels under a mask. A translucent colour is not blended with what was there."""
        self.pixels[mask] = (*colour, alpha)

    def erase(self, mask: Mask) -> None:
        self.pixels[mask] = 0

    def dot(self, x: int, y: int, colour: Colour) -> None:
        if 0 <= y < self.height and (self.wrap or 0 <= x < self.width):
            self.pixels[y, x % self.width] = (*colour, 255)

    def bevel(
        self, mask: Mask, ramp: Sequence[Colour], depth: int = 1, *, outline: Colour | None = None
    ) -> None:
        """Paint with a (shadow, body, light) ramp, lit from the upper left. `depth` is the shadow's width."""
        if outline:
            self.paint(grow(mask), outline)
        self.paint(mask, ramp[1])
        self.paint(mask & ~(shift(mask, 0, 1) & shift(mask, 1, 0)), ramp[2])
        self.paint(mask & ~(shift(mask, -depth, 0) & shift(mask, 0, -1)), ramp[0])

    def shade(self, mask: Mask, ramp: Sequence[Colour], light: Field, dither: float = 0) -> None:
        """Paint each pixel by its `light`, from 0 to 1. Where colours meet, `dither` of a step is chequered."""
        level = light * (len(ramp) - 1) + np.where(self.checker, -0.5, 0.5) * dither
        self.pixels[mask, :3] = np.array(ramp)[np.clip(np.round(level[mask]), 0, len(ramp) - 1).astype(int)]
        self.pixels[mask, 3] = 255

    def tint(self, mask: Mask, colour: Colour, amount: float | Field, *, round_down: bool = False) -> None:
        """Mix what is already painted toward a colour, and leave its alpha as it is."""
        share = np.broadcast_to(amount, mask.shape)[mask][:, None]
        mixed = self.pixels[mask, :3] * (1 - share) + np.array(colour) * share
        self.pixels[mask, :3] = np.floor(mixed) if round_down else np.round(mixed)

    def outline(self, colour: Colour) -> "Canvas":
        self.paint(grow(self.solid) & ~self.solid, colour)
        return self

    @contextmanager
    def outlined(self, colour: Colour) -> Iterator["Canvas"]:
        """Give an empty canvas to draw a part on. Afterwards, outline the part and paste it over this canvas."""
        part = Canvas(self.width, self.height)
        yield part
        self.paste(part.outline(colour))

    def paste(self, other: "Canvas", x: int = 0, y: int = 0) -> "Canvas":
        rows, columns = np.nonzero(other.solid)
        ys, xs = rows + y, columns + x
        if self.wrap:
            xs %= self.width
        keep = (ys >= 0) & (ys < self.height) & (xs >= 0) & (xs < self.width)
        self.pixels[ys[keep], xs[keep]] = other.pixels[rows[keep], columns[keep]]
        return self

    def crop(self, x: int, y: int, width: int, height: int) -> "Canvas":
        return Canvas(width, height).paste(self, -x, -y)

    def copy(self) -> "Canvas":
        return Canvas.from_pixels(self.pixels)

    def mirrored(self) -> "Canvas":
        return Canvas.from_pixels(self.pixels[:, ::-1])

    def upside_down(self) -> "Canvas":
        return Canvas.from_pixels(self.pixels[::-1])

    def rotated(self, quarter_turns: int) -> "Canvas":
        """Return a copy that is rotated clockwise."""
        return Canvas.from_pixels(np.rot90(self.pixels, -quarter_turns))

    def recoloured(self, replacements: Mapping[Colour, Colour]) -> "Canvas":
        """Return a copy with some colours replaced, and with the same alpha."""
        result = self.copy()
        for old, new in replacements.items():
            result.pixels[(self.pixels[..., :3] == old).all(axis=2), :3] = new
        return result

    def save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(self.pixels).save(path, optimize=True)


# The `sprites()` of every drawing module yields pairs of a file name, without its suffix, and a picture.
Sprites = Iterator[tuple[str, Canvas]]


def sketch(text: str, letters: Mapping[str, Colour] = LETTERS) -> Canvas:
    """Return a picture from rows of palette letters. White space separates the rows, and "." is transparent."""
    rows = text.split()
    canvas = Canvas(max(map(len, rows)), len(rows))
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != ".":
                canvas.dot(x, y, letters[letter])
    return canvas


def translucent(colour: Colour, alpha: Field) -> Canvas:
    """Return a picture of one colour, with the given alpha at each pixel."""
    canvas = Canvas(alpha.shape[1], alpha.shape[0])
    canvas.paint(alpha > 0, colour)
    canvas.pixels[..., 3] = alpha
    return canvas
