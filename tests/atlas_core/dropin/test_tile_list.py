"""A tile layer behaves as arcade's list does, and makes few sprites."""

import gc
import random

import arcade
import numpy as np
import pytest

from atlas_core import FLIP_DIAGONAL, FLIP_X, FLIP_Y, load_tilemap
from tests.atlas_core.dropin.drawing import both, picture, write_arcade_map
from tests.support.maps import animation, flat, layer, noise, properties, sheet, tag
from tests.support.opengl import output_of

pytestmark = pytest.mark.usefixtures("gl")
ANIMATED = 4
GIDS = [[1, 2 | FLIP_X, 0, 3], [ANIMATED, 0, 2 | FLIP_DIAGONAL, 1], [3 | FLIP_Y, ANIMATED, 1, 2]]


def small_map(folder, gids=GIDS, tiles=""):
    tileset = sheet(folder, noise(64, 16), tiles + animation(3, (0, 100), (1, 50)), tilecount=4, columns=4)
    height, width = np.shape(gids)
    return write_arcade_map(folder, tileset, layer(gids, id=1), width=width, height=height)


def grounds(path, **arguments):
    return [tilemap.sprite_lists["ground"] for tilemap in both(path, **arguments)]


def places(sprites):
    return [(sprite.position, sprite.size, sprite.angle, sprite.color) for sprite in sprites]


def sprites_alive():
    gc.collect()
    return sum(isinstance(it, arcade.Sprite) for it in gc.get_objects())


def stranger():
    return arcade.SpriteSolidColor(10, 10, 24, 30, arcade.color.RED)


def at(sprites, x=8, y=40):
    (sprite,) = arcade.get_sprites_at_point((x, y), sprites)
    return sprite


def remove_while_looping(sprites):
    for sprite in sprites:
        sprite.kill()


def moving(sprites):
    at(sprites).velocity = 0, 16
    sprites.update()


def animate_around_a_question(sprites):
    sprites.update_animation(0.1)
    assert at(sprites, 8, 24).time == 0.1
    sprites.update_animation(0.02)


def animate_out_of_step(sprites):
    at(sprites, 8, 24).time = 0.1
    sprites.update_animation(0.01)


def replace_an_animation(sprites):
    sprite = at(sprites, 8, 24)
    sprite.animation = arcade.TextureAnimation([arcade.TextureKeyframe(sprite.texture, 500)])
    sprites.update_animation(0.12)


def move_under_later_tiles(sprites):
    sprite = at(sprites)
    sprite.position = 14, 30
    picture(sprites)
    sprite.position, sprite.angle = (40, 16), 90


def clear_and_refill(sprites):
    sprite = at(sprites)
    sprites.clear()
    assert not sprite.sprite_lists
    sprites.extend([stranger(), sprite])


EDITS = {
    "nothing": lambda it: None,
    "kill": lambda it: at(it).kill(),
    "move one": lambda it: setattr(at(it), "center_y", 60),
    "turn": lambda it: setattr(at(it), "angle", 90),
    "shrink": lambda it: setattr(at(it), "scale", 0.5),
    "colour": lambda it: setattr(at(it), "color", (255, 0, 0)),
    "hide": lambda it: setattr(at(it), "visible", False),
    "texture": lambda it: setattr(at(it), "texture", at(it, 56, 40).texture),
    "append": lambda it: it.append(stranger()),
    "insert": lambda it: (
        it.insert(1, stranger()),
        it.pop(),
    ),  # arcade shows an insert only after another edit
    "replace": lambda it: it.__setitem__(-2, stranger()),
    "pop": lambda it: (it.pop(), it.pop(0)),
    "swap": lambda it: it.swap(0, -1),
    "reverse": lambda it: (it.append(stranger()), it.reverse()),
    "sort": lambda it: it.sort(key=lambda sprite: sprite.center_x, reverse=True),
    "shuffle": lambda it: (random.seed(1), it.shuffle()),
    "move all": lambda it: it.move(3, 4),
    "list colour": lambda it: (it.append(stranger()), setattr(it, "color", (255, 128, 0, 128))),
    "list hidden": lambda it: (it.append(stranger()), setattr(it, "visible", False)),
    "no hash": lambda it: it.disable_spatial_hashing(),
    "own shader": lambda it: it.data,
    "frame boundary": lambda it: it.update_animation(0.1),
    **{
        edit.__name__: edit
        for edit in (
            remove_while_looping,
            moving,
            animate_around_a_question,
            animate_out_of_step,
            replace_an_animation,
            move_under_later_tiles,
            clear_and_refill,
        )
    },
}


@pytest.mark.parametrize("edit", EDITS)
def test_an_edit_looks_and_collides_as_in_arcade(tmp_path, edit):
    theirs, ours = grounds(small_map(tmp_path))
    for sprites in (theirs, ours):
        picture(sprites)
        EDITS[edit](sprites)
    assert len(ours) == len(theirs)
    assert np.abs(picture(ours) - picture(theirs)).max() <= 2
    probe = arcade.SpriteSolidColor(30, 40, 20, 40)
    expected = places(arcade.check_for_collision_with_list(probe, theirs, 3))
    for method in range(4):
        assert places(arcade.check_for_collision_with_list(probe, ours, method)) == expected
    assert places(ours) == places(theirs)
    assert all(sprite.sprite_lists == [ours] and sprite in ours for sprite in ours)
    assert np.abs(picture(ours) - picture(theirs)).max() <= 2


