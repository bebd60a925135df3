"""Each land has a round badge with a small picture of it."""

from ..lands.skyworks.buildings import draw_crag, draw_tower
from ..lands.skyworks.materials import BRASS, MARBLE
from ..lands.skyworks.parts import draw_star, gear_mask
from ..toolkit.canvas import Canvas, Sprites, sketch
from ..toolkit.geometry import Point, grow
from ..toolkit.palette import (
    BLUE,
    CREAM,
    EARTH,
    FIRE,
    INK,
    LEAF,
    PINK,
    STONE,
    VIOLET,
    WHITE,
    Colour,
    Ramp,
    mix,
)
from ..toolkit.sheets import named_by_function


def _sky(*bands: Colour) -> Canvas:
    canvas = Canvas(48, 48)
    for i, colour in enumerate(bands):
        canvas.paint(canvas.y + (canvas.x + canvas.y) % 2 * 2 >= i * 36 // len(bands), colour)
    return canvas


def _framed(canvas: Canvas, metal: Ramp) -> Canvas:
    disc, window = canvas.ellipse(24, 24, 23), canvas.ellipse(24, 24, 19.6)
    canvas.erase(~disc)
    canvas.paint(grow(~window) & disc, INK)
    canvas.bevel(disc & ~window, metal)
    return canvas.outline(INK)


def _meadow() -> Canvas:
    canvas = _sky(BLUE[2], BLUE[2], BLUE[3], BLUE[4])
    canvas.paint(canvas.ellipse(11, 22, 5, 2) | canvas.ellipse(11, 20, 3, 2), WHITE)
    canvas.paint(canvas.ellipse(9, 38, 15, 9), mix(LEAF[2], BLUE[3], 0.45))
    canvas.bevel(canvas.ellipse(28, 44, 22, 11), LEAF[2:])
    canvas.bevel(canvas.ellipse(14, 48, 20, 9), LEAF[1:4])
    with canvas.outlined(EARTH[0]) as mill:
        mill.bevel(mill.polygon((24, 19), (30, 19), (32, 34), (22, 34)), (EARTH[4], CREAM, WHITE), 2)
        mill.bevel(mill.dome(27.5, 20, 5, 6), FIRE[:3])
        mill.paste(sketch(".C. CDC CDC CDC"), 26, 31)
    with canvas.outlined(EARTH[0]) as sails:
        for dx, dy in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
            cloth = [
                (27.5 + out * dx - dy, 19.5 + out * dy + dx, radius) for out, radius in ((4, 1.5), (7, 1.7))
            ]
            sails.paint(sails.limb(cloth), WHITE)
            sails.paint(sails.line((27, 19), (27 + 7 * dx, 19 + 7 * dy)), EARTH[3])
    for x, y, colour in ((16, 37, WHITE), (33, 38, FIRE[4]), (28, 40, PINK)):
        canvas.dot(x, y, colour)
    return _framed(canvas, FIRE[2:])


def _caverns() -> Canvas:
    canvas = _sky(STONE[0])
    glows = mix(STONE[0], VIOLET[0], 0.5), VIOLET[0], mix(VIOLET[0], VIOLET[1], 0.5)
    for radius, glow in zip((17, 14, 10), glows, strict=True):
        canvas.paint(canvas.ellipse(24, 26, radius), glow)
    for x, tip in ((10, 23), (16, 15), (31, 14), (38, 22)):
        canvas.bevel(canvas.polygon((x - 4, 2), (x + 4, 2), (x, tip)), (VIOLET[0], VIOLET[1], PINK))
    for foot, x, y, half in ((20, 13, 25, 3), (28, 34, 23, 3), (24, 24, 13, 4)):
        with canvas.outlined(INK) as shard:
            left: tuple[Point, ...] = ((x, y), (x - half, y + 5), (foot - half + 1, 39), (foot, 39))
            shard.paint(shard.polygon((x, y), (x + half, y + 4), (foot + half - 1, 39), (foot, 39)), BLUE[1])
            shard.paint(shard.polygon(*left), BLUE[3])
            shard.paint(shard.line((x, y), (foot, 39)), WHITE)
    canvas.bevel(canvas.ellipse(24, 44, 18, 7), (STONE[0], VIOLET[0], VIOLET[1]))
    canvas.paste(sketch(".P. PwP .P."), 30, 17)
    return _framed(canvas, STONE[2:])


def _summit() -> Canvas:
    canvas = _sky(VIOLET[0], VIOLET[0], VIOLET[1], PINK, FIRE[3])
    canvas.paint(canvas.ellipse(12, 28, 4.5), FIRE[4])
    canvas.paint(canvas.polygon((0, 40), (9, 31), (18, 37), (38, 25), (48, 38), (48, 48), (0, 48)), VIOLET[0])
    with canvas.outlined(INK) as peak:
        rock = peak.polygon((25, 13), (31, 22), (34, 29), (44, 44), (6, 44), (17, 28), (20, 20))
        shade = peak.polygon((25, 13), (24, 22), (28, 28), (25, 35), (29, 47), (47, 47), (47, 13))
        snow = peak.y < 28 + abs(peak.x % 6 - 3)
        for mask, colour in ((rock, STONE[2]), (shade, STONE[1]), (snow, WHITE), (snow & shade, BLUE[3])):
            peak.paint(rock & mask, colour)
    canvas.paste(sketch("krro krrr k... k..."), 25, 8)
    for x, y, radius in ((14, 40, 5), (33, 41, 6), (23, 43, 5)):
        canvas.bevel(canvas.ellipse(x, y, radius + 1, radius - 1), (PINK, CREAM, WHITE))
    for x, y in ((15, 12), (34, 14), (19, 9), (11, 17)):
        canvas.dot(x, y, WHITE)
    return _framed(canvas, BLUE[2:])


def _skyworks() -> Canvas:
    canvas = _sky(BLUE[0], BLUE[0], BLUE[1], BLUE[2], PINK)
    canvas.paint(gear_mask(canvas, 24, 24, 17, spokes=8), mix(BLUE[1], BLUE[3], 0.3))
    for x, y in ((10, 36), (38, 36), (17, 41), (31, 41)):
        canvas.bevel(canvas.ellipse(x, y, 8, 5), (PINK, CREAM, WHITE))
    with canvas.outlined(MARBLE[0]) as isle:
        draw_crag(isle, 24, top=30, half=11, depth=12, seed=1)
        for x, half, height, roof in ((17, 2, 7, "spire"), (31, 2, 5, "spire"), (24, 4, 12, "dome")):
            draw_tower(isle, x, 30, half, height, roof)
        isle.paint(isle.rect(12, 29, 24, 2), BRASS[3])
    draw_star(canvas, 33, 14, 3)
    return _framed(canvas, BRASS[2:])


def sprites() -> Sprites:
    yield from named_by_function("ui/badge_", _meadow, _caverns, _summit, _skyworks)
