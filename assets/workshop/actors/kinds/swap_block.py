"""The two swap blocks: a square one with a sun, and one with cut corners and a moon."""

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.geometry import Mask, grow
from ...toolkit.palette import BLUE, FIRE, INK, VIOLET, WHITE, Colour, Ramp, mix

SUN = "....ww.... .w......w. ...wwww... ..wwwwww.. w.wwwwww.w w.wwwwww.w ..wwwwww.. ...wwww... .w......w. ....ww...."
MOON = ".......... ...wwww... ..www..... .www...... .www...... .www...... .wwww...w. ..wwwwww.. ...wwww... .........."


def _shape(cut: int, inset: int) -> Mask:
    canvas = Canvas(16, 16)
    across, down = abs(canvas.x - 7.5), abs(canvas.y - 7.5)
    corners: Mask = across + down > 15 - cut - inset
    return canvas.rect(inset, inset, 16 - 2 * inset, 16 - 2 * inset) & ~corners


def _emblem(rows: str) -> Mask:
    return Canvas(16, 16).paste(sketch(rows), 3, 3).solid


def _solid(cut: int, emblem: str, ramp: Ramp, mark: Colour) -> Canvas:
    canvas = Canvas(16, 16)
    canvas.paint(_shape(cut, 0), INK)
    canvas.bevel(_shape(cut, 1), ramp)
    canvas.paint(_emblem(emblem), mark)
    return canvas


def _open(cut: int, emblem: str, colour: Colour) -> Canvas:
    """Return an open block as a dotted rim with a dark edge, which shows against sky and stone alike."""
    canvas = Canvas(16, 16)
    rim = _shape(cut, 1) & ~_shape(cut, 2)
    rim &= (abs(canvas.x - 7.5) > 2) & (abs(canvas.y - 7.5) > 2)
    canvas.paint(_shape(cut, 1), INK, alpha=70)
    canvas.paint(grow(rim), INK, alpha=120)
    canvas.paint(rim, colour)
    canvas.paint(_emblem(emblem), colour, alpha=130)
    return canvas


def sprites() -> Sprites:
    yield "swap_sun", _solid(0, SUN, FIRE[2:], FIRE[0])
    yield "swap_sun_open", _open(0, SUN, mix(FIRE[3], FIRE[4], 0.4))
    yield "swap_moon", _solid(3, MOON, (BLUE[0], mix(BLUE[1], VIOLET[1], 0.4), BLUE[3]), WHITE)
    yield "swap_moon_open", _open(3, MOON, BLUE[4])
    flash = Canvas(16, 16)
    flash.paint(_shape(1, 0), WHITE)
    yield "swap_flash", flash
