"""Arrays of gids, and storing them in two bytes each where that loses nothing."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Gids = NDArray[np.uint32]
Codes = NDArray[np.unsignedinteger[Any]]  # gids as a store keeps them

_HALF, _LOW_HALF = 16, 0xFFFF
_BOTH_HALVES = 0x10001  # multiplying by it repeats the low half in the high one


def as_gids(values: ArrayLike) -> Gids:
    """Return a program's numbers as an array of gids. Raises TypeError or ValueError if they cannot be."""
    array = np.asarray(values)
    if array.size:
        if array.dtype.kind not in "iub":
            raise TypeError(f"gids are whole numbers, not {array.dtype}")
        lowest, highest = int(array.min()), int(array.max())
        if lowest < 0 or highest >= 1 << 32:
            raise ValueError(f"no tileset of the map holds tile id {lowest if lowest < 0 else highest}")
    return array.astype(np.uint32, copy=False)


class Packing:
    """Converts between gids and the codes that are stored, for gids that use only `bits`. An empty cell is 0.

    Flip bits are at the top of a gid and tile ids at the bottom, so its high half can be folded onto its low
    half as long as no bit is used in both. With three kinds of flip, that leaves room for 8,191 tiles.
    Allowing more bits changes no code until `dtype` changes.
    """

    def __init__(self, bits: int = 0) -> None:
        self.bits = bits
        high, low = bits >> _HALF, bits & _LOW_HALF
        self.dtype = np.uint32 if high & low else np.uint16
        self._folded = bool(high) and self.dtype is np.uint16
        # numpy is quicker with these than with Python's numbers.
        self._both_halves, self._mask = np.array(_BOTH_HALVES, np.uint32), np.array(bits, np.uint32)

    def pack(self, gids: Gids) -> Gids:
        """Return values that become codes when they are assigned to an array of `dtype`."""
        return gids | gids >> np.uint32(_HALF) if self._folded else gids

    def unpack(self, codes: Codes) -> Gids:
        """Return the gids as a new array."""
        return self.unpack_in_place(codes.astype(np.uint32))

    def unpack_in_place(self, gids: Gids) -> Gids:
        """Turn codes that are already four bytes wide into gids."""
        if self._folded:
            gids *= self._both_halves
            gids &= self._mask
        return gids

    def pack_one(self, gid: int) -> int:
        return (gid | gid >> _HALF) & _LOW_HALF if self._folded else gid

    def unpack_one(self, code: int) -> int:
        return code * _BOTH_HALVES & self.bits if self._folded else code
