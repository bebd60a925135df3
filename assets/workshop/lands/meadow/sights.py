"""Each Meadow level has one large sight: the great oak, the balloon, the ruined tower, or the mills and wheels."""

from math import cos, sin, tau
from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.foliage import draw_foliage
from ...toolkit.geometry import Mask, along_and_across, shift, shrink, union
from ...toolkit.palette import BLUE, CREAM, EARTH, FIRE, LEAF, PINK, STONE, WHITE, Ramp, hazed, mix
from ...toolkit.sheets import named_by_function
from .landmarks import DOOR, WEEDS

LIT_WINDOW = "..BBB.. .BzzyB. BzwByyB BzzByoB BBBBBBB ByyByoB ByoBooB BBBBBBB"
WHEEL_FRAMES = 10


def _great_oak() -> Canvas:
    """Return the oak, which is hazed so that the ledges among its boughs stand out."""
    canvas, rng, haze = Canvas(336, 240), Random(9), mix(BLUE[2], BLUE[3], 0.5)
    bark, leaves = hazed(EARTH, haze, 0.24), hazed(LEAF, haze, 0.24)
    mass = [(168 + 122 * cos(a), 92 - 58 * sin(a), rng.uniform(26, 32)) for a in np.linspace(-0.2, 3.34, 11)]
    mass += [(x, 84 + rng.uniform(-12, 12), 30) for x in range(90, 260, 32)]
    shaded = leaves[0], mix(leaves[0], leaves[1], 0.6), leaves[1], mix(leaves[1], leaves[2], 0.5)
    draw_foliage(canvas, rng, mass, shaded)
    boughs = (
        ((160, 244, 27), (161, 212, 20), (157, 175, 18), (162, 140, 17), (158, 100, 9), (166, 60, 4)),
        ((152, 160, 11), (118, 132, 8), (84, 122, 6), (56, 98, 3)),
        ((150, 135, 8), (122, 100, 6), (98, 86, 4), (84, 60, 2)),
        ((168, 150, 11), (200, 124, 8), (214, 104, 6), (240, 70, 3)),
        ((168, 182, 9), (214, 164, 6), (262, 156, 5), (296, 150, 3), (308, 126, 2)),
        ((170, 212, 7), (206, 204, 4), (246, 200, 2.5)),
        ((150, 222, 11), (128, 238, 6), (106, 242, 3)),
        ((172, 222, 11), (192, 238, 6), (214, 242, 3)),
    )
    wood = union(map(canvas.limb, boughs))
    with canvas.outlined(bark[1]) as trunk:
        trunk.bevel(wood, bark[1:4], 7)
        trunk.paint(wood & ~shift(wood, 4, 2), bark[3])
        for _ in range(90):
            x, y = rng.randrange(134, 186), rng.randrange(100, 236)
            furrow = trunk.line((x, y), (x + rng.randint(-1, 1), y + 7), (x + rng.randint(-2, 2), y + 15))
            trunk.paint(furrow & shrink(wood), bark[rng.choice((1, 1, 3))])
    tufts = [(168 + 118 * cos(a), 78 - 52 * sin(a), rng.uniform(16, 22)) for a in np.linspace(-0.5, 3.6, 15)]
    tufts += [(x, 58 + rng.uniform(-10, 10), 19) for x in range(116, 230, 26)]
    tufts += [(308, 126, 15), (48, 122, 14)]
    rng.shuffle(tufts)
    draw_foliage(canvas, rng, tufts, (leaves[1], mix(leaves[1], leaves[2], 0.6), leaves[2], leaves[3]))
    canvas.paint(canvas.ellipse(160, 238, 10, 18), bark[1])
    canvas.paste(sketch(DOOR), 155, 226)
    canvas.paste(sketch(LIT_WINDOW), 150, 196).paste(sketch(LIT_WINDOW), 160, 160)
    string = [(x, 138 + (x - 92) * 0.5 + 10 * sin((x - 92) / 16)) for x in range(92, 141, 8)]
    canvas.paint(canvas.line((84, 126), *string), CREAM)
    for x, top in string[:-1]:
        flag = canvas.polygon((x, top + 1), (x + 5, top + 3), (x + 2, top + 8))
        canvas.paint(flag, (PINK, FIRE[4], WHITE)[x % 3])
    for x in (112, 136, 178, 200):
        canvas.paste(sketch(WEEDS), x, 236)
    return canvas


