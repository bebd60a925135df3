"""Each Caverns level has a back wall: a block of 6x6 tiles, and broken ends for the cells around it."""

from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.geometry import Field
from ...toolkit.palette import BLUE, EARTH, FIRE, INK, LEAF, STONE, Colour, hazed, mix
from ...toolkit.patterns import brick_cells, cell_edges, cell_joints, voronoi_cells, wave_field
from ...toolkit.sheets import sprite_sheet

SIDE = 96
# An end is named by where the wall lies from it: on one side, on two sides, or only at a corner.
ENDS = ("N", "E", "S", "W", "N E", "S E", "S W", "N W", "NE", "SE", "SW", "NW")


def _face(stones: Field, body: Colour) -> Canvas:
    """Return the wall, in close tones and with no lit tops, so that nothing on it looks like a foothold."""
    canvas = Canvas(SIDE, SIDE, fill=body)
    canvas.paint(stones > 0.4, mix(body, INK, 0.16))
    canvas.paint(stones > 0.72, mix(body, STONE[2], 0.07))
    canvas.paint(cell_edges(stones, -1, 0) & (stones > 0.5), mix(body, STONE[2], 0.13))
    canvas.paint(cell_joints(stones), mix(body, INK, 0.45))
    return canvas


def _end(face: Canvas, stones: Field, body: Colour, sides: str) -> Canvas:
    x, y = face.x % 16 + 0.5, face.y % 16 + 0.5
    away = {"N": y, "E": 16 - x, "S": 16 - y, "W": x}
    distance = np.min([np.sqrt(sum(away[letter] ** 2 for letter in side)) for side in sides.split()], 0)
    reach = 3 + stones * 7 % 1 * 10 + wave_field(face, Random(1), (1, 1, 1.5), (2, -1, 1))
    canvas = face.copy()
    # The wall thins into the haze behind it, stone by stone.
    canvas.paint(distance > reach - 2, mix(body, INK, 0.1), alpha=150)
    canvas.erase(distance > reach + 1)
    return canvas


def _post(face: Canvas, body: Colour, colour: Colour, collar: Colour) -> Canvas:
    """Return the wall with a pit prop or a pipe down its third column."""
    canvas, ramp = face.copy(), (INK, colour, mix(colour, EARTH[5], 0.3))
    canvas.paint(canvas.rect(44, 0, 3, SIDE), mix(body, INK, 0.55))
    canvas.bevel(canvas.rect(35, 0, 9, SIDE), hazed(ramp, body, 0.7), 2)
    for y in (20, 68):
        canvas.paint(canvas.rect(38 + y % 5, y + 9, 1, 17), mix(ramp[0], body, 0.8))
        canvas.bevel(canvas.rect(34, y, 11, 4), hazed((INK, collar, STONE[3]), body, 0.78))
    return canvas


def sprites() -> Sprites:
    blank, rng = Canvas(SIDE, SIDE), Random(6)
    for place, stones, body, post in (
        ("mine", voronoi_cells(blank, rng, across=4, down=8), mix(INK, LEAF[0], 0.5), EARTH[3]),
        ("hall", brick_cells(blank, rng, cell_width=24, cell_height=12), mix(INK, LEAF[1], 0.3), LEAF[1]),
        ("locks", brick_cells(blank, rng, cell_width=32, cell_height=16), mix(INK, FIRE[0], 0.28), EARTH[3]),
        ("chimney", voronoi_cells(blank, rng, 8, 2), mix(mix(INK, BLUE[0], 0.2), LEAF[0], 0.35), EARTH[2]),
        ("throat", voronoi_cells(blank, rng, across=7, down=2), mix(INK, FIRE[0], 0.24), EARTH[3]),
    ):
        face = _face(stones, body)
        ends = [_end(face, stones, body, sides) for sides in ENDS]
        yield f"{place}/wall", sprite_sheet([face, _post(face, body, post, STONE[2]), *ends], 7)
