"""Fields and mosaics that repeat across a canvas in both directions, so that its tiles join up."""

from collections.abc import Sequence
from math import tau
from random import Random

import numpy as np

from .canvas import Canvas, Field, Mask


def swell(canvas: Canvas, rng: Random, *waves: tuple[int, int, float]) -> Field:
    """A sum of waves, each given as (crests across, crests down, amplitude)."""
    x, y = canvas.x * tau / canvas.width, canvas.y * tau / canvas.height
    return np.asarray(np.sum([size * np.sin(x * i + y * j + rng.random() * tau) for i, j, size in waves], 0))


def mosaic(canvas: Canvas, rng: Random, across: int, down: int) -> Field:
    """Uneven stones: every pixel holds its stone's own number, from 0 to 1."""
    wide, high = canvas.width / across, canvas.height / down
    least, stones = np.full(canvas.x.shape, np.inf), np.zeros(canvas.x.shape)
    for row in range(down):
        for column in range(across):
            x, y = (column + row % 2 / 2 + rng.random() * 0.7) * wide, (row + rng.random() * 0.7) * high
            dx = (canvas.x[:1] - x + canvas.width / 2) % canvas.width - canvas.width / 2
            dy = (canvas.y[:, :1] - y + canvas.height / 2) % canvas.height - canvas.height / 2
            distance = (dx / wide) ** 2 + (dy / high) ** 2
            stones[distance < least] = rng.random()
            least = np.minimum(least, distance)
    return stones


def courses(canvas: Canvas, rng: Random, wide: int, high: int) -> Field:
    """Masonry, numbered as `mosaic` numbers its stones."""
    numbers = np.array([[rng.random() for _ in range(64)] for _ in range(64)])
    row = canvas.y // high
    return np.asarray(numbers[row, (canvas.x + row % 2 * wide // 2 + 5) % canvas.width // wide])


def rim(field: Field, dx: int, dy: int) -> Mask:
    """Where a stone ends, on the side that (dx, dy) points to."""
    return np.asarray(field != np.roll(field, (-dy, -dx), (0, 1)))


def stacked(parts: Sequence[Canvas], across: int = 1) -> Canvas:
    """Pictures of one size on a sheet, in rows."""
    wide, high = parts[0].width, parts[0].height
    sheet = Canvas(wide * across, high * -(-len(parts) // across))
    for i, part in enumerate(parts):
        sheet.paste(part, i % across * wide, i // across * high)
    return sheet
