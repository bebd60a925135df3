"""Tiles that never change."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from game.kinds.base.properties import Property
from game.kinds.base.registry import painted
from game.kinds.base.tiles import Cell, TileKind
from game.sim.terrain import HAZARD, ICE, LADDER, LEDGE, SOLID, Mask

_HAZARD_MARGIN = 2  # pixels


def _filled(flags: int, cell: Cell) -> Mask:
    return np.full((cell.height, cell.width), flags, np.uint8)


def _ledge(cell: Cell) -> Mask:
    mask = _filled(0, cell)
    mask[0] = LEDGE
    return mask


def _slope(cell: Cell) -> Mask:
    mask, left, right = _filled(0, cell), cell.values["left"], cell.values["right"]
    rise = (right - left) * (np.arange(cell.width) + 0.5) / cell.width
    mask[np.arange(cell.height, 0, -1)[:, None] - 0.5 <= (left + rise) * cell.height / 16] = SOLID
    return mask


def _hazard(cell: Cell) -> Mask:
    rows, columns = np.nonzero(cell.picture.read()[-cell.height :, : cell.width, 3])
    rows += max(cell.height - cell.picture.source_size[1], 0)
    mask = _filled(0, cell)
    mask[_inset(rows, cell.height), _inset(columns, cell.width)] = HAZARD
    return mask


def _inset(drawn: NDArray[np.intp], side: int) -> slice:
    first, stop = (int(drawn.min()), int(drawn.max()) + 1) if len(drawn) else (0, side)
    margin = min(_HAZARD_MARGIN, (stop - first - 1) // 2)
    return slice(first + margin, stop - margin)


painted(TileKind("solid", "Fills its cell.", mask=partial(_filled, SOLID)))
painted(
    TileKind(
        "one_way",
        "A ledge: jump up through it, and drop through with down and jump.",
        mask=_ledge,
        flips=False,
    )
)
painted(
    TileKind(
        "slope",
        "A floor that rises across its cell, by 45° at most. Flip the tile for the other way.",
        {
            "left": Property("int", 0, "floor height at the left edge, in sixteenths of the cell", (0, 16)),
            "right": Property("int", 16, "floor height at the right edge", (0, 16)),
        },
        mask=_slope,
    )
)
painted(TileKind("ladder", "Climbed with up and down. Its top is a ledge.", mask=partial(_filled, LADDER)))
painted(TileKind("hazard", "Kills where its picture is, less a margin.", mask=_hazard))
painted(TileKind("ice", "Solid and slippery.", mask=partial(_filled, SOLID | ICE)))
