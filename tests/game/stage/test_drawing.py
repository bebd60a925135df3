"""The painter and particles, by their pixels."""

import numpy as np
import pytest

from atlas_core import PixelCanvas, Sprite
from game.anchors import CORNER, FEET, MIDDLE
from game.kinds import EFFECTS
from game.kinds.effects import Burst
from game.kinds.weather import WEATHER
from game.stage.particles import Particles
from game.ui.painter import HEIGHT, WIDTH, Painter, QuadCache, frame


@pytest.fixture(scope="module")
def canvas(gl):
    return PixelCanvas(WIDTH, HEIGHT)


def drawn(canvas, draw):
    with canvas.drawing():
        canvas.clear()
        draw()
    return np.asarray(canvas.to_image())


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


def test_a_recording_is_painted_again_only_when_what_it_shows_changes(canvas):
    painter, recording, lefts = Painter(), QuadCache(), []
    for shown, x in [("a", 10), ("a", 20), ("b", 30)]:
        recording.paint(painter, shown, lambda painter, x=x: painter.fill(x, 0, 4, 4, (255, 0, 0)))
        lefts.append(np.nonzero(drawn(canvas, painter.draw))[1].min())
    assert lefts == [10, 10, 30]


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
    for burst in (it.burst for it in (*EFFECTS.values(), *WEATHER.values()) if it and it.burst.amount):
        particles = Particles()
        particles.burst(burst, 1300, 2180)
        assert len(lit(canvas, particles, 3)[0])
        assert not len(lit(canvas, particles, round(burst.life * 60))[0])
