"""Showing a map's text objects. A MapView draws only tiles, so each text gets a tile object as its picture."""

import warnings
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from PIL import Image

from atlas_core import (
    AssetWarning,
    MapObject,
    ObjectLayer,
    SpriteFrame,
    Text,
    Texture2D,
    Tile,
    TileMap,
    Tileset,
    lay_out,
)
from game.ui.text_box import LARGEST_FONT, LONGEST_SIDE, RenderedText, render_in_box

_LETTERS_OF_A_TEXT = 2000
# These limits are for one map. Identical texts count once.
_MOST_TEXTS, _MOST_LETTERS, _MOST_PIXELS = 4000, 100_000, 16_000_000
_LARGEST_ALPHABET = 4000  # a new letter may be looked for in every font
_GAP = 1  # clear pixels around each picture on its page


class TextPicture(MapObject):
    """The tile object that shows the text object before it.

    The text object cannot hold the tile itself: that would be stretched to its box, which is seldom whole pixels.
    """

    __slots__ = ()


class _BoxedText(NamedTuple):
    text: Text
    width: float
    height: float


def show_texts(tilemap: TileMap, skip: Iterable[MapObject] = ()) -> None:
    """Make the visible text objects, except those in `skip`, show in every view of the map.

    The text objects themselves are not changed. A second call on the same map does nothing.
    """
    skipped = set(skip)
    wanted = {
        item: _BoxedText(item.text, item.width, item.height)
        for item in tilemap.objects
        if item.text and item.visible and item not in skipped
    }
    if not wanted or any(isinstance(item, TextPicture) for item in tilemap.objects):
        return
    renders = _render_within_limits(tilemap, list(dict.fromkeys(wanted.values())))
    tiles = _tiles(tilemap, renders)
    for layer in tilemap.layers:
        if isinstance(layer, ObjectLayer):
            objects = []
            for item in layer.objects:
                objects.append(item)
                if (boxed := wanted.get(item)) and boxed in tiles:
                    objects.append(_picture_of(item, tiles[boxed], renders[boxed].scale))
            layer.objects[:] = objects


def _render_within_limits(tilemap: TileMap, texts: list[_BoxedText]) -> dict[_BoxedText, RenderedText]:
    renders = {}
    letters = pixels = 0
    alphabet: set[str] = set()
    for number, boxed in enumerate(texts):
        words = boxed.text.text[:_LETTERS_OF_A_TEXT]
        letters += len(words)
        alphabet.update(words)
        too_many = number >= _MOST_TEXTS or letters > _MOST_LETTERS or len(alphabet) > _LARGEST_ALPHABET
        if too_many or pixels > _MOST_PIXELS:
            cause = f"it has too much text; {len(texts) - number:,} of its texts are not shown"
            warnings.warn(f"{tilemap.path}: {cause}", AssetWarning, stacklevel=3)
            break
        # Large letters take time to draw even if their box then cuts them off.
        cost = len(words) * min(abs(boxed.text.pixel_size), LARGEST_FONT) ** 2 // 4
        if rendered := render_in_box(replace(boxed.text, text=words), boxed.width, boxed.height):
            renders[boxed] = rendered
            cost = max(cost, rendered.ink.width * rendered.ink.height)
        pixels += cost
    return renders


def _tiles(tilemap: TileMap, renders: dict[_BoxedText, RenderedText]) -> dict[_BoxedText, Tile]:
    """Return a tile for each text, packed on shared pages. The tiles are in no tileset of the map, so have no gid."""
    sizes = [(text.ink.width + 2 * _GAP, text.ink.height + 2 * _GAP) for text in renders.values()]
    places, page_sizes = lay_out(sizes, LONGEST_SIDE + 2 * _GAP)
    sheets = [Image.new("RGBA", size) for size in page_sizes]
    for (boxed, rendered), place in zip(renders.items(), places, strict=True):
        color = boxed.text.color
        picture = Image.new("RGBA", rendered.ink.size, color)
        picture.putalpha(rendered.ink.point([level * color[3] // 255 for level in range(256)]))
        sheets[place.page].paste(picture, (place.x + _GAP, place.y + _GAP))
    pages = [Texture2D(sheet) for sheet in sheets]
    tiles = {}
    for (boxed, rendered), place in zip(renders.items(), places, strict=True):
        frame = SpriteFrame(pages[place.page], (place.x + _GAP, place.y + _GAP, *rendered.ink.size))
        tileset = Tileset(
            name="text",
            first_gid=0,
            path=tilemap.path,
            offset=rendered.corner,
            object_alignment="topleft",
            render_size="tile",
            fill_mode="stretch",
            class_name="",
            properties={},
        )
        tiles[boxed] = Tile(id=0, tileset=tileset, frame=frame)
    return tiles


def _picture_of(item: MapObject, tile: Tile, scale: float) -> TextPicture:
    width, height = tile.frame.source_size
    return TextPicture(
        id=0,
        name="",
        class_name="",
        shape="tile",
        x=item.x,
        y=item.y,
        width=width / scale,
        height=height / scale,
        rotation=item.rotation,
        visible=True,
        opacity=item.opacity,
        properties={},
        tile=tile,
    )
