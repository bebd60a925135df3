"""Files that other tools really write. Each gives its right result, or a message that names the cause."""

import json
import struct
import warnings
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from atlas_core import AssetError, AssetWarning, SpriteFrameCache, Texture2D, load_map, pack, unpack
from tests.support import maps
from tests.support.maps import tag
from tests.support.pictures import assert_matches, picture_of

CASES = Path(__file__).with_name("cases")
pytestmark = pytest.mark.filterwarnings("error::atlas_core.AssetWarning")


def atlas(path):
    cache = SpriteFrameCache()
    cache.load(CASES / path)
    return cache


def plays(cache):
    return {
        name: [frame.name.removesuffix(".aseprite") for frame in animation.frames]
        for name, animation in cache.animations.items()
    }


def aseprite(folder, names, **tags):
    maps.noise(len(names), 1).save(folder / "a.png")
    frames = [{"filename": name, "frame": {"x": x, "y": 0, "w": 1, "h": 1}} for x, name in enumerate(names)]
    spans = [{"name": name, "from": first, "to": last} for name, (first, last) in tags.items()]
    (folder / "a.json").write_text(
        json.dumps({"frames": frames, "meta": {"image": "a.png", "frameTags": spans}})
    )
    return plays(atlas(folder / "a.json"))


@pytest.mark.parametrize(
    "case", ["own-image-on-a-sheet-tile", "png-wrong-sum-on-metadata", "png-large-metadata"]
)
def test_it_draws_as_in_tiled(gl, case):
    assert_matches(picture_of(CASES / case / "map.tmx"), CASES / case / "map.expected.png")


def test_only_an_objects_own_class_gives_it_defaults():
    objects = load_map(CASES / "object-class-over-tile-class" / "map.tmx").objects
    assert [item.properties for item in objects] == [{"health": 10, "sticky": True}, {"health": 500}]


def test_a_class_gives_defaults_only_where_it_may_be_used(tmp_path):
    members = [{"name": "hp", "type": "int", "value": 3}]
    kind = {"name": "Rock", "type": "class", "useAs": ["tile", "layer"], "members": members}
    (tmp_path / "a.tiled-project").write_text(json.dumps({"propertyTypes": [kind]}))
    sheet = maps.sheet(tmp_path, maps.noise(16, 16), tag("tile", maps.properties(own=1), id=0, type="Rock"))
    layer = tag("objectgroup", tag("object", type="Rock") + tag("object", gid=1), **{"class": "Rock"})
    tilemap = load_map(maps.write_map(tmp_path, sheet, layer, **{"class": "Rock"}))
    assert [item.properties for item in tilemap.objects] == [{}, {"own": 1}]
    owners = tilemap.tile(1), tilemap.layers[0], tilemap
    assert [owner.properties for owner in owners] == [{"hp": 3, "own": 1}, {"hp": 3}, {}]


def test_a_class_that_the_filter_refuses_gives_no_defaults():
    path = CASES / "object-types-in-json" / "map.tmx"
    for class_filter, expected in (lambda defaults: "damage" not in defaults, {}), (None, {"damage": 2}):
        [item] = load_map(path, class_filter=class_filter).objects
        assert item.properties == expected


def test_object_types_in_json():
    [item] = load_map(CASES / "object-types-in-json" / "map.tmx").objects
    assert item.properties == {"damage": 2}


def test_a_url_in_a_file_property_is_kept_as_written():
    assert load_map(CASES / "url-in-file-property" / "map.tmx").properties == {
        "target": "res://scenes/door.tscn"
    }


def test_an_image_named_by_a_file_url(tmp_path):
    picture, file = maps.noise(16, 16), tmp_path / "é 1.png"
    picture.save(file)
    tilemap = load_map(maps.write_map(tmp_path, tag("imagelayer", tag("image", source=file.as_uri()))))
    assert np.array_equal(tilemap.layers[0].frame.read(), picture)


def test_a_map_as_a_tilesets_image():
    with pytest.raises(AssetError, match=r"blocks\.tmx: it is a map, not an image"):
        load_map(CASES / "map-as-tileset-image" / "map.tmx")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.world", {"type": "world", "maps": []}, "a Tiled world, not a map; `load_world`"),
        ("a.ldtk", {"__header__": {}, "jsonVersion": "1.5.3"}, "from LDtk"),
    ],
)
def test_a_file_that_is_no_map_is_named_for_what_it_is(tmp_path, name, content, message):
    (tmp_path / name).write_text(json.dumps(content))
    with pytest.raises(AssetError, match=message):
        load_map(tmp_path / name)


def test_a_name_of_arcades_resources_gets_a_hint():
    with pytest.raises(AssetError, match=r"arcade\.resources\.resolve"):
        load_map(":resources:tiled_maps/map.json")


def test_a_json_map_may_have_any_suffix(tmp_path):
    (tmp_path / "a.map").write_text(json.dumps({"layers": [], "tilewidth": 8, "tileheight": 9}), "utf-8-sig")
    assert load_map(tmp_path / "a.map").tile_height == 9


