"""The walker, flyer, hopper, chaser and saw, and the marks of a spiked or armoured enemy.

Each enemy has a scowl or teeth, so that the warning does not rest on colour.
"""

import numpy as np

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.geometry import shrink
from ...toolkit.palette import CREAM, FIRE, INK, PINK, STONE, VIOLET, WHITE, mix
from ...toolkit.sheets import numbered

BEETLE = """
    ............z. ...cwwcp....y. ..cwwzoor..zy. .cwzorqqkwww4. czorrqqkkk44kk cooorrrk4wkkwk
    cqqorrrk4wk4wk Fqqrrqrk444444 orrrrrqk3kkkk3 rqqqqqqk3w33w3 .FcccccFk333..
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
    # Pale fur and a lit rim keep it apart from a violet cave or a night sky.
    canvas = canvas.recoloured(
        {
            VIOLET[0]: mix(VIOLET[1], PINK, 0.3),
            FIRE[4]: FIRE[1],
            VIOLET[1]: mix(PINK, CREAM, 0.55),
            PINK: CREAM,
        }
    )
    canvas.paint(canvas.solid & ~np.roll(canvas.solid, 1, axis=0), WHITE)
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
    yield "spikes_crown", sketch(CROWN)
    for frame, art in enumerate(GLINTS):
        yield f"shell_glint_{frame}", Canvas(7, 7).paste(sketch(art)).outline(STONE[1])
