"""Painting terrain: the tiles that are chosen, in every orientation, and what is refused."""

import copy
import gc
import weakref
from collections import Counter, defaultdict
from itertools import product

import numpy as np
import pytest

from atlas_core import MapView, load_map
from atlas_core.tiled.model import store_of
from tests.support.maps import tag
from tests.support.pictures import ROOT, corpus
from tests.support.terrain import (
    BLOB_IDS,
    PLACES,
    blank_layer,
    blob_id,
    corner_ids,
    edge_ids,
    ids_in,
    layer_with,
    seams,
    wang_ids,
    wang_set,
    write_tileset,
)

TWO = corner_ids(1, 2)
NAMES = ["Sand", "Grass", "Water"]
EVERYWHERE = np.ones((12, 12), bool)


def gids_of(layer):
    return layer.cells[:, :]


def random_mask(seed, share, shape=(12, 12)):
    return np.random.default_rng(seed).random(shape) < share


def blob_ids_of(filled, kind="mixed"):
    """Return the Wang ids that a shape should have. Beyond the map it goes on."""
    padded = np.pad(filled, 1, constant_values=True)
    ids = np.zeros((*filled.shape, 8), int)
    for row, column in np.argwhere(filled):
        ids[row, column] = blob_id([padded[row + y, column + x] for x, y in PLACES])
    return ids * ([1, 0] * 4 if kind == "edge" else 1)


@pytest.fixture
def sand(tmp_path):
    """Return a layer that is all sand, with a complete corner set of sand and grass."""
    _, layer = layer_with(tmp_path, "corner", NAMES[:2], TWO)
    layer.paint_terrain(EVERYWHERE, "Sand")
    return layer


def test_a_painted_cell_is_whole_and_its_eight_neighbours_are_transitions(sand):
    sand.paint_terrain([(4, 7)], "Grass")
    corners = np.ones((13, 13), int)
    corners[7:9, 4:6] = 2
    colors = wang_ids(gids_of(sand), TWO)
    assert np.array_equal(colors[..., 7], corners[:-1, :-1])
    assert np.array_equal(colors[..., 3], corners[1:, 1:])
    assert seams(colors) == 0


@pytest.mark.parametrize(("kind", "ids", "changed"), [("edge", edge_ids(1, 2), 5), ("corner", TWO, 9)])
def test_only_the_cells_that_share_a_point_change(tmp_path, kind, ids, changed):
    _, layer = layer_with(tmp_path, kind, NAMES[:2], ids * 4)
    layer.paint_terrain(EVERYWHERE, "Sand")
    before, edits = gids_of(layer), store_of(layer.cells).edits
    count = edits.count
    layer.paint_terrain([(4, 7)], "Grass")
    assert np.count_nonzero(gids_of(layer) != before) == changed
    assert seams(wang_ids(gids_of(layer), ids * 4)) == 0
    assert edits.since(count) == [(3, 6, 6, 9)]


def test_a_terrain_goes_between_two_that_never_meet(tmp_path):
    ids = sorted({*corner_ids(1, 2), *corner_ids(1, 3)})
    _, layer = layer_with(tmp_path, "corner", NAMES, ids)
    layer.paint_terrain(EVERYWHERE, "Water")
    layer.paint_terrain([(5, 5)], "Grass")
    corners = np.full((12, 12), 3)
    corners[4:8, 4:8], corners[5:7, 5:7] = 1, 2
    assert np.array_equal(wang_ids(gids_of(layer), ids)[..., 7], corners)
    assert seams(wang_ids(gids_of(layer), ids)) == 0


def test_where_a_tile_is_missing_the_terrain_widens_to_one_that_is_there(tmp_path):
    ids = [each for each in TWO if each[1::2] not in ((1, 2, 1, 2), (2, 1, 2, 1))]
    _, layer = layer_with(tmp_path, "corner", NAMES[:2], ids)
    layer.paint_terrain(EVERYWHERE, "Sand")
    layer.paint_terrain([(4, 4), (6, 6)], "Grass")
    colors = wang_ids(gids_of(layer), ids)
    assert sorted(colors[5, 5, 1::2]) == [1, 2, 2, 2]
    assert seams(colors) == 0


