"""Writing in the game's pixel font."""

from collections.abc import Callable
from functools import lru_cache

from atlas_core import SpriteFrame
from game.anchors import CORNER
from game.palette import INK, WHITE, Color
from game.sim.tuning import RATE
from game.ui.painter import Painter, actors

LINE = 12  # pixels from one line to the next
_SPACE_WIDTH = 4
_PLAIN_SIGNS = str.maketrans("‘’“”„–—", '\'\'"""--')  # word processors put these in


@lru_cache(1024)
def _glyph(letter: str) -> SpriteFrame | None:
    return actors().get(f"font/{ord(letter.translate(_PLAIN_SIGNS))}.png")


def in_pixel_font(text: str) -> bool:
    return all(letter.isspace() or _glyph(letter) for letter in text)


@lru_cache(1024)
def _layout(text: str) -> tuple[list[tuple[SpriteFrame, int]], int]:
    glyphs, x = [], 0
    for letter in text:
        glyph = None if letter.isspace() else _glyph(letter) or _glyph("?")
        if glyph:
            glyphs.append((glyph, x))
        x += glyph.source_size[0] + 1 if glyph else _SPACE_WIDTH
    return glyphs, max(x - 1, 0)


def width_of(text: str) -> int:
    return _layout(text)[1]


def wrapped(text: str, width: int, measure: Callable[[str], float] = width_of) -> list[str]:
    """Break text into lines no wider than `width`: at spaces, or anywhere in a word too long for a line."""
    lines = []
    for paragraph in text.splitlines():
        line = ""
        for letter in paragraph:
            line += letter
            if measure(line) > width and len(line) > 1:
                head, space, tail = line.rpartition(" ")
                lines.append(head if space else line[:-1])
                line = tail if space else letter
        lines.append(line)
    return lines


def write(
    painter: Painter,
    text: str,
    x: float,
    y: float,
    color: Color = WHITE,
    align: float = 0,
    size: int = 1,
    shadow: bool = True,
) -> None:
    """Draw one line with its top at `y`. `align` is 0 for left, 0.5 for centred and 1 for right."""
    glyphs, width = _layout(text)
    left = round(x - width * size * align)
    passes = ((INK, size), (color, 0)) if shadow else ((color, 0),)
    for ink, drop in passes:
        for glyph, offset in glyphs:
            painter.add(glyph, left + offset * size + drop, y + drop, CORNER, (size, size), ink)


def clock_time(ticks: int) -> str:
    minutes, hundredths = divmod(round(ticks * 100 / RATE), 6000)
    return f"{minutes}:{hundredths / 100:05.2f}"
