"""The stopwatch that a timed switch and its door both show."""

from game.anchors import MIDDLE
from game.kinds.looks.pen import Pen

_FRAMES = 24


def draw_timer(pen: Pen, x: int, y: int, share_left: float) -> None:
    if share_left > 0:
        pen.draw("timer", x, y, min(int(share_left * _FRAMES), _FRAMES - 1), MIDDLE)
