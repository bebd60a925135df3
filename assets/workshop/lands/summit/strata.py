"""The Summit's deep rock: sheets of tiles that repeat every 32 columns and 12 rows, and faults between rocks."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from math import tau
from random import Random
from typing import NamedTuple

import numpy as np

from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.geometry import Disc, Field, Mask, grow, round_corners, shift
from ...toolkit.palette import BLUE, EARTH, FIRE, INK, LEAF, STONE, VIOLET, Colour, mix
from ...toolkit.patterns import cell_edges, wave_line
from .buried import buried_object

WIDTH, HEIGHT = 512, 192


class Rock(NamedTuple):
    body: Colour  # the inner colour of the edge tiles that it meets
    light: Colour
    accent: Colour
    vein: Colour
    fold: float  # how far the beds rise and fall
    beds: str  # from the top: b for blocks, l for thin layers, p for pebbles; capitals take the accent
    buried: str  # the names of the four things that lie in it


SLATE = mix(STONE[0], BLUE[0], 0.14)
_slate = partial(Rock, body=SLATE, light=STONE[2])
ROCKS = {
    "crag": _slate(
        accent=VIOLET[1], vein=STONE[4], fold=15, beds="bLpblBlp", buried="ammonite bird geode fish"
    ),
    "glacier": _slate(
        accent=BLUE[1], vein=BLUE[3], fold=9, beds="LbpLBlb", buried="fish geode ammonite bird"
    ),
    "quarry": _slate(
        accent=EARTH[3], vein=FIRE[3], fold=6, beds="bLbPlBLp", buried="fish ammonite geode bird"
    ),
    "loam": Rock(
        body=EARTH[1],
        light=EARTH[3],
        accent=EARTH[4],
        vein=EARTH[4],
        fold=8,
        beds="lpLbPlpb",
        buried="roots ammonite roots bird",
    ),
    "cave": Rock(
        body=mix(STONE[0], VIOLET[0], 0.24),
        light=mix(STONE[2], VIOLET[1], 0.4),
        accent=FIRE[0],
        vein=mix(BLUE[3], LEAF[3], 0.3),
        fold=12,
        beds="bLbpBlp",
        buried="geode fish ammonite geode",
    ),
}


def _draw_blocks(canvas: Canvas, rng: Random, bed: Mask, down: Field, tone: Colour, rock: Rock) -> None:
    canvas.paint(bed, mix(tone, INK, 0.4))
    cuts = np.cumsum([0, *(rng.uniform(22, 70) for _ in range(12))])
    cuts *= WIDTH / cuts[-1]
    lean, left = rng.choice((-0.35, 0.3)), rng.randrange(WIDTH)
    across = (canvas.x + left + down * lean + 2 * np.sin(down / 4 + canvas.x * tau * 3 / WIDTH)) % WIDTH
    for start, end in pairwise(cuts):
        whole = bed & (across > start + 1) & (across < end)
        split = rng.uniform(9, 16) + (across - start) * rng.uniform(-0.15, 0.15) if rng.random() < 0.5 else -9
        for block in (whole & (down < split), whole & (down > split + 1)):
            block = round_corners(block, 2)
            face = mix(tone, rock.light, rng.choice((0, 0.07, 0.14)))
            canvas.paint(block, face)
            canvas.paint(block & cell_edges(block, 2, 3), mix(face, INK, 0.18))
            canvas.paint(block & cell_edges(block, -1, -1), mix(face, rock.light, 0.25))


def _draw_thin_layers(canvas: Canvas, rng: Random, bed: Mask, down: Field, tone: Colour, rock: Rock) -> None:
    canvas.paint(bed, tone)
    for row in range(4, 30, 5):
        under = down - row + wave_line(rng, WIDTH, {6: 1})
        thickness = 0.9 + wave_line(rng, WIDTH, {4: 1.3, 9: 1})
        lens = bed & (under > 0) & (under < thickness)
        canvas.paint(bed & np.roll(lens, 1, 0), mix(tone, INK, 0.25))
        canvas.paint(lens, mix(tone, rock.light, 0.18))


def _draw_pebbles(canvas: Canvas, rng: Random, bed: Mask, down: Field, tone: Colour, rock: Rock) -> None:
    canvas.paint(bed, mix(tone, INK, 0.16))
    free = bed.copy()
    for attempt in range(260):
        x, y, radius = rng.randrange(WIDTH), rng.randrange(HEIGHT), 8.5 - min(attempt / 22, 6)
        rows = np.flatnonzero(bed[:, x])
        if not len(rows):
            continue
        y = int(rows[y % len(rows)])
        stone = np.roll(canvas.ellipse(x, 20, radius * rng.uniform(1, 1.5), radius * 0.8), y - 20, 0)
        if (stone & ~free).any():
            continue
        free &= ~grow(stone, 2)
        face = mix(tone, rock.light, rng.choice((0.1, 0.2)))
        canvas.paint(np.roll(stone, (1, 1), (0, 1)), mix(tone, INK, 0.45))
        canvas.paint(stone, face)
        canvas.paint(stone & cell_edges(stone, -1, -2), mix(face, rock.light, 0.22))


def _draw_vein(canvas: Canvas, rng: Random, x: float, y: float, rock: Rock) -> None:
    points, lean = [(x, y)], rng.choice((-1, 1))
    for _ in range(8):
        x, y = x + lean * rng.uniform(-2, 10), y + rng.uniform(4, 9)
        points.append((x, y))
    core = canvas.line(*points[2:7])
    vein = canvas.line(*points) | shift(core, 1, 0)
    for x, y in points[3:7:3]:
        vein |= canvas.line((x, y), (x - lean * 6, y + 4), (x - lean * 8, y + 12))
    canvas.paint(shift(vein, 1, 1), mix(rock.body, INK, 0.4))
    canvas.paint(vein, mix(rock.body, rock.vein, 0.2))
    canvas.paint(core, mix(rock.body, rock.vein, 0.34))


def _beds(name: str) -> Canvas:
    canvas, rng, rock = Canvas(WIDTH, HEIGHT, wrap=True), Random(name), ROCKS[name]
    folded = canvas.y + wave_line(rng, WIDTH, {1: rock.fold, 2: rock.fold * 0.5, 5: 2})
    tops = np.cumsum([0, *({"b": 31, "l": 17, "p": 22}[kind] for kind in rock.beds.lower())])
    lines = [top * HEIGHT / tops[-1] + wave_line(rng, WIDTH, {2: 3, 3: 2.5, 11: 0.7}) for top in tops[:-1]]
    for kind, (top, bottom) in zip(rock.beds, pairwise([*lines, lines[0] + HEIGHT]), strict=True):
        down = (folded - top) % HEIGHT
        bed, tone = down < bottom - top, mix(rock.body, rock.light, rng.uniform(0.08, 0.2))
        if kind.isupper():
            tone = mix(tone, rock.accent, 0.17)
        draw = {"b": _draw_blocks, "l": _draw_thin_layers, "p": _draw_pebbles}[kind.lower()]
        draw(canvas, rng, bed, down, tone, rock)
        canvas.paint(bed & (down < 1), mix(tone, INK, 0.4))
    for x, y in ((110, 14), (370, 104)):
        _draw_vein(canvas, rng, x, y, rock)
    return canvas


def _sheet(beds: Canvas, rock: Rock) -> Canvas:
    """Return the beds, and under them a row of patches of 4x3 tiles with something buried in each.

    Patch n fits over columns 4n to 4n + 3 of the beds, from row 3n modulo 12.
    """
    sheet = Canvas(WIDTH, HEIGHT + 48).paste(beds)
    for index, name in enumerate(rock.buried.split() * 2):
        patch = beds.crop(index * 64, index * 48 % HEIGHT, 64, 48)
        buried = buried_object(name, rock.body, rock.vein)
        sheet.paste(patch.paste(buried.mirrored() if index > 3 else buried), index * 64, HEIGHT)
    return sheet


def draw_boulders(canvas: Canvas, stones: Sequence[Disc], body: Colour, light: Colour) -> None:
    """Draw overlapping angular stones, each given as (x, y, radius)."""
    for x, y, radius in stones:
        rng = Random(round(radius * 1000))
        angles = [(i + rng.uniform(-0.3, 0.3)) * tau / 7 for i in range(7)]
        stone = canvas.polygon(*((x + radius * 1.15 * np.cos(a), y + radius * np.sin(a)) for a in angles))
        face = mix(body, light, rng.uniform(0.1, 0.3))
        canvas.paint(grow(stone), mix(body, INK, 0.6))
        canvas.paint(stone, mix(face, INK, 0.25))
        canvas.paint(stone & shift(stone, -2, -3), face)
        canvas.paint(stone & ~shift(stone, 1, 2) & shift(stone, -1, -1), mix(face, light, 0.4))


def _fault(west: Canvas, east: Canvas, column: int, row: int, rock: Rock) -> Canvas:
    """Return eight columns of the beds from `column`, with a seam of rubble that crosses their middle at `row`."""

    def seam(y: Field) -> Field:
        angle = (y - row * 16) * tau / HEIGHT
        return np.asarray(64 + 26 * np.sin(angle) + 9 * np.sin(angle * 3))

    canvas, rng = east.crop(column * 16, 0, 128, HEIGHT), Random(column)
    across = canvas.x - seam(canvas.y.astype(float))
    canvas.pixels[across < 0] = west.crop(column * 16, 0, 128, HEIGHT).pixels[across < 0]
    canvas.paint(np.abs(across) < 7, mix(rock.body, INK, 0.6))
    rows = np.arange(0, HEIGHT, 4.0)
    stones = [(x + rng.uniform(-9, 9), y, rng.uniform(3, 9)) for x, y in zip(seam(rows), rows, strict=True)]
    rng.shuffle(stones)
    repeated = [(x, y + lap * HEIGHT, radius) for x, y, radius in stones for lap in (-1, 0, 1)]
    draw_boulders(canvas, repeated, rock.body, STONE[2])
    return canvas


def _keystone() -> Canvas:
    """Return stones that cover the place where one land's edge tiles give way to another's."""
    canvas = Canvas(32, 32)
    draw_boulders(canvas, [(9, 23, 7), (23, 22, 7.3), (16, 26, 4.5), (16, 10, 10.2)], STONE[1], STONE[4])
    return canvas


def sprites() -> Sprites:
    beds = {name: _beds(name) for name in ROCKS}
    for name, rock in ROCKS.items():
        yield f"sheets/{name}", _sheet(beds[name], rock)
    faults = Canvas(256, HEIGHT).paste(_fault(beds["loam"], beds["cave"], 0, 5, ROCKS["cave"]))
    yield "sheets/faults", faults.paste(_fault(beds["cave"], beds["crag"], 11, 0, ROCKS["crag"]), 128)
    yield "sights/keystone", _keystone()
