"""Saving a map: what comes back, what is refused, and which files are written."""

import copy
import gc
import json
import pickle
import shutil
import tracemalloc
import weakref
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from atlas_core import FLIP_X, AssetError, ObjectRef, Text, TileMap, Tileset, load_cache, load_map
from atlas_core.tiled.model import store_of
from tests.support import maps
from tests.support.maps import noise, properties, tag
from tests.support.random_maps import encoded
from tests.support.saved_maps import FORMATS, assert_same_map, saved

pytestmark = pytest.mark.filterwarnings("ignore::atlas_core.errors.TextNotDrawnWarning")
both_formats = pytest.mark.parametrize("suffix", FORMATS)
PROJECT = {
    "propertyTypes": [
        {"type": "enum", "name": "Side", "values": ["left", "right"], "storageType": "string"},
        {
            "type": "class",
            "name": "Stats",
            "members": [
                {"name": "speed", "type": "float", "value": 1.5},
                {"name": "sound", "type": "file", "value": ""},
            ],
        },
        {
            "type": "class",
            "name": "door",
            "members": [
                {"name": "locked", "type": "bool", "value": True},
                {"name": "side", "type": "string", "propertyType": "Side", "value": "left"},
                {"name": "stats", "type": "class", "propertyType": "Stats", "value": {}},
            ],
        },
    ]
}


@pytest.fixture
def level(tmp_path):
    """A map with a project, an external tileset, templates and groups."""
    folder = tmp_path / "levels"
    folder.mkdir()
    (tmp_path / "game.tiled-project").write_text(json.dumps(PROJECT))
    shapes = tag("objectgroup", tag("object", id=1, x=1, y=2, width=3, height=4))
    tiles = tag("tile", properties(hard=2) + shapes, id=1, type="rock") + maps.animation(2, (0, 50), (1, 70))
    (folder / "sheet.tsx").write_text(maps.sheet(folder, noise(64, 16), tiles))
    chest = tag("object", properties(gold=5), name="chest", gid=2, width=20, height=20)
    (folder / "chest.tx").write_text(tag("template", tag("tileset", firstgid=1, source="sheet.tsx") + chest))
    objects = tag("object", id=1, template="chest.tx", x=8, y=24)
    objects += tag(
        "object", properties(key=("file", "key.png")), id=2, type="door", x=1, y=2, width=3, height=4
    )
    inner = maps.layer([[1, 2], [0, 3]], id=3) + tag("objectgroup", objects, id=4, name="things")
    group = tag("group", inner + tag("group", id=7, name="empty"), id=2, name="house", opacity=0.5, offsetx=4)
    top = maps.layer([[0, 4], [0, 0]], id=5, name="top")
    tileset = tag("tileset", firstgid=1, source="sheet.tsx")
    return maps.write_map(folder, tileset, group, top, nextobjectid=9, nextlayerid=8)


def generated(seed=0, **options):
    tilemap = TileMap.blank(3, 2, 16, 16, **options)
    tilemap.add_tileset(noise(32, 16, seed))
    tilemap.add_tile_layer("ground").write(0, 0, [[1, 2, 0], [2 | FLIP_X, 0, 1]])
    return tilemap


def tree(path):
    return ElementTree.parse(path).getroot()


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@both_formats
def test_paths_follow_the_map_and_nothing_inherited_is_written(level, tmp_path, suffix):
    path = tmp_path / "saves" / "one" / f"map.{suffix}"
    saved(load_map(level), path).save(path.with_suffix(".xml"))
    root = tree(path.with_suffix(".xml"))
    assert root.find("tileset").attrib == {"firstgid": "1", "source": "../../levels/sheet.tsx"}
    instance = root.find(".//object")
    assert instance.attrib == {"id": "1", "template": "../../levels/chest.tx", "x": "8", "y": "24"}
    assert [node.get("value") for node in root.iter("property")] == ["../../levels/key.png"]
    assert [node.get("name") for node in root.iter("group")] == ["house", "empty"]
    assert "opacity" not in root.find("group/layer").attrib


