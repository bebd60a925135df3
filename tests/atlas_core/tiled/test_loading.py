import base64
import json

import numpy as np
import pytest

from atlas_core import AssetError, AssetWarning, ObjectRef, load_map
from tests.support import maps
from tests.support.maps import tag
from tests.support.random_maps import encoded


@pytest.fixture
def tiles(tmp_path):
    return maps.sheet(tmp_path, maps.noise(32, 32))


def test_properties_of_every_type(tmp_path):
    listed = tag(
        "property",
        tag("item", type="int", value=1) + tag("item", tag("item", value="a"), type="list"),
        name="list",
        type="list",
    )
    given = maps.properties(
        type="", n=-3, f=0.5, on=True, tint=("color", "#80102030"), file=("file", "a/b.txt"), to=("object", 7)
    )
    given = given.replace(
        "</properties>", listed + tag("property", "two\nlines", name="text") + "</properties>"
    )
    values = load_map(maps.write_map(tmp_path, given)).properties
    assert values == {
        **{
            "type": "",
            "n": -3,
            "f": 0.5,
            "on": True,
            "tint": (16, 32, 48, 128),
            "file": tmp_path / "a/b.txt",
        },
        **{"to": 7, "list": [1, ["a"]], "text": "two\nlines"},
    }
    assert type(values["to"]) is ObjectRef


def test_class_defaults_then_tile_then_template_then_object(tmp_path):
    members = [{"name": name, "type": "string", "value": "class"} for name in "abcd"]
    members.append({"name": "look", "type": "class", "propertyType": "Look", "value": {"tint": "#ff0000"}})
    look = [{"name": "tint", "type": "color", "value": ""}, {"name": "size", "type": "float", "value": 2}]
    kinds = [
        {"name": "Crate", "type": "class", "members": members},
        {"name": "Look", "type": "class", "members": look},
    ]
    (tmp_path / "game.tiled-project").write_text(json.dumps({"propertyTypes": kinds}))
    shapes = tag("objectgroup", tag("object", tag("polygon", points="0,0 4,0 0,3"), x=1, y=2))
    tile = tag("tile", maps.properties(b="tile", c="tile", d="tile") + shapes, id=1, **{"class": "Crate"})
    (tmp_path / "set.tsx").write_text(maps.sheet(tmp_path, maps.noise(32, 16), tile))
    own = [{"name": name, "type": "string", "value": "template"} for name in "cd"]
    template = {
        "tileset": {"firstgid": 1, "source": "set.tsx"},
        "object": {"gid": 2, "width": 5, "properties": own},
    }
    (tmp_path / "crate.tj").write_text(json.dumps(template))
    (tmp_path / "sub").mkdir()
    objects = tag(
        "objectgroup", tag("object", maps.properties(d="object"), id=4, template="../crate.tj", height=9)
    )
    tilemap = load_map(
        maps.write_map(tmp_path / "sub", tag("tileset", firstgid=50, source="../set.tsx"), objects)
    )
    [item] = tilemap.objects
    assert (item.class_name, item.gid, item.width, item.height, len(tilemap.layers)) == ("Crate", 51, 5, 9, 1)
    assert item.properties == {
        "a": "class",
        "b": "tile",
        "c": "template",
        "d": "object",
        "look": {"tint": (255, 0, 0, 255), "size": 2},
    }
    assert [(shape.x, shape.points) for shape in item.tile.shapes] == [(1, ((0, 0), (4, 0), (0, 3)))]


def test_shapes_and_text_are_data(tmp_path):
    bodies = [
        "",
        "<ellipse/>",
        "<capsule/>",
        "<point/>",
        '<polyline points="0,0 1.5,2"/>',
        '<text bold="1">Hi</text>',
    ]
    objects = "".join(tag("object", body, id=number, x=0.1) for number, body in enumerate(bodies))
    with pytest.warns(AssetWarning, match=r"text is not drawn \(object 5\)"):
        items = list(load_map(maps.write_map(tmp_path, tag("objectgroup", objects))).objects)
    assert [item.shape for item in items] == ["rectangle", "ellipse", "capsule", "point", "polyline", "text"]
    assert (items[4].points, items[5].text.text, items[5].text.bold) == (((0, 0), (1.5, 2)), "Hi", True)


