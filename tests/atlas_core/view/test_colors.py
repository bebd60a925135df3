"""A cell with a colour looks as a tile would that was painted in that colour."""

import copy
import pickle

import arcade
import numpy as np
import pytest
from PIL import Image

from atlas_core import (
    FLIP_X,
    MapView,
    PixelCanvas,
    ScrollCache,
    Sprite,
    Texture2D,
    TileMap,
    draw_stats,
    load_map,
)
from atlas_core.tiled.model.layers import colors_of
from tests.support import maps
from tests.support.pictures import Target

pytestmark = pytest.mark.usefixtures("gl")
SIDE = 40  # cells
PALETTE = np.array(
    [(255, 255, 255, 255), (255, 120, 0, 255), (20, 40, 90, 255), (0, 255, 255, 128), (99,) * 3 + (0,)]
)
GRIDS = {
    "square": {},
    "square, tall tiles": {"renderorder": "left-up"},
    "isometric": {"orientation": "isometric"},
    "staggered": {"orientation": "staggered", "staggeraxis": "x"},
    "hexagonal": {"orientation": "hexagonal", "hexsidelength": 8},
    "oblique": {"orientation": "oblique", "skewx": 4},
}
every_grid = pytest.mark.parametrize("grid", GRIDS)
finite_or_not = pytest.mark.parametrize("infinite", [0, 1])


def twin_views(folder, grid, infinite=0, **layer):
    """Return a view of a map with colours, and one of a map whose tiles are painted in them instead.

    The sheet has a row of three tiles for each colour. The third tile is animated.
    """
    rng, height = np.random.default_rng(0), 16 if grid == "square" else 28
    art = np.array(maps.noise(48, height))
    art[:6, 16:28, 3] = 0
    sheet = Image.fromarray(np.vstack([(art * color / 255).round() for color in PALETTE]).astype(np.uint8))
    steps = "".join(maps.animation(n + 2, (n + 2, 100), (n, 100)) for n in range(0, 3 * len(PALETTE), 3))
    tileset = maps.sheet(folder, sheet, steps, tileheight=height)
    gids = rng.choice([0, 1, 2 | FLIP_X, 3], (SIDE, SIDE))
    shades = rng.integers(0, len(PALETTE), (SIDE, SIDE))
    shades[:12, :12] = 2
    header = {"width": SIDE, "height": SIDE, "infinite": infinite} | GRIDS[grid]
    colored, painted = (
        MapView(load_map(maps.write_map(folder, tileset, maps.layer(cells, **layer), name=name, **header)))
        for name, cells in (("colored.tmx", gids), ("painted.tmx", gids + 3 * shades * (gids > 0)))
    )
    colored.tilemap.tile_layer("ground").write_colors(0, 0, PALETTE[shades])
    return colored, painted


def difference(target, views, **options):
    colored, painted = (target.map_shot(view, **options).astype(int) for view in views)
    assert painted.any()
    return colored - painted


@every_grid
@finite_or_not
def test_while_scrolling_and_animating_in_one_call(tmp_path, grid, infinite):
    views, target = twin_views(tmp_path, grid, infinite), Target(128, 96)
    for step in range(12):
        target.camera.position = 120 + 17 * step, 100 + 13 * step
        views[0].time = views[1].time = step * 0.06
        draw_stats.reset()
        assert np.abs(difference(target, views)).max() <= 2, step
        assert draw_stats.calls == 2  # one for each view


@every_grid
@finite_or_not
def test_from_far_away(tmp_path, grid, infinite):
    views = twin_views(tmp_path, grid, infinite)
    left, bottom, width, height = views[0].bounds
    for zoom in (0.4, 1 / 8, 1 / 40):
        target = Target(int(width * zoom), int(height * zoom))
        target.camera.zoom, target.camera.position = zoom, (left + width / 2, bottom + height / 2)
        views[0].time = views[1].time = zoom * 0.4
        error = np.abs(difference(target, views))
        # Where translucent tiles overlap, both pictures are estimates.
        assert error.max() <= 2 if grid == "square" else error.mean() < 4, zoom


