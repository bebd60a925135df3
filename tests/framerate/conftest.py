import pytest

from game.ui.canvas import Canvas
from game.ui.painter import Painter, frame
from tests.support.counting import triangles


@pytest.fixture(scope="session")
def rectangles_are_told_apart(gl):
    canvas, painter = Canvas(), Painter()

    def dot(rotation):
        painter.add(frame("pixel"), 9, 9, rotation=rotation)
        with canvas.drawing():
            return triangles(painter.draw)

    if (dot(0), dot(30)) != (0, 2):
        pytest.skip("the renderer does not count upright rectangles apart from triangles")