@both_formats
def test_saving_again_gives_the_same_bytes_even_when_the_sources_are_gone(level, suffix):
    tilemap, path = load_map(level), level.with_suffix(f".{suffix}")
    tilemap.tile_layer("ground").cells[0, 1] = 4
    saved(tilemap, path).save(path)
    first = path.read_text("utf-8")
    shutil.rmtree(level.parent)
    load_cache.clear()
    for each in (tilemap, copy.deepcopy(tilemap), pickle.loads(pickle.dumps(tilemap))):
        each.save(path)
        assert path.read_text("utf-8") == first


def test_what_we_do_not_know_comes_back_from_tmx(tmp_path):
    settings = tag("editorsettings", tag("export", target="out.lua", format="lua"))
    item = tag("object", tag("extra", "words", a=1), id=1, x=0, y=0, mood="calm")
    layer = tag("objectgroup", item, id=1, name="things", locked=1, color="#ff0000")
    tilemap = load_map(maps.write_map(tmp_path, settings, layer, author="me"))
    tilemap.layers[0].objects[0].x = 5
    tilemap.save(tmp_path / "a" / "map.tmx")
    root = tree(tmp_path / "a" / "map.tmx")
    assert root.get("author") == "me" and root.find("editorsettings/export").get("target") == "../out.lua"
    assert root.find("objectgroup").attrib == {"id": "1", "name": "things", "locked": "1", "color": "#ff0000"}
    assert root.find(".//object").attrib == {"id": "1", "x": "5", "y": "0", "mood": "calm"}
    assert root.findtext(".//object/extra[@a='1']") == "words"
    tilemap.save(tmp_path / "map.tmj")
    [layer] = json.loads((tmp_path / "map.tmj").read_text())["layers"]
    assert layer["locked"] is True and layer["objects"][0]["extra"] == [{"a": "1", "#text": "words"}]


def test_what_we_do_not_know_comes_back_from_json(level, tmp_path):
    path = level.with_suffix(".tmj")
    load_map(level).save(path)
    document = json.loads(path.read_text())
    document |= {
        "editorsettings": {"chunksize": {"width": 8, "height": 4}},
        "meta": {"a": [1, None]},
        "n": 1.5,
    }
    door = document["layers"][0]["layers"][1]["objects"][1]
    door |= {"tags": ["a"], "is_big": False, "count": "3", "none": None}
    door["properties"][0]["note"] = 7
    document["layers"].append({"type": "sound", "volume": 3, "files": ["a"]})
    path.write_text(json.dumps(document))
    with pytest.warns(match="unknown kind"):
        load_map(path).save(path)
    assert json.loads(path.read_text()) == document


@both_formats
@pytest.mark.parametrize("infinite", [0, 1])
@pytest.mark.parametrize("encoding", ["", "csv", "base64", "base64 zlib", "base64 gzip", "base64 zstd"])
def test_a_layer_keeps_its_encoding_and_a_new_one_takes_it(tmp_path, suffix, infinite, encoding):
    settings = dict(zip(("encoding", "compression"), encoding.split(), strict=False))
    text = encoded([[1, 0], [2 | FLIP_X, 1]], settings.get("encoding"), settings.get("compression", ""))
    body = tag("chunk", text, x=-2, y=0, width=2, height=2) if infinite else text
    layer = tag("layer", tag("data", body, **settings), name="ground", width=2, height=2)
    tilemap = load_map(
        maps.write_map(tmp_path, maps.sheet(tmp_path, noise(32, 16)), layer, infinite=infinite)
    )
    tilemap.add_tile_layer("new").cells[(-900, 5000) if infinite else (1, 1)] = 2
    tilemap.add_tile_layer("empty")
    saved(tilemap, tmp_path / f"copy.{suffix}").save(tmp_path / "again.tmx")
    expected = settings or ({"encoding": "csv"} if suffix == "tmj" else {})
    assert [data.attrib for data in tree(tmp_path / "again.tmx").iter("data")] == [expected] * 3


