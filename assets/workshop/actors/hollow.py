"""The pictures of docs/examples/hollow: a mole who lights lamps, his lamps, two enemies, a boss and the logo."""

from pathlib import Path

from ..toolkit.canvas import Canvas, Sprites, sketch
from ..toolkit.palette import BLUE, CREAM, EARTH, FIRE, INK, LEAF, PINK, STONE, VIOLET, WHITE
from ..toolkit.sheets import numbered, sprite_sheet

_BRASS = (EARTH[2], EARTH[3], EARTH[4], FIRE[3], FIRE[4])
_WAX = (EARTH[5], CREAM, WHITE)
_FUR = STONE[1:4]
# Each letter of the logo is strokes on a grid that is 2 wide and 4 high. Each pair of digits is a point's x and y.
_LETTERS = {
    "A": ("04 01 10 21 24", "03 23"),
    "G": ("20 10 01 03 14 24 22",),
    "H": ("00 04", "20 24", "02 22"),
    "I": ("10 14", "00 20", "04 24"),
    "L": ("00 04 24",),
    "M": ("04 00 12 20 24",),
    "O": ("10 01 03 14 23 21 10",),
    "P": ("04 00 10 21 12 02",),
    "T": ("00 20", "10 14"),
    "W": ("00 04 12 24 20",),
}


def _draw_flame(canvas: Canvas, x: float, foot: float, height: float, lean: float) -> None:
    for share, colour in ((1, FIRE[2]), (0.7, FIRE[3]), (0.4, FIRE[4])):
        radius = height * share / 3
        tip = (x + lean * share, foot - height * share, 0.5)
        canvas.paint(canvas.limb([(x, foot - radius, radius), tip]), colour)


def _lamp(lean: int | None) -> Canvas:
    """Return a lamp on a post. It is out if its flame has no `lean`."""
    lamp = Canvas(16, 48)
    lamp.bevel(lamp.rect(7, 20, 3, 25) | lamp.rect(4, 44, 9, 4) | lamp.rect(5, 24, 7, 2), _FUR)
    lamp.paint(lamp.polygon((2, 7), (14, 7), (12, 18), (4, 18)), _BRASS[1])
    lamp.paint(lamp.polygon((3, 8), (13, 8), (11, 17), (5, 17)), STONE[0] if lean is None else FIRE[1])
    lamp.bevel(lamp.polygon((1, 7), (8, 1), (15, 7)) | lamp.rect(4, 18, 9, 2), _BRASS[1:4])
    if lean is None:
        lamp.paint(lamp.rect(8, 15, 1, 3), STONE[3])
    else:
        _draw_flame(lamp, 8.5, 18, 10, lean)
    return lamp.outline(INK)


def _mole(*, stoop: int = 0, is_talking: bool = False) -> Canvas:
    mole = Canvas(26, 28)
    mole.paint(mole.rect(5, 25, 4, 2) | mole.rect(12, 25, 4, 2), PINK)
    mole.bevel(mole.ellipse(10, 20, 7, 6), LEAF[1:4])
    mole.bevel(mole.ellipse(10, 13 + stoop, 6, 5) | mole.ellipse(15, 14 + stoop, 4, 2), _FUR)
    mole.paint(mole.rect(5, 17 + stoop, 11, 2) | mole.rect(5, 19, 2, 4), FIRE[1])
    mole.bevel(mole.dome(10, 9 + stoop, 5, 5) | mole.rect(3, 8 + stoop, 14, 2), EARTH[2:5])
    mole.paste(sketch(".yy....... yPky...... yPPy...pp. .yy....pp."), 10, 10 + stoop)
    mole.paint(mole.rect(13, 16, 3, 2 * is_talking), INK)
    mole.paint(mole.rect(22, 4, 1, 23), EARTH[4])
    mole.paste(sketch(".yy y.y y.."), 22, 1).paste(sketch("IIIIpp HHHHpp"), 17, 19)
    return mole.outline(INK)


def _mole_portrait() -> Canvas:
    face = Canvas(48, 48)
    face.bevel(face.ellipse(24, 50, 21, 12), LEAF[1:4], 3)
    face.bevel(face.ellipse(24, 39, 16, 5) | face.rect(11, 40, 6, 8), FIRE[:3], 2)
    face.bevel(face.ellipse(24, 26, 16, 13), _FUR, 3)
    face.bevel(face.ellipse(26, 31, 8, 6), STONE[2:5])
    face.bevel(face.dome(24, 14, 13, 12) | face.ellipse(24, 14, 21, 3), EARTH[2:5], 2)
    face.paint(face.rect(12, 9, 24, 2), FIRE[0])
    face.paint(face.rect(23, 22, 5, 1), FIRE[3])
    for x in (18, 33):
        face.paint(face.ellipse(x, 23, 5.5), FIRE[3])
        face.paint(face.ellipse(x, 23, 4.4), BLUE[4])
        face.paste(sketch("wk kk kk"), x - 1, 22)
    face.bevel(face.ellipse(26, 29, 4, 2.6), (FIRE[1], PINK, WHITE))
    face.paste(sketch("k......k .kkkkkk. ..wwww.. ..wwww.."), 22, 32)
    face.outline(INK)
    for points in (((16, 31), (5, 29)), ((16, 33), (6, 35)), ((36, 31), (45, 29)), ((36, 33), (44, 35))):
        face.paint(face.line(*points), STONE[4])
    return face


