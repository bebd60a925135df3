"""One model under both APIs: cells and sprites follow each other, and the model is never damaged."""

import gc
import random
import weakref
from types import SimpleNamespace

import arcade
import numpy as np
import pytest

from atlas_core import FLIP_DIAGONAL, FLIP_X, MapView, TileMap, load_map, load_tilemap
from atlas_core.dropin import lazy_sprites
from tests.atlas_core.dropin.comparing import facts
from tests.atlas_core.dropin.drawing import picture, write_arcade_map
from tests.atlas_core.dropin.test_layouts import CASES, load_and_warnings, outcome, things, tileset, write
from tests.atlas_core.dropin.test_tile_list import ANIMATED, GIDS, at, places, small_map
from tests.support.disk import let_files_settle
from tests.support.maps import flat, layer, noise, sheet, tag

pytestmark = [pytest.mark.usefixtures("gl"), pytest.mark.filterwarnings("ignore::atlas_core.AssetWarning")]
SIDE = 8


def generated(side=SIDE, **options):
    """An empty map with four tiles from memory, and its one layer."""
    model = TileMap.blank(side, side, 16, 16, **options)
    model.add_tileset(noise(64, 16))
    return model, model.add_tile_layer("ground")


def ground_of(source, **arguments):
    return load_tilemap(source, **arguments).sprite_lists["ground"]


def assert_same_picture(one, other):
    assert np.abs(one - other).max() <= 2


def described(sprites):
    return [(sprite.position, sprite.size, sprite.properties, facts(sprite)["flips"]) for sprite in sprites]


def from_path(tmp_path, **arguments):
    return load_tilemap(small_map(tmp_path, np.resize([1, 0, 2 | FLIP_X], (SIDE, SIDE))), **arguments)


SOURCES = {
    "path": from_path,
    "path, hashed": lambda tmp_path: from_path(tmp_path, use_spatial_hash=True),
    "loaded": lambda tmp_path: load_tilemap(from_path(tmp_path).model),
    "generated": lambda _: load_tilemap(generated()[0]),
    "infinite": lambda _: load_tilemap(generated(infinite=True)[0]),
    "isometric": lambda _: load_tilemap(generated(orientation="isometric")[0]),
}


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("source", SOURCES)
def test_any_mix_of_edits_and_questions_gives_what_a_fresh_load_does(tmp_path, monkeypatch, source, seed):
    monkeypatch.setattr(lazy_sprites, "_SPRITES_KEPT", 4)  # so that sprites are freed and made again
    chance, result = random.Random(f"{source} {seed}"), SOURCES[source](tmp_path)
    sprites, first = result.sprite_lists["ground"], -3 if source == "infinite" else 0
    gids = [0, 0, 1, 2, 3 | FLIP_DIAGONAL, ANIMATED, FLIP_X]
    if not seed:
        sprites.disable_spatial_hashing()

    def probe():
        return arcade.SpriteSolidColor(20, 20, chance.uniform(0, 128), chance.uniform(0, 128))

    def block(values):
        column, row = chance.randrange(first, SIDE), chance.randrange(first, SIDE)
        shape = chance.randint(1, SIDE - row), chance.randint(1, SIDE - column)
        return column, row, np.reshape(chance.choices(values, k=shape[0] * shape[1]), (*shape, -1))

    def write_cell():
        cell = chance.randrange(first, SIDE), chance.randrange(first, SIDE)
        result.model.tile_layer("ground").cells[cell] = chance.choice(gids)

    def write_block():
        column, row, values = block(gids)
        result.model.tile_layer("ground").write(column, row, values[..., 0])

    def color_block():
        colors = [(255, 255, 255, 255), (200, 40, 90, 255), (255, 255, 0, 128)]
        result.model.tile_layer("ground").write_colors(*block(colors))

    def remove():
        for sprite in arcade.check_for_collision_with_list(probe(), sprites)[:2]:
            sprite.remove_from_sprite_lists()

    def detach():
        for sprite in arcade.check_for_collision_with_list(probe(), sprites)[:2]:
            sprite.alpha = 0
            sprite.alpha = 255

    def compare_collisions():
        asking, fresh = probe(), ground_of(result.model)
        found, expected = (arcade.check_for_collision_with_list(asking, it) for it in (sprites, fresh))
        assert (described(found), len(sprites)) == (described(expected), len(fresh))

    def compare_pictures():
        assert_same_picture(picture(sprites), picture(ground_of(result.model)))

    # In Tiled's layout a detached sprite is drawn over the tiles that overlap it.
    edits = [remove] if source == "isometric" else [remove, detach]
    for step in chance.choices(edits, k=4):  # before the program has asked for the model
        step()
    steps = [*edits, *[write_cell, compare_collisions] * 3, write_block, color_block, compare_pictures]
    for step in chance.choices(steps, k=90):
        step()
    compare_pictures()
    assert described(sprites) == described(ground_of(result.model))


