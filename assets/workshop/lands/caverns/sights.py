"""Each Caverns level's large sight, and the hall's columns. They lie behind, so they are hazed and unoutlined."""

from math import cos, sin, tau
from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.geometry import Point, grow, union
from ...toolkit.palette import BLUE, CREAM, EARTH, FIRE, INK, LEAF, PINK, STONE, hazed, mix
from ...toolkit.patterns import brick_cells, cell_edges, cell_joints, voronoi_cells
from ...toolkit.sheets import cut_strips, named_by_function, numbered
from .buried import draw_ammonite
from .props import LANTERN, MOSS
from .shapes import AZURE, BASE, ORCHID, draw_carving, draw_crystal, draw_mushroom

_JADE = hazed((INK, *STONE[:4]), LEAF[1], 0.42)
_GILT = hazed(EARTH[1:], LEAF[0], 0.3)


def _wheel() -> Canvas:
    """Return the mine's great bucket wheel, which stands in its pool."""
    canvas = Canvas(192, 208)
    x, y = 96, 104
    wood = hazed((INK, *EARTH[1:5]), mix(BLUE[0], LEAF[0], 0.6), 0.5)
    iron = hazed((INK, *STONE[:4]), LEAF[0], 0.35)

    def at(turn: float, radius: float) -> Point:
        return x + radius * cos(turn * tau + 0.13), y + radius * sin(turn * tau + 0.13)

    for i in range(12):
        length = 14 if i == 10 else 78  # one spoke is broken
        draw_carving(canvas, canvas.limb([(*at(i / 12, radius), 3) for radius in (0, 40, length)]), wood, 1)
    for i in range(24):
        corners = at(i / 24, 76), at(i / 24, 94), at((i + 0.35) / 24, 93), at((i + 0.7) / 24, 76)
        if i not in (19, 20):
            draw_carving(canvas, canvas.polygon(*corners), wood, 2)
    for outer, inner, ramp in ((81, 72, wood), (73, 70, iron), (46, 41, wood)):
        draw_carving(canvas, canvas.ellipse(x, y, outer) & ~canvas.ellipse(x, y, inner), ramp, 1)
    for i in range(12):
        draw_carving(canvas, canvas.ellipse(*at(i / 12, 76.5), 2.5), iron, 1)
    for side in (-1, 1):
        leg = canvas.polygon((x - 5, y), (x + 5, y), (x + side * 48 + 6, 208), (x + side * 48 - 6, 208))
        draw_carving(canvas, leg, wood)
        for row in (132, 176):
            draw_carving(canvas, leg & canvas.rect(0, row, 192, 5), iron, 1)
    for radius in (15, 9, 4):
        draw_carving(canvas, canvas.ellipse(x, y, radius), iron, 2)
    rng = Random(3)
    for turn in (0.56, 0.6, 0.62, 0.7, 0.73, 0.9, 0.93, 0.95):
        left, top = at(turn, 72)
        length = rng.randint(10, 26)
        strand = canvas.limb([(left, top, 2.6), (left + 1, top + 6, 1.4), (left, top + length, 0.7)])
        canvas.bevel(strand, hazed(MOSS, wood[1], 0.4))
    canvas.paint(canvas.rect(x, y + 15, 1, 14), iron[3])
    return canvas.paste(sketch(LANTERN), x - 4, y + 29)


