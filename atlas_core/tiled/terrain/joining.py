"""Painting in which each cell has one terrain or none, and its tile joins the neighbours that have the same."""

from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from atlas_core.tiled.terrain.choosing import TileChooser
from atlas_core.tiled.terrain.sets import POSITIONS, Indices, TerrainSet, keys_of
from atlas_core.tiled.terrain.window import Window

_choosers: WeakKeyDictionary[TerrainSet, dict[int, TileChooser]] = WeakKeyDictionary()


def _joined_positions() -> NDArray[np.bool_]:
    """Return which positions are joined, for each byte whose bits say which neighbours have the same terrain."""
    same = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1).astype(np.bool_)
    same[:, 1::2] &= same[:, 0::2] & np.roll(same[:, 0::2], -1, axis=1)  # A corner needs both its edges.
    return same


_JOINED = _joined_positions()


def paint_and_join(window: Window, painted: Indices, terrain_set: TerrainSet, color: int) -> None:
    """Give the painted cells, which are empty, a colour or 0. The set's tiles around them open or close their sides."""
    table, positions = terrain_set.rows, list(POSITIONS[terrain_set.kind])
    rows = table.find(window.gids)
    colors = table.main_colors[rows]
    colors[painted] = color
    is_other_tile = (colors == 0) & (window.gids != 0)
    near = window.around(painted)
    for own in terrain_set.joinable.intersection(np.bincount(colors[near]).nonzero()[0].tolist()):
        cells = (near & (colors == own)).nonzero()[0]
        neighbours = window.neighbours(cells)[:, :8]
        old = table.patterns.take(rows[cells], axis=0)
        is_same = ((colors == own) | ~window.in_layer)[neighbours]
        # A side that is open towards a tile outside the set, such as a slope, stays open.
        is_same[:, positions] |= is_other_tile[neighbours[:, positions]] & (old == own)
        wanted = _JOINED[:, positions].take(np.packbits(is_same), axis=0) * np.uint8(own)
        chosen = _chooser(terrain_set, own).choose(wanted, window.chances(cells))
        old_keys = keys_of(old)
        differs = (old_keys != keys_of(wanted)) & (old_keys != keys_of(table.patterns.take(chosen, axis=0)))
        old_gids = window.gids[cells]
        window.gids[cells] = np.where(differs | (old_gids == 0), table.gids[chosen], old_gids)


def _chooser(terrain_set: TerrainSet, color: int) -> TileChooser:
    choosers = _choosers.setdefault(terrain_set, {})
    if color not in choosers:
        table = terrain_set.rows
        rows = np.flatnonzero((table.main_colors == color) & (table.probabilities > 0))
        costs = 1 - np.identity(len(terrain_set.terrains) + 1, np.int64)
        choosers[color] = TileChooser(terrain_set, rows, table.patterns, costs)
    return choosers[color]