def test_without_transitions_the_neighbours_stay(tmp_path):
    _, layer = layer_with(tmp_path, "corner", NAMES[:2], corner_ids(1) + corner_ids(2))
    layer.paint_terrain(EVERYWHERE, "Sand")
    layer.paint_terrain([(4, 7)], "Grass")
    assert np.argwhere(gids_of(layer) != 1).tolist() == [[7, 4]]


def test_without_a_whole_tile_the_nearest_is_painted(tmp_path):
    _, layer = layer_with(tmp_path, "corner", NAMES[:2], TWO[:-1])
    layer.paint_terrain(EVERYWHERE, "Sand")
    layer.paint_terrain([(4, 7)], "Grass")
    assert sorted(wang_ids(gids_of(layer), TWO)[7, 4, 1::2]) == [1, 2, 2, 2]


def test_a_set_with_no_transition_to_nothing_leaves_empty_cells_and_other_tiles(tmp_path):
    _, layer = layer_with(tmp_path, "corner", NAMES[:2], TWO)
    layer.cells[5, 7] = 100
    layer.paint_terrain([(4, 7)], "Grass")
    assert layer.cells.occupied()[2].tolist() == [16, 100]


def test_clearing_such_a_set_empties_only_the_cell(sand):
    sand.paint_terrain([(4, 7)], None)
    assert np.argwhere(gids_of(sand) != 1).tolist() == [[7, 4]]
    assert sand.cells[4, 7] == 0


def test_a_terrain_that_is_only_on_edges_keeps_the_corners(tmp_path):
    ids = [
        tuple(edge or corner for edge, corner in zip(each, (0, 1) * 4, strict=True))
        for each in edge_ids(0, 2)
    ]
    _, layer = layer_with(tmp_path, "mixed", ["Sand", "Fence"], ids)
    layer.paint_terrain(EVERYWHERE, "Sand")
    layer.paint_terrain([(4, 7)], "Fence")
    colors = wang_ids(gids_of(layer), ids)
    assert colors[7, 4].tolist() == [2, 1] * 4
    assert np.count_nonzero(colors == 2) == 8


@pytest.mark.parametrize("infinite", [False, True])
@pytest.mark.parametrize("index", ["odd", "even"])
@pytest.mark.parametrize("axis", ["x", "y"])
@pytest.mark.parametrize("orientation", ["staggered", "isometric"])
def test_corners_that_meet_on_the_screen_agree(gl, tmp_path, orientation, axis, index, infinite):
    tilemap, layer = layer_with(
        tmp_path, "corner", NAMES[:2], TWO, orientation=orientation, infinite=infinite
    )
    tilemap.stagger_axis, tilemap.stagger_index, tilemap.tile_width, tilemap.tile_height = axis, index, 8, 4
    at = (-7, -5) if infinite else (0, 0)
    mask = random_mask(1, 0.1)
    layer.paint_terrain(EVERYWHERE, "Sand", at=at)
    layer.paint_terrain(mask, "Grass", at=at)
    colors, view = wang_ids(layer.read(*at, 12, 12), TWO), MapView(tilemap)
    at_corner, painted = defaultdict(set), set()
    for row, column in np.ndindex(12, 12):
        x, y = view.cell_to_world(column + at[0], row + at[1])
        # A diamond's top right corner is the one on its right.
        corners = [(x + 4, y), (x, y - 2), (x - 4, y), (x, y + 2)]
        painted.update(corners if mask[row, column] else ())
        for corner, color in zip(corners, colors[row, column, 1::2], strict=True):
            at_corner[corner].add(color)
    assert at_corner == {corner: {2 if corner in painted else 1} for corner in at_corner}