@pytest.mark.parametrize("hashed", [False, True])
@pytest.mark.parametrize("role", ["walls", "platforms"])
@pytest.mark.parametrize("infinite", [False, True])
def test_a_player_lands_on_written_cells_and_falls_through_dug_ones(infinite, role, hashed):
    model, ground = generated(infinite=infinite)
    result = load_tilemap(model, use_spatial_hash=hashed)
    player = arcade.SpriteSolidColor(10, 10, 40, 120)
    engine = arcade.PhysicsEnginePlatformer(player, **{role: result.sprite_lists["ground"]})
    assert result.model is model
    assert not result.sprite_lists["ground"]

    def height_after_falling():
        for _ in range(25):
            engine.update()
        return round(player.bottom)

    ground.cells[:8, 3:8] = 1
    assert height_after_falling() == 80
    ground.cells[2, 3] = ground.cells[2, 4] = 0
    assert height_after_falling() == 48


def test_a_written_cell_stops_a_walker_and_a_dug_one_leaves_pymunk(tmp_path):
    result = load_tilemap(small_map(tmp_path, [[1, 0, 0, 0, 0, 0]]))
    walls, player = result.sprite_lists["ground"], arcade.SpriteSolidColor(8, 8, 24, 8)
    engine, pymunk = arcade.PhysicsEngineSimple(player, walls), arcade.PymunkPhysicsEngine()
    pymunk.add_sprite_list(walls, body_type=pymunk.STATIC)
    engine.update()
    result.model.tile_layer("ground").write(0, 0, [[0, 0, 0, 2]])
    for _ in range(40):
        player.change_x = 1
        engine.update()
    assert (round(player.right), pymunk.sprites) == (48, {})


def test_painted_terrain_is_solid(tmp_path):
    sand = tag("wangcolor", name="Sand", color="#ffff00", tile=-1, probability=1)
    filled = tag("wangtile", tileid=1, wangid="0,1,0,1,0,1,0,1")
    sets = tag("wangsets", tag("wangset", sand + filled, name="land", type="corner", tile=-1))
    result = load_tilemap(small_map(tmp_path, np.zeros((SIDE, SIDE), int), sets))
    model, sprites = result.model, result.sprite_lists["ground"]
    ground = model.tile_layer("ground")
    assert not arcade.get_sprites_at_point((56, 72), sprites)
    ground.paint_terrain([(3, 3)], "Sand", seed=1)
    assert at(sprites, 56, 72).properties["tile_id"] == 1
    assert described(sprites) == described(ground_of(model))


def test_a_generated_map_looks_as_in_a_view():
    model, ground = generated()
    model.tile(2).animation = (model.tile(3).frame, 100), (model.tile(4).frame, 100)
    model.tile(2).properties["size"] = 2, 3
    ground.cells[1:4, 2], ground.offset = [1, 2, 3 | FLIP_X], (5, 7)
    model.add_image_layer("sky", noise(20, 20).convert("RGBA").crop((0, -6, 20, 20)))  # clear at its top
    model.add_object(model.add_object_layer("things"), 60, 90, 4)
    model.add_tile_layer("hidden").visible = False
    result, messages = load_and_warnings(model)
    model.tile_layer("hidden").cells[:, :] = 1
    view = SimpleNamespace(draw=lambda **_: MapView(model).draw(arcade.get_window().current_camera))
    assert_same_picture(picture(arcade.Scene.from_tilemap(result)), picture(view))
    assert (result.sprite_lists["ground"][1].properties["size"], messages) == ((2, 3), [])
    with pytest.raises(ValueError, match="generated map has no file"):
        result.get_tilemap_layer("ground")


def snapshot(model):
    """Everything that arcade's layout rewrites."""
    layers = [part for layer in model.layers for part in (*layer.groups, layer)]
    cells = [(it.cells.bounds, it.cells[:, :].tolist()) for it in layers if hasattr(it, "cells")]
    tiles = [(tile.frame.read().tobytes(), len(tile.animation), tile) for tile in model.tiles.values()]
    return repr([model.render_order, model.tilesets, layers, cells, tiles, list(model.objects)])


