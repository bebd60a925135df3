"""The bounds of a map and of a level, and the limits on their size."""

from collections.abc import Sequence
from math import ceil, floor
from pathlib import Path

from atlas_core import AssetError, TileLayer
from game.campaigns.level.maps import UNIT, LevelMap
from game.sim.shapes import around
from game.sim.state import Box

MOST_CELLS = 2048**2
LARGEST_CELL = 256  # in the simulation's pixels, as is the next
LONGEST_SIDE = 1 << 22


def cell_bounds(source: LevelMap, include_hidden: bool) -> Box:
    """Return the columns and rows that can hold ground. In an infinite map, they are those that its layers use."""
    tilemap = source.tilemap
    layers = [layer for layer in tilemap.layers if isinstance(layer, TileLayer) and layer.parallax == (1, 1)]
    counted = [layer for layer in layers if tilemap.infinite and (layer.visible or include_hidden)]
    used = [Box(*layer.cells.bounds) for layer in counted if any(layer.cells.bounds)]
    box = around(used or [Box(0, 0, tilemap.width, tilemap.height)])
    if box.width * box.height > MOST_CELLS:
        raise AssetError(tilemap.path, f"it is over the limit for a level of {MOST_CELLS:,} cells")
    if max(tilemap.tile_width, tilemap.tile_height) * source.scale > LARGEST_CELL:
        cause = f"its cells are over the limit for a level of {LARGEST_CELL // UNIT} units a side"
        raise AssetError(tilemap.path, f"{cause}; set the map property unit to {tilemap.tile_height}")
    return box


def area_of(source: LevelMap, cells: Box) -> Box:
    """Convert a box of a map's cells to the simulation's pixels."""
    width, height = source.tilemap.tile_width, source.tilemap.tile_height
    left, right = (round((source.x + x * width) * source.scale, 6) for x in (cells.left, cells.right))
    top, bottom = (round((source.y + y * height) * source.scale, 6) for y in (cells.top, cells.bottom))
    return Box(ceil(left), ceil(top), floor(right), floor(bottom))


def bounds_of(path: Path, areas: Sequence[Box]) -> Box:
    box = around(areas)
    if max(box.width, box.height) > LONGEST_SIDE:
        cause = f"its parts lie over {LONGEST_SIDE // UNIT:,} units apart, the limit for a level"
        raise AssetError(path, cause)
    return box
