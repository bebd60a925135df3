"""The Summit's talker, a gruff goat with a red scarf and a coil of rope, and its portrait."""

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.geometry import shift
from ...toolkit.palette import CREAM, EARTH, FIRE, INK, LEAF, PINK, STONE, WHITE
from .frames import talker

HORN = "..FFEF. .FDEDEE FE...DE ED..... DE..... .DE...."
HEAD = "...wwwww... ..wwwwwww.. 4w{}.. 4p{}.. ..wwwwwwwww ..wwwwwwwpp ..4ww{} ...4w{}"
EYES = {"open": ("w22ww22", "wwkwwkw"), "shut": ("wwwwwww", "w22ww22")}
MOUTHS = {"shut": ("wwkkkw", "wwww4."), "ajar": ("kkkkkw", "kppw4."), "wide": ("kkkkkk", "kqqpk.")}
COAT = ".HIIIIH. HIJIIIIH HIIyIIIw HIIIIIHw BCCyCCB. HHIIHHH. .w4..w4. .11..11."
SCARVES = ("...roorrrrq .rrqrrrrqq. rq.........", "rr.roorrrrq .qrqrrrrqq.")
ROPE = ".FEF. FD.DE E...F FD.DE .EFE."


def _goat(eyes: str, mouth: str, nod: int, beat: int) -> Canvas:
    canvas = Canvas(24, 24)
    with canvas.outlined(INK) as part:
        part.paste(sketch(ROPE), 3, 16)
        part.paste(sketch("E " * 11), 20, 12).paste(sketch("3w43"), 19, 12)
    with canvas.outlined(INK) as part:
        part.paste(sketch(COAT), 8, 15).paste(sketch("Iw44"), 16, 17).paste(sketch(SCARVES[beat]), 4, 13)
    with canvas.outlined(INK) as part:
        part.paste(sketch(HEAD.format(*EYES[eyes], *MOUTHS[mouth])), 7, 4 + nod)
        part.paste(sketch("w4w 4w. .4."), 13, 12 + nod)
    with canvas.outlined(INK) as part:
        part.paste(sketch(HORN), 4, 1 + nod)
    return canvas


def _portrait() -> Canvas:
    canvas = Canvas(40, 40)
    with canvas.outlined(INK) as part:
        part.bevel(part.ellipse(20, 41, 17, 10) & (part.y < 39), LEAF[1:4], 2)
        part.bevel(part.stroke(2.8, (10, 30), (20, 34), (30, 30)) | part.rect(9, 31, 5, 8), FIRE[:3])
    with canvas.outlined(INK) as part:
        horn = part.limb(((16, 9, 3), (12, 4, 2.8), (6, 5, 2.4), (3, 11, 1.8), (5, 16, 0.8)))
        part.bevel(horn, EARTH[3:])
        part.paint(horn & ((part.x - part.y // 2) % 4 == 0), EARTH[2])
        part.bevel(part.limb(((12, 17, 2.4), (7, 20, 2.2), (3, 22, 0.9))), (STONE[3], WHITE, WHITE))
        part.paint(part.line((6, 20), (10, 18)), PINK)
        part.paste(part.mirrored())
    with canvas.outlined(INK) as part:
        head = part.ellipse(20, 16, 10, 9) | part.ellipse(20, 24, 7.4, 7.4)
        head |= part.polygon((16, 29), (23, 29), (21, 35), (19, 38), (17, 34))
        part.paint(head, STONE[4])
        part.paint(head & shift(head, -2, -1), WHITE)
        part.paint(part.ellipse(20, 25, 5, 4), CREAM)
        eye = sketch("111.... 111111. .k11111 .kzzzk. .kzkkk. ..kkk..")
        part.paste(eye, 11, 12).paste(eye.mirrored(), 22, 12)
        part.paste(sketch("..kppk.. ...kk... ...k.... .kkkkkk. k......k"), 16, 23)
        part.paste(sketch("3..3 3..3 .3.3 .3.."), 18, 31).paste(sketch("4..4 .4.4"), 18, 8)
    return canvas


def sprites() -> Sprites:
    yield from talker("goat", _goat, _portrait())
