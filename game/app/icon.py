"""The window's icon."""

import arcade  # noqa: F401 - first, as it chooses the display that pyglet.image opens on import
import numpy as np
from pyglet.image import ImageData

from game.campaigns.art.branding import read_icons
from game.campaigns.campaign import Campaign
from game.pyglet_internals import ICON_FORMAT

_SIDES = 32, 64, 128


def icons(campaign: Campaign) -> list[ImageData]:
    """Return the icon in several sizes, because a desktop would blur the pixels if it scaled one itself."""
    pictures = read_icons(campaign.manifest.icon, _SIDES)
    channels = ["RGBA".index(letter) for letter in ICON_FORMAT]
    sized = []
    for side, picture in zip(_SIDES, pictures, strict=True):
        pixels = np.asarray(picture)[..., channels]
        sized.append(ImageData(side, side, ICON_FORMAT, pixels.tobytes(), pitch=-len(ICON_FORMAT) * side))
    return sized