# These are decided while a file is read, which for a TileMap has already happened.
READ_AS_TILED = {"old image offset", "keyed image", "no size", "class", "file", "still"}


@pytest.mark.parametrize("case", CASES)
def test_a_model_gets_the_layout_of_its_file_and_is_not_changed_by_it(folder, case):
    path = write(folder, *CASES[case][1:])
    model, (by_path, messages) = load_map(path), load_and_warnings(path)
    expected, (shown, *rest) = snapshot(load_map(path)), outcome(load_tilemap(path))
    by_model, its_messages = load_and_warnings(model)
    assert snapshot(by_path.model) == expected
    for result in [by_path] if case in READ_AS_TILED else [by_path, by_model]:
        its_shown, *its_rest = outcome(result)
        assert np.array_equal(its_shown, shown)
        assert its_rest == rest
    assert its_messages == messages or case in READ_AS_TILED
    assert snapshot(by_path.model) == snapshot(model) == expected


@pytest.mark.parametrize("case", ["keyed sheet", "tileset offset", "no length", "layer position"])
def test_a_tile_that_is_written_later_is_as_in_arcade_too(folder, case):
    path = write(folder, *CASES[case][1:])
    model = load_map(path)
    cells = model.tile_layer("ground").cells
    gids, cells[:, :] = cells[:, :], 0
    sprites, expected = ground_of(model), ground_of(path)
    picture(sprites)
    cells[:, :] = gids
    for each in (sprites, expected):
        each.update_animation(0.06)
    assert np.array_equal(picture(sprites), picture(expected))
    assert [*map(facts, sprites)] == [*map(facts, expected)]


def test_an_edit_shows_in_no_other_load(tmp_path):
    path = small_map(tmp_path)
    let_files_settle()
    edited, other = load_tilemap(path), load_tilemap(path)
    whole = picture(other.sprite_lists["ground"])
    ground = edited.model.tile_layer("ground")
    ground.cells[:2, :] = 3
    ground.write_colors(0, 0, np.full((3, 4, 4), 99))
    assert (picture(edited.sprite_lists["ground"]) != whole).any()
    for result in (other, load_tilemap(path)):
        assert np.array_equal(picture(result.sprite_lists["ground"]), whole)
        assert result.model.tile_layer("ground").cells[:, :].tolist() == GIDS


@pytest.mark.parametrize("model_first", [False, True])
def test_only_a_removal_empties_a_cell_or_removes_an_object(tmp_path, model_first):
    items = "".join(tag("object", id=n, gid=1, x=n, y=16, width=16, height=16) for n in range(1, 6))
    layers = (
        layer([[1, 2, 3, 4]]) + layer([[1, 1, 1, 1]], name="coins") + tag("objectgroup", items, name="things")
    )
    tiles = sheet(tmp_path, noise(64, 16), tilecount=4, columns=4)
    result = load_tilemap(write_arcade_map(tmp_path, tiles, layers, width=4, height=1))
    assert not model_first or result.model
    ground, coins, objects = result.sprite_lists.values()
    removed, moved, both, _ = ground
    moved.center_x = both.center_x = 90
    for sprite in (removed, both, objects[1]):
        sprite.remove_from_sprite_lists()
    coins.clear()
    objects.pop()
    objects[0] = arcade.Sprite()
    model = result.model
    assert [it.cells[:, 0].tolist() for it in model.layers[:2]] == [[0, 2, 0, 4], [0] * 4]
    assert ([item.id for item in model.objects], len(coins), moved in ground) == ([3, 4], 0, True)
    objects.clear()
    model.tile_layer("coins").cells[1, 0] = 2
    assert (list(model.objects), [coin.center_x for coin in coins]) == ([], [24])


@pytest.mark.parametrize("suffix", [".tmx", ".tmj"])
def test_a_saved_model_is_the_file_with_the_programs_edits(folder, suffix):
    moved = tag("group", layer([[1, 2, 0]] * 3, offsetx=9, opacity=0), parallaxx=0.5)
    path = write(folder, tileset(tag("tileoffset", x=4, y=-6)) + moved + things(size=(), visible=0))
    result, expected = load_tilemap(path), load_map(path)
    sprites = result.sprite_lists["ground"]
    sprites[0].kill()
    sprites[0].color = 255, 0, 0
    result.model.tile_layer("ground").cells[2, 0] = 4
    expected.tile_layer("ground").cells[:, 0] = [0, 2, 4]
    result.model.save(saved := folder / f"saved{suffix}")
    expected.save(wanted := folder / f"wanted{suffix}")
    assert saved.read_bytes() == wanted.read_bytes()
    assert described(ground_of(saved)) == described(sprites)


