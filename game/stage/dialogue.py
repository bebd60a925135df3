"""Where words are shown in a level: a talker's in a box with its portrait, and a sign's in a bubble."""

from typing import NamedTuple

from atlas_core import SpriteFrame, Texture2D
from game.anchors import CORNER, MIDDLE
from game.kinds.looks.look import Dialogue
from game.palette import GOLD, MIST, WHITE
from game.sim.state import Box
from game.ui.bubble import draw_bubble, laid_out
from game.ui.painter import HEIGHT, WIDTH, Painter, strip
from game.ui.text import LINE, in_pixel_font, write

_WIDTH = 400
_PORTRAIT = 48  # The portrait's frame is this many pixels a side.
_PAD = 8
_FROM_EDGE = 34  # This keeps the box clear of the HUD.
_TEXT_WIDTH = _WIDTH - _PORTRAIT - 3 * _PAD - 28  # The page's number has a column of its own.
_BUBBLE_WIDTH = 200
_BUBBLE_AREA = Box(3, 24, WIDTH - 3, HEIGHT - 4)  # `draw_bubble` keeps its panel in here.
ABOVE_SPEAKER = 60  # A bubble this many pixels above its speaker is clear of a jump.
_PAST_SIGN = 24  # A sign's bubble reaches this many pixels beyond it, in the way that the hero came.
_CLEARANCE = 18  # It keeps this many pixels from his body.
_TICKS_TO_NOTICE, _TICKS_A_LETTER, _LONGEST_READ = 60, 4, 480


class SignText(NamedTuple):
    """The text of the last sign that the hero came to. It stays up for as long as it takes to read."""

    text: str
    sign: Box
    way: int  # The hero was facing this way as he came.
    since: int  # This is the stage's clock at that time.

    def is_read(self, clock: int) -> bool:
        return clock - self.since > min(_TICKS_TO_NOTICE + _TICKS_A_LETTER * len(self.text), _LONGEST_READ)

    def place(self, hero: Box, left: int, top: int) -> tuple[int, int]:
        """Return the bubble's foot on screen. It is behind the hero, and stops at the edge that he is leaving."""
        _, width, height = laid_out(self.text, _BUBBLE_WIDTH)
        width, height, area = width + 14, height + 12, _BUBBLE_AREA
        x = self.sign.center[0] - left - self.way * max(width // 2 - _PAST_SIGN, 0)
        x = min(max(x, area.left + width // 2), area.right - width // 2)
        bottom = min(max(self.sign.top - top - ABOVE_SPEAKER, area.top + height), area.bottom)
        hero = hero.moved(-left, -top).grown(_CLEARANCE)
        if Box.standing(x, bottom, width, height).overlaps(hero):
            ways_out = [y for y in (hero.top, hero.bottom + height) if area.top + height <= y <= area.bottom]
            bottom = min(ways_out, key=lambda y: abs(y - bottom), default=bottom)
        return x, bottom

    def draw(self, painter: Painter, place: tuple[int, int]) -> None:
        draw_bubble(painter, self.text, *place, _BUBBLE_WIDTH)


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
