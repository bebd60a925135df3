"""Terrain sets, with tables that say what each gid is in one."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T", bound=np.generic)
Indices = NDArray[np.int64]
Patterns = NDArray[np.uint8]  # a pattern in each row

POSITIONS = {"edge": (0, 2, 4, 6), "corner": (1, 3, 5, 7), "mixed": (0, 1, 2, 3, 4, 5, 6, 7)}
NO_PATH = 1000  # the distance between colours that no transitions join
FLIP_X, FLIP_Y, FLIP_DIAGONAL = 8, 4, 2  # among a gid's top four bits
_FLIP_SHIFT = 28
# Each flip swaps position i with position n - i. Tiled applies them in this order.
_MIRRORS = {FLIP_DIAGONAL: 6, FLIP_X: 8, FLIP_Y: 4}


@dataclass(frozen=True, eq=False)
class Terrain:
    """One terrain of a tileset, such as sand. Get it from `Tileset.terrain`."""

    name: str
    """Its name in Tiled."""
    set_name: str
    """The name of its terrain set."""
    probability: float = 1.0
    """The factor by which it weights its tiles, when several fit a cell."""


class TerrainTile(NamedTuple):
    colors: tuple[int, ...]  # at all eight positions, before any flip
    probability: float
    lone_color: int = 0  # the terrain that a tile without colours shows on its own


class TileRows(NamedTuple):
    """A row for each tile of a set under each flip. Every even row stands for a gid that is not in the set."""

    limits: NDArray[np.uint32]  # each gid of the set in ascending order, followed by that gid plus 1
    gids: NDArray[np.uint32]
    patterns: Patterns
    main_colors: NDArray[np.uint8]  # the colour at the most positions, not counting 0
    probabilities: NDArray[np.float64]  # 0 for a tile that is never painted

    def find(self, gids: NDArray[np.uint32]) -> Indices:
        """Return the row of each gid."""
        return self.limits.searchsorted(gids, "right")


@dataclass(frozen=True, eq=False, kw_only=True)
class TerrainSet:
    kind: str  # a key of POSITIONS
    terrains: tuple[Terrain, ...]
    tiles: Mapping[int, TerrainTile]  # by gid
    allowed_flips: Collection[int]
    prefers_unflipped: bool

    @cached_property
    def rows(self) -> TileRows:
        gids = sorted(self.tiles)
        tiles = [self.tiles[gid] for gid in gids]
        colors = np.array([tile.colors for tile in tiles], np.uint8).reshape(-1, 8)
        patterns = np.stack([_flipped(colors, flips)[:, POSITIONS[self.kind]] for flips in range(16)])
        probabilities = np.zeros((16, len(tiles)))
        probabilities[list(self.allowed_flips)] = [tile.probability for tile in tiles]
        if self.prefers_unflipped:
            keys = keys_of(patterns)
            probabilities[1:][np.isin(keys[1:], keys[0][probabilities[0] > 0])] = 0
        main_colors = [tile.lone_color or _main_color(tile.colors) for tile in tiles]
        flipped_gids = (np.arange(16)[:, None] << _FLIP_SHIFT | np.array(gids, np.int64)).astype(np.uint32)
        return TileRows(
            limits=np.stack([flipped_gids, flipped_gids + 1], axis=-1).reshape(-1),
            gids=_in_odd_rows(flipped_gids),
            patterns=_in_odd_rows(patterns),
            main_colors=_in_odd_rows(np.tile(np.array(main_colors, np.uint8), (16, 1))),
            probabilities=_in_odd_rows(probabilities),
        )

    @cached_property
    def paintable(self) -> frozenset[int]:
        """The colours that are on a tile that may be painted."""
        colors = self.rows.patterns[self.rows.probabilities > 0]
        return frozenset(np.unique(colors).tolist()) - {0}

    @cached_property
    def bordering_nothing(self) -> frozenset[int]:
        """The colours that are on a tile with a whole side of no terrain, which can lie next to an empty cell."""
        colors: set[int] = set()
        for tile in self.tiles.values():
            sides = ((tile.colors[edge - 1], *tile.colors[edge : edge + 2]) for edge in POSITIONS["edge"])
            if not all(map(any, sides)):
                colors.update(tile.colors, [tile.lone_color])
        return frozenset(colors - {0})

    @cached_property
    def joinable(self) -> frozenset[int]:
        """The colours that border on nothing and are the main one of a tile that may be painted."""
        return self.bordering_nothing.intersection(
            self.rows.main_colors[self.rows.probabilities > 0].tolist()
        )

    @cached_property
    def distances(self) -> Indices:
        """For each pair of colours, how many transitions it takes to get from one to the other."""
        count = len(self.terrains) + 1
        distances = np.full((count, count), NO_PATH)
        colors = np.array([tile.colors for tile in self.tiles.values()], np.uint8).reshape(-1, 8)
        # As in Tiled, a corner's colour meets only those of other corners, and an edge's those of other edges.
        for kind in ("edge", "corner"):
            part = colors[:, POSITIONS[kind]]
            distances[part[:, :, None], part[:, None, :]] = 1
        np.fill_diagonal(distances, 0)
        for via in range(count):
            np.minimum(distances, distances[:, via, None] + distances[via], out=distances)
        return distances

    @cached_property
    def reach(self) -> int:
        """How many cells from a painted one a tile may change."""
        return int(self.distances[self.distances < NO_PATH].max(initial=1)) + 1

    @cached_property
    def lone_gids(self) -> NDArray[np.uint32]:
        """For each colour, the tile that shows it with no neighbours, or 0."""
        gids = np.zeros(len(self.terrains) + 1, np.uint32)
        for gid, tile in self.tiles.items():
            if tile.lone_color:
                gids[tile.lone_color] = gid
        return gids


def keys_of(patterns: Patterns) -> NDArray[np.unsignedinteger[Any]]:
    """Return each pattern as one number."""
    return np.ascontiguousarray(patterns).view("u8" if patterns.shape[-1] == 8 else "u4")[..., 0]


def _flipped(colors: Patterns, flips: int) -> Patterns:
    for flip, mirror in _MIRRORS.items():
        if flips & flip:
            colors = colors[:, (mirror - np.arange(8)) % 8]
    return colors


def _main_color(colors: tuple[int, ...]) -> int:
    return max(sorted(set(colors) - {0}), key=colors.count)


def _in_odd_rows(values: NDArray[T]) -> NDArray[T]:
    """Merge the first two axes, for flips and tiles, and put a row of zeros before and after each row."""
    flips, tiles, *rest = values.shape
    rows = np.zeros((2 * flips * tiles + 1, *rest), values.dtype)
    rows[1::2] = values.reshape(flips * tiles, *rest)
    return rows