def _balloon() -> Canvas:
    canvas = Canvas(112, 176)
    rows = canvas.y + 0.5
    half = np.where(rows < 72, np.sqrt(np.maximum(46**2 - (rows - 50) ** 2, 0.01)), 40.4 - (rows - 72) * 0.74)
    across = (canvas.x - 55.5) / np.maximum(half, 0.1)
    silk = (abs(across) < 1) & (rows > 4) & (rows < 112)
    turn = np.arcsin(np.clip(across, -1, 1))
    gore, sag = np.floor(turn * 2.9 + 0.5) % 2 == 0, rows - 5 * np.cos(turn)
    belt = abs(sag - 58 - 3 * abs(np.cos(turn * 9.1))) < 5
    for cloth, colour in ((gore, mix(FIRE[1], PINK, 0.3)), (~gore, CREAM), (belt, BLUE[2])):
        canvas.paint(silk & cloth, mix(colour, STONE[1], 0.3))
        canvas.paint(silk & cloth & canvas.ellipse(44, 42, 48, 62), colour)
        canvas.paint(silk & cloth & canvas.ellipse(38, 28, 15, 17), mix(colour, WHITE, 0.35))
    canvas.bevel(canvas.rect(45, 110, 22, 4), EARTH[2:5])
    basket = canvas.ellipse(56, 138, 12, 14) & (canvas.y >= 136)
    canvas.bevel(basket, EARTH[3:], 3)
    canvas.paint(shrink(basket) & (canvas.y % 3 == 0) & ((canvas.x + canvas.y) % 6 < 3), EARTH[3])
    canvas.outline(mix(EARTH[2], PINK, 0.25))
    for top, bottom in ((46, 44), (52, 51), (59, 60), (65, 67)):
        canvas.paint(canvas.line((top, 114), (bottom, 135)), EARTH[2])
    for side in (-1, 1):
        rope = canvas.line((56 + side * 11, 141), (56 + side * 21, 160), (56 + side * 38, 172))
        canvas.paint(rope, EARTH[3])
        canvas.bevel(canvas.rect(55 + side * 38, 170, 3, 6), EARTH[2:5])
    return canvas.paste(sketch("..y.. .yzy. .ozo. .222. ..1.."), 54, 116)