def test_a_hexagonal_map_is_painted_as_a_staggered_one(tmp_path):
    results = []
    for orientation in ("hexagonal", "staggered", "orthogonal"):
        _, layer = layer_with(tmp_path, "edge", NAMES[:2], edge_ids(1, 2), orientation=orientation)
        layer.paint_terrain(EVERYWHERE, "Sand")
        layer.paint_terrain([(4, 7)], "Grass")
        results.append(np.argwhere(gids_of(layer) != 1).tolist())
    assert results[0] == results[1] == [[6, 4], [6, 5], [7, 4], [8, 4], [8, 5]] != results[2]


BLOBS = pytest.mark.parametrize(("kind", "ids"), [("mixed", BLOB_IDS), ("edge", edge_ids(0, 1))])


@BLOBS
def test_a_blob_spreads_over_empty_cells(tmp_path, kind, ids):
    _, layer = layer_with(tmp_path, kind, ["Rock"], ids)
    layer.paint_terrain([(4, 7)], "Rock")
    filled = np.zeros((12, 12), bool)
    filled[6:9, 3:6] = True if kind == "mixed" else [[0, 1, 0], [1, 1, 1], [0, 1, 0]]
    assert np.array_equal(gids_of(layer) != 0, filled)
    assert np.array_equal(wang_ids(gids_of(layer), ids), blob_ids_of(filled, kind))


@BLOBS
@pytest.mark.parametrize("spread", [True, False])
def test_digging_empties_one_cell_and_closes_the_edges_around_it(tmp_path, kind, ids, spread):
    _, layer = layer_with(tmp_path, kind, ["Rock"], ids)
    layer.paint_terrain(EVERYWHERE, "Rock")
    filled = EVERYWHERE.copy()
    for column, row in np.random.default_rng(0).integers(1, 11, (90, 2)).tolist():
        layer.paint_terrain([(column, row)], None, spread=spread)
        filled[row, column] = False
    assert np.array_equal(gids_of(layer) != 0, filled)
    assert np.array_equal(wang_ids(gids_of(layer), ids), blob_ids_of(filled, kind))
    assert 1 in gids_of(layer)  # the lone tile


def test_without_a_lone_tile_a_last_block_goes_only_when_spreading(tmp_path):
    for spread, left in ((True, 0), (False, 1)):
        _, layer = layer_with(tmp_path, "mixed", ["Rock"], BLOB_IDS[1:])
        layer.paint_terrain([(4, 7), (5, 7)], "Rock", spread=False)
        layer.paint_terrain([(5, 7)], None, spread=spread)
        assert np.count_nonzero(gids_of(layer)) == left


@pytest.mark.parametrize("land", ["meadow", "caverns", "summit", "skyworks"])
@pytest.mark.parametrize("name", ["Ground", "Back wall"])
def test_building_and_digging_with_the_games_tilesets(land, name):
    path = ROOT / "levels" / "tilesets" / f"{land}.tsx"
    _, layer = blank_layer(path)
    filled, rng = random_mask(2, 0.5), np.random.default_rng(3)
    layer.paint_terrain(filled, name, spread=False)
    for column, row in rng.integers(0, 12, (40, 2)).tolist():
        filled[row, column] ^= True
        layer.paint_terrain([(column, row)], name if filled[row, column] else None, spread=False)
    assert np.array_equal(layer.read_terrain(0, 0, 12, 12) == name, filled)
    assert np.array_equal(wang_ids(gids_of(layer), ids_in(path, name)), blob_ids_of(filled))
    for step, cell in enumerate(rng.integers(0, 12, (40, 2)).tolist()):
        layer.paint_terrain([cell], name if step % 3 == 0 else None)
        assert seams(wang_ids(gids_of(layer), ids_in(path, name))) == 0