@every_grid
def test_from_far_away_opaque_and_clear_colours_are_exact(tmp_path, grid, monkeypatch):
    monkeypatch.setitem(globals(), "PALETTE", np.delete(PALETTE, 3, axis=0))
    views, target = twin_views(tmp_path, grid), Target(160, 160)
    target.camera.position = 320, 200
    for target.camera.zoom in (0.4, 1 / 8):
        assert np.abs(difference(target, views)).max() <= 3


@pytest.mark.parametrize("grid", ["square, tall tiles", "isometric"])
def test_among_sprites_and_in_a_faded_layer(tmp_path, grid):
    views, target = twin_views(tmp_path, grid, opacity=0.8), Target(128, 96)
    target.camera.position = 320, 320
    hero = Sprite(Texture2D(maps.noise(30, 40)), position=(320, 320))
    for options in ({}, {"sprites": [hero], "among": "ground"}):
        for views[0].time in (0.05, 0.15):
            views[1].time = views[0].time
            assert np.abs(difference(target, views, **options)).max() <= 3


@pytest.mark.parametrize("grid", ["square", "isometric"])
def test_on_a_pixel_canvas_which_llvmpipe_fills_by_its_fast_path(tmp_path, grid):
    canvas, shots = PixelCanvas(200, 150), []
    camera = arcade.Camera2D(position=(320, 320), render_target=canvas.framebuffer)
    for view in twin_views(tmp_path, grid):
        canvas.clear((9, 90, 9))
        view.draw(camera)
        shots.append(np.frombuffer(canvas.framebuffer.read(), np.uint8).astype(int))
    assert shots[0].max() > 200
    assert np.abs(shots[0] - shots[1]).max() <= 3


def white_ground(infinite=False):
    tilemap = TileMap.blank(4, 4, 16, 16, infinite=infinite)
    tilemap.add_tileset(maps.flat([(255, 255, 255), (255, 0, 255)]))
    ground = tilemap.add_tile_layer("ground")
    ground.cells[0:4, 0:4] = 1
    return MapView(tilemap), ground, Target(64, 64)


def test_a_colour_stays_with_its_cell_until_it_is_cleared():
    view, ground, target = white_ground()
    ground.write_colors(1, 2, [[(200, 100, 50, 255)]])
    seen = []
    for ground.cells[1, 2] in (1, 2, 0, 1):
        seen.append(target.map_shot(view)[40, 24].tolist())
    assert seen == [[200, 100, 50, 255], [200, 0, 50, 255], [0, 0, 0, 0], [200, 100, 50, 255]]
    for duplicate in (copy.deepcopy(view), pickle.loads(pickle.dumps(view))):
        assert np.array_equal(target.map_shot(duplicate), target.map_shot(view))
    ground.clear_colors()
    assert (target.map_shot(view) == 255).all()


@pytest.mark.parametrize("zoom", [1, 1 / 4])
def test_more_writes_than_are_remembered_all_show(zoom):
    view, ground, target = white_ground()
    cache, target.camera.zoom = ScrollCache(view, (0, 0, 0, 0)), zoom
    ground.write_colors(0, 0, [[(1, 1, 1, 255)]])
    for _ in range(2):
        cache.draw(target.camera)
    ground.write_colors(2, 2, [[(255, 0, 0, 255)]])
    for step in range(4100):
        ground.write_colors(0, 0, [[(step % 2, 0, 0, 255)]])
    cache.draw(target.camera)
    assert np.abs(target.read().astype(int) - target.map_shot(MapView(view.tilemap))).max() <= 2


def test_cells_that_are_very_far_apart_keep_their_colours():
    view, ground, target = white_ground(infinite=True)
    for corner in (-400_000, 400_000):
        ground.cells[corner, corner] = 1
        ground.write_colors(corner, corner, [[(255, 0, 0, 255)]])
    colors = colors_of(ground).at(*np.array([[-400_000, 1, 400_000]] * 2))
    assert colors[:, 1].tolist() == [0, 255, 0]
    target.camera.position = view.cell_to_world(-400_000, -400_000)
    assert target.map_shot(view)[32, 32].tolist() == [255, 0, 0, 255]
