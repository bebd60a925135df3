"""Leafy masses for bushes, treetops and distant woods."""

from collections.abc import Sequence
from math import cos, sin, tau
from random import Random

from .canvas import Canvas
from .geometry import Disc, Mask, shift
from .palette import Ramp


def _leaf_clump(canvas: Canvas, rng: Random, x: float, y: float, radius: float) -> Mask:
    """Return a slightly flattened disc with a scalloped edge."""
    mask = canvas.ellipse(x, y, max(1, radius - 1), max(1, radius * 0.82 - 1))
    count = max(4, round(radius * 1.25))
    for i in range(count):
        angle, reach = (i + rng.random() * 0.5) * tau / count, radius - rng.uniform(1, 2)
        mask |= canvas.ellipse(x + reach * cos(angle), y + reach * 0.82 * sin(angle), 2.3, 1.8)
    return mask


def draw_foliage(canvas: Canvas, rng: Random, lobes: Sequence[Disc], ramp: Ramp) -> None:
    """Draw leaves in (x, y, radius) lobes, back to front, with a ramp of four colours."""
    for x, y, radius in lobes:
        mass = _leaf_clump(canvas, rng, x, y, radius)
        canvas.paint(shift(mass, 0, 1) & canvas.solid | mass, ramp[0])
        for colour, offset, size in zip(ramp[1:], (0.16, 0.34, 0.56), (0.92, 0.68, 0.32), strict=True):
            patch = _leaf_clump(canvas, rng, x - radius * offset * 0.65, y - radius * offset, radius * size)
            canvas.paint(patch & mass, colour)
            # Loose leaves just outside each patch break up the bands.
            for _ in range(int(radius / 3)):
                angle = rng.uniform(-0.5, 2.6)
                leaf_x = int(x - radius * offset * 0.65 + (radius * size + 2) * cos(angle))
                leaf_y = int(y - radius * offset + (radius * size * 0.82 + 1) * sin(angle))
                leaf = canvas.rect(leaf_x, leaf_y, 2, 1) | canvas.rect(leaf_x - 1, leaf_y + 1, 2, 1)
                canvas.paint(leaf & mass, colour)