def _draw_masonry(canvas: Canvas, rng: Random, mask: Mask, ramp: Ramp) -> None:
    """Draw courses of stone on a round tower, lit from the left."""
    canvas.paint(mask, ramp[0])
    columns = np.nonzero(mask.any(0))[0]
    for y in range(0, canvas.height, 6):
        for x in range(-(y // 6 % 2) * 5, canvas.width, 10):
            light = 1.05 - (x - columns[0]) / len(columns) + rng.uniform(-0.15, 0.15)
            body = mix(ramp[0], ramp[1], round(min(max(light, 0.2), 1) * 5) / 5)
            canvas.bevel(canvas.rect(x, y, 9, 5) & mask, (body, body, mix(body, ramp[2], 0.35)))


def _ruin() -> Canvas:
    canvas, rng = Canvas(112, 160), Random(5)
    stone = mix(STONE[1], STONE[2], 0.35), mix(STONE[2], STONE[3], 0.6), STONE[4]
    broken_top = (60, 96), (84, 96), (84, 102), (96, 108), (96, 120), (104, 126)
    wing = canvas.polygon(*broken_top, (108, 159), (60, 159))
    _draw_masonry(canvas, rng, wing & ~canvas.limb(((84, 128, 9), (84, 160, 9))), stone)
    tower = canvas.polygon((20, 30), (64, 30), (68, 159), (16, 159))
    tower |= canvas.polygon((16, 12), (40, 18), (48, 28), (58, 24), (68, 32), (68, 41), (16, 41))
    tower |= canvas.rect(16, 6, 9, 12) | canvas.rect(31, 6, 9, 14)
    _draw_masonry(canvas, rng, tower, stone)
    canvas.paint(canvas.rect(20, 42, 45, 3), STONE[1])
    canvas.outline(STONE[1])
    for x, top, bottom, radius, colour in ((42, 138, 160, 9, STONE[0]), (40, 62, 72, 5, FIRE[3])):
        canvas.paint(canvas.limb(((x, top, radius + 2), (x, bottom, radius + 2))), STONE[3])
        canvas.paint(canvas.limb(((x, top, radius), (x, bottom, radius))), colour)
    canvas.paint(canvas.ellipse(40, 68, 3, 6), FIRE[4])
    canvas.paint(canvas.rect(40, 57, 1, 20) | canvas.rect(35, 66, 10, 1), EARTH[2])
    canvas.paint(canvas.rect(52, 96, 3, 12) | canvas.rect(29, 104, 3, 10), STONE[0])
    rows = range(70, 160, 7)
    ivy = [(19 + 5 * sin(y / 9) + rng.uniform(-2, 2), y, rng.uniform(4, 4 + y / 40)) for y in rows]
    ivy += [(62 + rng.uniform(-4, 4), y, 5) for y in range(32, 66, 7)] + [(74, 98, 6), (86, 101, 5)]
    draw_foliage(canvas, rng, ivy, hazed(LEAF[:4], STONE[2], 0.3))
    return canvas


def _mill(hub: int) -> Canvas:
    """Return a tower for a wheel whose hub is `hub` pixels above the ground."""
    canvas = Canvas(80, 144)
    top = 144 - hub
    tower = canvas.polygon((27, top), (52, top), (62, 143), (17, 143))
    canvas.bevel(tower, hazed((STONE[2], EARTH[5], CREAM), STONE[2], 0.4), 9)
    rng = Random(hub)
    for _ in range(14):
        brick = canvas.rect(rng.randrange(22, 54), rng.randrange(top + 10, 122), 5, 1)
        canvas.paint((brick | shift(brick, 2, 2)) & tower, mix(EARTH[5], STONE[2], 0.6))
    _draw_masonry(canvas, rng, tower & (canvas.y >= 126), STONE[2:])
    corners = (39, -30), (40, -30), (48, -12), (57, 4), (22, 4), (31, -12)
    roof = canvas.polygon(*((x, top + y) for x, y in corners))
    canvas.bevel(roof, FIRE[:3], 6)
    canvas.paint(roof & (canvas.y % 4 == 1), FIRE[0])
    canvas.outline(EARTH[2]).paste(sketch(DOOR), 35, 130)
    return canvas.paste(sketch(LIT_WINDOW), 36, 110).paste(sketch(LIT_WINDOW), 36, top + 28)


def _wheel(radius: int, spokes: int, frame: int) -> Canvas:
    """Return a wheel, grey to contrast with the brown platforms. They ride its rim, so it need not keep step."""
    wood = hazed(STONE[1:4], EARTH[3], 0.15)
    side = radius * 2 + 16
    canvas = Canvas(side, side)
    dx, dy = canvas.offsets(side / 2, side / 2)
    reach = np.hypot(dx, dy)
    for hoop, width in ((radius, 1.5), (radius * 0.36, 0.8)):
        canvas.bevel(abs(reach - hoop) < width, wood)
    for spoke in range(spokes):
        angle = (spoke + frame / WHEEL_FRAMES) * tau / spokes - tau / 4
        along, across = along_and_across(dx, dy, angle)
        sail = (along > radius * 0.42) & (reach < radius - 6) & (across < 0) & (across > -along * 0.22)
        canvas.paint(sail, mix(STONE[4], PINK, 0.2))
        canvas.paint(sail & (along % 8 < 1), STONE[3])
        canvas.paint(sail & (along > radius - 14), mix(BLUE[1], STONE[3], 0.5))
        canvas.paint((along > 0) & (along < radius + 4) & (abs(across) < 1), wood[1])
    canvas.outline(wood[0]).bevel(reach < 7, wood, 2)
    canvas.bevel(reach < 3, STONE[2:])
    return canvas


def sprites() -> Sprites:
    yield from named_by_function("sights/", _great_oak, _balloon, _ruin)
    for hub in (88, 104):
        yield f"sights/mill_{hub}", _mill(hub)
    for radius, spokes in ((64, 8), (80, 10)):
        for frame in range(WHEEL_FRAMES):
            yield f"sights/wheel_{radius}_{frame}", _wheel(radius, spokes, frame)