@pytest.mark.parametrize(
    ("depth", "color_type", "row", "key"),
    [
        (1, 0, b"\x80", b"\0\1"),
        (2, 0, b"\x60", b"\0\1"),
        (4, 0, b"\x7f", b"\0\7"),
        (8, 0, b"\7\x08", b"\0\7"),
        (16, 0, b"\7\7\x08\x08", b"\7\7"),
        (16, 2, b"\1\1\2\2\3\3" + bytes(6), b"\1\1\2\2\3\3"),
    ],
)
def test_a_pngs_transparent_colour_at_each_depth(tmp_path, depth, color_type, row, key):
    header = struct.pack(">2I5B", 2, 1, depth, color_type, 0, 0, 0)
    chunks = b"IHDR" + header, b"tRNS" + key, b"IDAT" + zlib.compress(b"\0" + row), b"IEND"
    packed = (
        struct.pack(">I", len(part) - 4) + part + struct.pack(">I", zlib.crc32(part)) for part in chunks
    )
    (tmp_path / "a.png").write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(packed))
    assert Texture2D.from_file(tmp_path / "a.png").read()[0, :, 3].tolist() == [0, 255]


def test_aseprite_tags_count_the_frames_that_were_left_out():
    expected = {"blink": ["fox 0", "fox 2"], "run": ["fox 3", "fox 4", "fox 5"]}
    assert plays(atlas("aseprite-frames-left-out/sheet.json")) == expected


def test_each_aseprite_sprite_has_its_own_tags():
    assert plays(atlas("aseprite-several-sprites/sheet.json")) == {
        "fox_idle": ["fox 0", "fox 1"],
        "fox_run": ["fox 2", "fox 3"],
        "owl_idle": ["owl 0", "owl 1", "owl 2"],
    }


@pytest.mark.parametrize(
    ("names", "run"),
    [
        (["a 1", "a 2", "a 3"], ["a 2", "a 3"]),  # numbered from 1
        (["idle 0", "run 0", "run 1"], ["run 0", "run 1"]),
        (["a #idle 0", "a #run 0", "a #run 1"], ["a #run 0", "a #run 1"]),
        (["a 1", "a 2"], ["a 1", "a 2"]),  # the first was empty
    ],
)
def test_other_ways_of_naming_aseprite_frames(tmp_path, names, run):
    assert aseprite(tmp_path, names, run=(1, 2)) == {"run": run}


def test_a_tag_whose_sprite_cannot_be_told_gets_a_warning(tmp_path):
    with pytest.warns(AssetWarning, match="tag 'idle': the file has several sprites"):
        aseprite(tmp_path, ["fox 0", "fox 1", "owl 0", "owl 1"], idle=(0, 1))


def test_a_resized_page_gets_a_warning_and_a_padded_one_none(tmp_path):
    with pytest.warns(AssetWarning, match="96×32, not 48×16"):
        atlas("page-resized/parts.atlas")
    (tmp_path / "parts.atlas").write_bytes((CASES / "page-resized/parts.atlas").read_bytes())
    maps.noise(64, 16).save(tmp_path / "parts.png")
    assert atlas(tmp_path / "parts.atlas")["part2"].rect == (32, 0, 16, 16)


@pytest.mark.parametrize("suffix", [".pack", ".txt"])
def test_a_libgdx_atlas_under_another_suffix(tmp_path, suffix):
    for source, name in (("ui.pack", f"ui{suffix}"), ("ui.png", "ui.png")):
        (tmp_path / name).write_bytes((CASES / "libgdx-other-extension" / source).read_bytes())
    assert list(atlas(tmp_path / f"ui{suffix}")) == ["icon0", "icon1", "icon2"]


def test_a_sparrow_atlas(tmp_path):
    cache, page = atlas("sparrow-xml/dancer.xml"), np.asarray(Image.open(CASES / "sparrow-xml/dancer.png"))
    assert np.array_equal(cache["step0000"].read(), page[:, :8])
    assert np.array_equal(cache["step0001"].read(), np.pad(page[:, 8:16], ((6, 2), (3, 5), (0, 0))))
    assert plays(cache) == {"step": ["step0000", "step0001"]}
    assert len(unpack(CASES / "sparrow-xml/dancer.xml", tmp_path)) == 2


def test_a_rotated_sparrow_frame(tmp_path):
    picture = maps.noise(4, 6)
    picture.rotate(-90, expand=True).save(tmp_path / "a.png")
    frame = tag("SubTexture", name="a", x=0, y=0, width=6, height=4, rotated="true")
    (tmp_path / "a.xml").write_text(tag("TextureAtlas", frame, imagePath="a.png"))
    assert np.array_equal(atlas(tmp_path / "a.xml")["a"].read(), picture)


def test_an_image_that_was_renamed_along_with_its_atlas():
    with pytest.warns(AssetWarning, match="'export.png' is not found, so 'hero-final.png'"):
        assert atlas("atlas-and-image-renamed/hero-final.json")["f1"].texture.path.name == "hero-final.png"


def test_after_a_repack_new_frames_have_the_new_page_and_old_frames_the_old(tmp_path):
    (art := tmp_path / "art").mkdir()
    cache, out, loaded = SpriteFrameCache(), tmp_path / "out.plist", []
    for seed, side in enumerate((8, 20)):
        maps.noise(side, side, seed).save(art / "a.png")
        with warnings.catch_warnings(action="ignore"):
            pack(art, out)
        cache.remove_file(out)
        loaded.append((cache.load(out)["a.png"], maps.noise(side, side, seed)))
    assert all(np.array_equal(frame.read(), picture) for frame, picture in loaded)
