"""Values that Tiled never writes, but reads."""

import json

import pytest

from atlas_core import FLIP_X, AssetError, load_map
from tests.support import maps
from tests.support.maps import tag

SIZE = {"width": 2, "height": 2, "tilewidth": 16, "tileheight": 16}


@pytest.fixture
def sheet(tmp_path):
    return maps.sheet(tmp_path, maps.noise(32, 32))


def json_map(folder, layer, **tileset):
    tilesets = [{"firstgid": 1, "image": "sheet.png", **SIZE, **tileset}]
    (folder / "a.tmj").write_text(json.dumps({"tilesets": tilesets, "layers": [layer], **SIZE}))
    return load_map(folder / "a.tmj")


def cells(tilemap):
    return tilemap.layers[0].read(0, 0, 2, 2).ravel().tolist()


@pytest.mark.parametrize(
    ("written", "gid"),
    [
        (3.0, 3),
        ("3", 3),
        (float(3 | FLIP_X), 3 | FLIP_X),
        (3 - FLIP_X, 3 | FLIP_X),
        (-1, 0),
        (None, 0),
        ("", 0),
    ],
)
def test_gids(tmp_path, sheet, written, gid):
    data, text = [1, written, 0, 2], "null" if written is None else written
    assert cells(json_map(tmp_path, {"type": "tilelayer", "data": data})) == [1, gid, 0, 2]
    assert next(json_map(tmp_path, {"type": "objectgroup", "objects": [{"gid": written}]}).objects).gid == gid
    layer = tag("layer", tag("data", "".join(tag("tile", gid=gid) for gid in (1, text, 0, 2))))
    tilemap = load_map(maps.write_map(tmp_path, sheet, layer, tag("objectgroup", tag("object", gid=text))))
    assert (cells(tilemap), next(tilemap.objects).gid) == ([1, gid, 0, 2], gid)


def test_half_a_gid_is_refused(tmp_path, sheet):
    with pytest.raises(AssetError, match=r"cell \(1, 0\): '1.5' is not a tile id"):
        json_map(tmp_path, {"type": "tilelayer", "data": [1.0, 1.5, 0, 0]})


@pytest.mark.parametrize("text", ["0,1,,2", ",1, ,2", "\n,1,\n,2\n"])
def test_a_blank_in_csv_is_no_tile(tmp_path, sheet, text):
    layer = tag("layer", tag("data", text, encoding="csv"))
    assert cells(load_map(maps.write_map(tmp_path, sheet, layer))) == [0, 1, 0, 2]


@pytest.mark.parametrize("unset", ["", " ", "null"])
def test_unset_values_in_xml(tmp_path, sheet, unset):
    given = maps.properties(**{kind: (kind, unset) for kind in ("int", "float", "bool", "object", "color")})
    item = tag("object", maps.properties(n=("int", "3.0"), s=unset), x=unset, rotation=unset, visible=unset)
    tilemap = load_map(maps.write_map(tmp_path, given, tag("objectgroup", item, opacity=unset)))
    assert tilemap.properties == {"int": 0, "float": 0, "bool": False, "object": 0, "color": None}
    item = next(tilemap.objects)
    assert (item.x, item.visible, item.properties) == (0, True, {"n": 3, "s": unset})
    assert tilemap.layers[0].opacity == 1


def test_nulls_in_json(tmp_path, sheet):
    item = {"x": None, "name": None, "template": None, "polygon": [{"x": None, "y": 1}], "text": None}
    layer = {
        "type": "objectgroup",
        "objects": [item],
        "properties": [{"name": "n", "type": "int", "value": None}],
    }
    tiles = [{"id": 0.0, "animation": [{"tileid": None, "duration": 50.0}]}]
    tilemap = json_map(
        tmp_path, layer, tiles=tiles, **dict.fromkeys(["imagewidth", "transparentcolor", "grid"])
    )
    assert tilemap.layers[0].properties == {"n": 0}
    assert next(tilemap.objects).points == ((0, 1),)
    assert tilemap.tile(1).animation == ((tilemap.tile(1).frame, 50),)


def test_an_instance_with_every_attribute_keeps_its_templates(tmp_path, sheet):
    (tmp_path / "a.tsx").write_text(sheet)
    crate = tag("object", name="crate", type="box", gid=2, width=8, height=9)
    (tmp_path / "a.tx").write_text(tag("template", tag("tileset", firstgid=1, source="a.tsx") + crate))
    blank = {"template": "a.tx", "name": "", "type": "", "gid": 0, "width": 0, "height": 0}
    for tilemap in (
        load_map(maps.write_map(tmp_path, tag("objectgroup", tag("object", **blank)))),
        json_map(tmp_path, {"type": "objectgroup", "objects": [blank]}),
    ):
        item = next(tilemap.objects)
        assert (item.name, item.class_name, item.tile.id, item.width, item.height) == (
            "crate",
            "box",
            1,
            8,
            9,
        )
