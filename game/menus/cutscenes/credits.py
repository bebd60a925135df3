"""The scrolling credits."""

from collections.abc import Sequence
from typing import NamedTuple

from game.campaigns.manifest.story import Credit
from game.palette import GOLD, WHITE, Color
from game.ui.label import label, lines_of
from game.ui.painter import HEIGHT, WIDTH, Painter

_SPEED = 24  # pixels a second
_TITLE_ROW, _ROW, _GAP = 26, 15, 30  # pixels
_TEXT_WIDTH = WIDTH - 160


class _Row(NamedTuple):
    y: int
    text: str
    color: Color
    size: int


class CreditsRoll:
    def __init__(self, credits: Sequence[Credit]) -> None:
        self._rows: list[_Row] = []
        y = 0
        for credit in credits:
            if credit.title:
                self._rows.append(_Row(y, credit.title, GOLD, 2))
                y += _TITLE_ROW
            for line in credit.lines:
                for text in lines_of(line, _TEXT_WIDTH) or [""]:
                    self._rows.append(_Row(y, text, WHITE, 1))
                    y += _ROW
            y += _GAP
        self.seconds = (y - _GAP + HEIGHT) / _SPEED if self._rows else 0

    def draw(self, painter: Painter, seconds: float) -> None:
        top = HEIGHT - round(seconds * _SPEED)
        for y, text, color, size in self._rows:
            if -_TITLE_ROW < top + y < HEIGHT:
                label(painter, text, WIDTH / 2, top + y, _TEXT_WIDTH, color, align=0.5, size=size)