def test_chunks_have_the_size_that_the_editor_settings_give(tmp_path):
    settings = tag("editorsettings", tag("chunksize", width=8, height=20))
    tilemap = load_map(maps.write_map(tmp_path, settings, maps.sheet(tmp_path, noise(16, 16)), infinite=1))
    tilemap.add_tile_layer("ground").write(-1, 19, [[1, 1], [1, 0]])
    saved(tilemap, tmp_path / "copy.tmx")
    chunks = [tuple(map(int, chunk.attrib.values())) for chunk in tree(tmp_path / "copy.tmx").iter("chunk")]
    assert chunks == [(-8, 0, 8, 20), (0, 0, 8, 20), (-8, 20, 8, 20)]


@both_formats
def test_a_large_map_keeps_none_of_its_text(tmp_path, suffix):
    tilemap = TileMap.blank(500, 500, 16, 16)
    tilemap.add_tileset(noise(256, 16))
    tilemap.add_tile_layer("<data>").write(0, 0, np.random.default_rng(0).integers(10, 17, (500, 500)))
    tilemap.save(path := tmp_path / f"map.{suffix}")
    load_map(path)
    load_cache.clear()
    tracemalloc.start()
    loaded = load_map(path)
    load_cache.clear()
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 2 * 500 * 500 + path.stat().st_size // 2
    first = path.read_bytes()
    loaded.save(path)
    assert len(path.read_bytes()) == len(first)
    assert np.array_equal(
        load_map(path).layers[0].read(0, 0, 500, 500), tilemap.layers[0].read(0, 0, 500, 500)
    )


@both_formats
def test_properties_of_every_type_on_everything(level, tmp_path, suffix):
    tilemap = load_map(level)
    values = {
        "flag": False,
        "count": 2**40,
        "speed": 2.0,
        "words": ' a\r\n\t"<é猫>&',
        "blank": "",
        "no file": None,
    }
    values |= {"color": (1, 2, 3, 4), "file": tmp_path / "a b.ogg", "target": ObjectRef(2)}
    values |= {
        "class": {"inner": {"n": 1}, "f": 0.5},
        "list": [1, "a", [tmp_path / "x"], {"b": True}],
        "far": 1e300,
    }
    owners = [tilemap, tilemap.group("house"), *tilemap.layers, *tilemap.objects, *tilemap.tilesets]
    for owner in (*owners, tilemap.tile(1), tilemap.tile(2).shapes[0]):
        owner.properties |= copy.deepcopy(values)
    del tilemap.object_layer("things").objects[1].properties["key"]
    tilemap.save(path := tmp_path / f"copy.{suffix}")
    loaded = load_map(path)
    del loaded.tilesets[1]  # A template names the file of the tileset that is now embedded.
    loaded.tiles = {gid: loaded.tiles[gid] for gid in tilemap.tiles}
    assert_same_map(tilemap, loaded)


@both_formats
def test_an_override_has_the_type_that_its_class_declares(level, tmp_path, suffix):
    tilemap = load_map(level)
    door = tilemap.add_object("things", 0, 0, class_name="door", properties={"side": "right"})
    assert door.id == 9 and door.properties["locked"] is True
    door.properties["stats"] |= {"speed": 3, "sound": tmp_path / "creak.wav"}
    tilemap.save(tmp_path / f"copy.{suffix}")
    load_map(tmp_path / f"copy.{suffix}").save(tmp_path / "again.tmx")
    root = tree(tmp_path / "again.tmx")
    assert root.get("nextobjectid") == "10"
    assert [node.attrib for node in root.find(".//object[@id='9']").iter("property")] == [
        {"name": "side", "type": "string", "propertytype": "Side", "value": "right"},
        {"name": "stats", "type": "class", "propertytype": "Stats"},
        {"name": "speed", "type": "float", "value": "3" if suffix == "tmx" else "3.0"},
        {"name": "sound", "type": "file", "value": "creak.wav"},
    ]


