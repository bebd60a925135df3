"""The Magpie, who kicks an avalanche loose. He is only a picture here, and harms nobody."""

from game.anchors import MIDDLE
from game.kinds.avalanche.billows import BODY
from game.kinds.avalanche.piste import Piste
from game.kinds.base.pen import Pen, is_near_view

_PERCH = 64  # pixels from the heap's foot up to his middle
_ESCORT = 0.8  # of its height, at which he flies
_BEHIND = 24  # pixels from its foot
_TAKE_OFF_TICKS = 50
_PARTING = 400  # pixels in which he has climbed out of sight
_SPURT, _CLIMB = 380, 440  # pixels that he gains meanwhile, ahead and up


def draw_perched(pen: Pen, piste: Piste, doing: str) -> None:
    if is_near_view(pen, piste.x, y := piste.y_at(0) - _PERCH):
        pen.draw(f"magpie_{doing}", piste.x, y, pen.clock / 10, MIDDLE, (piste.way, 1))


def draw_flying(pen: Pen, piste: Piste, reach: float, height: float, ticks: float, follows: bool) -> None:
    """Over its brow, and then away: at once, or if he `follows` it, just before it ends."""
    parts_at = max(piste.length - BODY / 2, 0) if follows else 0
    gone = (max(reach - parts_at, 0) / _PARTING) ** 2
    if gone < 1:
        aloft = min(ticks / _TAKE_OFF_TICKS, 1)
        distance = reach - _BEHIND * aloft
        rise = _PERCH + (height * _ESCORT - _PERCH) * aloft + _CLIMB * gone
        x, y = piste.x_at(distance + _SPURT * gone), piste.y_at(min(distance, parts_at)) - rise
        if is_near_view(pen, x, y):
            pen.draw("magpie_fly", round(x), round(y), pen.clock / 5, MIDDLE, (piste.way, 1))