def test_without_spreading_other_tiles_stay_and_two_sets_close_against_each_other(tmp_path):
    sets = wang_set("mixed", ["Rock"], BLOB_IDS) + wang_set("mixed", ["Ore"], BLOB_IDS, name="Ore", first=47)
    _, layer = blank_layer(write_tileset(tmp_path, tag("wangsets", sets)))
    ore = random_mask(4, 0.3)
    ore[0, 0] = False
    rock = ~ore
    rock[0, 0] = False
    layer.cells[0, 0] = 120
    layer.paint_terrain(rock | ore, "Rock", spread=False)
    layer.paint_terrain(ore, "Ore", spread=False)
    assert layer.cells[0, 0] == 120
    assert np.array_equal(wang_ids(gids_of(layer), BLOB_IDS * 2), blob_ids_of(rock) + blob_ids_of(ore))


@pytest.mark.parametrize("spread", [True, False])
def test_digging_keeps_a_slope_and_the_side_that_is_open_towards_it(tmp_path, spread):
    _, layer = layer_with(tmp_path, "edge", ["Rock"], edge_ids(0, 1))
    layer.paint_terrain(EVERYWHERE, "Rock")
    layer.cells[5, 6] = 100
    layer.paint_terrain([(4, 7)], None, spread=spread)
    assert layer.cells[5, 6] == 100
    assert wang_ids(gids_of(layer), edge_ids(0, 1))[6, 4, ::2].tolist() == [1, 1, 0, 1]


def test_a_shared_name_means_the_set_that_is_nearby(tmp_path):
    body = tag("wangsets", wang_set("corner", NAMES[:2], TWO))
    tilemap, layer = blank_layer(*(write_tileset(tmp_path, body, name=name) for name in "ab"))
    layer.paint_terrain(EVERYWHERE, "Sand")
    layer.paint_terrain(EVERYWHERE[:, :6], tilemap.tilesets[1].terrain("Sand"), at=(6, 0))
    layer.paint_terrain([(2, 2)], "Grass")
    layer.paint_terrain([(9, 2)], "Grass")
    assert (layer.cells[2, 2], layer.cells[9, 2]) == (16, 128 + 16)


def test_tiles_are_chosen_by_their_probabilities(tmp_path):
    chances = tag("tile", id=1, probability=0.25) + tag("tile", id=2, probability=0)
    _, layer = layer_with(tmp_path, "corner", ["Sand"], corner_ids(1) * 3, chances, size=(100, 100))
    layer.paint_terrain(np.ones((100, 100), bool), "Sand", seed=0)
    rare = gids_of(layer) == 2
    assert set(layer.cells.distinct().tolist()) == {1, 2}
    assert rare.mean() == pytest.approx(0.2, abs=0.015)
    for pairs in (rare[1:] & rare[:-1], rare[:, 1:] & rare[:, :-1]):
        assert pairs.mean() == pytest.approx(0.04, abs=0.008)


def test_a_terrains_probability_decides_between_tiles_that_fit_equally(tmp_path):
    ids = [(0, 1, 0, 1, 0, 1, 0, other) for other in (2, 3)]
    _, layer = layer_with(tmp_path, "corner", ["Sand", ("Grass", 3), "Water"], ids, size=(60, 60))
    layer.paint_terrain(np.ones((60, 60), bool), "Sand", seed=0)
    assert (gids_of(layer) == 1).mean() == pytest.approx(0.75, abs=0.03)


def test_a_seed_gives_each_cell_its_tile_however_the_painting_is_divided(tmp_path):
    def painted(seed, strokes):
        _, layer = layer_with(tmp_path, "corner", ["Sand"], corner_ids(1) * 8)
        for cells in strokes:
            layer.paint_terrain(cells, "Sand", seed=seed)
        return gids_of(layer).tolist()

    one_by_one = [[cell] for cell in np.ndindex(12, 12)]
    assert painted(5, [EVERYWHERE]) == painted(5, one_by_one) != painted(6, [EVERYWHERE])
    assert painted(None, [EVERYWHERE]) != painted(None, [EVERYWHERE])


