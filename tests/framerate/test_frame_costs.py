"""What makes a frame fast, by counts that noise cannot move. `quadhop bench` has the times."""

from dataclasses import astuple

import pytest

from atlas_core import MapView, ScrollCache, TextureAtlas, draw_stats, load_map
from atlas_core.textures.wrapping_page import WrappingPage
from game.tools.bench.maps import write_map
from tests.support.counting import python_calls, triangles
from tests.support.pictures import Target

QUAD = 96
CELLS = (1280 + 64) // 16 + 1, (720 + 64) // 16 + 1  # of the view and its margin


@pytest.fixture(scope="module")
def folder(gl, tmp_path_factory):
    return tmp_path_factory.mktemp("maps")


@pytest.fixture(scope="module")
def large_map(folder):
    """A map that no test changes."""
    return load_map(write_map(folder, 1024))


@pytest.fixture
def texels(monkeypatch):
    """How many each write to a far picture has."""
    counts, write = [], WrappingPage.write
    monkeypatch.setattr(
        WrappingPage,
        "write",
        lambda it, pixels, x, y: (counts.append(pixels.size // 4), write(it, pixels, x, y)),
    )
    return counts


def costs(draw, frames, step=(5, 3), before=lambda: None, zoom=1, start=1000):
    """Calls, quads and bytes of each frame after the first two."""
    target, rows = Target(1280, 720), []
    target.camera.zoom = zoom
    for frame in range(frames + 2):
        target.camera.position = start + step[0] * frame, start + step[1] * frame
        draw_stats.reset()
        before()
        draw(target.camera)
        rows.append(astuple(draw_stats))
    return tuple(zip(*rows[2:], strict=True))


@pytest.mark.parametrize("side", [256, 1024])
def test_a_frame_costs_the_view_whatever_the_map(folder, side):
    calls, quads, uploaded = costs(MapView(load_map(write_map(folder, side))).draw, 42)
    assert set(calls) == {3}
    assert max(quads) < 1.45 * CELLS[0] * CELLS[1]
    assert max(uploaded) <= CELLS[0] * CELLS[1] * QUAD  # one layer at a time
    assert sum(uploaded) < 5 * max(quads) * QUAD  # each at most once in 42 pixels


def test_scrolling_rewrites_only_the_cells_that_come_in(folder, monkeypatch):
    written, update = [], TextureAtlas.update_quads
    monkeypatch.setattr(
        TextureAtlas,
        "update_quads",
        lambda it, quads, at: (written.append(len(quads)), update(it, quads, at)),
    )
    costs(MapView(load_map(write_map(folder, 256))).draw, 100)
    assert max(written[3:]) < CELLS[0] * CELLS[1] / 6
    assert sum(written[3:]) < 1.5 * 1.4 * (500 * CELLS[1] + 300 * CELLS[0]) / 16


def test_a_frame_inside_the_margin_takes_little_python(folder):
    view, target = MapView(load_map(write_map(folder, 256))), Target(1280, 720)
    view.draw(target.camera)
    assert python_calls(lambda: view.draw(target.camera)) < 330


@pytest.mark.parametrize("zoom", [0.49, 1 / 3, 1 / 4, 1 / 8, 1 / 23])
def test_from_far_away_a_layer_is_a_few_quads(large_map, texels, zoom):
    view = MapView(large_map)
    calls, quads, uploaded = costs(view.draw, 30, (5 / zoom, 3 / zoom), zoom=zoom, start=8000)
    assert sum(texels) < 3 * 4.5 * 1280 * 720  # the first picture, and what scrolls in
    assert set(calls) == {3}
    assert max(quads) < 3 * 200
    assert max(uploaded) <= max(quads) * QUAD


def test_a_minimap_repaints_only_the_texels_of_an_edit(folder, texels):
    view, target = MapView(load_map(write_map(folder, 1024))), Target(200, 200)
    target.camera.zoom, target.camera.position = 200 / 16384, (8192, 8192)
    view.draw(target.camera)
    assert sum(texels) <= 3 * 512**2
    texels.clear()
    draw_stats.reset()
    view.draw(target.camera)
    assert (astuple(draw_stats), texels) == ((3, 12, 0), [])
    view.set_tile("layer 0", 500, 500, 1)
    view.draw(target.camera)
    assert 0 < sum(texels) <= 25


def test_no_python_step_is_taken_per_cell(folder):
    def first_frame(side):
        path, target = write_map(folder, side), Target(1280, 720)
        return python_calls(lambda: MapView(load_map(path)).draw(target.camera))

    first_frame(256)
    assert first_frame(1024) < first_frame(256) + 5000  # for three million more cells
    view, target = MapView(load_map(write_map(folder, 256))), Target(1280, 720)
    view.draw(target.camera)
    target.camera.position = 2000, 2000
    assert python_calls(lambda: view.draw(target.camera)) < 1500  # to refill six thousand quads


def test_a_still_camera_uploads_nothing_and_cached_draws_nothing(folder):
    view = MapView(load_map(write_map(folder, 256)))
    assert not any(costs(view.draw, 4, (0, 0))[2])
    assert not any(map(any, costs(ScrollCache(view).draw, 4, (0, 0))))


def test_the_cache_draws_only_what_scrolls_in(folder):
    _, quads, _ = costs(ScrollCache(MapView(load_map(write_map(folder, 256)))).draw, 200)
    assert sum(quads) / 200 < 0.015 * 1.4 * CELLS[0] * CELLS[1]


def test_the_cache_paints_rectangles_on_software_opengl(folder, rectangles_are_told_apart):
    cache = ScrollCache(MapView(load_map(write_map(folder, 256))))
    assert triangles(lambda: costs(cache.draw, 60)) == 0


def test_an_edit_costs_its_own_quad(folder):
    view = MapView(load_map(write_map(folder, 256)))

    def edit():
        view.set_tile("layer 0", 60, 195, view.get_tile("layer 0", 60, 195) % 32 + 1)

    assert set(costs(view.draw, 4, (0, 0), edit)[2]) == {QUAD}
    assert max(costs(ScrollCache(view).draw, 4, (0, 0), edit)[1]) <= 27


def test_animation_uploads_only_its_layers_and_only_when_a_step_changes(folder):
    view = MapView(load_map(write_map(folder, 256, animated=True)))
    uploaded = costs(view.draw, 18, (0, 0), lambda: view.update(1 / 60))[2]
    assert sum(map(bool, uploaded)) == 3
    assert max(uploaded) < 0.45 * CELLS[0] * CELLS[1] * QUAD


def test_an_isometric_view_is_culled_to_its_diamonds(folder):
    _, quads, _ = costs(MapView(load_map(write_map(folder, 256, "isometric"))).draw, 1, (350, 350))
    assert 2 * 80 * 45 < max(quads) < 2 * 1.48 * CELLS[0] * CELLS[1]
