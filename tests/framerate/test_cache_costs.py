"""What makes a ScrollCache's frame fast, by counts that noise cannot move."""

from dataclasses import dataclass, field
from random import Random

import numpy as np
import pytest

from atlas_core import MapView, ScrollCache, draw_stats, llvmpipe, load_map
from atlas_core.arcade_internals import open_gl
from game.tools.bench.maps import write_map
from tests.support.counting import python_calls, triangles
from tests.support.pictures import Target

WIDTH, HEIGHT = 1280, 720
PIXELS, CELLS = WIDTH * HEIGHT, (WIDTH // 16 + 1) * (HEIGHT // 16 + 1)


@dataclass
class Costs:
    calls: int = 0
    quads: int = 0
    stored: list[int] = field(default_factory=list)  # the pixels of each rectangle read back
    copied: list[int] = field(default_factory=list)  # and of each copied between framebuffers


class Scene:
    def __init__(self, path, monkeypatch):
        self.view = MapView(load_map(path))
        self.cache, self.target = ScrollCache(self.view), Target(WIDTH, HEIGHT)
        self.camera = self.target.camera
        self.camera.position = 1003, 1005
        gl, self._costs = open_gl(), Costs()
        read, copy = gl.glReadPixels, gl.glBlitFramebuffer

        def counted_read(x, y, width, height, *rest):
            self._costs.stored.append(width * height)
            read(x, y, width, height, *rest)

        def counted_copy(left, bottom, right, top, *rest):
            self._costs.copied.append((right - left) * abs(top - bottom))
            copy(left, bottom, right, top, *rest)

        monkeypatch.setattr(gl, "glReadPixels", counted_read)
        monkeypatch.setattr(gl, "glBlitFramebuffer", counted_copy)
        self.frame()

    def frame(self, x=0, y=0):
        self.camera.position += x, y
        self.view.update(1 / 60)
        costs = self._costs = Costs()
        draw_stats.reset()
        self.cache.draw(self.camera)
        costs.calls, costs.quads = draw_stats.calls, draw_stats.quads
        return costs

    def scatter_edits(self, count, rng):
        column, row = self.view.world_to_cell(*self.camera.position)
        for _ in range(count):
            self.view.set_tile("layer 0", column + rng.randint(-38, 38), row + rng.randint(-20, 20), 1)


@pytest.fixture(scope="module")
def folder(gl, tmp_path_factory):
    if not llvmpipe.in_use(gl):
        pytest.skip("these are the costs on llvmpipe")
    return tmp_path_factory.mktemp("maps")


@pytest.fixture
def scene(folder, monkeypatch):
    return Scene(write_map(folder, 256), monkeypatch)


def test_a_frame_with_nothing_to_paint_is_one_copy_and_little_python(scene):
    for _ in range(20):
        scene.frame(5, 3)
    assert [scene.frame(-1, -1) for _ in range(8)][-1] == Costs(copied=[PIXELS])
    assert python_calls(lambda: scene.cache.draw(scene.camera)) < 200


def test_scattered_edits_cost_their_own_cells_in_a_call_for_each_layer(scene):
    scene.scatter_edits(20, Random(0))
    costs = scene.frame()
    assert costs.calls == 3
    assert costs.quads < 20 * 9 * 1.5  # each with its neighbours
    assert sum(costs.stored) <= 20 * 18 * 18


def test_scattered_edits_are_painted_as_rectangles(scene, rectangles_are_told_apart):
    scene.view.set_tile("layer 0", 62, 193, 0)  # so that the background shows
    scene.scatter_edits(20, Random(0))
    assert triangles(scene.frame) == 0


def test_very_many_edits_are_stored_in_one_piece(scene):
    for seed in range(3):
        scene.scatter_edits(200, Random(seed))
        assert len(scene.frame().stored) == 1


def test_writing_all_the_colours_paints_only_those_that_change(scene):
    layer, fog = scene.view.tilemap.tile_layer("layer 0"), np.full((256, 256, 4), 255, np.uint8)
    fog[..., :3] = 60
    layer.write_colors(0, 0, fog)
    scene.frame()
    layer.write_colors(0, 0, fog)
    assert scene.frame() == Costs(copied=[PIXELS])
    fog[190:195, 60:65] = 255
    layer.write_colors(0, 0, fog)
    costs = scene.frame()
    assert (costs.calls, costs.stored) == (4, [82 * 82])  # the background too


def test_away_from_its_coloured_cells_a_layer_is_painted_as_rectangles(scene, rectangles_are_told_apart):
    scene.view.tilemap.tile_layer("layer 0").write_colors(62, 193, [[(255, 0, 0, 128)]])
    scene.frame()
    scene.frame(1500, 900)
    assert triangles(lambda: [scene.frame(9, 0) for _ in range(40)]) == 0


def test_a_jump_paints_the_view_and_no_background_under_opaque_tiles(scene):
    costs = scene.frame(1500, 900)
    assert (costs.calls, costs.stored, costs.copied) == (3, [PIXELS], [PIXELS])
    assert costs.quads < 1.45 * CELLS


def test_layers_under_opaque_tiles_are_not_drawn(scene):
    scene.view.tilemap.tile_layer("layer 1").write(0, 0, [[1] * 256] * 256)
    assert scene.frame(1500, 900).calls == 2


def test_a_step_of_animation_paints_little_more_than_the_view(folder, monkeypatch):
    scene = Scene(write_map(folder, 256, animated=True), monkeypatch)
    frames = [scene.frame(5, 3) for _ in range(36)][6:]
    stored = [pixels for costs in frames for pixels in costs.stored]
    assert len(stored) == 5  # one for each step
    assert max(stored) < 1.06 * PIXELS


@pytest.mark.parametrize("step", [(5, 0), (0, -3), (-1, 0)])
def test_no_frame_of_a_steady_scroll_does_two_of_sliding_drawing_and_storing(scene, step):
    frames = [scene.frame(*step) for _ in range(320)][1:]
    assert sum(bool(costs.stored) for costs in frames) >= 2
    assert max(len(costs.copied[1:]) + bool(costs.calls) + len(costs.stored) for costs in frames) == 1
    assert max(sum(costs.stored) for costs in frames) < PIXELS / 4


def test_scrolling_paints_each_pixel_about_once(scene):
    stored = sum(sum(scene.frame(5, 3).stored) for _ in range(400))
    assert stored < 1.4 * 400 * (5 * HEIGHT + 3 * WIDTH)  # a strip is as long as all that is kept


def test_the_picture_slides_less_often_than_it_gains_a_strip(scene):
    frames = [scene.frame(8, 0) for _ in range(220)]
    strips, slides = sum(len(it.stored) for it in frames), sum(len(it.copied[1:]) for it in frames)
    assert 0 < 2 * slides < strips


def test_a_shaking_camera_paints_nothing(scene):
    frames = [scene.frame(sign * 6, sign * -4) for _ in range(30) for sign in (1, -1)]
    assert not any(costs.calls for costs in frames[30:])
