"""The Summit's pines, hut, shrine and strings of flags, which stand behind the hero."""

from math import pi, sin, tau
from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.geometry import shift
from ...toolkit.palette import EARTH, FIRE, LEAF, STONE, mix
from .props import CLOTHS
from .snow import SNOW, cover_with_snow, draw_snowdrift

WINDOW = "BBBBBBBBB BzzyBzyyB BzyyByyoB BBBBBBBBB BzyyByyoB ByyoByooB BBBBBBBBB wwww4ww44"
BELL = """
    .....CC..... ....FEDC.... ...FzEEDC... ..FzEEEDDC.. ..FzEEEDDC.. ..FFEEEDDC.. ..DDDDCCCB.. ..FFEEEDDC..
    .FzEEEEDDDC. FFEEEEDDDDCC .CCBBBBBBBB. .....ED.....
"""


def _pine(width: int, height: int, tiers: int) -> Canvas:
    canvas, rng, middle = Canvas(width, height), Random(height), width / 2
    canvas.bevel(canvas.limb(((middle, height - 24, 2.5), (middle, height, 3.6))), EARTH[1:4], 2)
    step = (height - 14) / (tiers + 0.3)
    for tier in reversed(range(tiers)):
        reach, hem = (middle - 3) * (tier + 1.3) / (tiers + 0.3), 3 + step * (tier + 1.3)
        top = max(2, hem - step * 2.1)
        bough, snow = canvas.empty_mask(), canvas.empty_mask()
        # Each tier is a fan of drooping branches, and each branch carries its own tongue of snow.
        for side in np.linspace(-1, 1, 3 + tier):
            x, y = middle + side * (reach - 2), hem - 2 - 2.5 * side * side + rng.uniform(-1, 1)
            knee = (middle + side * reach * 0.5, y - step * 0.55)
            drooping_end = (x, y - 2, 3), (x + side * 2, y + 1, 1)
            bough |= canvas.limb(((middle, top + 1, 1), (*knee, 3.2 if tier else 2), *drooping_end))
            tip = (middle + side * (reach - 3.5), y - rng.uniform(4, 6.5) + 1.5 * side * side)
            if tier:
                snow |= canvas.limb(((middle, top, 1.2), (knee[0], knee[1] - 3, 2.6), (*tip, 2.2)))
            else:
                snow |= canvas.limb(((middle, top, 1.2), (*knee, 1.4), (*tip, 1.6)))
        canvas.paint(shift(bough, 0, 2) & canvas.solid, mix(SNOW[0], STONE[2], 0.4))
        canvas.paint(bough, LEAF[0])
        canvas.paint(bough & shift(bough, -1, -2) & (canvas.x < middle + reach * 0.5), LEAF[1])
        canvas.paint(snow, SNOW[1])
        canvas.paint(snow & shift(snow, -1, -1) & (canvas.x < middle + (canvas.y - top) * 0.15), SNOW[2])
        canvas.paint(snow & ~shift(snow, -1, -1) & (canvas.x > middle), SNOW[0])
    canvas.outline(mix(LEAF[0], STONE[1], 0.5))
    draw_snowdrift(canvas, middle - 2, width=22, height=3)
    return canvas


