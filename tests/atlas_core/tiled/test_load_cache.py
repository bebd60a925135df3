"""Neither cutting tiles after the load nor sharing data between loads may ever change a result."""

import copy
import json
import pickle
import shutil

import arcade
import numpy as np
import pytest
from PIL import Image

from atlas_core import (
    AssetError,
    AssetWarning,
    MapView,
    ScrollCache,
    Sprite,
    SpriteBatch,
    SpriteBatchNode,
    load_cache,
    load_map,
    load_tilemap,
    pack,
)
from atlas_core.textures.placeholder import placeholder
from tests.support import maps
from tests.support.disk import let_files_settle
from tests.support.maps import tag
from tests.support.pictures import Target

SHEET = maps.noise(256, 512)


def single_layer_map(sheet, gid):
    row, column = divmod(gid - 1, 16)
    return np.asarray(sheet.convert("RGBA"))[16 * row : 16 * row + 16, 16 * column : 16 * column + 16]


def write(folder, *parts, body="", gids=((1, 2),)):
    folder.mkdir(exist_ok=True)
    path = maps.write_map(folder, maps.sheet(folder, SHEET, body), maps.layer(gids), *parts, height=1)
    let_files_settle()
    return path


@pytest.fixture
def limit():
    before = load_cache.limit
    yield
    load_cache.limit = before


@pytest.mark.parametrize(
    "duplicate", [lambda tilemap: tilemap, copy.deepcopy, lambda tilemap: pickle.loads(pickle.dumps(tilemap))]
)
def test_any_tile_has_its_frame_once_the_folder_and_the_cache_are_gone(tmp_path, duplicate):
    tilemap = load_map(write(tmp_path / "game"))
    shutil.rmtree(tmp_path / "game")
    load_cache.clear()
    tiles = duplicate(tilemap).tiles
    assert list(tiles) == list(range(1, 513))
    assert all(np.array_equal(tile.frame.read(), single_layer_map(SHEET, gid)) for gid, tile in tiles.items())


@pytest.mark.parametrize("mode", ["RGBA", "RGB", "P", "L", "LA", "1"])
def test_the_top_of_a_sheet_is_decoded_as_the_whole_is(tmp_path, mode):
    path, sheet = write(tmp_path, gids=[[1, 40]]), SHEET.convert(mode)
    sheet.save(tmp_path / "sheet.png")
    tilemap = load_map(path)
    for gid in (1, 40, 512):
        assert np.array_equal(tilemap.tile(gid).frame.read(), single_layer_map(sheet, gid))


def cut_short(data):
    return data[:-5000]


def overwritten(data):
    return data[:-5000] + bytes(1000) + data[-4000:]


@pytest.mark.parametrize("damage", [cut_short, overwritten])
def test_damage_below_the_used_tiles_is_an_error_at_every_load(tmp_path, damage):
    path, sheet = write(tmp_path), tmp_path / "sheet.png"
    SHEET.point(lambda level: level & 0xC0).save(sheet)  # which compresses, so that damage spoils the stream
    sheet.write_bytes(damage(sheet.read_bytes()))
    let_files_settle()
    for _ in range(2):
        with pytest.raises(
            AssetError, match=r"sheet\.png: the image is cut short or damaged.*tileset 'sheet'"
        ):
            load_map(path)
        faults = []
        assert np.array_equal(load_map(path, faults=faults).tile(1).frame.read(), placeholder())
        assert len(faults) == 1


def test_a_damaged_image_that_is_first_used_after_the_load_gives_a_warning(tmp_path):
    path, sheet = write(tmp_path, gids=[[0, 0]]), tmp_path / "sheet.png"
    sheet.write_bytes(cut_short(sheet.read_bytes()))
    tilemap = load_map(path)
    with pytest.warns(AssetWarning, match=r"sheet\.png: the image is cut short.*placeholder"):
        assert np.array_equal(tilemap.tile(1).frame.read(), placeholder())


def test_properties_and_shapes_belong_to_one_map(tmp_path):
    nested = tag("properties", tag("property", maps.properties(hp=3), name="stats", type="class"))
    tile = tag("tile", nested + tag("objectgroup", tag("object", nested, id=1, width=4, height=4)), id=0)
    path = write(tmp_path, nested, tag("objectgroup", tag("object", nested, id=1)), body=nested + tile)
    for _ in range(2):
        tilemap = load_map(path)
        tile = tilemap.tile(1)
        for owner in (tilemap, tile, tile.tileset, *tile.shapes, *tilemap.objects):
            assert owner.properties == {"stats": {"hp": 3}}
            owner.properties["stats"]["hp"] = 0


def test_a_page_of_a_named_atlas_belongs_to_one_map(tmp_path):
    (art := tmp_path / "art").mkdir()
    picture = maps.noise(16, 16)
    atlas = maps.properties(atlas=("file", "../packed.plist"))
    path = maps.write_map(art, atlas, maps.collection(art, {0: picture}), maps.layer([[1]]))
    pack(art, tmp_path / "packed.plist")
    let_files_settle()
    edited, other = (load_map(path).tile(1).frame for _ in range(2))
    edited.texture.update(maps.noise(16, 16, seed=1), *edited.rect[:2])
    assert edited.texture.path.name == "packed.png"
    assert not np.array_equal(edited.read(), picture)
    assert np.array_equal([other.read(), load_map(path).tile(1).frame.read()], [picture, picture])


