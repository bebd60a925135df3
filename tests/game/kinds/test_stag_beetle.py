import pytest

from game.campaigns.level.level_file import load_level
from game.tools.check.check import check
from tests.support.levels import of_kind, ref, start, thing, write_level

ROWS = ["#" + "." * 38 + "#"] * 18 + ["#.....P" + "." * 32 + "#", "#" * 40]
SPRING = thing("spring", 12, 18, height=176.0)


def arena(phase, *more, **values):
    return (
        thing("camera", 0, 0, 1, size=(640, 360)),
        thing("door", 38, 16, 2, size=(16, 48)),
        thing("stag_beetle", 30, 18, arena=ref(1), target=ref(2), phase=phase, **values),
        *more,
    )


def fight(folder, phase, *more, **values):
    run = start(folder, ROWS, *arena(phase, *more, **values))
    return run, of_kind(run.level, "stag_beetle")[0]


def watch(run, beetle, name):
    """The acts up to that one, while the hero stands invincible."""
    acts = []

    def is_there(state):
        if beetle.recall(state) not in acts:
            acts.append(beetle.recall(state))
        return acts[-1].name == name

    run.until("I", is_there, limit=2000)
    return [act.name for act in acts]


def drop_on(run, beetle):
    box = beetle.box_at(run.state)
    run.state.x, run.state.y, run.state.grounded = box.center[0], box.top - 20, False
    run.play("10")


@pytest.mark.parametrize(("phase", "tell"), [(1, "paw"), (2, "crouch"), (3, "aim")])
def test_each_phase_kills_a_hero_who_stands_still_after_a_long_tell(tmp_path, phase, tell):
    run, beetle = fight(tmp_path, phase, SPRING)
    assert run.until("", lambda state: beetle.recall(state).name == tell) > 90
    assert run.until("", lambda state: beetle.recall(state).name != tell) >= 45
    run.until("", lambda state: state.dying, limit=120)


def test_his_shell_only_bounces_the_hero(tmp_path):
    run, beetle = fight(tmp_path, 1)
    watch(run, beetle, "charge")
    drop_on(run, beetle)
    assert "clink" in run.events and not (beetle.hits(run.state) or run.state.deaths)


def test_a_bounce_on_his_shell_cuts_his_warning_short(tmp_path):
    run, beetle = fight(tmp_path, 1)
    watch(run, beetle, "paw")
    drop_on(run, beetle)
    assert (beetle.recall(run.state).name, run.state.deaths) == ("charge", 0)


def test_a_wall_throws_him_over_and_a_blow_adds_a_feint(tmp_path):
    run, beetle = fight(tmp_path, 1)
    [door] = of_kind(run.level, "door")
    for hits in range(3):
        assert door.present(run.state)
        assert watch(run, beetle, "stunned").count("feint") == min(hits, 1)
        drop_on(run, beetle)
        assert beetle.hits(run.state) == hits + 1
    assert "beaten" in run.events and not door.present(run.state)


def test_he_gets_up_if_he_is_left_alone(tmp_path):
    run, beetle = fight(tmp_path, 1)
    watch(run, beetle, "stunned")
    assert watch(run, beetle, "paw") == ["stunned", "rise", "roar", "glare", "paw"]


def test_a_pounce_on_bare_ground_sends_out_tremors_that_kill(tmp_path):
    run, beetle = fight(tmp_path, 2, SPRING)
    watch(run, beetle, "leap")
    run.state.x += 220
    run.until("", lambda state: state.dying, limit=140)
    assert beetle.recall(run.state).name == "slam"


def test_a_pounce_on_a_spring_throws_him_over(tmp_path):
    run, beetle = fight(tmp_path, 2, SPRING)
    run.state.x = 12 * 16 - 24
    assert watch(run, beetle, "stunned")[-4:] == ["leap", "drop", "fling", "stunned"]


def test_in_flight_he_rests_where_the_spring_reaches_and_then_sows_burrs(tmp_path):
    run, beetle = fight(tmp_path, 3, SPRING)
    watch(run, beetle, "spent")
    run.state.x = 12 * 16 + 3
    run.play("8")
    run.until("R", lambda state: "blow" in run.events, limit=50)
    run.state.x = 400
    watch(run, beetle, "sow")
    run.until("", lambda state: state.dying, limit=200)
    assert beetle.recall(run.state).name == "sow"


def test_a_burr_stops_at_the_ground(tmp_path):
    run, beetle = fight(tmp_path, 3, SPRING)
    watch(run, beetle, "spent")
    drop_on(run, beetle)
    watch(run, beetle, "sow")
    act, floor = beetle.recall(run.state), 19 * 16
    lowest = max(burr.y for age in range(act.ticks) for burr in beetle.burrs(act, age) if 32 < burr.x < 600)
    assert floor - 4 <= lowest <= floor


def test_a_death_starts_the_phase_over_but_does_not_undo_a_win(tmp_path):
    run, beetle = fight(tmp_path, 1, blows=2)
    for hits in (0, 0, 1):
        assert beetle.hits(run.state) == hits
        watch(run, beetle, "stunned")
        drop_on(run, beetle)
        if not run.state.deaths:
            run.play("1T 40")
    run.play("1T 40")
    assert run.state.deaths == 2 and not beetle.present(run.state)


@pytest.mark.parametrize(("phase", "lack"), [(1, "a wall"), (2, "a spring on his floor"), (3, "a spring")])
def test_an_arena_in_which_he_cannot_be_beaten_is_a_finding(tmp_path, phase, lack):
    rows = ["." * 40] * 18 + ["." * 24 + "P" + "." * 15, "." * 22 + "#" * 14 + "...."]
    file = load_level(write_level(tmp_path, rows, *arena(phase)))
    assert any(f"without {lack}" in str(it) for it in file.findings)


def test_a_boss_outside_his_arena_is_a_mistake_and_gets_no_advice_to_play_it(tmp_path):
    _, *others = arena(1)
    level = write_level(
        tmp_path, ROWS, thing("camera", 0, 0, 1, size=(320, 360)), *others, thing("exit", 39, 18)
    )
    report = check(level, 0)
    assert "the stag_beetle is outside its arena" in str(report)
    assert "may be sound" not in str(report) and "--record" not in str(report)
