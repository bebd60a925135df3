"""An atlas that pictures can be added to at any time. A frame's rectangle never changes once it is made."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import copy

import numpy as np

from atlas_core.frames.frame import SpriteFrame
from atlas_core.frames.packer import paste_extruded
from atlas_core.frames.shelves import RowFiller, Size, lay_out
from atlas_core.textures.pixels import Pixels
from atlas_core.textures.texture import Texture2D, enlarge, fill_unused, shared_copy

PAGE_SIDE = 4096
# The minimum side of a new page doubles between these two, so pictures that come one by one need few pages.
_FIRST_SIDE, _LAST_SIDE = 256, 2048
_SPARE_DIVISOR = 4  # a page is left taller than its pictures by one part in this many


def padded_size(pixels: Pixels, gutter: int) -> Size:
    """Return the size with a gutter all round, rounded up so that no mipmap level mixes two pictures."""
    height, width, _ = pixels.shape
    return width + 2 * gutter + -width % gutter, height + 2 * gutter + -height % gutter


def padded(pixels: Pixels, gutter: int) -> Pixels:
    """Return the picture with its edges repeated out to its `padded_size`."""
    width, height = padded_size(pixels, gutter)
    block = np.empty((height, width, 4), np.uint8)
    paste_extruded(block, pixels, gutter)
    return block


class GrowingAtlas:
    """Pages of pictures, each with its edge repeated by `gutter` pixels so that no neighbour bleeds in.

    If `enlarges_pages` is set, a full page doubles in size for as long as it can, so that the frames stay on
    one texture. Texture coordinates that were worked out before are then out of date.
    """

    def __init__(
        self, make_page: Callable[[Pixels], Texture2D], gutter: int = 1, *, enlarges_pages: bool = False
    ) -> None:
        self.pages: list[Texture2D] = []
        self._make_page, self._gutter, self._enlarges_pages = make_page, gutter, enlarges_pages
        self._spare = RowFiller(0, 0)  # the unused part of the last page
        self._min_page_side = _FIRST_SIDE

    def add(self, pictures: Sequence[Pixels]) -> list[SpriteFrame]:
        """Return a frame for each. They go on the last page if all of them fit there, and else on new ones."""
        if not pictures:
            return []
        gutter = self._gutter
        sizes = [padded_size(pixels, gutter) for pixels in pictures]
        places = self._place_on_last_page(sizes) or self._add_pages(sizes)
        frames = []
        for pixels, (page, x, y) in zip(pictures, places, strict=True):
            fill_unused(page, padded(pixels, gutter), x, y)
            frames.append(SpriteFrame(page, (x + gutter, y + gutter, pixels.shape[1], pixels.shape[0])))
        return frames

    def shared_copy(self) -> GrowingAtlas:
        """Return an atlas with the same pictures, whose pages take no memory until they are written to."""
        duplicate = copy(self)
        duplicate.pages = [shared_copy(page) for page in self.pages]
        return duplicate

    def _place_on_last_page(self, sizes: list[Size]) -> list[tuple[Texture2D, int, int]] | None:
        """Return the page and corner of each size, or None, with nothing changed, if they do not all fit."""
        if not self.pages:
            return None
        page, spare, places = self.pages[-1], copy(self._spare), []
        width, height = page.size
        for size in sizes:
            while (corner := spare.place(size)) is None:
                if not self._enlarges_pages or min(width, height) >= PAGE_SIDE:
                    return None
                if width <= height:
                    left, width = width, min(2 * width, PAGE_SIDE)
                    spare = RowFiller(width, height, left=left)
                else:
                    top, height = height, min(2 * height, PAGE_SIDE)
                    spare = RowFiller(width, height, top=top)
            places.append((page, *corner))
        if (width, height) != page.size:
            enlarge(page, width, height)
        self._spare = spare
        return places

    def _add_pages(self, sizes: list[Size]) -> list[tuple[Texture2D, int, int]]:
        """Make blank pages with room for these sizes, and return the page and corner of each."""
        places, page_sizes = lay_out(sizes, max(PAGE_SIDE, *map(max, sizes)))
        page_sizes[-1] = self._leave_room(*page_sizes[-1])
        blanks = (np.broadcast_to(np.uint8(0), (height, width, 4)) for width, height in page_sizes)
        pages = [self._make_page(blank) for blank in blanks]
        self.pages += pages
        return [(pages[page], x, y) for page, x, y, _ in places]

    def _leave_room(self, used_width: int, used_height: int) -> Size:
        """Return the size for a last page with this much in use, and keep the rest free for later pictures."""
        roomy_height = used_height + used_height // _SPARE_DIVISOR // self._gutter * self._gutter
        width = max(used_width, min(self._min_page_side, PAGE_SIDE))
        height = max(used_height, min(max(roomy_height, self._min_page_side), PAGE_SIDE))
        self._spare = RowFiller(width, height, top=used_height)
        self._min_page_side = min(2 * max(width, height), _LAST_SIDE)
        return width, height
