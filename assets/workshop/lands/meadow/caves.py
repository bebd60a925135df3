"""The Meadow's hollows: their back wall, the arches where it ends, and what lights them."""

from math import pi, pow, sin
from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites, grow, shift, shrink, sketch
from ...toolkit.palette import BLUE, INK, LEAF, STONE, Colour, hazed, mix
from .strata import tiles

DARK = mix(mix(STONE[0], LEAF[0], 0.3), INK, 0.25)
PALE = mix(STONE[1], LEAF[0], 0.3)
MOUTHS = 3, 4, 5, 6, 9  # tiles high
LANTERN = """
    ....2.... ....1.... ....2.... ....1.... ...DDC... ..DEDCC.. DDEDDCCBB .CyyCyoB. .CyzCzyB. .CzwCwyB.
    .CzwCzyB. .CoyCyoB. DDEDDCCBB .BBBBBBB.
"""


def _rock(amount: float) -> Colour:
    return mix(DARK, PALE, amount)


def _wall() -> Canvas:
    """Tall faces with no lit tops, as anything level might be taken for a ledge."""
    width, height, rng = 160, 128, Random(6)
    canvas = Canvas(width * 3, height * 3)
    seeds = [
        (
            x + rng.uniform(-7, 7),
            y + x * 1.3 % 42 + rng.uniform(-10, 10),
            rng.choice((0.12, 0.24, 0.36, 0.48)),
        )
        for x in range(0, width, 20)
        for y in (0, 43, 86)
    ]
    seeds = [
        (x + i * width, y + j * height, tone) for x, y, tone in seeds for i in range(3) for j in range(3)
    ]
    nearest = np.argmin([abs(canvas.x - x) ** 1.6 + abs((canvas.y - y) / 2) ** 1.6 for x, y, _ in seeds], 0)
    canvas.paint(~canvas.solid, DARK)
    for index in np.unique(nearest[height : height * 2, width : width * 2]):
        face, tone = grow(shrink(shrink(nearest == index))), seeds[index][2]
        canvas.paint(face, _rock(tone))
        canvas.paint(face & ~shift(face, -4, -3), _rock(tone - 0.09))
        canvas.paint(face & ~shift(face, 1, 0), _rock(tone + 0.16))
    return canvas.crop(width, height, width, height)


def _mouth(rows: int) -> Canvas:
    """Open to the left. Its first two columns stand in for the wall, and the third lies over it."""
    height, rng = rows * 16, Random(rows)
    canvas = Canvas(48, height)

    def edge(y: float) -> float:
        return 4 + min(25, height / 2.6) * pow(sin(pi * pow(y / height, 0.75) * 0.93), 0.7)

    canvas.paint((canvas.x > np.array([[edge(y) + 4] for y in range(height)])) & (canvas.x < 33), _rock(0.1))
    for inner, tone in ((True, 0.3), (False, 0.75)):
        for y in range(height, -6, -9):
            x = 33 if inner else edge(max(y, 0)) + 4 + rng.uniform(-2, 2)
            stone = canvas.ellipse(x + rng.uniform(-2, 2), y, rng.uniform(6, 8), rng.uniform(6, 9))
            canvas.paint(grow(stone), _rock(tone - 0.3))
            canvas.bevel(stone, (_rock(tone - 0.15), _rock(tone), _rock(tone + 0.2)), 3)
    body = canvas.solid
    daylit = body & ~shift(body, 2, 0) & (canvas.x < 33)
    canvas.paint(daylit, mix(PALE, STONE[2], 0.6))
    moss = hazed(LEAF, PALE, 0.45)
    for x, share in ((3, 0.08), (9, 0.3), (15, 0.16), (21, 0.42), (27, 0.2), (33, 0.08)):
        for y in range(0, int(height * share), 3):
            canvas.bevel(canvas.ellipse(x + y % 2 * 2, y + 1, 1.8, 1.6), moss[1:4])
    return canvas


def _glowcaps(caps: tuple[tuple[int, int, float], ...]) -> Canvas:
    canvas = Canvas(16, 16)
    for x, y, r in caps:
        canvas.paint(canvas.line((x, y), (x, y + 3), (x - 1, 15)), mix(BLUE[3], PALE, 0.5))
        canvas.bevel(canvas.ellipse(x + 0.5, y + 1, r, r * 0.9) & (canvas.y <= y), BLUE[2:])
    return canvas


def _stalactites(seed: int) -> Canvas:
    canvas, rng = Canvas(32, 32), Random(seed)
    for x in (6, 25, 15):
        spike = canvas.limb(((x, -2, 6), (x + 1, 7, 3.2), (x, rng.randint(13, 29), 1.2)))
        canvas.bevel(spike, (_rock(0.6), _rock(1), mix(PALE, STONE[2], 0.4)), 2)
    return canvas


def sprites() -> Sprites:
    yield from tiles("hollow", _wall())
    for rows in MOUTHS:
        yield f"cave/mouth_{rows}", _mouth(rows)
    yield "cave/glowcaps_0", _glowcaps(((5, 8, 3.6), (11, 11, 2.6)))
    yield "cave/glowcaps_1", _glowcaps(((9, 6, 4), (4, 11, 2.5), (13, 12, 2)))
    yield "cave/lantern", Canvas(16, 16).paste(sketch(LANTERN), 4)
    for seed in range(2):
        yield f"cave/stalactites_{seed}", _stalactites(seed)
