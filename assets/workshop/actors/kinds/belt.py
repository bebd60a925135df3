"""A conveyor belt that runs to the right, and moves one pixel from each frame to the next."""

from math import cos, sin, tau

import numpy as np

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.geometry import shrink
from ...toolkit.palette import EARTH, FIRE, INK, STONE, WHITE
from ...toolkit.sheets import cut_strips

FRAMES = 16
ARROW = "zy... .zy.. ..yy. ..yo. .yo.. yo..."


def _belt(frame: int) -> Canvas:
    canvas = Canvas(48, 16)
    # The belt fills the picture, except for its four corners, which are cut off.
    body = np.minimum(canvas.x, 47 - canvas.x) + np.minimum(canvas.y, 15 - canvas.y) >= 2
    canvas.paint(body, INK)
    inside = canvas.rect(1, 1, 46, 14) & shrink(body)
    cleats = (canvas.x + np.where(canvas.y > 8, frame, -frame)) % 8
    canvas.paint(inside, STONE[1])
    canvas.paint(inside & (cleats < 5), STONE[2])
    canvas.paint(inside & (canvas.y < 4) & (cleats < 6), STONE[3])
    canvas.paint(inside & (canvas.y == 1) & (cleats < 6), WHITE)
    canvas.paint(canvas.rect(4, 4, 40, 9), INK)
    canvas.paint(canvas.rect(5, 5, 38, 7), STONE[0])
    arrows = Canvas(48, 16, wrap=True)
    for x in range(0, 48, FRAMES):
        arrows.paste(sketch(ARROW), x + frame, 5)
    arrows.erase(~arrows.rect(10, 0, 28, 16))
    canvas.paste(arrows)
    for x in (7, 41):
        canvas.paint(canvas.ellipse(x, 8.5, 5.4), INK)
        canvas.bevel(canvas.ellipse(x, 8.5, 4.4), EARTH[3:])
        turn = tau * frame / FRAMES / 2
        across, down = 3 * cos(turn), 3 * sin(turn)
        canvas.paint(canvas.line((x - 0.5 - across, 8 - down), (x - 0.5 + across, 8 + down)), EARTH[1])
        canvas.paint(canvas.rect(x - 1, 7, 2, 2), FIRE[4])
    return canvas


def sprites() -> Sprites:
    yield "belt", _belt(5)
    yield "belt_leftward", _belt(5).mirrored()
    for frame in range(FRAMES):
        for part, tile in zip(("tail", "middle", "head"), cut_strips(_belt(frame)), strict=True):
            yield f"belt_{part}_{frame}", tile