def test_a_changed_project_object_types_or_template_shows_at_the_next_load(tmp_path):
    def save(hp=1, mana=1, name="bat"):
        enemy = {"name": "enemy", "type": "class", "members": [{"name": "hp", "type": "int", "value": hp}]}
        project = {"propertyTypes": [enemy], "objectTypesFile": "types.xml"}
        (tmp_path / "a.tiled-project").write_text(json.dumps(project))
        if mana:
            wizard = tag("objecttype", tag("property", name="mana", type="int", default=mana), name="wizard")
            (tmp_path / "types.xml").write_text(tag("objecttypes", wizard))
        (tmp_path / "a.tx").write_text(tag("template", tag("object", name=name, type="enemy")))
        let_files_settle()
        return [(item.name, item.properties) for item in load_map(path).objects]

    path = write(tmp_path, tag("objectgroup", tag("object", template="a.tx") + tag("object", type="wizard")))
    assert save(mana=0) == [("bat", {"hp": 1}), ("", {})]
    assert save(hp=2, mana=3, name="owl") == [("owl", {"hp": 2}), ("", {"mana": 3})]


def test_warnings_and_faults_come_again_at_each_load(tmp_path):
    path = write(tmp_path, maps.properties(hp=("int", "many")), tag("layer", name="odd", mode="sparkle"))
    for _ in range(2):
        faults = []
        with pytest.warns(AssetWarning, match="sparkle"):
            load_map(path, faults=faults)
        assert ["many" in fault.cause for fault in faults] == [True]
        with pytest.warns(AssetWarning) as caught:
            load_tilemap(path)
        assert len(caught) == 2


def test_the_cache_keeps_to_its_limit(tmp_path, limit):
    load_cache.limit = 2_000_000
    for number in range(6):
        tilemap = load_map(write(tmp_path / str(number)))
        assert np.array_equal(tilemap.tile(500).frame.read(), single_layer_map(SHEET, 500))
        assert 0 < load_cache.size <= 2_000_000
    load_cache.limit = 0
    assert (len(load_map(tilemap.path).tiles), load_cache.size) == (512, 0)
    with pytest.raises(ValueError, match="from 0 up"):
        load_cache.limit = -1


def test_a_coin_that_is_taken_is_back_after_a_restart_and_stays_in_another_load(gl, tmp_path):
    path, target = write(tmp_path), Target(32, 16)

    def picture(tilemap):
        return target.shot(lambda: arcade.Scene.from_tilemap(tilemap).draw(pixelated=True))

    played, other = load_tilemap(path), load_tilemap(path)
    whole = picture(played)
    played.sprite_lists["ground"][0].remove_from_sprite_lists()
    assert not picture(played)[:, :16].any()
    assert np.array_equal(picture(played)[:, 16:], whole[:, 16:])
    for tilemap in (other, load_tilemap(path)):
        assert len(tilemap.sprite_lists["ground"]) == 2
        assert np.array_equal(picture(tilemap), whole)
    Image.new("RGB", SHEET.size, "red").save(tmp_path / "sheet.png")
    assert (picture(load_tilemap(path)) == (255, 0, 0, 255)).all()


def test_an_entry_of_tiles_can_be_replaced_added_and_deleted(gl, tmp_path):
    tilemap = load_map(write(tmp_path))
    view, tiles = MapView(tilemap), tilemap.tiles
    tiles[1] = tiles[9000] = tiles[300]
    del tiles[5]
    view.refresh()
    assert np.array_equal(Target(32, 16).map_shot(view)[:, :16], single_layer_map(SHEET, 300))
    assert (len(tiles), 5 in tiles, 9000 in tiles, "one" in tiles) == (512, False, True, False)


@pytest.mark.parametrize("way", ["view", "linear", "mipmaps", "cache", "depth"])
def test_all_stays_right_in_the_frame_in_which_new_tiles_enlarge_the_page(gl, tmp_path, way):
    tilemap, target = load_map(write(tmp_path, tag("objectgroup", name="things"))), Target(32, 16)
    view = MapView(tilemap, filter="linear" if way == "linear" else "nearest", mipmaps=way == "mipmaps")
    cache, top, page = ScrollCache(view), tilemap.add_tile_layer("top"), tilemap.tile(1).frame.texture
    options, sizes = {"among": ["ground", "top"]} if way == "depth" else {}, set()
    for gid in range(150, 250):
        top.cells[1, 0] = gid
        cache.draw(target.camera) if way == "cache" else view.draw(target.camera, **options)
        expected = np.hstack([single_layer_map(SHEET, 1), single_layer_map(SHEET, gid)])
        assert np.abs(target.read().astype(int) - expected).max() <= 8
        sizes.add(page.size)
        tilemap.tile(gid + 200).frame.read()
    assert len(sizes) == 2


def test_every_tile_of_a_sheet_can_join_one_batch(gl, tmp_path):
    tilemap, target = load_map(write(tmp_path)), Target(*SHEET.size)
    batch = SpriteBatchNode(tilemap.tile(1).frame.texture)
    for gid, tile in tilemap.tiles.items():
        row, column = divmod(gid - 1, 16)
        batch.add(Sprite(tile.frame, position=(16 * column + 8, SHEET.height - 16 * row - 8)))
        if gid % 100 == 0:
            target.shot(batch.draw)
    assert np.array_equal(target.shot(batch.draw), SHEET)


def test_the_page_may_be_enlarged_while_a_sprite_batch_lists_its_tiles(gl, tmp_path):
    tilemap = load_map(write(tmp_path))

    def draw():
        with SpriteBatch() as batch:
            for gid, tile in tilemap.tiles.items():
                row, column = divmod(gid - 1, 16)
                batch.draw(tile.frame, 16 * column, SHEET.height - 16 * row, anchor=(0, 1))

    assert np.array_equal(Target(*SHEET.size).shot(draw), SHEET)
