"""What lies buried round the dragon's throat: its eggs and its claws, and the gear of those who came before."""

from ...toolkit.canvas import Canvas
from ...toolkit.geometry import Mask, grow, shift
from ...toolkit.palette import BLUE, EARTH, FIRE, LEAF, STONE, Ramp, hazed
from .buried import Drawer, bury
from .shapes import BASE, CREVICE

_STEEL, _BRONZE, _CLAY, _SHELL, _PAINT = (
    hazed(ramp, BASE, 0.58) for ramp in (STONE[2:], EARTH[3:], FIRE[:3], LEAF[1:4], BLUE[:3])
)


def _embed(canvas: Canvas, shape: Mask, ramp: Ramp) -> None:
    canvas.paint(grow(shape) | shift(shape, 1, 2), CREVICE)
    canvas.bevel(shape, ramp, 2)


def _draw_eggs(canvas: Canvas) -> None:
    for x, y, radius in ((46, 20, 12), (27, 29, 10), (66, 30, 9)):
        egg = canvas.ellipse(x, y, radius, radius * 1.3)
        _embed(canvas, egg, _SHELL)
        for across, down in ((-4, -5), (3, -1), (-2, 5), (4, 7)):
            canvas.paint(canvas.ellipse(x + across, y + down, 2, 1.4) & egg, _SHELL[0])
    canvas.paint(canvas.line((37, 12), (42, 16), (46, 11), (50, 16), (55, 12)), CREVICE)


def _draw_sword(canvas: Canvas) -> None:
    _embed(canvas, canvas.polygon((28, 14), (78, 29), (86, 36), (76, 36), (26, 21)), _STEEL)
    canvas.paint(canvas.line((30, 18), (72, 31)) | canvas.line((56, 22), (53, 29)), _STEEL[0])
    hilt = canvas.stroke(2, (30, 8), (24, 28)) | canvas.stroke(2, (26, 18), (13, 14))
    _embed(canvas, hilt | canvas.ellipse(11, 13, 3.5), _BRONZE)


def _draw_helmet(canvas: Canvas) -> None:
    _embed(canvas, canvas.limb(((48, 12, 2), (58, 7, 4), (70, 13, 4), (75, 26, 1))), _CLAY)
    _embed(canvas, canvas.arch(46, 11, 14, 42), _STEEL)
    canvas.paint(canvas.rect(33, 24, 19, 3) | canvas.line((56, 16), (53, 21), (57, 26)), CREVICE)
    canvas.paint(canvas.rect(35, 31, 14, 6) & (canvas.x % 4 == 0), CREVICE)


def _draw_claw(canvas: Canvas) -> None:
    bones = canvas.limb(((8, 20, 5), (18, 22, 2.5), (32, 23, 3))) | canvas.ellipse(38, 23, 5, 6)
    for knuckle, tip in ((9, 8), (22, 25), (35, 41)):
        bones |= canvas.limb(((44, (23 + knuckle) / 2, 2), (57, knuckle, 2.4)))
        bones |= canvas.limb(((63, knuckle, 3.2), (74, (knuckle + tip) / 2 - 2, 2.4), (83, tip + 3, 0.7)))
    bury(canvas, bones)


def _draw_shield(canvas: Canvas) -> None:
    shield = canvas.ellipse(46, 14, 17, 30) & (canvas.y > 6)
    _embed(canvas, shield, _BRONZE)
    field = shield & canvas.ellipse(46, 14, 14, 26) & (canvas.y > 9)
    canvas.paint(field, _PAINT[1])
    canvas.paint(field & (abs(canvas.y - 18 - abs(canvas.x - 46) * 0.7) < 3), _STEEL[2])
    canvas.paint(canvas.line((55, 7), (51, 14), (55, 19), (52, 25)), CREVICE)


def _draw_jars(canvas: Canvas) -> None:
    _embed(canvas, canvas.ring(51, 15, 7, 2.5) | canvas.ring(53, 31, 7, 2.5), _CLAY)
    jar = canvas.limb(((14, 28, 2), (34, 25, 13), (56, 23, 4))) | canvas.rect(58, 16, 4, 14)
    _embed(canvas, jar, _CLAY)
    canvas.paint(jar & (abs(canvas.x - 35 - abs(canvas.y % 6 - 3)) < 1.5), _BRONZE[2])
    _embed(canvas, canvas.polygon((70, 34), (80, 28), (84, 38), (75, 40)), _CLAY)


def _draw_anchor(canvas: Canvas) -> None:
    iron = (
        canvas.stroke(2, (24, 24), (72, 24))
        | canvas.ring(19, 24, 6, 2.5)
        | canvas.stroke(1.6, (31, 14), (31, 34))
    )
    iron |= canvas.ring(57, 24, 18, 4) & (canvas.x > 58)
    fluke = canvas.polygon((52, 7), (63, 3), (61, 13))
    _embed(canvas, iron | fluke | fluke[::-1], _STEEL)


def _draw_crown(canvas: Canvas) -> None:
    crown = canvas.polygon((33, 38), (27, 17), (39, 25), (45, 10), (53, 23), (63, 12), (63, 34))
    for x, y in ((27, 16), (45, 9), (64, 11)):
        crown |= canvas.ellipse(x, y, 2.6)
    _embed(canvas, crown, _BRONZE)
    canvas.paint(canvas.line((33, 33), (62, 29)), _BRONZE[0])
    canvas.paint(canvas.ellipse(47, 27, 2.4), _CLAY[1])


RELICS: tuple[Drawer, ...] = (
    _draw_eggs,
    _draw_sword,
    _draw_helmet,
    _draw_claw,
    _draw_shield,
    _draw_jars,
    _draw_anchor,
    _draw_crown,
)
