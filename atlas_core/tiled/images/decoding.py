"""Decoding a map's images, each when a part of it is first needed."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple, TypeGuard

import numpy as np
from PIL import Image

from atlas_core.errors import AssetError
from atlas_core.files.load_cache import cache_get, cache_put
from atlas_core.frames.frame import Rect, SpriteFrame
from atlas_core.textures.image_files import ImageFile
from atlas_core.textures.pixels import Pixels
from atlas_core.textures.placeholder import placeholder
from atlas_core.threads import BackgroundPool
from atlas_core.tiled.attributes import parse_color
from atlas_core.tiled.images.pictures import Picture, image_fault

OnFault = Callable[[AssetError], None]
_LARGE_PIXELS = 1 << 16  # An image with fewer decodes in about a millisecond


class Cut(NamedTuple):
    """The part of a picture that a tile shows."""

    picture: Picture
    rect: Rect

    @classmethod
    def whole(cls, picture: Picture) -> "Cut":
        return cls(picture, (0, 0, *picture.size))


class PictureDecoder:
    """Holds the decoded images of one map, so that they outlast the load cache's copies."""

    def __init__(self) -> None:
        self._images: dict[Picture, Image.Image] = {}  # each has at least the top rows of its picture

    def __reduce__(self) -> tuple[type, tuple[()]]:
        """Copy or pickle it empty. The copy decodes again what it needs."""
        return PictureDecoder, ()

    def decode(self, cuts: Iterable[Cut], on_fault: OnFault) -> bool:
        """Decode what these need, and return whether all was intact. A damaged image becomes a placeholder."""
        rows: dict[Picture, int] = {}  # how many of each picture's top rows are needed
        for picture, (_, y, _, height) in cuts:
            rows[picture] = max(rows.get(picture, 0), min(y + height, picture.size[1]))
        wanted = {key: count for key, count in rows.items() if not _has_rows(self._images.get(key), count)}
        if not wanted:
            return True
        large = [picture for picture, count in wanted.items() if _is_slow_to_decode(picture, count)]
        large.sort(key=lambda picture: picture.size[0] * wanted[picture], reverse=True)
        faults = []
        with BackgroundPool() as background:
            # This thread takes the largest, and Pillow releases the GIL for the others.
            started = {key: background.start(partial(_decode, key, wanted[key])) for key in large[1:]}
            for picture in dict.fromkeys([*large[:1], *wanted]):
                try:
                    image = started[picture]() if picture in started else _decode(picture, wanted[picture])
                except AssetError as error:
                    assert picture.reference is not None
                    faults.append(image_fault(picture.reference, error))
                    image = Image.fromarray(placeholder(*picture.size))
                self._images[picture] = image
        for fault in faults:
            on_fault(fault)
        return not faults

    def read(self, picture: Picture, rect: Rect) -> Pixels:
        """Return a rectangle of a decoded picture. What overhangs the picture is clear."""
        x, y, width, height = rect
        image = self._images[picture]
        part = image if rect == (0, 0, *image.size) else image.crop((x, y, x + width, y + height))
        pixels = np.frombuffer(part.tobytes(), np.uint8).reshape(height, width, 4)
        if picture.color_key:
            keyed = (pixels == (*parse_color(picture.color_key)[:3], 255)).all(axis=2)
            return np.where(keyed[..., None], np.uint8(0), pixels)
        return pixels


def _has_rows(image: Image.Image | None, rows: int) -> TypeGuard[Image.Image]:
    return image is not None and image.height >= rows


def _is_slow_to_decode(picture: Picture, rows: int) -> bool:
    file = picture.content
    is_large_png = isinstance(file, ImageFile) and file.is_png and picture.size[0] * rows >= _LARGE_PIXELS
    return is_large_png and not _has_rows(cache_get(file), rows)


def _decode(picture: Picture, rows: int) -> Image.Image:
    """Return at least this many of the picture's top rows."""
    content, (width, height) = picture.content, picture.size
    if content is None:
        return Image.fromarray(placeholder(width, height))
    if isinstance(content, SpriteFrame):
        return content.to_image()
    cached: Image.Image | None = cache_get(content)
    if _has_rows(cached, rows):
        return cached
    # A map often uses only the top of a large sheet. If more of it is needed later, all is decoded then.
    if cached is None and 2 * rows <= height and width * height >= _LARGE_PIXELS:
        image = (content.first_rows(rows) or content).to_image()
    else:
        image = content.to_image()
    cache_put(content, image, 4 * image.width * image.height + len(content.data))
    return image
