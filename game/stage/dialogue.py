"""The box in which a talker's words are shown, with its portrait."""

from atlas_core import SpriteFrame, Texture2D
from game.anchors import CORNER, MIDDLE
from game.kinds.looks.look import Dialogue
from game.palette import GOLD, MIST, WHITE
from game.ui.bubble import laid_out
from game.ui.painter import HEIGHT, WIDTH, Painter, strip
from game.ui.text import LINE, in_pixel_font, write

_WIDTH = 400
_PORTRAIT = 48  # The portrait's frame is this many pixels a side.
_PAD = 8
_FROM_EDGE = 34  # This keeps the box clear of the HUD.
_TEXT_WIDTH = _WIDTH - _PORTRAIT - 3 * _PAD - 28  # The page's number has a column of its own.


def draw_dialogue(
    painter: Painter, dialogue: Dialogue, portrait: SpriteFrame, hero_y: int, clock: int
) -> None:
    """Draw a page at the top of the screen, or at the bottom if it would cover the hero, who is at `hero_y`."""
    # A name that the pixel font lacks is set with the text, in the system's font.
    has_heading = bool(dialogue.speaker) and in_pixel_font(dialogue.speaker)
    words = dialogue.text if has_heading or not dialogue.speaker else f"{dialogue.speaker}\n{dialogue.text}"
    content, _, text_height = laid_out(words, _TEXT_WIDTH)
    heading_height = LINE + 2 if has_heading else 0
    height = max(heading_height + text_height, _PORTRAIT) + 2 * _PAD
    left = (WIDTH - _WIDTH) // 2
    top = _FROM_EDGE if hero_y > _FROM_EDGE + height + 24 else HEIGHT - _PAD - height
    painter.panel(left, top, _WIDTH, height, edge=True)
    painter.panel(left + _PAD, top + _PAD, _PORTRAIT, _PORTRAIT, WHITE, opacity=40)
    scale = _PORTRAIT / max(portrait.source_size)
    scale = int(scale) or scale  # A whole multiple keeps its pixels even.
    painter.add(portrait, left + _PAD + _PORTRAIT // 2, top + _PAD + _PORTRAIT // 2, MIDDLE, (scale, scale))

    x, y = left + _PORTRAIT + 2 * _PAD, top + _PAD
    if has_heading:
        write(painter, dialogue.speaker[:40], x, y, GOLD, shadow=False)
    if isinstance(content, Texture2D):
        painter.add(content, x, y + heading_height, CORNER)
    else:
        for number, line in enumerate(content):
            write(painter, line, x, y + heading_height + number * LINE, shadow=False)
    right = left + _WIDTH - _PAD
    if dialogue.pages > 1:
        write(painter, f"{dialogue.page}/{dialogue.pages}", right, y, MIST, align=1, shadow=False)
    painter.add(strip("prompt")[clock // 20 % 2], right - 6, top + height - _PAD)
