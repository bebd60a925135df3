import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from atlas_core import AssetError, AssetWarning
from atlas_core.files import resolve_path
from game.campaigns.campaign import open_campaign
from game.campaigns.level.level_file import load_level
from game.paths import LEVELS
from game.tools.design.doc_tables import value_text
from game.tools.design.new import new_project
from game.tools.design.project_refresh import follow_manifest
from tests.support.commands import assert_refused, desktop, environment, quadhop, wait_for
from tests.support.disk import link


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Return a new project that has been moved, which must not break it."""
    base = tmp_path_factory.mktemp("new")
    assert new_project(base / "a" / "b").project == base / "a" / "b" / "quadhop.tiled-project"
    return (base / "a" / "b").rename(base / "Mes créations")


def test_it_refers_to_nothing_outside_itself(folder):
    references = [
        resolve_path(file, reference)
        for file in folder.rglob("*.t[ms]x")
        for reference in re.findall(r'(?:source|type="file" value)="([^"]+)', file.read_text("utf-8"))
    ]
    assert len(references) > 400
    assert all(path.is_file() and path.is_relative_to(folder) for path in references)


def test_the_level_has_no_findings_and_draws_from_the_copied_atlases(folder):
    file = load_level(folder / "level.tmx")
    assert file.findings == []
    assert {tile.frame.texture.path.parent for tile in file.tilemap.tiles.values()} == {
        folder / "assets/atlases"
    }
    root = ElementTree.parse(folder / "level.tmx").getroot()
    assert {"spawn", "exit"} <= {item.get("type") for item in root.iter("object")}


def test_the_session_opens_the_project_on_the_terrain_layer(folder):
    session = json.loads((folder / "quadhop.tiled-session").read_bytes())
    assert (folder / session["project"]).is_file()
    layers = load_level(folder / session["activeFile"]).tilemap.layers
    assert layers[session["fileStates"]["level.tmx"]["selectedLayer"]].name == "terrain"


def test_the_check_command_proves_the_level_with_nothing_on_the_path(folder):
    check = json.loads((folder / "quadhop.tiled-project").read_bytes())["commands"][-1]
    assert check["command"] == f'"{sys.executable}"'
    arguments = [
        word.replace("%mapfile", str(folder / "level.tmx")) for word in shlex.split(check["arguments"])
    ]
    (folder / "game.py").write_text("raise SystemExit('not the game')")
    result = subprocess.run(
        [sys.executable, *arguments, "--json"], cwd=folder, env=environment(PATH=""), capture_output=True
    )
    assert result.returncode == 0, result.stderr


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def moss(tmp_path):
    """A campaign with a class of its own, `snail`, and no Tiled project."""
    return Path(shutil.copytree(LEVELS.parent / "docs/examples/moss", tmp_path / "moss"))


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")


def members(folder, name):
    """Return a class's defaults, which must be the same for Tiled 1.8 and for later versions, or None."""
    types = json.loads((folder / "quadhop.tiled-project").read_bytes())["propertyTypes"]
    entry = next((entry for entry in types if entry["name"] == name), None)
    node = ElementTree.parse(folder / "objecttypes.xml").find(f"objecttype[@name='{name}']")
    assert len({entry["id"] for entry in types}) == len(types)
    if entry is None:
        assert node is None
        return None
    values = {member["name"]: member["value"] for member in entry["members"]}
    assert {member.get("name"): member.get("default") for member in node} == {
        key: value_text(value) for key, value in values.items()
    }
    return values


def snails(folder):
    return [entry for entry in open_campaign(folder).first.load().placed if entry.variant.name == "snail"]


@pytest.mark.parametrize(
    "name", ["tilesets", "templates", "campaign.toml", "quadhop.tiled-project", "objecttypes.xml"]
)
def test_it_writes_nothing_if_a_file_that_it_needs_is_something_else(name, tmp_path):
    (tmp_path / name).write_text("mine")
    assert_refused(quadhop("new", tmp_path), tmp_path / name)
    assert contents(tmp_path) == {tmp_path / name: b"mine"}


def test_it_does_not_write_through_a_dangling_link(tmp_path):
    link(tmp_path / "level.tmx", tmp_path / "elsewhere")
    new_project(tmp_path)
    assert not (tmp_path / "elsewhere").exists()