@pytest.mark.parametrize("side", [4, 300])  # A large file's cells are not kept as text.
def test_the_model_is_what_was_loaded_even_if_the_file_has_changed(tmp_path, side):
    path = small_map(tmp_path, np.full((side, side), 2))
    first, second = load_tilemap(path), load_tilemap(path)
    first.model.tile_layer("ground").cells[:, :] = 1
    first.model.add_tile_layer("more")
    first.model.save(path)
    (ground,) = second.model.layers
    assert (ground.cells[:, :] == 2).all()
    path.unlink()
    second.model.save(path)
    assert [it.cells.distinct().tolist() for it in load_map(path).layers] == [[2]]


def test_a_sprite_lasts_until_its_cell_gets_another_gid(tmp_path):
    result = load_tilemap(small_map(tmp_path))
    sprites, ground = result.sprite_lists["ground"], result.model.tile_layer("ground")
    kept, replaced, stale = sprites[0], sprites[1], sprites[2]
    (others := arcade.SpriteList()).extend([kept, replaced])
    kept.center_y = replaced.center_y = 80
    ground.write(0, 0, [[1, 3, 0, 1]])
    stale.remove_from_sprite_lists()
    assert ground.cells[:, 0].tolist() == [1, 3, 0, 1]
    assert (sprites[0], list(others), replaced.sprite_lists) == (kept, [kept], [])
    assert at(sprites, 24, 40).properties["tile_id"] == 2


def test_a_written_tile_covers_an_earlier_sprite_that_was_moved(tmp_path):
    full, result = ground_of(small_map(tmp_path, [[1, 2]])), load_tilemap(small_map(tmp_path, [[1, 0]]))
    sprites = result.sprite_lists["ground"]
    full[0].center_x = sprites[0].center_x = 20
    picture(sprites)
    result.model.tile_layer("ground").cells[1, 0] = 2
    assert_same_picture(picture(sprites), picture(full))


@pytest.mark.parametrize("infinite", [False, True])
def test_more_writes_than_the_journal_keeps(infinite):
    model, ground = generated(80, infinite=infinite)
    far = (10**6, -(10**6)) if infinite else (79, 79)
    ground.cells[far] = 1
    sprites = ground_of(model)
    gone, ground.cells[far] = sprites[0], 0
    for row, column in np.ndindex(70, 70):
        ground.cells[column, row] = 1 + (row + column) % 4
    assert (len(sprites), gone.sprite_lists) == (4900, [])
    assert np.array_equal(picture(sprites, center=(99, 999)), picture(ground_of(model), center=(99, 999)))


def test_two_results_of_one_model_see_each_others_removals():
    model, ground = generated()
    ground.cells[:3, 0] = 1
    one, other = ground_of(model), ground_of(model)
    assert len(list(other)) == 3
    one[1].kill()
    assert places(other) == places(one)
    assert len(other) == 2


@pytest.mark.parametrize("filtered", [False, True])
def test_new_tiles_and_tilesets_are_drawn_right_while_the_page_grows(tmp_path, filtered):
    colors = [(n * 2, 255 - n, n % 7 * 30) for n in range(120)]
    tiles = sheet(tmp_path, flat(colors, 32), tilewidth=32, tileheight=32, tilecount=120, columns=120)
    path = write_arcade_map(tmp_path, tiles, layer([[1, 0]]), width=2, height=1, tilewidth=32, tileheight=32)
    result = load_tilemap(path)
    sprites, model = result.sprite_lists["ground"], result.model
    page = model.tile(1).frame.texture
    size = page.size
    model.add_tileset(flat([(9, 8, 7)], 32))
    for gid, color in enumerate([*colors, (9, 8, 7)], 1):
        model.tile_layer("ground").cells[1, 0] = gid
        shown = picture(sprites, how={} if filtered else None)
        assert (tuple(shown[-16, 16]), tuple(shown[-16, 48])) == (colors[0], color)
    assert (page.size != size, at(sprites, 48, 16).texture.image.getpixel((3, 3))) == (True, (9, 8, 7, 255))


