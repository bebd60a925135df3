"""A mask is an array of booleans that says which pixels a shape covers. Combine masks with &, | and ~."""

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Field = NDArray[np.float64]  # a number for each pixel, or for each column


def shift(mask: Mask, dx: int, dy: int) -> Mask:
    """Move a mask right and down. Edges repeat, so a shape that runs off the canvas gets no rim there."""
    height, width = mask.shape
    rows = np.clip(np.arange(height) - dy, 0, height - 1)
    return mask[rows][:, np.clip(np.arange(width) - dx, 0, width - 1)]


def grow(mask: Mask, pixels: int = 1) -> Mask:
    """Extend a mask up, down, left and right, which leaves its corners cut."""
    for _ in range(pixels):
        mask = mask | shift(mask, 1, 0) | shift(mask, -1, 0) | shift(mask, 0, 1) | shift(mask, 0, -1)
    return mask


def shrink(mask: Mask, pixels: int = 1) -> Mask:
    return ~grow(~mask, pixels)


def round_corners(mask: Mask, pixels: int = 1) -> Mask:
    return grow(shrink(mask, pixels), pixels)