def _king() -> Canvas:
    """Return the statue of a crowned hare in a robe, whose paws rest on a key as tall as he is."""
    canvas = Canvas(144, 224)
    for side in (-1, 1):
        tip = (72 + side * 21, 6, 3) if side < 0 else (104, 30, 4)
        ear = [(72 + side * 10, 58, 5), (72 + side * 17, 26, 8), tip]
        draw_carving(canvas, canvas.limb(ear), _JADE)
        canvas.paint(canvas.limb([(72 + side * 11, 52, 1.5), (72 + side * 16, 30, 3)]), _JADE[1])
    cloak = canvas.polygon((46, 100), (98, 100), (112, 150), (120, 204), (24, 204), (32, 150))
    draw_carving(canvas, cloak, _JADE, 6)
    draw_carving(canvas, canvas.polygon((56, 104), (88, 104), (98, 204), (46, 204)), _JADE, 4)
    for top, foot in ((42, 34), (48, 41), (101, 110), (96, 103), (61, 56), (84, 89)):
        canvas.paint(canvas.polygon((top, 146), (foot + 1, 203), (foot - 1, 203)), _JADE[1])
    for side in (-1, 1):
        arm = [(72 + side * 27, 110, 10), (72 + side * 33, 134, 9), (72 + side * 14, 134, 7)]
        draw_carving(canvas, canvas.limb(arm), _JADE, 4)
    collar = union(canvas.ellipse(72 + i * 9, 108 - i * i * 0.7, 8) for i in range(-3, 4))
    draw_carving(canvas, collar, _JADE)
    draw_carving(canvas, canvas.ellipse(72, 76, 23, 22) | canvas.ellipse(72, 87, 28, 15), _JADE, 5)
    for side in (-1, 1):
        eye = canvas.ellipse(72 + side * 11, 77, 5, 3.5) & (canvas.y > 75)
        canvas.paint(grow(eye), _JADE[0])
        canvas.paint(eye, mix(LEAF[4], BLUE[3], 0.5))
        draw_carving(canvas, canvas.ellipse(72 + side * 5, 90, 6, 4.5), _JADE, 1)
        for dy in (-2, 3):
            canvas.paint(canvas.line((72 + side * 14, 89 + dy / 2), (72 + side * 23, 89 + dy)), _JADE[1])
    canvas.paint(canvas.polygon((68, 84), (75, 84), (72, 88), (71, 88)), _JADE[0])
    canvas.bevel(canvas.rect(69, 95, 3, 4) | canvas.rect(73, 95, 3, 4), _JADE[2:])
    points = (52, 64), (49, 44), (60, 53), (72, 39), (84, 53), (95, 44), (92, 64), (72, 61)
    draw_carving(canvas, canvas.polygon(*points), _GILT, 2)
    draw_carving(canvas, canvas.ellipse(72, 54, 3, 4), hazed(ORCHID, _JADE[2], 0.45), 1)
    key = canvas.ring(72, 138, 15, 7) | canvas.rect(68, 150, 8, 54)
    key |= canvas.rect(64, 156, 16, 4) | canvas.rect(76, 180, 14, 20) & ~canvas.rect(82, 187, 8, 6)
    draw_carving(canvas, key, _GILT, 2)
    for x in (58, 86):
        draw_carving(canvas, canvas.ellipse(x, 133, 7, 6), _JADE, 2)
    # The plinth slopes, since a level top would promise a foothold.
    plinth = canvas.polygon((24, 203), (120, 203), (140, 224), (4, 224))
    blocks = brick_cells(canvas, Random(1), cell_width=18, cell_height=7)
    draw_carving(canvas, plinth, _JADE)
    canvas.paint(plinth & cell_joints(blocks), _JADE[1])
    canvas.paint(canvas.line((90, 66), (86, 72), (89, 80)), _JADE[0])
    canvas.paint(canvas.line((36, 160), (43, 168), (40, 177), (46, 184)), _JADE[0])
    return canvas


def _furnace() -> Canvas:
    """Return a horned iron face with a fire behind its eyes and its grate."""
    canvas = Canvas(160, 176)
    iron = hazed((INK, *STONE[:4]), mix(FIRE[0], EARTH[0], 0.6), 0.52)
    brass = hazed(EARTH[:5], FIRE[0], 0.35)
    stack = canvas.polygon((66, 0), (94, 0), (100, 56), (132, 110), (152, 176), (8, 176), (28, 110), (60, 56))
    bricks = brick_cells(canvas, Random(4), cell_width=16, cell_height=8)
    draw_carving(canvas, stack, hazed(iron, INK, 0.4), 5)
    canvas.paint(stack & cell_joints(bricks), iron[0])
    draw_carving(canvas, canvas.polygon((60, 0), (100, 0), (95, 9), (65, 9)), iron, 2)
    horn = (34, 70, 12), (56, 60, 10), (68, 42, 7), (66, 24, 4), (58, 12, 1)
    for side in (-1, 1):
        draw_carving(canvas, canvas.limb([(80 + side * dx, y, radius) for dx, y, radius in horn]), brass)
    draw_carving(canvas, canvas.ellipse(80, 90, 47, 44) | canvas.ellipse(80, 130, 54, 42), iron, 6)
    mouth = canvas.ellipse(80, 146, 38, 26) & (canvas.y < 162)
    draw_carving(canvas, canvas.ellipse(80, 146, 43, 31) & (canvas.y < 167), brass, 2)
    eyes = canvas.polygon((46, 82), (72, 93), (66, 100), (52, 97))
    eyes = eyes | eyes[:, ::-1]
    canvas.paint(grow(eyes, 2) | grow(mouth), INK)
    lick = canvas.y + 5 * np.sin(canvas.x / 2.6) + 3 * np.sin(canvas.x / 7) - abs(canvas.x - 80) / 4
    for top, colour in ((0, FIRE[0]), (130, FIRE[1]), (141, FIRE[2]), (152, FIRE[3])):
        canvas.paint(mouth & (lick > top), mix(colour, iron[1], 0.5))
    canvas.bevel(mouth & ((canvas.x + 2) % 10 < 4), iron[:3])
    canvas.bevel(eyes, FIRE[1:4], 2)
    for side in (-1, 1):
        canvas.paint(canvas.ellipse(80 + side * 20, 94, 3), FIRE[4])
        draw_carving(canvas, canvas.limb([(80 + side * 7, 88, 4), (80 + side * 38, 75, 3)]), iron, 2)
    draw_carving(canvas, canvas.ellipse(80, 108, 14, 8) | canvas.limb([(80, 52, 3), (80, 104, 5)]), iron, 2)
    canvas.paint(canvas.ellipse(73, 111, 3, 2) | canvas.ellipse(87, 111, 3, 2), INK)
    for dx, y in ((14, 56), (26, 62), (40, 106), (45, 118), (48, 132), (48, 146)):
        for side in (-1, 1):
            draw_carving(canvas, canvas.ellipse(80 + side * dx, y, 2), brass, 1)
    return canvas


