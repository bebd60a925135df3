"""The window's icon."""

import arcade  # noqa: F401 - first, as it chooses the display that pyglet.image opens on import
from PIL import Image
from pyglet.image import ImageData

from game.paths import ASSETS

ICON = ASSETS / "sprites" / "overworld" / "icon.png"


def icons() -> list[ImageData]:
    """In several sizes, as a desktop would blur the pixels to make its own."""
    with Image.open(ICON) as file:
        picture = file.convert("RGBA")
    sides = (picture.width * scale for scale in (1, 2, 4))
    sized = (picture.resize((side, side), Image.Resampling.NEAREST) for side in sides)
    return [ImageData(it.width, it.height, "RGBA", it.tobytes(), pitch=-4 * it.width) for it in sized]
