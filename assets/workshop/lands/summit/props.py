"""The small decoration that stands on the Summit's floors or hangs from its ceilings.

None of it has the ink outline that marks what the hero can touch.
"""

from math import sin, tau

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.palette import BLUE, FIRE, LEAF, STONE, VIOLET, mix
from ...toolkit.sheets import floor_tile, named_by_function
from .snow import SNOW, cover_with_snow, draw_snowdrift

CLOTHS = (FIRE[1], FIRE[3], BLUE[2], LEAF[3], VIOLET[1])
STILL = {
    "tuft": "...w...... w..F...w.. .E.E.w.E.. .DEDED.D.E ..DCDCDCD. .4wwww4w4.",
    "heather_tuft": "..p....... .pvp...p.. ..v.p.pvp. p.H.v..v.. vHH.HHH.H. .ww4Hwww4.",
    "cairn": """
        ....www.... ...43w41... ....221.... ..wwww44... .3w32w221.. ..221111... .www33w44..
        3w3322222w4 32222222110 .221111110.
    """,
    "snowhare": """
        ..ww..w4... ..wp4.wp4.. ..wp4.wp4.. ...w4.w4... ..wwwww43.. .ww1ww1w43. .wwwoww443. ..www4443..
        ..MNNMMML.. .wwww4ML43. wwwwwwML443 wwwww444433 .w44444333.
    """,
    "sled": """
        ...wwwww4....... .DwwEw4wwEED..E. .CCCCCCCCCCC...D ...B.....B.....D ...B.....B....D. qrrrrrrrrrrrrq..
    """,
    "logs": """
        .....www4..... ....wwFw44.... ....EFDEC..... ..ww.EECww4... .wEFwCCBEw44.. .EFDECBEFDEC..
        .EFFECBEFFEC.. ..DDCBBBDDCww4
    """,
}
LANTERN = """
    ...ww4... .wwwww44. 122221110 ..1aba0.. ..1bcb0.. ..1aba0.. .1222110. ...210... ...210... ...210...
    ..w2104.. .www4444.
"""
BELL = "...D... ..FED.. .FEEDC. .FEDDC. .EEDDC. FEDDDCC ...B..."


def _drift(width: int) -> Canvas:
    canvas = Canvas(width, 16)
    draw_snowdrift(canvas, width * 0.4, width=width * 0.8, height=2 + width / 10)
    draw_snowdrift(canvas, width * 0.72, width=width * 0.5, height=1 + width / 16)
    return canvas


def _boulder() -> Canvas:
    canvas = Canvas(32, 16)
    large = canvas.polygon((3, 15), (4, 8), (9, 4), (16, 3), (21, 7), (23, 15))
    for rock in (large, canvas.ellipse(24, 14, 6, 5)):
        canvas.bevel(rock, STONE[1:4], 3)
        cover_with_snow(canvas, rock, depth=3)
    canvas.paint(canvas.line((12, 9), (11, 11), (13, 14)), STONE[1])
    draw_snowdrift(canvas, 6, width=12, height=2)
    return canvas


def _juniper() -> Canvas:
    canvas = Canvas(32, 16)
    for x, y, radius in ((15, 11, 8), (8, 14, 6), (23, 14, 6.5)):
        lobe = canvas.ellipse(x, y, radius, radius * 0.85)
        canvas.bevel(lobe, (LEAF[0], LEAF[1], LEAF[1]), 2)
        cover_with_snow(canvas, lobe, depth=3)
    for x, y in ((14, 10), (17, 9), (6, 14), (15, 14), (23, 14), (26, 13)):
        canvas.dot(x, y, FIRE[1])
    return canvas


def _fence() -> Canvas:
    canvas = Canvas(32, 16)
    for y in (7, 11):
        canvas.paste(sketch("wwww4.www4" * 3 + " " + "D" * 30 + " " + "B" * 30), 1, y - 1)
    for x in (3, 14, 26):
        canvas.paste(sketch(".w. ww4 " + "DCB " * 11), x, 3)
        draw_snowdrift(canvas, x + 1, width=9, height=2)
    return canvas


def _flag(frame: int) -> Canvas:
    canvas = Canvas(16, 16).paste(sketch("F. " + "DB " * 14), 3, 1)
    for i in range(9):
        wave = sin((i / 8 - frame / 4) * tau)
        top, height = 3 + round(wave * min(1, i / 3)) + i // 4, 5 - i // 4 * 2
        canvas.paint(canvas.rect(5 + i, top, 1, height), BLUE[3] if wave < 0.3 else BLUE[2])
        canvas.dot(5 + i, top + height - 1, BLUE[1])
    draw_snowdrift(canvas, 4, width=9, height=2)
    return canvas


def _lantern(frame: int) -> Canvas:
    flame = ("oyz", "yyz", "yzw", "oyw")[frame]
    return floor_tile(sketch(LANTERN.translate(str.maketrans("abc", flame))))


def _moss() -> Canvas:
    canvas = Canvas(16, 16)
    frost = mix(LEAF[1], BLUE[3], 0.45)
    for x, length in ((3, 5), (12, 7), (6, 10), (9, 4)):
        for y in range(0, length, 3):
            clump = canvas.ellipse(x + 0.5 + y % 2, y + 1, 2.2, 2)
            canvas.bevel(clump, (LEAF[1], frost, SNOW[1] if y else frost))
    return canvas


def _bells(frame: int) -> Canvas:
    canvas = Canvas(16, 32)
    for x, length, phase in ((4, 6, 0), (11, 16, 1)):
        sway = (0, 1, 0, -1)[(frame + phase) % 4]
        canvas.paint(canvas.line((x, 0), (x + sway, length)), FIRE[0])
        canvas.paste(sketch(BELL), x + sway - 3, length)
        canvas.paint(canvas.line((x + sway, length + 7), (x + 2 * sway, length + 11)), FIRE[1])
    return canvas


def _pennant(frame: int) -> Canvas:
    canvas = Canvas(16, 32).paste(sketch("..B......B.. ..B......B.. EDDDDDDDDDDC"), 2, 0)
    emblem = "MMMMMMLL MMMMMMML MMMwMMML MMww4MML MMwM4MML MNMMMNML NNNNNNNL MMMMMMML MMMMMMML"
    rows = "NMMMMMML " * 3 + emblem + " yyyyyyoo NMMMMMML y.y.y.o. y.y.y.o."
    for y, row in enumerate(rows.split()):
        canvas.paste(sketch(row), 4 + round(sin((y / 18 - frame / 4) * tau) * y / 12), 3 + y)
    return canvas


def sprites() -> Sprites:
    for name, text in STILL.items():
        yield f"deco/floor_{name}", floor_tile(sketch(text))
    yield "deco/floor_drift", _drift(16)
    yield "deco/floor_long_drift", _drift(32)
    yield from named_by_function("deco/floor_", _boulder, _juniper, _fence)
    yield "deco/hang_moss", _moss()
    for frame in range(4):
        yield f"deco/floor_flag_{frame}", _flag(frame)
        yield f"deco/floor_lantern_{frame}", _lantern(frame)
        yield f"deco/hang_bells_{frame}", _bells(frame)
        yield f"deco/hang_pennant_{frame}", _pennant(frame)
