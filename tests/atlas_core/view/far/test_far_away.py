"""Below zoom ½ a map is an average of itself."""

import copy
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw

from atlas_core import (
    FLIP_DIAGONAL,
    FLIP_X,
    MapView,
    ScrollCache,
    TileMap,
    draw_stats,
    load_map,
    load_tilemap,
)
from tests.atlas_core.view.test_following import ROUTES, Editor, write_world
from tests.support import maps
from tests.support.pictures import Target, corpus, picture_of, premultiplied, rasterize

pytestmark = [pytest.mark.usefixtures("gl"), pytest.mark.filterwarnings("ignore::atlas_core.AssetWarning")]
DIAMOND = [(16, 0), (32, 8), (16, 16), (0, 8)]
SHAPES = {
    "square": ([(0, 0), (32, 0), (32, 16), (0, 16)], {}),
    "square, painted up": ([(0, 0), (32, 0), (32, 16), (0, 16)], {"renderorder": "left-up"}),
    "isometric": (DIAMOND, {"orientation": "isometric"}),
    "staggered": (DIAMOND, {"orientation": "staggered", "staggeraxis": "x"}),
    "hexagonal": (
        [(16, 0), (32, 4), (32, 12), (16, 16), (0, 12), (0, 4)],
        {"orientation": "hexagonal", "hexsidelength": 8},
    ),
}


def write_land(folder, shape, side=48, **header):
    """Ground that fits the cells, and trees and cubes that overlap it and each other."""
    outline, geometry = SHAPES[shape]
    rng, tiles = np.random.default_rng(0), {}
    for number in range(6):
        height = 16 if number < 4 else 40
        mask = Image.new("L", (32, height))
        if number == 5:
            ImageDraw.Draw(mask).ellipse((4, 0, 27, 35), fill=255)
        else:
            for lift in range(height - 15):
                ImageDraw.Draw(mask).polygon([(x, y + lift) for x, y in outline], fill=255)
        shade = np.linspace(1, 0.5, height)[:, None, None]
        colors = rng.integers(60, 220, 3) * shade + rng.integers(-30, 30, (height, 32, 3))
        tiles[number] = Image.fromarray(np.dstack([colors.astype(np.uint8), mask]))
    ground = rng.choice([1, 2, 3, 4 | FLIP_X], (side, side))
    things = rng.choice([0, 5, 6], (side, side), p=[0.7, 0.2, 0.1])
    layers = maps.layer(ground), maps.layer(things, name="things", offsetx=5)
    size = {"width": side, "height": side, "tilewidth": 32, "tileheight": 16}
    return maps.write_map(folder, maps.collection(folder, tiles), *layers, **size | geometry | header)


def seen_from(view, zoom):
    left, bottom, width, height = view.bounds
    target, (x, y) = Target(int(width * zoom), int(height * zoom)), view.screen_to_world(0, 0)
    target.camera.zoom = zoom
    target.aim(view, left - x, y - bottom - height)
    return target.map_shot(view).astype(float)


def error_from(full, view, zoom):
    ours = seen_from(view, zoom)
    height, width = ours.shape[:2]
    box = 0, 0, width / zoom, height / zoom
    return ours - np.asarray(full.convert("RGBa").resize((width, height), Image.Resampling.BOX, box))


@pytest.mark.parametrize("infinite", [0, 1])
@pytest.mark.parametrize("shape", SHAPES)
def test_it_is_the_full_picture_averaged(tmp_path, shape, infinite):
    path = write_land(tmp_path, shape, infinite=infinite)
    full, view = picture_of(path), MapView(load_map(path))
    for zoom in (0.49, 1 / 3, 1 / 4, 1 / 8, 0.07, 1 / 32):
        error = error_from(full, view, zoom)
        assert np.abs(error).mean() < 8, zoom
        assert np.abs(error.mean(axis=(0, 1))).max() < 2.5, zoom  # no darker, lighter or thinner


