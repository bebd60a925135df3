"""Flags and conditions in play, what a death does to them, and their mistakes."""

import pytest

from game.campaigns.level.level_file import load_level
from game.sim.rules import RULES
from tests.support.counting import python_lines
from tests.support.levels import Run, of_kind, path, ref, start, thing, write_level

HALL = ["." * 40] * 6 + [".P" + "." * 36 + "E.", "#" * 40]
DIE = "1T 60"


def counts(run):
    """Return the count of the flag that the level's door reads."""
    [flag] = of_kind(run.level, "door")[0].condition.flags
    return flag.count(run.state)


def level_with(folder, *setters):
    return start(folder, HALL, *setters, thing("door", 35, 6, opens_when="f"))


@pytest.mark.parametrize(
    ("setter", "inputs", "after_death"),
    [
        (thing("switch", 4, 6, sets="f"), "30R", 1),
        (thing("switch", 4, 6, sets="f", seconds=9.0), "30R", 0),
        (thing("switch", 4, 6, sets="f", toggles=True), "30R", 0),
        (thing("switch", 4, 6, sets="f", target=ref(1)) + thing("platform", 20, 2, 1), "30R", 0),
        (thing("trigger", 4, 5, size=(16, 32), sets="f"), "30R", 1),
        *((thing(kind, 4, 6, sets="other, f"), "30R", 1) for kind in ("coin", "gem", "key", "ability")),
        (thing("talker", 2, 6, sets="f", text="Hello"), "1U 1 1U", 1),
        (thing("walker", 1, 6, sets="f", when="g", range=1.0) + thing("coin", 1, 3, sets="g"), "20J 30", 1),
        (thing("flyer", 1, 6, sets="f", when="g") + thing("coin", 1, 3, sets="g"), "20J 300", 1),
    ],
)
def test_what_a_death_does_to_each_sort_of_flag(tmp_path, setter, inputs, after_death):
    run = level_with(tmp_path, setter)
    assert counts(run) == 0
    run.play(inputs)
    assert (counts(run), run.state.deaths) == (1, 0)
    run.play(DIE + " 200")
    assert (counts(run), run.state.deaths) == (after_death, 1)


def test_a_toggle_flips_at_each_touch_and_a_death_puts_it_as_the_checkpoint_found_it(tmp_path):
    run = level_with(tmp_path, thing("switch", 4, 6, sets="f", toggles=True), thing("checkpoint", 8, 6))
    seen = []
    for inputs in ("50R", "45L", DIE):
        run.play(inputs)
        seen.append(counts(run))
    assert seen == [1, 0, 1]


def test_a_door_with_a_switch_and_a_condition_opens_for_either(tmp_path):
    door = thing("door", 20, 6, 1, opens_when="coins")
    for inputs in ("20R", "20L"):
        run = start(tmp_path, HALL, door, thing("coin", 0, 6), thing("switch", 3, 6, target=ref(1)))
        assert of_kind(run.level, "door")[0].present(run.state)
        assert not of_kind(run.level, "door")[0].present(run.play(inputs)[-1])


TRIGGER = thing("trigger", 6, 0, size=(4, 112), sets="on")
BLOCK = ["." * 8] * 6 + [".....###"]


@pytest.mark.parametrize(
    ("objects", "layers"),
    [
        ([thing("solid", 5, 6, size=(48, 16), when="on")], []),
        ([thing("hazard", 5, 6, size=(48, 16), when="on")], []),
        ([thing("platform", 5, 6, size=(48, 16), when="on")], []),
        ([thing("saw", 6, 6, when="on")], []),
        ([], [(BLOCK, "on")]),
        ([], [([row.replace("#", "%") for row in BLOCK], "on")]),
    ],
)
def test_nothing_appears_inside_the_hero(tmp_path, objects, layers):
    run = start(tmp_path, HALL, TRIGGER, *objects, layers=layers)
    run.until("R", lambda state: state.triggered_at)
    stood = run.play("120")[-1]
    assert (stood.deaths, stood.grounded, stood.feet) == (0, True, 112)
    assert run.play("40R")[-1].deaths == 0
    back = run.play("55L")[-1]  # It is there now, so he is stopped or killed.
    assert back.deaths or back.x >= 128


def test_he_comes_back_unharmed_to_a_checkpoint_that_ground_has_covered(tmp_path):
    run = start(tmp_path, HALL, thing("checkpoint", 6, 6), thing("coin", 12, 6), layers=[(BLOCK, "coins")])
    run.play(f"70R {DIE} 60")
    assert (run.state.deaths, run.state.x, run.state.dying) == (1, 99, 0)


def test_a_walker_does_not_step_onto_a_bridge_that_may_be_gone(tmp_path):
    rows = [*HALL[:-1], "#" * 10 + "." * 10 + "#" * 20]
    run = start(
        tmp_path, rows, thing("walker", 24, 6), thing("coin", 3, 6), layers=[([""] * 7 + ["#" * 20], "coins")]
    )
    assert of_kind(run.level, "walker")[0].extent.left > 19 * 16


def test_a_group_and_an_object_layer_pass_their_conditions_down(tmp_path):
    level = write_level(tmp_path, HALL, thing("gem", 9, 6, when="c"))
    when = '<properties><property name="when" value="{}"/></properties>'.format
    switches = "".join(
        thing("switch", column, 6, column, sets=name) for column, name in ((12, "a"), (14, "b"), (16, "c"))
    )
    text = level.read_text().replace(
        '<objectgroup name="things">', f"<group>{when('a')}<objectgroup>{when('b')}"
    )
    level.write_text(
        text.replace("</objectgroup>", f"</objectgroup></group><objectgroup>{switches}</objectgroup>")
    )
    file = load_level(level)
    assert (file.findings, str(of_kind(file.level, "gem")[0].when)) == ([], "(a and b) and c")


