"""Clouds for the Skyworks' skies: heaps of lit spheres, and thin streaks."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...toolkit.canvas import Canvas, Mask
from ...toolkit.palette import Colour, Ramp
from .parts import noise, tint, tone

Puff = tuple[float, float, float]  # x, y and radius


def heap(rng: Random, x: float, top: float, width: float, foot: float) -> Iterator[Puff]:
    """A thunderhead, from its top down."""
    y = top + 10
    while y < foot:
        half = width / 2 * ((y - top) / (foot - top)) ** 0.7
        x += rng.uniform(-6, 6)
        for across in np.linspace(-half, half, int(half / 13) + 1):
            yield x + across + rng.uniform(-7, 7), y + rng.uniform(-8, 8), rng.uniform(12, 23)
        y += 19


def bank(rng: Random, y: float, size: float, swell: float) -> list[Puff]:
    """A row across the whole screen."""
    phase = rng.uniform(0, 7)
    puffs = [
        (
            x,
            y + swell * np.sin(x * np.pi / 160 + phase) + rng.uniform(-0.3, 0.3) * size,
            size * rng.uniform(0.6, 1.3),
        )
        for x in np.arange(0, 640, size * 1.3)
    ]
    return sorted(puffs, key=lambda puff: puff[1])


def _inside(balls: list[Puff], x: NDArray[Any], y: NDArray[Any]) -> Mask:
    return np.asarray(np.any([((x - a) / 1.25) ** 2 + (y - b) ** 2 < r * r for a, b, r in balls], 0))


def billow(canvas: Canvas, puffs: Sequence[Puff], ramp: Ramp, sun: float = -0.5, fall: float = 90) -> None:
    """Paint puffs back to front, lit from above and from `sun` (-1 is left); they dim over `fall` pixels down."""
    rng, light = Random(1), np.full(canvas.x.shape, np.nan)
    top = min(y - radius for _, y, radius in puffs)
    for x, y, radius in puffs:
        # Each is a ball with smaller ones along its crown.
        bearings = np.linspace(0.1, np.pi - 0.1, 5) + rng.uniform(-0.3, 0.3)
        balls = [(x, y, radius)] + [
            (x + np.cos(a) * radius * 1.05, y - np.sin(a) * radius * 0.7, radius * rng.uniform(0.25, 0.48))
            for a in bearings
        ]
        rows = np.arange(max(0, int(y - radius * 1.3)), min(canvas.height, int(y + radius * 1.3)))[:, None]
        columns = np.arange(int(x - radius * 2), int(x + radius * 2))[None]
        window = rows, columns % canvas.width
        rim, cheek = (
            ~_inside(balls, columns + sun * reach, rows - reach) for reach in (radius * 0.16, radius * 0.55)
        )
        # Some catch little light, and melt into their neighbours.
        shine = rng.choice((0, 0.06, 0.12, 0.18))
        glint = rim * np.where(np.isnan(light[window]), 0.2, shine)
        value = 0.66 + glint + cheek * shine - (0.8 * rows + 0.2 * y - top) / fall * 0.5
        light[window] = np.where(_inside(balls, columns, rows), value, light[window])
    tone(canvas, ~np.isnan(light), ramp, np.nan_to_num(light), 0.12)


def sea(canvas: Canvas, rng: Random, top: int, size: float, ramp: Ramp, sun: float = -0.5) -> None:
    """Banks that grow as they come nearer, down to the foot of the screen."""
    puffs, y = [], float(top)
    while y < canvas.height + size:
        puffs += bank(rng, y, size, size * 0.45)
        y, size = y + size * 1.15, size * 1.22
    canvas.paint(canvas.y > top + 22, ramp[1])
    billow(canvas, puffs, ramp, sun, (canvas.height - top) * 1.3)


def streaks(canvas: Canvas, seed: int, y: int, spread: int, colour: Colour, amount: float = 0.3) -> None:
    field = noise(canvas.width, canvas.height, 160, seed, 4, 9) - ((canvas.y - y) / spread) ** 2 * 0.15
    for level in (0.53, 0.6):
        tint(canvas, field > level, colour, amount)