@pytest.mark.parametrize(
    ("change", "is_instance"),
    [
        (lambda item: setattr(item, "width", 7), True),
        (lambda item: setattr(item, "gid", 3 | FLIP_X), True),
        (lambda item: item.properties.update(gold=0), True),
        (lambda item: setattr(item, "name", ""), False),
        (lambda item: item.properties.pop("gold"), False),
    ],
)
def test_an_instance_is_detached_only_for_what_no_override_can_say(level, change, is_instance):
    tilemap = load_map(level)
    change(next(tilemap.objects))
    saved(tilemap, level)
    assert ("template" in tree(level).find(".//object").attrib) is is_instance


def test_an_object_that_changes_its_alignment_stays_where_it_is_drawn(level):
    tilemap = load_map(level)
    chest, door = tilemap.objects
    chest.gid, door.gid = 0, 1
    tilemap.save(level)
    chest, door = load_map(level).objects
    assert (chest.shape, chest.x, chest.y, door.shape, door.x, door.y) == ("rectangle", 8, 4, "tile", 1, 6)


@both_formats
def test_layers_are_added_removed_and_reordered(level, suffix):
    tilemap = load_map(level)
    ground, things, _ = tilemap.layers
    tilemap.layers[:] = [things, tilemap.add_image_layer("sky", noise(5, 4)), ground]
    ground.name, ground.opacity, ground.offset = "floor", 0.25, (1, 1)
    house = tilemap.group("house")
    house.tint, house.blend_mode, house.parallax = (255, 0, 255), "add", (0.5, 0)
    loaded = saved(tilemap, level.with_suffix(f".{suffix}"))
    assert [layer.id for layer in loaded.layers] == [4, 8, 3]
    assert loaded.layers[0].groups[0].id != loaded.layers[2].groups[0].id
    assert loaded.add_tile_layer("next").id > 9


@both_formats
def test_an_edited_tileset_is_embedded_and_its_file_left_alone(level, tmp_path, suffix):
    before, tilemap = contents(tmp_path), load_map(level)
    plain, rock, water = (tilemap.tile(gid) for gid in (1, 2, 3))
    plain.class_name, plain.animation = "moss", ((rock.frame, 10), (plain.frame, 20))
    rock.properties["hard"], rock.shapes[0].x, water.animation = 3, 9, ()
    water.shapes = (replace(rock.shapes[0], shape="ellipse"),)
    tilemap.tilesets[0].offset = 2, -3
    tilemap.save(path := tmp_path / f"copy.{suffix}")
    loaded = load_map(path)
    assert contents(tmp_path) == before | {path: path.read_bytes()}
    assert next(loaded.objects).tile.properties == {"hard": 3}
    del loaded.tilesets[1]
    loaded.tiles = {gid: loaded.tiles[gid] for gid in tilemap.tiles}
    assert_same_map(tilemap, loaded)


@both_formats
def test_added_files_stay_external(level, tmp_path, suffix):
    tilemap = TileMap.blank(2, 2, 16, 16, orientation="hexagonal")
    tilemap.add_tileset(level.with_name("sheet.tsx"))
    tilemap.add_tileset(level.with_name("sheet.png"), 8, margin=1, spacing=2)
    tilemap.add_image_layer("sky", level.with_name("sheet.png")).repeat = True, False
    saved(tilemap, tmp_path / "saves" / f"map.{suffix}")
    [file] = (tmp_path / "saves").iterdir()
    assert file.read_text().count("../levels/sheet.") == 3


@both_formats
def test_a_picture_from_memory_gets_one_png_however_often_it_is_saved(tmp_path, suffix):
    path = tmp_path / f"world.{suffix}"
    tilemap = generated()
    saved(saved(tilemap, path), path)
    before = contents(tmp_path)
    tilemap.save(path)
    assert contents(tmp_path).keys() == before.keys() and len(before) == 2
    saved(generated(seed=1), path)
    assert len(contents(tmp_path)) == 2 and contents(tmp_path).keys() != before.keys()


