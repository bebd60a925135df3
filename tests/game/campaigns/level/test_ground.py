"""Ground from classes, shapes and scale."""

import json
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from atlas_core import FLIP_DIAGONAL, FLIP_X, FLIP_Y, AssetError
from game.campaigns.level.level_file import load_level, read_level
from game.paths import LEVELS
from game.sim.rules import FIRST, LATEST
from game.sim.shapes import Shape
from game.sim.terrain import HAZARD, LEDGE, SOLID
from game.tools.check.check import check
from game.tools.view.render import render
from tests.support import maps
from tests.support.disk import copy_folder
from tests.support.in_process import quadhop_in_process
from tests.support.levels import Run, path, ref, thing, write_level
from tests.support.maps import tag

CASES = Path(__file__).parents[1] / "cases"
PASSING = ["shapes", "collides", "layerclass", "rects", "rects_noclass", "nofloor", "foreignclass"]
PASSING += ["inf_row16", "infinite"]
ROOM = ["." * 20] * 7 + [".P................E.", "#" * 20]


@pytest.fixture
def cases(tmp_path):
    return copy_folder(CASES, tmp_path / "cases")


def feet_after(level, inputs, rules=LATEST):
    file = load_level(level, rules)
    end = Run(file.level).play(inputs)[-1]
    return file.to_map(end.x + 5, end.y + 14)


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))
    return file


@pytest.mark.parametrize("name", PASSING)
def test_a_case_passes_check(cases, name):
    report = check(cases / f"{name}.tmx", 60)
    assert report.passed, str(report)


def test_a_slab_collides_where_its_shape_is_and_a_crate_where_its_picture_is():
    assert feet_after(CASES / "halfslab.tmx", "30") == (40, 72)
    solid = load_level(CASES / "bigtile.tmx").level.terrain.pixels(0, 0, 288, 80) & SOLID
    rows, columns = np.nonzero(solid)
    assert (columns.min(), columns.max(), rows.min(), solid.sum()) == (112, 159, 32, 48 * 48)


def test_with_no_shape_nothing_is_solid_but_what_a_name_suggests(cases):
    level = edit(cases / "nofloor.tmx", '<object id="1" x="0" y="0" width="16" height="16"/>', "")
    assert read_level(level).notes[0].startswith("Nothing is solid by class or property")
    [finding] = read_level(edit(level, 'name="ground"', 'name="tiles"')).findings
    assert (finding.kind, finding.problem) == ("no-ground", "nothing is solid")


@pytest.mark.parametrize(
    ("name", "is_mistake"),
    [
        *((it, True) for it in ("Height", "hieght", "heigth")),
        *((it, False) for it in ("weight", "hint", "author")),
    ],
)
def test_only_a_near_miss_of_a_property_is_a_mistake(tmp_path, name, is_mistake):
    level = write_level(tmp_path, ROOM, thing("spring", 4, 7, **{name: 40}))
    assert [it.kind for it in read_level(level).findings] == ["unknown-property"] * is_mistake


def test_a_checkpoint_is_not_set_off_through_the_floor_but_by_a_jump_over_it(tmp_path):
    def sets_off(level, inputs, rules=LATEST):
        run = Run(load_level(level, rules).level)
        run.play(inputs)
        return "checkpoint" in run.events

    assert [sets_off(CASES / "cp_floor.tmx", "90R", it) for it in (FIRST, LATEST)] == [True, False]
    assert sets_off(write_level(tmp_path, ROOM, thing("checkpoint", 5, 7)), "5R 30RJ")


def test_a_version_1_replay_runs_on_the_ground_that_it_was_played_on(tmp_path):
    def feet(level, **envelope):
        (tmp_path / "a.replay").write_text(
            json.dumps({"format": "quadhop-replay", "inputs": "30"} | envelope)
        )
        return json.loads(
            quadhop_in_process("replay", CASES / level, tmp_path / "a.replay", "--json").stdout
        )["y"]

    assert [feet("halfslab.tmx", version=1), feet("halfslab.tmx", version=2, rules=2)] == [64, 72]
    assert feet("shapes.tmx", version=1) == 64  # where there was none, no run could be kept


@pytest.mark.parametrize("level", sorted(LEVELS.glob("earlier/[123]-[1-4].tmx")), ids=lambda it: it.stem)
def test_a_released_level_has_the_same_ground_and_bodies_under_all_rules(level):
    old, new = (load_level(level, rules).level for rules in (FIRST, LATEST))
    size = old.terrain.bounds[2:]
    assert np.array_equal(old.terrain.pixels(0, 0, *size), new.terrain.pixels(0, 0, *size))
    assert [it.box for it in old.entities] == [it.box for it in new.entities]


@pytest.mark.parametrize("unit", [8, 18, 70, 128])
def test_the_same_level_drawn_at_another_size_plays_the_same(tmp_path, unit):
    def drawn_at(side):
        tiles = maps.sheet(
            tmp_path,
            maps.flat([(9, 9, 9)], side),
            tag("tile", id=0, type="solid"),
            tilewidth=side,
            tileheight=side,
        )
        gids = np.zeros((8, 30), int)
        gids[7] = gids[5:, 6] = 1
        things = tag("object", id=1, type="spawn", x=side, y=7 * side)
        things += tag("object", id=2, type="spring", x=12 * side, y=7 * side)
        layers = maps.layer(gids), tag("objectgroup", things)
        size = {"width": 30, "height": 8, "tilewidth": side, "tileheight": side}
        return load_level(maps.write_map(tmp_path, maps.properties(unit=side), tiles, *layers, **size))

    small, large = (Run(drawn_at(side).level).play("9R 30RJ 60R") for side in (16, unit))
    assert small == large
    assert drawn_at(unit).to_map(16, 32) == (unit, 2 * unit)


