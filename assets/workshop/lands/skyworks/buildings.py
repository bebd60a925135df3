"""The towns, airships and aqueducts in the Skyworks' distance. They are drawn in full colour, then hazed."""

from random import Random

import numpy as np

from ...toolkit.canvas import Canvas
from ...toolkit.geometry import Mask, polar_point, shift
from ...toolkit.palette import FIRE, Colour, Ramp
from ...toolkit.patterns import noise
from .materials import BRASS, IRON, MARBLE, VERDIGRIS
from .parts import draw_ball, draw_cage, draw_chain, draw_cylinder, draw_star, shade_cylinder

LAMP = FIRE[4]  # the one colour that haze does not dim


def hazy(picture: Canvas, ramp: Ramp, lamp: Colour | None = None) -> Canvas:
    """Repaint a picture in a ramp, by its brightness. Its lit windows take the colour `lamp`."""
    lamps = picture.where(LAMP) | picture.where(FIRE[3])
    picture.shade(picture.solid, ramp, (picture.pixels[..., :3].mean(2) - 60) / 190)
    picture.paint(lamps, lamp or ramp[0])
    return picture


def draw_crag(
    canvas: Canvas, x: int, top: int, half: int, depth: int, seed: int, ramp: Ramp = MARBLE[1:5]
) -> Mask:
    """Draw the rock under a floating island, as facets that hang to a point. Return its mask."""
    rng, whole = Random(seed), canvas.empty_mask()
    offsets = sorted(np.linspace(-0.72, 0.72, max(3, half // 6) | 1), key=abs)
    for tier in (1, 0.5):
        for offset in reversed(offsets):
            middle, wide = x + offset * half + rng.uniform(-1, 1), half * 0.27 + 1
            long = depth * tier * (1 - abs(offset)) ** 0.9 * rng.uniform(0.8, 1)
            tip = middle - offset * half * 0.22 * tier, top + long
            knee = top + long * rng.uniform(0.45, 0.7)
            point = (tip[0] + wide * 0.7, knee), tip, (tip[0] - wide * 0.75, knee - 3)
            shard = canvas.polygon((middle - wide, top), (middle + wide, top), *point)
            canvas.paint(shift(shard, 0, 1), ramp[0])
            canvas.paint(shard, ramp[1])
            lit = shard & (canvas.x < tip[0] + (canvas.y // 5 % 2))
            canvas.paint(lit, ramp[2])
            canvas.paint(lit & ~shift(shard, 2, 0) & (offset < 0.2), ramp[3])
            whole |= shard
    return whole


def draw_tower(canvas: Canvas, x: int, foot: int, half: int, height: int, roof: str = "dome") -> None:
    """Draw a round tower. `half` is half its width, and `roof` is "dome", "spire" or "flat"."""
    top = foot - height
    shade_cylinder(canvas, canvas.rect(x - half, top, 2 * half, height), MARBLE[2:])
    storey = half + 9
    for y in range(top, foot - storey // 2, storey):
        shade_cylinder(canvas, canvas.rect(x - half - 1, y, 2 * half + 2, 2), BRASS[1:])
        for index, across in enumerate((-0.55, 0, 0.55) if half > 7 else (0,)):
            sill = min(y + storey - 3, foot)
            window = canvas.arch(x + round(across * half), y + 5, max(1, half // 6), sill)
            canvas.paint(window, LAMP if (x + y + index * 2) % 3 == 0 else MARBLE[1])
    if roof == "dome":
        dome = canvas.ellipse(x, top - half * 0.25, half + 0.5, half * 1.05) & (canvas.y < top)
        shade_cylinder(canvas, dome, BRASS[1:])
        canvas.paint(canvas.rect(x, round(top - half * 1.3 - 5), 1, 6), BRASS[2])
    elif roof == "spire":
        spire = canvas.polygon((x - half - 2, top), (x, top - half * 3.2), (x + half + 1, top))
        shade_cylinder(canvas, spire, VERDIGRIS)


def draw_sails(canvas: Canvas, x: float, y: float, reach: float, turn: float, count: int = 6) -> None:
    """Draw a windmill's sails round a hub at (x, y). A `turn` of 1 brings each sail to the next one's place."""
    for index in range(count):
        bearing = (index + turn) / count
        root, tip = polar_point(x, y, reach * 0.2, bearing), polar_point(x, y, reach, bearing)
        cloth = canvas.polygon(root, tip, polar_point(x, y, reach * 0.82, bearing + 0.55 / count))
        canvas.bevel(cloth, (MARBLE[3], MARBLE[6], MARBLE[6]))
        canvas.paint(canvas.line((x, y), polar_point(x, y, reach + 2, bearing)), BRASS[1])
    draw_ball(canvas, x, y, 1 + reach / 14, BRASS)


def floating_town(seed: int, half: int, feature: str) -> Canvas:
    """Return a town on a rock. Its roofs are never level, so that it does not look like a place to land.

    `feature` is "sails", "chimneys", "coils" or "cages". Anything else gives plain towers.
    """
    rng, canvas = Random(seed), Canvas(half * 3, half * 6)
    x, foot = canvas.width // 2, half * 4
    draw_crag(canvas, x, foot, half, round(half * 1.7), seed)
    for offset in (0.1, -0.36, 0.5, -0.72, 0.78, -0.1):
        height = half // 3  # the last tower is a low one in front
        if offset != -0.1:
            height = round(half * (1.75 - 1.7 * abs(offset)) * rng.uniform(0.8, 1.1))
        tower_x, wide = x + round(offset * half), max(3, round(half * rng.uniform(0.17, 0.24)))
        if feature == "chimneys" and offset in (0.1, 0.5, -0.72):
            draw_tower(canvas, tower_x, foot, half=wide * 2 // 3 + 1, height=height + half // 2, roof="flat")
            canvas.paint(canvas.rect(tower_x - wide // 2, foot - height - half // 2 - 1, wide, 1), LAMP)
        elif feature == "coils" and offset in (0.1, -0.72):
            draw_tower(canvas, tower_x, foot, wide, height=height // 2, roof="flat")
            draw_coil(canvas, tower_x, foot=foot - height // 2, half=wide, height=height // 2 + half // 2)
        else:
            draw_tower(canvas, tower_x, foot, wide, height, roof=rng.choice(("dome", "dome", "spire")))
        if feature == "sails" and offset == 0.1:
            hub = tower_x, foot - height + 2
    if feature == "sails":
        draw_sails(canvas, *hub, half * 0.95, rng.random())
    if feature == "cages":
        for side in (-1, 1):
            tower_x, y = x + side * round(half * 0.85), foot + half // 2 + side * half // 6
            draw_chain(canvas, tower_x, foot, y)
            draw_star(canvas, tower_x, y + half * 0.2, half * 0.11)
            draw_cage(canvas, tower_x, y, radius=half * 0.17, bottom=y + half * 0.4)
    return canvas


def draw_coil(canvas: Canvas, x: int, foot: int, half: int, height: int) -> None:
    shade_cylinder(canvas, canvas.rect(x - half // 2, foot - height, half // 2 * 2 + 1, height), IRON)
    pitch = max(3, half // 2)
    for y in range(foot - pitch, foot - height + pitch, -pitch):
        wide = half * (1.1 - 0.5 * (foot - y) / height)
        draw_cylinder(canvas, canvas.ellipse(x + 0.5, y, wide, max(1, pitch * 0.36)), BRASS)
    draw_ball(canvas, x + 0.5, foot - height - half * 0.4, half * 0.85, (*VERDIGRIS, MARBLE[6]))


def airship(length: int) -> Canvas:
    canvas, half = Canvas(length + 16, length), length / 2
    x, y = half + 10, length * 0.3
    fins = canvas.polygon((x - half * 0.5, y), (2, y - half * 0.45), (8, y), (2, y + half * 0.45))
    canvas.paint(fins, BRASS[2])
    hull = canvas.ellipse(x, y + half * 0.66, half * 0.42, half * 0.2) & (canvas.y > y + half * 0.62)
    for side in (-1, 0, 1):
        rope = canvas.line((x + side * half * 0.6, y), (x + side * half * 0.35, y + half * 0.66))
        canvas.paint(rope, BRASS[1])
    shade_cylinder(canvas, hull, BRASS[1:], lying=True)
    bag = canvas.ellipse(x, y, half, half * 0.42)
    shade_cylinder(canvas, bag, MARBLE[2:], lying=True)
    for share in (0.3, 0.72):
        rib = canvas.ellipse(x, y, half * share, half * 0.6) & ~canvas.ellipse(x, y, half * share - 1, half)
        canvas.paint(bag & rib, BRASS[2])
    return canvas


def aqueduct(spans: int, span: int, height: int, seed: int) -> Canvas:
    """Return two storeys of arches between towers, with water spilling from the channel."""
    canvas = Canvas(spans * span + span, height)
    left, top, wide = span // 2, span, spans * span
    wall = canvas.rect(left, top, wide, height)
    holes = np.zeros_like(wall)
    for index in range(spans):
        x = left + index * span + span / 2
        holes |= canvas.arch(x, top + span * 0.72, span * 0.37, height)
        for third in (-1, 0, 1):
            holes |= canvas.arch(x + third * span / 3, top + span * 0.16, span * 0.1, top + span * 0.55)
    face = wall & ~holes
    canvas.paint(wall & holes & shift(face, -span // 14, 0), MARBLE[1])
    canvas.shade(face, MARBLE[2:5], noise(canvas.width, height, 16, seed, 2, 3))
    canvas.paint(face & shift(holes, 1, 0), MARBLE[5])
    canvas.paint(face & (canvas.y == top + round(span * 0.62)), MARBLE[1])
    for index in range(spans + 1):
        x = left + index * span
        if index in (0, spans):
            draw_tower(canvas, x, height, half=span // 6, height=height - top + span // 4, roof="dome")
        else:
            draw_tower(canvas, x, foot=top + 3, half=span // 12, height=span // 6, roof="spire")
    for index in range(seed % 2, spans, 2):
        x = left + index * span + span // 2
        fall = canvas.stroke(span / 14, (x, top + span * 0.6), (x, height))
        canvas.shade(fall, MARBLE[4:], noise(canvas.width * 8, height, 16, seed, 1)[:, ::8] + 0.2)
    return canvas