def _wickling(step: int) -> Canvas:
    """Return a walking candle. Its flame is tall enough to show above the spikes that the game draws on it."""
    candle = Canvas(16, 32)
    for x in ((3, 10), (5, 8), (4, 11), (6, 8))[step]:
        candle.paint(candle.rect(x, 29, 3, 2), EARTH[3])
    top = 18 + step % 2
    candle.bevel(candle.rect(4, top, 9, 29 - top) | candle.rect(3, top, 11, 3), _WAX, 2)
    candle.paste(sketch("k....k .k..k. .r..r. ...... ..kk.."), 6, top + 3)
    candle.outline(INK)
    _draw_flame(candle, 8.5, top - 3, 14, (-2, -1, 0, -1)[step])
    return candle


def _puffball(swell: float) -> Canvas:
    puff = Canvas(20, 20)
    puff.bevel(puff.rect(6, 15, 8, 4), _WAX)
    puff.bevel(puff.ellipse(10, 11 - swell / 2, 7 + swell, 5.5 + swell), (*VIOLET, PINK), 2)
    for x, y in ((6, 9), (9, 7), (5, 12)):
        puff.dot(x, y - round(swell), CREAM)
    puff.paste(sketch("wk.wk wk.wk ..... ..kk. ..kk." if swell > 1 else "..... kk.kk ..... ..k.."), 10, 8)
    return puff.outline(INK)


def _snuffer(*, stride: int = 0, lift: int = 0, eyes: str = "glare", lean: int = 0) -> Canvas:
    """Return a brass candle snuffer on legs. The flame that it stole shows through a grate in its belly."""
    boss = Canvas(48, 50)
    rim = 40 - lift
    for hip, reach in ((16, stride), (32, -stride)):
        leg = boss.stroke(1.6, (hip, rim), (hip + reach, 46)) | boss.dome(hip + reach + 1, 49, 5, 4)
        boss.bevel(leg, _FUR)
    boss.bevel(boss.ring(24 + lean, rim - 32, 4.5, 2), _BRASS[1:4])
    top = rim - 28
    cone = boss.polygon(
        (19 + lean, top), (28 + lean, top), (36, top + 12), (41, rim), (6, rim), (11, top + 12)
    )
    boss.shade(cone, _BRASS, 1 - abs(boss.x - 17) / 24, dither=0.5)
    boss.bevel(boss.stroke(2.4, (5, rim), (43, rim)), _BRASS[:3])
    for x in range(7, 44, 7):
        boss.dot(x, rim - 1, FIRE[4])
    grate = boss.arch(26, rim - 13, 7, rim - 3)
    boss.paint(grate, FIRE[0])
    _draw_flame(boss, 26, rim - 3, 9, stride / 2)
    boss.paint(grate & (boss.x % 4 == 0), INK)
    boss.paint(boss.stroke(3.4, (19, top + 9), (31, top + 9)), INK)
    drawn = {
        "glare": "OO........OO OPOO....OOPO .OOO....OOO.",
        "wide": ".rzr....rzr. rzwzr..rzwzr .rzr....rzr.",
        "dazed": ".4.4....4.4. ..4......4.. .4.4....4.4.",
    }
    return boss.paste(sketch(drawn[eyes]), 19, top + 8).outline(INK)


def _logo() -> Canvas:
    logo = Canvas(260, 84)
    for word, left, top, across, down in (("LAMPLIGHT", 36, 6, 7, 5), ("HOLLOW", 38, 40, 11, 9)):
        for place, letter in enumerate(word):
            start, mask = left + place * (3 * across + 1), logo.empty_mask()
            for stroke in _LETTERS[letter]:
                points = [(start + int(xy[0]) * across, top + int(xy[1]) * down) for xy in stroke.split()]
                mask |= logo.stroke(across / 3, *points)
            logo.bevel(mask, FIRE[2:])
    return logo.outline(INK).paste(_lamp(1), 10, 32).paste(_lamp(-1), 238, 32)


def _sprites() -> Sprites:
    yield "logo", _logo()
    yield "lamp", sprite_sheet([_lamp(lean) for lean in (None, -1, 1)], 3)
    yield from numbered("mole/idle", [_mole(stoop=stoop) for stoop in (0, 0, 0, 1, 1, 1)])
    yield from numbered("mole/talk", [_mole(is_talking=True), _mole()])
    yield "mole/portrait", _mole_portrait()
    yield from numbered("wickling/walk", map(_wickling, range(4)))
    yield "puffball/idle", _puffball(0)
    yield from numbered("puffball/alert", map(_puffball, (1.2, 2)))
    yield "snuffer/idle", _snuffer()
    yield "snuffer/rise", _snuffer(lift=2, stride=-2)
    yield from numbered("snuffer/walk", [_snuffer(stride=step, lift=step == 0) for step in (3, 0, -3, 0)])
    yield from numbered("snuffer/run", [_snuffer(stride=step, eyes="wide", lean=3) for step in (5, -5)])
    yield from numbered("snuffer/alert", [_snuffer(lift=lift, eyes="wide") for lift in (0, 2)])
    yield from numbered("snuffer/stunned", [_snuffer(lift=-5, eyes="dazed", lean=lean) for lean in (-1, 1)])


def write_art(folder: Path) -> None:
    for name, canvas in _sprites():
        canvas.save(folder / f"{name}.png")