def test_a_campaign_gains_a_project_with_its_classes_and_loses_nothing(moss):
    before = contents(moss)
    assert quadhop("new", ".", cwd=moss).returncode == 0
    after = contents(moss)
    assert before.items() <= after.items()
    assert not (moss / "level.tmx").exists()
    assert members(moss, "snail")["speed"] == 14
    assert new_project(moss)[1:] == (0, [])
    assert contents(moss) == after

    instance = '<object id="99" template="templates/snail.tx" x="90" y="90"/>'
    edit(moss / "glade.tmx", "</objectgroup>", f"{instance}</objectgroup>")
    placed = snails(moss)[-1]
    assert (placed.id, placed.values["speed"], placed.box.width, placed.box.height) == (99, 14, 24, 16)
    assert open_campaign(moss).first.load().findings == []


def test_a_plain_folder_keeps_its_id_and_its_levels(moss):
    (moss / "campaign.toml").unlink()
    new_project(moss)
    campaign = open_campaign(moss)
    assert (campaign.manifest.id, [entry.id for entry in campaign.entries]) == ("moss", ["glade"])


def test_the_manifest_wins_over_a_project_that_is_out_of_date_and_an_object_over_both(moss):
    new_project(moss)
    own_speed = '<properties><property name="speed" type="float" value="14"/></properties>'
    edit(
        moss / "glade.tmx",
        "</objectgroup>",
        f'<object id="99" type="snail">{own_speed}</object></objectgroup>',
    )
    edit(moss / "campaign.toml", "speed = 14", "speed = 50")
    assert {entry.id == 99: entry.values["speed"] for entry in snails(moss)} == {False: 50, True: 14}


def test_the_project_follows_the_manifest(moss):
    follow_manifest(open_campaign(moss).manifest.custom_kinds)
    assert not (moss / "templates").exists()  # nobody has asked for a project
    new_project(moss)
    walker = (moss / "templates/snail.tx").read_bytes()

    edit(moss / "campaign.toml", 'like = "walker"', 'like = "platform"')
    follow_manifest(open_campaign(moss).manifest.custom_kinds)
    assert members(moss, "snail").keys() == {"defined_in", *members(moss, "platform")}
    assert (moss / "templates/snail.tx").read_bytes() != walker

    edit(moss / "campaign.toml", "[kind.snail]", '[kind."../Coin"]')
    follow_manifest(open_campaign(moss).manifest.custom_kinds)
    assert (members(moss, "snail"), members(moss, "../Coin")["speed"]) == (None, 14)
    assert (moss / "templates/snail.tx").exists()  # maps may still use it
    assert (moss / "templates/___Coin.tx").exists()


def test_watching_a_level_gives_tiled_a_class_that_is_added_to_the_manifest(moss):
    new_project(moss)
    edit(moss / "campaign.toml", "[kind.snail]", '[kind.slug]\nlike = "walker"\n[kind.snail]')
    with desktop() as screen:
        screen.start("play", str(moss / "glade.tmx"), "--watch")
        wait_for((moss / "templates/slug.tx").exists)
        edit(moss / "campaign.toml", "[kind.snail]", '[kind.worm]\nlike = "walker"\n[kind.snail]')
        wait_for((moss / "templates/worm.tx").exists)
    assert members(moss, "worm")["defined_in"] == "campaign.toml"


