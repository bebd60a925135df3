"""Leafy masses for bushes, crowns and distant woods."""

from collections.abc import Sequence
from math import cos, sin, tau
from random import Random

from .canvas import Canvas, Mask, shift
from .palette import Ramp

Lobe = tuple[float, float, float]


def tuft(canvas: Canvas, rng: Random, x: float, y: float, radius: float) -> Mask:
    """A slightly flattened disc with a scalloped edge."""
    mask = canvas.ellipse(x, y, max(1, radius - 1), max(1, radius * 0.82 - 1))
    count = max(4, round(radius * 1.25))
    for i in range(count):
        angle, reach = (i + rng.random() * 0.5) * tau / count, radius - rng.uniform(1, 2)
        mask |= canvas.ellipse(x + reach * cos(angle), y + reach * 0.82 * sin(angle), 2.3, 1.8)
    return mask


def crown(canvas: Canvas, rng: Random, lobes: Sequence[Lobe], ramp: Ramp) -> None:
    """Paint (x, y, radius) lobes, back to front, with a four-colour ramp."""
    for x, y, r in lobes:
        mass = tuft(canvas, rng, x, y, r)
        canvas.paint(shift(mass, 0, 1) & canvas.solid | mass, ramp[0])
        for colour, offset, size in zip(ramp[1:], (0.16, 0.34, 0.56), (0.92, 0.68, 0.32), strict=True):
            patch = tuft(canvas, rng, x - r * offset * 0.65, y - r * offset, r * size)
            canvas.paint(patch & mass, colour)
            # Loose leaves just outside each patch break up the bands.
            for _ in range(int(r / 3)):
                angle = rng.uniform(-0.5, 2.6)
                lx = int(x - r * offset * 0.65 + (r * size + 2) * cos(angle))
                ly = int(y - r * offset + (r * size * 0.82 + 1) * sin(angle))
                canvas.paint((canvas.rect(lx, ly, 2, 1) | canvas.rect(lx - 1, ly + 1, 2, 1)) & mass, colour)
