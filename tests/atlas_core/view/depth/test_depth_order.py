"""A program's sprites among a map's tiles and objects."""

import arcade
import numpy as np
import pytest
from PIL import Image

from atlas_core import MapView, Sprite, SpriteFrame, Texture2D, TileMap, draw_sprites, draw_stats
from tests.support import maps
from tests.support.pictures import Target

pytestmark = pytest.mark.usefixtures("gl")
GRASS, TREE, ROOF, HERO = (0, 90, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (255, 0, 0, 255)


def glade(orientation="orthogonal", as_object=False):
    """A tree 48 pixels tall stands in cell (4, 4). Returns the view, and that cell's centre."""
    tilemap = TileMap.blank(
        9, 9, *((32, 16) if orientation == "isometric" else (16, 16)), orientation=orientation
    )
    width = tilemap.tile_width
    tilemap.add_tileset(Image.new("RGBA", (width, 16), GRASS))
    tree = tilemap.add_tileset(Image.new("RGBA", (width, 48), TREE), (width, 48)).first_gid
    tilemap.add_tile_layer("ground").write(0, 0, np.ones((9, 9), int))
    if as_object:
        tilemap.add_object(tilemap.add_object_layer("trees"), *((72, 72) if width == 32 else (64, 80)), tree)
    else:
        tilemap.add_tile_layer("trees").cells[4, 4] = tree
    view = MapView(tilemap)
    return view, view.cell_to_world(4, 4)


def hero_at(kind, x, feet):
    picture = Image.new("RGBA", (8, 40), HERO)
    if kind == "arcade":
        return arcade.Sprite(arcade.Texture(picture), center_x=x, center_y=feet + 20)
    return Sprite(Texture2D(picture), position=(x, feet + 20))


def color_at(view, x, y, **options):
    target = Target(64, 64)
    target.camera.position = x, y
    return tuple(target.map_shot(view, **options)[32, 32])


@pytest.mark.parametrize("kind", ["ours", "arcade"])
@pytest.mark.parametrize("as_object", [False, True], ids=["tile", "object"])
@pytest.mark.parametrize(("orientation", "ground"), [("orthogonal", -8), ("isometric", 0)])
def test_a_hero_walks_behind_a_tree_and_in_front_of_it(orientation, ground, as_object, kind):
    view, (x, y) = glade(orientation, as_object)
    seen = [
        color_at(view, x, y + 16, sprites=[hero_at(kind, x, y + ground + step)], among="trees")
        for step in (9, 1, 0, -9)
    ]
    assert seen == [TREE, TREE, HERO, HERO]


def test_layers_above_still_cover_him_and_a_hidden_one_keeps_its_place():
    view, (x, y) = glade()
    roof = view.tilemap.add_tileset(Image.new("RGBA", (16, 16), ROOF)).first_gid
    view.tilemap.add_tile_layer("roofs").cells[4, 3] = roof
    options = {"sprites": [hero_at("ours", x, y - 20)], "among": ["trees"]}
    for view.tilemap.tile_layer("trees").visible in (True, False):
        assert [color_at(view, x, y + up, **options) for up in (16, 0)] == [ROOF, HERO]


def test_a_crowd_in_a_forest_takes_one_call():
    (view, _), rng, target = glade(), np.random.default_rng(0), Target(144, 144)
    view.tilemap.tile_layer("trees").write(0, 0, 2 * rng.integers(0, 2, (9, 9)))
    crowd = [
        Sprite(Texture2D(maps.noise(30, 30, seed)), position=rng.integers(0, 144, 2)) for seed in range(200)
    ]
    draw_stats.reset()
    view.draw(target.camera, sprites=[*crowd, hero_at("arcade", 5, 5)], among="trees")
    assert draw_stats.calls == 2  # the ground, and all the rest


def test_with_no_sprites_the_layers_look_as_they_do_alone():
    (view, _), target = glade("isometric"), Target(288, 160)
    trees = view.tilemap.tile_layer("trees")
    trees.cells[2, 5] = view.tilemap.add_tileset(maps.noise(32, 40), (32, 40)).first_gid
    trees.offset, trees.opacity = (3, -2), 0.5
    difference = target.map_shot(view, sprites=[], among=trees).astype(int) - target.map_shot(view)
    assert np.abs(difference).max() <= 1


def test_sprites_look_as_their_own_libraries_draw_them():
    view, target = MapView(TileMap.blank(9, 9, 16, 16)), Target(144, 144)
    page = Texture2D(maps.noise(40, 40))
    ours = Sprite(SpriteFrame(page, (4, 6, 10, 20), 90, (16, 24), (2, 1)), position=(40, 40))
    ours.add_child(Sprite(page, (0, 0, 8, 8)))
    ours.flip_x, ours.scale, ours.color = True, 2, (255, 128, 64)
    theirs = arcade.SpriteList()
    for x, turned in ((80, "flip_left_right"), (120, "rotate_90")):
        theirs.append(
            arcade.Sprite(getattr(arcade.Texture(maps.noise(12, 20)), turned)(), 2, x, 100, angle=90)
        )
    for _ in range(2):
        expected = target.shot(lambda: (draw_sprites([ours]), theirs.draw(pixelated=True)))
        assert np.array_equal(target.map_shot(view, sprites=[ours, *theirs]), expected)
        page.update(maps.noise(40, 40, seed=5))
