"""The Caverns' deep rock is a sheet of strata for each level, with a shade that is laid over it."""

from itertools import pairwise
from random import Random

from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.geometry import grow, shift
from ...toolkit.palette import BLUE, EARTH, FIRE, INK, LEAF, PINK, STONE, Colour, hazed, mix
from ...toolkit.patterns import cell_edges, cell_joints, corner_blend, voronoi_cells, wave_field
from ...toolkit.sheets import sprite_sheet
from .buried import fossils, with_buried
from .relics import RELICS
from .shapes import AZURE, BASE, CREVICE, ORCHID

WIDTH, HEIGHT = 384, 192
_BED_TOPS = (0, 26, 37, 70, 88, 96, 128, 150, 163, HEIGHT)


def _strata(seed: int, tint: Colour, ore: Colour) -> Canvas:
    canvas, rng = Canvas(WIDTH, HEIGHT, wrap=True), Random(seed)
    level = canvas.y + wave_field(canvas, rng, (1, 0, 13), (2, 0, 6), (3, 1, 3), (7, -2, 1.3), (19, 3, 0.6))
    level %= HEIGHT
    blocks, cobbles = voronoi_cells(canvas, rng, 11, 9), voronoi_cells(canvas, rng, 34, 24)
    gaps = wave_field(canvas, rng, (9, 23, 1), (5, -31, 1))
    bodies = (mix(BASE, tint, 0.12), mix(BASE, tint, 0.36), mix(BASE, INK, 0.2), mix(BASE, STONE[1], 0.35))
    for i, (top, bottom) in enumerate(pairwise(_BED_TOPS)):
        bed, body = (level >= top) & (level < bottom), bodies[(0, 1, 2, 3, 1, 0, 2, 1, 3)[i]]
        light, dark = mix(body, STONE[2], 0.2), mix(body, INK, 0.32)
        canvas.paint(bed, body)
        if i in (0, 5, 8):  # blocks
            canvas.paint(bed & (blocks > 0.6), mix(body, tint, 0.1))
            canvas.paint(bed & (blocks < 0.25), mix(body, INK, 0.12))
            canvas.paint(bed & cell_edges(blocks, 0, -1) & (blocks > 0.35), light)
            canvas.paint(bed & cell_joints(blocks), dark)
        elif i in (3, 6):  # cobbles
            stones = bed & (cobbles > 0.45) & ~(cell_joints(cobbles) | cell_edges(cobbles, 1, 1))
            canvas.bevel(stones, (dark, mix(body, light, 0.45), light))
        else:  # thin layers
            partings = bed & ((level - top) % 6 < 1) & (gaps > -0.3)
            canvas.paint(partings, dark if i != 2 else mix(body, light, 0.6))
        canvas.paint(bed & (level < top + 1), light)
        canvas.paint(bed & (level >= bottom - 1.6), dark)
    for x, y, lean in ((30, 100, 1), (290, 14, -1)):
        _draw_vein(canvas, rng, x, y, lean, ore)
    boulders = (20, 50, 9), (150, 100, 7), (163, 105, 4), (345, 120, 11), (215, 176, 8), (120, 12, 6)
    for x, y, radius in boulders:
        stone = canvas.ellipse(x, y, radius * 1.3, radius * 0.8) | canvas.ellipse(x - 2, y - 2, radius * 0.8)
        canvas.paint(grow(stone) | shift(stone, 1, 2), CREVICE)
        canvas.bevel(stone, hazed(STONE[:3], BASE, 0.45), 3)
    return canvas


def _draw_vein(canvas: Canvas, rng: Random, x: float, y: float, lean: int, ore: Colour) -> None:
    joints, twigs = [], canvas.empty_mask()
    for girth in (0.6, 0.9, 1.5, 1, 2, 1.2, 1.6, 0.9, 0.6):
        joints.append((x, y, girth))
        if girth > 1.3:
            twigs |= canvas.line((x, y), (x - lean * 5, y + 6), (x - lean * rng.randint(5, 14), y + 13))
        x, y = x + lean * rng.uniform(1, 15), y + rng.uniform(3, 12)
    vein = canvas.limb(joints)
    canvas.paint(grow(vein | twigs), CREVICE)
    canvas.paint(vein | twigs, mix(BASE, ore, 0.32))
    canvas.paint(vein & shift(vein, 1, 0) & shift(vein, -1, 0) & shift(vein, 0, -1), mix(BASE, ore, 0.6))


def _shade() -> Canvas:
    """Return a sheet with a row for each step inward, and in it 2x2 tiles for each set of deeper corners.

    The first step is the edge tiles' own colour, which crumbles away to show the strata.
    """
    tones = ((*BASE, 255), (0, 0, 0, 0), (*INK, 60), (*INK, 112), (*INK, 156))
    blocks = []
    for step, (outer, inner) in enumerate(pairwise(tones)):
        for corners in range(16):
            canvas = Canvas(32, 32)
            depth = corner_blend(canvas, corners)
            stones = voronoi_cells(canvas, Random(step), across=4, down=6)
            canvas.pixels[:] = outer
            if step:
                canvas.paint(depth > 0.1 + stones * 0.4, INK, alpha=(outer[3] + inner[3]) // 2)
                canvas.pixels[depth > 0.55 + stones * 0.4] = inner
            else:
                canvas.paint(depth > 0.03 + stones * 0.3, BASE, alpha=128)
                canvas.pixels[depth > 0.25 + stones * 0.45] = inner
            blocks.append(canvas)
    return sprite_sheet(blocks, 16)


def sprites() -> Sprites:
    # Each level has a tint for its rock, a colour for its ore and a ramp for its crystals.
    levels = {
        "mine": (EARTH[3], FIRE[3], AZURE),
        "hall": (mix(LEAF[1], BLUE[1], 0.35), LEAF[3], LEAF),
        "locks": (FIRE[0], FIRE[2], FIRE),
        "chimney": (STONE[2], PINK, ORCHID),
    }
    for seed, (level, (tint, ore, crystal)) in enumerate(levels.items()):
        strata = _strata(seed, tint, ore)
        yield f"{level}/rock", sprite_sheet((strata, with_buried(strata, fossils(crystal))))
        if level == "locks":  # The dragon's throat runs through the same rock.
            yield "throat/rock", sprite_sheet((strata, with_buried(strata, RELICS)))
    yield "shade", _shade()
