"""The layers of a foreign map that only mark what collides, which its own engine does not draw."""

import numpy as np
from numpy.typing import NDArray

from atlas_core import ImageLayer, Layer, Tile, TileLayer, TileMap
from game.campaigns.level.ground.marks import is_named_for_collision
from game.campaigns.names import words_of
from game.kinds.ground import COLLISION_NAMES

_SHEET_NAMES = COLLISION_NAMES | {"meta", "metatiles", "marker", "markers"}
_MOST_COLORS = 2  # of a marker: a fill, and an outline or a sign


def marker_layers(tilemap: TileMap) -> list[Layer]:
    """Return the layers of markers that cover art. With no art there, they are all that shows the ground."""
    shown = [it for it in tilemap.layers if it.visible and it.parallax == (1, 1)]
    markers = [it for it in shown if isinstance(it, TileLayer) and _holds_only_markers(tilemap, it)]
    art = [it for it in shown if it not in markers]
    return [it for it in markers if _covers(tilemap, it, art)]


def _holds_only_markers(tilemap: TileMap, layer: TileLayer) -> bool:
    """It takes two signs of three, since many games keep real art on a layer or in a tileset named Collision."""
    tiles = [tile for tile in map(tilemap.tile, layer.cells.distinct()) if tile]
    if not tiles:
        return False
    by_sheet = all(not _SHEET_NAMES.isdisjoint(words_of(tile.tileset.name)) for tile in tiles)
    if by_sheet == is_named_for_collision(layer):
        return by_sheet
    return layer.opacity < 1 or all(map(_looks_like_marker, tiles))


def _looks_like_marker(tile: Tile) -> bool:
    pixels = tile.frame.read().reshape(-1, 4)
    return len(np.unique(pixels[pixels[:, 3] == 255], axis=0)) <= _MOST_COLORS


def _covers(tilemap: TileMap, markers: TileLayer, art: list[Layer]) -> bool:
    """Whether a picture of the level, or other tiles in at least half of its cells, show the ground."""
    if any(isinstance(it, ImageLayer) and not any(it.repeat) for it in art):
        return True
    cells = _places(markers)
    covered = np.zeros(len(cells), bool)
    for layer in (it for it in art if isinstance(it, TileLayer)):
        places = _places(layer)
        is_sky = len(places) == tilemap.width * tilemap.height and len(layer.cells.distinct()) == 1
        if not is_sky:
            covered |= np.isin(cells, places)
    return bool(covered.mean() >= 0.5)


def _places(layer: TileLayer) -> NDArray[np.int64]:
    """Return one number for each cell that holds a tile."""
    columns, rows, _ = layer.cells.occupied()
    return (rows.astype(np.int64) << 32) + columns
