"""In Tiled's layout, maps look as in a MapView, and sprites are where tiles are."""

from types import SimpleNamespace

import arcade
import numpy as np
import pytest

from atlas_core import FLIP_DIAGONAL, FLIP_X, FLIP_Y, TURN_120, MapView, load_map, load_tilemap
from tests.atlas_core.dropin.drawing import picture
from tests.support.maps import csv, flat, layer, noise, sheet, tag, write_map

pytestmark = pytest.mark.usefixtures("gl")
GIDS = [[1, 2 | FLIP_X, 0], [2 | FLIP_DIAGONAL, 0, 1 | FLIP_Y], [1 | FLIP_DIAGONAL | FLIP_X, 2, 1]]
CHUNKS = tag("data", tag("chunk", csv(GIDS), x=-1, y=-2, width=3, height=3), encoding="csv")
THING = tag("object", id=1, gid=2 | FLIP_X, x=30, y=20, width=32, height=16, rotation=90)
HEXAGONS = {"orientation": "hexagonal", "hexsidelength": 8, "staggeraxis": "y", "staggerindex": "odd"}
IMAGE = tag("image", source="sheet.png", width=32, height=16)
# The map's attributes, the tileset's, and the layers.
CASES = {
    "infinite": ({"infinite": 1}, {}, tag("layer", CHUNKS, name="ground")),
    "isometric": ({"orientation": "isometric", "tilewidth": 32}, {}, layer(GIDS) + tag("objectgroup", THING)),
    "staggered": ({"orientation": "staggered", "tilewidth": 32, "tileheight": 32}, {}, layer(GIDS)),
    "hexagonal": (HEXAGONS | {"tileheight": 24}, {}, layer(np.array(GIDS) & ~FLIP_DIAGONAL)),
    "tile offset": ({}, {"body": tag("tileoffset", x=40, y=-6)}, layer(GIDS) + tag("objectgroup", THING)),
    "grid size": ({"tilewidth": 32, "tileheight": 32}, {"tilerendersize": "grid"}, layer(GIDS)),
    "oblong": ({}, {"tileheight": 8}, layer(GIDS)),
    "alignment": ({}, {"objectalignment": "topright"}, tag("objectgroup", THING)),
    "group": ({}, {}, tag("group", layer(GIDS, offsetx=9), offsety=-20, opacity=0.6, tintcolor="#ff8040")),
    "hidden group": ({}, {}, layer(GIDS, name="seen") + tag("group", layer(GIDS, offsetx=50), visible=0)),
    "same names": ({}, {}, layer(GIDS) + layer(GIDS, offsetx=20)),
    "parallax": (
        {"parallaxoriginx": 8},
        {},
        tag(
            "group",
            tag("imagelayer", IMAGE, offsety=-30) + layer(GIDS) + tag("objectgroup", THING),
            parallaxx=0.5,
            parallaxy=1.5,
            offsetx=4,
        ),
    ),
}


def view_of(path):
    view = MapView(load_map(path))
    return SimpleNamespace(draw=lambda **_: view.draw(arcade.get_window().current_camera))


def loosen(sprites):
    sprites.move(1, 0)
    sprites.move(-1, 0)


@pytest.mark.parametrize("case", CASES)
def test_tiles_and_sprites_are_where_a_view_draws_them(tmp_path, case):
    header, tileset, layers = CASES[case]
    path = write_map(tmp_path, sheet(tmp_path, noise(32, 16), **tileset), layers, width=3, height=3, **header)
    expected = picture(view_of(path), center=(40, 40))
    lists = load_tilemap(path, offset=(100, 200), layout="tiled").sprite_lists.values()
    assert (expected != picture()).any()
    assert np.abs(picture(*lists, center=(140, 240)) - expected).max() <= 2
    for sprites, fresh in zip(
        lists, load_tilemap(path, offset=(100, 200), layout="tiled").sprite_lists.values(), strict=True
    ):
        assert all(arcade.get_sprites_at_exact_point(sprite.position, fresh) for sprite in sprites)
        loosen(sprites)
    assert np.abs(picture(*lists, center=(140, 240)) - expected).max() <= 2


def test_a_turned_hexagon(tmp_path):
    tiles = sheet(tmp_path, flat([(255, 0, 0), (0, 255, 0)], 8), tilewidth=16, tileheight=8)
    path = write_map(tmp_path, tiles, layer([[1 | FLIP_DIAGONAL, 0], [0, 1 | TURN_120 | FLIP_X]]), **HEXAGONS)
    sprites = load_tilemap(path, 3).sprite_lists["ground"]
    before = picture(sprites)
    loosen(sprites)
    assert [sprite.angle for sprite in sprites] == [60, 120]
    assert (picture(sprites) != before).any(axis=2).mean() < 0.005  # edges at an angle


def test_an_image_repeats_until_it_is_changed(tmp_path):
    path = write_map(
        tmp_path, sheet(tmp_path, noise(32, 16)), tag("imagelayer", IMAGE, name="sky", repeatx=1)
    )
    sky = load_tilemap(path, layout="tiled").sprite_lists["sky"]
    assert np.array_equal(picture(sky), picture(view_of(path)))
    sky[0].center_x += 1
    assert (picture(sky) != picture()).any(axis=2).sum() == 32 * 16


def test_repeated_names_are_numbered(tmp_path):
    layers = [layer([[1, 1], [1, 0]]), layer([[1, 1], [0, 0]], name="ground (1)"), layer([[1, 0], [0, 0]])]
    tilemap = load_tilemap(write_map(tmp_path, sheet(tmp_path, noise(16, 16)), *layers), layout="tiled")
    sizes = [(name, len(sprites)) for name, sprites in tilemap.sprite_lists.items()]
    assert sizes == [("ground (2)", 3), ("ground (1)", 2), ("ground", 1)]


def test_cells_and_shapes_of_an_isometric_map(tmp_path):
    cell = tag("objectgroup", tag("object", id=1, x=16, y=0, width=16, height=16), name="shapes")
    tiles = sheet(tmp_path, noise(32, 16), tilewidth=32)
    path = write_map(tmp_path, tiles, layer([[0, 1], [0, 0]]), cell, orientation="isometric", tilewidth=32)
    tilemap = load_tilemap(path, 2)
    center = tilemap.sprite_lists["ground"][0].position
    assert tilemap.get_cartesian(*center) == (1, 1)
    assert tuple(np.mean(tilemap.object_lists["shapes"][0].shape, axis=0)) == center
