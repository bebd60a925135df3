"""What floats in the Skyworks' distance, drawn in full colour and then sunk into the haze of an hour."""

from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Mask, shift
from ...toolkit.palette import FIRE, Colour, Ramp
from .parts import (
    BRASS,
    IRON,
    MARBLE,
    VERDIGRIS,
    arch,
    ball,
    cage,
    chain,
    noise,
    part,
    shining_star,
    stroke,
    tone,
    toward,
    turned,
)

LAMP = FIRE[4]  # the one colour that haze does not dim
STONE = MARBLE[1:]


def in_haze(picture: Canvas, ramp: Ramp, lamp: Colour | None = None) -> Canvas:
    lamps = picture.where(LAMP) | picture.where(FIRE[3])
    tone(picture, picture.solid, ramp, (picture.pixels[..., :3].mean(2) - 60) / 190)
    picture.paint(lamps, lamp or ramp[0])
    return picture


def crag(
    canvas: Canvas, x: int, top: int, half: int, depth: int, seed: int, ramp: Ramp = MARBLE[1:5]
) -> Mask:
    """The rock under a floating island: facets that hang to a point."""
    rng, whole = Random(seed), np.zeros_like(canvas.solid)
    offsets = sorted(np.linspace(-0.72, 0.72, max(3, half // 6) | 1), key=abs)
    for tier in (1, 0.5):
        for offset in reversed(offsets):
            middle, wide = x + offset * half + rng.uniform(-1, 1), half * 0.27 + 1
            long = depth * tier * (1 - abs(offset)) ** 0.9 * rng.uniform(0.8, 1)
            tip = middle - offset * half * 0.22 * tier, top + long
            knee = top + long * rng.uniform(0.45, 0.7)
            shard = canvas.polygon(
                (middle - wide, top),
                (middle + wide, top),
                (tip[0] + wide * 0.7, knee),
                tip,
                (tip[0] - wide * 0.75, knee - 3),
            )
            canvas.paint(shift(shard, 0, 1), ramp[0])
            canvas.paint(shard, ramp[1])
            lit = shard & (canvas.x < tip[0] + (canvas.y // 5 % 2))
            canvas.paint(lit, ramp[2])
            canvas.paint(lit & ~shift(shard, 2, 0) & (offset < 0.2), ramp[3])
            whole |= shard
    return whole


def tower(canvas: Canvas, x: int, foot: int, half: int, height: int, roof: str = "dome") -> None:
    top = foot - height
    turned(canvas, canvas.rect(x - half, top, 2 * half, height), STONE[1:])
    storey = half + 9
    for y in range(top, foot - storey // 2, storey):
        turned(canvas, canvas.rect(x - half - 1, y, 2 * half + 2, 2), BRASS[1:])
        for index, across in enumerate((-0.55, 0, 0.55) if half > 7 else (0,)):
            window = arch(
                canvas, x + round(across * half), y + 5, max(1, half // 6), min(y + storey - 3, foot)
            )
            canvas.paint(window, LAMP if (x + y + index * 2) % 3 == 0 else MARBLE[1])
    if roof == "dome":
        turned(
            canvas,
            canvas.ellipse(x, top - half * 0.25, half + 0.5, half * 1.05) & (canvas.y < top),
            BRASS[1:],
        )
        canvas.paint(canvas.rect(x, round(top - half * 1.3 - 5), 1, 6), BRASS[2])
    elif roof == "spire":
        turned(
            canvas, canvas.polygon((x - half - 2, top), (x, top - half * 3.2), (x + half + 1, top)), VERDIGRIS
        )


def sails(canvas: Canvas, x: float, y: float, reach: float, turn: float, count: int = 6) -> None:
    for index in range(count):
        bearing = (index + turn) / count
        cloth = canvas.polygon(
            toward(x, y, reach * 0.2, bearing),
            toward(x, y, reach, bearing),
            toward(x, y, reach * 0.82, bearing + 0.55 / count),
        )
        canvas.bevel(cloth, (MARBLE[3], MARBLE[6], MARBLE[6]))
        canvas.paint(canvas.line((x, y), toward(x, y, reach + 2, bearing)), BRASS[1])
    ball(canvas, x, y, 1 + reach / 14, BRASS)


def isle(seed: int, half: int, crown: str) -> Canvas:
    """A town on a rock. Its roofs are never level, so that it is not taken for somewhere to land."""
    rng, canvas = Random(seed), Canvas(half * 3, half * 6)
    x, foot = canvas.width // 2, half * 4
    crag(canvas, x, foot, half, round(half * 1.7), seed)
    for offset in (0.1, -0.36, 0.5, -0.72, 0.78, -0.1):
        height = (
            round(half * (1.75 - 1.7 * abs(offset)) * rng.uniform(0.8, 1.1)) if offset != -0.1 else half // 3
        )
        at, wide = x + round(offset * half), max(3, round(half * rng.uniform(0.17, 0.24)))
        if crown == "chimneys" and offset in (0.1, 0.5, -0.72):
            tower(canvas, at, foot, wide * 2 // 3 + 1, height + half // 2, "")
            canvas.paint(canvas.rect(at - wide // 2, foot - height - half // 2 - 1, wide, 1), LAMP)
        elif crown == "coils" and offset in (0.1, -0.72):
            tower(canvas, at, foot, wide, height // 2, "")
            coil(canvas, at, foot - height // 2, wide, height // 2 + half // 2)
        else:
            tower(canvas, at, foot, wide, height, rng.choice(("dome", "dome", "spire")))
        if crown == "sails" and offset == 0.1:
            hub = at, foot - height + 2
    if crown == "sails":
        sails(canvas, *hub, half * 0.95, rng.random())
    if crown == "cages":
        for side in (-1, 1):
            at, y = x + side * round(half * 0.85), foot + half // 2 + side * half // 6
            chain(canvas, at, foot, y)
            shining_star(canvas, at, y + half * 0.2, half * 0.11)
            cage(canvas, at, y, half * 0.17, y + half * 0.4)
    return canvas


def coil(canvas: Canvas, x: int, foot: int, half: int, height: int) -> None:
    turned(canvas, canvas.rect(x - half // 2, foot - height, half // 2 * 2 + 1, height), IRON)
    pitch = max(3, half // 2)
    for y in range(foot - pitch, foot - height + pitch, -pitch):
        wide = half * (1.1 - 0.5 * (foot - y) / height)
        part(canvas, canvas.ellipse(x + 0.5, y, wide, max(1, pitch * 0.36)), BRASS)
    ball(canvas, x + 0.5, foot - height - half * 0.4, half * 0.85, (VERDIGRIS[0], *VERDIGRIS[1:], MARBLE[6]))


def airship(length: int) -> Canvas:
    canvas, half = Canvas(length + 16, length), length / 2
    x, y = half + 10, length * 0.3
    canvas.paint(
        canvas.polygon((x - half * 0.5, y), (2, y - half * 0.45), (8, y), (2, y + half * 0.45)), BRASS[2]
    )
    hull = canvas.ellipse(x, y + half * 0.66, half * 0.42, half * 0.2) & (canvas.y > y + half * 0.62)
    for side in (-1, 0, 1):
        canvas.paint(
            canvas.line((x + side * half * 0.6, y), (x + side * half * 0.35, y + half * 0.66)), BRASS[1]
        )
    turned(canvas, hull, BRASS[1:], lying=True)
    bag = canvas.ellipse(x, y, half, half * 0.42)
    turned(canvas, bag, STONE[1:], lying=True)
    for share in (0.3, 0.72):
        canvas.paint(
            bag
            & canvas.ellipse(x, y, half * share, half * 0.6)
            & ~canvas.ellipse(x, y, half * share - 1, half),
            BRASS[2],
        )
    return canvas


def aqueduct(spans: int, span: int, height: int, seed: int) -> Canvas:
    """Two storeys of arches between towers, with water spilling from the channel."""
    canvas = Canvas(spans * span + span, height)
    left, top, wide = span // 2, span, spans * span
    wall = canvas.rect(left, top, wide, height)
    holes = np.zeros_like(wall)
    for index in range(spans):
        x = left + index * span + span / 2
        holes |= arch(canvas, x, top + span * 0.72, span * 0.37, height)
        for third in (-1, 0, 1):
            holes |= arch(canvas, x + third * span / 3, top + span * 0.16, span * 0.1, top + span * 0.55)
    face = wall & ~holes
    canvas.paint(wall & holes & shift(face, -span // 14, 0), MARBLE[1])
    tone(canvas, face, MARBLE[2:5], noise(canvas.width, height, 16, seed, 2, 3))
    canvas.paint(face & shift(holes, 1, 0), MARBLE[5])
    canvas.paint(face & (canvas.y == top + round(span * 0.62)), MARBLE[1])
    for index in range(spans + 1):
        end = index in (0, spans)
        tower(
            canvas,
            left + index * span,
            height if end else top + 3,
            span // (6 if end else 12),
            height - top + span // 4 if end else span // 6,
            "dome" if end else "spire",
        )
    for index in range(seed % 2, spans, 2):
        x = left + index * span + span // 2
        fall = stroke(canvas, span / 14, (x, top + span * 0.6), (x, height))
        tone(
            canvas,
            fall,
            MARBLE[4:],
            np.repeat(noise(canvas.width * 8, height, 16, seed, 1)[:, ::8], 1, 0) + 0.2,
        )
    return canvas
