"""The Meadow's talker, an old tortoise with a lantern on a staff, and the portrait shown beside what it says."""

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.geometry import grow, shift
from ...toolkit.palette import EARTH, FIRE, INK, LEAF, PINK, WHITE
from .frames import talker

SHELL = """
    ....FFEE. ..FFEECE. .FEEECFE. .FEDDCED. FCCCCCDD. ECFFECCC. ECEEDCFE. DCEDDCED. DCCCCCDD. FFFFEEEE.
    .EEDDDDD.
"""
BODY = "vvvvvu. uvvuuu. JuFccF. KJEFFE. KKJJJJJ IJJIIII IIFccF. .IEFFE. .JJ.EI. .JJ.IJ. KKKJJKK"
HEAD = "...KKKKK... ..KzzKKKKJ. .KwwwKKwwwJ wwKKKKKKKww {} {} JppKKKKKKpJ JJK{}KJJ .IJK{}JJI. ...I{}I..."
EYES = {"open": ("JKKkKKKKkKJ", "JKKkKKKKkKJ"), "shut": ("JKKKKKKKKKJ", "JKkkKKKKkkJ")}
MOUTHS = {
    "shut": ("kKKKk", "kkk", "JJJJ"),
    "ajar": ("kkkkk", "kpk", "JkJJ"),
    "wide": ("kkkkk", "qqq", "kpkJ"),
}
BEARD = "wwwc .wc. .w.."
STAFF = ".FFE. FD..D E...."
LANTERN = ".oo. oyyo {} {} {} oooo"
FLAMES = (("zwzy", "zwwy", "yzzy"), ("zzwy", "zwwz", "zwwy"))


def _tortoise(eyes: str, mouth: str, nod: int, beat: int) -> Canvas:
    canvas = Canvas(24, 24)
    with canvas.outlined(INK) as part:
        part.paste(sketch(SHELL), 1, 10)
    with canvas.outlined(INK) as part:
        part.paint(part.rect(17, 4, 1, 19), EARTH[4])
        part.paste(sketch(STAFF), 17, 1).paste(sketch(LANTERN.format(*FLAMES[beat])), 19, 4)
    with canvas.outlined(INK) as part:
        part.paste(sketch(BODY), 9, 12).paste(sketch("KK JJ"), 16, 15)
    with canvas.outlined(INK) as part:
        part.paste(sketch(HEAD.format(*EYES[eyes], *MOUTHS[mouth])), 5, 1 + nod)
    return canvas.paste(sketch(BEARD), 9, 11 + nod)


def _portrait() -> Canvas:
    canvas = Canvas(40, 40)
    above_edge = canvas.y < 39
    with canvas.outlined(INK) as part:
        shell = part.ellipse(18, 35, 17, 17) & above_edge
        seams = part.line((3, 27), (8, 29), (11, 24)) | part.line((8, 29), (6, 35), (1, 35))
        seams |= part.line((6, 35), (9, 39)) | part.line((33, 28), (29, 31), (31, 36), (35, 36))
        part.paint(shell, EARTH[2])
        part.bevel(shell & ~seams, EARTH[3:], 2)
    with canvas.outlined(INK) as part:
        part.paste(
            sketch("vvvvvvvvvvvvvvvvvvvvu " * 3 + "uvvvuuvvvvvvvvvuuvvuu .uuuvvvvvvvvvvvvvuuu."), 11, 31
        )
        part.paste(sketch("..uuuuuuuuuuuuuuuuu.. ..uvvuFccccccccFFEE.. ..uvvuEFFFFFFFFEEDD.."), 11, 36)
    with canvas.outlined(INK) as part:
        head = part.ellipse(21, 14, 12.5, 12) | part.ellipse(21.5, 22, 14.5, 9.5)
        part.paint(head, LEAF[2])
        part.paint(head & shift(head, -1, -1), LEAF[3])
        part.paint(head & shift(head, -3, -3), LEAF[4])
        part.paint(part.ellipse(16, 5.5, 2.6, 1.2), FIRE[4])
        for x, y in ((23, 4), (26, 6), (22, 7)):
            part.paste(sketch("JJ"), x, y)
        for x in (14, 25):
            part.paste(sketch(".kkk. kwwkk kwkkk kkkkk kkkHk .kkk. .JJJ."), x, 14)
        part.paste(sketch("I..I"), 20, 22)
        part.paint(part.ellipse(11, 24, 2.2, 1.4) | part.ellipse(32, 24, 2.2, 1.4), PINK)
        part.paste(sketch("k............k .kk........kk. ...kkkkkkkk..."), 15, 24)
    for joints in (((17, 10, 1.6), (12, 10, 2), (6, 15, 0.8)), ((26, 10, 1.6), (31, 10, 2), (37, 15, 0.8))):
        brow = canvas.limb(joints)
        canvas.paint(grow(brow) & ~canvas.solid, INK)
        canvas.paint(shift(brow, 0, 1) & canvas.where(LEAF[4]), LEAF[2])
        canvas.paint(brow, WHITE)
    with canvas.outlined(LEAF[0]) as part:
        part.paste(sketch(".wwwwww. wwwwwww4 ww4ww4w4 .w4ww44. .wwww4.. ..ww4... ..w4...."), 18, 29)
    return canvas


def sprites() -> Sprites:
    yield from talker("tortoise", _tortoise, _portrait())
