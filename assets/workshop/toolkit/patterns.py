"""Waves, noise and stone patterns that repeat at a picture's edges, so that its tiles join up."""

from math import tau
from random import Random

import numpy as np

from .canvas import Canvas
from .geometry import Field, Mask, wrapped


def wave_field(canvas: Canvas, rng: Random, *waves: tuple[int, int, float]) -> Field:
    """Return a sum of waves for each pixel. Each wave is (crests across, crests down, amplitude)."""
    x, y = canvas.x * tau / canvas.width, canvas.y * tau / canvas.height
    return np.asarray(np.sum([size * np.sin(x * i + y * j + rng.random() * tau) for i, j, size in waves], 0))


def voronoi_cells(canvas: Canvas, rng: Random, across: int, down: int) -> Field:
    """Divide the canvas into uneven stones. Each pixel holds its stone's own random number, from 0 to 1."""
    cell_width, cell_height = canvas.width / across, canvas.height / down
    least = np.full(canvas.x.shape, np.inf)
    stones = np.zeros(canvas.x.shape)
    for row in range(down):
        for column in range(across):
            x = (column + row % 2 / 2 + rng.random() * 0.7) * cell_width
            y = (row + rng.random() * 0.7) * cell_height
            dx = wrapped(canvas.x[:1] - x, canvas.width)
            dy = wrapped(canvas.y[:, :1] - y, canvas.height)
            distance = (dx / cell_width) ** 2 + (dy / cell_height) ** 2
            stones[distance < least] = rng.random()
            least = np.minimum(least, distance)
    return stones


def brick_cells(canvas: Canvas, rng: Random, cell_width: int, cell_height: int) -> Field:
    """Divide the canvas into bricks. Each pixel holds its brick's own random number, from 0 to 1."""
    numbers = np.array([[rng.random() for _ in range(64)] for _ in range(64)])
    row = canvas.y // cell_height
    return np.asarray(numbers[row, (canvas.x + row % 2 * cell_width // 2 + 5) % canvas.width // cell_width])


def cell_edges(cells: Field | Mask, dx: int, dy: int) -> Mask:
    """Return the edge of every stone or brick, on the side that (dx, dy) points to."""
    return np.asarray(cells != np.roll(cells, (-dy, -dx), (0, 1)))


def cell_joints(cells: Field | Mask) -> Mask:
    """Return the lines between stones or bricks, along the right and bottom of each."""
    return cell_edges(cells, 1, 0) | cell_edges(cells, 0, 1)


def wave_line(rng: Random, width: int, waves: dict[int, float]) -> Field:
    """Return a sum of waves for each column. `waves` maps a number of crests to an amplitude."""
    x = np.arange(width) * tau / width
    return np.asarray(
        np.sum([size * np.sin(x * crests + rng.random() * tau) for crests, size in waves.items()], 0)
    )


def noise(width: int, height: int, cell: int, seed: int, octaves: int = 3, squash: int = 1) -> Field:
    """Return smooth noise from 0 to 1. Its lumps are `cell` pixels wide, and `squash` times as wide as high."""
    rng, total = np.random.default_rng(seed), np.zeros((height, width))
    for octave in range(octaves):
        across, down = max(1, (width << octave) // cell), max(1, (height * squash << octave) // cell)
        lattice = rng.random((down, across))
        for axis, (size, count) in enumerate(((height, down), (width, across))):
            position = np.arange(size) * count / size
            first = position.astype(int)
            share = np.expand_dims(position % 1, 1 - axis)
            eased = share * share * (3 - 2 * share)
            before, after = lattice.take(first, axis), lattice.take((first + 1) % count, axis)
            lattice = before * (1 - eased) + after * eased
        total += lattice / 2**octave
    return np.asarray(total / (2 - 2.0 ** (1 - octaves)))


def corner_blend(canvas: Canvas, corners: int) -> Field:
    """Blend across each tile, from 1 at the corners whose bits are set to 0 at the others.

    The bits are 1 for top left, 2 for top right, 4 for bottom left and 8 for bottom right.
    """
    u, v = (canvas.x % 16 + 0.5) / 16, (canvas.y % 16 + 0.5) / 16
    weights = (1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v
    return np.asarray(np.sum([weight * (corners >> bit & 1) for bit, weight in enumerate(weights)], 0))
