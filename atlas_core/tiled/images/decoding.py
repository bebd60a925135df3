"""Pictures to pixels. An image is decoded when a part of it is first needed."""

from collections.abc import Callable, Iterable
from math import prod

import numpy as np
from PIL import Image

from atlas_core.errors import AssetError
from atlas_core.files.load_cache import recall, remember
from atlas_core.frames.frame import Rect, SpriteFrame
from atlas_core.textures.image_files import ImageFile
from atlas_core.textures.pixels import Pixels
from atlas_core.textures.placeholder import placeholder
from atlas_core.threads import Background
from atlas_core.tiled.attributes import parse_color
from atlas_core.tiled.images.pictures import Picture, image_fault

OnFault = Callable[[AssetError], None]
_WORTH_A_THREAD = 1 << 16  # pixels


class Decoder:
    """Holds the decoded images of one map, so that they outlast the load cache's copies."""

    def __init__(self) -> None:
        self._images: dict[Picture, Image.Image] = {}

    def __reduce__(self) -> tuple[type, tuple[()]]:
        """A copy, or a pickle, decodes again what it needs."""
        return Decoder, ()

    def decode(self, pictures: Iterable[Picture], on_fault: OnFault) -> bool:
        """Decode those that are new, and return whether all were sound. A damaged one becomes a placeholder."""
        new = [picture for picture in dict.fromkeys(pictures) if picture not in self._images]
        large = [picture for picture in new if _needs_long_decoding(picture)]
        large.sort(key=lambda picture: prod(picture.size), reverse=True)
        faults = []
        with Background() as background:
            # This thread takes the largest, and Pillow releases the GIL for the others.
            started = {picture: background.start(_decoding(picture)) for picture in large[1:]}
            for picture in dict.fromkeys([*large[:1], *new]):
                try:
                    self._images[picture] = (started.get(picture) or _decoding(picture))()
                except AssetError as error:
                    assert picture.reference is not None
                    faults.append(image_fault(picture.reference, error))
                    self._images[picture] = Image.fromarray(placeholder(*picture.size))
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


def _needs_long_decoding(picture: Picture) -> bool:
    content = picture.content
    is_large_png = isinstance(content, ImageFile) and content.is_png and prod(picture.size) >= _WORTH_A_THREAD
    return is_large_png and recall(content) is None


def _decoding(picture: Picture) -> Callable[[], Image.Image]:
    content = picture.content
    if content is None:
        return lambda: Image.fromarray(placeholder(*picture.size))
    if isinstance(content, SpriteFrame):
        return content.to_image
    return lambda: _decoded(content)


def _decoded(file: ImageFile) -> Image.Image:
    image: Image.Image | None = recall(file)
    if image is None:
        image = file.to_image()
        remember(file, image, 4 * prod(image.size) + len(file.data))
    return image
