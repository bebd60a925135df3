"""The level inside a geode: bands of agate round every hollow, shards that kill, and the crystal at its heart."""

from functools import partial
from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.geometry import shift
from ...toolkit.palette import BLUE, FIRE, INK, LEAF, PINK, STONE, VIOLET, WHITE, Ramp, hazed, mix
from ...toolkit.patterns import cell_edges, corner_blend, voronoi_cells, wave_field
from ...toolkit.scenery import HEIGHT, WIDTH, new_layer
from ...toolkit.sheets import named_by_function, numbered, sprite_sheet
from .shapes import AZURE, BASE, ORCHID, add_halo, draw_crystal

# Each string is the bands of one tile of depth, going inward. All but the first then repeat.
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


_tone = partial(mix, mix(INK, BLUE[0], 0.08), mix(mix(LEAF[0], BLUE[1], 0.45), BLUE[2], 0.15))


def _agate() -> Canvas:
    """Return a sheet with a row for each step inward, and in it 2x2 tiles for each set of deeper corners."""
    blocks, bands = [], "".join(_BANDS) + _BANDS[1]
    colours = np.array([(*_AGATE[letter], 255) for letter in bands])
    for step in range(len(_BANDS)):
        for corners in range(16):
            canvas = Canvas(32, 32)
            ripple = wave_field(canvas, Random(1), (1, 1, 0.07), (1, -1, 0.06), (2, 1, 0.03), (1, -3, 0.02))
            depth = (0.2 + ripple) + (step + corner_blend(canvas, corners))
            canvas.pixels[:] = colours[(depth * len(_BANDS[0])).astype(int)]
            blocks.append(canvas)
    return sprite_sheet(blocks, 16)


def _shards(variant: int) -> Canvas:
    """Return needles that are red at the root and white at the tip.

    Every variant fills the same box, so all kill alike. They are a pixel longer than a wall jump reaches, so a
    wall lined with them cannot be climbed.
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
    """Return the far side of the hollow: a crust of small crystals, brighter toward the middle."""
    canvas, rng = Canvas(WIDTH, HEIGHT), Random(3)
    facets = voronoi_cells(canvas, rng, across=26, down=13)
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
    canvas.paint(cell_edges(facets, 1, 1) & (facets < 0.3), _tone(0.3))
    return canvas


def _beams() -> Canvas:
    """Return great crystals that grow from floor and roof. They lean steeply, so none looks like a ledge."""
    canvas, rng = new_layer(), Random(5)
    cluster = (-30, 120, 13), (26, 140, 15), (-6, 210, 20), (44, 80, 10), (-48, 70, 9)
    for ramp, size, places in (
        (hazed(AZURE, _tone(0.42), 0.9), 1.0, ((120, 1), (250, -1), (390, 1), (520, -1))),
        (hazed(ORCHID, _tone(0.2), 0.86), 0.7, ((110, -1), (260, 1), (400, -1), (535, 1))),
    ):
        for x, way in places:
            for lean, length, half in cluster:
                foot = x + way * lean / 2, HEIGHT / 2 + way * (HEIGHT / 2 + 6)
                turn = lean + rng.uniform(-6, 6) + (0 if way > 0 else 180)
                draw_crystal(canvas, foot, turn, length * size * rng.uniform(0.85, 1.1), half * size, ramp)
    return canvas


def _heart() -> Canvas:
    """Return a star of crystals round a cut heart."""
    canvas, x, y = Canvas(240, 240), 120, 120
    azure, orchid = hazed(AZURE, _tone(0.5), 0.62), hazed(ORCHID, _tone(0.4), 0.5)
    for ramp, length, half, start in ((azure, 112, 11, 15), (orchid, 92, 12, 0)):
        for ray in range(12):
            draw_crystal(canvas, (x, y), start + ray * 30, length - ray % 2 * 16, half, ramp)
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
    return add_halo(canvas, x, y, 120, PINK)


def _cluster(ramp: Ramp) -> Canvas:
    """Return harmless crystals, which are blunt and dim where the shards are sharp and bright."""
    canvas = Canvas(32, 32)
    for x, lean, length, half in ((8, -10, 12, 5), (24, 12, 14, 5), (16, -2, 20, 6)):
        draw_crystal(canvas, (x, 32), lean, length, half, ramp=hazed(ramp, _tone(0.3), 0.45))
    return canvas


def _nodule() -> Canvas:
    """Return a boulder that has split, and shows its rings of agate."""
    canvas = Canvas(32, 32)
    for x, y, radius, ramp in ((12, 23, 10, ORCHID), (25, 27, 6, AZURE)):
        colours = hazed(ramp, _tone(0.3), 0.45)
        canvas.bevel(canvas.ellipse(x, y, radius), hazed(STONE[:3], BASE, 0.3), 2)
        for ring, tone in enumerate((3, 1, 2, 4, 0)):
            canvas.paint(canvas.ellipse(x + 1, y - 0.5, (radius - 2) * (1 - ring / 5.5)), colours[tone])
    return canvas


def _malachite() -> Canvas:
    """Return a heap of round, green beads."""
    canvas, ramp = Canvas(32, 32), hazed(LEAF, _tone(0.5), 0.5)
    beads = (15, 16, 4), (10, 22, 5), (20, 22, 5.5), (5, 29, 4), (26, 29, 4.5), (12, 29, 4.5), (19, 30, 4)
    for x, y, radius in beads:
        canvas.bevel(canvas.ellipse(x, y, radius), ramp[1:4], 2, outline=ramp[0])
        canvas.dot(x - 2, y - 2, ramp[4])
    return canvas


def _pearls() -> Canvas:
    """Return a low stone dish of cave pearls."""
    canvas, pearl = Canvas(32, 32), hazed((ORCHID[1], *ORCHID[3:]), _tone(0.4), 0.4)
    for x, y, radius in ((16, 20, 4.5), (9, 24, 3.5), (23, 24, 3.5), (15, 26, 3)):
        canvas.bevel(canvas.ellipse(x, y, radius), pearl, outline=BASE)
    canvas.bevel(canvas.ellipse(16, 26, 14, 7) & (canvas.y > 26), hazed(STONE[1:4], BASE, 0.3), 2)
    return canvas


def sprites() -> Sprites:
    yield from named_by_function("geode/", _agate, _druse, _beams, _heart, _nodule, _malachite, _pearls)
    yield "geode/cluster_azure", _cluster(AZURE)
    yield "geode/cluster_orchid", _cluster(ORCHID)
    yield from numbered("geode/shards", map(_shards, range(3)))
