"""Maps that were made for other engines."""

from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from atlas_core import AssetError
from game.campaigns.level.level_file import load_level, read_level
from game.saves.replay import decode
from game.sim.rules import RULES
from game.sim.terrain import HAZARD, LADDER, LEDGE, SOLID
from game.tools.view.playback import last_frame
from tests.support import maps
from tests.support.levels import Run, of_kind, ref
from tests.support.maps import properties, tag

ARCADE = Path(find_spec("arcade").origin).parent / "resources" / "assets" / "tiled_maps"
FLOOR = np.array([[0] * 10] * 5 + [[1] * 10])
SLAB = tag("object", id=9, x=0, y=160, width=320, height=32)


def foreign(folder, *layers, tile="", picture=None):
    """Ten cells by six, of 32 pixels."""
    size = {"tilewidth": 32, "tileheight": 32}
    tiles = maps.sheet(folder, picture or maps.flat([(90, 60, 30)] * 2, 32), tile, **size)
    return maps.write_map(folder, tiles, *layers, width=10, height=6, **size)


def floor(name="Tile Layer 1", body="", **values):
    return maps.layer(FLOOR, name=name, **values).replace("<data", body + "<data")


def marked(**values):
    return tag("tile", properties(**values), id=0)


@pytest.mark.parametrize("name", ["map", "level_1", "map2_level_1", "map_with_ladders"])
def test_the_hero_stands_runs_and_jumps_in_arcades_maps(name):
    file = load_level(ARCADE / f"{name}.json")
    run = Run(file.level)
    standing, jumping, ran = run.play("30")[-1], run.play("40J"), run.play("15R 60")[-1]
    assert (file.unit, standing.grounded, (standing.x, standing.y)) == (128, True, file.level.spawn)
    assert 2 * 16 < standing.y - min(it.y for it in jumping) < 5 * 16
    assert (ran.x > standing.x + 32, ran.grounded, ran.deaths) == (True, True, 0)


def test_fine_art_keeps_more_than_sixteen_pixels_a_tile(gl, tmp_path):
    noise = maps.noise(64, 32)
    picture = last_frame(load_level(foreign(tmp_path, floor("Ground"), picture=noise)), decode("1"), None)
    assert picture.size == (1280, 720)
    assert np.array_equal(picture.crop((768, 688, 800, 720)), noise.crop((0, 0, 32, 32)).convert("RGB"))


@pytest.mark.parametrize(
    ("layer", "tile", "by"),
    [
        (floor(), marked(collides=True), "a property"),
        (floor(), marked(isSolid=True), "a property"),
        (floor(), marked(blocked=""), "a property"),
        (floor(body=properties(collidable="true")), "", "a property"),
        (floor(body=properties(collision=True), visible=0), "", "a property"),
        (tag("objectgroup", SLAB.replace("</", properties(collidable=True) + "</")), "", "a property"),
        *((floor(name), "", "by name") for name in ("PLATFORMS", "groundLayer", "Platform_Layer", "walls")),
        (floor("collision1", visible=0), "", "by name"),
        (tag("group", floor(), name="Terrain"), "", "by name"),
        (floor(), tag("tile", id=0, type="Ground"), "by name"),
        (tag("objectgroup", SLAB, name="PlatformColliders"), "", "by name"),
        (tag("objectgroup", SLAB.replace("<object", '<object type="platform"')), "", "by name"),
        (
            tag("objectgroup", tag("object", tag("polyline", points="0,0 320,0"), y=160), name="static"),
            "",
            "by name",
        ),
        (
            floor(),
            tag("tile", tag("objectgroup", tag("object", width=32, height=32)), id=0),
            "collision shapes",
        ),
    ],
    ids=lambda _: "",
)
def test_a_convention_for_marking_ground(tmp_path, layer, tile, by):
    file = load_level(foreign(tmp_path, layer, tile=tile))
    end = Run(file.level).play("30R")[-1]
    assert (file.to_map(0, end.y + 14)[1], end.grounded, file.unit) == (160, True, 32)
    assert by in file.notes[0].partition(", so")[2]
    assert [it.kind for it in file.findings] == ["no-exit"]


@pytest.mark.parametrize(
    ("layer", "tile"),
    [
        (floor("Background"), ""),
        (floor("BackGround"), ""),
        (floor("Ground", parallaxx=0.5), ""),
        (floor(), marked(collides=False)),
        (floor(), marked(collidable=True, sensor=True)),
    ],
    ids=lambda _: "",
)
def test_what_is_no_ground(tmp_path, layer, tile):
    assert read_level(foreign(tmp_path, layer, tile=tile)).findings[0].kind == "no-ground"


