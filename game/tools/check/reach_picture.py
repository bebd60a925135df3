"""A picture of a level, shaded where the search got the hero."""

from pathlib import Path

from PIL import Image, ImageDraw

from game.campaigns.level_file import LevelFile
from game.tools.check.proof import Proof
from game.tools.view.render import render, save_png

_MOST_PIXELS = 16_000_000
_REACHED, _MISSED, _NEAREST = (40, 255, 120, 110), (255, 40, 60, 255), (255, 230, 0, 255)


def save_reach_picture(file: LevelFile, proof: Proof, out: Path) -> None:
    """Green is where he has been. A red line runs from each goal not proven to his nearest approach."""
    left, top, right, bottom = file.level.terrain.bounds
    zoom = min((_MOST_PIXELS / ((right - left) * (bottom - top))) ** 0.5, 1)
    drawn = render(file.path, (left, top, right - left, bottom - top), zoom, parallax=False)
    picture = Image.alpha_composite(Image.new("RGBA", drawn.size, (40, 44, 70)), drawn)
    marks = Image.new("RGBA", drawn.size, (0, 0, 20, 90))
    pen = ImageDraw.Draw(marks)

    def around(x: int, y: int, radius: int) -> tuple[float, ...]:
        return tuple((value + side * radius) * zoom for side in (-1, 1) for value in (x - left, y - top))

    for x, y in {(x & ~15, y & ~15) for x, y in proof.reached}:
        pen.rectangle(around(x + 8, y + 8, 8), _REACHED)
    for verdict in proof.verdicts:
        if verdict.inputs is None:
            goal = verdict.goal.box.center
            pen.line(around(*goal, 0)[:2] + around(*verdict.nearest, 0)[:2], _MISSED, 2)
            pen.ellipse(around(*goal, 22), outline=_MISSED, width=3)
            pen.ellipse(around(*verdict.nearest, 6), _NEAREST)
    save_png(Image.alpha_composite(picture, marks), out)
