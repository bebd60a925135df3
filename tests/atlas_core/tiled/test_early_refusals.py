"""A map that is over a limit is refused before the work on it starts."""

import json

import pytest

from atlas_core import AssetError, limits, load_cache, load_map
from atlas_core.textures.image_files import ImageFile
from atlas_core.tiled import documents, xml_tree
from tests.support import maps
from tests.support.maps import tag


def forbid(monkeypatch, module, name):
    monkeypatch.setattr(module, name, lambda *_: pytest.fail(f"{name} was called"))


@pytest.mark.parametrize("suffix", ["png", "jpg", "bmp"])
def test_no_image_is_decoded(tmp_path, monkeypatch, suffix):
    names = [f"{number}.{suffix}" for number in range(3)]
    for name in names:
        maps.noise(10, 10).convert("RGB").save(tmp_path / name)
    layers = (tag("imagelayer", tag("image", source=name, width=1, height=1)) for name in names * 2)
    path = maps.write_map(tmp_path, *layers)
    monkeypatch.setattr(limits, "MAP_PIXELS", 300)
    load_map(path)
    monkeypatch.setattr(limits, "MAP_PIXELS", 299)
    load_cache.clear()
    forbid(monkeypatch, ImageFile, "to_image")
    with pytest.raises(AssetError, match="over the limit of 299 pixels"):
        load_map(path)


@pytest.mark.parametrize(
    ("limit", "part"),
    [
        ("MAP_OBJECTS", tag("objectgroup", tag("object") * 3)),
        ("MAP_LAYERS", tag("group") * 3),
        ("MAP_TILES", tag("tileset", tag("tile") * 3)),
    ],
)
def test_no_element_is_read(tmp_path, monkeypatch, limit, part):
    monkeypatch.setattr(limits, limit, 2)
    forbid(monkeypatch, documents, "clean_attributes")
    with pytest.raises(AssetError, match="over the limit of 2 "):
        load_map(maps.write_map(tmp_path, part))


def test_no_json_object_is_converted(tmp_path, monkeypatch):
    layer = {"type": "objectgroup", "objects": [{}, {}]}
    (tmp_path / "a.tmj").write_text(json.dumps({"layers": [layer, {"type": "group", "layers": [layer]}]}))
    monkeypatch.setattr(limits, "MAP_OBJECTS", 3)
    forbid(monkeypatch, xml_tree, "to_xml")
    with pytest.raises(AssetError, match="over the limit of 3 objects"):
        load_map(tmp_path / "a.tmj")
