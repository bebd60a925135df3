"""Making a map's text objects show. A view draws only tiles, so each is given a tile object as its picture."""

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
from game.ui.text_box import LARGEST_FONT, LONGEST_SIDE, Lettering, set_in_box

_LETTERS_OF_A_TEXT = 2000
# Of one map. Texts that are alike count once.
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
    """Make the visible text objects, but for those in `skip`, show in every view of the map.

    They are left as they are. On a map that shows texts already, it does nothing.
    """
    skipped = set(skip)
    wanted = {
        item: _BoxedText(item.text, item.width, item.height)
        for item in tilemap.objects
        if item.text and item.visible and item not in skipped
    }
    if not wanted or any(isinstance(item, TextPicture) for item in tilemap.objects):
        return
    letterings = _set_within_limits(tilemap, list(dict.fromkeys(wanted.values())))
    tiles = _tiles(tilemap, letterings)
    for layer in tilemap.layers:
        if isinstance(layer, ObjectLayer):
            objects = []
            for item in layer.objects:
                objects.append(item)
                if (boxed := wanted.get(item)) and boxed in tiles:
                    objects.append(_picture_of(item, tiles[boxed], letterings[boxed].scale))
            layer.objects[:] = objects


def _set_within_limits(tilemap: TileMap, texts: list[_BoxedText]) -> dict[_BoxedText, Lettering]:
    letterings, letters, pixels = {}, 0, 0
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
        if lettering := set_in_box(replace(boxed.text, text=words), boxed.width, boxed.height):
            letterings[boxed] = lettering
            cost = max(cost, lettering.ink.width * lettering.ink.height)
        pixels += cost
    return letterings


def _tiles(tilemap: TileMap, letterings: dict[_BoxedText, Lettering]) -> dict[_BoxedText, Tile]:
    """On shared pages. They stay out of the map's tilesets, so they have no gid."""
    sizes = [(it.ink.width + 2 * _GAP, it.ink.height + 2 * _GAP) for it in letterings.values()]
    places, page_sizes = lay_out(sizes, LONGEST_SIDE + 2 * _GAP)
    sheets = [Image.new("RGBA", size) for size in page_sizes]
    for (boxed, lettering), place in zip(letterings.items(), places, strict=True):
        color = boxed.text.color
        picture = Image.new("RGBA", lettering.ink.size, color)
        picture.putalpha(lettering.ink.point([level * color[3] // 255 for level in range(256)]))
        sheets[place.page].paste(picture, (place.x + _GAP, place.y + _GAP))
    pages = [Texture2D(sheet) for sheet in sheets]
    tiles = {}
    for (boxed, lettering), place in zip(letterings.items(), places, strict=True):
        frame = SpriteFrame(pages[place.page], (place.x + _GAP, place.y + _GAP, *lettering.ink.size))
        tileset = Tileset(
            name="text",
            first_gid=0,
            path=tilemap.path,
            offset=lettering.corner,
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
