"""Playing a replay off-screen, for a GIF or a screenshot."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import chain
from pathlib import Path

from PIL import GifImagePlugin, Image

from atlas_core import AssetError
from atlas_core.files import write_generated
from game.campaigns.level.level_file import LevelFile
from game.opengl import offscreen
from game.saves.settings import Settings

_TICKS_PER_FRAME = 3  # a GIF counts in hundredths of a second, so 20 a second is the nearest exact rate
_TICKS_AFTER_FINISH = 45
_MAX_GIF_TICKS = 60 * 60 * 5


def frames(
    file: LevelFile, inputs: Sequence[int], start: tuple[int, int] | None, every: int
) -> Iterator[Image.Image]:
    """Yield a picture after each `every` ticks, and one of the end."""
    offscreen()
    from game.input.controls import Controls
    from game.stage.hud import Hud
    from game.stage.run import Run
    from game.stage.stage import Stage
    from game.ui.canvas import GameCanvas
    from game.ui.painter import Painter

    canvas = GameCanvas()
    stage = Stage(file, Run(file.level, start), canvas)
    hud, painter = Hud(stage, Controls(Settings())), Painter()

    def picture() -> Image.Image:
        with canvas.drawing():
            stage.draw(painter)
            hud.draw(painter)
            painter.draw()
        return canvas.to_image()

    for tick, buttons in enumerate(inputs, 1):
        stage.tick(buttons)
        if tick % every == 0:
            yield picture()
        if stage.run.state.finished:
            break
    if stage.run.state.finished:
        for tick in range(1, 1 + _TICKS_AFTER_FINISH):
            stage.tick(0)
            if tick % every == 0:
                yield picture()
    yield picture()
    stage.release()


def last_frame(file: LevelFile, inputs: Sequence[int], start: tuple[int, int] | None) -> Image.Image:
    *_, last = frames(file, inputs, start, every=len(inputs) + _TICKS_AFTER_FINISH + 1)
    return last


def save_gif(file: LevelFile, inputs: Sequence[int], start: tuple[int, int] | None, out: Path) -> None:
    if len(inputs) > _MAX_GIF_TICKS:
        raise AssetError(out, f"the replay is over the limit of {_MAX_GIF_TICKS // 3600} minutes for a GIF")
    write_generated(out, gif_bytes(frames(file, inputs, start, every=_TICKS_PER_FRAME)))


def gif_bytes(pictures: Iterator[Image.Image]) -> bytes:
    """Encode a GIF one frame at a time. Pillow's own writer holds them all, a megabyte for every four."""
    stream = BytesIO()
    paletted = (rgb.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE) for rgb in pictures)
    first = next(paletted)
    stream.writelines(GifImagePlugin.getheader(first, info={"loop": 0})[0])
    for picture in chain([first], paletted):
        stream.writelines(GifImagePlugin.getdata(picture, duration=50, include_color_table=True))
    return stream.getvalue() + b";"
