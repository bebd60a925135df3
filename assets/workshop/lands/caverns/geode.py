"""The inside of a geode: bands of agate round every hollow, shards that kill, and the crystal at its heart."""

from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites, shift
from ...toolkit.palette import BLUE, FIRE, INK, LEAF, PINK, STONE, VIOLET, WHITE, Colour, Ramp, hazed, mix
from ...toolkit.patterns import mosaic, rim, stacked, swell
from ...toolkit.scenery import HEIGHT, WIDTH, layer
from .shapes import AZURE, ORCHID, crystal, halo
from .strata import BASE

# Each string is one tile of depth, inward. After the first, they go round.
_BANDS = ("....vvpv", "uuwbbBbu", "..uvvu.-", "-bBwBb-u", "uvpvu.--")
_AGATE = {
    ".": BASE,
    "-": mix(BASE, INK, 0.45),
    "u": mix(BASE, VIOLET[0], 0.45),
    "v": mix(BASE, VIOLET[1], 0.4),
    "p": mix(BASE, PINK, 0.42),
    "b": mix(BASE, BLUE[0], 0.5),
    "B": mix(BASE, BLUE[2], 0.3),
    "w": mix(BASE, STONE[4], 0.38),
}


def _tone(amount: float) -> Colour:
    return mix(mix(INK, BLUE[0], 0.08), mix(mix(LEAF[0], BLUE[1], 0.45), BLUE[2], 0.15), amount)


def _dim(ramp: Ramp, amount: float, haze: float) -> Ramp:
    return hazed(ramp, _tone(amount), haze)


