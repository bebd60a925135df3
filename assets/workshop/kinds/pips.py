"""The hearts that show how many blows a boss can still take."""

from ..canvas import Canvas, Sprites, shrink, sketch
from ..palette import INK, STONE

HEART = """
    ..ooo..ooo.. .owzorrorrr. ozzorrrrrrrq oorrrrrrrrrq orrrrrrrrrrq .rrrrrrrrrq.
    ..rrrrrrrq.. ...rrrrrq... ....rrqq.... .....qq.....
"""


def sprites() -> Sprites:
    yield "pip", Canvas(16, 16).paste(sketch(HEART), 2, 3).outline(INK)
    hollow = Canvas(16, 16).paste(sketch(HEART), 2, 3)
    heart = hollow.solid
    hollow.paint(heart, STONE[3])
    hollow.paint(shrink(heart), STONE[0])
    yield "pip_empty", hollow.outline(INK)
