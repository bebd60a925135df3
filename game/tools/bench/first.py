"""Load time and frame time of the standard scene."""

from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from atlas_core import MapView, load_map
from game.opengl import offscreen
from game.tools.bench.maps import write_map


def run() -> None:
    ctx = offscreen().ctx
    import arcade

    target = ctx.framebuffer(color_attachments=[ctx.texture((1280, 720))])
    camera = arcade.Camera2D(render_target=target)
    with TemporaryDirectory() as folder:
        for side in (256, 1024):
            path, marks = write_map(Path(folder), side), [perf_counter()]
            view = MapView(load_map(path))
            for frame in range(201):
                camera.position = 640 + 5 * frame, 360 + 3 * frame
                target.clear()
                view.draw(camera)
                ctx.finish()
                marks.append(perf_counter())
            print(
                f"{side}²: first frame {marks[1] - marks[0]:.2f} s, then {(marks[-1] - marks[1]) * 5:.1f} ms"
            )
