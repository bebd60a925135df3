"""SpritePage: a texture onto which a program's sprites are copied, so that they can share a call with tiles."""

from collections.abc import Callable, Hashable, Mapping

import numpy as np

from atlas_core.frames.shelves import RowFiller
from atlas_core.textures.pixels import Pixels
from atlas_core.view.layers.tile_pages import Smoothing

_FIRST_SIDE = 256
_LONGEST_SIDE = 8192


class SpritePage:
    """Pictures fill the page row by row. A full page starts again, with only the pictures in use."""

    def __init__(self, smoothing: Smoothing) -> None:
        self.smoothing = smoothing
        self._reset(_FIRST_SIDE)

    def places(self, pictures: Mapping[Hashable, Callable[[], Pixels]]) -> Mapping[Hashable, complex]:
        """Return each picture's top left, as x + iy. Only a new key's picture is read. `texture` may be replaced."""
        side = self.texture.width
        while not all(key in self._places or self._add(key, read()) for key, read in pictures.items()):
            all_in_use = not self._places.keys() - pictures.keys()
            if side >= _LONGEST_SIDE and all_in_use:
                raise ValueError(f"the sprites' pictures do not fit on a page {_LONGEST_SIDE} pixels square")
            # A small page grows each time it fills, so that soon all the frames of an animation stay on it.
            if side < 2048 or all_in_use:
                side *= 2
            self.texture.release()
            self._reset(side)
        return self._places

    def _reset(self, side: int) -> None:
        self.texture = self.smoothing.page(np.zeros((side, side, 4), np.uint8))
        self._places: dict[Hashable, complex] = {}
        self._rows = RowFiller(side, side)

    def _add(self, key: Hashable, pixels: Pixels) -> bool:
        padded = self.smoothing.padded(pixels)
        if (corner := self._rows.place((padded.shape[1], padded.shape[0]))) is None:
            return False
        self.texture.update(padded, *corner)
        self._places[key] = complex(*corner) + self.smoothing.gutter * (1 + 1j)
        return True
