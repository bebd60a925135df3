"""The Meadow's trees, windmill, cottage and standing stones."""

from collections.abc import Sequence
from math import tau
from random import Random

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.foliage import draw_foliage
from ...toolkit.geometry import Disc, along_and_across, grow, shift
from ...toolkit.palette import CREAM, EARTH, FIRE, LEAF, PINK, STONE, VIOLET, WHITE, Ramp, hazed, mix
from ...toolkit.sheets import numbered

WINDOW = ".CCCCC. CPOCONC CONCNNC CCCCCCC CNNCNMC CNMCMMC CCCCCCC"
WINDOW_BOX = "pJwIpJIpJ IpIHIIpHI DDDDDDDDC .CCCCCCC."
DOOR = "...BBBB... .BBDDCDBB. .BDCDCDCB. " + "BDDCDCDCCB " * 5 + "BDDCDCDyCB " + "BDDCDCDCCB " * 6
# Weathered stone is greener and flatter than a block and has no dark outline, so it does not look solid.
WEATHERED = hazed(STONE[2:], mix(STONE[3], LEAF[2], 0.4), 0.45)
WEEDS = "..K....J. J.J.K.J.. .JIJJ.IJ. .IHIIIHI."


def _tree(
    size: tuple[int, int], lobes: Sequence[Disc], leaves: Ramp, bark: Ramp, *, girth: float, seed: int
) -> Canvas:
    width, height = size
    canvas, rng, x = Canvas(width, height), Random(seed), width / 2
    fork = height - 30
    trunk = (x, height, girth + 1), (x - 1, height - 12, girth), (x + 1, fork, girth), (x, 30, 2)
    wood = canvas.limb(trunk)
    for side in (-1, 1):
        wood |= canvas.limb(((x + side, height - 7, girth - 1), (x + side * (girth + 5), height + 0.5, 1.5)))
        bough = (x, fork + 6 + side * 3, 2.5), (x + side * 10, fork - 4, 2), (x + side * 15, fork - 18, 1.5)
        wood |= canvas.limb(bough)
    canvas.bevel(wood, bark[1:], round(girth * 0.7))
    for _ in range(12):
        sx, sy = int(x + rng.uniform(-girth, girth - 1)), rng.randrange(fork, height - 3)
        mark = (3, 1) if bark[2] == STONE[4] else (1, rng.randint(3, 6))  # a birch's marks lie level
        canvas.paint(canvas.rect(sx, sy, *mark) & wood, bark[1])
    canvas.outline(bark[0])
    top = Canvas(width, height)
    draw_foliage(top, rng, lobes, leaves[1:])
    canvas.paint(shift(top.solid, 0, 5) & wood, bark[1])
    return canvas.paste(top.outline(leaves[0])).paste(sketch(WEEDS), int(x + girth - 2), height - 4)


def _windmill(frame: int) -> Canvas:
    canvas = Canvas(80, 112)
    tower = canvas.polygon((30, 44), (49, 44), (56, 111), (23, 111))
    canvas.bevel(tower, (EARTH[5], CREAM, WHITE), 7)
    for x, y in ((31, 66), (43, 58), (45, 82), (28, 86), (33, 89), (41, 85)):
        canvas.paint(canvas.rect(x, y, 4, 1) | canvas.rect(x + 2, y + 2, 3, 1), EARTH[5])
    _draw_footing(canvas, 23, 100, 34)
    canvas.paint(canvas.rect(30, 46, 20, 3), EARTH[4])
    roof = canvas.dome(40, 46, 14, 18)
    canvas.bevel(roof, FIRE[:3], 5)
    canvas.paint(roof & (canvas.y % 4 == 1), FIRE[0])
    canvas.outline(EARTH[1]).paste(sketch(DOOR), 35, 97).paste(sketch(WINDOW), 36, 72)
    sails = Canvas(80, 112)
    for arm in range(4):
        # Four frames cover a quarter turn, after which the sails repeat.
        angle = (arm + frame / 4 + 0.125) * tau / 4
        along, across = along_and_across(*sails.offsets(40, 40), angle)
        cloth = (along > 10) & (along < 36) & (across > 0) & (across < 9)
        sails.paint(cloth, WHITE)
        sails.paint(cloth & (((along - 10) % 6.5 > 5.5) | (abs(across - 5) < 0.5)), EARTH[5])
        sails.paint((along > 0) & (along < 38) & (abs(across) < 1), EARTH[3])
    sails.outline(EARTH[2]).bevel(sails.ellipse(40, 40, 3), EARTH[2:5])
    return canvas.paste(sails).paste(sketch(WEEDS), 19, 108).paste(sketch(WEEDS), 51, 108)