def test_a_property_is_taken_before_a_name(tmp_path):
    walls = maps.layer(2 * (FLOOR == 0), name="Walls")
    terrain = load_level(foreign(tmp_path, floor(), walls, tile=marked(collides=True))).level.terrain
    assert terrain.pixels(0, 0, 1, 96).sum() == 16


@pytest.mark.parametrize(
    ("name", "tile", "flag"),
    [
        ("Ladders", "", LADDER),
        ("Don't Touch", "", HAZARD),
        ("spikes", "", HAZARD),
        ("One Way Platforms", "", LEDGE),
        ("Ground", tag("tile", properties(oneWay=True), id=1), LEDGE),
        ("Things", tag("tile", id=1, type="ladder"), LADDER),
        ("Walls and ladders", "", SOLID),
    ],
)
def test_ladders_hazards_and_ledges(tmp_path, name, tile, flag):
    gids = np.zeros_like(FLOOR)
    gids[2, 5] = 2
    terrain = load_level(
        foreign(tmp_path, floor("Ground"), maps.layer(gids, name=name), tile=tile)
    ).level.terrain
    assert np.unique(terrain.pixels(80, 32, 16, 16)).max() == flag


@pytest.mark.parametrize(
    ("layer", "objects"),
    [
        ("Objects", [{"name": "enemy spawn", "x": 30}, {"name": "Spawn Point", "x": 200}]),
        ("Objects", [{"name": "spawn", "x": 30}, {"name": "playerSpawn", "x": 200}]),
        ("Objects", [{"name": "spawn", "type": "slime", "x": 30}, {"type": "Player", "x": 200}]),
        ("Objects", [{"name": "START", "x": 200, "y": 176}]),
        ("Start", [{"x": 200}]),
        ("Collision", [{"name": "hero", "x": 184, "y": 128, "width": 32, "height": 32}]),
    ],
    ids=lambda _: "",
)
def test_an_object_that_says_where_to_start(tmp_path, layer, objects):
    body = "".join(tag("object", **{"id": number, "y": 160} | it) for number, it in enumerate(objects, 1))
    file = load_level(foreign(tmp_path, floor("Ground"), tag("objectgroup", body, name=layer)))
    assert file.level.spawn == (95, 66)


def test_in_a_closed_room_he_starts_inside(tmp_path):
    room = np.pad(np.zeros((4, 8), int), 1, constant_values=1)
    assert load_level(foreign(tmp_path, maps.layer(room, name="Walls"))).level.spawn == (24, 66)


def test_a_tile_without_a_shape_collides_as_it_looks_unless_it_is_a_marker(tmp_path):
    down, across = np.mgrid[:32, :32]
    pixels = np.zeros((32, 64, 4), np.uint8)
    pixels[np.hstack([down < 15, down + across >= 30])] = 255
    areas = []
    for name in ("Platforms", "Collision"):
        layer = maps.layer(FLOOR * [1, 2, *[0] * 8], name=name)
        terrain = read_level(foreign(tmp_path, layer, picture=Image.fromarray(pixels))).level.terrain
        areas.append([terrain.pixels(x, 80, 16, 16).sum() for x in (0, 16)])
    assert areas == [[128, 136], [256, 256]]


def test_painted_coins_are_collected():
    run = Run(load_level(ARCADE / "map_with_ladders.json").level)
    run.play("40R")
    assert (run.events.count("coin"), len(of_kind(run.level, "coin")) > 5) == (3, True)


def test_the_cause_of_having_no_ground_is_named(tmp_path):
    with pytest.raises(AssetError, match=r"nothing is solid.*name its layer Ground"):
        load_level(foreign(tmp_path, floor()))
    shapes = tag("object", id=1, type="solid", width=9, height=9) + tag(
        "object", id=2, name="player", x=99, y=99
    )
    assert (
        "'Ground' is scenery"
        in load_level(foreign(tmp_path, floor("Ground"), tag("objectgroup", shapes))).notes[0]
    )


def objects(*items, layer="Objects"):
    """Each is its attributes, with its properties under `values`."""
    body = ""
    for number, item in enumerate(items, 1):
        given = {"id": number, "y": 160} | item
        body += tag("object", properties(**given.pop("values", {})), **given)
    return tag("objectgroup", body, name=layer)


DOOR = {"type": "door", "x": 128, "y": 0, "width": 32, "height": 160}
KEY = {"type": "key", "x": 300}


