"""A sledge that faces right, at every tilt. The middle of its deck is the middle of each tilted frame."""

from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.geometry import Point, shift
from ...toolkit.palette import EARTH, FIRE, INK, STONE, WHITE

TILTS = 8
SIDE = 128
_RUNNER = (-39, 11), (-36, 13), (30, 13), (38, 11), (43, 5), (44, -2), (41, -7), (37, -7), (36, -4), (38, -3)


def _sledge(tilt: float) -> Canvas:
    canvas = Canvas(SIDE, SIDE)

    def placed(*points: Point) -> list[Point]:
        """Shear the points, so that the deck spans the same columns at any tilt and the uprights lean to match."""
        leaning = [(x - y * tilt * 0.6, y) for x, y in points]
        return [(SIDE / 2 + x, SIDE / 2 + y + x * tilt) for x, y in leaning]

    for x in (-28, -2, 24):
        strut = canvas.polygon(*placed((x - 3, 4), (x + 3, 4), (x + 1, 13), (x - 1, 13)))
        canvas.bevel(strut, EARTH[2:5])
    runner = canvas.line(*placed(*_RUNNER))
    canvas.paint(shift(runner, 0, 1) | shift(runner, 1, 0), FIRE[2])
    canvas.paint(runner, FIRE[4])
    deck = canvas.polygon(*placed((-39, 1), (38, 1), (40, 3), (38, 6), (-39, 6)))
    canvas.bevel(deck, (EARTH[2], EARTH[4], EARTH[5]))
    canvas.paint(canvas.line(*placed((-37, 4), (37, 4))), FIRE[1])
    for x in (-28, -2, 24):
        (left, top), *_ = placed((x, 4))
        canvas.paint(canvas.rect(round(left), round(top) - 1, 2, 2), STONE[1])
        canvas.dot(round(left), round(top) - 1, WHITE)
    return canvas.outline(INK)


def sprites() -> Sprites:
    yield "sledge", _sledge(0).crop(SIDE // 2 - 38, SIDE // 2, 80, 16)
    for step in range(2 * TILTS + 1):
        yield f"sledge_tilted_{step}", _sledge(step / TILTS - 1)