def _agate() -> Canvas:
    """Laid out as the shade is: a row for each step inward, of 2 by 2 tiles for each set of deeper corners."""
    blocks, bands = [], "".join(_BANDS) + _BANDS[1]
    colours = np.array([(*_AGATE[letter], 255) for letter in bands])
    for step in range(len(_BANDS)):
        for corners in range(16):
            canvas = Canvas(32, 32)
            u, v = (canvas.x % 16 + 0.5) / 16, (canvas.y % 16 + 0.5) / 16
            weights = ((1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v)
            ripple = swell(canvas, Random(1), (1, 1, 0.07), (1, -1, 0.06), (2, 1, 0.03), (1, -3, 0.02))
            slope = sum(weight * (corners >> bit & 1) for bit, weight in enumerate(weights))
            depth = (0.2 + ripple) + (step + slope)
            canvas.pixels[:] = colours[(depth * len(_BANDS[0])).astype(int)]
            blocks.append(canvas)
    return stacked(blocks, 16)


def _shards(variant: int) -> Canvas:
    """Needles, red at the root and white at the tip. Every variant fills the same box, and so kills alike.

    They are a pixel longer than a wall jump reaches, so that a wall that they line cannot be climbed.
    """
    canvas = Canvas(16, 16)
    needles = (((3, 9), (12, 8), (8, 7)), ((8, 9), (3, 7), (12, 8)), ((12, 7), (3, 8), (7, 10)))[variant]
    for x, tip in needles:
        needle = canvas.polygon((x - 2, 15), (x, tip), (x + 2, 15))
        canvas.paint(needle, FIRE[1])
        canvas.paint(needle & (canvas.x <= x), PINK)
        canvas.paint(needle & ~shift(needle, 0, 3), WHITE)
    return canvas.outline(INK)


def _druse() -> Canvas:
    """The far side of the hollow: countless facets, brighter toward the middle."""
    canvas, rng = Canvas(WIDTH, HEIGHT), Random(3)
    facets = mosaic(canvas, rng, 26, 13)
    for number in np.unique(facets):
        facet = facets == number
        x, y = np.median(canvas.x[facet]), np.median(canvas.y[facet])
        light = 0.62 - 0.42 * abs(y / HEIGHT * 2 - 1) ** 1.5 + number * 0.07
        across, down = canvas.x - x, canvas.y - y + number * 6 - 3
        canvas.paint(facet, _tone(light))
        canvas.paint(facet & (across < 0) & (down < -across * 0.6), _tone(light + 0.05))
        canvas.paint(facet & (across >= 0) & (down > -across * 0.6), _tone(light - 0.05))
        if number > 0.9:
            glint = (abs(across) < 1) & (abs(down) < 3) | (abs(down) < 0.6) & (abs(across) < 3)
            canvas.paint(glint, _tone(light + 0.35))
    canvas.paint(rim(facets, 1, 1) & (facets < 0.3), _tone(0.3))
    return canvas


def _beams() -> Canvas:
    """Great crystals that grow from the floor and the roof. They lean steeply, so none looks like a ledge."""
    canvas, rng = layer(), Random(5)
    for ramp, size, places in (
        (_dim(AZURE, 0.42, 0.9), 1.0, ((120, 1), (250, -1), (390, 1), (520, -1))),
        (_dim(ORCHID, 0.2, 0.86), 0.7, ((110, -1), (260, 1), (400, -1), (535, 1))),
    ):
        for x, way in places:
            for lean, length, half in (
                (-30, 120, 13),
                (26, 140, 15),
                (-6, 210, 20),
                (44, 80, 10),
                (-48, 70, 9),
            ):
                foot = x + way * lean / 2, HEIGHT / 2 + way * (HEIGHT / 2 + 6)
                turn = lean + rng.uniform(-6, 6) + (0 if way > 0 else 180)
                crystal(canvas, foot, turn, length * size * rng.uniform(0.85, 1.1), half * size, ramp)
    return canvas


def _heart() -> Canvas:
    """A star of crystals round a cut heart."""
    canvas, x, y = Canvas(240, 240), 120, 120
    for ramp, length, half, start in (
        (_dim(AZURE, 0.5, 0.62), 112, 11, 15),
        (_dim(ORCHID, 0.4, 0.5), 92, 12, 0),
    ):
        for ray in range(12):
            crystal(canvas, (x, y), start + ray * 30, length - ray % 2 * 16, half, ramp)
    rose = hazed((VIOLET[0], *ORCHID[1:]), PINK, 0.2)
    edge = ((0, -22), (14, -38), (34, -38), (48, -20), (44, 6), (0, 50))
    table = ((0, -8), (13, -21), (24, -21), (30, -12), (26, 2), (0, 28))
    for side, tones in ((-1, (3, 4, 3, 2, 1)), (1, (2, 3, 1, 1, 0))):
        outer, inner = ([(x + side * dx, y + dy) for dx, dy in ring] for ring in (edge, table))
        for i, tone in enumerate(tones):
            canvas.paint(canvas.polygon(*outer[i : i + 2], inner[i + 1], inner[i]), rose[tone])
        canvas.paint(canvas.polygon(*inner), mix(rose[3], rose[4 if side < 0 else 2], 0.4))
        canvas.paint(canvas.line(*inner), rose[4])
        canvas.paint(canvas.line(*outer), rose[0])
    return halo(canvas, x, y, 120, PINK)


def _cluster(ramp: Ramp) -> Canvas:
    """Blunt and dim, unlike the shards."""
    canvas = Canvas(32, 32)
    for x, lean, length, half in ((11, -32, 17, 3), (21, 30, 20, 3), (16, -4, 28, 4)):
        crystal(canvas, (x, 32), lean, length, half, _dim(ramp, 0.3, 0.45))
    return canvas


def sprites() -> Sprites:
    yield "geode/agate", _agate()
    yield "geode/druse", _druse()
    yield "geode/beams", _beams()
    yield "geode/heart", _heart()
    yield "geode/cluster_azure", _cluster(AZURE)
    yield "geode/cluster_orchid", _cluster(ORCHID)
    for variant in range(3):
        yield f"geode/shards_{variant}", _shards(variant)
