"""The coin and the exit."""

from math import sin, tau

import numpy as np

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.geometry import grow, shrink
from ...toolkit.palette import EARTH, FIRE, INK, STONE, WHITE
from ...toolkit.sheets import numbered

COIN_FACE = """
    ...zzzz... .zzwyyyyo. .zwyyyyyo. zzyyzzoyyo zyyyzyoyyo zyyyzyoyyo zyyyzyoyyo
    .yyyoooyo. .yyyyyyoo. ...oooo...
"""
COIN_TURN = "..zzzo.. .zwyyoo. .zyyyyo. zwyzoyoo zyyzoyoo zyyzoyoo zyyzoyoo .yyooyo. .yyyyoo. ..oooo.."
COIN_THIN = ".zo. zwoo zyoo zyoo zyoo zyoo zyoo yyoo yyoo .oo."
COIN_EDGE = "zz wz wz zy zy zy zy yy yo oo"


def _exit(frame: int) -> Canvas:
    canvas = Canvas(32, 48)
    arch = canvas.dome(16, 26, 14) | canvas.rect(2, 26, 28, 22)
    door = canvas.dome(16, 27, 8.5, 9) | canvas.rect(8, 27, 16, 21)
    joints = canvas.line((5, 17), (10, 22)) | canvas.line((26, 17), (21, 22))
    joints |= np.isin(canvas.y, (26, 32, 38))
    canvas.paint(arch, STONE[1])
    canvas.bevel(arch & ~grow(door) & ~joints, STONE[2:])
    for x in (1, 24):
        canvas.bevel(canvas.rect(x, 44, 7, 4), STONE[2:])
    canvas.paint(grow(door), STONE[0])
    glow = door
    ring_widths = 1, (2, 3, 3, 2)[frame], (2, 2, 3, 3)[frame], 2
    for colour, width in zip((*FIRE[2:], WHITE), ring_widths, strict=True):
        canvas.paint(glow, colour)
        glow = shrink(glow, width)
    for x, phase in ((11, 0), (20, 5), (15, 10), (18, 2)):
        for lap in (0, 12):
            y = 45 - lap - (phase + frame * 3) % 12
            canvas.dot(x, y, WHITE if x in (11, 20) else FIRE[3])
    canvas.paint(canvas.rect(15, 2, 1, 10), EARTH[4])
    canvas.dot(15, 1, FIRE[3])
    for i in range(12):
        wave = sin((i / 10 - frame / 4) * tau)
        top, height = 2 + i // 4 + round(wave * min(1, i / 5)), 6 - i * 5 // 12
        canvas.paint(canvas.rect(16 + i, top, 1, height), FIRE[1])
        if wave > 0:
            canvas.dot(16 + i, top + height - 1, FIRE[0])
        else:
            canvas.dot(16 + i, top, FIRE[2])
    canvas.paste(sketch("kkkkkkkk kzzzyyok kzyPNyok kzyNMyok .kyyyok. .kooook. ..kkkk.."), 12, 11)
    canvas.paste(sketch("...KJ.. .KJJIH. KJIIH.. JIpH... .HI.... JIH.... .H..... .IJ.... ..H...."), 2, 16)
    canvas.paste(sketch("...J. ..IH. ...HJ .KJI. KJpIH JIIHH"), 26, 38)
    return canvas.outline(INK)


def sprites() -> Sprites:
    turn, thin = sketch(COIN_TURN), sketch(COIN_THIN)
    coins = sketch(COIN_FACE), turn, thin, sketch(COIN_EDGE), thin.mirrored(), turn.mirrored()
    for frame, coin in enumerate(coins):
        yield f"coin_{frame}", Canvas(16, 16).paste(coin, 8 - coin.width // 2, 3).outline(EARTH[1])
    yield from numbered("exit", map(_exit, range(4)))