def test_a_refresh_keeps_what_the_designer_changed_and_restores_what_is_missing(moss):
    new_project(moss)
    path = moss / "quadhop.tiled-project"
    project = json.loads(path.read_bytes())
    play, _, _ = project["commands"]
    mine = {"name": "Upload", "command": "upload", "arguments": "", "shortcut": "F6"}
    project["commands"] = [play | {"command": "/old/python", "shortcut": "F9"}, mine]
    types = {entry["name"]: entry for entry in project["propertyTypes"]}
    types["walker"]["members"] = [{"name": "speed", "type": "float", "value": 99}]
    types["Mood"] = {"id": 500, "name": "Mood", "type": "enum", "values": ["calm"]}
    del types["coin"], project["objectTypesFile"]  # Tiled 1.9 removes that key
    path.write_text(json.dumps(project | {"propertyTypes": list(types.values()), "folders": ["maps"]}))
    edit(moss / "templates/snail.tx", 'width="16"', 'width="32"')
    (moss / "templates/exit.tx").unlink()
    edit(moss / "tilesets/things.tsx", 'type="exit"', 'type="my_door"')
    edit(moss / "campaign.toml", 'like = "walker"', 'like = "platform"')

    assert new_project(moss)[1:] == (1, [path, moss / "tilesets/things.tsx"])
    project = json.loads(path.read_bytes())
    assert (project["folders"], "objectTypesFile" in project) == (["maps"], False)
    assert project["commands"][:2] == [play | {"shortcut": "F9"}, mine]
    assert [command["shortcut"] for command in project["commands"][2:]] == ["Shift+F5", ""]
    after = {entry["name"]: entry for entry in project["propertyTypes"]}
    assert (after["Mood"], after["coin"]["id"]) == (types["Mood"], 501)
    assert {member["name"]: member["value"] for member in after["walker"]["members"]}["speed"] == 99
    assert len(after["walker"]["members"]) > 1
    assert 'width="32"' in (moss / "templates/snail.tx").read_text()
    icons = ElementTree.parse(moss / "tilesets/things.tsx").findall("tile")
    assert (icons[1].get("type"), icons[-1].get("type")) == ("my_door", "exit")
    assert (moss / "tilesets" / icons[-1].find("image").get("source")).is_file()


def test_a_designers_own_project_is_used_and_their_own_class_is_kept(moss):
    snail = {
        "id": 1,
        "name": "snail",
        "type": "class",
        "members": [{"name": "speed", "type": "float", "value": 30}],
    }
    (moss / "wood.tiled-project").write_text(json.dumps({"propertyTypes": [snail]}))
    assert new_project(moss).project == moss / "wood.tiled-project"
    assert not (moss / "quadhop.tiled-project").exists()
    assert {entry.values["speed"] for entry in snails(moss)} == {30}


@pytest.mark.parametrize("name", ["snail", "walker"])
def test_defaults_in_the_object_types_of_tiled_1_8_stay_in_force(moss, name):
    speed = '<property name="speed" type="float" default="150"/>'
    text = f'<objecttypes><!-- mine --><objecttype name="{name}">{speed}</objecttype></objecttypes>'
    (moss / "types.xml").write_text(text)
    (moss / "wood.tiled-project").write_text('{"objectTypesFile": "types.xml"}')
    edit(moss / "glade.tmx", "</objectgroup>", f'<object id="99" type="{name}"/></objectgroup>')
    with pytest.warns(AssetWarning, match="types.xml.1.bak"):
        new_project(moss)
    assert new_project(moss)[1:] == (0, [])
    assert [entry.values["speed"] for entry in open_campaign(moss).first.load().placed if entry.id == 99] == [
        150
    ]
    assert (moss / "types.xml.1.bak").read_text() == text


def test_a_property_takes_the_games_new_enum(moss):
    new_project(moss)
    fresh = contents(moss)
    edit(moss / "quadhop.tiled-project", '"propertyType": "Direction"', '"propertyType": "Facing"')
    edit(moss / "objecttypes.xml", 'propertytype="Direction"', 'propertytype="Facing"')
    new_project(moss)
    assert contents(moss) == fresh


def test_a_subfolder_with_a_campaigns_maps_is_refused(moss):
    (moss / "maps").mkdir()
    (moss / "glade.tmx").rename(moss / "maps/glade.tmx")
    with pytest.raises(AssetError, match=re.escape(f"belong to the campaign in {moss};")):
        new_project(moss / "maps")


def test_every_mistake_of_a_manifest_is_listed_once(moss):
    for old, new in [
        ('title = "Moss"', 'titel = "Moss"'),
        ('"spores"', '"sprores"'),
        ("speed = 14", "speed = -1\nfacing = 2\n[kind.slug]\nlike = 'wakler'\n[[credit]]\ntitel = 'Art'"),
    ]:
        edit(moss / "campaign.toml", old, new)
    result = quadhop("new", moss)
    places = [line.split(": ")[2] for line in result.stderr.splitlines()]
    assert (result.returncode, (moss / "templates").exists()) == (1, False)
    assert quadhop("check", moss / "glade.tmx").stderr.count("campaign.toml: ") == len(places)
    assert places == [
        "key 'titel'",
        "land 1, key 'weather'",
        "kind.snail, key 'speed'",
        "kind.snail, key 'facing'",
        "kind.slug, key 'like'",
        "credit 1, key 'titel'",
    ]
