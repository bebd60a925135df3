"""However a layer keeps its cells, a program sees the gids that it wrote."""

import copy
import pickle

import numpy as np
import pytest

from atlas_core import FLIP_X, TileMap, load_map
from atlas_core.tiled.model import store_of
from tests.support import maps

FLIPS = 0xE0000000
GIDS = {
    "plain": [1, 2, 65535],
    "flipped": [1, 8191, FLIP_X | 5, FLIPS | 8191, FLIP_X],
    "turned": [4095, 0xF0000000 | 4095],
    "a large id, then a flip": [8192, 3, FLIPS | 3],
    "a flip, then a large id": [FLIPS | 3, 3, 8192],
    "past two bytes": [2, 65536, 65537, 0xFFFFFFFF],
}


def open_layer(infinite):
    """Return a layer that accepts any gid."""
    layer = TileMap.blank(40, 20, 16, 16, infinite=infinite).add_tile_layer("a")
    store_of(layer.cells).tiles = None
    return layer


def assert_holds(layer, expected):
    columns, rows, gids = layer.cells.occupied()
    inside, around, distinct = layer.read(0, 0, 40, 20), layer.read(-3, -3, 46, 26), layer.cells.distinct()
    assert {array.dtype for array in (gids, inside, around, distinct)} == {np.dtype(np.uint32)}
    assert np.array_equal(inside, expected)
    assert np.array_equal(around, np.pad(expected, 3))
    assert gids.tolist() == expected[rows, columns].tolist()
    assert len(gids) == np.count_nonzero(expected)
    assert distinct.tolist() == sorted(set(expected.ravel().tolist()) - {0})
    assert [layer.cells[column, 17] for column in range(40)] == expected[17].tolist()


@pytest.mark.parametrize("infinite", [False, True])
@pytest.mark.parametrize("singly", [False, True])
@pytest.mark.parametrize("name", GIDS)
def test_a_new_gid_leaves_the_other_cells_as_they_were(infinite, singly, name):
    layer, expected = open_layer(infinite), np.zeros((20, 40), np.uint32)
    for number, gid in enumerate(GIDS[name]):
        expected[17, 7 * number] = gid
        if singly:
            layer.cells[7 * number, 17] = gid
        else:
            layer.write(7 * number, 17, [[gid]])
        assert_holds(layer, expected)
    assert_holds(copy.deepcopy(layer), expected)
    assert_holds(pickle.loads(pickle.dumps(layer)), expected)


@pytest.mark.parametrize("infinite", [False, True])
@pytest.mark.parametrize("gid", [1, FLIP_X | 1, 0xFFFFFFFF])
def test_what_is_read_is_a_copy(infinite, gid):
    layer = open_layer(infinite)
    layer.write(0, 0, np.full((20, 40), gid))
    layer.read(0, 0, 40, 20).fill(0)
    assert (layer.read(0, 0, 40, 20) == gid).all()


@pytest.mark.parametrize("infinite", [False, True])
@pytest.mark.parametrize("place", [(0, 0), (5, 5), (-90, 3), (3, -90), (90, 3), (3, 90), (-90, -90)])
@pytest.mark.parametrize("size", [(0, 0), (0, 7), (7, 0), (7, 9)])
def test_reading_nothing(infinite, place, size):
    gids = open_layer(infinite).read(*place, *size)
    assert (gids.shape, gids.dtype, gids.any()) == (size[::-1], np.uint32, False)


def test_a_chunk_that_is_not_kept_is_empty_however_many_are():
    layer = open_layer(infinite=True)
    for number in range(20):
        layer.write(16 * number, 0, np.ones((16, 16), int))
        assert (layer.read(0, 16, 16, 16).any(), layer.cells[0, 16]) == (False, 0)


def test_a_file_whose_gids_need_four_bytes(tmp_path):
    gids = [[70000, FLIP_X | 70001], [0, FLIPS | 70000]]
    tiles = maps.sheet(tmp_path, maps.noise(32, 16), firstgid=70000)
    layer = load_map(maps.write_map(tmp_path, tiles, maps.layer(gids))).tile_layer("ground")
    assert layer.read(0, 0, 2, 2).tolist() == gids
