"""The Caverns' talker, a brisk salamander with a miner's lamp and a pick, and its portrait."""

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.palette import BLUE, CREAM, FIRE, INK, STONE, WHITE
from .frames import talker

HELMET = "...zzzy..... ..zwzyyy3{} .zzyyyyy3{} yyyyyyyooooo"
LAMPS = (("wP.", "wP."), ("ww.", "Pw."))
HEAD = ".oo{}o.. roo{}ooo rqooooooooko ro{} .r{}"
EYES = {"open": ("wkoowk", "wkoowk"), "shut": ("oooooo", "kkookk")}
MOUTHS = {
    "shut": ("okooooooo.", "occkkkkc.."),
    "ajar": ("okkkkkkkk.", "occkppcc.."),
    "wide": ("okkkkkkkk.", "ockqqppk.."),
}
BODY = "oMooMo. oMccMoo oMNNMLoo oMyNyL.. .MMMML.. .MML.ML. .ML..ML. BCC..BCC"
TAILS = ("o..... oo.... ro.... rqo... .rooqo ..rrrr", "...... .o.... oo.... rq.... rrooqo .rrrrr")
PICK = ".4ww4. 43ED34 3.ED.3"


def _salamander(eyes: str, mouth: str, nod: int, beat: int) -> Canvas:
    canvas = Canvas(24, 24)
    with canvas.outlined(INK) as part:
        part.paste(sketch(TAILS[beat]), 2, 15)
    with canvas.outlined(INK) as part:
        part.paste(sketch("E " * 10), 19, 13).paste(sketch(PICK), 17, 12 + beat)
    with canvas.outlined(INK) as part:
        part.paste(sketch(BODY), 8, 15).paste(sketch("oooo"), 16, 17)
    with canvas.outlined(INK) as part:
        part.paste(sketch(HEAD.format(*EYES[eyes], *MOUTHS[mouth])), 5, 8 + nod)
    with canvas.outlined(INK) as part:
        part.paste(sketch(HELMET.format(*LAMPS[beat])), 5, 3 + nod)
    return canvas


def _portrait() -> Canvas:
    canvas = Canvas(40, 40)
    with canvas.outlined(INK) as part:
        chest = part.ellipse(20, 40, 14, 10) & (part.y < 39)
        part.bevel(chest, FIRE[1:4], 2)
        part.paint(chest & part.ellipse(20, 38, 5, 8), CREAM)
        for x in (11, 25):
            part.bevel(chest & part.rect(x, 30, 4, 9), BLUE[:3])
            part.paste(sketch("zy yo"), x + 1, 36)
    with canvas.outlined(INK) as part:
        head = part.ellipse(20, 19, 13, 10) | part.ellipse(21, 25, 17, 8)
        part.bevel(head, FIRE[1:4], 2)
        part.paint(head & part.ellipse(21, 33, 13, 5), CREAM)
        for x, y in ((6, 22), (9, 25), (34, 22), (8, 18)):
            part.paste(sketch("qq qq"), x, y)
        for x in (12, 25):
            part.paste(sketch(".kkkk. kwwwwk kwwkwk kwkkkk kwkkkk .kkkk."), x, 16)
        part.paste(sketch("q...q"), 20, 23)
        grin = "k....................k .kk................kk. ..kkkkkkkkkkkkkkkkkk.. ....kwwwwwwwwwwwkk...."
        part.paste(sketch(grin + " .....kkqqppppqkk...... .......kkkkkkk........"), 11, 24)
    with canvas.outlined(INK) as part:
        part.bevel(part.dome(20, 13, 13, 11), FIRE[2:], 2)
        part.bevel(part.rect(4, 12, 33, 3), FIRE[2:])
    with canvas.outlined(INK) as part:
        part.bevel(part.ellipse(22, 7, 5), STONE[2:])
        part.paint(part.ellipse(22, 7, 3.4), BLUE[3])
        part.paint(part.ellipse(21.6, 6.6, 2.6), WHITE)
    return canvas


def sprites() -> Sprites:
    yield from talker("salamander", _salamander, _portrait())
