"""The willow and reeds beside the Meadow's ponds, and the bed that shows through their water."""

from math import sin
from random import Random

from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.palette import BLUE, EARTH, LEAF, STONE, hazed, mix

MURK = mix(LEAF[0], BLUE[0], 0.4)


def _big_willow() -> Canvas:
    canvas, rng, leaves = Canvas(96, 112), Random(2), hazed(LEAF, STONE[3], 0.22)
    wood = canvas.limb(((46, 113, 8), (48, 100, 5), (44, 80, 4.5), (48, 50, 3)))
    wood |= canvas.limb(((45, 84, 3), (60, 66, 2.5), (68, 48, 2))) | canvas.limb(((45, 76, 3), (28, 54, 2)))
    canvas.bevel(wood, hazed(EARTH[1:4], STONE[2], 0.2), 3)
    canvas.outline(EARTH[1])
    for x, y, radius in ((48, 26, 22), (24, 44, 19), (72, 42, 19), (44, 42, 13)):
        for column in sorted(range(1 - radius, radius, 2), key=abs, reverse=True):
            top = int(y - (radius**2 - column**2) ** 0.5 * 0.85)
            length = y - top + rng.randint(6, 14) + abs(column) * 3 // 2
            for down in range(0, length, 3):
                light = 3.7 - down / 11 - column / radius * 0.6 + rng.uniform(-0.4, 0.4)
                is_tip = down >= length - 9
                if not is_tip:
                    canvas.paint(canvas.rect(x + column, top + down, 2, 3), leaves[0])
                leaf = canvas.rect(x + column + down // 3 % 2, top + down, 1 if is_tip else 2, 4)
                canvas.paint(leaf, leaves[min(max(int(light), 1), 3)])
    return canvas


def _reeds() -> Canvas:
    canvas, leaves = Canvas(16, 32), hazed(LEAF, STONE[3], 0.25)
    for foot, tip, top in ((5, 1, 16), (9, 14, 14), (7, 7, 18), (6, 4, 5), (10, 11, 9)):
        canvas.paint(canvas.line((foot, 31), (foot, 24), (tip, top)), leaves[1 + foot % 3])
        if top < 10:
            canvas.bevel(canvas.ellipse(tip + 0.5, top + 3, 1.6, 3.6), EARTH[2:5])
    return canvas


def _pond_bed(top: int, weeds: tuple[tuple[int, int], ...] = ()) -> Canvas:
    """Return a tile to go behind the water, which would otherwise show the backdrop. A weed is (x, height)."""
    canvas = Canvas(16, 16)
    canvas.paint(canvas.y >= top, mix(MURK, BLUE[3], 0.5) if top else MURK)
    if top:
        canvas.paint(canvas.y >= 11 + (canvas.x % 8 < 4), mix(MURK, BLUE[3], 0.25))
    for x, height in weeds:
        for up in range(height):
            canvas.paint(canvas.rect(x + round(sin(up / 2 + x)), 15 - up, 2, 1), LEAF[4])
    return canvas


def sprites() -> Sprites:
    yield "pond/willow", _big_willow()
    yield "pond/reeds", _reeds()
    yield "pond/shallows", _pond_bed(4)
    yield "pond/depths", _pond_bed(0)
    yield "pond/weeds_0", _pond_bed(0, ((3, 13), (8, 7)))
    yield "pond/weeds_1", _pond_bed(0, ((7, 9), (12, 15)))
