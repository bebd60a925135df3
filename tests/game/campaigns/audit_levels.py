"""The slow promises of the game's levels. Pytest collects this file only when it is named."""

from xml.etree import ElementTree

import pytest

from game.campaigns.campaign import own_campaign
from game.tools.check.check import check, check_all
from game.tools.check.report.level_check import Options
from game.tools.view.render import render
from tests.support.ideas import KEY_CLASSES, mashed
from tests.support.pictures import assert_matches, rasterize, tiled

ENTRIES = {entry.id: entry for entry in own_campaign().entries}


@pytest.mark.parametrize("name", ENTRIES)
def test_every_goal_is_proven_and_the_tightest_moment_is_fair(name):
    [report] = check_all([ENTRIES[name].path], Options(600, difficulty=True))
    found = report.as_json()
    print(name, found["difficulty"])
    least = 10 if name in ("1-1", "1-2", "1-3", "1-4") else 6
    assert found["passed"]
    assert all(goal["proven"] for goal in found["goals"])
    assert found["difficulty"]["ticks"] in (range(3, 6) if ENTRIES[name].gems_needed else range(least, 21))


@pytest.mark.parametrize(("name", "key"), KEY_CLASSES.items())
def test_no_way_is_found_without_its_idea(gl, name, key):
    report = check(ENTRIES[name].path, 30, without=[key])
    report.picture.unlink()
    assert not any(goal["proven"] for goal in report.as_json()["goals"])


@pytest.mark.parametrize("name", KEY_CLASSES)
def test_a_hundred_runs_of_three_minutes_mashing_win_only_the_first_level_and_never_for_gold(name):
    level = ENTRIES[name].load().level
    ticks = ENTRIES[name].par.gold if name == "1-1" else 3 * 3600
    assert [seed for seed in range(100) if mashed(level, seed, ticks).finished] == []


@pytest.mark.parametrize("name", KEY_CLASSES)
def test_it_is_drawn_as_tiled_draws_it(gl, name, tmp_path):
    """tmxrasterizer reads no templates, and fills the shapes that only mark an area."""
    path, copy = ENTRIES[name].path, tmp_path / "detached.tmx"
    tiled("tiled", "--detach-templates", "--export-map", "tmx", path, copy)
    tree = ElementTree.parse(copy)
    for layer in tree.iterfind("objectgroup"):
        layer[:] = [it for it in layer if it.tag != "object" or it.get("gid")]
    for layer, original in zip(
        tree.iter("imagelayer"), ElementTree.parse(path).iter("imagelayer"), strict=True
    ):
        layer.attrib |= original.attrib  # Tiled 1.8 exports no repeats
    tree.write(copy)
    assert_matches(render(path), rasterize(copy, tmp_path / "tiled.png"))
