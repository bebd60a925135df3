import pytest

from atlas_core import PixelCanvas, Sprite
from tests.support.counting import triangles


@pytest.fixture(scope="session")
def rectangles_are_told_apart(gl):
    canvas, sprite = PixelCanvas(640, 360), Sprite(position=(9, 9))

    def dot(rotation):
        sprite.rotation = rotation
        with canvas.drawing():
            return triangles(sprite.draw)

    if (dot(0), dot(30)) != (0, 2):
        pytest.skip("the renderer does not count upright rectangles apart from triangles")
