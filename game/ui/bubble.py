"""Drawing a panel of wrapped text, for signs and messages."""

from functools import lru_cache

from atlas_core import Texture2D
from game.anchors import CORNER
from game.palette import INK, Color
from game.ui.painter import HEIGHT, WIDTH, Painter
from game.ui.system_text import render_text
from game.ui.text import LINE, in_pixel_font, width_of, wrapped, write

_MOST_LINES, _MOST_LETTERS = 16, 1200


@lru_cache(16)
def laid_out(text: str, width: int) -> tuple[list[str] | Texture2D, int, int]:
    """Return the lines of a text, or its picture if the pixel font lacks a letter, with its width and height."""
    text = text[:_MOST_LETTERS].replace("\t", " ")
    if in_pixel_font(text):
        lines = wrapped(text, width)[:_MOST_LINES] or [""]
        return lines, max(map(width_of, lines)), len(lines) * LINE - 2
    page = Texture2D(render_text(text, width, _MOST_LINES))
    return page, *page.size


def draw_bubble(
    painter: Painter, text: str, x: float, bottom: float, width: int = 200, color: Color = INK
) -> None:
    """Draw text on a panel that is centred on `x` but kept on the canvas."""
    content, width, height = laid_out(text, width)
    left = round(min(max(x - width / 2, 10), WIDTH - width - 10))
    top = round(min(max(bottom - height - 6, 30), HEIGHT - height - 10))
    painter.panel(left - 7, top - 6, width + 14, height + 12, color)
    if isinstance(content, Texture2D):
        painter.add(content, left, top, CORNER)
    else:
        for number, line in enumerate(content):
            write(painter, line, left + width / 2, top + number * LINE, align=0.5, shadow=False)
