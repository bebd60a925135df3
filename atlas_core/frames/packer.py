"""Packing pictures onto texture pages, in memory."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from atlas_core.frames.frame import SpriteFrame
from atlas_core.frames.shelves import lay_out
from atlas_core.textures.pixels import Pixels
from atlas_core.textures.texture import Texture2D


@dataclass(frozen=True, kw_only=True)
class PackOptions:
    """How `pack` lays pictures out. Give the attributes as keywords, as in `PackOptions(padding=2)`."""

    trim: bool = True
    """Whether transparent borders are dropped."""
    rotate: bool = True
    """Whether tall pictures are laid on their side."""
    padding: int = 0
    """The number of clear pixels between pictures."""
    extrude: int = 1
    """The number of pixels by which each picture's edges are repeated, so that no neighbour bleeds in."""
    max_size: int = 4096
    """The longest side of a page, in pixels."""

    def __post_init__(self) -> None:
        if min(self.padding, self.extrude) < 0 or self.largest < 1:
            raise ValueError("padding and extrude cannot be negative, and must leave room within max_size")

    @property
    def largest(self) -> int:
        """The longest side of a picture that fits on a page, in pixels."""
        return self.max_size - 2 * self.extrude


def trimmed(pixels: Pixels) -> tuple[Pixels, tuple[int, int]]:
    """Return the picture without its transparent border (one pixel if it is all clear), and that part's x and y."""
    alpha = pixels[..., 3]
    rows, columns = np.flatnonzero(alpha.any(axis=1)), np.flatnonzero(alpha.any(axis=0))
    if not len(rows):
        return pixels[:1, :1], (0, 0)
    return pixels[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1], (int(columns[0]), int(rows[0]))


def pack_pictures(pictures: Sequence[Pixels], options: PackOptions) -> list[SpriteFrame]:
    """Return a frame for each picture, on new pages. Equal pictures are stored once."""
    parts = [trimmed(picture) if options.trim else (picture, (0, 0)) for picture in pictures]
    index_by_content: dict[tuple[tuple[int, ...], bytes], int] = {}
    distinct: list[Pixels] = []
    indices = []  # into `distinct`, for each picture
    for pixels, _ in parts:
        indices.append(index_by_content.setdefault((pixels.shape, pixels.tobytes()), len(distinct)))
        if len(index_by_content) > len(distinct):
            distinct.append(pixels)
    index_by_content.clear()  # its keys are a copy of every picture

    edge, gap = options.extrude, options.padding
    sizes = [(pixels.shape[1] + 2 * edge + gap, pixels.shape[0] + 2 * edge + gap) for pixels in distinct]
    places, page_sizes = lay_out(sizes, options.max_size + gap, options.rotate)
    pages = [np.zeros((height - gap, width - gap, 4), np.uint8) for width, height in page_sizes]
    for pixels, place in zip(distinct, places, strict=True):
        stored = np.rot90(pixels, -1) if place.rotated else pixels
        bottom, right = place.y + stored.shape[0] + 2 * edge, place.x + stored.shape[1] + 2 * edge
        paste_extruded(pages[place.page][place.y : bottom, place.x : right], stored, edge)
    textures = [Texture2D(pages.pop(0)) for _ in page_sizes]  # popping frees each array once it is copied

    frames = []
    for picture, (pixels, trim), index in zip(pictures, parts, indices, strict=True):
        place = places[index]
        rect = place.x + edge, place.y + edge, pixels.shape[1], pixels.shape[0]
        source_size = picture.shape[1], picture.shape[0]
        rotation = 90 if place.rotated else 0
        frames.append(SpriteFrame(textures[place.page], rect, rotation, source_size, trim))
    return frames


def paste_extruded(block: Pixels, pixels: Pixels, edge: int) -> None:
    """Put a picture `edge` pixels from the block's top left, and repeat its edges over the rest of the block."""
    height, width = pixels.shape[:2]
    middle = block[edge : edge + height]
    middle[:, edge : edge + width] = pixels
    middle[:, :edge], middle[:, edge + width :] = pixels[:, :1], pixels[:, -1:]
    block[:edge], block[edge + height :] = middle[0], middle[-1]
