"""Each map of docs/designing/recipes.md can be won, needs its idea, and is as the page describes it."""

import re
import shutil
import tomllib
from xml.etree import ElementTree

import pytest

from game.campaigns.campaign import open_campaign
from game.errors import GameError
from game.tools.check.check import check
from game.tools.design.share import share
from tests.support.pictures import ROOT

pytestmark = pytest.mark.usefixtures("short_searches")
RECIPES = ROOT / "docs/examples/recipes"
MANIFEST = (RECIPES / "campaign.toml").read_text(encoding="utf-8")
LEVELS = tomllib.loads(MANIFEST)["land"][0]["levels"]
PAGE = (ROOT / "docs/designing/recipes.md").read_text(encoding="utf-8")
SECTIONS = {section.splitlines()[0]: section for section in PAGE.split("\n## ")[1:]}

# The page need not give the values of these properties.
UNQUOTED = {"arena", "atlas", "land", "text", "title", "tune", "weather"}


def edited(folder, name, old, new):
    """Copy the recipes into the folder, and replace the first `old` in the file of this name."""
    shutil.copytree(RECIPES, folder, dirs_exist_ok=True)
    for path in folder.glob("*.tmx"):
        text = path.read_text(encoding="utf-8")
        path.write_text(text.replace("../../..", ROOT.as_posix()), encoding="utf-8")
    text = (folder / name).read_text(encoding="utf-8")
    assert old in text
    (folder / name).write_text(text.replace(old, new, 1), encoding="utf-8")
    return folder / name


def linked_files(section):
    return re.findall(r"\]\(\.\./examples/recipes/(.+?)\)", section)


@pytest.mark.parametrize("level", LEVELS)
def test_a_recipe_is_proven(level):
    report = check(RECIPES / level, 60)
    assert (report.passed, report.notes) == (True, []), str(report)


@pytest.mark.parametrize(
    ("level", "idea"),
    [
        ("beat-them-all.tmx", "hopper"),
        ("house.world", "portal"),
        ("found-dash.tmx", "ability"),
        ("talker.tmx", "coin"),
        ("secret-room.tmx", "false_wall"),
        ("low-gravity.tmx", "gravity"),
        ("own-enemy.tmx", "spitter"),
        ("own-boss.tmx", "toad_king"),
    ],
)
def test_a_recipe_is_not_won_without_its_class(level, idea):
    report = check(RECIPES / level, 60, without=[idea])
    assert (report.findings, report.goals[0]["fault"]) == ([], "not-reached"), str(report)


@pytest.mark.parametrize(
    ("level", "old", "new"),
    [
        # One switch is moved behind the door.
        ("two-switches.tmx", 'x="288" y="272"', 'x="544" y="304"'),
        ("timed-gate.tmx", 'value="2.5"', 'value="0.5"'),
        # A plain switch brings the bridge to the key, but never brings back the bridge to the exit.
        ("toggled-bridge.tmx", "switch_toggle.tx", "switch.tx"),
    ],
)
def test_a_recipe_is_not_won_once_its_idea_is_edited_out(tmp_path, level, old, new):
    report = check(edited(tmp_path, level, old, new), 60)
    assert (report.findings, report.goals[0]["fault"]) == ([], "not-reached"), str(report)


def test_nothing_opens_the_grotto_once_the_secret_exit_is_edited_out(tmp_path):
    level = edited(tmp_path / "recipes", "secret-exit.tmx", '<property name="to" value="grotto"/>', "")
    with pytest.raises(GameError, match=r"key 'secret'.*'grotto'"):
        share(open_campaign(level.parent), tmp_path / "refused.zip")


def test_every_level_belongs_to_a_recipe():
    assert set(LEVELS) <= set(linked_files(PAGE))


@pytest.mark.parametrize("heading", SECTIONS)
def test_a_recipe_quotes_the_properties_of_its_maps_and_the_manifest(heading):
    section = SECTIONS[heading]
    maps = [ElementTree.parse(RECIPES / name) for name in linked_files(section) if name.endswith(".tmx")]
    assert maps
    properties = {
        (element.get("name"), element.get("value"))
        for tree in maps
        for element in tree.iter("property")
        if element.get("name") not in UNQUOTED
    }
    assert set(re.findall(r"`(\w+)`\s=\s`(.+?)`", section)) == properties
    names = {element.get("name") for tree in maps for element in tree.iter("object")}
    assert set(re.findall(r"Name\s`(.+?)`", section)) <= names
    for table in re.findall(r"```toml\n(.+?)```", section, re.DOTALL):
        assert table in MANIFEST
