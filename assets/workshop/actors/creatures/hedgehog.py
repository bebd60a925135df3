"""The hedgehog, whose spines have the white points of the spikes that kill."""

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.palette import INK
from .frames import creature

SPINES = """
    ......w....... ..w...w...w... ..w..ww4..w... ..ww.ww4.ww... ..ww4w434w4... w..w4w43w43...
    ww.w3B43B43... .ww4BBBBBBB... ..43BCDBCBB... ...BCBBCBBB... www4BCDBCBB... .443BBBBBBB... ...ABBCBBB....
"""
FACE = ".EF..... EFccF... F{}c.. F{}cck EFccccFk .EFkwF.. ..EEE..."
EYES = {"cross": ("kkcc", "ckkc"), "shut": ("cccc", "ckkc")}
FEET = ("FF...FF.", ".FF.FF..", "..FFF...", ".FF...FF")


def _walking(frame: int) -> Canvas:
    canvas = Canvas(16, 16).paste(sketch(FEET[frame]), 4, 14).paste(sketch(SPINES), 1, 1)
    return canvas.paste(sketch(FACE.format(*EYES["cross"])), 7, 7 + frame % 2).outline(INK)


def _bowled_over() -> Canvas:
    canvas = Canvas(16, 16).paste(sketch(FEET[0]), 4, 14).paste(sketch(SPINES), 1, 1)
    return canvas.paste(sketch(FACE.format(*EYES["shut"])), 7, 7).outline(INK).upside_down()


def sprites() -> Sprites:
    yield from creature("hedgehog", map(_walking, range(4)), death=[_bowled_over()])
