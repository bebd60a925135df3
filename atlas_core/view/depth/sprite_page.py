"""A page onto which a program's sprites are copied as they turn up, so that they can share a call with tiles."""

from collections.abc import Callable, Hashable, Mapping

import numpy as np

from atlas_core.frames.shelves import RowFiller
from atlas_core.textures.pixels import Pixels
from atlas_core.view.layers.tile_pages import Smoothing

_FIRST_SIDE = 256
_LONGEST_SIDE = 8192


class SpritePage:
    """Pictures fill it row by row. When it is full it starts again, with only those in use."""

    def __init__(self, smoothing: Smoothing) -> None:
        self.smoothing = smoothing
        self._start_over(_FIRST_SIDE)

    def places(self, pictures: Mapping[Hashable, Callable[[], Pixels]]) -> Mapping[Hashable, complex]:
        """The top left of each, as x + iy. A picture is read only if its key is new; `texture` may be replaced."""
        side = self.texture.width
        while not all(key in self._places or self._add(key, read()) for key, read in pictures.items()):
            # Larger each time at first, so that the frames of an animation soon all stay.
            if side >= _LONGEST_SIDE and not self._places.keys() - pictures.keys():
                raise ValueError(f"the sprites' pictures do not fit on a page {_LONGEST_SIDE} pixels square")
            if side < 2048 or not self._places.keys() - pictures.keys():
                side *= 2
            self.texture.release()
            self._start_over(side)
        return self._places

    def _start_over(self, side: int) -> None:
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