def _shell() -> Canvas:
    canvas, haze = Canvas(176, 144), mix(STONE[1], BLUE[0], 0.25)
    pearl = hazed((mix(EARTH[2], PINK, 0.2), mix(EARTH[4], PINK, 0.5), CREAM), haze, 0.58)
    draw_ammonite(canvas, 90, 82, 80, pearl)
    for x, lean, length in ((22, -30, 36), (30, -4, 26), (150, 28, 42), (140, 0, 28), (156, 56, 22)):
        draw_crystal(canvas, (x, 144), lean, length, half=5, ramp=hazed(AZURE, haze, 0.5))
    for x, y, radius in ((52, 128, 8), (42, 136, 5)):
        draw_mushroom(canvas, (x + 2, 144), x, y, radius, hazed(ORCHID, haze, 0.4))
    return canvas


def _column(part: str) -> Canvas:
    canvas, ramp = Canvas(48, 16 if part == "shaft" else 32), hazed(_JADE, mix(INK, LEAF[0], 0.5), 0.55)
    for x, width, tone in ((6, 36, 1), (8, 23, 2), (11, 8, 3), (40, 2, 0)):
        canvas.paint(canvas.rect(x, 0, width, 32), ramp[tone])
    for x in (9, 14, 20, 27, 33, 38):
        canvas.paint(canvas.rect(x, 0, 1, 32), ramp[1 if x < 30 else 0])
    if part != "shaft":
        for y, half, height in ((26, 20, 4), (20, 22, 6), (10, 24, 10), (0, 24, 10)):
            top = y if part == "top" else 32 - y - height
            draw_carving(canvas, canvas.rect(24 - half, top, half * 2, height - 1), (*ramp[:4], ramp[3]), 4)
        for x in range(8, 48, 8):
            canvas.paint(abs(canvas.x - x) + abs(canvas.y - (14 if part == "top" else 16)) == 2, ramp[1])
    return canvas


def _roots() -> Canvas:
    canvas, rng = Canvas(64, 112), Random(8)
    for x, length, girth in ((12, 6, 3), (50, 7, 3), (22, 8, 3.5), (36, 10, 5.5)):
        joints, across = [], float(x)
        for step in range(length + 1):
            joints.append((across, step * 11.0, girth * (1 - step / length) + 0.6))
            across += rng.uniform(-5, 5)
        root = canvas.limb(joints)
        for left, top, _ in joints[2:-1:2]:
            side = rng.choice((-1, 1))
            root |= canvas.line((left, top), (left + side * 6, top + 6), (left + side * 7, top + 15))
        canvas.bevel(root, hazed(EARTH[1:4], STONE[1], 0.55 - girth / 20), 2)
    return canvas


def _seam() -> Canvas:
    """Return a bed of cobbles, earthy above and rocky below, to hide the line where soil meets rock."""
    canvas = Canvas(96, 32)
    stones = voronoi_cells(canvas, Random(5), across=10, down=5)
    for number in np.unique(stones):
        cobble = stones == number
        middle = canvas.y[cobble].mean()
        if abs(middle - 15.5) < 4.5 + number * 6 and not cobble[0].any() and not cobble[-1].any():
            body = mix(EARTH[2], mix(BASE, STONE[2], 0.3), float(np.clip((middle - 8) / 13, 0, 1)))
            canvas.paint(cobble, mix(body, INK, 0.5))
            cobble &= ~(cell_joints(stones) | cell_edges(stones, 1, 1))
            canvas.bevel(cobble, (mix(body, INK, 0.2), body, mix(body, CREAM, 0.13)))
    return canvas


def sprites() -> Sprites:
    yield from named_by_function("sights/", _wheel, _king, _furnace, _shell, _roots)
    for part in ("top", "shaft", "foot"):
        yield f"sights/column_{part}", _column(part)
    yield from numbered("sights/seam", cut_strips(_seam()))
