"""Painting terrain on a layer's cells, and reading it back. `tiled/terrain` chooses the tiles."""

import operator
from collections.abc import Iterable, Iterator, Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from atlas_core.errors import nearest_hint
from atlas_core.tiled.model.packing import Gids
from atlas_core.tiled.model.stores import CellBox, CellStore, DenseStore, Indices
from atlas_core.tiled.model.tiles import terrain_sets_of
from atlas_core.tiled.terrain.brush import paint_and_spread
from atlas_core.tiled.terrain.joining import paint_and_join
from atlas_core.tiled.terrain.sets import Terrain, TerrainSet
from atlas_core.tiled.terrain.window import Window

Cells = Iterable[Sequence[int]] | NDArray[np.bool_] | NDArray[np.integer]

_LARGEST_WINDOW = 1 << 17  # cells; so few stay in the processor's cache
_SMALL_WINDOW = 4096  # cells; a window of this size costs little more than the smallest
_SPARSEST_WINDOW = 256  # cells for each painted one
_seeds = Random()  # A generator of our own leaves the program's random numbers as they were.


def paint(
    store: CellStore,
    cells: Cells,
    terrain: str | Terrain | None,
    at: tuple[int, int] | None,
    seed: int | None,
    spread: bool,
) -> None:
    """Do the work of `TileLayer.paint_terrain`."""
    seed = _seeds.getrandbits(64) if seed is None else operator.index(seed)
    places = _places_of(store, cells, at)
    sets = _sets_of(store)
    target, color = (None, 0) if terrain is None else _find_terrain(store, sets, terrain, places)
    if target and not spread and color not in target.joinable:
        name = target.terrains[color - 1].name
        raise ValueError(
            f"spread=False needs tiles in which {name!r} borders on nothing, and its set has none"
        )
    if not places.size:
        return
    box = _box_around(places)
    _refuse_outside(store, places, box)
    # Only a set with transitions to nothing has tiles that can close towards a cell that has left it.
    closing = [each for each in sets if each is not target and each.bordering_nothing]
    if target and spread:
        closing = []  # As in Tiled, the brush sees only its own set.
    reach = max((each.reach for each in (*closing, target) if each), default=1) if spread else 1
    paint_set = paint_and_spread if spread else paint_and_join
    for part, part_box in _compact_parts(places, box):
        window, window_box = _open_window(store, part_box, reach + 1, seed)
        width = window_box.right - window_box.left
        painted = (part[1] - window_box.top) * width + (part[0] - window_box.left)
        before = window.gids.copy()
        if not (target and spread):
            window.gids[painted] = 0
        for each in closing:
            if _count_in(each, window.gids):
                paint_set(window, painted, each, 0)
        if target:
            paint_set(window, painted, target, color)
        _write_changes(store, window_box, before.reshape(-1, width), window.gids.reshape(-1, width))


def read_terrain_names(store: CellStore, box: CellBox) -> NDArray[np.object_]:
    """Return the name of each cell's main terrain, or None. A tile that is in several sets goes by the first."""
    gids = store.read(box)
    names: list[str | None] = [None]
    numbers = np.zeros(gids.shape, np.int64)
    for terrain_set in reversed(_sets_of(store)):
        colors = terrain_set.rows.main_colors[terrain_set.rows.find(gids)]
        numbers = np.where(colors, colors + np.int64(len(names) - 1), numbers)
        names += [terrain.name for terrain in terrain_set.terrains]
    return np.array(names, np.object_)[numbers]


def _sets_of(store: CellStore) -> list[TerrainSet]:
    return [terrain_set for tileset in store.tilesets for terrain_set in terrain_sets_of(tileset)]


def _count_in(terrain_set: TerrainSet, gids: Gids) -> int:
    return int(np.count_nonzero(terrain_set.rows.find(gids) & 1))


def _places_of(store: CellStore, cells: Cells, at: tuple[int, int] | None) -> Indices:
    """Return the columns and the rows of a program's cells, as an array of two rows."""
    expected = "cells are a list of (column, row), or rows of True and False"
    try:
        array = np.asarray(cells if isinstance(cells, np.ndarray) else list(cells))
    except ValueError:
        raise ValueError(f"{expected}, but these have different lengths") from None
    if array.dtype == np.bool_ and array.ndim == 2:
        if at is None:
            if not isinstance(store, DenseStore):
                raise ValueError("on an infinite layer, give the array's top left cell as at=(column, row)")
            shape = store.bounds.bottom - store.bounds.top, store.bounds.right - store.bounds.left
            if array.shape != shape:
                remedy = "to paint a part, give its top left cell as at=(column, row)"
                raise ValueError(f"the array has the shape {array.shape}, but the layer {shape}; {remedy}")
        array = np.argwhere(array)[:, ::-1]
    elif array.shape == (0,):
        array = np.zeros((0, 2), np.int64)
    elif array.ndim != 2 or array.shape[1] != 2:
        raise ValueError(f"{expected}, not {array.dtype} with the shape {array.shape}")
    elif array.dtype.kind not in "iu":
        raise TypeError(f"columns and rows are whole numbers, not {array.dtype}")
    places = np.array(array.T, np.int64, order="C")
    if at is not None:
        column, row = map(operator.index, at)
        places += [[column], [row]]
    return places


