"""The pictures of the Summit's highest level: spiky burrs of red frost, and the stone hare who holds up a star."""

from math import cos, sin, tau
from random import Random

from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.geometry import polar_point, shift
from ...toolkit.palette import BLUE, FIRE, INK, PINK, STONE, VIOLET, WHITE, hazed, mix
from ...toolkit.sheets import sprite_sheet
from .landmarks import draw_masonry
from .snow import cover_with_snow, draw_snowdrift

BURR_SIZE = 24  # a burr overhangs its cell, so that a thicket of them shows no grid


def _burr(number: int) -> Canvas:
    canvas, rng = Canvas(BURR_SIZE, BURR_SIZE), Random(number)
    middle, points = BURR_SIZE / 2 - 0.5, 7 + number % 2
    for point in range(points):
        angle = (point + number * 0.37 + rng.uniform(-0.15, 0.15)) * tau / points
        length = rng.uniform(8.6, 10.4)
        x, y = cos(angle), sin(angle)
        tip = middle + x * length, middle + y * length
        for side in (-1, 1):
            heel = middle + x * 2 - y * 3 * side, middle + y * 2 + x * 3 * side
            is_lit = (y - x) * side > 0
            canvas.paint(canvas.polygon((middle, middle), heel, tip), PINK if is_lit else FIRE[1])
        canvas.paint(canvas.line((middle + x * length * 0.7, middle + y * length * 0.7), tip), WHITE)
    # White points show against the night, where red can look black.
    canvas.paint(canvas.solid & ~canvas.ellipse(middle + 0.5, middle + 0.5, 5.7), WHITE)
    canvas.paint(canvas.ellipse(middle + 0.5, middle + 0.5, 3.2), mix(FIRE[0], INK, 0.4))
    canvas.dot(round(middle) - 1, round(middle) - 1, PINK)
    return canvas.outline(INK)


def _stone_hare() -> Canvas:
    canvas, stone = Canvas(112, 176), hazed(STONE[1:4], VIOLET[0], 0.22)
    parts = (
        canvas.limb(((44, 62, 4), (30, 38, 7.5), (20, 16, 3))),
        canvas.ellipse(20, 140, 9),
        canvas.ellipse(48, 124, 25, 28) | canvas.ellipse(53, 100, 17, 20),
        canvas.ellipse(42, 134, 18, 17) | canvas.ellipse(60, 148, 21, 5),
        canvas.limb(((51, 60, 4), (46, 32, 8), (44, 7, 3))) | canvas.ellipse(55, 72, 17, 15),
        canvas.limb(((58, 100, 7), (79, 92, 5.5), (89, 72, 4.5))) | canvas.ellipse(90, 68, 7, 4),
    )
    for part in parts:
        canvas.paint(canvas.solid & shift(part, 1, 2), mix(stone[0], INK, 0.3))
        canvas.bevel(part, stone, 5)
    canvas.paint(canvas.limb(((49, 50, 1), (46, 32, 3.5), (45, 17, 1))), stone[0])
    eye_and_nose = canvas.line((58, 69), (61, 71), (65, 69)) | canvas.ellipse(71, 73, 1.8)
    canvas.paint(eye_and_nose, mix(stone[0], INK, 0.5))
    for crack in (((36, 104), (41, 111), (38, 117)), ((60, 120), (64, 128), (62, 133), (66, 138))):
        canvas.paint(canvas.line(*crack), stone[0])
    cover_with_snow(canvas, canvas.solid, depth=3)
    scarf = canvas.limb(((41, 85, 3), (54, 89, 3.5), (66, 86, 2.5)))
    scarf |= canvas.limb(((41, 86, 3), (28, 91, 3.5), (18, 88, 3), (8, 93, 1.5)))
    canvas.bevel(scarf, hazed(BLUE[:3], VIOLET[0], 0.2), 2)
    draw_masonry(canvas, 16, 153, 72, 23)
    canvas.outline(STONE[0])
    star = canvas.polygon(*(polar_point(90, 51, 16 if ray % 2 else 7, (ray + 1.5) / 10) for ray in range(10)))
    canvas.bevel(star, (BLUE[2], BLUE[3], WHITE), 3)
    for x in (18, 86):
        draw_snowdrift(canvas, x, width=34, height=9)
    return canvas


def sprites() -> Sprites:
    yield "sheets/burrs", sprite_sheet([_burr(number) for number in range(6)], 6)
    yield "sights/stone_hare", _stone_hare()
