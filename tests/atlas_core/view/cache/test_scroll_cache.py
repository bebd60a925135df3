from itertools import product

import arcade
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from atlas_core import FLIP_DIAGONAL, FLIP_X, FLIP_Y, MapView, ScrollCache, draw_stats, llvmpipe, load_map
from atlas_core.batch.quad import make_quads
from atlas_core.view.layers.layer_batch import LayerBatch
from atlas_core.view.layers.tile_pages import SHARP
from atlas_core.view.renderer.layer_batches import LayerBatches
from tests.support import maps
from tests.support.maps import tag
from tests.support.pictures import Target

BACKGROUND = (10, 20, 30)
COLORS = [(200, 90, 30, 255), (255, 255, 255, 128), (9, 9, 9, 0), (255, 255, 255, 255)]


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
    st.tuples(st.just("color"), st.lists(st.tuples(pair(-12, 12), st.sampled_from(COLORS)), max_size=5)),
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
            for offset, color in value if action == "color" else ():
                cell = np.add(view.world_to_cell(*at), offset).clip(0, 37)
                view.tilemap.tile_layer("ground").write_colors(*cell, np.full((2, 3, 4), color))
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


@pytest.mark.one_sample("a ScrollCache keeps nothing for a multisampled target")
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


class Pair:
    """A cache, and a plain view of the same map to hold it against."""

    def __init__(self, tilemap, zoom=1, size=(320, 240), background=BACKGROUND):
        self.tilemap, self.plain, self.target = tilemap, MapView(tilemap), Target(*size)
        self.cache = ScrollCache(MapView(tilemap), background)
        self.camera = self.target.camera
        self.camera.zoom, self.camera.position = zoom, (320, 320)

    def frame(self, step=(0, 0), seconds=0):
        """Move by so many of the target's pixels and compare."""
        self.camera.position = tuple(np.divide(step, self.camera.zoom) + tuple(self.camera.position))
        self.plain.time = self.cache.view.time = self.plain.time + seconds
        self.cache.draw(self.camera)
        cached = self.target.read()
        self.target.framebuffer.clear(color=self.cache.background)
        self.plain.draw(self.camera)
        assert np.array_equal(cached, self.target.read())

    def edit(self, layer, x, y, gid):
        """The cell so many of the target's pixels from the middle of the view."""
        place = np.add(self.camera.position, np.divide((x, y), self.camera.zoom))
        self.plain.set_tile(layer, *np.clip(self.plain.world_to_cell(*place), 0, 39), gid)


@pytest.fixture(params=["this driver", "another"])
def driver(request, gl, monkeypatch):
    if request.param == "another":
        monkeypatch.setattr(llvmpipe, "in_use", lambda ctx: False)


@pytest.mark.parametrize("zoom", [0.5, 1, 2])
def test_scattered_changes_are_the_same(path, driver, zoom):
    pair, rng = Pair(load_map(path), zoom, (640, 480)), np.random.default_rng(0)
    objects = pair.tilemap.object_layer("objects").objects
    for step in range(14):
        for x, y in rng.integers(-340, 340, (5, 2)):
            pair.edit(rng.choice(["ground", "upper"]), x, y, rng.choice([0, 1, 2, 3 | FLIP_X, 9]))
        objects[step].x += 3
        pair.frame((7, -5), 0.03 * (step > 9))


@pytest.mark.parametrize("heading", [(1, 0), (-1, 1)])
@pytest.mark.parametrize("interruption", ["edit", "turn", "dash", "draw", "release"])
def test_a_strip_that_is_painted_ahead_may_be_interrupted_at_any_step(gl, tmp_path, heading, interruption):
    tilemap, heading = floors(tmp_path, opaque()), np.array(heading)
    for frames in range(1, 8):
        pair = Pair(tilemap, size=(96, 80))
        pair.frame()
        pair.frame(heading)  # it paints far ahead at once
        for step in (14,) * 6 + (30,) + (5,) * frames:  # and then nears the end of that
            pair.frame(heading * step)
        if interruption == "edit":
            pair.edit("ground", *heading * 90, 4)
        elif interruption == "draw":
            pair.cache.view.draw(Target(8, 8).camera)
        elif interruption == "release":
            pair.cache.release()
        for _ in range(12):
            pair.frame(heading * {"turn": -20, "dash": 21}.get(interruption, 5))


@pytest.mark.parametrize("heading", [(1, 1), (-1, -1)])
@pytest.mark.parametrize("on_window", [False, True])
def test_the_picture_is_the_same_after_it_slides(gl, driver, tmp_path, heading, on_window):
    view, viewport = MapView(floors(tmp_path, opaque())), (3, 9, 57, 50)
    cache, target = ScrollCache(view), gl.screen if on_window else Target(64, 64).framebuffer
    for distance in [*range(-320, 320, 7), *range(320, -320, -7)]:
        place = tuple(320 + distance * side for side in heading)
        camera = arcade.Camera2D(arcade.LBWH(*viewport), place, render_target=target)
        cache.draw(camera)
        cached = target.read(viewport=viewport, components=4)
        target.clear(color=cache.background, viewport=viewport)
        view.draw(camera)
        assert cached == target.read(viewport=viewport, components=4)


