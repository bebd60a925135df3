"""What keeps the colours of cells cheap, by counts that noise cannot move. `quadhop bench` has the time."""

import numpy as np
import pytest

from atlas_core import MapView, TileMap, draw_stats
from atlas_core.batch.quad_buffer import QuadBuffer
from tests.support import maps
from tests.support.counting import python_calls, python_lines, without_pixels
from tests.support.pictures import Target

pytestmark = pytest.mark.usefixtures("gl")
QUAD = 96
HELD = (1280 + 64) // 16 + 1, (720 + 64) // 16 + 1  # the cells of the view and its margin


class Scene:
    def __init__(self, infinite=False):
        tilemap = TileMap.blank(256, 256, 16, 16, infinite=infinite)
        tilemap.add_tileset(maps.noise(32, 16))
        self.ground = tilemap.add_tile_layer("ground")
        self.ground.cells[0:256, 0:256] = 1
        self.view, self.camera = MapView(tilemap), Target(1280, 720).camera
        self.camera.position = 2003, 2005
        self.rng = np.random.default_rng(0)
        self.draw()

    def draw(self):
        draw_stats.reset()
        with without_pixels():
            self.view.draw(self.camera)
        return draw_stats.bytes_uploaded

    def recolor(self, columns=81, rows=46):
        """Give new colours to so many cells from the top left of the view, and draw."""
        x, y = self.camera.position
        colors = self.rng.integers(0, 256, (rows, columns, 4), np.uint8)
        self.ground.write_colors(*self.view.world_to_cell(x - 640, y + 360), colors)
        return self.draw()


@pytest.mark.parametrize("infinite", [False, True])
def test_recolouring_the_view_is_one_upload_to_an_orphaned_buffer_and_one_call(infinite, monkeypatch):
    scene, events = Scene(infinite), []
    for name in ("orphan", "write"):
        real = getattr(QuadBuffer, name)
        monkeypatch.setattr(QuadBuffer, name, lambda *args, it=real: (events.append(it.__name__), it(*args)))
    for _ in range(30):
        scene.camera.position += 5, 3
        assert scene.recolor() <= HELD[0] * HELD[1] * QUAD
        assert draw_stats.calls == 1
    assert events == ["orphan", "write"] * 30


@pytest.mark.parametrize(("infinite", "most"), [(False, 5), (True, 20 * 24)])
def test_recolouring_takes_no_python_step_per_cell(infinite, most):
    scene = Scene(infinite)
    scene.recolor()
    assert (
        python_lines(scene.recolor) - python_lines(lambda: scene.recolor(2, 2)) < most
    )  # for 3,726 cells in 24 chunks


def test_one_colour_costs_its_own_quad_and_an_unseen_or_unchanged_one_nothing():
    scene = Scene()
    assert scene.recolor(1, 1) == QUAD
    scene.ground.write_colors(0, 0, np.zeros((9, 9, 4), np.uint8))
    assert scene.draw() == 0
    scene.ground.write_colors(0, 0, scene.ground.read_colors(0, 0, 256, 256))
    assert scene.draw() == 0


def test_a_layer_whose_colours_are_cleared_costs_what_it_did_before():
    scene = Scene()
    before = python_calls(scene.draw)
    scene.recolor()
    scene.ground.clear_colors()
    scene.draw()
    scene.draw()
    assert python_calls(scene.draw) == before
