"""The textures that a view draws its tiles from: the map's own pages, or padded copies that can be smoothed."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from atlas_core.frames.frame import SpriteFrame
from atlas_core.frames.growing_atlas import GrowingAtlas, padded
from atlas_core.journal import Journal
from atlas_core.textures.page_stack import PageStack
from atlas_core.textures.pixels import Pixels
from atlas_core.textures.texture import ExtrudedPage, Filter, PaddedPage, Texture2D, edits_of
from atlas_core.tiled.model import GID_MASK, Tile, TileLayer, store_of
from atlas_core.tiled.tile_table import cut_together
from atlas_core.tiled.tilemap import TileMap


class Smoothing(NamedTuple):
    filter: Filter = "nearest"
    mipmaps: bool = False
    inset: bool = False  # whether texture coordinates are moved by half a texel, as arcade's shader does

    def including(self, pages: Iterable[Texture2D]) -> "Smoothing":
        """Return this smoothing combined with the `filter` and `mipmaps` that a program has set on the pages."""
        wishes = [self, *(Smoothing(page.filter, page.mipmaps) for page in pages)]
        linear = any(wish.filter == "linear" for wish in wishes)
        return Smoothing("linear" if linear else "nearest", any(wish.mipmaps for wish in wishes), self.inset)

    @property
    def gutter(self) -> int:
        """How many pixels of its own edge a picture needs around it: one texel of the smallest mipmap."""
        return 1 << PaddedPage.LEVELS if self.mipmaps else 1

    def padded(self, pixels: Pixels) -> Pixels:
        return padded(pixels, self.gutter)

    def page(self, pixels: Pixels) -> Texture2D:
        return PaddedPage(pixels, filter=self.filter, mipmaps=self.mipmaps)


SHARP, LINEAR = Smoothing(), Smoothing("linear")


def frames_of(tile: Tile) -> list[SpriteFrame]:
    """Return the frame of each step of a tile's animation, or else its one frame."""
    return [frame for frame, _ in tile.animation] or [tile.frame]


class PageWatcher:
    """Tells whether pages that were read have changed since."""

    def __init__(self, pages: Iterable[Texture2D] = ()) -> None:
        self._formats: dict[Texture2D, object] = {}
        self._journals: list[Journal[None]] = []
        self._count = 0
        self.add(pages)

    def add(self, pages: Iterable[Texture2D]) -> None:
        for page in pages:
            if page not in self._formats:
                self._formats[page] = _format_of(page)
                self._journals.append(edits_of(page))
                self._count += edits_of(page).count

    def take_change(self) -> bool:
        before, self._count = self._count, sum([journal.count for journal in self._journals])
        return self._count != before

    @property
    def reshaped(self) -> bool:
        """Whether any page's size, filter or mipmaps have changed, and not only its pixels."""
        return any(_format_of(page) != before for page, before in self._formats.items())


def _format_of(page: Texture2D) -> object:
    return page.size, page.filter, page.mipmaps


def tiles_in_use(tilemap: TileMap) -> list[Tile]:
    """Return the tiles that an object shows, or that a cell has ever held."""
    layers = (layer for layer in tilemap.layers if isinstance(layer, TileLayer))
    gids = dict.fromkeys(gid & GID_MASK for layer in layers for gid in store_of(layer.cells).gids_seen)
    tiles = *map(tilemap.tiles.get, gids), *(item.tile for item in tilemap.objects)
    return list(filter(None, dict.fromkeys(tiles)))


class TilePages:
    """Chooses the texture that each tile is drawn from, and copies a tile where its page cannot be smoothed."""

    def __init__(self, tilemap: TileMap, smoothing: Smoothing) -> None:
        cut_together(tiles := tiles_in_use(tilemap))
        self._first_frames = [frame for tile in tiles for frame in frames_of(tile)]
        pages = dict.fromkeys(frame.texture for frame in self._first_frames)
        self.smoothing = smoothing.including(pages)
        self.sources = PageWatcher(pages)
        self._atlas = GrowingAtlas(self.smoothing.page, self.smoothing.gutter)
        self._copies: dict[SpriteFrame, SpriteFrame] = {}
        self._pages = dict.fromkeys(page for page in pages if self._is_usable(page))
        self._stack: PageStack | None = None

    def drawable_frames(self, frames: Sequence[SpriteFrame]) -> Sequence[SpriteFrame]:
        """Return the frame to draw for each of these: itself or a padded copy. They need not be of this map's tiles."""
        pages = {frame.texture for frame in frames}
        self.sources.add(pages)
        if all(map(self._is_usable, pages)):
            return frames
        # The first call copies all the map's tiles, so that they share as few pages as they can.
        wanted = dict.fromkeys(frames if self._copies else (*self._first_frames, *frames))
        uncopied = (frame for frame in wanted if frame not in self._copies)
        missing = [frame for frame in uncopied if not self._is_usable(frame.texture)]
        self._copies |= zip(missing, self._atlas.add([frame.read() for frame in missing]), strict=True)
        self._pages |= dict.fromkeys(self._atlas.pages)
        return [self._copies.get(frame, frame) for frame in frames]

    def texture_for(self, pages: set[Texture2D]) -> Texture2D | PageStack | None:
        """Return one texture from which a single call can draw all these pages."""
        if len(pages) < 2:
            return next(iter(pages), None)
        if self._stack is None or not pages <= self._stack.layer_of.keys():
            self._pages |= dict.fromkeys(pages)
            self._stack = PageStack(self._pages)
        return self._stack

    def _is_usable(self, page: Texture2D) -> bool:
        """Return whether the page's frames have enough of their own edge around them for this smoothing."""
        has_edges = isinstance(page, ExtrudedPage) and page.has_edges
        return self.smoothing == SHARP or (self.smoothing[:2] == LINEAR[:2] and has_edges)
