import pytest

from atlas_core import AssetWarning
from atlas_core.files import guarding_inputs
from game.saves.replay import Replay, decode, replay_beside, write_replay
from game.tools.check.check import check_all
from game.tools.check.goals import proof
from game.tools.check.report.level_check import Options
from tests.support.levels import ref, thing, write_level

ROWS = ["."] * 18 + ["..P...C...G.........E", "#" * 60]
# He sleeps beyond the exit: what counts is that the level has a boss.
BOSS = (
    thing("camera", 30, 0, 1, size=(480, 360)),
    thing("door", 58, 16, 2, size=(16, 48)),
    thing("stag_beetle", 50, 18, arena=ref(1), target=ref(2)),
)


def checked(folder, inputs, *objects):
    level = write_level(folder, ROWS, *objects)
    write_replay(replay_beside(level), "map", Replay(decode(inputs)))
    [report] = check_all([level], Options(60), workers=1)
    found = report.as_json()
    assert found["passed"]
    return found["goals"], any("map.replay stands as the proof" in note for note in found["notes"])


@pytest.fixture
def search_fails(monkeypatch):
    monkeypatch.setattr(proof, "_STEPS_BEFORE_REPLAY", 1)


def test_the_replay_proves_the_exit_and_the_other_goals_are_searched(tmp_path, search_fails):
    goals, says_so = checked(tmp_path, "77 200R", *BOSS)
    assert says_so
    assert goals[0]["inputs"].startswith("77 ")
    assert [(it["goal"], it["proven"]) for it in goals] == [
        ("exit", True),
        ("gem", True),
        ("checkpoint", True),
    ]


@pytest.mark.parametrize("inputs", ["77 20R", "77 200RI", "77 1T 300R"], ids=["loses", "assisted", "dies"])
def test_only_a_clean_win_is_a_proof(tmp_path, search_fails, inputs):
    goals, says_so = checked(tmp_path, inputs, *BOSS)
    assert not says_so and not goals[0]["inputs"].startswith("77 ")


def test_a_level_with_no_boss_is_always_searched(tmp_path, search_fails):
    assert not checked(tmp_path, "77 200R")[1]


def saved_over(folder, inputs):
    level = write_level(folder, ROWS, *BOSS)
    write_replay(replay_beside(level), "map", Replay(decode(inputs)))
    mine = replay_beside(level).read_bytes()
    with guarding_inputs():
        [report] = check_all([level], Options(60, save=True), workers=1)
    assert (report.passed, report.replay) == (True, replay_beside(level))
    return mine


def test_save_leaves_the_replay_that_is_the_proof(tmp_path, search_fails):
    assert saved_over(tmp_path, "77 200R") == (tmp_path / "map.replay").read_bytes()


def test_save_keeps_the_replay_aside_if_the_search_finds_a_run(tmp_path):
    with pytest.warns(AssetWarning, match=r"map\.replay\.1\.bak"):
        assert saved_over(tmp_path, "77 200R") == (tmp_path / "map.replay.1.bak").read_bytes()


def test_the_search_comes_first(tmp_path):
    assert not checked(tmp_path, "77 200R", *BOSS)[1]
