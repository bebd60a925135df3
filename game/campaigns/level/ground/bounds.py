"""How far a level reaches."""

from collections.abc import Sequence
from math import ceil, floor
from pathlib import Path

from atlas_core import AssetError, TileLayer
from game.campaigns.level.maps import UNIT, LevelMap
from game.sim.shapes import around
from game.sim.state import Box

MOST_CELLS = 2048**2
LARGEST_CELL = 256  # of the simulation's pixels
LONGEST_SIDE = 1 << 22
_SKY = 720  # higher than any spring and dash


def cells_of(source: LevelMap, hidden_too: bool) -> Box:
    """Those that can hold ground."""
    tilemap = source.tilemap
    layers = [it for it in tilemap.layers if isinstance(it, TileLayer) and it.parallax == (1, 1)]
    used = [Box(*it.cells.bounds) for it in layers if tilemap.infinite and (it.visible or hidden_too)]
    box = around([it for it in used if any(it)] or [Box(0, 0, tilemap.width, tilemap.height)])
    if (box.right - box.left) * (box.bottom - box.top) > MOST_CELLS:
        raise AssetError(tilemap.path, f"it is over the limit for a level of {MOST_CELLS:,} cells")
    if max(tilemap.tile_width, tilemap.tile_height) * source.scale > LARGEST_CELL:
        cause = f"its cells are over the limit for a level of {LARGEST_CELL // UNIT} units a side"
        raise AssetError(tilemap.path, f"{cause}; set the map property unit to {tilemap.tile_height}")
    return box


def area_of(source: LevelMap, cells: Box) -> Box:
    """In the simulation's pixels."""
    width, height = source.tilemap.tile_width, source.tilemap.tile_height
    left, right = (round((source.x + it * width) * source.scale, 6) for it in (cells.left, cells.right))
    top, bottom = (round((source.y + it * height) * source.scale, 6) for it in (cells.top, cells.bottom))
    return Box(ceil(left), ceil(top), floor(right), floor(bottom))


def under_open_sky(area: Box, contents: Sequence[Box]) -> Box:
    """An infinite map has no edges of its own, so it takes in all that was put there."""
    box = around([area, *contents])
    return box._replace(top=box.top - _SKY)


def bounds_of(path: Path, areas: Sequence[Box]) -> Box:
    box = around(areas)
    if max(box.right - box.left, box.bottom - box.top) > LONGEST_SIDE:
        raise AssetError(
            path, f"its parts lie over {LONGEST_SIDE // UNIT:,} units apart, the limit for a level"
        )
    return box
