"""Cutting a map's tiles out of their images and packing them on texture pages, each when it is first needed."""

import warnings
from collections.abc import Hashable, Iterable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from atlas_core.errors import AssetError, AssetWarning
from atlas_core.files.load_cache import cache_get, cache_put
from atlas_core.frames.frame import SpriteFrame
from atlas_core.frames.growing_atlas import GrowingAtlas
from atlas_core.textures.texture import ExtrudedPage, Texture2D, edits_of, shared_copy
from atlas_core.tiled.images.decoding import Cut, OnFault, PictureDecoder
from atlas_core.tiled.images.pictures import Picture

_FRAME_BYTES = 400  # a rough size in memory, with its cut


class _Packed(NamedTuple):
    """What the load cache keeps of a map: the pages of the tiles that it uses, and their frames."""

    atlas: GrowingAtlas
    frames: list[SpriteFrame]


class TileCutter:
    """Makes one map's frames. Every page that it hands out is that map's own, so an edit shows in no other map."""

    def __init__(self) -> None:
        self._frames: dict[Cut, SpriteFrame] = {}
        self._atlas = GrowingAtlas(ExtrudedPage, enlarges_pages=True)
        self._decoder = PictureDecoder()
        self._own_pages: dict[Texture2D, Texture2D] = {}  # by the cached page that each is a copy of

    def frame(self, cut: Cut) -> SpriteFrame:
        if cut not in self._frames:
            self.cut([cut])
        return self._frames[cut]

    def cut(self, cuts: Iterable[Cut]) -> None:
        """Make the frames that are missing, together, so that they share a page.

        The load is over, so an image that turns out to be damaged gives a warning and a placeholder.
        """
        unpacked = []
        for cut in dict.fromkeys(cuts):
            if cut in self._frames:
                continue
            if frame := _named_frame(cut):
                self._frames[cut] = self._on_own_page(frame)
            else:
                unpacked.append(cut)
        if unpacked:
            self._decoder.decode(unpacked, _warn_of_placeholder)
            self._frames.update(zip(unpacked, self._pack(unpacked), strict=True))

    def cut_at_load(self, cuts: Iterable[Cut], key: Hashable, on_fault: OnFault) -> None:
        """Make the first frames. They come from the cache if the last load with this key had the same cuts."""
        unpacked = list(dict.fromkeys(cuts))
        if all(map(_named_frame, unpacked)):
            return  # they are drawn from the named atlas
        # Otherwise all are packed, as a layer that is on two pages needs a copy of both in an array texture.
        packed: _Packed | None = cache_get(("pages", key), unpacked)
        if packed is None:
            is_intact = self._decoder.decode(unpacked, on_fault)
            packed = _Packed(self._atlas, self._pack(unpacked))
            if is_intact:
                size = 2 * sum(page.memory for page in packed.atlas.pages) + _FRAME_BYTES * len(unpacked)
                cache_put(("pages", key), packed, size, unpacked)
        self._atlas = packed.atlas.shared_copy()
        self._decoder = PictureDecoder()  # most maps cut nothing more, so they need not hold whole sheets
        own_pages = dict(zip(packed.atlas.pages, self._atlas.pages, strict=True))
        for cut, frame in zip(unpacked, packed.frames, strict=True):
            self._frames[cut] = SpriteFrame(own_pages[frame.texture], frame.rect)

    def made_frame(self, cut: Cut) -> SpriteFrame | None:
        """Return the cut's frame if it has been made."""
        return self._frames.get(cut)

    def repainted(self) -> list[Cut]:
        """Return the cuts whose pixels a program has changed on their page."""
        cuts = [cut for cut, frame in self._frames.items() if edits_of(frame.texture).count]
        decoder = PictureDecoder()
        decoder.decode(cuts, on_fault=lambda fault: None)
        return [cut for cut in cuts if not np.array_equal(self._frames[cut].read(), decoder.read(*cut))]

    def check(self, pictures: Iterable[Picture], on_fault: OnFault) -> None:
        """Decode these pictures now, to find any that is damaged."""
        self._decoder.decode(map(Cut.whole, pictures), on_fault)

    def layer_frame(self, picture: Picture, on_fault: OnFault) -> SpriteFrame:
        """Return the whole picture for an image layer, on a page of its own unless a named atlas holds it."""
        cut = Cut.whole(picture)
        if frame := _named_frame(cut):
            return self._on_own_page(frame)
        page: Texture2D | None = cache_get(("backdrop", picture))
        if page is None:
            decoder = PictureDecoder()
            is_intact = decoder.decode([cut], on_fault)
            page = Texture2D(decoder.read(*cut))
            if is_intact:
                cache_put(("backdrop", picture), page, 2 * page.memory)
        return self._on_own_page(SpriteFrame(page, cut.rect))

    def _pack(self, cuts: list[Cut]) -> list[SpriteFrame]:
        return self._atlas.add([self._decoder.read(*cut) for cut in cuts])

    def _on_own_page(self, frame: SpriteFrame) -> SpriteFrame:
        if frame.texture not in self._own_pages:
            self._own_pages[frame.texture] = shared_copy(frame.texture)
        return replace(frame, texture=self._own_pages[frame.texture])


def _warn_of_placeholder(fault: AssetError) -> None:
    warnings.warn(f"{fault}; a placeholder is drawn", AssetWarning, stacklevel=2)


def _named_frame(cut: Cut) -> SpriteFrame | None:
    """Return the frame of a named atlas that can be drawn as it is. Parts of a sheet need edges of their own."""
    frame = cut.picture.content
    if not isinstance(frame, SpriteFrame) or cut.rect != (0, 0, *frame.source_size):
        return None
    # A mesh needs several quads and a smoothed page would blur; tiles want neither.
    return None if frame.mesh or frame.texture.filter != "nearest" or cut.picture.color_key else frame