def _draw_footing(canvas: Canvas, x: int, y: int, width: int) -> None:
    base = canvas.rect(x, y, width, canvas.height)
    course = (canvas.y - y) // 4
    canvas.paint(base, STONE[2])
    stones = base & ((canvas.y - y) % 4 < 3) & ((canvas.x + course * 3) % 7 > 0)
    canvas.bevel(stones, (STONE[3], STONE[3], STONE[4]))


def _cottage() -> Canvas:
    canvas = Canvas(80, 64)
    canvas.bevel(canvas.rect(52, 6, 7, 14), STONE[2:], 2)
    canvas.bevel(canvas.rect(51, 4, 9, 3), STONE[2:])
    canvas.bevel(canvas.rect(11, 34, 58, 30), (EARTH[5], CREAM, CREAM), 4)
    canvas.paint(canvas.rect(11, 37, 58, 3), EARTH[5])
    for x in (11, 30, 48, 67):
        canvas.bevel(canvas.rect(x, 36, 2, 28), EARTH[2:5])
    _draw_footing(canvas, 10, 57, 60)
    roof = canvas.polygon((17, 13), (62, 13), (74, 36), (5, 36))
    row, across = (canvas.y - 13) % 5, (canvas.x + (canvas.y - 13) // 5 * 3) % 6
    canvas.paint(roof, mix(FIRE[1], EARTH[3], 0.4))
    canvas.paint(roof & (row == 1) & (across > 1) & (across < 5) & (canvas.x + canvas.y < 78), FIRE[2])
    canvas.paint(roof & (((row == 4) & (across > 0)) | ((row > 1) & (row < 4) & (across == 0))), FIRE[0])
    canvas.bevel(canvas.rect(16, 11, 48, 3) | canvas.rect(4, 35, 72, 2), EARTH[2:5])
    gable = canvas.polygon((39, 19), (40, 19), (49, 30), (49, 36), (30, 36), (30, 30))
    canvas.paint(grow(gable, 2) & roof, EARTH[2])
    canvas.paint(gable, CREAM)
    canvas.outline(EARTH[1]).paste(sketch(DOOR), 35, 49).paste(sketch(WINDOW), 36, 27)
    for x in (18, 55):
        canvas.paste(sketch(WINDOW), x, 43).paste(sketch(WINDOW_BOX), x - 1, 50)
    draw_foliage(canvas, Random(3), ((8, 60, 6), (72, 61, 5)), LEAF[1:])
    return canvas


def _stones() -> Canvas:
    canvas = Canvas(48, 48)
    for slab in (
        canvas.polygon((8, 16), (12, 10), (19, 9), (23, 15), (25, 47), (6, 47)),
        canvas.polygon((30, 29), (34, 24), (39, 25), (42, 32), (41, 47), (28, 47)),
    ):
        canvas.bevel(slab, WEATHERED, 4)
    canvas.paste(sketch("..2.. .242. 24.42 .2.2. ..2.. ..2.. .222."), 11, 22)
    for crack in (((8, 35), (12, 37), (13, 41)), ((35, 30), (33, 34), (35, 37))):
        canvas.paint(canvas.line(*crack), STONE[2])
    moss = sketch("...KKKKJJ.. ..KJJJJJIII .KJJII.IH.. JJIH....... IH......... H..........")
    canvas.outline(mix(WEATHERED[0], STONE[1], 0.4)).paste(moss, 8, 9)
    return canvas.paste(sketch(WEEDS), 3, 44).paste(sketch(WEEDS), 22, 44).paste(sketch(WEEDS), 37, 44)


def sprites() -> Sprites:
    oak = ((32, 44, 17), (31, 20, 15), (46, 31, 13), (17, 32, 13), (49, 48, 12), (14, 49, 11), (32, 37, 13))
    yield "deco/big_oak", _tree((64, 96), oak, LEAF, EARTH[:4], girth=4.5, seed=1)
    birch_top = (24, 13, 9), (30, 26, 11), (17, 29, 11)
    birch = (*birch_top, (34, 43, 10), (13, 47, 10), (33, 55, 8), (13, 57, 8), (24, 41, 10))
    gold = (*LEAF[1:], FIRE[4])
    yield "deco/big_birch", _tree((48, 96), birch, gold, (*STONE[1:3], STONE[4], WHITE), girth=2.5, seed=2)
    cherry = ((32, 30, 14), (34, 16, 13), (18, 23, 12), (49, 27, 11), (12, 37, 9), (52, 39, 9), (31, 30, 11))
    blossom = (mix(VIOLET[0], FIRE[0], 0.6), mix(PINK, VIOLET[0], 0.35), PINK, mix(PINK, CREAM, 0.55), WHITE)
    yield "deco/big_cherry", _tree((64, 80), cherry, blossom, EARTH[:4], girth=3.2, seed=3)
    yield from numbered("deco/big_windmill", map(_windmill, range(4)))
    yield "deco/big_cottage", _cottage()
    yield "deco/big_stones", _stones()
