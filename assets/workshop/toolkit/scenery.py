"""Skies, skylines, clouds and mountains for backdrops. All of them repeat across the screen's width."""

from collections.abc import Sequence
from random import Random

import numpy as np

from .canvas import Canvas
from .geometry import Field, Mask, wrapped
from .palette import Colour, Ramp, gradient
from .patterns import wave_line

WIDTH, HEIGHT = 640, 360


def new_layer() -> Canvas:
    """Return an empty backdrop layer, the size of the screen."""
    return Canvas(WIDTH, HEIGHT, wrap=True)


def paint_gradient(
    canvas: Canvas, mask: Mask, colours: Sequence[Colour], top: int, bottom: int, steps: int = 4
) -> None:
    """Paint a banded gradient from `top` down, with a short dither where two bands meet."""
    bands = gradient(colours, steps)
    checker = canvas.checker
    sparse = checker & (canvas.y % 2 == 0)
    for colour, y in zip(bands, np.linspace(top, bottom, len(bands)), strict=True):
        band = (canvas.y >= y) | ((canvas.y >= y - 3) & checker) | ((canvas.y >= y - 6) & sparse)
        canvas.paint(mask & band, colour)


def skyline(rng: Random, level: float, waves: dict[int, float]) -> Field:
    """Return a row for each column, which waves about `level`. `waves` maps crests per screen to an amplitude."""
    return level + wave_line(rng, WIDTH, waves)


def draw_cloud(canvas: Canvas, rng: Random, x: int, y: int, width: int, ramp: Ramp) -> None:
    """Draw a flat-bottomed cumulus centred on `x` and resting on `y`. The ramp is (shadow, body, light)."""
    above = canvas.y < y
    canvas.paint(canvas.ellipse(x, y - 1, width * 0.68, 2.5) & above, ramp[0])
    # Rows of small puffs are drawn back to front. A wider cloud has more puffs, not larger ones.
    size = 3.5 + width / 17
    for tier in (1.0, 0.6, 0.2):
        span = width * (0.56 - 0.32 * tier)
        lean = rng.uniform(-0.12, 0.12) * width * tier
        row, light = np.zeros_like(above), np.zeros_like(above)
        for along in np.linspace(-1, 1, max(3, round(span * 1.9 / size))):
            radius = size * rng.uniform(0.75, 1.25) * (1 - 0.35 * abs(along))
            cx = x + lean + along * span
            cy = y - 2 - width * 0.24 * tier * (1 - 0.5 * along * along) + rng.uniform(-2, 2)
            row |= canvas.ellipse(cx, cy, radius * 1.25, radius)
            row |= canvas.ellipse(cx, y, radius, max(1, y - cy))
            light |= canvas.ellipse(cx - radius * 0.2, cy - radius * 0.3, radius * 1.2, radius * 0.85)
        canvas.paint(row & above, ramp[1] if tier > 0.5 else ramp[0])
        canvas.paint(row & light & above, ramp[2] if tier > 0.5 else ramp[1])


def _draw_mountain(canvas: Canvas, rng: Random, x: int, y: int, rock: Ramp, snow: Ramp) -> None:
    def wander(step: float) -> Field:
        return np.cumsum(np.repeat([rng.uniform(-step, step) for _ in range(HEIGHT // 6)], 6))

    dx, down = wrapped(canvas.x - x, WIDTH), canvas.y - y
    rows = np.clip(down, 0, HEIGHT - 1)
    spread = rows * 1.05 + rows**2 / 420
    body = (down >= 0) & (dx >= -spread - wander(0.8)[rows] - 1) & (dx <= spread + wander(0.8)[rows] + 1)
    lit = dx < wander(1.3)[rows] + rows * 0.12
    for start, side in ((22, -1), (44, -1), (30, 1), (58, 1)):
        # A spur is a sliver of shadow on the lit face, or of light on the shaded one.
        ridge = side * rows * (0.75 - start / 200) + wander(0.9)[rows] * 0.7
        spur = (dx > ridge) & (dx < ridge + (rows - start) * 0.28)
        lit = lit | spur if side > 0 else lit & ~spur
    snowy = canvas.y < skyline(rng, 152, {23: 4, 47: 3.5, 9: 3})
    for zone, ramp in ((body, rock), (body & snowy, snow)):
        canvas.paint(zone, ramp[0])
        canvas.paint(zone & lit, ramp[1])


def gradient_sky(*colours: Colour, top: int = 0, bottom: int, steps: int = 4, height: int = HEIGHT) -> Canvas:
    """Return an opaque layer that passes through the colours between the rows `top` and `bottom`."""
    sky = Canvas(WIDTH, height, wrap=True, fill=colours[0])
    paint_gradient(sky, sky.solid, colours, top, bottom, steps)
    return sky


def draw_glow(sky: Canvas, x: int, y: int, colour: Colour, *rings: tuple[float, float]) -> None:
    """Tint the sky round a sun or a moon. Each ring is (radius, amount)."""
    for radius, amount in rings:
        sky.tint(sky.ellipse(x, y, radius), colour, amount, round_down=True)


def shuffled_columns(rng: Random, step: int, start: int = 0) -> list[int]:
    """Return evenly spaced columns in a random order, so that what is drawn at them overlaps unevenly."""
    return sorted(range(start, WIDTH, step), key=lambda _: rng.random())


def draw_mountains(
    canvas: Canvas, rng: Random, summits: Sequence[tuple[int, int]], rock: Ramp, snow: Ramp, drop: int = 0
) -> None:
    """Draw peaks with a lit left face, then lower them and their snow line by `drop`. Ramps are (shadow, light)."""
    peaks = new_layer()
    for x, y in summits:
        _draw_mountain(peaks, rng, x, y, rock, snow)
    canvas.paste(peaks, 0, drop)
