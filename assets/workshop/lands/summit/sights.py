"""Each Summit level's large sight, and the lamps and clutter of its caves."""

from math import sin, tau

import numpy as np

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.geometry import Point, grow, shift, shrink
from ...toolkit.palette import BLUE, CREAM, EARTH, FIRE, INK, LEAF, STONE, VIOLET, hazed, mix
from ...toolkit.sheets import named_by_function
from .buried import prism
from .landmarks import draw_masonry
from .snow import SNOW, cover_with_snow, draw_snowdrift
from .walls import FROZEN, SAWN

LAMP = """
    ....3.... ...3.2... ...332... .3333221. 333222211 .3cc2cF2. .3cw2wF2. .3222222. .3Fc2cE2. .3EF2FE2. 332222211
    ...221...
"""


def _balloon(frame: int) -> Canvas:
    canvas, top = Canvas(96, 160), 3 + (0, 1, 2, 1)[frame]
    down = canvas.y - top
    half = np.where(down < 58, np.sqrt(np.maximum(40**2 - (down - 40) ** 2, 0)), 35.8 - (down - 58) * 0.78)
    across = (canvas.x - 47.5) / np.maximum(half, 0.1)
    bag, gore = (np.abs(across) < 1) & (down < 92), np.arcsin(across.clip(-1, 1)) * 2.9 + 0.5
    stripe = gore % 2 < 1
    belt = np.abs(down - 50 - 4 * np.sqrt(1 - across.clip(-1, 1) ** 2) + np.abs(gore % 1 - 0.5) * 8) < 4
    shade = ~canvas.ellipse(37, top + 36, 41, 50)
    cloths = (bag, CREAM), (bag & stripe, FIRE[1]), (bag & belt, FIRE[3]), (bag & (down > 86), BLUE[1])
    for cloth, colour in cloths:
        canvas.paint(cloth, colour)
        canvas.paint(cloth & canvas.ellipse(33, top + 24, 13, 15), mix(colour, FIRE[4], 0.3))
        canvas.paint(cloth & shade, mix(colour, VIOLET[0], 0.3))
    basket = canvas.polygon((37, top + 110), (58, top + 110), (56, top + 124), (39, top + 124))
    canvas.paint(basket, EARTH[3])
    canvas.paint(basket & ((canvas.x // 3 + down // 2) % 2 == 0), EARTH[4])
    canvas.bevel(canvas.rect(36, top + 108, 24, 3), EARTH[2:5])
    canvas.outline(mix(FIRE[0], STONE[1], 0.6))
    for x, foot in ((39, 37), (44, 43), (51, 52), (56, 58)):
        canvas.paint(canvas.line((x, top + 92), (foot, top + 107)), EARTH[2])
    canvas.bevel(canvas.ellipse(48, top + 99, 2.5, 4 + frame % 2), FIRE[2:])
    for x, peg in ((38, 14), (57, 82)):
        canvas.paint(canvas.line((x, top + 124), ((x + peg) / 2, 146), (peg, 155)), EARTH[2])
        canvas.bevel(canvas.ellipse(x, top + 119, 3, 4), EARTH[3:])
        canvas.bevel(canvas.rect(peg - 1, 152, 3, 8), EARTH[1:4])
        draw_snowdrift(canvas, peg, width=14, height=3)
    return canvas


def _mammoth() -> Canvas:
    """Return a mammoth frozen into the back wall, so that all of it is seen through ice."""
    canvas = Canvas(128, 96)
    ice = canvas.polygon((2, 95), (5, 48), (18, 16), (46, 3), (84, 7), (112, 24), (124, 58), (126, 95))
    clear = mix(FROZEN, BLUE[1], 0.42)
    canvas.paint(ice, mix(FROZEN, clear, 0.45))
    core = canvas.polygon((10, 95), (11, 50), (24, 20), (48, 9), (82, 13), (108, 29), (118, 60), (118, 95))
    canvas.paint(core, clear)
    fur = hazed(EARTH[:4], FROZEN, 0.6)
    for x in (62, 90):
        canvas.paint(canvas.limb(((x, 60, 7), (x + 2, 86, 5.5))), fur[0])
    body = canvas.ellipse(78, 52, 28, 21) | canvas.ellipse(62, 41, 18, 20) | canvas.ellipse(43, 37, 13, 16)
    body |= canvas.limb(((37, 44, 7), (31, 62, 4.5), (32, 77, 3), (26, 82, 2.2), (22, 78, 1.6)))
    body |= canvas.limb(((56, 58, 9), (52, 86, 6.5))) | canvas.limb(((95, 56, 10), (100, 86, 6.5)))
    body |= canvas.rect(58, 60, 36, 20) & (canvas.y < 73 + canvas.x * 5 % 7)
    body |= canvas.limb(((103, 46, 2), (110, 58, 1.3), (110, 64, 2)))
    canvas.paint(body, fur[2])
    canvas.paint(body & ~shift(body, 2, 4), fur[3])
    strands = (canvas.x % 4 == 0) & ((canvas.y + canvas.x * 11 // 4) % 13 < 6)
    locks = strands & (canvas.x > 50) & (canvas.y > 36)
    canvas.paint(body & (~shift(body, -3, -2) | locks), fur[1])
    canvas.bevel(canvas.ellipse(53, 39, 5, 8), (fur[0], fur[1], fur[3]))
    canvas.paint(canvas.line((38, 37), (40, 39), (42, 38)), INK)
    tusk = canvas.limb(((42, 51, 2.6), (36, 62, 2.6), (25, 65, 2.3), (17, 58, 1.8), (17, 47, 0.8)))
    canvas.bevel(tusk, hazed((STONE[3], CREAM, CREAM), clear, 0.35))
    slant = canvas.x + canvas.y * 0.6
    sheen = shrink(ice) & ((np.abs(slant - 62) < 4) | (np.abs(slant - 71) < 1) | (np.abs(slant - 128) < 3))
    canvas.tint(sheen, BLUE[3], 0.14, round_down=True)
    return canvas


def _crane(frame: int) -> Canvas:
    canvas, wood = Canvas(144, 144), EARTH[1:4]

    def beam(start: Point, end: Point, radius: int) -> None:
        canvas.bevel(grow(canvas.line(start, end), radius), wood)

    for end in ((130, 24), (8, 62)):
        canvas.paint(canvas.line((46, 5), end), EARTH[1])
    for y in range(60, 132, 24):
        for side in (-1, 1):
            beam((46 - side * (y - 30) / 5, y), (46 + side * (y - 6) / 5, y + 24), 1)
    for side in (-1, 1):
        beam((46 + side * 3, 46), (46 + side * 23, 143), 2)
    beam((46, 5), (46, 52), 2)
    beam((50, 76), (98, 35), 1)
    beam((8, 62), (132, 24), 3)
    cover_with_snow(canvas, canvas.solid & (np.abs(canvas.y - 62 + (canvas.x - 8) * 0.306) < 5), depth=2)
    draw_masonry(canvas, 3, 66, 14, 15)
    wheel = canvas.ring(46, 121, 20, 3.5)
    for spoke in range(4):
        dx, dy = 17 * sin((spoke / 8 + 0.05) * tau), 17 * sin((spoke / 8 + 0.3) * tau)
        wheel |= canvas.line((46 - dx, 121 - dy), (46 + dx, 121 + dy))
    canvas.bevel(wheel | canvas.ellipse(46, 121, 4), EARTH[2:5])
    canvas.bevel(canvas.ellipse(129, 27, 5), STONE[1:4])
    # The load is a bucket on the slant: a squared block would look like a platform.
    x = 129 + (0, 1, 0, -1)[frame]
    canvas.paint(canvas.line((129, 30), (x, 58), (x - 9, 72)) | canvas.line((x, 58), (x + 9, 69)), EARTH[1])
    for dx, y, radius in ((-4, 71, 4.5), (4, 69, 4), (0, 67, 3.5)):
        canvas.bevel(canvas.ellipse(x + dx, y, radius), STONE[2:])
    bucket = canvas.polygon((x - 10, 73), (x + 10, 70), (x + 8, 83), (x - 5, 85))
    canvas.bevel(bucket, hazed(FIRE[:3], EARTH[2], 0.5), 2)
    canvas.paste(sketch("B B B"), 78, 44).paste(sketch(LAMP), 74, 47)
    for foot in (22, 70):
        draw_snowdrift(canvas, foot, width=26, height=5)
    return canvas


def _observatory() -> Canvas:
    canvas, copper = Canvas(96, 112), hazed(LEAF[:4], BLUE[2], 0.25)
    canvas.bevel(canvas.limb(((50, 44, 4), (64, 29, 4.5), (78, 14, 5.5))), EARTH[3:], 3)
    canvas.bevel(canvas.limb(((75, 9, 2), (83, 17, 2))), (BLUE[1], BLUE[3], BLUE[4]))
    canvas.paint(canvas.line((64, 23), (70, 29)), EARTH[2])
    barrel = canvas.solid & (canvas.x > 54)
    telescope = canvas.pixels.copy()
    dome = canvas.dome(44, 60, 32, 33)
    canvas.paint(dome, copper[1])
    canvas.paint(dome & canvas.ellipse(36, 54, 26, 30), copper[2])
    for radius in (8, 21):
        rib = canvas.ellipse(44, 60, radius + 1, 34) & ~canvas.ellipse(44, 60, radius, 34)
        canvas.paint(dome & rib, copper[0])
    cover_with_snow(canvas, dome & (canvas.y < 46), depth=6)
    slit = canvas.ellipse(44, 60, 22, 34) & ~canvas.ellipse(44, 60, 9, 34) & (canvas.x > 44)
    canvas.paint(dome & slit, STONE[0])
    canvas.pixels[barrel] = telescope[barrel]
    draw_masonry(canvas, 14, 62, 60, 50)
    side = canvas.rect(60, 62, 14, 50) | canvas.rect(14, 62, 60, 5)
    canvas.tint(side, STONE[0], 0.25, round_down=True)
    canvas.bevel(canvas.rect(10, 59, 68, 4), FIRE[:3])
    for x, y, radius, height in ((25, 78, 3, 8), (63, 78, 3, 8), (44, 74, 4, 0), (44, 94, 7, 18)):
        pane = canvas.ellipse(x, y, radius) | canvas.rect(x - radius, y, 2 * radius, height)
        canvas.bevel(pane, EARTH[1:4] if radius > 4 else FIRE[2:], outline=EARTH[1])
        canvas.paint(pane & (canvas.x == x), EARTH[1])
    canvas.outline(STONE[0])
    for x in (15, 72):
        draw_snowdrift(canvas, x, width=28, height=6)
    return canvas


def _crystals() -> Canvas:
    """Return crystals that are blunt and have no outline, unlike spikes and gems."""
    canvas, ramp = Canvas(32, 32), hazed((BLUE[1], mix(BLUE[2], LEAF[3], 0.3), BLUE[3]), FROZEN, 0.35)
    for foot, x, y, half in ((9, 8, 20, 3.5), (23, 24, 18, 3.5), (15, 15, 11, 5), (19, 20, 25, 3)):
        canvas.bevel(prism(canvas, (foot, 32), (x, y), half, point=2), ramp, 3)
    return canvas


def _barrow() -> Canvas:
    canvas = Canvas(32, 16)
    for x, y, radius in ((12, 6, 3.5), (18, 5, 4), (22, 7, 2.5)):
        canvas.bevel(canvas.ellipse(x, y, radius), hazed(STONE[1:4], SAWN, 0.3))
    tray = canvas.polygon((7, 6), (26, 8), (22, 12), (11, 11)) | canvas.line((1, 6), (11, 11), (10, 15))
    canvas.bevel(tray, hazed(EARTH[2:5], SAWN, 0.35))
    canvas.paint(canvas.ring(24, 13, 3.2, 1.7), mix(SNOW[0], SAWN, 0.55))
    return canvas


def sprites() -> Sprites:
    for frame in range(4):
        yield f"sights/balloon_{frame}", _balloon(frame)
        yield f"sights/crane_{frame}", _crane(frame)
    yield from named_by_function("sights/", _mammoth, _observatory, _crystals, _barrow)
    yield "sights/lamp", Canvas(16, 32).paste(sketch("2 1 " * 5), 7, 0).paste(sketch(LAMP), 3, 10)
    yield "sights/floor_lamp", Canvas(16, 16).paste(sketch(LAMP), 3, 5)
