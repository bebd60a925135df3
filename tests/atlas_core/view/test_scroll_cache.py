from itertools import product

import arcade
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from atlas_core import FLIP_DIAGONAL, FLIP_X, FLIP_Y, MapView, ScrollCache, draw_stats, llvmpipe, load_map
from tests.support import maps
from tests.support.maps import tag
from tests.support.pictures import Target

BACKGROUND = (10, 20, 30)


@pytest.fixture(scope="module", params=["orthogonal", "isometric", "orthogonal regular", "isometric regular"])
def path(request, tmp_path_factory, gl):
    """A regular map, with nothing faded or stretched, is painted by llvmpipe's fast path."""
    orientation, *regular = request.param.split()
    folder, rng = tmp_path_factory.mktemp("map"), np.random.default_rng(0)
    sheet = np.array(maps.noise(64, 16))
    sheet[:, 16:32, 3] = rng.integers(0, 256, (16, 16))
    tiles = maps.sheet(folder, Image.fromarray(sheet), maps.animation(3, (0, 100), (1, 70)))
    tall = maps.collection(folder, {0: maps.noise(20, 40, border=2)}, firstgid=9)
    objects = "".join(tag("object", id=n, gid=4 if n % 2 else 9, x=n * 37, y=n * 29) for n in range(1, 20))
    layers = [
        maps.layer(rng.choice([0, 1, 2, 3], (40, 40))),
        maps.layer(
            rng.choice([0, 9, 4], (40, 40), p=[0.94, 0.05, 0.01]),
            name="upper",
            opacity=1 if regular else 0.6,
            offsetx=3,
        ),
        tag("objectgroup", objects, name="objects", mode="add"),
        maps.layer(rng.choice([0, 2], (40, 40), p=[0.9, 0.1]), name="near", parallaxx=1.5),
    ]
    return maps.write_map(folder, tiles, tall, *layers, width=40, height=40, orientation=orientation)


def pair(low, high):
    return st.tuples(st.integers(low, high), st.integers(low, high))


actions = st.one_of(
    st.tuples(st.just("walk"), pair(-45, 45)),
    st.tuples(st.just("walk"), pair(-2, 2)),
    st.tuples(st.just("jump"), pair(-50, 700)),
    st.tuples(st.just("zoom"), st.sampled_from([0.375, 0.5, 1, 1.3, 1.5, 2, 3, 3.875, 6])),
    st.tuples(st.just("resize"), pair(90, 200)),
    st.tuples(
        st.just("edit"),
        st.lists(
            st.tuples(pair(-9, 9), st.sampled_from([0, 1, 3 | FLIP_X, 2 | FLIP_DIAGONAL, 4, 9])), max_size=20
        ),
    ),
    st.tuples(st.just("wait"), st.sampled_from([0.02, 0.09, 1.0])),
    st.tuples(st.just("toggle"), st.sampled_from(["ground", "upper"])),
    st.tuples(st.just("nudge"), st.sampled_from([0.25, 0.5, 0.51])),
)


@settings(max_examples=25)
@given(st.lists(actions, min_size=12, max_size=20))
def test_it_gives_the_same_pixels_as_plain_drawing(path, steps):
    views = MapView(load_map(path)), MapView(load_map(path))
    cache, target = ScrollCache(views[0], BACKGROUND), Target(220, 220)
    size, zoom, at = (160, 120), 1, np.array([300.0, 300.0])
    for action, value in steps:
        size, zoom = value if action == "resize" else size, value if action == "zoom" else zoom
        at = np.array(value, float) if action == "jump" else at + (value if action == "nudge" else 0)
        for view in views:
            view.update(value if action == "wait" else 0)
            if action == "toggle":
                view.tilemap.layer(value).visible ^= True
            for offset, gid in value if action == "edit" else ():
                view.set_tile(
                    "ground" if gid & 1 else "upper",
                    *np.add(view.world_to_cell(*at), offset).clip(0, 39),
                    gid,
                )
        for _ in range(5 if action == "walk" else 2):
            at += np.array(value) * 2 if action == "walk" else 0
            camera = arcade.Camera2D(
                arcade.LBWH(7, 5, *size), tuple(at), zoom=zoom, render_target=target.framebuffer
            )
            target.framebuffer.clear(color=(255, 0, 255))
            cache.draw(camera)
            cached = target.read()
            target.framebuffer.clear(color=(255, 0, 255))
            target.framebuffer.clear(color=BACKGROUND, viewport=(7, 5, *size))
            views[1].draw(camera)
            assert np.array_equal(cached, target.read())


def test_layers_that_it_cannot_keep_are_drawn_as_usual(path):
    cache, target = ScrollCache(MapView(load_map(path))), Target(160, 120)
    target.camera.position = 300, 300
    for _ in range(3):
        draw_stats.reset()
        cache.draw(target.camera)
    assert draw_stats.calls == 1


def assert_a_walk_is_the_same(path, target, background):
    view = MapView(load_map(path))
    cache = ScrollCache(view, background)
    for step in range(40):  # far enough to wrap on both axes, and off the map
        camera = arcade.Camera2D(
            arcade.LBWH(3, 9, 57, 50), (300 - 9 * step, 250 + 8 * step), render_target=target
        )
        cache.draw(camera)
        cached = target.read(viewport=(3, 9, 57, 50), components=4)
        target.clear(color=background, viewport=(3, 9, 57, 50))
        view.draw(camera)
        assert cached == target.read(viewport=(3, 9, 57, 50), components=4)


def test_on_a_window(gl, path):
    assert_a_walk_is_the_same(path, gl.screen, BACKGROUND)


def test_on_a_translucent_background(path):
    assert_a_walk_is_the_same(path, Target(64, 64).framebuffer, (90, 20, 30, 100))


def test_as_it_draws_for_other_drivers(gl, path, monkeypatch):
    monkeypatch.setattr(llvmpipe, "in_use", lambda ctx: False)
    assert_a_walk_is_the_same(path, Target(64, 64).framebuffer, BACKGROUND)
    assert_a_walk_is_the_same(path, gl.screen, BACKGROUND)


def test_flipped_tiles_are_the_same_at_every_zoom_in_eighths(gl, tmp_path):
    gids = np.random.default_rng(0).choice([1, 2 | FLIP_X, 3 | FLIP_DIAGONAL, 4 | FLIP_Y], (40, 40))
    tiles = maps.sheet(tmp_path, maps.noise(64, 64))
    view = MapView(load_map(maps.write_map(tmp_path, tiles, maps.layer(gids), width=40, height=40)))
    cache, target = ScrollCache(view, (0, 0, 0, 0)), Target(271, 263)
    for eighths, place in product(range(1, 41), (300, 311, 316.5, 324)):
        target.camera.zoom, target.camera.position = eighths / 8, (place, place)
        for _ in range(2):
            cache.draw(target.camera)
        assert np.array_equal(target.read(), target.map_shot(view)), (eighths, place)


def test_a_new_background_shows(path):
    cache, target = ScrollCache(MapView(load_map(path))), Target(16, 16)
    target.camera.position = -900, -900
    for cache.background in [(1, 2, 3)] * 3 + [(4, 5, 6)] * 3:
        cache.draw(target.camera)
        assert (target.read() == (*cache.background, 255)).all()
