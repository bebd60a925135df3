"""The coin, the exit and the portals."""

from math import sin, tau

import numpy as np

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.geometry import Mask, grow, polar_point, shrink
from ...toolkit.palette import EARTH, FIRE, INK, PINK, STONE, VIOLET, WHITE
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


def _portal() -> Canvas:
    """Return a doorway that is pointed, sandy and dark, since the exit is round, grey and bright."""
    canvas = Canvas(32, 32)

    def pointed_arch(inset: float) -> Mask:
        head = canvas.ellipse(20, 19, 18.4 - inset) & canvas.ellipse(12, 19, 18.4 - inset)
        return np.asarray(head | ((abs(canvas.x - 15.5) < 14.4 - inset) & (canvas.y >= 19)))

    frame, opening = pointed_arch(0), pointed_arch(5)
    joints = canvas.line((8, 4), (11, 8)) | canvas.line((3, 11), (8, 13)) | np.isin(canvas.y, (17, 23))
    canvas.paint(frame, EARTH[2])
    canvas.bevel(frame & ~opening & ~joints & ~joints[:, ::-1], EARTH[3:])
    canvas.paint(opening, EARTH[0])
    canvas.paint(pointed_arch(7), STONE[0])
    canvas.paint(pointed_arch(8) | (pointed_arch(7) & canvas.checker), INK)
    canvas.paint(opening & ~shrink(opening), INK)
    for y, half_width, colour in ((30, 8, STONE[2]), (28, 6, STONE[1]), (26, 4, STONE[0])):
        canvas.paint(canvas.rect(16 - half_width, y, 2 * half_width, 1), colour)
    for x in (1, 24):
        canvas.bevel(canvas.rect(x, 28, 7, 4), EARTH[3:], outline=EARTH[1])
    canvas.paste(sketch("BFFFFFEB BFEwpEDB BFpvvuDB BFEvuEDB .BEEEDB. .BDDDDB. ..kkkk.."), 12, 1)
    return canvas.outline(INK)


def _swirl(frame: int) -> Canvas:
    """Return a frame of the swirl. Its rim is smooth, so that it is not mistaken for a saw."""
    canvas = Canvas(32, 32)
    dx, dy = canvas.offsets(16, 16)
    radius, turn = np.hypot(dx / 12, dy / 15), np.arctan2(dy / 15, dx / 12) / tau
    arms = (2 * turn + 1.5 * radius + frame / 6) % 1
    disc = radius < 1
    ramp = STONE[0], *VIOLET, PINK, WHITE
    canvas.shade(disc, ramp, 0.85 * arms**1.5 + 0.35 * (1 - radius))
    canvas.paint(disc & ~shrink(disc), PINK)
    canvas.paint((radius < 0.17) | (disc & ~shrink(disc) & (arms > 0.6)), WHITE)
    canvas.outline(INK)
    for spark in range(3):
        x, y = polar_point(14.5, 14.5, 14, (spark - frame / 6) / 3)
        canvas.paste(sketch(".O. OwO .O."), round(x), round(y))
    return canvas


def sprites() -> Sprites:
    turn, thin = sketch(COIN_TURN), sketch(COIN_THIN)
    coins = sketch(COIN_FACE), turn, thin, sketch(COIN_EDGE), thin.mirrored(), turn.mirrored()
    for frame, coin in enumerate(coins):
        yield f"coin_{frame}", Canvas(16, 16).paste(coin, 8 - coin.width // 2, 3).outline(EARTH[1])
    yield from numbered("exit", map(_exit, range(4)))
    yield "portal", _portal()
    yield from numbered("portal_swirl", map(_swirl, range(6)))
