"""Looking things up in a map, changing it, and making one."""

import numpy as np
import pytest

from atlas_core import FLIP_X, AssetError, MapView, ScrollCache, TileMap, load_map
from tests.support import maps
from tests.support.maps import tag
from tests.support.pictures import Target


@pytest.fixture
def tilemap(tmp_path):
    inner = tag("group", maps.layer([[1]], name="tiles", opacity=0.5, offsetx=1), name="inner", offsetx=10)
    return load_map(
        maps.write_map(
            tmp_path,
            maps.sheet(tmp_path, maps.noise(64, 16)),
            tag("objectgroup", name="ground"),
            maps.layer([[1, 2], [3, 4]], name="ground"),
            tag("group", inner + maps.layer([[1]], name="secret", visible=0), name="roofs", visible=0),
        )
    )


def test_typed_look_ups(tilemap):
    assert [tilemap.object_layer("ground"), tilemap.tile_layer("ground")] == tilemap.layers[:2]
    assert tilemap.group("inner") is tilemap.tile_layer("tiles").groups[1]
    with pytest.raises(KeyError, match="no tile layer named 'roofs', only a group"):
        tilemap.tile_layer("roofs")
    with pytest.raises(KeyError, match="did you mean 'roofs'"):
        tilemap.group("roof")


def test_a_group_passes_changes_down_and_each_layer_keeps_its_own_part(tilemap):
    tiles, secret, roofs = tilemap.tile_layer("tiles"), tilemap.tile_layer("secret"), tilemap.group("roofs")
    assert (tiles.visible, tiles.opacity, tiles.offset) == (False, 0.5, (11, 0))
    roofs.visible, roofs.opacity, roofs.offset = True, 0, (100, 2)
    assert (tiles.visible, secret.visible, tiles.opacity, tiles.offset) == (True, False, 0, (111, 2))
    tiles.offset = 115, 2
    roofs.opacity, roofs.offset = 1, (0, 0)
    assert (tiles.opacity, tiles.offset) == (0.5, (15, 0))


def test_a_tint_or_opacity_may_run_to_255(gl, tilemap):
    ground, view, target = tilemap.tile_layer("ground"), MapView(tilemap), Target(32, 32)
    pictures = [target.map_shot(view)]
    for ground.tint, ground.opacity in (((1, 0.2, 0, 1), 0.4), ((255, 51, 0), 102)):
        pictures.append(target.map_shot(view))
    assert [np.array_equal(picture, pictures[2]) for picture in pictures[:2]] == [False, True]
    for name, value in (("tint", (300, 0, 0)), ("tint", "red"), ("opacity", 256), ("opacity", float("nan"))):
        with pytest.raises(ValueError, match="0 to 255"):
            setattr(ground, name, value)


@pytest.mark.parametrize("infinite", [False, True])
def test_read_gives_what_was_written(infinite):
    tilemap, rng = TileMap.blank(50, 40, 16, 16, infinite=infinite), np.random.default_rng(0)
    tilemap.add_tileset(maps.noise(64, 16))
    layer, mirror, first = tilemap.add_tile_layer("a"), np.zeros((140, 150), np.uint32), -30 * infinite
    for _ in range(40):
        column, row, width, height = rng.integers((first, first, 0, 0), (25, 20, 25, 20)).tolist()
        gids = rng.integers(0, 5, (height, width)) | FLIP_X * rng.integers(0, 2, (height, width))
        layer.write(column, row, gids)
        mirror[50 + row :, 50 + column :][:height, :width] = gids
        column, row, width, height = rng.integers((-50, -50, 0, 0), (50, 40, 50, 50)).tolist()
        assert np.array_equal(
            layer.read(column, row, width, height), mirror[50 + row :, 50 + column :][:height, :width]
        )
        assert layer.cells[column, row] == mirror[50 + row, 50 + column]


