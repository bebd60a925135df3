"""Frame times as a picture: a panel for each scene, a line for each engine."""

from collections.abc import Sequence
from math import ceil, log10

from PIL import Image, ImageDraw

from game.tools.bench.result import Result

_WIDTH, _HEIGHT = 400, 190  # one panel
_COLUMNS = 3
_LEFT, _RIGHT, _TOP, _BOTTOM = 56, 10, 36, 12  # a panel's margins
_COLORS = {"quadhop": "#1565c0", "cached": "#00897b", "arcade": "#d84315", "pyscroll": "#8e24aa"}
_LOWEST_MS, _DECADES = 0.1, 4  # the scale is logarithmic
_GRID_LINES = {"0.1 ms": 0.1, "1 ms": 1, "60 fps": 1000 / 60, "100 ms": 100, "1 s": 1000}


def _y_of(milliseconds: float) -> float:
    share = min(log10(max(milliseconds, _LOWEST_MS) / _LOWEST_MS) / _DECADES, 1)
    return _HEIGHT - _BOTTOM - share * (_HEIGHT - _BOTTOM - _TOP)


def plot(results: Sequence[Result]) -> Image.Image:
    scenes = list(dict.fromkeys(result.scene for result in results))
    columns, rows = min(len(scenes), _COLUMNS), ceil(len(scenes) / _COLUMNS)
    picture = Image.new("RGB", (_WIDTH * columns, _HEIGHT * rows), "white")
    for number, scene in enumerate(scenes):
        panel = Image.new("RGB", (_WIDTH, _HEIGHT), "white")
        pen = ImageDraw.Draw(panel)
        pen.text((_LEFT, 4), f"{scene}, frame by frame", "black")
        for name, milliseconds in _GRID_LINES.items():
            y = _y_of(milliseconds)
            pen.line([(_LEFT, y), (_WIDTH - _RIGHT, y)], "#999" if "fps" in name else "#e4e4e4")
            pen.text((_LEFT - 5, y), name, "#555", anchor="rm")
        for index, result in enumerate(result for result in results if result.scene == scene):
            step = (_WIDTH - _RIGHT - _LEFT) / max(len(result.frames_ms) - 1, 1)
            color = _COLORS[result.engine]
            pen.line([(_LEFT + frame * step, _y_of(ms)) for frame, ms in enumerate(result.frames_ms)], color)
            pen.text((_LEFT + 70 * index, 18), result.engine, color)
        picture.paste(panel, (number % _COLUMNS * _WIDTH, number // _COLUMNS * _HEIGHT))
    return picture
