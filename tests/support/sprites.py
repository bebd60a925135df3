"""Finding the game's frames in a picture."""

import numpy as np


def places_of(pixels, *frames, rows=None):
    """Return the middle of each place at which all the opaque pixels of one of these frames, or its top rows, show."""
    found = set()
    for art in (each.read()[:rows] for each in frames):
        (height, width), opaque = art.shape[:2], art[..., 3] == 255
        (row, column), *_ = np.argwhere(opaque)
        for y, x in np.argwhere((pixels == art[row, column, :3]).all(axis=2)) - (row, column):
            patch = pixels[y : y + height, x : x + width]
            if patch.shape[:2] == opaque.shape and (patch[opaque] == art[opaque, :3]).all():
                found.add((x + width // 2, y + height // 2))
    return sorted(found)
