"""A picture of a level, shaded where the search got the hero."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw

from game.campaigns.level.level_file import LevelFile
from game.sim.state import Box
from game.tools.check.solver.nodes import CELL, Cell
from game.tools.view.render import render, save_png

_MOST_PIXELS = 3_000_000  # more would take over a second to draw and to save
_LONGEST_SIDE = 8192
_MOST_AREA = 40_000_000  # of a level that is shown whole; of a larger, only around where he has been
_MARGIN = 512
_REACHED, _MISSED, _NEAREST = (40, 255, 120, 110), (255, 40, 60, 255), (255, 230, 0, 255)
_THING = 255, 255, 255, 255


class Miss(NamedTuple):
    """A goal that is not proven, in the simulation's pixels."""

    goal: tuple[int, int]
    farthest: tuple[int, int]


def save_reach_picture(file: LevelFile, reached: Collection[Cell], misses: Sequence[Miss], out: Path) -> None:
    """Green is where he has been. A red line runs from each goal not proven to the farthest place."""
    left, top, right, bottom = _shown(file, reached)
    width, height = right - left, bottom - top
    zoom = min((_MOST_PIXELS / (width * height)) ** 0.5, _LONGEST_SIDE / max(width, height), 1)
    view = *file.to_map(left, top), *file.to_map(width, height)
    drawn = render(file.path, view, zoom * width / view[2], parallax=False)
    picture = Image.alpha_composite(Image.new("RGBA", drawn.size, (40, 44, 70)), drawn)
    marks = Image.new("RGBA", drawn.size, (0, 0, 20, 90))
    pen = ImageDraw.Draw(marks)

    def around(x: int, y: int, radius: int) -> tuple[float, ...]:
        return tuple((value + side * radius) * zoom for side in (-1, 1) for value in (x - left, y - top))

    for column, row in reached:
        pen.rectangle(around(column * CELL + CELL // 2, row * CELL + CELL // 2, CELL // 2), _REACHED)
    for piece in file.entities:  # one that was placed as a shape is not in the map's picture
        pen.rectangle(around(*piece.box[:2], 0)[:2] + around(*piece.box[2:], 0)[:2], outline=_THING)
    for goal, farthest in misses:
        pen.line(around(*goal, 0)[:2] + around(*farthest, 0)[:2], _MISSED, 2)
        pen.ellipse(around(*goal, 22), outline=_MISSED, width=3)
        pen.ellipse(around(*farthest, 6), _NEAREST)
    save_png(Image.alpha_composite(picture, marks), out)


def _shown(file: LevelFile, reached: Collection[Cell]) -> Box:
    whole = file.level.terrain.bounds
    if (whole.right - whole.left) * (whole.bottom - whole.top) <= _MOST_AREA:
        return whole
    xs, ys = zip(file.level.spawn, *((x * CELL, y * CELL) for x, y in reached), strict=True)
    near = Box(min(xs), min(ys), max(xs), max(ys)).grown(_MARGIN)
    return Box(*map(max, near[:2], whole[:2]), *map(min, near[2:], whole[2:]))
