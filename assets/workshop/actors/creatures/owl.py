"""The Skyworks' talker, a fussy clockwork owl with a monocle and a watch, and its portrait."""

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.palette import BLUE, CREAM, EARTH, FIRE, INK, STONE, VIOLET, WHITE
from .frames import talker

HEAD = """
    F...........E EF.........ED EEFFFFFEEEEED EccccEEyzzyD. E{}D E{}D EccccyyyyyyoD .DEEE{}DDD.
"""
EYES = {"open": ("cwkkcEzPkkz", "cwkkcEzPkky"), "shut": ("cccccEzPPPz", "ckkkcEzkkky")}
BEAKS = {"shut": "Eyo", "ajar": "yko", "wide": "kqk"}
BODY = "DEvvuvvED. DEuvcvuEDD DEFcccFEDD CDFDcDFEDC CDFcDcFDC. .CDFFFDC.. ..3...3... .yoy.yoy.."
KEYS = ("4w.. 4.4. 3343 3.3. 33..", ".w.. .4.. .343 .3.. .3..")
WATCH = ".zy. {} {} .yo."
HANDS = (("zkwy", "ywwo"), ("zwwy", "ywko"))


def _owl(eyes: str, mouth: str, nod: int, beat: int) -> Canvas:
    canvas = Canvas(24, 24)
    with canvas.outlined(INK) as part:
        part.paste(sketch(KEYS[beat]), 3, 15).paste(sketch(BODY), 7, 15)
    with canvas.outlined(INK) as part:
        part.paste(sketch(HEAD.format(*EYES[eyes], BEAKS[mouth])), 5, 5 + nod)
        part.paste(sketch("o"), 11, 13 + nod)
    with canvas.outlined(INK) as part:
        part.paste(sketch("DEEF ...y"), 16, 15).paste(sketch(WATCH.format(*HANDS[beat])), 18 + beat, 17)
    return canvas


def _portrait() -> Canvas:
    canvas = Canvas(40, 40)
    with canvas.outlined(INK) as part:
        part.bevel(part.ellipse(20, 39, 15, 11) & (part.y < 39), EARTH[2:5], 2)
        part.paint(part.ellipse(20, 39, 8, 9) & (part.y < 39), CREAM)
    with canvas.outlined(INK) as part:
        tuft = part.polygon((3, 1), (15, 7), (6, 13))
        part.bevel(part.ellipse(20, 18, 16.5, 13) | tuft | tuft[:, ::-1], EARTH[3:], 2)
        part.paint(part.ellipse(12.5, 18, 7.4) | part.ellipse(27.5, 18, 7.4), CREAM)
        part.paint(part.line((19, 6), (19, 11)), EARTH[2])
        for x, y in ((16, 8), (22, 8), (7, 26), (31, 26)):
            part.paste(sketch("w C"), x, y)
        part.paint(part.ellipse(12.5, 18, 5), INK)
        part.paint(part.ellipse(12.5, 18, 4), WHITE)
        part.paint(part.ellipse(13.5, 19, 2.2), INK)
        part.paint(part.ellipse(12.5, 18, 4) & (part.y < 17), EARTH[4])
        part.paint(part.rect(8, 17, 9, 1), INK)
    with canvas.outlined(INK) as part:
        part.bevel(part.ellipse(27.5, 17.5, 6.6), FIRE[2:])
        part.paint(part.ellipse(27.5, 17.5, 5), BLUE[4])
        part.paint(part.ellipse(27, 18, 3), INK)
        part.paste(sketch("ww w."), 25, 16)
    canvas.paint(canvas.line((34, 22), (35, 28), (33, 33), (30, 35)) & canvas.checker, STONE[4])
    with canvas.outlined(INK) as part:
        part.paste(sketch("zzyo zyyo .yo. .yo."), 18, 22)
    with canvas.outlined(INK) as part:
        bow = part.polygon((13, 31), (19, 34), (13, 37))
        part.bevel(bow | bow[:, ::-1] | part.rect(18, 33, 4, 3), (*VIOLET, VIOLET[1]))
    return canvas


def sprites() -> Sprites:
    yield from talker("owl", _owl, _portrait())
