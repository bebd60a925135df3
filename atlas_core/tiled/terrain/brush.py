"""Painting as Tiled's terrain brush does when it paints whole tiles.

The brush gives its colour to each edge and corner of the painted cells, and every cell that has one of those points
takes the nearest tile. If that tile changes another point, the cells that share it choose again. A point only ever
changes towards the brush's colour, so all cells can choose at once, and the changes come to an end.
"""

from itertools import count
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from atlas_core.tiled.terrain.choosing import TileChooser
from atlas_core.tiled.terrain.sets import NO_PATH, POSITIONS, Indices, TerrainSet, keys_of
from atlas_core.tiled.terrain.window import POINTS_PER_CELL, Window

_UNTOUCHED = 255  # the rank of a point that keeps its colour
# What it costs to change a point: a transition towards the brush's colour costs 2, and these are last resorts.
_AWAY_FROM_BRUSH, _UNRELATED_TO_BRUSH = 10_000, 100_000


class _Brush:
    """The tables for painting one colour. They use ranks, which number the colours by their distance from it."""

    def __init__(self, terrain_set: TerrainSet, color: int) -> None:
        rows = terrain_set.rows
        colors = np.argsort(terrain_set.distances[color], kind="stable")
        self.patterns = np.argsort(colors).astype(np.uint8)[rows.patterns]
        distances = terrain_set.distances[np.ix_(colors, colors)]
        # Each of these tables is indexed by the rank that a point has and the rank that it would get.
        old, new = distances[0, :, None], distances[0, None, :]
        self.is_allowed = (new <= old) & (old < NO_PATH) & (distances > 0)
        last_resort = np.where(old < NO_PATH, _AWAY_FROM_BRUSH, _UNRELATED_TO_BRUSH)
        is_sideways = (
            new == old
        )  # Such a change loses a tie with one that comes nearer to the brush's colour.
        costs = 2 * distances + np.where(self.is_allowed, is_sideways, last_resort)
        np.fill_diagonal(costs, 0)

        reachable = np.flatnonzero(terrain_set.distances[color] < NO_PATH).tolist()
        self.borders_nothing = 0 in reachable and not terrain_set.bordering_nothing.isdisjoint(reachable)
        is_candidate = (rows.probabilities > 0) & rows.patterns.any(axis=1)
        # Row 0 is the empty cell.
        is_candidate[0] = self.borders_nothing or not is_candidate.any()
        self.chooser = TileChooser(terrain_set, np.flatnonzero(is_candidate), self.patterns, costs)

        # In a mixed set, a terrain that is only on edges or only on corners is painted only there.
        self.kind = terrain_set.kind
        if color and self.kind == "mixed":
            kinds = [kind for kind in ("edge", "corner") if color in rows.patterns[:, POSITIONS[kind]]]
            self.kind = kinds[0] if len(kinds) == 1 else "mixed"


_brushes: WeakKeyDictionary[TerrainSet, dict[int, _Brush]] = WeakKeyDictionary()


def paint_and_spread(window: Window, painted: Indices, terrain_set: TerrainSet, color: int) -> None:
    """Give the painted cells a colour, and their neighbours the transitions. For colour 0, they are empty already."""
    brushes = _brushes.setdefault(terrain_set, {})
    brush = brushes.get(color) or brushes.setdefault(color, _Brush(terrain_set, color))
    old_gids, table = window.gids.copy(), terrain_set.rows
    old_rows = table.find(old_gids)
    is_painted = np.zeros(len(old_gids), np.bool_)
    is_painted[painted] = bool(color)
    # A cell outside the set counts as having no terrain, so it changes only if there are transitions to that.
    fills_empty = color and brush.borders_nothing
    may_change = window.in_layer if fills_empty else is_painted | (table.gids[old_rows] != 0)
    ranks = np.full(len(old_gids) * POINTS_PER_CELL, _UNTOUCHED, np.uint8)
    ranks[window.points(painted, brush.kind)] = 0

    changed = painted
    for distance in count(1):
        if distance == terrain_set.reach + 1:
            may_change = may_change & _within(window, painted, terrain_set.reach)
        cells = (window.around(changed) & may_change).nonzero()[0]
        points, rows = window.points(cells, terrain_set.kind), old_rows[cells]
        old, asked = brush.patterns.take(rows, axis=0), ranks[points]
        wanted = np.where(asked == _UNTOUCHED, old, asked)
        chosen = brush.chooser.choose(wanted, window.chances(cells))
        new = brush.patterns.take(chosen, axis=0)

        old_keys = keys_of(old)
        is_replaced = is_painted[cells] | (old_keys != keys_of(wanted)) & (old_keys != keys_of(new))
        new_gids = np.where(chosen, table.gids[chosen], terrain_set.lone_gids[table.main_colors[rows]])
        window.gids[cells] = np.where(is_replaced, new_gids, old_gids[cells])

        # Where a chosen tile differs from what was wanted, the cells that share that point have to follow.
        differs = new != wanted
        if not np.count_nonzero(differs):
            return
        which, position = (differs & (new < asked)).nonzero()
        spreads = is_replaced[which] & brush.is_allowed[wanted[which, position], new[which, position]]
        which, position = which[spreads], position[spreads]
        if not len(which):
            return
        np.minimum.at(ranks, points[which, position], new[which, position])
        changed = cells[which]


def _within(window: Window, cells: Indices, distance: int) -> NDArray[np.bool_]:
    marks = window.around(cells)
    for _ in range(distance - 1):
        marks = window.around(marks.nonzero()[0])
    return marks
