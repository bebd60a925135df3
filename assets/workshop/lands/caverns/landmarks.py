"""The Caverns' large decoration: mushrooms, crystals, a mine's headframe and a skeleton."""

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.geometry import Point, grow, polar_point
from ...toolkit.palette import BLUE, CREAM, EARTH, FIRE, INK, STONE, VIOLET, hazed
from ...toolkit.sheets import named_by_function
from .props import LANTERN, WOOD
from .shapes import AZURE, ORCHID, add_halo, draw_boulder, draw_crystal, draw_mushroom

BONE = hazed((EARTH[3], EARTH[5], CREAM), STONE[2], 0.35)


def _mushrooms() -> Canvas:
    canvas = Canvas(80, 96)
    draw_mushroom(canvas, (34, 96), 40, 38, 28, AZURE)
    draw_mushroom(canvas, (52, 96), 62, 68, 14, ORCHID)
    draw_mushroom(canvas, (22, 96), 15, 77, 10, AZURE)
    draw_boulder(canvas, 43, 95, 7, 6)
    return add_halo(canvas.outline(INK), 40, 38, 38, BLUE[2])


def _crystals() -> Canvas:
    """Return stout, dim crystals with no outline, since whatever kills is sharp, bright and outlined."""
    canvas = Canvas(64, 64)
    prisms = (21, -10, 32, 8), (44, 12, 27, 8), (32, 2, 44, 10), (13, -16, 16, 5), (52, 18, 14, 5)
    for x, lean, length, half in prisms:
        draw_crystal(canvas, (x, 62), lean, length, half, hazed(ORCHID, STONE[1], 0.45))
    draw_crystal(canvas, (29, 63), lean=-6, length=19, half=6, ramp=hazed(AZURE, STONE[1], 0.45))
    for x, rx, ry in ((18, 9, 7), (45, 10, 8), (32, 8, 5)):
        draw_boulder(canvas, x, 63, rx, ry)
    return add_halo(canvas, 32, 35, 32, VIOLET[1])


def _draw_beam(canvas: Canvas, start: Point, end: Point, radius: int) -> None:
    mask = grow(canvas.line(start, end), radius)
    canvas.paint(grow(mask) & canvas.solid, EARTH[0])
    canvas.bevel(mask, WOOD)


def _headframe() -> Canvas:
    canvas = Canvas(96, 96)
    wheel = canvas.ring(30, 16, 14, 3)
    for i in range(8):
        canvas.paint(canvas.line((29.5, 15.5), polar_point(29.5, 15.5, 12, i / 8)), STONE[2])
    canvas.bevel(wheel, STONE[1:4])
    braces = ((19, 34), (44, 58)), ((41, 34), (16, 58)), ((42, 34), (64, 95))
    wheel_struts = ((24, 31), (29, 16)), ((36, 31), (30, 16))
    for start, end in braces + wheel_struts:
        _draw_beam(canvas, start, end, 1)
    for start, end in (((19, 32), (9, 95)), ((41, 32), (50, 95)), ((11, 60), (49, 60)), ((11, 31), (49, 31))):
        _draw_beam(canvas, start, end, 2)
    canvas.bevel(canvas.ellipse(30, 16, 3), STONE[2:])
    for x, y in ((19, 31), (41, 31), (14, 60), (45, 60)):
        canvas.paste(sketch("43 21"), x, y - 1)
    for x, lean, length in ((70, -25, 12), (83, 25, 12), (76, 0, 15)):
        draw_crystal(canvas, (x, 79), lean, length, half=3, ramp=AZURE)
    tub = canvas.polygon((62, 76), (91, 76), (88, 89), (65, 89))
    canvas.bevel(tub, hazed((FIRE[0], EARTH[3], EARTH[4]), EARTH[2], 0.4), 3, outline=INK)
    canvas.bevel(canvas.rect(69, 77, 2, 12) | canvas.rect(83, 77, 2, 12), STONE[1:4])
    canvas.bevel(canvas.rect(60, 74, 34, 3), STONE[1:4])
    canvas.paint(canvas.rect(54, 94, 41, 2), STONE[2])
    for x in (70, 84):
        canvas.paint(canvas.ellipse(x, 90, 5), INK)
        canvas.bevel(canvas.ellipse(x, 90, 4), STONE[1:4])
        canvas.paint(canvas.ellipse(x, 90, 1), INK)
    canvas.outline(INK).paint(canvas.rect(30, 64, 1, 4), STONE[2])
    return add_halo(canvas.paste(sketch(LANTERN), 26, 67), 30.5, 73, 15, FIRE[3])


def _fossil() -> Canvas:
    canvas = Canvas(96, 48)
    spine = [(3, 44, 1), (13, 39, 1.2), (23, 25, 1.6), (35, 15, 2), (49, 13, 2), (61, 19, 2), (70, 30, 2)]
    for x, y, end in ((27, 22, 40), (34, 16, 43), (41, 14, 45), (48, 13, 45), (55, 16, 42)):
        canvas.bevel(canvas.limb([(x, y, 1.7), (x - 3, (y + end) / 2, 1.8), (x + 1, end, 1)]), BONE)
    canvas.bevel(canvas.limb(spine), BONE)
    for x, y in ((14, 37), (19, 30), (26, 21), (33, 15), (41, 12), (49, 12), (56, 14), (63, 19)):
        canvas.bevel(canvas.ellipse(x, y, 2.4, 3.4), BONE)
    canvas.bevel(canvas.limb([(69, 39, 3), (75, 45, 2.4), (90, 46, 1.6)]), BONE)
    canvas.bevel(canvas.ellipse(73, 31, 9, 8) | canvas.limb([(76, 31, 6), (89, 34, 4.5)]), BONE, 2)
    for x in range(78, 92, 3):
        canvas.paint(canvas.rect(x, 38, 2, 2), BONE[2])
    holes = canvas.ellipse(74, 30, 3, 3.3) | canvas.ellipse(82, 32, 2, 1.3) | canvas.rect(89, 32, 2, 1)
    canvas.paint(holes, INK)
    for x, rx, ry in ((24, 8, 6), (60, 7, 5), (40, 5, 3)):
        draw_boulder(canvas, x, 47, rx, ry)
    draw_mushroom(canvas, (49, 48), 50, 40, 5, AZURE)
    return canvas.outline(INK)


def sprites() -> Sprites:
    yield from named_by_function("deco/big_", _mushrooms, _crystals, _headframe, _fossil)