@pytest.mark.parametrize(
    ("objects", "kind", "words"),
    [
        (
            [thing("coin", 4, 6, 7, when="guard"), thing("walker", 9, 6, sets="guards")],
            "unset-flag",
            "'guards'? That is set by map.tmx, layer 'things', object 1003.",
        ),
        ([thing("door", 4, 6, 7, opens_when="a and and")], "bad-condition", "at letter 7 is 'and'"),
        (
            [thing("door", 4, 6, 7, opens_when="coins > 1"), thing("coin", 9, 6)],
            "bad-condition",
            "only counts from 0 to 1",
        ),
        ([thing("", 4, 6, 7, when="gems")], "unset-flag", "Place some gems."),
        ([thing("", 4, 6, 7, When="gems")], "unknown-property", "Rename it to 'when'"),
        ([thing("solid", 4, 2, 7, size=(16, 16), when=True)], "wrong-type", "of type string"),
        ([thing("coin", 4, 6, 7, sets="red key")], "bad-flag", "one word"),
        ([thing("path", 4, 6, 7, when="coins")], "bad-condition", "always there"),
        ([thing("trigger", 4, 6, 7)], "broken-reference", "name a flag in sets"),
        (
            [thing("switch", 4, 6, 7, toggles=True, target=ref(1)), thing("platform", 9, 2, 1)],
            "broken-reference",
            "cannot be stopped",
        ),
        ([thing("portal", 4, 6, 7)], "broken-reference", "leads nowhere: 'to' is not set"),
        (
            [thing("portal", 4, 6, 7, to="Hall"), thing("", 9, 6, name="hall")],
            "broken-reference",
            "did you mean 'hall'?",
        ),
        (
            [thing("portal", 4, 6, 7, to="a"), thing("", 9, 6, name="a"), thing("", 8, 6, name="a")],
            "broken-reference",
            "its own name",
        ),
        ([thing("portal", 4, 6, 7, to="a"), thing("", 99, 6, name="a")], "misplaced", "into a wall"),
        ([thing("talker", 4, 6, 7)], "wrong-type", "nothing to say"),
    ],
)
def test_a_mistake_is_named_once_with_its_place(tmp_path, objects, kind, words):
    [finding] = load_level(write_level(tmp_path, HALL, *objects)).findings
    assert (finding.kind, finding.place, finding.fatal) == (kind, "layer 'things', object 7", False)
    assert words in str(finding)


def test_a_layer_with_a_faulty_condition_is_named_and_stays(tmp_path):
    file = load_level(write_level(tmp_path, HALL, layers=[(BLOCK, "night")]))
    assert [(finding.kind, finding.place) for finding in file.findings] == [
        ("unset-flag", "layer 'changing'")
    ]
    assert Run(file.level).play("60R")[-1].x == 70


def test_a_flag_that_nothing_reads_and_two_switches_on_one_door_get_notes(tmp_path):
    switches = [thing("switch", column, 6, target=ref(1), sets="spare") for column in (4, 6)]
    unread, either = load_level(write_level(tmp_path, HALL, thing("door", 9, 6, 1), *switches)).notes
    assert "No condition reads the flag spare (object 1003)" in unread
    assert "Any one of its switches opens the door of object 1" in either


def test_under_the_earlier_rules_none_of_it_has_any_effect(tmp_path):
    objects = (
        thing("portal", 4, 6, to="start", automatic=True),
        thing("", 1, 6, name="start"),
        thing("chaser", 9, 6),
        thing("gravity", 0, 0, size=(640, 112)),
        thing("false_wall", 0, 7, size=(640, 16)),
        thing("gem", 6, 6, when="not coins"),
        thing("coin", 3, 6),
    )
    logic = write_level(tmp_path, HALL, *objects, name="logic.tmx", abilities="none", gravity=3.0)
    plain = write_level(tmp_path, HALL, thing("gem", 6, 6), thing("coin", 3, 6))
    with_logic, without = (
        Run(load_level(level, RULES[4]).level).play("40R 20RJ 9RX 200R") for level in (logic, plain)
    )
    assert with_logic == without
    assert (without[-1].finished, without[-1].consumed.bit_count()) == (True, 2)


def write_many(folder, count):
    """Write a hall with `count` switches, guards and doors. Each door also reads a flag that all the others set."""
    objects = [path(1, (0, 0), (0, 9))]
    for number in range(count):
        column = 40 + 6 * number
        objects += [
            thing("switch", column, 6, sets=f"s{number}, switches"),
            thing("flyer", column + 2, 1, sets="guards", when=f"not s{number}", path=ref(1)),
            thing("door", column + 4, 6, opens_when=f"s{number} and (guards >= 1 or switches >= 1)"),
            thing("solid", column, 3, size=(16, 16), when=f"s{number}"),
        ]
    near = thing("door", 4, 2, opens_when="guards > 5 or switches > 5")
    rows = [row + row[-1] * 6 * count for row in HALL]
    return write_level(folder, rows, near, *objects, name=f"{count}.tmx")


def test_ten_times_the_logic_costs_ten_times_the_load_and_no_more_for_a_tick(tmp_path):
    levels = [write_many(tmp_path, count) for count in (29, 30, 300)][1:]
    load_level(tmp_path / "29.tmx")  # The first load fills caches.
    loads = [python_lines(lambda level=level: load_level(level)) for level in levels]
    assert loads[1] <= 12 * loads[0]
    runs = [Run(load_level(level).level) for level in levels]
    for run in runs:
        run.play("30R 30L")
    few, many = (python_lines(lambda run=run: run.play("30R 30L")) for run in runs)
    assert many == few
