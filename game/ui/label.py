"""Drawing one line of a designer's text, which may be long, or in a script that the pixel font lacks."""

from functools import lru_cache

from atlas_core import Texture2D
from game.anchors import CORNER, MIDDLE
from game.palette import INK, WHITE, Color
from game.ui.painter import Painter
from game.ui.system_text import length_of, render_text
from game.ui.text import in_pixel_font, width_of, wrapped, write

_MOST_LETTERS = 200  # no line has room for more
_LARGEST_PIXEL_SIZE, _LARGEST_SYSTEM_SIZE = 5, 4  # These give headlines of about the same height.
_RISE = 4  # pixels by which a system font's line starts above its letters


def lines_of(text: str, width: int) -> list[str]:
    return wrapped(text, width, width_of if in_pixel_font(text) else length_of)


@lru_cache(256)
def _fitted(text: str, width: int, pixel_font: bool) -> str | Texture2D:
    """Return the text cut to fit: as a string for the pixel font, or else as a picture in a system font."""
    text = " ".join(text[:_MOST_LETTERS].split())
    measure = width_of if pixel_font else length_of
    while measure(text) > width and len(text) > 1:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
    return text if pixel_font else Texture2D(render_text(text, width, 1))


@lru_cache(8)
def _enlarged(text: str, width: int, size: int) -> Texture2D:
    return Texture2D(render_text(text, width, 1, size))


def headline(painter: Painter, text: str, x: int, y: int, width: int, color: Color) -> None:
    """Draw one line around a point, as large as fits `width`."""
    text = " ".join(text[:_MOST_LETTERS].split())
    pixel_font = in_pixel_font(text)
    measure, largest = (width_of, _LARGEST_PIXEL_SIZE) if pixel_font else (length_of, _LARGEST_SYSTEM_SIZE)
    # A system's font does not grow exactly in proportion, so some room is left over.
    size = max(min(int(0.95 * width / max(measure(text), 1)), largest), 1)
    if pixel_font or size == 1:
        label(painter, text, x, y - 4 * size, width, color, align=0.5, size=size)
    else:
        picture = _enlarged(text, width, size)
        painter.add(picture, x + size, y + size, MIDDLE, color=INK)
        painter.add(picture, x, y, MIDDLE, color=color)


def label(
    painter: Painter,
    text: str,
    x: float,
    y: float,
    width: int,
    color: Color = WHITE,
    align: float = 0,
    size: int = 1,
    shadow: bool = True,
    part_of: str = "",
) -> None:
    """Draw one line as `write` does, but shrink it and then cut it short to fit `width`.

    If the line is `part_of` a longer text, pass that, so that all its lines get the same font.
    """
    pixel_font = in_pixel_font(part_of or text)
    if size > 1 and (not pixel_font or width_of(text) * size > width):
        size, y = 1, y + 4 * (size - 1)
    fitted = _fitted(text, width // size, pixel_font)
    if isinstance(fitted, str):
        write(painter, fitted, x, y, color, align, size, shadow)
        return
    left, top = round(x - fitted.width * align), y - _RISE
    if shadow:
        painter.add(fitted, left + 1, top + 1, CORNER, color=INK)
    painter.add(fitted, left, top, CORNER, color=color)
