"""The Meadow's caves: their back wall, the arches where it ends, and their lights."""

from functools import partial
from math import pi, pow, sin
from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.geometry import grow, shift, shrink
from ...toolkit.palette import BLUE, INK, LEAF, STONE, hazed, mix, mixes
from ...toolkit.sheets import cut_tiles, numbered

DARK = mix(mix(STONE[0], LEAF[0], 0.3), INK, 0.25)
PALE = mix(STONE[1], LEAF[0], 0.3)
MOUTH_HEIGHTS = 3, 4, 5, 6, 9  # in tiles
_rock_colour = partial(mix, DARK, PALE)
_FACE_TONES = 0.12, 0.24, 0.36, 0.48
LANTERN = """
    ....2.... ....1.... ....2.... ....1.... ...DDC... ..DEDCC.. DDEDDCCBB .CyyCyoB. .CyzCzyB. .CzwCwyB.
    .CzwCzyB. .CoyCyoB. DDEDDCCBB .BBBBBBB.
"""


def _wall() -> Canvas:
    """Return the back wall. Its faces are tall and have no lit tops, which would look like ledges."""
    width, height, rng = 160, 128, Random(6)
    canvas = Canvas(width * 3, height * 3, fill=DARK)
    seeds = [
        (x + rng.uniform(-7, 7), y + x * 1.3 % 42 + rng.uniform(-10, 10), rng.choice(_FACE_TONES))
        for x in range(0, width, 20)
        for y in (0, 43, 86)
    ]
    seeds = [(x + i * width, y + j * height, tone) for x, y, tone in seeds for i, j in np.ndindex(3, 3)]
    nearest = np.argmin([abs(canvas.x - x) ** 1.6 + abs((canvas.y - y) / 2) ** 1.6 for x, y, _ in seeds], 0)
    for index in np.unique(nearest[height : height * 2, width : width * 2]):
        face, tone = grow(shrink(nearest == index, 2)), seeds[index][2]
        canvas.paint(face, _rock_colour(tone))
        canvas.paint(face & ~shift(face, -4, -3), _rock_colour(tone - 0.09))
        canvas.paint(face & ~shift(face, 1, 0), _rock_colour(tone + 0.16))
    return canvas.crop(width, height, width, height)


def _mouth(rows: int) -> Canvas:
    """Return an arch that opens to the left. Two of its columns replace the wall, and the third lies over it."""
    height, rng = rows * 16, Random(rows)
    canvas = Canvas(48, height)

    def edge(y: float) -> float:
        return 4 + min(25, height / 2.6) * pow(sin(pi * pow(y / height, 0.75) * 0.93), 0.7)

    edges = np.array([[edge(y) + 4] for y in range(height)])
    canvas.paint((canvas.x > edges) & (canvas.x < 33), _rock_colour(0.1))
    for inner, tone in ((True, 0.3), (False, 0.75)):
        for y in range(height, -6, -9):
            x = 33 if inner else edge(max(y, 0)) + 4 + rng.uniform(-2, 2)
            stone = canvas.ellipse(x + rng.uniform(-2, 2), y, rng.uniform(6, 8), rng.uniform(6, 9))
            ramp = mixes(DARK, PALE, tone - 0.15, tone, tone + 0.2)
            canvas.bevel(stone, ramp, 3, outline=_rock_colour(tone - 0.3))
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
    for x, y, radius in caps:
        canvas.paint(canvas.line((x, y), (x, y + 3), (x - 1, 15)), mix(BLUE[3], PALE, 0.5))
        canvas.bevel(canvas.ellipse(x + 0.5, y + 1, radius, radius * 0.9) & (canvas.y <= y), BLUE[2:])
    return canvas


def _stalactites(seed: int) -> Canvas:
    canvas, rng = Canvas(32, 32), Random(seed)
    for x in (6, 25, 15):
        spike = canvas.limb(((x, -2, 6), (x + 1, 7, 3.2), (x, rng.randint(13, 29), 1.2)))
        canvas.bevel(spike, (_rock_colour(0.6), _rock_colour(1), mix(PALE, STONE[2], 0.4)), 2)
    return canvas


def sprites() -> Sprites:
    yield from cut_tiles("hollow", _wall())
    for rows in MOUTH_HEIGHTS:
        yield f"cave/mouth_{rows}", _mouth(rows)
    yield "cave/glowcaps_0", _glowcaps(((5, 8, 3.6), (11, 11, 2.6)))
    yield "cave/glowcaps_1", _glowcaps(((9, 6, 4), (4, 11, 2.5), (13, 12, 2)))
    yield "cave/lantern", Canvas(16, 16).paste(sketch(LANTERN), 4)
    yield from numbered("cave/stalactites", map(_stalactites, range(2)))