def draw_masonry(canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
    wall = canvas.rect(x, y, width, height)
    canvas.paint(wall, STONE[1])
    for row, top in enumerate(range(y, y + height, 4)):
        for left in range(x - row % 2 * 3, x + width, 7):
            canvas.bevel(wall & canvas.rect(left, top, 6, 3), (STONE[2], STONE[2], STONE[3]))


def _hut(frame: int) -> Canvas:
    canvas = Canvas(80, 80)
    draw_masonry(canvas, 53, 28, 8, 20)
    canvas.paste(sketch(".wwwwww44. wwww4ww444 2222221111"), 52, 26)
    front = canvas.polygon((13, 79), (13, 55), (39, 34), (66, 55), (66, 79))
    for row, colour in enumerate((EARTH[4], EARTH[3], EARTH[3], EARTH[2])):
        canvas.paint(front & (canvas.y % 4 == row), colour)
    for y in range(56, 72, 4):
        for x in (11, 64):
            canvas.paste(sketch("CFFEC CFDEC CEEDC BCCCB"), x, y)
    draw_masonry(canvas, 12, 72, 56, 8)
    pitch = canvas.y - 28 - np.abs(canvas.x - 39.5) * 0.78
    eaves = np.abs(canvas.x - 39.5) < 36
    canvas.paint(front & (pitch < 12), EARTH[1])
    canvas.paint(eaves & (pitch > 3) & (pitch < 9), FIRE[0])
    canvas.paint(eaves & (pitch > 3) & (pitch < 7.5), FIRE[1])
    snow = eaves & (pitch > 0) & (canvas.y > 29) & (pitch < 5.3 + np.sin(canvas.x * 0.6))
    canvas.bevel(snow, (SNOW[1], SNOW[2], SNOW[2]))
    canvas.paint(snow & (canvas.x > 41) & (pitch > 2), SNOW[1])
    for x, y in ((19, 60), (52, 60), (35, 46)):
        canvas.paste(sketch(WINDOW), x, y)
    door = canvas.rect(34, 65, 12, 15) | canvas.ellipse(40, 65, 6, 5)
    canvas.bevel(door, (EARTH[0], EARTH[2], EARTH[0]))
    canvas.paint(door & (canvas.x % 3 == 1), EARTH[1])
    canvas.dot(42, 72, FIRE[3])
    canvas.outline(EARTH[0])
    for x in (13, 66):
        draw_snowdrift(canvas, x, width=24, height=5)
    for puff in range(3):
        # Each puff takes the place of the one above it after four frames, so the loop has no jump.
        age = (puff + frame / 4) / 3
        cx, cy, radius = 57 + age * 14 + sin(age * tau) * 2, 24 - age * 23, 1 + 2.4 * sin(age * pi)
        canvas.paint(canvas.ellipse(cx, cy, radius * 1.2, radius), STONE[3])
        canvas.paint(canvas.ellipse(cx - 0.5, cy - 0.7, radius, radius * 0.8), STONE[4])
    return canvas


def _shrine() -> Canvas:
    canvas = Canvas(48, 64)
    draw_masonry(canvas, 4, 57, 40, 7)
    for x in (10, 34):
        canvas.bevel(canvas.rect(x, 25, 4, 32), FIRE[:3])
        canvas.paint(canvas.rect(x, 25, 4, 3), FIRE[0])
        canvas.paste(sketch(".3322. 332211"), x - 1, 54)
    canvas.bevel(canvas.rect(7, 29, 34, 3), EARTH[1:4])
    canvas.paste(sketch(BELL), 18, 32)
    canvas.paste(sketch("F E F E F E r r q"), 24, 44)
    canvas.paste(sketch(".z. zyo .o. .D. .D. EDC"), 22, 4)
    ridge = (9, 20), (15, 16), (20, 10), (27, 10), (32, 16), (38, 20)
    roof = canvas.polygon((2, 20), *ridge, (45, 20), (42, 25), (5, 25))
    canvas.paint(roof, LEAF[1])
    canvas.paint(roof & (canvas.x % 3 == 0), LEAF[0])
    cover_with_snow(canvas, roof & (canvas.y < 23), depth=6)
    canvas.paint(roof & (canvas.y == 25), EARTH[4])
    canvas.outline(EARTH[0])
    cover_with_snow(canvas, canvas.rect(4, 56, 40, 4) & ~shift(canvas.solid, 0, 2), depth=2)
    draw_snowdrift(canvas, 38, width=18, height=4)
    return canvas


def _flags(frame: int) -> Canvas:
    canvas = Canvas(80, 48)
    for x, top in ((4, 3), (73, 12)):
        canvas.bevel(canvas.rect(x, top, 3, 48), EARTH[1:4])
        canvas.paste(sketch(".ww4. wwww4 .EDC."), x - 1, top - 2)
        draw_snowdrift(canvas, x + 1, width=11, height=3)
    for string, (start, end, sag) in enumerate(((6, 15, 7), (19, 24, 8))):
        rope = [round(start + (end - start) * i / 65 + sag * sin(i / 65 * pi)) for i in range(66)]
        for i, y in enumerate(rope):
            canvas.dot(7 + i, y, EARTH[1])
        for flag, left in enumerate(range(3 + string * 2, 60, 8)):
            cloth = CLOTHS[(flag + string * 2) % len(CLOTHS)]
            gust = sin((flag / 5 + string / 3 - frame / 4) * tau)
            for down in range(6):
                for i in range(5):
                    colour = mix(cloth, STONE[1], 0.3) if i == 4 or down == 0 else cloth
                    sway = round((gust + 0.6) * down / 4)
                    canvas.dot(7 + left + i + sway, rope[left + i] + 1 + down, colour)
    return canvas


def sprites() -> Sprites:
    yield "deco/big_pine", _pine(48, 64, 4)
    yield "deco/big_tall_pine", _pine(64, 96, 6)
    yield "deco/big_shrine", _shrine()
    for frame in range(4):
        yield f"deco/big_hut_{frame}", _hut(frame)
        yield f"deco/big_flags_{frame}", _flags(frame)
