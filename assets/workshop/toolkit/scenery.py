"""Parts for backdrops. Everything here repeats seamlessly across the screen's width."""

from collections.abc import Sequence
from itertools import pairwise
from math import tau
from random import Random

import numpy as np

from .canvas import Canvas, Field, Mask
from .palette import Colour, Ramp, mix

WIDTH, HEIGHT = 640, 360


def layer() -> Canvas:
    return Canvas(WIDTH, HEIGHT, wrap=True)


def fade(
    canvas: Canvas, mask: Mask, colours: Sequence[Colour], top: int, bottom: int, steps: int = 4
) -> None:
    """Paint a banded gradient from `top` down, with a short dither where two bands meet."""
    bands = [mix(a, b, i / steps) for a, b in pairwise(colours) for i in range(steps)] + [colours[-1]]
    checker = (canvas.x + canvas.y) % 2 == 0
    sparse = checker & (canvas.y % 2 == 0)
    for colour, y in zip(bands, np.linspace(top, bottom, len(bands)), strict=True):
        band = (canvas.y >= y) | ((canvas.y >= y - 3) & checker) | ((canvas.y >= y - 6) & sparse)
        canvas.paint(mask & band, colour)


def skyline(rng: Random, level: float, waves: dict[int, float]) -> Field:
    """A row for every column, from waves given as {crests per screen: amplitude}."""
    x = np.arange(WIDTH) * tau / WIDTH
    return np.asarray(
        level + np.sum([size * np.sin(x * n + rng.random() * tau) for n, size in waves.items()], 0)
    )


def cloud(canvas: Canvas, rng: Random, x: int, y: int, width: int, ramp: Ramp) -> None:
    """A flat-bottomed cumulus centred on `x` and resting on `y`, in (shadow, body, light)."""
    above = canvas.y < y
    canvas.paint(canvas.ellipse(x, y - 1, width * 0.68, 2.5) & above, ramp[0])
    # Rows of small puffs, back to front: a wider cloud gets more of them rather than larger ones.
    size = 3.5 + width / 17
    for tier in (1.0, 0.6, 0.2):
        span = width * (0.56 - 0.32 * tier)
        lean = rng.uniform(-0.12, 0.12) * width * tier
        row, light = np.zeros_like(above), np.zeros_like(above)
        for t in np.linspace(-1, 1, max(3, round(span * 1.9 / size))):
            r = size * rng.uniform(0.75, 1.25) * (1 - 0.35 * abs(t))
            cx, cy = x + lean + t * span, y - 2 - width * 0.24 * tier * (1 - 0.5 * t * t) + rng.uniform(-2, 2)
            row |= canvas.ellipse(cx, cy, r * 1.25, r) | canvas.ellipse(cx, y, r, max(1, y - cy))
            light |= canvas.ellipse(cx - r * 0.2, cy - r * 0.3, r * 1.2, r * 0.85)
        canvas.paint(row & above, ramp[1] if tier > 0.5 else ramp[0])
        canvas.paint(row & light & above, ramp[2] if tier > 0.5 else ramp[1])


def mountain(canvas: Canvas, rng: Random, x: int, y: int, rock: Ramp, snow: Ramp) -> None:
    """A peak at (x, y) with a lit left face; both ramps are (shadow, light)."""

    def wander(step: float) -> Field:
        return np.cumsum(np.repeat([rng.uniform(-step, step) for _ in range(HEIGHT // 6)], 6))

    dx, down = (canvas.x - x + WIDTH // 2) % WIDTH - WIDTH // 2, canvas.y - y
    rows = np.clip(down, 0, HEIGHT - 1)
    spread = rows * 1.05 + rows**2 / 420
    body = (down >= 0) & (dx >= -spread - wander(0.8)[rows] - 1) & (dx <= spread + wander(0.8)[rows] + 1)
    lit = dx < wander(1.3)[rows] + rows * 0.12
    for start, side in ((22, -1), (44, -1), (30, 1), (58, 1)):
        # Spurs: a sliver of shadow on the lit face, and of light on the shaded one.
        ridge = side * rows * (0.75 - start / 200) + wander(0.9)[rows] * 0.7
        spur = (dx > ridge) & (dx < ridge + (rows - start) * 0.28)
        lit = lit | spur if side > 0 else lit & ~spur
    snowy = canvas.y < skyline(rng, 152, {23: 4, 47: 3.5, 9: 3})
    for zone, ramp in ((body, rock), (body & snowy, snow)):
        canvas.paint(zone, ramp[0])
        canvas.paint(zone & lit, ramp[1])
