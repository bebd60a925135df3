"""What makes a large world open quickly and stream evenly, by counts that noise cannot move."""

import gc
import json
import os
import weakref
from functools import partial

import pytest

from atlas_core import MapView, WorldView, draw_stats, load_cache, load_map
from game.tools.bench.maps import write_world
from tests.support.counting import python_calls, without_pixels
from tests.support.disk import let_files_settle
from tests.support.pictures import Target

WIDTH, HEIGHT = 640, 480  # pixels of each map
pytestmark = pytest.mark.usefixtures("gl")


@pytest.fixture(scope="module")
def row(tmp_path_factory):
    """Return a world of 16 maps in a row."""
    path = write_world(tmp_path_factory.mktemp("row"), count=16, sheet_side=16)
    let_files_settle()
    return path


def frames(world, target, positions):
    """Yield a function that runs the frame at each position."""

    def frame(x):
        target.camera.position = x, -HEIGHT / 2
        world.update(1 / 60)
        with without_pixels():
            world.draw(target.camera)

    return (partial(frame, x) for x in positions)


def test_the_first_picture_takes_few_calls_for_each_map_out_of_sight(row):
    def calls(side):
        places = [(x * WIDTH, y * HEIGHT) for x in range(side) for y in range(side)]
        maps = [{"fileName": "0.tmx", "x": x, "y": y, "width": WIDTH, "height": HEIGHT} for x, y in places]
        path = row.with_name(f"{side}.world")
        path.write_text(json.dumps({"maps": maps}))
        return python_calls(lambda: WorldView(path).draw(target.camera))

    target = Target(320, 240)
    target.camera.position = 2 * WIDTH, -2 * HEIGHT
    calls(5)
    assert calls(50) - calls(5) < 40 * 2500


def test_no_frame_does_half_the_work_of_loading_and_first_drawing_a_map(row):
    def show(name):
        MapView(load_map(row.with_name(name))).draw(target.camera)

    target, loaded = Target(320, 240), []
    show("0.tmx")
    whole_load = python_calls(partial(show, "15.tmx"))
    world = WorldView(row, on_load=lambda view: loaded.append(view.position), loading_time=0)
    first, *others = frames(world, target, range(320, 5 * WIDTH, 12))
    first()
    assert max(map(python_calls, others)) < whole_load / 2
    assert len(loaded) >= 6


def test_a_second_draw_loads_nothing_and_a_map_out_of_sight_takes_no_call(row):
    world, target = WorldView(row, loading_time=0), Target(320, 240)
    for frame in frames(world, target, [WIDTH / 2] * 40):
        frame()
        draw_stats.reset()
        world.draw(target.camera, ["layer 0"])
        assert draw_stats.calls == 1
    assert len(world.loaded) == 2


@pytest.mark.parametrize("step", [160, 5 * WIDTH])
def test_nothing_of_a_map_stays_behind_even_with_the_collector_off(gl, row, monkeypatch, step):
    def held():
        gl.gc()
        gpu_objects = [
            made - freed for made, freed in (gl.stats.texture, gl.stats.buffer, gl.stats.vertex_array)
        ]
        return load_cache.size, *gpu_objects, sum(tilemap() is not None for tilemap in tilemaps)

    tilemaps, listed, listdir = [], [], os.listdir
    world = WorldView(row, on_load=lambda view: tilemaps.append(weakref.ref(view.tilemap)))
    there_and_home = [*(x % (16 * WIDTH) for x in range(0, 15 * WIDTH, step)), 0]
    first, *others = frames(world, Target(320, 240), there_and_home)
    first()
    world.release()
    monkeypatch.setattr(os, "listdir", lambda folder: listed.append(folder) or listdir(folder))
    gc.collect()
    gc.disable()
    try:
        before = held()
        for frame in others:
            frame()
            assert held()[-1] <= 10
        world.release()
        assert held() == before
    finally:
        gc.enable()
    assert len(tilemaps) > 4
    assert not listed


def test_a_small_map_comes_into_view_and_scrolls_with_no_upload(row):
    world, target = WorldView(row, loading_time=10), Target(800, 600)
    for frame in frames(world, target, [WIDTH] * 2):
        frame()
    draw_stats.reset()
    count = len(world.loaded)
    for frame in frames(world, target, range(WIDTH, WIDTH + 300, 20)):
        frame()
        if len(world.loaded) > count:  # That map is still far ahead.
            count = len(world.loaded)
            draw_stats.reset()
        assert draw_stats.bytes_uploaded == 0
    draw_stats.reset()
    world.draw(target.camera, ["layer 0"])
    assert draw_stats.calls == 3