@pytest.mark.parametrize(
    ("place", "gids", "error", "words"),
    [
        ((1, 0), [[2, 2]], IndexError, "outside"),
        ((-1, 0), [[2, 2]], IndexError, "outside"),
        ((0, 0), [[2, 9]], ValueError, "tile id 9"),
        ((0, 0), [[2, -1]], ValueError, "tile id -1"),
        ((0, 0), [[2.5]], TypeError, "whole numbers"),
        ((0, 0), [2, 2], ValueError, "two dimensions"),
    ],
)
def test_a_write_that_is_refused_changes_nothing(tilemap, place, gids, error, words):
    with pytest.raises(error, match=words):
        tilemap.tile_layer("ground").write(*place, gids)
    assert tilemap.tile_layer("ground").read(0, 0, 2, 2).tolist() == [[1, 2], [3, 4]]


def test_a_map_made_by_a_program_draws_as_the_same_map_from_a_file(gl, tmp_path):
    first = maps.sheet(tmp_path, maps.noise(37, 20), name="a", margin=2, spacing=1)
    second = maps.sheet(
        tmp_path, maps.noise(16, 32, seed=1), tag("tile", id=0, type="tree"), tileheight=32, firstgid=3
    )
    (tmp_path / "b.tsx").write_text(second)
    maps.noise(30, 30, seed=2).save(tmp_path / "sky.png")
    parts = [
        tag("imagelayer", tag("image", source="sky.png"), name="sky"),
        maps.layer([[1, 0], [2, 3]]),
        tag("objectgroup", tag("object", id=1, gid=3 | FLIP_X, x=5, y=30), name="trees"),
    ]
    made = TileMap.blank(2, 2, 16, 16)
    view, target = MapView(made), Target(32, 32)
    assert not target.map_shot(view).any()
    tilesets = made.add_tileset(tmp_path / "a.png", margin=2, spacing=1), made.add_tileset(tmp_path / "b.tsx")
    made.add_image_layer("sky", tmp_path / "sky.png")
    made.add_tile_layer("ground").write(0, 0, [[1, 0], [2, 3]])
    tree = made.add_object(made.add_object_layer("trees"), 5, 30, 3 | FLIP_X)
    assert ([each.first_gid for each in tilesets], tree.class_name, tree.id) == ([1, 3], "tree", 1)
    loaded = load_map(maps.write_map(tmp_path, first, second, *parts))
    assert np.array_equal(target.map_shot(view), target.map_shot(MapView(loaded)))


@pytest.mark.parametrize(
    ("name", "words"), [("gone.tsx", "not found$"), ("gone.png", "not found$"), ("tiny.png", "too small")]
)
def test_a_tileset_that_cannot_be_added_is_named(tmp_path, name, words):
    maps.noise(8, 8).save(tmp_path / "tiny.png")
    tilemap = TileMap.blank(2, 2, 16, 16)
    with pytest.raises(AssetError, match=words) as raised:
        tilemap.add_tileset(tmp_path / name)
    assert (raised.value.path, tilemap.tilesets) == (tmp_path / name, [])


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda tilemap: MapView("level.tmx"), "what atlas_core.load_map returns"),
        (ScrollCache, r"ScrollCache\(MapView\(tilemap\)\)"),
        (lambda tilemap: tilemap.tile_layer("ground").cells[1][1], r"cells\[column, row\]"),
        (lambda tilemap: setattr(tilemap.layers[0], "parallax", 0.5), r"a pair such as \(0.5, 0.5\)"),
        (lambda tilemap: tilemap.add_object(tilemap.tile_layer("ground"), 0, 0, 1), "on an object layer"),
    ],
)
def test_a_newcomers_mistake_is_named(tilemap, mistake, message):
    with pytest.raises(TypeError, match=message):
        mistake(tilemap)


def test_an_unknown_blend_mode_warns(tilemap):
    with pytest.warns(UserWarning, match="did you mean 'add'"):
        tilemap.layers[0].blend_mode = "Add"


def test_one_number_is_a_square_tile_size(tilemap):
    first = tilemap.add_tileset(maps.noise(32, 16), 8).first_gid
    assert tilemap.tile(first + 7).frame.source_size == (8, 8)