@pytest.mark.parametrize(
    "name",
    [
        "desert.tmx",
        "hexagonal-mini.tmx",
        "isometric_grass_and_water.tmx",
        "isometric_staggered_grass_and_water.tmx",
        "perspective_walls.tmx",
        "rpg/island.tmx",
        "sticker-knight/map/sandbox.tmx",
    ],
)
def test_public_maps_against_tiled(tmp_path, name):
    path = corpus("maps") / "tiled" / name
    full, view = rasterize(path, tmp_path / "full.png"), MapView(load_map(path), parallax=False)
    for zoom in (0.4, 1 / 4, 1 / 8):
        assert np.abs(error_from(full, view, zoom)).mean() < 8, zoom


@pytest.mark.parametrize("shape", ["square", "isometric", "hexagonal"])
def test_nothing_jumps_between_tiles_and_pictures(tmp_path, shape):
    view, target = MapView(load_map(write_land(tmp_path, shape))), Target(256, 128)
    left, bottom, width, height = view.bounds
    target.camera.position = left + width / 2, bottom + height / 2
    shots = []
    for target.camera.zoom in (0.5, 0.4999):
        shots.append(target.map_shot(view).astype(float))
    tiles, picture = shots
    assert abs(tiles.mean() - picture.mean()) < 1
    shifts = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
    assert min(shifts, key=lambda by: np.square(np.roll(picture, by, (0, 1)) - tiles).mean()) == (0, 0)


@pytest.mark.one_sample("edges that cross pixels are antialiased")
def test_at_a_half_it_is_still_tiles(tmp_path):
    path = write_land(tmp_path, "square")
    half = seen_from(MapView(load_map(path)), 0.5)
    colors = set(map(tuple, premultiplied(picture_of(path)).reshape(-1, 4).tolist()))
    assert set(map(tuple, half.reshape(-1, 4).tolist())) <= colors  # none is an average


def test_a_fine_pattern_does_not_shimmer():
    stripes = np.full((16, 16, 4), 255, np.uint8)
    stripes[:, ::2, :3] = 0
    tilemap = TileMap.blank(64, 64, 16, 16)
    tilemap.add_tileset(Image.fromarray(stripes))
    tilemap.add_tile_layer("ground").write(0, 0, np.ones((64, 64), int))
    view, target = MapView(tilemap), Target(64, 64)
    target.camera.zoom = 0.3
    for x in range(500, 506):
        target.camera.position = x, 500
        assert np.abs(target.map_shot(view)[..., :3] - 127.5).max() < 2


@pytest.mark.parametrize("zoom", [0.1, 0.01, 0.0005])
def test_a_repeating_image_is_averaged_in_few_quads(zoom):
    tilemap, pattern = TileMap.blank(8, 8, 16, 16), np.full((61, 97, 4), 255, np.uint8)
    pattern[:, np.arange(97) % 4 < 2, :3] = 0
    tilemap.add_image_layer("sky", Image.fromarray(pattern)).repeat = True, True
    target = Target(400, 300)
    target.camera.zoom = zoom
    draw_stats.reset()
    shot = target.map_shot(MapView(tilemap))
    assert np.abs(shot[..., :3] - 127.5).mean() < 8
    assert (shot[..., 3] == 255).all()
    assert draw_stats.quads < 250


def test_zooming_back_out_finds_the_pictures_kept(tmp_path):
    view, target = MapView(load_map(write_land(tmp_path, "isometric"))), Target(200, 200)
    for _ in range(2):
        draw_stats.reset()
        for target.camera.zoom in (0.4, 0.2, 0.1, 0.05):
            view.draw(target.camera)
    assert draw_stats.bytes_uploaded == 0


def assert_as_fresh(view, target, note):
    fresh = MapView(view.tilemap)
    fresh.time = view.time
    difference = target.map_shot(view).astype(int) - target.map_shot(fresh)
    assert np.abs(difference).max() <= 2, note  # filtering rounds by where a patch is in its page
    fresh.release()


@pytest.mark.parametrize(
    ("zoom", "orientation", "infinite"),
    [(0.375, "orthogonal", 0), (1 / 32, "orthogonal", 1), (0.375, "isometric", 0), (0.375, "hexagonal", 1)],
)
def test_it_follows_edits_by_every_route(tmp_path, zoom, orientation, infinite):
    view, target = MapView(load_map(write_world(tmp_path, orientation, infinite))), Target(160, 160)
    target.camera.zoom, target.camera.position = zoom, (192, 192)
    editor, routes = Editor(view.tilemap, view, 0), ROUTES * 3
    Random(0).shuffle(routes)
    for step, route in enumerate(routes):
        route(editor)
        view.time = step * 0.03 * (zoom >= 0.25)  # from further, tiles stand still
        assert_as_fresh(view, target, (step, route))