def test_cells_may_be_any_collection_of_pairs_or_booleans(sand):
    cells, mask = [(4, 7), (5, 7), (0, 11)], np.zeros((12, 12), bool)
    mask[7, 4:6] = mask[11, 0] = True
    results = []
    for given in (cells, set(cells), iter(cells), np.array(cells, np.uint8), cells * 2, mask, mask.tolist()):
        layer = copy.deepcopy(sand)
        layer.paint_terrain(given, "Grass")
        layer.paint_terrain([], "Sand")
        results.append(gids_of(layer).tolist())
    assert results == [results[0]] * 7
    assert results[0][7][4] == 16


def test_cells_far_apart_on_an_infinite_layer(tmp_path):
    _, layer = layer_with(tmp_path, "mixed", ["Rock"], BLOB_IDS, infinite=True)
    cells = [(-(10**8), 5), (10**8, -(10**8))]
    layer.paint_terrain(cells, "Rock")
    with pytest.raises(ValueError, match="top left cell as at="):
        layer.paint_terrain(np.ones((3, 3), bool), None)
    assert store_of(layer.cells).count() == 18
    for column, row in cells:
        layer.paint_terrain(np.ones((3, 3), bool), None, at=(column - 1, row - 1))
    assert layer.cells.bounds == (0, 0, 0, 0)


def test_a_large_mask_has_no_seams_between_its_parts(tmp_path):
    _, layer = layer_with(tmp_path, "mixed", ["Rock"], BLOB_IDS, size=(400, 400))
    mask = random_mask(0, 0.05, (400, 400))
    layer.paint_terrain(mask, "Rock")
    colors = wang_ids(gids_of(layer), BLOB_IDS)
    assert colors[mask].all()
    assert seams(colors) == 0


def test_asking_for_the_terrain(sand):
    sand.paint_terrain([(4, 7), (5, 6)], "Grass")
    sand.cells[0, 0], sand.cells[1, 0] = 0, 100
    cells = [(4, 7), (4, 6), (3, 8), (0, 0), (1, 0), (-1, 0)]
    assert [sand.terrain_at(*cell) for cell in cells] == ["Grass", "Grass", "Sand", None, None, None]
    assert Counter(sand.read_terrain(0, 0, 12, 12).flat) == {"Sand": 138, "Grass": 4, None: 2}