def test_each_saved_map_has_its_own_png(tmp_path):
    first = saved(generated(), tmp_path / "one.tmx")
    generated(seed=1).save(tmp_path / "one.tmx")
    saved(first, tmp_path / "two.tmx")
    for file in tmp_path.glob("one.*"):
        file.unlink()
    assert_same_map(generated(), load_map(tmp_path / "two.tmx"))


@both_formats
@pytest.mark.parametrize("name", ["slot", "Zoë & me"])
def test_a_renamed_save_keeps_its_png_until_it_is_deleted(tmp_path, suffix, name):
    path, renamed = tmp_path / f"{name}.{suffix}", tmp_path / f"yesterday.{suffix}"
    generated().save(path)
    path.rename(renamed)
    generated(seed=1).save(path)
    assert_same_map(generated(), load_map(renamed))
    renamed.unlink()
    generated(seed=1).save(path)
    assert len(contents(tmp_path)) == 2


def test_a_png_that_the_user_has_changed_is_neither_replaced_nor_removed(tmp_path):
    generated().save(tmp_path / "world.tmx")
    [picture] = tmp_path.glob("*.png")
    noise(32, 16, seed=5).save(picture)
    painted = picture.read_bytes()
    for seed in (0, 0, 1):
        saved(generated(seed), tmp_path / "world.tmx")
        assert picture.read_bytes() == painted and len(list(tmp_path.glob("*.png"))) == 2


def test_a_repainted_image_layer_gets_a_png(tmp_path):
    noise(8, 8).save(tmp_path / "sky.png")
    tilemap = load_map(maps.write_map(tmp_path, tag("imagelayer", tag("image", source="sky.png"))))
    tilemap.layers[0].frame.texture.update(noise(2, 2, seed=1))
    saved(tilemap, tmp_path / "map.tmx")
    assert np.array_equal(Image.open(tmp_path / "sky.png"), noise(8, 8))


@both_formats
def test_a_map_with_faults_is_saved_as_it_was(tmp_path, suffix):
    parts = (
        properties(n=("int", "many")),
        tag("tileset", firstgid=5, source="gone.tsx"),
        maps.layer([[1, 6], [0, 0]]),
    )
    objects = tag("objectgroup", tag("object", id=1, template="gone.tx", x=1, y=1))
    faults, again = [], []
    tilemap = load_map(maps.write_map(tmp_path, *parts, objects), faults=faults)
    tilemap.save(tmp_path / f"copy.{suffix}")
    assert_same_map(tilemap, load_map(tmp_path / f"copy.{suffix}", faults=again))
    assert len(faults) == len(again) == 4


def repaint(tile):
    tile.frame.texture.update(noise(2, 2, seed=3), *tile.frame.rect[:2])


def door_of(tilemap):
    return tilemap.object_layer("things").objects[1]


