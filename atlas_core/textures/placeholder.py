"""The picture that stands in for one that could not be loaded."""

import numpy as np

from atlas_core.textures.pixels import Pixels


def placeholder(width: int = 16, height: int = 16) -> Pixels:
    """Magenta and black checks."""
    checks = (np.arange(height) // 4 % 2 == 1)[:, None] ^ (np.arange(width) // 4 % 2 == 1)
    return np.where(
        checks[..., None], np.array([0, 0, 0, 255], np.uint8), np.array([255, 0, 255, 255], np.uint8)
    )
