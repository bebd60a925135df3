"""The painter, particles and the canvas, by their pixels."""

import arcade
import numpy as np
import pytest

from atlas_core import MapView, Sprite, load_map
from game.anchors import CORNER, FEET, MIDDLE
from game.stage.particles import BURSTS, WEATHER, Burst, Particles
from game.ui.canvas import Canvas
from game.ui.painter import HEIGHT, Painter, frame
from tests.support import maps
from tests.support.pictures import Target


@pytest.fixture(scope="module")
def canvas(gl):
    return Canvas()


def drawn(canvas, draw):
    with canvas.drawing():
        canvas.framebuffer.clear(color=(0, 0, 0))
        draw()
    return np.asarray(canvas.picture())


@pytest.mark.parametrize("anchor", [FEET, MIDDLE, CORNER])
@pytest.mark.parametrize(
    ("scale", "color", "opacity", "rotation"),
    [((1, 1), (255, 255, 255), 255, 0), ((-2, 3), (200, 90, 10), 130, 0), ((2, 1), (9, 255, 99), 255, 90)],
)
def test_the_painter_draws_what_a_sprite_would(canvas, anchor, scale, color, opacity, rotation):
    picture, painter = frame("hero/run_1"), Painter()
    sprite = Sprite(picture)
    sprite.position, sprite.anchor, sprite.scale = (15, HEIGHT - 100), anchor, scale
    sprite.color, sprite.opacity, sprite.rotation = color, opacity, rotation
    painter.add(picture, 15, 100, anchor, scale, color, opacity, rotation)
    ours = drawn(canvas, painter.draw)
    assert ours.any()
    assert np.array_equal(ours, drawn(canvas, sprite.draw))


def test_a_stretched_sprite_looks_the_same_wherever_it_stands(canvas):
    painter, looks = Painter(), set()
    for x in range(30, 610, 29):
        painter.add(frame("hero/run_1"), x, x // 2 + 30, scale=(0.75, 1.25))
        looks.add(drawn(canvas, painter.draw)[x // 2 - 10 : x // 2 + 30, x - 20 : x + 20].tobytes())
    assert len(looks) == 1


def lit(canvas, particles, ticks):
    """Rows and columns of the pixels that particles cover, this much later."""
    painter = Painter()
    for _ in range(ticks):
        particles.tick()
    particles.draw(painter, 1000, 2000)
    return np.nonzero(drawn(canvas, painter.draw).any(axis=2))


def test_a_particle_is_thrown_and_falls(canvas):
    particles = Particles()
    particles.burst(Burst("chip", 1, speed=0, life=2, gravity=400, lift=200), 1100, 2100)
    heights = [lit(canvas, particles, ticks)[0].min() for ticks in (0, 30, 30)]
    assert heights == [heights[0], heights[0] - 50, heights[0]]


def test_every_burst_shows_and_ends(canvas):
    for burst in (*BURSTS.values(), *(it for it, _ in WEATHER.values())):
        particles = Particles()
        particles.burst(burst, 1300, 2180)
        assert len(lit(canvas, particles, 3)[0])
        assert not len(lit(canvas, particles, round(burst.life * 60))[0])


@pytest.mark.parametrize(("size", "scale"), [((1280, 720), 2), ((1921, 1201), 3), ((700, 361), 1)])
def test_the_canvas_is_enlarged_exactly_between_black_bars(canvas, size, scale):
    pixels = np.random.default_rng(0).integers(0, 256, (360, 640, 4), np.uint8)
    pixels[..., 3] = 255
    canvas.framebuffer.color_attachments[0].write(pixels.tobytes())
    window = Target(*size)
    window.framebuffer.clear(color=(255, 0, 255))
    canvas.present(window.framebuffer, size)
    expected = np.zeros((size[1], size[0], 4), np.uint8) + np.uint8([0, 0, 0, 255])
    left, bottom = (size[0] - 640 * scale) // 2, (size[1] - 360 * scale) // 2
    expected[bottom : bottom + 360 * scale, left : left + 640 * scale] = pixels.repeat(scale, 0).repeat(
        scale, 1
    )
    assert np.array_equal(window.read()[::-1], expected)


@pytest.mark.parametrize("mode", ["normal", "add", "multiply"])
def test_a_map_looks_the_same_on_the_canvas_as_on_any_target(canvas, tmp_path, mode):
    rng = np.random.default_rng(0)
    layers = [
        maps.layer(
            rng.integers(0, 5, (30, 50)), name=name, mode=mode if name == "b" else "normal", offsetx=shift
        )
        for shift, name in enumerate("abc")
    ]
    path = maps.write_map(tmp_path, maps.sheet(tmp_path, maps.noise(64, 16)), *layers, width=50, height=30)
    plain = Target(640, 360)
    plain.framebuffer.clear(color=(0, 0, 0))
    MapView(load_map(path)).draw(plain.camera)
    view, camera = MapView(load_map(path)), arcade.Camera2D(render_target=canvas.framebuffer)
    assert np.array_equal(drawn(canvas, lambda: view.draw(camera)), plain.read()[..., :3])