def show_in_hidden_group(tilemap):
    tilemap.group("house").visible = False
    tilemap.layers[0].visible = True


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda m: m.properties.update(at=(1, 2)), "property 'at': Tiled has no type for the tuple"),
        (lambda m: m.properties.update({3: 1}), "property 3: its name is not a string"),
        (lambda m: m.properties.update(me=m.properties), "contains itself"),
        (lambda m: door_of(m).properties.update(a={"b": {1}}), "object 2: .*property 'a': .* the set"),
        (lambda m: door_of(m).properties.pop("locked"), "object 2: .*'locked' cannot be deleted"),
        (lambda m: door_of(m).properties["stats"].pop("speed"), "'speed' cannot be deleted"),
        (
            lambda m: m.add_object("things", 0, 0, 2).properties.clear(),
            "object 9: .*'hard' cannot be deleted",
        ),
        (
            lambda m: setattr(next(m.objects), "class_name", ""),
            "class_name, '', would be read back as 'rock'",
        ),
        (lambda m: setattr(door_of(m), "x", 1e12), "object 2: .*should be a number within"),
        (lambda m: setattr(door_of(m), "name", "\x07"), "object 2: TMX cannot hold the character"),
        (lambda m: setattr(door_of(m), "shape", "star"), "object 2: .*its shape"),
        (lambda m: setattr(m.layers[0], "opacity", 0.9), "layer 'ground': .*group 'house' has opacity = 0.5"),
        (show_in_hidden_group, "group 'house' has visible = False"),
        (lambda m: setattr(m, "render_order", "up"), "render_order, 'up', would be read back"),
        (lambda m: m.tilesets.clear(), "layer 'ground': .*no tileset of the map holds tile id 1"),
        (lambda m: m.layers.append(generated().layers[0]), "tile id 1 is from another map"),
        (lambda m: setattr(m.tilesets[0], "first_gid", 7), "tileset 'sheet'.*gid"),
        (lambda m: setattr(m.tilesets[0], "offset", (0.5, 0)), "tileset 'sheet': .*its offset"),
        (lambda m: setattr(m.tile(1), "frame", m.tile(2).frame), "tile 0: .*its frame was replaced"),
        (lambda m: repaint(m.tile(2)), "tile 1: .*its pixels were changed"),
        (lambda m: setattr(m.tile(1), "animation", ((generated().tile(1).frame, 5),)), "tile 0: .*animation"),
        (lambda m: m.tiles.update({9: m.tile(1)}), "tile 0: .*the gid 9"),
        (
            lambda m: m.tilesets.append(Tileset(name="own", first_gid=9, path=m.path)),
            "'own'.*use add_tileset",
        ),
        (lambda m: m.tiles.pop(4), "tile 3: .*deleted"),
    ],
)
def test_an_edit_that_no_file_can_hold_is_named_and_nothing_is_written(level, tmp_path, edit, message):
    tilemap, before = load_map(level), contents(tmp_path)
    tilemap.add_image_layer("sky", noise(2, 2))
    edit(tilemap)
    with pytest.raises(AssetError, match=message):
        tilemap.save(level)
    assert contents(tmp_path) == before


def test_json_refuses_a_member_whose_type_it_would_forget(tmp_path):
    tilemap = generated()
    tilemap.properties["look"] = {"color": (1, 2, 3, 4)}
    saved(tilemap, tmp_path / "map.tmx")
    with pytest.raises(AssetError, match="member 'color' has the type color"):
        tilemap.save(tmp_path / "map.tmj")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("map.png", "should end in .tmx"),
        ("levels", "a folder"),
        ("levels/map.tmx/a.tmx", "cannot be written"),
    ],
)
def test_a_path_that_cannot_be_written(level, tmp_path, name, message):
    before = contents(tmp_path)
    with pytest.raises(AssetError, match=message):
        generated().save(tmp_path / name)
    assert contents(tmp_path) == before


def test_a_map_is_not_saved_over_its_tileset(level):
    path = level.with_name("sheet.tsx").rename(level.with_name("sheet.xml"))
    tilemap = generated()
    tilemap.add_tileset(path)
    with pytest.raises(AssetError, match="the map uses this file"):
        tilemap.save(path)


def test_a_saved_map_is_freed_as_soon_as_it_is_dropped(level):
    gc.disable()
    try:
        tilemap = load_map(level)
        tilemap.tile(1).properties["a"] = 1
        tilemap.save(level)
        parts = [weakref.ref(part) for part in (tilemap, store_of(tilemap.layers[0].cells), tilemap.tile(1))]
        del tilemap
        assert [part() for part in parts] == [None] * 3
    finally:
        gc.enable()


@both_formats
def test_other_loaders_read_a_generated_map(tmp_path, suffix):
    from pytiled_parser import parse_map

    tilemap = generated()
    tilemap.add_object(tilemap.add_object_layer("things"), 1, 2, 1)
    tilemap.add_object("things", 3, 4, points=[(0, 0), (1, 0), (0, 1)], properties={"n": 1})
    tilemap.add_image_layer("sky", noise(2, 2))
    tilemap.save(tmp_path / f"map.{suffix}")
    parsed = parse_map(tmp_path / f"map.{suffix}")
    ground, things, _ = parsed.layers
    assert ground.data == [[1, 2, 0], [2 | FLIP_X, 0, 1]] and parsed.tilesets[1].tile_count == 2
    assert things.tiled_objects[1].properties == {"n": 1}


