"""Frame times as a picture: a panel for each scene, a line for each engine."""

from collections.abc import Sequence
from math import log10

from PIL import Image, ImageDraw

from game.tools.bench.result import Result

_PANEL, _COLUMNS, _LEFT, _TOP, _BOTTOM = (400, 190), 3, 56, 36, 12
_COLORS = {"quadhop": "#1565c0", "cached": "#00897b", "arcade": "#d84315", "pyscroll": "#8e24aa"}
_LOWEST, _DECADES = 0.1, 4  # milliseconds, on a logarithmic scale


def plot(results: Sequence[Result]) -> Image.Image:
    scenes, (width, height) = list(dict.fromkeys(it.scene for it in results)), _PANEL
    picture = Image.new(
        "RGB", (width * min(len(scenes), _COLUMNS), height * -(-len(scenes) // _COLUMNS)), "white"
    )

    def level(milliseconds: float) -> float:
        share = min(log10(max(milliseconds, _LOWEST) / _LOWEST) / _DECADES, 1)
        return height - _BOTTOM - share * (height - _BOTTOM - _TOP)

    for number, scene in enumerate(scenes):
        panel = Image.new("RGB", _PANEL, "white")
        pen = ImageDraw.Draw(panel)
        pen.text((_LEFT, 4), f"{scene}, frame by frame", "black")
        for mark, name in (
            (0.1, "0.1 ms"),
            (1, "1 ms"),
            (1000 / 60, "60 fps"),
            (100, "100 ms"),
            (1000, "1 s"),
        ):
            pen.line(
                [(_LEFT, level(mark)), (width - 10, level(mark))], "#999" if "fps" in name else "#e4e4e4"
            )
            pen.text((_LEFT - 5, level(mark)), name, "#555", anchor="rm")
        for row, result in enumerate(it for it in results if it.scene == scene):
            step, color = (width - 10 - _LEFT) / max(len(result.frames_ms) - 1, 1), _COLORS[result.engine]
            pen.line([(_LEFT + frame * step, level(ms)) for frame, ms in enumerate(result.frames_ms)], color)
            pen.text((_LEFT + 70 * row, 18), result.engine, color)
        picture.paste(panel, (number % _COLUMNS * width, number // _COLUMNS * height))
    return picture