@pytest.mark.parametrize(
    ("items", "is_lock"),
    [
        ([DOOR], False),
        ([DOOR | {"name": "second floor"}], False),
        ([DOOR | {"values": {"level": "cave", "to": "main"}}, KEY], False),
        ([DOOR, DOOR | {"x": 256, "values": {"targetRoom": "hall"}}, KEY], False),
        ([DOOR, KEY], True),
        ([DOOR | {"values": {"key": ref(2), "room": 2}}, KEY], True),
        ([DOOR, {"type": "switch", "x": 300, "values": {"target": ref(1)}}], True),
    ],
)
def test_a_door_is_a_lock_only_if_something_opens_it(tmp_path, items, is_lock):
    file = load_level(foreign(tmp_path, floor("Ground"), objects(*items)))
    assert (Run(file.level).play("40R")[-1].x < 64, "class door" in str(file.notes)) == (is_lock, not is_lock)


SPAWN, LEFTMOST, AT_200 = {"type": "spawn", "x": 100}, (8, 66), (95, 66)


@pytest.mark.parametrize(
    ("layer", "start"),
    [
        (objects({"name": "mainPlayer", "x": 200}), AT_200),
        (objects(SPAWN, {"name": "mainPlayer", "x": 200}), AT_200),
        (objects(SPAWN | {"name": "red_potion"}, SPAWN | {"x": 200}), AT_200),
        (objects(SPAWN, SPAWN | {"name": "Player 1", "x": 200}), AT_200),
        (objects(SPAWN | {"name": "Bob", "x": 200}, {"type": "exit", "x": 300}), AT_200),
        (objects(SPAWN | {"x": 200, "values": {"facing": "left"}}), AT_200),
        (objects(SPAWN | {"name": "red_potion"}), LEFTMOST),
        (objects(SPAWN | {"values": {"nodeType": "consumable"}}), LEFTMOST),
        (objects({"name": "spawn", "x": 100}, layer="Items"), LEFTMOST),
    ],
    ids=lambda _: "",
)
def test_only_the_heros_spawn_is_taken(tmp_path, layer, start):
    file = load_level(foreign(tmp_path, floor("Ground"), layer))
    assert (file.level.spawn, {it.kind for it in file.findings} - {"no-exit"}) == (start, set())


POST = np.array([[0] * 5 + [1] + [0] * 4] * 5 + [[0] * 10])


@pytest.mark.parametrize(
    ("layer", "is_wall"),
    [
        (maps.layer(POST, name="Background"), False),
        (tag("group", maps.layer(POST, name="Trees"), name="Decorations"), False),
        (objects({"gid": 1, "x": 160, "width": 32, "height": 160}, layer="bg"), False),
        (maps.layer(POST, name="Foreground"), True),
        (maps.layer(POST, name="Background").replace("<data", properties(collides=True) + "<data"), True),
    ],
    ids=lambda _: "",
)
def test_a_tile_that_collides_is_scenery_on_a_background_layer(tmp_path, layer, is_wall):
    file = load_level(foreign(tmp_path, layer, floor(), tile=marked(collides=True)))
    assert (Run(file.level).play("40R")[-1].x < 80) == is_wall


def test_a_background_is_the_ground_where_there_is_no_other(tmp_path):
    assert (
        load_level(foreign(tmp_path, floor("Background"), tile=marked(collides=True))).level.spawn == LEFTMOST
    )


def test_rules_3_keep_their_reading(tmp_path):
    things = objects(DOOR, SPAWN | {"name": "red_potion"}, {"name": "mainPlayer", "x": 200})
    path = foreign(tmp_path, maps.layer(POST, name="Background"), floor(), things, tile=marked(collides=True))
    new = load_level(path)
    assert [
        (it.spawn, len(of_kind(it, "door")), bool(it.terrain.pixels(80, 0, 16, 16).any()))
        for it in (new.with_rules(RULES[3]).level, new.level)
    ] == [((45, 66), 1, True), (AT_200, 0, False)]


@pytest.mark.parametrize(
    ("art", "marker", "is_drawn"),
    [(FLOOR, "red", False), (FLOOR, "art", True), (FLOOR * 0, "red", True), (FLOOR * 0 + 1, "red", True)],
    ids=["markers", "art on a layer of that name", "no other art", "only a sky"],
)
def test_collision_markers_are_not_drawn_over_the_art(gl, tmp_path, art, marker, is_drawn):
    sheet = maps.noise(64, 32)
    if marker == "red":
        sheet.paste((255, 0, 0, 255), (32, 0, 64, 32))
    layers = maps.layer(art, name="Art"), maps.layer(FLOOR * 2, name="collision")
    file = load_level(foreign(tmp_path, *layers, picture=sheet))
    shown = sheet.crop((32 * is_drawn, 0, 32 * is_drawn + 32, 32)).convert("RGB")
    assert np.array_equal(last_frame(file, decode("1"), None).crop((768, 688, 800, 720)), shown)
    assert Run(file.with_rules(RULES[3]).level).play("30R")[-1].grounded
