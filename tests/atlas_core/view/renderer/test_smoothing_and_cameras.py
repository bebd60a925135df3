import arcade
import numpy as np
import pytest

from atlas_core import MapView, ScrollCache, TileMap
from tests.support import maps
from tests.support.pictures import Target

pytestmark = pytest.mark.usefixtures("gl")


def field(sheet, gids, side=16):
    tilemap = TileMap.blank(*np.shape(gids)[::-1], side, side)
    tilemap.add_tileset(sheet)
    tilemap.add_tile_layer("ground").write(0, 0, gids)
    return tilemap


def test_linear_filtering_is_a_views_own_choice():
    sheet = maps.flat([(0, 0, 0), (200, 200, 200)], 8).crop((0, 0, 16, 16))
    tilemap, target = field(sheet, [[1]]), Target(64, 64)
    target.camera.zoom, target.camera.position = 4, (8, 8)
    sharp, smooth = MapView(tilemap), MapView(tilemap, filter="linear")
    levels = [len(set(target.map_shot(view)[8, :, 0].tolist())) for view in (sharp, smooth, sharp)]
    smooth.filter = "nearest"
    assert (levels, len(set(target.map_shot(smooth)[8, :, 0].tolist()))) == ([2, 6, 2], 2)
    with pytest.raises(ValueError, match="'nearest' or 'linear'"):
        smooth.filter = "cubic"


@pytest.mark.parametrize("side", [16, 21])
@pytest.mark.parametrize("route", ["view", "page"])
def test_no_neighbour_bleeds_in_with_mipmaps(side, route):
    tilemap = field(maps.flat([(255, 0, 0), (0, 255, 0), (0, 0, 255)], side), np.full((80, 80), 2), side)
    view, target = MapView(tilemap), Target(48, 48)
    target.map_shot(view)
    smoothed = view if route == "view" else tilemap.tile(2).frame.texture
    smoothed.filter, smoothed.mipmaps = "linear", True
    for target.camera.zoom in (1.3, 0.6, 0.3, 0.13, 0.05):
        target.camera.position = 40.3 * side, 40.1 * side
        assert (target.map_shot(view) == (0, 255, 0, 255)).all()


def test_mipmaps_average_what_is_shrunk():
    checks = np.uint8(np.indices((16, 16)).sum(0) % 2 * 255)
    sheet = maps.Image.fromarray(np.dstack([checks] * 3))
    view, target = MapView(field(sheet, np.ones((9, 9), int)), filter="linear", mipmaps=True), Target(32, 32)
    target.camera.zoom, target.camera.position = 0.5, (70.3, 70)
    assert np.abs(target.map_shot(view)[..., :3].astype(int) - 127).max() <= 2


@pytest.fixture
def view():
    return MapView(field(maps.noise(64, 16), np.random.default_rng(0).integers(1, 5, (20, 20))))


def test_the_windows_default_camera(view):
    window = arcade.get_window()
    expected = Target(*window.size).map_shot(view)
    for draw in (view.draw, ScrollCache(view).draw):
        window.clear()
        draw(window.default_camera)
        assert np.array_equal(np.asarray(arcade.get_image()), expected)


@pytest.mark.parametrize(("zoom", "angle"), [(1, 0), (2, 90)])
def test_no_camera_means_the_one_in_use(view, zoom, angle):
    target = Target(96, 64)
    target.camera.position, target.camera.zoom, target.camera.angle = (150, 170), zoom, angle
    assert np.array_equal(target.shot(lambda: view.draw(None)), target.map_shot(view))


@pytest.mark.one_sample("edges that cross pixels are antialiased")
def test_a_perspective_camera_sees_it_as_it_sees_a_sprite(view):
    flat, target = Target(320, 320).map_shot(view), Target(160, 120)
    sprites = arcade.SpriteList()
    sprites.append(arcade.Sprite(arcade.Texture(maps.Image.fromarray(flat)), center_x=160, center_y=160))
    eye = arcade.camera.CameraData(position=(160, 60, 60), forward=(0, 0.6, -0.8), up=(0, 0.8, 0.6))
    lens = arcade.camera.PerspectiveProjectionData(4 / 3, 60, 1, 1000)
    camera = arcade.camera.PerspectiveProjector(
        view=eye, projection=lens, viewport=arcade.LBWH(0, 0, 160, 120)
    )
    pictures = []
    for draw in (lambda: view.draw(camera), lambda: sprites.draw(pixelated=True)):
        target.framebuffer.clear()
        with target.camera.activate(), camera.activate():
            draw()
        pictures.append(target.read())
    assert pictures[0][..., 3].mean() > 200
    assert (pictures[0] == pictures[1]).all(axis=2).mean() > 0.97
