"""Reading terrain sets: their older forms, their flips and their faults."""

import numpy as np
import pytest

from atlas_core import AssetError, MapView
from atlas_core.tiled.model import GID_MASK
from tests.support.maps import properties, tag
from tests.support.pictures import Target, corpus, tiled
from tests.support.terrain import (
    COLORS,
    blank_layer,
    corner_ids,
    edge_ids,
    layer_with,
    wang_set,
    write_tileset,
)

NAMES = ["Sand", "Grass"]
EVERYWHERE = np.ones((12, 12), bool)
MASK = np.random.default_rng(0).random((12, 12)) < 0.12
TWO = corner_ids(1, 2)


def painted(path):
    _, layer = blank_layer(path)
    layer.paint_terrain(EVERYWHERE, "Sand", seed=0)
    layer.paint_terrain(MASK, "Grass", seed=0)
    return layer.cells[:, :].tolist()


def hexadecimal_set(colors, ids):
    body = "".join(tag(kind, name=name, color="#ff0000", tile=-1, probability=1) for kind, name in colors)
    for number, wang_id in enumerate(ids):
        body += tag("wangtile", tileid=number, wangid="0x" + "".join(map(str, reversed(wang_id))))
    return tag("wangsets", tag("wangset", body, name="Land", tile=-1))


def terrain_types():
    body = tag("terraintypes", "".join(tag("terrain", name=name, tile=-1) for name in NAMES))
    for number, wang_id in enumerate(TWO):
        body += tag("tile", id=number, terrain=",".join(str(wang_id[at] - 1) for at in (7, 1, 5, 3)))
    return body