def floors(folder, *layers, body="", **tileset):
    """Gids 1 to 3 are opaque, and 4 has one translucent pixel."""
    sheet = np.array(maps.noise(64, 16))
    sheet[5, 55, 3] = 254
    tiles = maps.sheet(folder, Image.fromarray(sheet), body, **tileset)
    small = maps.collection(folder, {0: maps.noise(16, 12), 1: maps.noise(16, 24)}, firstgid=9)
    return load_map(maps.write_map(folder, tiles, small, *layers, width=40, height=40))


def opaque(seed=0, **values):
    return maps.layer(
        np.random.default_rng(seed).choice([1, 2 | FLIP_Y, 3 | FLIP_DIAGONAL], (40, 40)), **values
    )


@pytest.mark.parametrize("zoom", [0.625, 1, 3])
@pytest.mark.parametrize("upper", [{}, {"offsetx": 3.5, "offsety": -2}, {"mode": "add"}, {"opacity": 0.5}])
def test_only_what_is_hidden_is_left_out(gl, tmp_path, zoom, upper):
    pair = Pair(
        floors(tmp_path, opaque(), opaque(1, name="upper", **upper)), zoom, background=(255, 0, 0, 90)
    )
    pair.frame()
    for gid in (0, 4, FLIP_X, 9, 10):  # none of which fills its cell and no more
        for x, y in ((0, 0), (-159, 119), (159, -119)):
            pair.edit("upper", x, y, gid)
            pair.frame()
            pair.cache.release()
            pair.frame()
            pair.edit("upper", x, y, 1)
            pair.frame()


def test_a_tile_that_is_translucent_at_one_step_hides_nothing(gl, tmp_path):
    body = maps.animation(0, (0, 100), (3, 100))
    pair = Pair(floors(tmp_path, opaque(), body=body), background=(255, 255, 255))
    for _ in range(4):
        pair.frame(seconds=0.07)


def test_a_tile_that_is_made_translucent_hides_no_longer(gl, tmp_path):
    pair = Pair(floors(tmp_path, opaque()))
    pair.frame()
    frame = pair.tilemap.tile(1).frame
    frame.texture.update(np.zeros((4, 4, 4), np.uint8), *frame.rect[:2])
    pair.frame()


@pytest.mark.parametrize("color", COLORS[:3])
def test_a_cell_with_a_colour_hides_nothing_until_it_is_cleared(driver, tmp_path, color):
    pair = Pair(floors(tmp_path, opaque(), opaque(1, name="upper")), size=(96, 80))
    upper = pair.tilemap.tile_layer("upper")
    pair.frame()
    for column in (20, 36):  # in the view, and where it is going
        upper.write_colors(column, 20, [[color]])
    for _ in range(30):
        pair.frame((9, 0))
    upper.clear_colors()
    for _ in range(30):
        pair.frame((-9, 0))


class Blinker(LayerBatch):
    """A kind of batch that the cache does not know. It reports a step when prepared, and only in what it holds."""

    pixel_aligned = False
    PLACES = np.array([complex(x, y) for x in range(0, 640, 150) for y in range(0, 640, 150)])

    def __init__(self):
        super().__init__(SHARP)
        self._step, self._places = 0, self.PLACES[:0]

    def sync(self, layer):
        return True

    def prepare(self, view, milliseconds, margin=True, ahead=None):
        if (step := int(milliseconds // 100)) != self._step:
            self._step = step
            self.changes.note(self._areas(self._places))
        if self._covered is None or not self._covered.covers(view, np.inf):
            self._covered, self._places = view, self.PLACES[view.intersects_each(self._areas(self.PLACES).T)]
        self._refill(view, milliseconds)

    def _areas(self, places):
        return np.stack([places.real, places.imag, places.real + 16, places.imag + 16], 1)

    def _refill(self, region, milliseconds):
        points = self._places[:, None] + np.array([0, 1j, 1, 1 + 1j]) * (8 + 8 * (self._step % 2))
        self._replace(make_quads(points, np.zeros(points.shape, complex)))


def test_any_kind_of_batch_is_followed(driver, tmp_path, monkeypatch):
    monkeypatch.setattr(LayerBatches, "_new_batch", lambda self, layer: Blinker())
    pair = Pair(floors(tmp_path, opaque()))
    for _ in range(60):
        pair.frame((4, -3), 1 / 100)


@pytest.mark.parametrize("zoom", [0.5, 1.5])
def test_a_long_wander_with_a_change_now_and_then_is_the_same(path, zoom):
    pair, rng = Pair(load_map(path), zoom, (120, 90)), np.random.default_rng(0)
    for _ in range(12):
        homeward = np.sign(np.subtract((320, 320), tuple(pair.camera.position)))
        step = rng.integers(-8, 9, 2) + 4 * homeward
        for _ in range(rng.integers(5, 30)):
            pair.frame(step)
        pair.edit("ground", *rng.integers(-200, 200, 2), rng.choice([0, 1, 2]))
        pair.frame(step, rng.choice([0, 0.08]))