def test_json_gives_a_tile_object_its_size(tmp_path):
    objects = tag("objectgroup", tag("object", id=1, gid=1, x=0, y=0))
    load_map(maps.write_map(tmp_path, maps.sheet(tmp_path, noise(16, 16)), objects)).save(
        tmp_path / "map.tmj"
    )
    [item] = json.loads((tmp_path / "map.tmj").read_text())["layers"][0]["objects"]
    assert (item["width"], item["height"]) == (16, 16)


@both_formats
def test_add_object_makes_every_shape(tmp_path, suffix):
    tilemap = generated()
    layer = tilemap.add_object_layer("things")
    corners = [(0, 0), (8.5, 0), (4, -6)]
    tilemap.add_object(layer, 1, 2, 2, name="rock", width=5)
    tilemap.add_object(layer, 1, 2, width=3, height=4, class_name="zone", properties={"n": 1}, rotation=30)
    tilemap.add_object(layer, 1, 2, shape="ellipse", width=3, height=4)
    tilemap.add_object(layer, 1, 2, shape="point")
    tilemap.add_object(layer, 1, 2, points=np.array(corners).tolist())
    tilemap.add_object(layer, 1, 2, shape="polyline", points=corners[:2])
    tilemap.add_object(layer, 1, 2, text=" Hi\r\n", width=30, height=10)
    tilemap.add_object(layer, 1, 2, text=Text(text="", bold=True, color=(1, 2, 3, 4), kerning=False))
    items = saved(tilemap, tmp_path / f"map.{suffix}").object_layer("things").objects
    shapes = ["tile", "rectangle", "ellipse", "point", "polygon", "polyline", "text", "text"]
    assert [(item.id, item.shape) for item in items] == list(enumerate(shapes, 1))
    assert (items[0].width, items[0].height, items[4].points) == (5, 16, tuple(corners))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"shape": "circle"}, "there are rectangle, ellipse"),
        ({"shape": "polygon"}, "needs points="),
        ({"points": [(0, 0), (1, 1)]}, "at least 3 points"),
        ({"gid": 1, "text": "a"}, "takes no text"),
        ({"shape": "point", "width": 3}, "no width or height"),
        ({"width": -1, "height": 1}, "cannot be -1×1"),
        ({"rotation": float("nan")}, "finite"),
    ],
)
def test_add_object_refuses_what_does_not_suit_the_shape(arguments, message):
    tilemap = generated()
    layer = tilemap.add_object_layer("things")
    with pytest.raises(ValueError, match=message):
        tilemap.add_object(layer, 0, 0, **arguments)
    assert not layer.objects and tilemap.add_object(layer, 0, 0).id == 1


@both_formats
def test_an_object_from_another_map_gets_an_id_of_its_own(tmp_path, suffix):
    here, there = (TileMap.blank(4, 4, 16, 16) for _ in range(2))
    for tilemap, name in (here, "native"), (there, "visitor"):
        tilemap.add_object(tilemap.add_object_layer("things"), 0, 0, name=name)
    here.object_layer("things").objects.extend(there.objects)
    here.save(tmp_path / f"map.{suffix}")
    loaded = load_map(tmp_path / f"map.{suffix}")
    assert [(item.id, item.name) for item in loaded.objects] == [(1, "native"), (2, "visitor")]
    assert loaded.add_object(loaded.object_layer("things"), 0, 0).id == 3


def test_a_generated_map_takes_its_path_from_its_first_save(tmp_path):
    tilemap = TileMap.blank(4, 4, 16, 16)
    for name in "first.tmx", "second.tmx":
        tilemap.save(tmp_path / name)
        assert tilemap.path == tmp_path / "first.tmx"