@pytest.mark.parametrize(
    "how",
    [
        {"pixelated": True},
        {"filter": arcade.gl.NEAREST},
        {"pixelated": True, "blend_function": (arcade.gl.ONE, arcade.gl.ONE)},
        {"pixelated": True, "blend_function": (arcade.gl.SRC_ALPHA, arcade.gl.ONE)},
    ],
)
def test_the_arguments_of_draw(tmp_path, how):
    theirs, ours = grounds(small_map(tmp_path), scaling=2, offset=(3, 5))
    theirs.alpha = ours.alpha = 200
    assert np.abs(picture(ours, how=how) - picture(theirs, how=how)).max() <= 2


def test_smoothed_tiles_have_arcades_pixels(tmp_path):
    theirs, ours = grounds(small_map(tmp_path), scaling=2, offset=(3, 5))
    differs = np.abs(picture(ours, how={}) - picture(theirs, how={})).max(axis=2) > 2
    differs[59:61, 97:99] = differs[89:91, 67:69] = False  # arcade fades two corners of the turned tile
    assert not differs.any()


def test_a_far_camera_sees_arcades_pixels(tmp_path):
    theirs, ours = grounds(small_map(tmp_path, np.tile(GIDS, (6, 6)) & 3))
    # Cells are drawn 1/128 of a pixel aside, which is 1/32 of a texel here, across and down.
    assert np.abs(picture(ours, zoom=0.25, how={}) - picture(theirs, zoom=0.25, how={})).max() <= 16


def test_tiles_are_smoothed_unless_pixelated(tmp_path):
    halves = sheet(tmp_path, flat([(0, 0, 0), (255, 255, 255)], 8), tileheight=8, tilecount=1, columns=1)
    path = write_arcade_map(tmp_path, halves, layer([[1]], id=1), width=1, height=1, tileheight=8)
    for sprites in grounds(path, scaling=8):
        assert len(np.unique(picture(sprites)[-32, :, 0])) == 2
        assert len(np.unique(picture(sprites, how={})[-32, :, 0])) == 10


@pytest.mark.parametrize("layout", ["arcade", "tiled"])
def test_cells_take_part_in_a_depth_test(tmp_path, gl, layout):
    path, near, far = small_map(tmp_path), arcade.SpriteList(), arcade.SpriteList()
    near.append(stranger())
    far.append(arcade.SpriteSolidColor(90, 20, 40, 20, arcade.color.GREEN))
    near[0].depth, far[0].depth = 5, -5
    layers = [
        it.sprite_lists["ground"] for it in (arcade.load_tilemap(path), load_tilemap(path, layout=layout))
    ]
    with gl.enabled(gl.DEPTH_TEST):
        theirs, ours = (picture(near, sprites, far) for sprites in layers)
    assert np.array_equal(ours, theirs)
    assert tuple(ours[-30, 24]) == arcade.color.RED.rgb


def test_a_depth_test_makes_only_the_sprites_in_view(tmp_path, gl):
    theirs, ours = grounds(small_map(tmp_path, np.ones((40, 40), int)))
    with gl.enabled(gl.DEPTH_TEST):
        assert np.array_equal(picture(ours, center=(300, 200)), picture(theirs, center=(300, 200)))
    assert ours.spatial_hash.count < 150
    assert np.array_equal(picture(ours, center=(340, 200)), picture(theirs, center=(340, 200)))


def test_a_tile_stays_under_the_larger_tiles_after_it(tmp_path):
    tiles = sheet(tmp_path, noise(64, 16), tilecount=4, columns=4)
    path = write_arcade_map(
        tmp_path, tiles, layer([[1, 2, 3]] * 3), width=3, height=3, tilewidth=10, tileheight=10
    )
    theirs, ours = grounds(path)
    theirs[1].color = ours[1].color = 255, 0, 0
    assert np.abs(picture(ours) - picture(theirs)).max() <= 2


@pytest.mark.parametrize("hashed", [False, True])
def test_a_replaced_hit_box_is_found(tmp_path, hashed):
    _, ours = grounds(small_map(tmp_path), use_spatial_hash=hashed)
    sprite = at(ours)
    sprite.hit_box = arcade.hitbox.HitBox([(0, 0), (300, 0), (300, 200), (0, 200)], sprite.position)
    assert at(ours, 290, 230) is sprite


def test_a_point_level_with_a_corner_finds_what_arcade_finds(tmp_path):
    shape = tag("objectgroup", tag("object", tag("polygon", points="0,16 8,0 16,8"), id=1, x=0, y=0), id=1)
    theirs, ours = grounds(small_map(tmp_path, [[1, 0, 2] * 6] * 2, tag("tile", shape, id=0)))
    points = [(x, y) for x in (-200, 0, 20, 100, 400) for y in (0, 5, 8, 16, 32)]
    found = [[places(arcade.get_sprites_at_point(point, it)) for point in points] for it in (theirs, ours)]
    assert found[0] == found[1]
    assert any(found[0][:5] + found[0][-5:])


