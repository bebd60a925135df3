"""Comparing pictures, and getting them from a real context and from Tiled."""

import os
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from atlas_core import MapView, TileLayer, TileMap, load_map
from atlas_core.surface import blit

ROOT = Path(__file__).parents[2]
SAMPLES = int(os.environ.get("QUADHOP_SAMPLES", 0))


def need(program):
    """Skip the test unless a program is installed."""
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")


def corpus(part):
    """Return a folder of the public maps and atlases, or skip the test if they are not here."""
    if not os.environ.get("QUADHOP_CORPUS"):
        pytest.skip("QUADHOP_CORPUS is not set")
    return Path(os.environ["QUADHOP_CORPUS"]) / part


def premultiplied(image):
    if isinstance(image, np.ndarray):
        return image
    image = Image.open(image) if isinstance(image, Path) else image
    return np.asarray(image.convert("RGBA").convert("RGBa"))


def agreement(ours, theirs):
    """Return the share of the pixels drawn in either picture that agree within 3/255. Arrays are premultiplied."""
    ours, theirs = premultiplied(ours), premultiplied(theirs)
    assert ours.shape == theirs.shape
    drawn = wrong = 0
    for top in range(0, len(ours), 32):  # in bands, as some have a hundred million pixels
        one, other = ours[top : top + 32], theirs[top : top + 32]
        shown = (one[..., 3] > 0) | (other[..., 3] > 0)
        drawn += np.count_nonzero(shown)
        if not np.array_equal(one, other):
            apart = np.maximum(one, other) - np.minimum(one, other) > 3
            wrong += np.count_nonzero(shown & (apart[..., 0] | apart[..., 1] | apart[..., 2] | apart[..., 3]))
    return 1 - wrong / max(drawn, 1)


def assert_matches(ours, theirs):
    assert agreement(ours, theirs) >= 0.995


def tiled(program, *arguments):
    need(program)
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run([program, *map(str, arguments)], env=environment, check=True, capture_output=True)


def rasterize(path, out, *options):
    tiled("tmxrasterizer", "--no-smoothing", *options, path, out)
    return Image.open(out).convert("RGBA")


class Target:
    """An off-screen framebuffer and a camera on it. QUADHOP_SAMPLES=4 makes it multisampled, as arcade's window is."""

    def __init__(self, width, height, samples=SAMPLES):
        import arcade

        ctx = arcade.get_window().ctx
        self.size = width, height
        self.framebuffer = ctx.framebuffer(color_attachments=[ctx.texture(self.size, samples=samples)])
        self.framebuffer.clear()  # on a GPU, a new texture holds whatever was in its memory
        self._resolved = ctx.framebuffer(color_attachments=[ctx.texture(self.size)]) if samples else None
        self.camera = arcade.Camera2D(render_target=self.framebuffer)

    def read(self):
        """Return premultiplied RGBA, top row first."""
        if self._resolved:
            blit(self._resolved.ctx, self.framebuffer, self._resolved, [((0, 0, *self.size), (0, 0))])
        data = (self._resolved or self.framebuffer).read(components=4)
        return np.frombuffer(data, np.uint8).reshape(self.size[1], self.size[0], 4)[::-1]

    def shot(self, draw):
        self.framebuffer.clear()
        with self.camera.activate():
            draw()
        return self.read()

    def map_shot(self, view, **options):
        self.framebuffer.clear()
        view.draw(self.camera, **options)
        return self.read()

    def aim(self, view, left, top):
        """Put a point of Tiled's picture at the top left."""
        zoom = self.camera.zoom
        self.camera.position = view.screen_to_world(
            left + self.size[0] / zoom / 2, top + self.size[1] / zoom / 2
        )


def canvas_of_tiled_1_8(tilemap):
    """It misplaces the canvas of an infinite isometric map sideways; later versions, and we, do not."""
    if not (tilemap.infinite and tilemap.orientation == "isometric"):
        return None
    view = MapView(tilemap)
    left, bottom, width, height = view.bounds
    used = [layer.cells.bounds for layer in tilemap.layers if isinstance(layer, TileLayer)]
    used = [box for box in used if box.right > box.left]
    error = (
        (min(box.top for box in used) + max(box.bottom for box in used) - tilemap.height)
        * tilemap.tile_width
        // 2
    )
    return left + error, view.screen_to_world(0, 0)[1] - bottom - height, width, height


def picture_of(source, area=None, milliseconds=0):
    """Draw a map or its file without parallax, as tmxrasterizer does. `area` is left, top, width and height."""
    view = MapView(source if isinstance(source, TileMap) else load_map(source), parallax=False)
    view.time = milliseconds / 1000
    if area is None:
        left, bottom, width, height = view.bounds
        x, y = view.screen_to_world(0, 0)
        area = left - x, y - bottom - height, width, height
    target = Target(max(int(area[2]), 1), max(int(area[3]), 1))
    target.aim(view, *area[:2])
    pixels = target.map_shot(view)
    view.release()
    return Image.frombytes("RGBa", target.size, pixels.tobytes()).convert("RGBA")
