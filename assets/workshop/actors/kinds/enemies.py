"""The walker, flyer, hopper and saw. Each has a scowl or teeth, so that the warning does not rest on colour."""

import numpy as np

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.geometry import shrink
from ...toolkit.palette import FIRE, INK, PINK, STONE, VIOLET, WHITE

BEETLE = """
    ............z. ...rooor....y. ..ozzoorr..zy. .ozzorqqk4443. roorrqqkkk33kk rorrrrrk3wkkwk
    rqqrrrrk3wk3wk rqqrrqrk333333 rrrrrrqk2kkkk2 qqqqqqqk2w22w2 .DEEEEDDk222..
"""
LEGS = (
    "2...2...2.. 22..22..22.",
    ".2..2....2. .22.....22.",
    "..2..2....2 .22.22...22",
    ".2...2...2. .....22....",
)
BAT = "v......v vp....pv vvvvvvvv kkvvvvkk vzkvvkzv vzzvvzzv uvvvvvvu uvkkkkvu .uwuuwu. ..uuuu.."
WINGS = (
    "p... pv.. pvv. puvv uuuv u.uu ...u",
    ".... .... .pp. pvvv puuv uuuu u.u.",
    ".... .... .... .... ..pv .pvv pvuu puuu pu.u u...",
    ".... .... .... ..p. ppvv vuuv uuuu u..u",
)
FROG = """
    ....KKK..KKK.. ...KkkJKKJkkK. ...KzzkJJkzzJ. ..KJzzkJJkzzJ. .KJJJJJJJJJJJJ KJooJkkkkkkkkJ
    JJJJJJqwqqwqJI IKKJIJJJJJJJI. IKJJJIccccFF..
"""
# A frame of the hopper is the row at which its body starts, and the legs under it.
LEAPS = (
    (4, "HIJJIHFJIFFJI. .HIKKK.KKK.KKK"),
    (1, ".IJJIFFFJI.JI. .IJI.....K..K. .JI IJI KK"),
    (2, "IJJI.FFFF.IJI. JI.........IJ. JI.........IKK KKK"),
)


def _walker(frame: int) -> Canvas:
    canvas = Canvas(16, 16).paste(sketch(LEGS[frame]), 2, 13)
    return canvas.paste(sketch(BEETLE), 1, 2 + frame % 2).outline(INK)


def _flyer(frame: int) -> Canvas:
    canvas = Canvas(16, 16).paste(sketch(WINGS[frame]), 1, 2)
    canvas.paste(canvas.mirrored())
    canvas.paste(sketch(BAT), 4, (4, 3, 2, 3)[frame])
    # A lit rim keeps violet fur apart from a violet cave.
    canvas.paint(canvas.where(VIOLET[1]) & ~np.roll(canvas.solid, 1, axis=0), PINK)
    return canvas.outline(INK)


def _saw(frame: int) -> Canvas:
    canvas = Canvas(32, 32)
    dx, dy = canvas.offsets(16, 16)
    radius, turn = canvas.polar(16, 16)
    tooth = (turn * 8 - frame / 4) % 1
    blade = radius < 9.3 + 5.2 * tooth
    canvas.paint(blade, STONE[4])
    canvas.paint(blade & ~shrink(blade), WHITE)
    canvas.paint(radius < 9, STONE[2])
    canvas.paint(radius < 8, STONE[3])
    canvas.paint((radius < 8) & (abs(dx - dy) < 3), WHITE)
    canvas.paint(radius < 6.2, INK)
    canvas.bevel(radius < 5.2, FIRE[:3])
    canvas.paste(sketch("kk....kk .wkkkkw. .wwrrww. ........ ..kkkk.. .k....k."), 12, 13)
    return canvas.outline(INK)


def sprites() -> Sprites:
    for frame in range(4):
        yield f"walker_{frame}", _walker(frame)
        yield f"flyer_{frame}", _flyer(frame)
        yield f"saw_{frame}", _saw(frame)
    for frame, (top, legs) in enumerate(LEAPS):
        frog = Canvas(16, 16).paste(sketch(FROG), 1, top).paste(sketch(legs), 1, top + 9)
        yield f"hopper_{frame}", frog.outline(INK)