def test_an_embedded_image(tmp_path):
    picture = maps.noise(16, 16)
    picture.save(tmp_path / "a.png")
    data = tag("data", base64.b64encode((tmp_path / "a.png").read_bytes()).decode(), encoding="base64")
    tileset = tag("tileset", tag("image", data, format="png"), firstgid=1, tilewidth=16, tileheight=16)
    assert np.array_equal(load_map(maps.write_map(tmp_path, tileset)).tile(1).frame.read(), picture)


def test_json_from_before_tiled_1_2(tmp_path, tiles):
    tileset = {
        "firstgid": 1,
        "image": "sheet.png",
        "tilewidth": 16,
        "tileheight": 16,
        "tileproperties": {"2": {"hp": 3}},
    }
    layer = {
        "type": "tilelayer",
        "name": "a",
        "data": [3, 0],
        "width": 2,
        "height": 1,
        "properties": {"x": "y"},
    }
    (tmp_path / "old.json").write_text(
        json.dumps({"tilewidth": 16, "tileheight": 16, "tilesets": [tileset], "layers": [layer]})
    )
    tilemap = load_map(tmp_path / "old.json")
    assert (tilemap.tile(tilemap.layer("a").cells[0, 0]).properties, tilemap.layer("a").properties) == (
        {"hp": 3},
        {"x": "y"},
    )


@pytest.mark.filterwarnings("error")
def test_unknown_attributes_are_ignored(tmp_path, tiles):
    odd = {"parent": "x", "properties": "x", "layers": "x", "duration": "long"}
    tilemap = load_map(
        maps.write_map(
            tmp_path, tiles, maps.layer([[1]], **odd), tag("objectgroup", tag("object", **odd)), **odd
        )
    )
    assert tilemap.layer("ground").cells[0, 0] == 1


@pytest.mark.parametrize(
    ("part", "word"), [(maps.layer([[0]], mode="glow"), "'glow'"), ("<meshlayer/>", "meshlayer")]
)
def test_what_is_not_drawn_is_named(tmp_path, part, word):
    with pytest.warns(AssetWarning, match=word):
        load_map(maps.write_map(tmp_path, part))


@pytest.mark.parametrize(
    "encoding", [("csv", ""), ("", ""), ("base64", ""), ("base64", "zlib"), ("base64", "zstd")], ids=str
)
@pytest.mark.parametrize(
    ("gids", "message"),
    [
        ([[1, 2, 3]], r"cell \(1, 1\): 2×2 needs 4 cells"),
        ([[1] * 9], r"cell \(0, 2\): 2×2 needs 4 cells"),
        ([[1, 2], [5 | 1 << 31, 1]], r"cell \(0, 1\): no tileset holds tile id 5"),
    ],
)
def test_bad_cells_name_file_layer_and_cell(tmp_path, tiles, encoding, gids, message):
    data = tag("data", encoded(gids, *encoding), encoding=encoding[0], compression=encoding[1])
    with pytest.raises(AssetError, match=rf"map\.tmx: layer 'hills', {message}"):
        load_map(maps.write_map(tmp_path, tiles, tag("layer", data, name="hills", width=2, height=2)))


@pytest.mark.parametrize("value", ["x", "-1", "4294967296", "1.5"])
def test_a_value_that_is_no_tile_id(tmp_path, tiles, value):
    with pytest.raises(AssetError, match=r"cell \(1, 0\): .* is not a tile id"):
        load_map(
            maps.write_map(tmp_path, tiles, tag("layer", tag("data", f"1,{value},\n1,1", encoding="csv")))
        )
