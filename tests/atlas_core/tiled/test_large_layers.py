"""Layers so large that they are unpacked in bands, and on several threads."""

import base64
import copy
import pickle
import threading

import numpy as np
import pytest

from atlas_core import FLIP_DIAGONAL, FLIP_X, AssetError, limits, load_map
from tests.support import maps
from tests.support.maps import tag
from tests.support.random_maps import COMPRESS

WIDTH, HEIGHT = 512, 1024
COMPRESSIONS = ["zlib", "gzip", "zstd"]


def cells(seed=0, shape=(HEIGHT, WIDTH)):
    """Return gids that repeat, so they compress quickly, with a period that matches no row or band."""
    return np.resize(np.random.default_rng(seed).integers(0, 5, 1009).astype("<u4"), shape)


def packed(gids, compression="zlib"):
    return COMPRESS[compression](gids.tobytes())


def layer(data, compression="zlib", name="a", **values):
    text = base64.b64encode(data).decode()
    return tag("layer", tag("data", text, encoding="base64", compression=compression), name=name, **values)


@pytest.fixture
def load(tmp_path):
    near = maps.sheet(tmp_path, maps.noise(32, 32))
    far = maps.sheet(tmp_path, maps.noise(16, 16), name="far", firstgid=8192)
    size = {"width": WIDTH, "height": HEIGHT}
    return lambda *parts, **values: load_map(maps.write_map(tmp_path, near, far, *parts, **size | values))


@pytest.mark.parametrize("infinite", [0, 1])
@pytest.mark.parametrize("compression", ["", *COMPRESSIONS])
def test_each_layer_gets_its_own_cells(load, compression, infinite):
    plain, flipped, wide = grids = [cells(seed) for seed in range(3)]
    flipped[600:] |= FLIP_X
    wide[300], wide[-1] = FLIP_DIAGONAL | 1, 8192  # only its last band needs four bytes a cell
    first, second, third = (layer(packed(gids, compression), compression) for gids in grids)
    tilemap = load(first, tag("group", second), third, infinite=infinite)
    for version in (tilemap, copy.deepcopy(tilemap), pickle.loads(pickle.dumps(tilemap))):
        assert np.array_equal(
            [each.read(0, 0, WIDTH, HEIGHT) for each in version.layers], [plain, flipped, wide]
        )


@pytest.mark.parametrize("shape", [(1, 400_001), (3, 200_001), (400_001, 1), (777, 555), (0, 9), (9, 0)])
def test_any_shape_at_any_place(load, shape):
    gids, (height, width) = cells(shape=shape), shape
    tilemap = load(layer(packed(gids), x=3, y=-2, width=width, height=height))
    assert np.array_equal(tilemap.layers[0].read(3, -2, width, height), gids)


@pytest.mark.parametrize("compression", COMPRESSIONS)
def test_what_follows_the_compressed_data_is_ignored(load, compression):
    tilemap = load(layer(packed(cells(), compression) + b"the rest", compression))
    assert np.array_equal(tilemap.layers[0].read(0, 0, WIDTH, HEIGHT), cells())


@pytest.mark.parametrize("compression", COMPRESSIONS)
@pytest.mark.parametrize(
    ("count", "message"),
    [
        (WIDTH * 256, r"cell \(0, 256\): .* holds 131072$"),
        (WIDTH * 700 + 9, r"cell \(9, 700\): .* holds 358409$"),
        (WIDTH * HEIGHT + 1, r"cell \(0, 1024\): .* holds more$"),
        (WIDTH * HEIGHT * 2, r"cell \(0, 1024\): .* holds more$"),
    ],
)
def test_too_few_or_too_many_cells(load, compression, count, message):
    with pytest.raises(AssetError, match=f"layer 'a', {message}"):
        load(layer(packed(cells(shape=count), compression), compression))


@pytest.mark.parametrize("compression", ["zlib", "gzip"])
def test_a_fault_after_the_last_cell(load, compression):
    data = packed(cells(), compression)
    with pytest.raises(AssetError, match=f"layer 'a': the {compression} data is cut short"):
        load(layer(data[:-1], compression))
    with pytest.raises(AssetError, match=f"layer 'a': the {compression} data is damaged"):
        load(layer(data[:-4] + b"1234", compression))


def test_the_first_fault_in_the_file_is_named_and_no_thread_is_left(load):
    unknown, threads = cells(), threading.active_count()
    unknown[-1, -1] = 9
    faults = {
        r"layer 'slow', cell \(511, 1023\): no tileset holds": layer(packed(unknown), name="slow"),
        "gone.png": tag("imagelayer", tag("image", source="gone.png")),
        "layer 'quick': the zlib data is damaged": layer(b"no zlib", name="quick"),
        "layer 'small'": maps.layer([[9]], name="small"),
    }
    for start, message in enumerate(faults):
        with pytest.raises(AssetError, match=message):
            load(*list(faults.values())[start:])
        assert threading.active_count() == threads


def test_an_infinite_layer_lists_its_cells_in_one_order_however_it_is_saved(load):
    gids = np.zeros((HEIGHT, WIDTH), "<u4")
    gids[255, 100], gids[256, 0] = 1, 2  # in one row of chunks, and either side of a band's end
    first, second = load(layer(packed(gids), y=1), maps.layer(gids, y=1), infinite=1).layers
    assert first.cells.occupied()[2].tolist() == second.cells.occupied()[2].tolist()


def test_where_no_thread_can_start(load, monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    tilemap = load(layer(packed(cells())))
    assert np.array_equal(tilemap.layers[0].read(0, 0, WIDTH, HEIGHT), cells())


def test_the_limit_of_a_map_comes_before_any_layer(load, monkeypatch):
    monkeypatch.setattr(limits, "MAP_CELLS", WIDTH * HEIGHT)
    with pytest.raises(AssetError, match="1,048,576 cells is over the limit"):
        load(layer(b"no zlib"), layer(b"no zlib"))
