"""The window's icon."""

import sys

import arcade  # noqa: F401 - first, as it chooses the display that pyglet.image opens on import
import numpy as np
from PIL import Image
from pyglet.image import ImageData

from game.paths import ASSETS

ICON = ASSETS / "sprites" / "overworld" / "icon.png"
# The order of bytes that pyglet hands to X11. It converts any other a pixel at a time, which delays the title.
_FORMAT = "BGRAAAAA" if sys.platform == "linux" else "RGBA"


def icons() -> list[ImageData]:
    """In several sizes, as a desktop would blur the pixels to make its own."""
    with Image.open(ICON) as file:
        picture = file.convert("RGBA")
    sides = (picture.width * scale for scale in (1, 2, 4))
    sized = (picture.resize((side, side), Image.Resampling.NEAREST) for side in sides)
    channels, icons = ["RGBA".index(letter) for letter in _FORMAT], []
    for image in sized:
        data = np.asarray(image)[..., channels].tobytes()
        icons.append(ImageData(image.width, image.height, _FORMAT, data, pitch=-len(_FORMAT) * image.width))
    return icons
