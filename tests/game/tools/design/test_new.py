import json
import re
import shlex
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from atlas_core import AssetError
from atlas_core.files import resolve_path
from game.campaigns.level.level_file import load_level
from game.tools.design.new import new_project
from tests.support.commands import assert_refused, environment, quadhop
from tests.support.disk import link


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Return a new project that has been moved, which must not break it."""
    base = tmp_path_factory.mktemp("new")
    assert new_project(base / "a" / "b") == base / "a" / "b" / "quadhop.tiled-project"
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


@pytest.mark.parametrize("name", ["level.tmx", "templates/coin.tx", "assets/atlases/actors.png", "tilesets"])
def test_it_writes_nothing_if_a_file_is_in_the_way(name, tmp_path):
    mine = tmp_path / name
    mine.parent.mkdir(parents=True, exist_ok=True)
    mine.write_text("mine")
    before = set(tmp_path.rglob("*"))
    with pytest.raises(AssetError, match=re.escape(str(mine))):
        new_project(tmp_path)
    assert set(tmp_path.rglob("*")) == before
    assert mine.read_text() == "mine"


def test_it_does_not_write_through_a_dangling_link(tmp_path):
    link(tmp_path / "level.tmx", tmp_path / "elsewhere")
    with pytest.raises(AssetError, match="already exists"):
        new_project(tmp_path)


def test_the_command_keeps_other_files_and_refuses_a_second_time(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert quadhop("new", ".", cwd=tmp_path).returncode == 0
    assert (tmp_path / "notes.txt").read_text() == "mine"
    assert_refused(quadhop("new", tmp_path), "quadhop.tiled-project", "already exists")
