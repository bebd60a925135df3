"""The pages that a view draws its tiles from: the map's own, or copies that can be smoothed."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from atlas_core.frames.frame import SpriteFrame
from atlas_core.frames.shelves import lay_out
from atlas_core.textures.page_stack import PageStack
from atlas_core.textures.pixels import Pixels
from atlas_core.textures.texture import Filter, PaddedPage, Texture2D, changes_of
from atlas_core.tiled.model import Tile

_PAGE_SIDE = 4096


class Smoothing(NamedTuple):
    filter: Filter = "nearest"
    mipmaps: bool = False

    def including(self, pages: Iterable[Texture2D]) -> "Smoothing":
        """A program may also smooth a map by setting its pages' own `filter` or `mipmaps`."""
        wishes = [self, *(Smoothing(page.filter, page.mipmaps) for page in pages)]
        linear = any(wish.filter == "linear" for wish in wishes)
        return Smoothing("linear" if linear else "nearest", any(wish.mipmaps for wish in wishes))

    @property
    def gutter(self) -> int:
        """Pixels of its own edge that a picture needs around it: one texel of the smallest level."""
        return 1 << PaddedPage.LEVELS if self.mipmaps else 1

    def padded(self, pixels: Pixels) -> Pixels:
        """Its sides come to a multiple of the gutter, so that no smaller level mixes two pictures."""
        gutter = self.gutter
        rows, columns = ((gutter, gutter + -side % gutter) for side in pixels.shape[:2])
        return np.pad(pixels, (rows, columns, (0, 0)), "edge")

    def page(self, pixels: Pixels) -> Texture2D:
        return PaddedPage(pixels, filter=self.filter, mipmaps=self.mipmaps)

    def copies(self, frames: Sequence[SpriteFrame]) -> list[SpriteFrame]:
        """The same pictures on new pages."""
        pictures = [self.padded(frame.read()) for frame in frames]
        sizes = [(pixels.shape[1], pixels.shape[0]) for pixels in pictures]
        places, page_sizes = lay_out(sizes, max(_PAGE_SIDE, *map(max, sizes)))
        blanks = [np.zeros((height, width, 4), np.uint8) for width, height in page_sizes]
        for pixels, (width, height), place in zip(pictures, sizes, places, strict=True):
            blanks[place.page][place.y : place.y + height, place.x : place.x + width] = pixels
        pages, gutter = [self.page(pixels) for pixels in blanks], self.gutter
        return [
            SpriteFrame(pages[place.page], (place.x + gutter, place.y + gutter, *frame.source_size))
            for frame, place in zip(frames, places, strict=True)
        ]


SHARP = Smoothing()


def frames_of(tile: Tile) -> list[SpriteFrame]:
    """What it shows, step by step."""
    return [frame for frame, _ in tile.animation] or [tile.frame]


class PageWatch:
    """Tells whether pages that were read have changed since."""

    def __init__(self, pages: Iterable[Texture2D] = ()) -> None:
        self._forms: dict[Texture2D, object] = {}
        self.add(pages)

    def add(self, pages: Iterable[Texture2D]) -> None:
        self._forms = {page: _form(page) for page in pages} | self._forms
        self._journals = [changes_of(page) for page in self._forms]
        self._count = sum(journal.count for journal in self._journals)

    def take_change(self) -> bool:
        before, self._count = self._count, sum([journal.count for journal in self._journals])
        return self._count != before

    @property
    def reshaped(self) -> bool:
        """Whether more than their pixels has changed."""
        return any(_form(page) != form for page, form in self._forms.items())


def _form(page: Texture2D) -> object:
    return page.size, page.filter, page.mipmaps


class TileArt:
    def __init__(self, tiles: Iterable[Tile], smoothing: Smoothing) -> None:
        self._frames = list(dict.fromkeys(frame for tile in tiles for frame in frames_of(tile)))
        pages = dict.fromkeys(frame.texture for frame in self._frames)
        self.smoothing = smoothing.including(pages)
        self.sources = PageWatch(pages)
        self._copies: dict[SpriteFrame, SpriteFrame] = {}
        self._pages = pages if self.smoothing == SHARP else {}
        self._stack: PageStack | None = None

    def drawable(self, frames: Sequence[SpriteFrame]) -> Sequence[SpriteFrame]:
        """What stands for each of these. One that is not of this map's tiles is taken in too."""
        self.sources.add({frame.texture for frame in frames})
        if self.smoothing == SHARP:
            return frames
        # All the map's at the first time, so that they share as few pages as they can.
        wanted = frames if self._copies else (*self._frames, *frames)
        if missing := [frame for frame in dict.fromkeys(wanted) if frame not in self._copies]:
            self._copies |= zip(missing, self.smoothing.copies(missing), strict=True)
            self._pages |= dict.fromkeys(frame.texture for frame in self._copies.values())
        return [self._copies[frame] for frame in frames]

    def texture_for(self, pages: set[Texture2D]) -> Texture2D | PageStack | None:
        """One that a single call can draw all these pages from."""
        if len(pages) < 2:
            return next(iter(pages), None)
        if self._stack is None or not pages <= self._stack.layer_of.keys():
            self._pages |= dict.fromkeys(pages)
            self._stack = PageStack(self._pages)
        return self._stack