ROAD_COLORS = [("wangedgecolor", "Road"), *(("wangcornercolor", name) for name in NAMES)]
FORMS = {
    "today": ("corner", TWO, tag("wangsets", wang_set("corner", NAMES, TWO))),
    "terrain types": ("corner", TWO, terrain_types()),
    "old corners": ("corner", TWO, hexadecimal_set([("wangcornercolor", name) for name in NAMES], TWO)),
    "old edges": (
        "edge",
        edge_ids(1, 2),
        hexadecimal_set([("wangedgecolor", n) for n in NAMES], edge_ids(1, 2)),
    ),
    "old mixed": ("corner", TWO, hexadecimal_set(ROAD_COLORS, TWO)),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_paints_alike_and_so_does_tileds_conversion_of_it(tmp_path, form):
    kind, ids, body = FORMS[form]
    expected = painted(write_tileset(tmp_path, tag("wangsets", wang_set(kind, NAMES, ids)), name="new"))
    assert len(np.unique(expected)) > 8
    assert painted(write_tileset(tmp_path, body)) == expected
    tiled("tiled", "--export-tileset", "json", tmp_path / "land.tsx", tmp_path / "land.json")
    assert painted(tmp_path / "land.json") == expected


def test_a_json_set_of_several_terrains_over_nothing():
    tilemap, layer = blank_layer(
        corpus("games/pythonarcade__community-rpg/resources/tilesets/[A]Water_pipo.json")
    )
    assert len(tilemap.tilesets[0].terrains) == 8
    layer.paint_terrain([(4, 4)], "water2")
    assert np.count_nonzero(layer.read_terrain(0, 0, 12, 12) == "water2") == 9


def smallest_set(symmetries):
    """Return one of each Wang id that these functions do not make from an earlier one."""
    ids, seen = [], set()
    for wang_id in TWO:
        if wang_id not in seen:
            ids.append(wang_id)
            seen.add(wang_id)
            for _ in range(3):
                seen |= {change(each) for each in seen for change in symmetries}
    return ids


SYMMETRIES = {
    "hflip": lambda each: each[:1] + each[:0:-1],
    "vflip": lambda each: each[4::-1] + each[:4:-1],
    "rotate": lambda each: each[2:] + each[:2],
}


@pytest.mark.parametrize(
    ("allowed", "flips"), [("hflip", 2), ("vflip", 2), ("hflip vflip", 4), ("rotate", 4), ("rotate vflip", 8)]
)
def test_flipped_tiles_draw_as_the_complete_set_does(gl, tmp_path, allowed, flips):
    def picture(ids, extra):
        tilemap, layer = layer_with(tmp_path, "corner", NAMES, ids, extra)
        layer.paint_terrain(EVERYWHERE, "Sand", seed=0)
        for cell in np.argwhere(MASK):  # one at a time, so that flipped tiles are read back too
            layer.paint_terrain([cell], "Grass", seed=0)
        view, target = MapView(tilemap), Target(36, 36)
        target.aim(view, 0, 0)
        return target.map_shot(view), len(np.unique(layer.cells[:, :] >> 28))

    ids = smallest_set([SYMMETRIES[name] for name in allowed.split()])
    assert len(ids) < 16
    flipped, flips_used = picture(ids, tag("transformations", **dict.fromkeys(allowed.split(), 1)))
    complete, none_used = picture(TWO, "")
    assert (complete == COLORS[2]).all(axis=2).any()
    assert np.array_equal(flipped, complete)
    assert (flips_used, none_used) == (flips, 1)


def test_a_tileset_may_prefer_tiles_that_are_not_flipped(tmp_path):
    ids = smallest_set([SYMMETRIES["rotate"]])
    _, layer = layer_with(
        tmp_path, "corner", NAMES, ids, tag("transformations", rotate=1, preferuntransformed=1)
    )
    layer.paint_terrain(EVERYWHERE, "Sand")
    layer.paint_terrain([(4, 7)], "Grass")
    assert (
        np.count_nonzero(layer.cells[:, :] > GID_MASK) == 6
    )  # three of the four sides, and of the four corners


def test_a_tileset_lists_its_terrains_and_finds_one_by_name(tmp_path):
    sets = wang_set("corner", NAMES, TWO) + wang_set(
        "edge", [("Sand", 0.5)], edge_ids(1), name="Paths", first=16
    )
    tilemap, layer = blank_layer(write_tileset(tmp_path, tag("wangsets", sets)))
    [tileset] = tilemap.tilesets
    found = [(each.name, each.set_name, each.probability) for each in tileset.terrains]
    assert found == [("Sand", "Land", 1), ("Grass", "Land", 1), ("Sand", "Paths", 0.5)]
    layer.paint_terrain([(1, 1)], tileset.terrain("Sand", "Paths"))
    assert layer.cells[1, 1] == 17
    with pytest.raises(KeyError, match="did you mean 'Grass'"):
        tileset.terrain("grass")
    with pytest.raises(KeyError, match="no terrain set named 'Path'; did you mean 'Paths'"):
        tileset.terrain("Sand", "Path")


def test_a_listed_tile_that_the_sheet_lacks_is_not_painted(tmp_path):
    sets = wang_set("corner", ["Sand"], corner_ids(1) * 3, first=127)
    _, layer = blank_layer(write_tileset(tmp_path, tag("wangsets", sets)))
    layer.paint_terrain(EVERYWHERE, "Sand")
    assert layer.cells.distinct().tolist() == [128]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (tag("wangtile", tileid=0, wangid="0,1,0,1"), "should be eight numbers"),
        (tag("wangtile", tileid=0, wangid="0,1,0,1,0,1,0,9"), "tile 0 has a terrain that is not in the set"),
        (tag("wangtile", tileid="x", wangid="0,1,0,1,0,1,0,1"), "tileid is 'x'"),
        (tag("wangtile", tileid=0), "wangid is ''"),
        (tag("wangcolor", name="Mud", probability="nan"), "probability is 'nan'"),
        (tag("wangcolor", properties(lone_tile=500), name="Mud"), "lone_tile is 500"),
        (tag("wangcolor") * 254, "limit of 254 terrains"),
    ],
    ids=range(7),
)
def test_a_faulty_set_loads_and_is_reported_when_it_is_needed(tmp_path, body, message):
    faulty = tag("wangset", tag("wangcolor", name="Sand") + body, name="Land")
    _, layer = blank_layer(write_tileset(tmp_path, tag("wangsets", faulty)))
    with pytest.raises(AssetError, match=f"land.tsx: tileset 'land', terrain set 'Land': .*{message}"):
        layer.paint_terrain([(1, 1)], "Sand")
