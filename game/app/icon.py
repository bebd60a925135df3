"""The window's icon."""

import arcade  # noqa: F401 - first, as it chooses the display that pyglet.image opens on import
import numpy as np
from PIL import Image
from pyglet.image import ImageData

from game.paths import ASSETS
from game.pyglet_internals import ICON_FORMAT

ICON = ASSETS / "sprites" / "overworld" / "icon.png"


def icons() -> list[ImageData]:
    """Return the icon in several sizes, because a desktop would blur the pixels if it scaled one itself."""
    with Image.open(ICON) as file:
        picture = file.convert("RGBA")
    channels = ["RGBA".index(letter) for letter in ICON_FORMAT]
    sized = []
    for scale in (1, 2, 4):
        side = picture.width * scale
        pixels = np.asarray(picture.resize((side, side), Image.Resampling.NEAREST))[..., channels]
        sized.append(ImageData(side, side, ICON_FORMAT, pixels.tobytes(), pitch=-len(ICON_FORMAT) * side))
    return sized