def test_a_custom_class_is_made_for_a_written_cell_without_being_asked_for():
    class Falling(arcade.Sprite):
        def update(self, delta_time):
            self.center_y -= 1

    model, ground = generated()
    sprites = ground_of(model, layer_options={"ground": {"custom_class": Falling}})
    ground.cells[0, 7] = 1
    sprites.update()
    assert [(type(sprite), sprite.position) for sprite in sprites] == [(Falling, (8, 7))]


def test_colours_show_whoever_draws_the_cell():
    model = TileMap.blank(4, 1, 16, 16)
    model.add_tileset(flat([(200, 200, 200)], 16))
    ground = model.add_tile_layer("ground")
    ground.cells[:, :] = 1
    scene = arcade.Scene.from_tilemap(load_tilemap(model))
    _, _, moved, tinted = scene["ground"]
    moved.center_x += 1

    def assert_shown(*colors):
        assert_same_picture(picture(scene)[-8, 8:64:16], np.array(colors))

    ground.write_colors(1, 0, [[(255, 0, 255, 255)] * 3])
    assert_shown((200, 200, 200), *[(200, 0, 200)] * 3)
    moved.center_x += 1
    tinted.color = 0, 255, 255
    assert_shown((200, 200, 200), (200, 0, 200), (200, 0, 200), (0, 0, 200))
    ground.write_colors(2, 0, [[(255, 255, 255, 0)]])
    assert_shown((200, 200, 200), (200, 0, 200), (0, 0, 40), (0, 0, 200))
    ground.clear_colors()
    assert_shown(*[(200, 200, 200)] * 3, (0, 200, 200))
    assert (moved.color, tinted.color) == (arcade.color.WHITE, (0, 255, 255, 255))


def test_a_dropped_model_is_freed_without_the_collector():
    model, ground = generated()
    model.add_object(model.add_object_layer("things"), 0, 16, 1)
    result = load_tilemap(model)
    ground.cells[0, 0] = 1
    picture(arcade.Scene.from_tilemap(result))
    references = weakref.ref(model), weakref.ref(ground)
    gc.disable()
    try:
        del model, ground, result
        assert [reference() for reference in references] == [None, None]
    finally:
        gc.enable()


def test_anything_else_is_refused():
    with pytest.raises(TypeError, match=r"a path or an atlas_core\.TileMap, not ArcadeMap"):
        load_tilemap(load_tilemap(generated()[0]))


@pytest.mark.parametrize("model_from", ["the start", "the removal", "the end"])
@pytest.mark.parametrize("way", ["append", "insert", "clear"])
def test_a_sprite_that_is_put_back_is_in_the_model_again(tmp_path, way, model_from):
    model, ground = generated()
    ground.cells[0:3, 1] = 1, 2 | FLIP_X, 3
    props = model.add_object_layer("props")
    for x in (16, 32, 48):
        model.add_object(props, x, 64, 1)
    model.save(tmp_path / "map.tmx")
    result = load_tilemap(model if model_from == "the start" else tmp_path / "map.tmx")
    held = {sprites: list(sprites) for sprites in result.sprite_lists.values()}
    for sprites in held:
        sprites.clear() if way == "clear" else (sprites.pop(), sprites.pop())
    if model_from == "the removal":
        assert not result.model.tile_layer("ground").cells[1, 1]
    for sprites, (first, second, _) in held.items():
        if way == "clear":
            sprites.append(first)
        sprites.insert(0, second) if way == "insert" else sprites.append(second)

    cells, objects = result.model.tile_layer("ground").cells, result.model.object_layer("props").objects
    assert (cells[0:3, 1].tolist(), [item.x for item in objects]) == ([1, 2 | FLIP_X, 0], [16, 32])
    assert [len(sprites) for sprites in held] == [2, 2]
    for sprites, (_, second, _) in held.items():
        sprites.remove(second)
    assert (cells[0:3, 1].tolist(), [item.x for item in objects]) == ([1, 0, 0], [16])


def test_a_sprite_that_is_put_back_leaves_a_newer_tile_in_its_cell():
    model, ground = generated()
    ground.cells[1, 1] = 1
    sprites = ground_of(model)
    sprite = sprites.pop()
    ground.cells[1, 1] = 2
    sprites.append(sprite)
    assert (ground.cells[1, 1], len(sprites)) == (2, 2)