def _find_terrain(
    store: CellStore, sets: list[TerrainSet], wanted: str | Terrain, places: Indices
) -> tuple[TerrainSet, int]:
    """Return a terrain's set and its colour there."""
    if not isinstance(wanted, (str, Terrain)):
        raise TypeError(f"a terrain is a name, a Terrain or None, not {wanted!r}")
    found = [
        (terrain_set, color)
        for terrain_set in sets
        for color, terrain in enumerate(terrain_set.terrains, 1)
        if terrain is wanted or terrain.name == wanted
    ]
    if not found and isinstance(wanted, Terrain):
        raise ValueError(f"the terrain {wanted.name!r} is from a tileset of another map")
    if not found:
        names = [terrain.name for terrain_set in sets for terrain in terrain_set.terrains]
        hint = nearest_hint(str(wanted), names) if names else "; its tilesets have no terrain sets"
        raise KeyError(f"the map has no terrain named {wanted!r}{hint}")
    usable = [(terrain_set, color) for terrain_set, color in found if color in terrain_set.paintable]
    if not usable:
        name = wanted if isinstance(wanted, str) else wanted.name
        raise ValueError(f"the terrain {name!r} is on no tile with a probability above 0")
    if len(usable) > 1 and places.size:
        column, row = places[:, 0].tolist()
        nearby = store.read(CellBox(column - 2, row - 2, column + 3, row + 3))
        for gids in (nearby, store.gids_seen):
            counts = [_count_in(terrain_set, np.asarray(gids, np.uint32)) for terrain_set, _ in usable]
            if any(counts):
                return usable[counts.index(max(counts))]
    return usable[0]


def _box_around(places: Indices) -> CellBox:
    (left, top), (right, bottom) = places.min(axis=1).tolist(), places.max(axis=1).tolist()
    return CellBox(left, top, right + 1, bottom + 1)


def _refuse_outside(store: CellStore, places: Indices, box: CellBox) -> None:
    if not isinstance(store, DenseStore):
        return
    left, top, right, bottom = store.bounds
    if box.left < left or box.top < top or box.right > right or box.bottom > bottom:
        columns, rows = places
        is_outside = (columns < left) | (columns >= right) | (rows < top) | (rows >= bottom)
        cell = tuple(places[:, is_outside.argmax()].tolist())
        raise IndexError(f"cell {cell} is outside the layer's {right - left}×{bottom - top} cells")


def _compact_parts(places: Indices, box: CellBox) -> Iterator[tuple[Indices, CellBox]]:
    """Yield the cells in parts, each with a box around it that is neither very large nor mostly unpainted."""
    width, height = box.right - box.left, box.bottom - box.top
    if width * height <= min(_LARGEST_WINDOW, _SMALL_WINDOW + _SPARSEST_WINDOW * places.shape[1]):
        yield places, box
        return
    is_first = places[0] < box.left + width // 2 if width > height else places[1] < box.top + height // 2
    for half in (places.compress(is_first, axis=1), places.compress(~is_first, axis=1)):
        yield from _compact_parts(half, _box_around(half))


def _open_window(store: CellStore, around: CellBox, margin: int, seed: int) -> tuple[Window, CellBox]:
    """Read the cells that are up to `margin` neighbours away from a box."""
    geometry = store.geometry
    axis = geometry.stagger_axis if geometry.orientation in ("staggered", "hexagonal") else ""
    # Along the stagger axis, a neighbour may be two cells away.
    across, down = margin * (2 if axis == "x" else 1), margin * (2 if axis == "y" else 1)
    box = CellBox(around.left - across, around.top - down, around.right + across, around.bottom + down)
    gids = store.read(box)
    left, top, right, bottom = store.bounds if isinstance(store, DenseStore) else box
    in_layer = np.zeros(gids.shape, np.bool_)
    in_layer[max(top - box.top, 0) : bottom - box.top, max(left - box.left, 0) : right - box.left] = True
    return Window(gids, (box.left, box.top), in_layer, (axis, geometry.stagger_index), seed), box


def _write_changes(store: CellStore, box: CellBox, before: Gids, after: Gids) -> None:
    """Write the smallest block that holds every change, so that views redo little."""
    rows, columns = (before != after).nonzero()
    if len(rows):
        top, bottom, left, right = int(rows[0]), int(rows[-1]), int(columns.min()), int(columns.max())
        store.write(box.left + left, box.top + top, after[top : bottom + 1, left : right + 1])