@pytest.mark.parametrize("shape", ["square", "isometric"])
def test_scrolling_zooming_and_editing_give_what_a_fresh_view_does(tmp_path, shape):
    view, target, rng = MapView(load_map(write_land(tmp_path, shape, 160))), Target(150, 130), Random(0)
    x, y = 2000, 1000
    for step in range(60):
        x, y = x + rng.randint(-450, 500), y + rng.randint(-300, 340)
        target.camera.zoom, target.camera.position = (0.25, 0.25, 0.25, 0.14, 0.02)[step // 12], (x, y)
        for _ in range(rng.choice([0, 1, 40])):
            column, row = np.add(view.world_to_cell(x, y), rng.randint(-9, 9)).clip(0, 159).tolist()
            view.set_tile("ground", column, row, rng.choice([0, 1, 2 | FLIP_DIAGONAL * (step > 40)]))
        if step % 4 == 1:
            column, row = np.clip(view.world_to_cell(x, y), 0, 150).tolist()
            colors = np.random.default_rng(step).choice([0, 90, 255, 255], (10, 10, 4))
            view.tilemap.tile_layer(rng.choice(["ground", "things"])).write_colors(column, row, colors)
        assert_as_fresh(view, target, step)


def test_an_endless_map_costs_what_it_holds():
    tilemap = TileMap.blank(8, 8, 16, 16, infinite=True)
    tilemap.add_tileset(maps.flat([(255, 0, 0)]))
    ground, view, target = tilemap.add_tile_layer("ground"), MapView(tilemap), Target(400, 400)
    target.camera.zoom = 1 / 2048
    for corner in (-20_480, 20_480):
        ground.write(corner, corner, np.ones((256, 256), int))
        red = target.map_shot(view)[..., 0].sum() / 255
    assert red == pytest.approx(2 * 2**2, abs=1)


def test_it_comes_back_after_a_release_and_in_a_copy(tmp_path):
    view = MapView(load_map(write_land(tmp_path, "square")))
    first = seen_from(view, 0.25)
    view.release()
    assert np.array_equal(seen_from(view, 0.25), first)
    assert np.array_equal(seen_from(copy.deepcopy(view), 0.25), first)


@pytest.mark.parametrize(
    ("scaling", "zoom", "as_tiles"), [(0.25, 1, True), (4, 0.25, True), (1, 0.25, False)]
)
def test_in_place_of_arcade_only_a_far_camera_counts(tmp_path, scaling, zoom, as_tiles):
    ground, target = (
        load_tilemap(write_land(tmp_path, "square"), scaling).sprite_lists["ground"],
        Target(256, 256),
    )
    target.camera.zoom = zoom
    draw_stats.reset()
    assert target.shot(ground.draw).any()
    assert (draw_stats.quads > 20) == as_tiles


@pytest.mark.parametrize("zoom", [0.125, 0.25, 0.375])
@pytest.mark.parametrize("orientation", ["orthogonal", "hexagonal"])
@pytest.mark.one_sample("a ScrollCache keeps nothing for a multisampled target")
def test_a_cache_follows_it_through_scrolling_edits_and_animation(tmp_path, orientation, zoom):
    view, target = MapView(load_map(write_world(tmp_path, orientation))), Target(96, 80)
    cache, editor = ScrollCache(MapView(view.tilemap), (0, 0, 0, 0)), Editor(view.tilemap, view, 0)
    target.camera.zoom = zoom
    for step in range(90):
        if step % 9 == 0:
            editor.edit_cells()
        if step % 20 == 4:
            editor.edit_colors()
        view.time = cache.view.time = step * 0.02
        target.camera.position = (step - 30) * 8, 64 + step // 2 * 8
        cache.draw(target.camera)
        assert np.abs(target.read().astype(int) - target.map_shot(view)).max() <= 2, step
    draw_stats.reset()
    cache.draw(target.camera)
    assert draw_stats.calls == 0