def test_misuse_raises_what_arcade_raises(tmp_path):
    for sprites in grounds(small_map(tmp_path)):
        with pytest.raises(ValueError):
            sprites.append(at(sprites))
        with pytest.raises(ValueError):
            sprites.remove(stranger())
        with pytest.raises(IndexError):
            sprites.pop(99)
    for load in (arcade.load_tilemap, load_tilemap):
        with pytest.raises(FileNotFoundError):
            load(tmp_path / "gone.tmx")
        with pytest.raises(RuntimeError):  # it has an animated tile
            load(small_map(tmp_path), layer_options={"ground": {"custom_class": arcade.Sprite}})


@pytest.mark.parametrize("role", ["walls", "platforms"])
def test_a_million_cells_make_few_sprites(tmp_path, role):
    gids = np.full((1024, 1024), ANIMATED)
    gids[:4] = 0
    path, before = small_map(tmp_path, gids), sprites_alive()
    scene = arcade.Scene.from_tilemap(load_tilemap(path))
    player = arcade.SpriteSolidColor(12, 14, 100, 1022 * 16)
    engine = arcade.PhysicsEnginePlatformer(player, **{role: scene["ground"]})
    player.change_x = 2
    for _ in range(100):
        engine.update()
        scene.update(1 / 60)
        scene.update_animation(1 / 60)
    assert (picture(scene["ground"]) != picture()).any()
    assert (len(scene["ground"]), player in scene["ground"], engine.can_jump()) == (1020 * 1024, False, True)
    assert sprites_alive() - before < 200


def test_a_tile_with_a_velocity_is_a_moving_platform(tmp_path):
    results = []
    for sprites in grounds(small_map(tmp_path)):
        at(sprites).change_y = 1
        player = arcade.SpriteSolidColor(8, 8, 8, 60)
        engine = arcade.PhysicsEnginePlatformer(player, sprites)
        for _ in range(20):
            engine.update()
        results.append((player.position, places(sprites)))
    assert results[0] == results[1]


def test_a_hit_box_beyond_its_cell_is_found(tmp_path):
    shape = tag("objectgroup", tag("object", id=1, x=-90, y=0, width=40, height=16), id=1)
    for sprites in grounds(small_map(tmp_path, [[1]], tag("tile", shape + properties(a=1), id=0))):
        assert at(sprites, -80, 8).properties == {"a": 1, "tile_id": 0}


def test_a_custom_class_is_made_at_load_and_updated(tmp_path):
    class Drifter(arcade.Sprite):
        def __init__(self, log, **arguments):
            super().__init__(**arguments)
            log.append(self)
            if len(log) % 2:
                self.color = 0, 255, 0

        def update(self, delta_time, step):
            if self.center_y > 32:
                self.center_y += step

    path, pictures = small_map(tmp_path, [[1, 2, 3]] * 3), []
    for load in (arcade.load_tilemap, load_tilemap):
        log = []
        options = {"ground": {"custom_class": Drifter, "custom_class_args": {"log": log}}}
        sprites = load(path, layer_options=options).sprite_lists["ground"]
        assert len(log) == 9
        sprites.update(1 / 60, step=5)
        pictures.append(picture(sprites))
        assert log == list(sprites)
    assert np.abs(pictures[0] - pictures[1]).max() <= 2


def test_pymunk_and_path_finding():
    results = []
    for tilemap in both(":resources:tiled_maps/pymunk_test_map.json", scaling=0.5):
        walls, items = tilemap.sprite_lists["Platforms"], tilemap.sprite_lists["Dynamic Items"]
        walker = arcade.SpriteSolidColor(20, 20, 96, 96)
        barriers = arcade.AStarBarrierList(walker, walls, 32, 0, 1200, 0, 800)
        route = arcade.astar_calculate_path((96, 96), (900, 500), barriers)
        engine = arcade.PymunkPhysicsEngine(gravity=(200, -1500))
        engine.add_sprite_list(walls, body_type=engine.STATIC)
        engine.add_sprite_list(items, friction=0.05)
        before = places(items)
        for _ in range(60):
            engine.step()
        assert route and barriers.barrier_list and places(items) != before
        results.append((barriers.barrier_list, route, places(items)))
    assert results[0] == results[1]


def test_arcade_is_imported_at_the_first_load_which_needs_no_window():
    program = """
import sys, atlas_core
print("arcade" in sys.modules)
tilemap = atlas_core.load_tilemap(":resources:tiled_maps/map.json")
coins = tilemap.sprite_lists["Coins"]
coins[0].center_x += 1
print(coins[0].collides_with_list(coins), tilemap.get_tilemap_layer("Coins").name, *tilemap.get_cartesian(500, 250))
"""
    assert output_of(program) == ["False", "[]", "Coins", "3", "1"]
