"""The game's logo has letters that hop, with the hero's ears and face on the Q."""

from collections.abc import Sequence

from ..toolkit.canvas import Canvas, sketch
from ..toolkit.geometry import Mask, Point, grow, shift, shrink, union
from ..toolkit.palette import BLUE, CREAM, EARTH, FIRE, INK, LEAF, PINK, STONE, WHITE, Ramp, mix

GOLD: Ramp = (FIRE[0], FIRE[2], FIRE[3], FIRE[4])
FUR: Ramp = (EARTH[3], EARTH[5], CREAM, WHITE)
ROSE: Ramp = (FIRE[0], FIRE[1], mix(FIRE[1], PINK, 0.55), PINK)

_O_LEFT = (15, 6), (9, 9), (6, 16), (6, 23), (9, 30), (15, 33)
_O_RIGHT = (20, 33), (26, 30), (29, 23), (29, 16), (26, 9), (20, 6), (15, 6)
# Each letter is drawn as thick strokes along these centre lines.
STROKES: dict[str, list[Sequence[Point]]] = {
    "U": [[(6, 6), (6, 25), (8, 30), (13, 33), (19, 33), (24, 30), (26, 25), (26, 6)]],
    "A": [[(6, 33), (7, 17), (10, 9), (15, 6), (18, 6), (23, 9), (26, 17), (27, 33)], [(8, 25), (25, 25)]],
    "D": [[(6, 6), (16, 6), (23, 9), (27, 16), (27, 23), (23, 30), (16, 33), (6, 33), (6, 6)]],
    "H": [[(6, 6), (6, 33)], [(26, 6), (26, 33)], [(6, 20), (26, 20)]],
    "O": [_O_LEFT + _O_RIGHT],
    "P": [[(6, 33), (6, 6), (19, 6), (25, 9), (27, 14), (25, 20), (19, 23), (6, 23)]],
}
# Each letter has a left edge, a top, and a ramp that runs from its side face to its light.
LAYOUT = {
    "U": (52, 23, GOLD),
    "A": (91, 20, GOLD),
    "D": (131, 23, GOLD),
    "H": (172, 19, LEAF[1:]),
    "O": (211, 11, BLUE[:4]),
    "P": (253, 20, ROSE),
}


def _emboss(canvas: Canvas, face: Mask, ramp: Ramp, top: int) -> None:
    side = face | shift(face, 0, 2) | shift(face, 0, 4)
    canvas.paint(grow(side), INK)
    canvas.paint(side, ramp[0])
    canvas.paint(face, ramp[2])
    level = canvas.y - top + (canvas.x + canvas.y) % 2 * 3
    canvas.paint(face & (level < 16), ramp[3])
    canvas.paint(face & (level > 30), mix(ramp[1], ramp[2], 0.5))
    canvas.paint(face & ~(shift(face, -2, 0) & shift(face, 0, -2)), ramp[1])
    canvas.paint(face & ~shift(face, 1, 1), ramp[3])
    canvas.paint(shrink(face) & ~shift(face, 2, 2) & (canvas.y < top + 14), WHITE)


def _draw_q(canvas: Canvas) -> None:
    for ear in (((19, 27, 3.5), (15, 15, 5.2), (12, 7, 3.4)), ((32, 27, 3.5), (35, 15, 5.2), (40, 8, 3.4))):
        mask = canvas.limb(ear)
        canvas.bevel(mask, (EARTH[5], WHITE, WHITE), 2, outline=INK)
        canvas.paint(canvas.limb([(x, y + 1, radius - 2.8) for x, y, radius in ear]), PINK)
    ring = canvas.ellipse(25, 43, 21, 20) & ~canvas.ellipse(25, 42, 8.5, 9.5)
    _emboss(canvas, ring, FUR, 28)
    # The tail of the Q is a carrot.
    greens = union(canvas.limb(((40, 59, 1), (x, y, 1.8))) for x, y in ((48, 60), (47, 65), (42, 66)))
    carrot = canvas.limb(((26, 46, 1.4), (37, 56, 5.2)))
    for part, ramp in ((greens, LEAF[2:]), (carrot, FIRE[1:4])):
        canvas.bevel(part, ramp, outline=INK)
    canvas.paint(canvas.line((31, 53), (32, 52)) | canvas.line((36, 55), (38, 53)), FIRE[1])
    eye = sketch(".kk. kkwk kkkk kkkk .kk.")
    for x, cheek in ((10, 8), (36, 38)):
        canvas.paste(eye, x, 36).paste(sketch(".pp. pppp .pp."), cheek, 43)


def draw_logo() -> Canvas:
    canvas = Canvas(292, 72)
    for letter, (left, top, ramp) in LAYOUT.items():
        face = union(canvas.limb([(left + x, top + y, 6.3) for x, y in stroke]) for stroke in STROKES[letter])
        _emboss(canvas, face, ramp, top)
    _draw_q(canvas)
    # The holes in the letters are filled, or the white border would crowd into them as a ring.
    for x, y in ((25, 44), (107, 38), (148, 45), (228, 33), (270, 36)):
        canvas.paint(canvas.ellipse(x, y, 10) & ~canvas.solid, INK)
    canvas.outline(INK).outline(WHITE)
    canvas.paint(shift(canvas.solid, 1, 2) & ~canvas.solid, STONE[0])
    return Canvas(300, 76).paste(canvas, 4, 2).outline(INK)
