"""Finding the layers of a foreign map that only mark what collides, and that its own engine does not draw."""

import numpy as np
from numpy.typing import NDArray

from atlas_core import ImageLayer, Layer, Tile, TileLayer, TileMap
from game.campaigns.level.ground.conventions import is_named_for_collision
from game.campaigns.names import words_of
from game.kinds.catalog.ground import COLLISION_NAMES

_TILESET_NAMES = COLLISION_NAMES | {"meta", "metatiles", "marker", "markers"}
_MOST_COLORS = 2  # a marker tile has a fill, and an outline or a symbol


def marker_layers(tilemap: TileMap) -> list[Layer]:
    """Return the layers of markers that cover art. With no art there, they are all that shows the ground."""
    shown = [layer for layer in tilemap.layers if layer.visible and layer.parallax == (1, 1)]
    markers = [layer for layer in shown if isinstance(layer, TileLayer) and _holds_markers(tilemap, layer)]
    art = [layer for layer in shown if layer not in markers]
    return [layer for layer in markers if _covers_art(tilemap, layer, art)]


def _holds_markers(tilemap: TileMap, layer: TileLayer) -> bool:
    """Return whether two of three signs agree: the tileset's name, the layer's name, and plain or faint tiles.

    One is not enough, since many games keep real art on a layer or in a tileset named Collision.
    """
    tiles = [tile for tile in map(tilemap.tile, layer.cells.distinct()) if tile]
    if not tiles:
        return False
    by_tileset = all(not _TILESET_NAMES.isdisjoint(words_of(tile.tileset.name)) for tile in tiles)
    if by_tileset == is_named_for_collision(layer):
        return by_tileset
    return layer.opacity < 1 or all(map(_looks_like_marker, tiles))


def _looks_like_marker(tile: Tile) -> bool:
    pixels = tile.frame.read().reshape(-1, 4)
    return len(np.unique(pixels[pixels[:, 3] == 255], axis=0)) <= _MOST_COLORS


def _covers_art(tilemap: TileMap, markers: TileLayer, art: list[Layer]) -> bool:
    """Return whether a picture of the level, or other tiles in at least half of the marked cells, show the ground."""
    if any(isinstance(layer, ImageLayer) and not any(layer.repeat) for layer in art):
        return True
    cells = _cell_ids(markers)
    covered = np.zeros(len(cells), bool)
    for layer in (layer for layer in art if isinstance(layer, TileLayer)):
        painted = _cell_ids(layer)
        is_sky = len(painted) == tilemap.width * tilemap.height and len(layer.cells.distinct()) == 1
        if not is_sky:
            covered |= np.isin(cells, painted)
    return bool(covered.mean() >= 0.5)


def _cell_ids(layer: TileLayer) -> NDArray[np.int64]:
    """Return one number for each cell that holds a tile."""
    columns, rows, _ = layer.cells.occupied()
    return (rows.astype(np.int64) << 32) + columns
