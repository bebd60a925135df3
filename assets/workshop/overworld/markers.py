"""The markers of the levels on the overworld, the ring and arrow that point at them, and the window's icon."""

from ..toolkit.canvas import Canvas, Sprites, sketch
from ..toolkit.palette import BLUE, CREAM, EARTH, FIRE, INK, PINK, STONE, WHITE, Ramp
from ..toolkit.sheets import numbered
from .landforms import pennant

_LOCK = "..kkkkk.. .k44443k. .k4kkk3k. kkkkkkkkk kzyyyyyok kyyykyyok kyyykyyok koooooook kkkkkkkkk"
_STAR = "....w.... ...www... wwwwwwwww ..wwwww.. .ww...ww."
_CRACK = "....kk.... .....kk... ..kkkkkkk. kkk..kk..k ....kk.... ...kk....."
_WARNING = "....k.... ...kyk... ..kykyk.. ..kykyk.. .kyykyyk. .kyyyyyk. kyyykyyyk kyyyyyyyk .kkkkkkk."


def _level_marker(face: Ramp, edge: Ramp) -> Canvas:
    """Return a round plinth, with the middle of its top at the middle of the picture."""
    canvas = Canvas(28, 28)
    canvas.bevel(canvas.ellipse(14, 17, 12, 7.5) | canvas.rect(2, 14, 24, 3), (INK, edge[0], edge[0]))
    canvas.bevel(canvas.ellipse(14, 14, 12, 7.5), (edge[1], edge[1], edge[2]))
    inner = canvas.ellipse(14, 14, 8.5, 5)
    canvas.bevel(inner, face, 2, outline=edge[0])
    return canvas.outline(INK)


def _ring(step: int) -> Canvas:
    canvas = Canvas(44, 32)
    ring = canvas.ellipse(22, 17, 17 + step, 13 + step) & ~canvas.ellipse(22, 17, 15 + step, 11 + step)
    canvas.paint(ring & (abs(canvas.x - 21.5) > 4) & (abs(canvas.y - 16.5) > 3), WHITE)
    return canvas.outline(INK)


def _arrow() -> Canvas:
    canvas = Canvas(14, 22)
    canvas.bevel(canvas.polygon((2, 1), (12, 10), (12, 11), (2, 20)), FIRE[2:], 2)
    return canvas.outline(INK)


def _icon() -> Canvas:
    canvas = Canvas(32, 32)
    for x in (10, 22):
        canvas.bevel(canvas.ellipse(x, 9, 4, 8), (EARTH[5], CREAM, WHITE))
        canvas.paint(canvas.ellipse(x, 9, 1.6, 5), PINK)
    canvas.bevel(canvas.ellipse(16, 27, 11, 4), FIRE[:3])
    canvas.bevel(canvas.ellipse(16, 20, 12.5, 8), (EARTH[5], CREAM, WHITE), 2)
    face = "..wk......wk.. ..kk......kk.. ..kk..rr..kk.. pp..k....k..pp pp...kkkk...pp"
    return canvas.paste(sketch(face), 9, 18).outline(INK)


def sprites() -> Sprites:
    gold = EARTH[3], FIRE[3], FIRE[4]
    yield "locked_0", _level_marker(STONE[:3], STONE[1:4]).paste(sketch(_LOCK), 10, 7)
    cracked = _level_marker(EARTH[:3], FIRE[:3]).paste(sketch(_CRACK), 9, 11)
    yield "broken_0", cracked.paste(sketch(_WARNING), 18, 1)
    yield "won_0", _level_marker(BLUE[:3], gold).paste(sketch(_STAR), 10, 11)
    for step, face in enumerate((FIRE[:3], FIRE[:3], FIRE[1:4], (FIRE[1], FIRE[2], FIRE[4]))):
        yield f"open_{step}", _level_marker(face, gold)
    yield from numbered("flag", map(pennant, range(4)))
    yield from numbered("ring", map(_ring, range(2)))
    yield "arrow", _arrow()
    yield "icon", _icon()
