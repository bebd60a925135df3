import json

import pytest

from game.campaigns.level.level_file import load_level
from game.saves.replay import decode, play_back
from game.tools.check.check import check_all
from game.tools.check.report.level_check import Options
from tests.support.in_process import quadhop_in_process
from tests.support.levels import write_level

SKY = ["."] * 11


def gap(tiles):
    return [*SKY, f".P......{'.' * tiles}.......E", f"########{'.' * tiles}########"]


def tightest(file, without=("dash",), seconds=120):
    [report] = check_all([file], Options(seconds, difficulty=True), without, workers=1)
    return report.as_json()["difficulty"]


def ticks_that_cross(file):
    """By trying each tick for a full jump at a full run."""
    level = load_level(file).level
    return sum(play_back(level, decode(f"{run}R 60RJ 60R")).finished for run in range(8, 60))


@pytest.mark.parametrize("tiles", [6, 7, 8])
def test_a_gap_has_the_window_that_trying_every_tick_finds(tmp_path, tiles):
    file = write_level(tmp_path, gap(tiles))
    moment = tightest(file)
    # A run of 3 pixels a tick meets the edge in one of three phases, which is worth up to a tick.
    assert (moment["ticks"], moment["press"]) == (pytest.approx(ticks_that_cross(file), abs=1), "jump")
    assert moment["cell"] in ([7, 11], [8, 11], [6, 11])


def test_a_dash_makes_a_wide_gap_easy(tmp_path):
    file = write_level(tmp_path, gap(8))
    assert tightest(file)["ticks"] < 6
    assert tightest(file, without=())["ticks"] >= 10


def test_it_is_the_easier_of_two_ways_that_counts(tmp_path):
    rows = [*SKY, "......------------", ".", ".P....................E", "########........########"]
    assert tightest(write_level(tmp_path, rows))["ticks"] >= 10


@pytest.mark.parametrize(("mark", "ticks"), [("C", range(10, 21)), (".", range(1, 6))])
def test_a_long_way_round_counts_where_a_checkpoint_marks_it(tmp_path, mark, ticks):
    bridge = [f"...{mark}", ".H" + "#" * 76]
    ground = [".H" + "." * 58 + ".P....................E", "#" * 68 + "........########"]
    assert tightest(write_level(tmp_path, [*SKY[:4], *bridge, *[".H"] * 9, *ground]))["ticks"] in ticks


def test_each_section_has_its_own_and_the_level_the_least(tmp_path):
    rows = [*SKY, ".P...........C..................E", "#####...#########........########"]
    moment = tightest(write_level(tmp_path, rows))
    easy, hard = moment["sections"]
    assert easy["ticks"] >= 10 > 6 > hard["ticks"] == moment["ticks"]
    assert (hard["or_more"], moment["cell"]) == (False, hard["cell"])


def test_a_level_with_nothing_to_time(tmp_path):
    moment = tightest(write_level(tmp_path, ["P.....E", "#######"]))
    assert (moment["ticks"], moment["or_more"]) == (20, True)


def test_the_command_says_it_in_words_and_only_when_asked(tmp_path):
    file = write_level(tmp_path, gap(8))
    words = quadhop_in_process("check", file, "--difficulty", "--no-dash").stdout
    assert "tightest moment: 4 ticks, for a jump at cell (8, 11)\n" in words
    assert json.loads(quadhop_in_process("check", file, "--json").stdout)[0]["difficulty"] is None


def test_a_level_that_is_not_proven_has_none(tmp_path):
    assert tightest(write_level(tmp_path, ["#######", "#P.#.E#", "#######"])) is None
