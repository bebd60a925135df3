"""Copying a campaign's pictures onto shared pages, so that they are drawn in few calls."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from math import ceil

import numpy as np
from PIL import Image

from atlas_core import SpriteFrame, Texture2D, lay_out
from game.anchors import FEET, Pair
from game.palette import WHITE, Color
from game.ui.painter import Painter, frame

_PAGE_SIDE = 4096


@cache
def actors_page() -> SpriteFrame:
    """Return the whole page of the actors' atlas as one frame, which can be copied beside a campaign's pictures."""
    page = frame("pixel").texture
    return SpriteFrame(page, (0, 0, *page.size))


class SharedPagePainter(Painter):
    """Draws the actors from a copy of their page, so that a campaign's pictures among them start no new call."""

    def __init__(self, copy: SpriteFrame) -> None:
        super().__init__()
        self._copy = copy
        self._on_copy = cache(self._moved)

    def _moved(self, picture: SpriteFrame | Texture2D) -> SpriteFrame | Texture2D:
        if isinstance(picture, Texture2D) or picture.texture is not actors_page().texture:
            return picture
        (left, top, _, _), (x, y, width, height) = self._copy.rect, picture.rect
        return replace(picture, texture=self._copy.texture, rect=(left + x, top + y, width, height))

    def add(
        self,
        picture: SpriteFrame | Texture2D,
        x: float,
        y: float,
        anchor: Pair = FEET,
        scale: Pair = (1, 1),
        color: Color = WHITE,
        opacity: float = 255,
        rotation: float = 0,
    ) -> None:
        super().add(self._on_copy(picture), x, y, anchor, scale, color, opacity, rotation)


def on_shared_pages(frames: Iterable[SpriteFrame], shrunk_by: int) -> dict[SpriteFrame, SpriteFrame]:
    """Return each frame's copy. Art that is finer than the screen is averaged down, or it would shimmer."""
    pictures = {frame: _shrunk(frame.to_image(), shrunk_by) for frame in dict.fromkeys(frames)}
    padded_sizes = [(picture.width + 2, picture.height + 2) for picture in pictures.values()]
    places, sizes = lay_out(padded_sizes, _PAGE_SIDE)
    pixels = [np.zeros((height, width, 4), np.uint8) for width, height in sizes]
    for picture, (page, x, y, _) in zip(pictures.values(), places, strict=True):
        edged = np.pad(np.asarray(picture), ((1, 1), (1, 1), (0, 0)), "edge")
        pixels[page][y : y + len(edged), x : x + edged.shape[1]] = edged
    pages = [Texture2D(page, filter="linear" if shrunk_by > 1 else "nearest") for page in pixels]
    return {
        frame: SpriteFrame(pages[place.page], (place.x + 1, place.y + 1, *picture.size))
        for (frame, picture), place in zip(pictures.items(), places, strict=True)
    }


def _shrunk(picture: Image.Image, by: int) -> Image.Image:
    to_fit_a_page = ceil(max(picture.size) / (_PAGE_SIDE - 2))
    return picture.reduce(max(by, to_fit_a_page))
