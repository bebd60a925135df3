"""Portals, abilities, gravity and talkers, in play."""

import json

import pytest

from game.campaigns.level.level_file import load_level
from game.sim import abilities
from game.sim.tuning import TRAVEL_TICKS
from tests.support import maps
from tests.support.levels import Run, of_kind, start, thing, write_level

HALL = ["." * 40] * 15 + [".P" + "." * 36 + "E.", "#" * 40]
DIE = "1T 60"


def pair(**values):
    return thing("portal", 2, 15, name="a", to="b", **values), thing(
        "portal", 20, 15, name="b", to="a", **values
    )


def test_up_takes_him_through_once_for_each_press(tmp_path):
    run = start(tmp_path, HALL, *pair())
    states = run.play("90U")
    assert [state.x for state in states[TRAVEL_TICKS // 2 - 1 :][:2]] == [19, 323]
    assert (states[-1].x, run.events) == (323, ["portal", "arrive"])
    assert run.play("1 40U")[-1].x == 35
    assert run.play(DIE)[-1].x == 19


def test_an_automatic_portal_keeps_his_speed_and_waits_until_he_has_left_it(tmp_path):
    run = start(
        tmp_path, HALL, thing("portal", 8, 15, name="a", to="b", automatic=True), pair(automatic=True)[1]
    )
    run.until("R", lambda state: state.x > 300)
    assert run.state.speed_x == 180
    assert (run.play("90")[-1].x > 300, run.events.count("portal")) == (True, 1)
    run.play("20R 40L")
    assert (run.state.x < 140, run.events.count("portal")) == (True, 2)


def house(folder, x, y):
    """Return a run that has just entered a small map, which has no walls and a hole in its floor."""
    write_level(folder, HALL, thing("portal", 1, 15, to="in"), name="out.tmx")
    write_level(folder, ["." * 8] * 7 + ["###...##"], thing("", 1, 6, name="in"), name="in.tmx", gravity=2.0)
    places = [{"fileName": "out.tmx", "x": 0, "y": 0}, {"fileName": "in.tmx", "x": x, "y": y}]
    (folder / "both.world").write_text(json.dumps({"maps": places, "type": "world"}))
    run = Run(load_level(folder / "both.world").level)
    assert (run.play("40U")[-1].x, run.state.gravity) == (x + 19, 2)
    return run


@pytest.mark.parametrize(("x", "y"), [(656, 0), (160, -144), (160, -800), (-400, 600)])
def test_a_map_that_lies_apart_has_its_own_sides_and_pit(tmp_path, x, y):
    run = house(tmp_path, x, y)
    assert {state.x for state in run.play("20L 5LJ 1L 20LJ")[20:]} == {x}
    assert "wall_jump" not in run.events
    run.play("30 18R")
    run.until("I", lambda state: state.dying, limit=60)  # Even an invincible hero is lost in a pit.
    assert (run.play("60")[-1].x, run.state.gravity) == (19, 1)


def height_of(run, inputs):
    return run.state.y - min(state.y for state in run.play(inputs))


def test_the_double_jump_works_once_until_he_lands_and_outlasts_a_death(tmp_path):
    run = start(tmp_path, HALL, thing("ability", 4, 15, grants="double_jump"), abilities="none")
    jumps = "22J 1 22J 1 22J 60"
    single = height_of(run, "22J 1 8J 60")
    assert 48 < single < 64
    run.play(f"30R {DIE}")
    assert height_of(run, jumps) == height_of(run, jumps) == pytest.approx(2 * single, abs=4)
    assert run.events.count("double_jump") == 2


def test_without_abilities_he_neither_dashes_nor_uses_a_wall(tmp_path):
    run = start(tmp_path, ["#" + row[1:] for row in HALL], abilities="none")
    states = run.play("5XE 20L 22LJ 1L 9LJ")
    assert (run.events, any(state.sliding for state in states)) == (["jump"], False)


@pytest.mark.parametrize(
    ("text", "bits"),
    [
        ("", abilities.USUAL),
        (" Double_Jump,dash, ", abilities.DOUBLE_JUMP | abilities.DASH),
        ("wall jump", abilities.USUAL),
    ],
)
def test_the_map_says_what_he_starts_with(tmp_path, text, bits):
    file = load_level(write_level(tmp_path, HALL, abilities=text))
    assert file.level.start().abilities == bits
    assert ["did you mean 'wall_jump'" in str(finding) for finding in file.findings] == [True] * (
        text == "wall jump"
    )


@pytest.mark.parametrize("factor", [0.25, 0.5, 2.0, 3.0])
def test_a_jump_is_higher_as_gravity_is_lower(tmp_path, factor):
    usual = height_of(start(tmp_path, HALL), "99J")
    zone = thing("gravity", 0, -3, size=(99, 304), factor=factor)
    for run in (start(tmp_path, HALL, gravity=factor), start(tmp_path, HALL, zone, gravity=0.1)):
        assert height_of(run, "99J") == pytest.approx(usual / factor, rel=0.1)


def test_a_talker_turns_its_pages_and_then_gives_way_to_another(tmp_path):
    text = "One&#10;still one&#13;&#10; &#13;&#10;Two&#10;&#10;"
    before = thing("talker", 2, 15, text=text, sets="met", when="not met")
    run = start(tmp_path, HALL, before, thing("talker", 2, 15, text="Again", when="met"))
    first, second = of_kind(run.level, "talker")
    assert first.pages == ["One\nstill one", "Two"]
    pages = []
    for _ in range(4):
        run.play("9U 1")
        pages.append(
            [talker.recall(run.state) and talker.recall(run.state).page for talker in (first, second)]
        )
    assert pages == [[0, None], [1, None], [None, None], [None, 0]]
    assert second.recall(run.play("40R")[-1]) is None


def test_another_engines_portals_triggers_and_gravity_mean_nothing(tmp_path):
    objects = (
        thing("portal", 1, 0, 1, (16, 16), map="town"),
        thing("trigger", 2, 0, 2, (16, 16), target="x"),
        thing("Portal", 3, 0, 3),
    )
    level = maps.write_map(
        tmp_path,
        maps.properties(gravity=980),
        maps.sheet(tmp_path, maps.flat([(9, 9, 9)])),
        maps.layer([[0] * 9] * 4 + [[1] * 9], name="Ground"),
        maps.tag(
            "objectgroup", "".join(objects) + thing("exit", 8, 3, 4) + thing("talker", 5, 3, 5, text="Hi")
        ),
        width=9,
        height=5,
    )
    file = load_level(level)
    assert (file.findings, [entity.name for entity in file.level.entities]) == ([], ["exit", "talker"])


@pytest.mark.parametrize("unit", [16.0, 21.0])
def test_in_a_world_with_a_portal_only_a_neighbour_opens_a_maps_side(tmp_path, unit):
    """The maps form an L: the upper one has a neighbour on its left, and a roof below its right side."""
    portal = thing("portal", 30, 15, to="in"), thing("", 31, 15, name="in")
    write_level(tmp_path, HALL, *portal, name="up.tmx", unit=unit)
    write_level(tmp_path, [row.replace("P", ".").replace("E", ".") for row in HALL], name="plain.tmx")
    places = [("up", 0, 0), ("plain", -640, 0), ("plain", 320, 272)]
    world = {"maps": [{"fileName": f"{name}.tmx", "x": x + 5, "y": y} for name, x, y in places]}
    (tmp_path / "l.world").write_text(json.dumps(world))
    file = load_level(tmp_path / "l.world")
    run = Run(file.level, (round(630 * 16 / unit) - 5, 0))
    assert file.to_map(run.play("90R")[-1].x + 10, 0)[0] == pytest.approx(645, abs=2)
    assert Run(file.level).play("90L")[-1].x < -200
