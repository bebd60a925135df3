"""What a map lacks is a warning until something uses it, and then an error or a placeholder."""

import arcade
import numpy as np
import pytest

from atlas_core import FLIP_X, AssetError, AssetWarning, MapView, TileMap, load_map, load_tilemap
from atlas_core.textures.placeholder import placeholder
from tests.support import maps
from tests.support.maps import tag
from tests.support.pictures import Target

GONE = tag("image", source="gone.png", width=16, height=16)
SHEET = {"firstgid": 9, "tilewidth": 16, "tileheight": 16}
LACKING = {
    "tileset": tag("tileset", firstgid=9, source="gone.tsx"),
    "sheet": tag("tileset", GONE, **SHEET),
    "tile": tag("tileset", tag("tile", GONE, id=0), **SHEET),
    "frame": tag(
        "tileset",
        maps.animation(0, (0, 50), (1, 50)).replace("<animation", '<image source="sheet.png"/><animation')
        + tag("tile", GONE, id=1),
        **SHEET,
    ),
}
USERS = {
    "cell": maps.layer([[1, 9 | FLIP_X], [9, 0]]),
    "object": tag("objectgroup", tag("object", id=1, gid=9, x=0, y=32)),
}


@pytest.fixture
def sheet(tmp_path):
    return maps.sheet(tmp_path, maps.noise(16, 16))


@pytest.mark.parametrize("lacking", LACKING)
def test_unused_it_is_a_warning(tmp_path, sheet, lacking):
    faults = []
    with pytest.warns(AssetWarning, match=r"gone\.\w+: file not found .* nothing in the map uses it"):
        tilemap = load_map(
            maps.write_map(tmp_path, sheet, LACKING[lacking], maps.layer([[1]])), faults=faults
        )
    assert not faults
    assert "gone" in {file.stem for file in tilemap.files}  # so that a watcher sees it come back


@pytest.mark.parametrize("user", USERS)
@pytest.mark.parametrize("lacking", LACKING)
def test_used_it_is_one_fault(tmp_path, sheet, lacking, user):
    path, faults = maps.write_map(tmp_path, sheet, LACKING[lacking], USERS[user]), []
    with pytest.raises(AssetError, match=r"gone\.\w+: file not found"):
        load_map(path)
    assert not load_map(path, faults=faults).warnings
    assert [fault.path.stem for fault in faults] == ["gone"]


def test_an_image_layer_uses_its_image(tmp_path):
    with pytest.raises(AssetError, match=r"gone\.png"):
        load_map(maps.write_map(tmp_path, LACKING["sheet"], tag("imagelayer", GONE)))


def test_a_templates_tileset_is_used_unless_the_instance_has_another_tile(tmp_path, sheet):
    (tmp_path / "a.tx").write_text(tag("template", LACKING["tileset"] + tag("object", gid=9)))

    def load(**own):
        return load_map(
            maps.write_map(tmp_path, sheet, tag("objectgroup", tag("object", template="a.tx", **own)))
        )

    with pytest.raises(AssetError, match=r"gone\.tsx"):
        load()
    with pytest.warns(AssetWarning, match=r"gone\.tsx"):
        load(gid=1)


def test_an_added_tileset_needs_all_its_images(tmp_path):
    (tmp_path / "a.tsx").write_text(LACKING["tile"])
    with pytest.raises(AssetError, match=r"gone\.png"):
        TileMap.blank(1, 1, 16, 16).add_tileset(tmp_path / "a.tsx")


@pytest.mark.parametrize("user", USERS)
@pytest.mark.parametrize("lacking", ["tileset", "sheet", "tile", "nothing"])
def test_a_placeholder_is_drawn(gl, tmp_path, sheet, lacking, user):
    path, faults = maps.write_map(tmp_path, sheet, LACKING.get(lacking, ""), USERS[user]), []
    view, target = MapView(load_map(path, faults=faults)), Target(32, 32)
    target.aim(view, 0, 0)
    assert np.array_equal(target.map_shot(view)[16:, :16], placeholder())
    assert len(faults) == 1


def test_a_tile_with_no_tileset_at_all(tmp_path):
    faults = []
    assert load_map(maps.write_map(tmp_path, USERS["cell"]), faults=faults).tile(9).gid == 9
    assert [fault.place for fault in faults] == ["layer 'ground', cell (0, 0)"]


@pytest.mark.parametrize("source", [":/automap-tiles.tsx", "qrc:/automap-tiles.tsx"])
def test_a_rule_map_may_use_the_automapping_tileset(tmp_path, sheet, source):
    with pytest.warns(AssetWarning, match="built into Tiled"):
        load_map(maps.write_map(tmp_path, sheet, tag("tileset", firstgid=9, source=source), USERS["cell"]))


def test_an_aseprite_image_says_what_to_do(tmp_path):
    (tmp_path / "a.aseprite").write_bytes(b"\x80\0\0\0\xe0\xa5".ljust(128, b"\0"))
    with pytest.raises(AssetError, match=r"a\.aseprite: .*export it as PNG"):
        load_map(maps.write_map(tmp_path, tag("tileset", tag("image", source="a.aseprite"), **SHEET)))


@pytest.mark.parametrize("load", [load_map, load_tilemap])
def test_arcades_own_map_with_an_unused_missing_image(gl, load):
    with pytest.warns(AssetWarning, match="nothing in the map uses it"):
        load(arcade.resources.resolve(":resources:tiled_maps/pymunk_test_map.json"))
