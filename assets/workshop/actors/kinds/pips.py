"""The crowns that show how many hits a boss can still take. Hearts would be mistaken for the hero's health."""

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.geometry import shrink
from ...toolkit.palette import INK, STONE

CROWN = """
    w....wz....r oo...oo...rq ooo.oorr.rrq ozooorrrrrrq ozorrrrrrrrq orrrrrrrrrrq
    qqqqqqqqqqqq zzzzzzzzzzzz oorrrrrrrrqq
"""


def sprites() -> Sprites:
    yield "pip", Canvas(16, 16).paste(sketch(CROWN), 2, 3).outline(INK)
    hollow = Canvas(16, 16).paste(sketch(CROWN), 2, 3)
    crown = hollow.solid
    hollow.paint(crown, STONE[3])
    hollow.paint(shrink(crown), STONE[0])
    yield "pip_empty", hollow.outline(INK)
