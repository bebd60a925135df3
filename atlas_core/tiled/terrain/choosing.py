"""Choosing, for each wanted pattern, one of the tiles that come nearest to it."""

import numpy as np
from numpy.typing import NDArray

from atlas_core.tiled.terrain.sets import Indices, Patterns, TerrainSet, keys_of


class TileChooser:
    """It works out the nearest tiles once for each pattern that it meets. After that, a choice is two searches."""

    def __init__(self, terrain_set: TerrainSet, rows: Indices, patterns: Patterns, costs: Indices) -> None:
        """Choose among these `rows` of the set. `costs[wanted, given]` is the price of one position of a pattern."""
        self._rows, self._patterns, self._costs = rows, patterns[rows], costs
        self._tile_weights = np.where(
            rows, terrain_set.rows.probabilities[rows], 1.0
        )  # Row 0 is an empty cell.
        of_colors = np.array([1.0, *(terrain.probability for terrain in terrain_set.terrains)])
        self._terrain_weights = of_colors[terrain_set.rows.patterns[rows]].prod(axis=1)
        self._keys = keys_of(patterns[:0])  # the patterns met so far, in ascending order
        self._groups = np.zeros(0)  # for each key, the number of its group of tiles
        # The tiles of group n divide the range from n to n + 1 by their weights. These are their rows and upper ends.
        self._members, self._ends = rows[:0], np.zeros(0)
        self._learn(patterns[:1])  # so that there is always a key to compare with

    def choose(self, wanted: Patterns, chances: NDArray[np.float64]) -> Indices:
        """Return a row of the set for each wanted pattern. Its chance, from 0 to below 1, picks among equals."""
        keys = keys_of(wanted)
        places = self._keys.searchsorted(keys)
        is_new = self._keys.take(places, mode="clip") != keys
        if np.count_nonzero(is_new):
            self._learn(wanted[is_new])
            places = self._keys.searchsorted(keys)
        return self._members[self._ends.searchsorted(self._groups[places] + chances, "right")]

    def _learn(self, wanted: Patterns) -> None:
        keys, firsts = np.unique(keys_of(wanted), return_index=True)
        groups = np.arange(len(keys)) + len(self._keys)
        members, ends = [self._members], [self._ends]
        for group, pattern in zip(groups, wanted[firsts], strict=True):
            costs = self._costs[pattern, self._patterns].sum(axis=1)
            nearest = np.flatnonzero(costs == costs.min())
            weights = self._tile_weights[nearest] * self._terrain_weights[nearest]
            # A terrain with a probability of 0 is still used where nothing else fits as well.
            totals = np.cumsum(weights if weights.any() else self._tile_weights[nearest])
            members.append(self._rows[nearest])
            ends.append(group + totals / totals[-1])
        places = self._keys.searchsorted(keys)
        self._keys, self._groups = (
            np.insert(self._keys, places, keys),
            np.insert(self._groups, places, groups),
        )
        self._members, self._ends = np.concatenate(members), np.concatenate(ends)
