"""Targets as real windows are: multisampled, and with more pixels than their size says."""

import arcade
import numpy as np
import pytest

from atlas_core import MapView, ScrollCache, Sprite, SpriteFrame, Texture2D, TileMap
from tests.support import maps
from tests.support.pictures import Target

pytestmark = pytest.mark.usefixtures("gl")


def one_tile(picture):
    tilemap = TileMap.blank(1, 1, *picture.size)
    tilemap.add_tileset(picture)
    tilemap.add_tile_layer("a").cells[0, 0] = 1
    return tilemap


@pytest.mark.parametrize("filter", ["nearest", "linear"])
@pytest.mark.parametrize(("zoom", "shift"), [(1, 0), (1, 0.3), (2, 0.2), (0.7, 0.4)])
def test_no_line_crosses_a_tile_on_a_multisampled_target(filter, zoom, shift):
    view, pictures = MapView(one_tile(maps.noise(64, 64)), filter=filter), []
    for samples in (0, 4):
        target = Target(32, 32, samples)
        target.camera.zoom, target.camera.position = zoom, (32 + shift, 32 + shift)
        pictures.append(target.map_shot(view).astype(int))
    assert np.abs(pictures[0] - pictures[1]).max() <= 2


@pytest.mark.parametrize("shift", [0.2, 0.4, 0.7])
def test_no_neighbour_shows_at_a_multisampled_edge(shift):
    page = Texture2D(maps.flat([(255, 0, 0), (0, 255, 0), (255, 0, 0)], side=8))
    sprite = Sprite(SpriteFrame(page, (8, 0, 8, 8)), position=(8 + shift, 8))
    picture = Target(16, 16, samples=4).shot(sprite.draw)
    assert (picture[..., 0].max(), picture[..., 1].max()) == (0, 255)


def test_a_scroll_cache_leaves_the_scissor_of_a_hidpi_window_alone(gl, monkeypatch):
    cache, camera = (
        ScrollCache(MapView(one_tile(maps.noise(16, 16)))),
        arcade.Camera2D(render_target=gl.screen),
    )
    monkeypatch.setattr(type(gl.window), "get_pixel_ratio", lambda _: 2)
    gl.screen.scissor = 1, 2, 10, 12
    try:
        cache.draw(camera)
        assert gl.screen.scissor == (1, 2, 10, 12)
    finally:
        gl.screen.scissor = None