@pytest.mark.parametrize(
    ("cells", "terrain", "options", "error", "message"),
    [
        ([(1, 1)], "Gras", {}, KeyError, "no terrain named 'Gras'; did you mean 'Grass'"),
        ([(1, 1)], 2, {}, TypeError, "a terrain is a name"),
        ([(1, 1), (12, 3)], "Grass", {}, IndexError, r"cell \(12, 3\) is outside the layer's 12×12"),
        ([(1, 1), (-1, 3)], None, {}, IndexError, r"cell \(-1, 3\) is outside"),
        (EVERYWHERE[1:], "Grass", {}, ValueError, r"shape \(11, 12\), but the layer \(12, 12\).*at="),
        (EVERYWHERE, "Grass", {"at": (1, 0)}, IndexError, "outside"),
        (
            EVERYWHERE.astype(int),
            "Grass",
            {},
            ValueError,
            r"True and False, not int64 with the shape \(12, 12\)",
        ),
        ((1, 1), "Grass", {}, ValueError, r"list of \(column, row\)"),
        ([(1, 1), (2,)], "Grass", {}, ValueError, "different lengths"),
        ([(1.5, 1)], "Grass", {}, TypeError, "whole numbers"),
        ([(1, 1)], "Grass", {"seed": 0.5}, TypeError, "float"),
        ([(1, 1)], "Grass", {"spread": False}, ValueError, "'Grass' borders on nothing"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(sand, cells, terrain, options, error, message):
    with pytest.raises(error, match=message):
        sand.paint_terrain(cells, terrain, **options)
    assert (gids_of(sand) == 1).all()


def test_a_terrain_without_tiles_or_of_another_map_is_refused(tmp_path, sand):
    tilemap, layer = layer_with(tmp_path, "corner", NAMES, TWO)
    with pytest.raises(ValueError, match="'Water' is on no tile"):
        layer.paint_terrain([(1, 1)], "Water")
    with pytest.raises(ValueError, match="another map"):
        sand.paint_terrain([(1, 1)], tilemap.tilesets[0].terrain("Sand"))
    with pytest.raises(KeyError, match="no terrain sets"):
        blank_layer()[1].paint_terrain([(1, 1)], "Sand")


@pytest.mark.parametrize("seed", range(40))
def test_any_set_fills_the_painted_cells_and_empties_the_cleared_ones(tmp_path, seed):
    rng = np.random.default_rng(seed)
    ids = rng.integers(0, 4, (rng.integers(1, 12), 8)).tolist()
    never = "".join(tag("tile", id=number, probability=0) for number in range(seed % 4))
    _, layer = layer_with(tmp_path, ["edge", "corner", "mixed"][seed % 3], NAMES, ids, never)
    layer.write(0, 0, rng.integers(0, 14, (12, 12)))
    for terrain, spread in product([None, *NAMES], [False, True]):
        mask, before = rng.random((12, 12)) < 0.1, gids_of(layer)
        try:
            layer.paint_terrain(mask, terrain, spread=spread, seed=seed)
        except ValueError as error:
            assert repr(terrain) in str(error)
            assert np.array_equal(gids_of(layer), before)
            continue
        filled = gids_of(layer) != 0
        assert (filled[mask] == bool(terrain)).all()
        assert spread or np.array_equal(filled[~mask], before[~mask] != 0)


def test_a_painted_map_is_freed_without_the_garbage_collector(tmp_path):
    tilemap, layer = layer_with(tmp_path, "mixed", ["Rock"], BLOB_IDS)
    for spread in (True, False):
        layer.paint_terrain([(1, 1)], "Rock", spread=spread)
    parts = [weakref.ref(part) for part in (store_of(layer.cells), tilemap.tilesets[0].terrain("Rock"))]
    gc.disable()
    try:
        del tilemap, layer
        assert [part() for part in parts] == [None, None]
    finally:
        gc.enable()


@pytest.mark.parametrize("name", ["Desert", "Brick", "Cobblestone", "Dirt"])
def test_tileds_desert_stays_seamless(name):
    ids = ids_in(corpus("maps/tiled/desert.tsx"), "Desert")
    layer = load_map(corpus("maps/tiled/desert.tmx")).tile_layer("Ground")
    assert seams(wang_ids(gids_of(layer), ids)) == 0
    mask = random_mask(0, 0.03, (40, 40))
    layer.paint_terrain(mask, name, seed=0)
    assert (layer.read_terrain(0, 0, 40, 40)[mask] == name).all()
    assert seams(wang_ids(gids_of(layer), ids)) == 0


@pytest.mark.filterwarnings("ignore:.*as recorded")
@pytest.mark.parametrize(
    "path",
    [
        "maps/pytiled_parser/tilesets/terrain/tileset.tsx",
        "maps/pytiled_parser/tilesets/terrain/tileset.json",
        "maps/rs-tiled/templates/grass_walls.tsx",
        "maps/rs-tiled/tilesheet_wangsets.tsx",
        "maps/tiled/isometric_grass_and_water.tmx",
        "maps/tiled/isometric_staggered_grass_and_water.tmx",
        "maps/tiled/orthogonal-outside.tmx",
    ],
)
def test_every_public_terrain_paints_and_clears(path):
    tilemap = load_map(corpus(path)) if path.endswith(".tmx") else blank_layer(corpus(path))[0]
    layer, terrains = tilemap.layers[0], tilemap.tilesets[0].terrains
    assert terrains
    for terrain in terrains:
        layer.paint_terrain(np.ones((3, 3), bool), terrain, at=(4, 4), seed=0)
        assert layer.terrain_at(5, 5) == terrain.name
        layer.paint_terrain([(5, 5)], None)
        assert layer.cells[5, 5] == 0