def test_cells_that_are_no_whole_number_of_pixels_leave_no_gap(cases):
    level = edit(
        cases / "step70.tmx", "<properties>", '<properties><property name="unit" type="int" value="50"/>'
    )
    terrain = load_level(level).level.terrain
    assert terrain.pixels(0, 90, terrain.bounds.right, 20).all()


@pytest.mark.parametrize("flips", [0, FLIP_X, FLIP_Y, FLIP_DIAGONAL, FLIP_DIAGONAL | FLIP_X])
@pytest.mark.parametrize("as_object", [False, True])
def test_shapes_lie_where_the_picture_is_drawn(gl, tmp_path, flips, as_object):
    corners, picture = [(0, 0), (40, 24), (0, 24)], Image.new("RGBA", (40, 24))
    ImageDraw.Draw(picture).polygon([(0, 0), (39, 23), (0, 23)], "red")
    shape = tag("object", tag("polygon", points=" ".join(f"{x},{y}" for x, y in corners)), id=1, x=0, y=0)
    body = tag("tileoffset", x=3, y=-2) + tag("tile", tag("objectgroup", shape), id=0, type="solid")
    gids = np.zeros((8, 8), np.int64)
    gids[4, 2] = 0 if as_object else 1 | flips
    item = tag("object", id=1, gid=1 | flips & ~FLIP_DIAGONAL, x=30, y=70, width=60, height=40, rotation=20)
    tiles = maps.sheet(tmp_path, picture, body, tilewidth=40, tileheight=24)
    level = maps.write_map(
        tmp_path, tiles, maps.layer(gids), tag("objectgroup", item * as_object), width=8, height=8
    )
    solid = read_level(level).level.terrain.pixels(0, 0, 128, 128) > 0
    drawn = np.asarray(render(level, (0, 0, 128, 128)))[..., 3] > 0
    assert (solid & drawn).sum() > 0.85 * (solid | drawn).sum()


def test_a_class_works_on_a_hidden_layer_a_group_and_any_shape(tmp_path):
    gids = np.zeros((9, 20), int)
    gids[2, 2:4] = 1, 2
    shapes = (
        tag("object", id=1, type="one_way", x=0, y=80, width=16, height=9)
        + tag("object", tag("polygon", points="0,0 32,-32 32,0"), id=2, x=64, y=96)
        + tag("object", tag("polyline", points="0,0 40,0"), id=3, x=128, y=64)
        + tag("object", tag("ellipse"), id=4, type="hazard", x=200, y=40, width=20, height=20)
    )
    layers = maps.layer(gids, visible=0) + tag("objectgroup", shapes)
    tiles = maps.sheet(tmp_path, maps.flat([(0, 0, 0)] * 2), tag("tile", id=1, type="one_way"))
    level = maps.write_map(tmp_path, tiles, tag("group", layers, **{"class": "solid"}), width=20, height=9)
    flags = read_level(level).level.terrain.pixels(0, 0, 320, 144)
    points = (
        (40, 40),
        (56, 32),
        (56, 33),
        (8, 80),
        (8, 81),
        (90, 90),
        (70, 70),
        (140, 64),
        (210, 50),
        (201, 41),
    )
    assert [flags[y, x] for x, y in points] == [SOLID, LEDGE, 0, LEDGE, 0, SOLID, 0, SOLID, HAZARD, 0]


def test_a_path_on_a_solid_layer_is_still_a_path(tmp_path):
    level = write_level(tmp_path, ROOM, thing("saw", 3, 3, path=ref(1)), path(1, (0, 20), (90, 20)))
    file = read_level(edit(level, 'name="things"', 'name="things" class="solid"'))
    assert (file.findings, file.level.terrain.pixels(0, 0, 99, 99).any()) == ([], False)


def test_a_rectangle_can_be_broken(tmp_path):
    run = Run(load_level(write_level(tmp_path, ROOM, thing("breakable", 5, 0, size=(16, 128)))).level)
    assert run.play("60R")[-1].x == 70
    assert run.play("1RX 30R")[-1].x > 96


def test_a_spawn_under_a_big_picture_is_a_mistake_but_the_level_plays(cases):
    file = load_level(edit(cases / "bigtile.tmx", 'x="40" y="80"', 'x="150" y="80"'))
    assert ([it.kind for it in file.findings], file.level.spawn) == (["spawn-in-wall"], (145, 18))


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (
            "<properties>",
            '<properties><property name="unit" type="float" value="0.01"/>',
            "set the map property",
        ),
        ('x="200" y="0"', 'x="1000000000" y="0"', "units apart"),
    ],
)
def test_an_absurd_size_is_refused(cases, old, new, words):
    with pytest.raises(AssetError, match=words):
        load_level(edit(cases / ("step70.tmx" if "unit" in new else "infinite.tmx"), old, new))


@settings(max_examples=40, derandomize=True)
@given(
    st.lists(st.tuples(st.integers(-20, 140), st.integers(-20, 140)), min_size=3, max_size=7), st.booleans()
)
def test_a_shape_is_the_same_painted_whole_or_in_parts(outline, only_top):
    shape, (whole, parts) = Shape(SOLID, outline, only_top), np.zeros((2, 120, 120), np.uint8)
    shape.paint(whole, 0, 0)
    for y in (0, 60):
        for x in (0, 40, 80):
            shape.paint(parts[y : y + 60, x : x + 40], x, y)
    assert np.array_equal(whole, parts)
