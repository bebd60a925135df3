"""The walker, flyer, hopper, chaser and saw, an enemy's shot, and the marks of a spiked or armoured enemy.

Each enemy has a scowl or teeth, so that the warning does not rest on colour.
"""

import numpy as np

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.geometry import shrink
from ...toolkit.palette import FIRE, INK, PINK, STONE, VIOLET, WHITE
from ...toolkit.sheets import numbered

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
FOX_HEAD = """
    yo....... opoyyo... ookkooy.. oozzkkoy. DozzkzoooA DDooooccc. .Dkkkkkkk. .cqwqqw.w. ..cqqq.... ...cccc...
"""
FOX_ASLEEP = "yo....... opoyyo... ooooooy.. ookookooy. DookkooooA DDooocccc. .cccckwk.."
FOX_BODY = "..yyyo.. .yoooooo ooooooDD DooDDccc DDDDccF."
# A frame of the chaser's run is its tail, how far its body has risen, and its legs.
STRIDES = (
    ("ww. wc. yo. yo. oD. .oD", 1, ".DD......DD. cD........Dc c..........c"),
    ("... w.. wc. yo. oD. .oD", 0, "..DD....DD.. .cc.....cc.."),
    (".w. wc. yc. yo. oD. .oD", 1, "...DD..DD... ....DccD.... .....cc....."),
    (".ww .wc yo. yo. oD. .oD", 0, "...DD.DD.... ...cc..cc..."),
)
# Each frame of the shot is one quarter, repeated four times around the centre.
SHOT_QUARTERS = (
    "....p. .p..r. ..rqrr ..qrww ...www",
    "..p... ..rr.. ...rrr ...rww ...www",
    "p..... .rr..p .rrqrr ..qrww ...www",
    "......p .....rr ...rrr ...rww ...www",
)
CROWN = ".k...kk...k. kwk.kwwk.kwk kwk.kw4k.kwk kw4kww43kw4k kw43w433w43k kkkkkkkkkkkk"
GLINTS = (
    ". . ...w... ..www.. ...w...",
    "...w... ...w... ..www.. wwwwwww ..www.. ...w... ...w...",
    ". . ..w.w.. ...w... ..w.w..",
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


def _running_chaser(tail: str, rise: int, legs: str) -> Canvas:
    canvas = Canvas(16, 16).paste(sketch(tail), 1, 4 - rise).paste(sketch(legs), 1, 13 - rise)
    canvas.paste(sketch(FOX_BODY), 2, 8 - rise).outline(INK)
    with canvas.outlined(INK) as head:
        head.paste(sketch(FOX_HEAD), 5, 3 - rise)
    return canvas


def _dozing_chaser(breath: int) -> Canvas:
    canvas = Canvas(16, 16).paste(sketch(FOX_BODY), 1, 9 - breath).paste(sketch(FOX_BODY), 1, 10).outline(INK)
    with canvas.outlined(INK) as head:
        head.paste(sketch(FOX_ASLEEP), 5, 8)
    with canvas.outlined(INK) as tail:
        tail.paste(sketch("oyyww Dooc."), 1, 13)
    return canvas


def _enemy_shot(quarter: str) -> Canvas:
    canvas = Canvas(12, 12).paste(sketch(quarter), 1, 1)
    for turns in (1, 2):
        canvas.paste(canvas.rotated(turns))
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
    yield from numbered("chaser", (_running_chaser(*stride) for stride in STRIDES))
    yield from numbered("chaser_idle", map(_dozing_chaser, range(2)))
    yield from numbered("enemy_shot", map(_enemy_shot, SHOT_QUARTERS))
    yield "spikes_crown", sketch(CROWN)
    for frame, art in enumerate(GLINTS):
        yield f"shell_glint_{frame}", Canvas(7, 7).paste(sketch(art)).outline(STONE[1])
