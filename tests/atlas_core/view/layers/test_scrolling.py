import numpy as np
import pytest

from atlas_core import FLIP_DIAGONAL, FLIP_X, FLIP_Y, MapView, draw_stats, load_map
from tests.support import maps
from tests.support.maps import tag
from tests.support.pictures import Target, premultiplied, rasterize


def busy_map(folder, **header):
    rng = np.random.default_rng(1)
    flips = rng.choice([0, FLIP_X, FLIP_Y, FLIP_DIAGONAL, FLIP_X | FLIP_DIAGONAL], (2, 40, 50))
    if header.get("orientation") == "hexagonal":
        flips &= ~FLIP_DIAGONAL
    sparse = rng.choice([0, 0, 0, 2, 20, 25], (40, 50))
    objects = "".join(
        tag("object", id=i + 1, gid=25, x=i % 12 * 64 + 3, y=i // 12 * 64 + 40) for i in range(120)
    )
    return maps.write_map(
        folder,
        maps.sheet(folder, maps.noise(64, 64)),
        maps.collection(folder, {0: maps.noise(14, 40, 1, 2), 5: maps.noise(30, 10, 2, 2)}, firstgid=20),
        maps.layer(rng.integers(1, 17, (40, 50)) | flips[0]),
        maps.layer(np.ones((40, 50), int), name="hidden", visible=0),
        maps.layer(np.zeros((40, 50), int), name="empty"),
        tag("objectgroup", objects, name="objects"),
        maps.layer(sparse | flips[1] * (sparse > 0), name="tall"),
        width=50,
        height=40,
        **header,
    )


def walk(seed, width, height):
    """Single pixels, jumps, reversals and the edges."""
    rng, at = np.random.default_rng(seed), np.zeros(2, int)
    for _ in range(12):
        step = rng.integers(-1, 2, 2) * rng.choice([1, 1, 7, 33, 500])
        for sign in (1, 1, 1, 1, -1, -1):
            at = np.clip(at + sign * step, 0, (width, height))
            yield at.tolist()


@pytest.fixture
def gl_draws(gl, monkeypatch):
    """Every draw that reaches OpenGL, whoever makes it."""
    import pyglet.gl

    calls = []
    for name in ("glDrawElementsInstanced", "glDrawArraysInstanced", "glDrawElements", "glDrawArrays"):
        real = getattr(pyglet.gl, name)
        monkeypatch.setattr(pyglet.gl, name, lambda *args, real=real: (calls.append(args), real(*args)))
    return calls


@pytest.mark.parametrize("seed", range(3))
def test_a_walk_equals_tmxrasterizer_with_one_call_a_layer(gl_draws, tmp_path, seed):
    path = busy_map(tmp_path)
    whole = premultiplied(rasterize(path, tmp_path / "tiled.png"))
    view, target = MapView(load_map(path)), Target(201, 150)
    for x, y in walk(seed, 800 - 201, 640 - 150):
        target.aim(view, x, y)
        gl_draws.clear()
        assert np.array_equal(target.map_shot(view), whole[y : y + 150, x : x + 201])
        assert len(gl_draws) == 3


@pytest.mark.parametrize(
    "header",
    [
        {"renderorder": "left-up"},
        {"orientation": "isometric", "tilewidth": 32},
        {"orientation": "staggered", "staggeraxis": "x", "staggerindex": "even"},
        {"orientation": "staggered", "staggeraxis": "y", "staggerindex": "odd"},
        {"orientation": "hexagonal", "staggeraxis": "x", "staggerindex": "odd", "hexsidelength": 8},
        {"orientation": "hexagonal", "staggeraxis": "y", "staggerindex": "even", "hexsidelength": 6},
        {"orientation": "oblique", "skewx": 5, "skewy": -3},
    ],
    ids=lambda header: "-".join(map(str, header.values())),
)
def test_a_scrolled_view_is_a_crop_of_the_whole(gl, tmp_path, header):
    view = MapView(load_map(busy_map(tmp_path, **header)))
    left, bottom, width, height = map(int, view.bounds)
    big, small = Target(width, height), Target(120, 90)
    big.camera.position = left + width / 2, bottom + height / 2
    whole = big.map_shot(view)
    for x, y in walk(5, width - 120, height - 90):
        small.camera.position = left + x + 60, bottom + height - y - 45
        draw_stats.reset()
        assert np.array_equal(small.map_shot(view), whole[y : y + 90, x : x + 120])
        assert draw_stats.quads < 1000  # of 3,000


def test_nothing_is_uploaded_inside_the_margin(gl, tmp_path):
    view, target = MapView(load_map(busy_map(tmp_path))), Target(200, 150)
    target.aim(view, 300, 300)
    target.map_shot(view)
    draw_stats.reset()
    for x, y in [(1, 0), (32, 32), (-32, 5), (0, -32)]:
        target.aim(view, 300 + x, 300 + y)
        target.map_shot(view)
    assert draw_stats.bytes_uploaded == 0
    target.aim(view, 333, 300)
    target.map_shot(view)
    assert draw_stats.bytes_uploaded > 0
