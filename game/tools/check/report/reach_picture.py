"""NAME.reach.png: a picture of a level, shaded wherever the search took the hero."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw

from game.campaigns.level.level_file import LevelFile
from game.sim.state import Box
from game.tools.check.solver.nodes import CELL, Cell, center_of
from game.tools.view.render import render, save_png

_MOST_PIXELS = 3_000_000  # more would take over a second to draw and to save
_LONGEST_SIDE = 8192
_MOST_AREA = 40_000_000  # pixels; of a larger level, only the part around the visited cells is shown
_MARGIN = 512
_REACHED, _MISSED, _NEAREST = (40, 255, 120, 110), (255, 40, 60, 255), (255, 230, 0, 255)
_ENTITY = 255, 255, 255, 255


class Miss(NamedTuple):
    """A goal that is not proven, and the nearest that the hero came to it, in the simulation's pixels."""

    goal: tuple[int, int]
    nearest: tuple[int, int]


def save_reach_picture(file: LevelFile, reached: Collection[Cell], misses: Sequence[Miss], out: Path) -> None:
    """Shade the reached cells green, and draw a red line from each missed goal to the nearest point reached."""
    area = _area_to_show(file, reached)
    left, top, width, height = area.left, area.top, area.width, area.height
    zoom = min((_MOST_PIXELS / (width * height)) ** 0.5, _LONGEST_SIDE / max(width, height), 1)
    view = *file.to_map(left, top), *file.to_map(width, height)
    drawn = render(file.path, view, zoom * width / view[2], parallax=False, backdrops=len(file.maps) == 1)
    picture = Image.alpha_composite(Image.new("RGBA", drawn.size, (40, 44, 70)), drawn)
    marks = Image.new("RGBA", drawn.size, (0, 0, 20, 90))
    pen = ImageDraw.Draw(marks)

    def to_picture(x: int, y: int) -> tuple[float, float]:
        return (x - left) * zoom, (y - top) * zoom

    def square(x: int, y: int, radius: int) -> list[tuple[float, float]]:
        return [to_picture(x - radius, y - radius), to_picture(x + radius, y + radius)]

    for cell in reached:
        pen.rectangle(square(*center_of(cell), CELL // 2), _REACHED)
    for entity in file.entities:  # one that was placed as a shape is not in the map's picture
        pen.rectangle([to_picture(*entity.box[:2]), to_picture(*entity.box[2:])], outline=_ENTITY)
    for goal, nearest in misses:
        pen.line([to_picture(*goal), to_picture(*nearest)], _MISSED, 2)
        pen.ellipse(square(*goal, 22), outline=_MISSED, width=3)
        pen.ellipse(square(*nearest, 6), _NEAREST)
    save_png(Image.alpha_composite(picture, marks), out)


def _area_to_show(file: LevelFile, reached: Collection[Cell]) -> Box:
    whole = file.level.terrain.bounds
    if whole.width * whole.height <= _MOST_AREA:
        return whole
    xs, ys = zip(file.level.spawn, *((x * CELL, y * CELL) for x, y in reached), strict=True)
    near = Box(min(xs), min(ys), max(xs), max(ys)).grown(_MARGIN)
    return near.intersection(whole) or near
