"""What makes a map load quickly and in little memory, by counts that noise cannot move."""

import threading
import tracemalloc

import numpy as np
import pytest

from atlas_core import FLIP_DIAGONAL, FLIP_X, FLIP_Y, AssetError, TileMap, limits, load_map
from game.tools.bench.maps import write_map
from tests.support import maps
from tests.support.counting import python_calls
from tests.support.maps import tag
from tests.support.random_maps import encoded

SIDE = 2048


def bytes_taken(function):
    """Those that its result holds, and the most at any moment."""
    tracemalloc.start()
    try:
        _result = function()
        return tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()


def one_layer(folder, gids, compression="zlib", **values):
    data = tag("data", encoded(gids, "base64", compression), encoding="base64", compression=compression)
    tiles, (height, width) = maps.sheet(folder, maps.noise(32, 32)), gids.shape
    return maps.write_map(folder, tiles, tag("layer", data), width=width, height=height, **values)


def filled_layer(side, infinite):
    tilemap = TileMap.blank(side, side, 16, 16, infinite=infinite)
    tilemap.add_tileset(maps.noise(32, 32))
    layer = tilemap.add_tile_layer("a")
    layer.write(0, 0, np.ones((side, side), np.uint32))
    return layer


@pytest.mark.parametrize("compression", ["zlib", "gzip", "zstd"])
@pytest.mark.parametrize("flips", [0, FLIP_X | FLIP_Y | FLIP_DIAGONAL])
def test_a_cell_takes_two_bytes_and_loading_takes_little_more(tmp_path, compression, flips):
    gids = np.full((SIDE, SIDE), 3, np.uint32)
    gids[-1] |= flips
    path = one_layer(tmp_path, gids, compression)
    held, peak = bytes_taken(lambda: load_map(path))
    assert held < 2.3 * gids.size
    assert peak < 3 * gids.size


def test_a_cell_of_an_infinite_layer_takes_under_four_bytes_with_its_spare_chunks():
    held, _ = bytes_taken(lambda: filled_layer(1024, infinite=True))
    assert held < 3.9 * 1024**2


def test_the_text_of_a_map_is_not_kept(tmp_path):
    path = write_map(tmp_path, 1024)
    held, peak = bytes_taken(lambda: load_map(path))
    assert held < 2.4 * 3 * 1024**2
    assert peak < held + 3 * path.stat().st_size


def test_a_layer_over_the_limit_takes_no_memory(tmp_path, monkeypatch):
    path = one_layer(tmp_path, np.ones((SIDE, SIDE), np.uint32))
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 4 * SIDE**2 - 1)

    def refused():
        with pytest.raises(AssetError, match="over the limit"):
            load_map(path)

    _, peak = bytes_taken(refused)
    assert peak < SIDE**2 / 2


@pytest.mark.parametrize(("side", "threaded"), [(128, False), (1024, True), (4100, False)])
def test_threads_are_for_maps_neither_small_nor_vast(tmp_path, monkeypatch, side, threaded):
    path = one_layer(tmp_path, np.zeros((side, side), np.uint32), "zstd")
    started, start = [], threading.Thread.start
    monkeypatch.setattr(threading.Thread, "start", lambda thread: started.append(start(thread)))
    load_map(path)
    assert bool(started) == threaded


@pytest.mark.parametrize("infinite", [False, True])
def test_a_read_costs_by_its_box_and_runs_no_python_per_chunk(infinite):
    layer = filled_layer(SIDE, infinite)
    assert python_calls(lambda: layer.read(9, 9, 512, 512)) == python_calls(lambda: layer.read(9, 9, 85, 50))
    _, peak = bytes_taken(lambda: layer.read(9, 9, 85, 50))
    assert peak < 10 * 85 * 50
