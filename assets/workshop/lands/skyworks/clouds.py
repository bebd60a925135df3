"""The clouds of the Skyworks' skies are heaps of lit balls, called puffs, and thin streaks."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...toolkit.canvas import Canvas
from ...toolkit.geometry import Disc, Mask, union
from ...toolkit.palette import Colour, Ramp
from ...toolkit.patterns import noise
from ...toolkit.scenery import WIDTH


def thunderhead(rng: Random, x: float, top: float, width: float, foot: float) -> Iterator[Disc]:
    """Yield the puffs of a tall cloud, from its top down."""
    y = top + 10
    while y < foot:
        half = width / 2 * ((y - top) / (foot - top)) ** 0.7
        x += rng.uniform(-6, 6)
        for across in np.linspace(-half, half, int(half / 13) + 1):
            yield x + across + rng.uniform(-7, 7), y + rng.uniform(-8, 8), rng.uniform(12, 23)
        y += 19


def puff_row(rng: Random, y: float, size: float, swell: float) -> list[Disc]:
    """Return the puffs of a cloud bank across the whole screen, from the highest to the lowest."""
    phase = rng.uniform(0, 7)
    puffs = []
    for x in np.arange(0, WIDTH, size * 1.3):
        row = y + swell * np.sin(x * np.pi / 160 + phase) + rng.uniform(-0.3, 0.3) * size
        puffs.append((float(x), row, size * rng.uniform(0.6, 1.3)))
    return sorted(puffs, key=lambda puff: puff[1])


def _inside(balls: list[Disc], x: NDArray[Any], y: NDArray[Any]) -> Mask:
    return union(((x - cx) / 1.25) ** 2 + (y - cy) ** 2 < radius * radius for cx, cy, radius in balls)


def draw_puffs(
    canvas: Canvas, puffs: Sequence[Disc], ramp: Ramp, sun: float = -0.5, fall: float = 90
) -> None:
    """Draw puffs back to front, lit from above and from `sun` (-1 is left). They dim over `fall` pixels down."""
    rng, light = Random(1), np.full(canvas.x.shape, np.nan)
    top = min(y - radius for _, y, radius in puffs)
    for x, y, radius in puffs:
        # Each puff is a ball with smaller ones along its top.
        balls = [(x, y, radius)]
        for angle in np.linspace(0.1, np.pi - 0.1, 5) + rng.uniform(-0.3, 0.3):
            centre = x + np.cos(angle) * radius * 1.05, y - np.sin(angle) * radius * 0.7
            balls.append((*centre, radius * rng.uniform(0.25, 0.48)))
        rows = np.arange(max(0, int(y - radius * 1.3)), min(canvas.height, int(y + radius * 1.3)))[:, None]
        columns = np.arange(int(x - radius * 2), int(x + radius * 2))[None]
        window = rows, columns % canvas.width
        rim = ~_inside(balls, columns + sun * (radius * 0.16), rows - radius * 0.16)
        cheek = ~_inside(balls, columns + sun * (radius * 0.55), rows - radius * 0.55)
        # Some puffs catch little light, and melt into their neighbours.
        shine = rng.choice((0, 0.06, 0.12, 0.18))
        glint = rim * np.where(np.isnan(light[window]), 0.2, shine)
        value = 0.66 + glint + cheek * shine - (0.8 * rows + 0.2 * y - top) / fall * 0.5
        light[window] = np.where(_inside(balls, columns, rows), value, light[window])
    canvas.shade(~np.isnan(light), ramp, np.nan_to_num(light), 0.12)


def draw_cloud_sea(canvas: Canvas, rng: Random, top: int, size: float, ramp: Ramp, sun: float = -0.5) -> None:
    """Draw cloud banks that grow as they come nearer, down to the foot of the screen."""
    puffs, y = [], float(top)
    while y < canvas.height + size:
        puffs += puff_row(rng, y, size, swell=size * 0.45)
        y, size = y + size * 1.15, size * 1.22
    canvas.paint(canvas.y > top + 22, ramp[1])
    draw_puffs(canvas, puffs, ramp, sun, fall=(canvas.height - top) * 1.3)


def draw_streaks(canvas: Canvas, seed: int, y: int, spread: int, colour: Colour, amount: float = 0.3) -> None:
    """Tint the sky with thin cloud, which lies within about `spread` rows of `y`."""
    field = noise(canvas.width, canvas.height, 160, seed, 4, 9) - ((canvas.y - y) / spread) ** 2 * 0.15
    for level in (0.53, 0.6):
        canvas.tint(field > level, colour, amount)
