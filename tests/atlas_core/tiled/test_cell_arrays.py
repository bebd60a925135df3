"""Cells as arrays: slices, masks and colours, and the memory of an infinite layer."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from atlas_core import FLIP_X, GID_MASK, TileMap
from atlas_core.tiled.model import CellBox, store_of


def layer_of(infinite=False):
    tilemap = TileMap.blank(6, 4, 8, 8, infinite=infinite)
    tilemap.add_tileset(Image.new("RGBA", (32, 8), "red"))
    tilemap.tiles[1].properties["collides"] = True
    tilemap.tiles[2].properties.update(collides=True, hardness=3)
    tilemap.tiles[2].class_name = tilemap.tiles[3].class_name = "rock"
    return tilemap.add_tile_layer("ground")


@pytest.mark.parametrize("infinite", [False, True])
def test_slices_read_and_write_rows(infinite):
    cells = layer_of(infinite).cells
    cells[1:4, 1:3] = [[1, 2, 3], [4, 0, 1 | FLIP_X]]
    assert (cells[3, 1], cells[3, 2] & GID_MASK) == (3, 1)
    assert cells[-1:2, 1:3].tolist() == [[0, 0, 1], [0, 0, 4]]
    cells[5, 0:3] = [1, 2, 3]
    cells[0:6, 3] = 2
    assert (cells[5, 0:4].tolist(), cells[4:6, 1].tolist()) == ([1, 2, 3, 2], [0, 2])
    assert cells[:, :].shape == ((16, 16) if infinite else (4, 6))
    cells[:, :] = 0
    assert not len(cells.distinct())


@pytest.mark.parametrize(
    ("index", "value", "error", "words"),
    [
        (np.s_[0:3, 0:2], np.ones((3, 2), int), ValueError, r"shape \(2, 3\), not \(3, 2\)"),
        (np.s_[0:4:2, 0:2], 1, ValueError, "no step"),
        (np.ones((2, 2), bool), 1, TypeError, "takes no mask"),
        (np.s_[4:8, 0:2], 1, IndexError, "outside the layer"),
        (np.s_[0:2, 0:2], 99, ValueError, "tile id 99"),
        (np.s_[0:2, 0:2], 1.0, TypeError, "whole numbers"),
        (np.s_[0:2], 1, TypeError, r"cells\[column, row\]"),
    ],
)
def test_a_refused_slice_changes_nothing(index, value, error, words):
    cells = layer_of().cells
    with pytest.raises(error, match=words):
        cells[index] = value
    assert not cells[:, :].any()


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        ({}, [0, 1, 1, 1, 1]),
        ({"collides": True}, [0, 1, 1, 0, 0]),
        ({"collides": False}, [0, 0, 0, 1, 1]),
        ({"class_name": "rock"}, [0, 0, 1, 1, 0]),
        ({"class_name": "rock", "hardness": 3}, [0, 0, 1, 0, 0]),
    ],
)
def test_a_mask_is_true_where_the_tile_matches(asked, expected):
    finite, infinite = layer_of(), layer_of(infinite=True)
    finite.write(0, 2, [[0, 1, 2 | FLIP_X, 3, 4]])
    infinite.write(-20, -7, [[0, 1, 2 | FLIP_X, 3, 4]])
    mask = finite.mask(**asked)
    assert (mask.dtype, mask.shape, mask.sum()) == (bool, (4, 6), sum(expected))
    assert mask[2, :5].tolist() == infinite.mask((-20, -7, 5, 1), **asked)[0].tolist() == expected
    assert np.array_equal(infinite.mask(infinite.cells.bounds, **asked), infinite.mask(**asked))


def test_a_name_in_place_of_an_area_is_refused():
    with pytest.raises(TypeError, match=r"mask\(solid=True\)"):
        layer_of().mask("wall")


@pytest.mark.parametrize("infinite", [False, True])
def test_colours_come_back_and_outlast_the_tile(infinite):
    layer, colors = layer_of(infinite), np.arange(24, dtype=np.uint8).reshape(2, 3, 4)
    layer.write_colors(1, 1, colors)
    layer.cells[1, 1] = 2
    assert np.array_equal(layer.read_colors(1, 1, 3, 2), colors)
    assert (layer.read_colors(-1, 0, 2, 9) == 255).all()
    layer.clear_colors()
    assert (layer.read_colors(1, 1, 3, 2) == 255).all()


@pytest.mark.parametrize(
    ("colors", "error", "words"),
    [
        (np.zeros((2, 2, 3), np.uint8), ValueError, r"not \(2, 2, 3\)"),
        (np.zeros((2, 2, 4)), TypeError, "float64"),
        (np.full((2, 2, 4), 256), ValueError, "0 to 255"),
        (np.zeros((5, 2, 4), np.uint8), IndexError, "outside the layer"),
    ],
)
def test_refused_colours_change_nothing(colors, error, words):
    layer = layer_of()
    with pytest.raises(error, match=words):
        layer.write_colors(0, 0, colors)
    assert (layer.read_colors(0, 0, 6, 4) == 255).all()


def test_clearing_an_infinite_layer_frees_its_memory():
    layer = layer_of(infinite=True)
    layer.cells[0:320, 0:320] = 1
    layer.cells[0:320, 0:320] = 0
    layer.cells[5, 5] = 1
    layer.cells[5, 5] = 0
    assert layer.cells.bounds == (0, 0, 0, 0)
    assert store_of(layer.cells).capacity <= 4 * 16 * 16


@given(st.lists(st.tuples(*[st.integers(-40, 40)] * 2, *[st.integers(1, 40)] * 2, st.integers(0, 1))))
def test_an_infinite_layer_keeps_just_the_chunks_in_use(writes):
    layer, expected = layer_of(infinite=True), np.zeros((128, 128), np.uint32)
    for column, row, width, height, gid in writes:
        layer.cells[column : column + width, row : row + height] = gid
        expected[row + 48 : row + 48 + height, column + 48 : column + 48 + width] = gid
    assert np.array_equal(layer.read(-48, -48, 128, 128), expected)
    in_use = expected.reshape(8, 16, 8, 16).any(axis=(1, 3))
    kept = [
        [store_of(layer.cells).may_hold(CellBox(x, y, x + 1, y + 1)) for x in range(-48, 80, 16)]
        for y in range(-48, 80, 16)
    ]
    assert kept == in_use.tolist()
