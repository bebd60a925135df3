"""The picture that stands in for one that could not be loaded."""

import numpy as np

from atlas_core.textures.pixels import Pixels

_MAGENTA = np.array([255, 0, 255, 255], np.uint8)
_BLACK = np.array([0, 0, 0, 255], np.uint8)


def placeholder(width: int = 16, height: int = 16) -> Pixels:
    """Return magenta and black checks, four pixels a side."""
    is_black = (np.arange(height) // 4 % 2 == 1)[:, None] ^ (np.arange(width) // 4 % 2 == 1)
    return np.where(is_black[..., None], _BLACK, _MAGENTA)
