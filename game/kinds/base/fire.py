"""Pictures of molten rock, of any size."""

from game.anchors import CORNER, MIDDLE
from game.kinds.base.pen import Pen
from game.sim.state import Box

_SLICE, _SLICES = 32, 3  # a frame's width, and how many make the pattern
_HAZE = 16  # pixels of a surface frame that lie above the surface
_CREST = 48  # and below it
_ROW = 64  # of the depths
_BOMBS, _FLIGHT_TICKS = 22, 96
_CLOUDS, _CLOUD_TICKS = 16, 128


def draw_lake(pen: Pen, box: Box, is_boiling: bool) -> None:
    """The part of it that is in view."""
    view, count = pen.view, max(round((box.right - box.left) / _SLICE), 1)
    width = max(box.right - box.left, 1) / count
    first, stop = int((view.left - box.left) // width), int((view.right - box.left) // width) + 1
    step, floor = pen.clock / (3 if is_boiling else 7), box.top + _CREST
    tops = range(floor + max(view.top - floor, 0) // _ROW * _ROW, min(box.bottom, view.bottom), _ROW)
    rows = [(y, min((box.bottom - y) / _ROW, 1)) for y in tops]
    crest = min((box.bottom - box.top) / _CREST, 1)
    top = box.top - round(_HAZE * crest)
    for column in range(max(first, 0), min(stop, count)):
        x, part, across = box.left + column * width, column % _SLICES, width / _SLICE
        if crest and view.top < floor and box.top - _HAZE < view.bottom:
            pen.draw(f"magma_top{part}", x, top, step, CORNER, (across, crest))
            if is_boiling:
                pen.draw("magma_spurt", x + width / 2, box.top + 4, pen.clock / 4 + column * column)
        for y, height in rows:
            pen.draw(f"magma_deep{part}", x, y, step / 2, CORNER, (across, height))


def draw_eruption(pen: Pen, x: int, y: int, force: float) -> None:
    """A cloud of ash and a fountain of bombs. `force` grows from 0 to 1."""
    for cloud in range(_CLOUDS):
        life = (pen.clock + cloud * _CLOUD_TICKS // _CLOUDS) % _CLOUD_TICKS / _CLOUD_TICKS
        aside = (cloud * 7 % _CLOUDS / _CLOUDS - 0.6) * (40 + 150 * life)
        height = (24 + 280 * life) * force
        opacity = 255 * force * min(4 * (1 - life), 1)
        pen.draw("magma_ash", round(x + aside), round(y - height), life * 4, MIDDLE, opacity=opacity)
    for bomb in range(_BOMBS):
        life = (pen.clock + bomb * 37) % _FLIGHT_TICKS / _FLIGHT_TICKS
        aside = (bomb * 9 % _BOMBS / _BOMBS - 0.5) * (40 + 220 * life)
        height = (140 + bomb * 53 % 150) * 4 * life * (1 - life) * force
        opacity = 255 * min(8 * (1 - life), 1)
        pen.draw("magma_bomb", round(x + aside), round(y - height), life * 4, MIDDLE, opacity=opacity)
