import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from game.kinds import OBJECT_KINDS, TILE_KINDS
from game.kinds.base.registry import placed
from game.ui.painter import frame
from tests.support.commands import environment, quadhop
from tests.support.disk import copy_folder
from tests.support.levels import write_level
from tests.support.pictures import ROOT

WISP = Path(__file__).with_name("wisp.py")


@pytest.fixture
def checkout(tmp_path):
    """A copy of the project with one file added."""
    for name in ("game", "atlas_core", "levels", "assets", "docs"):
        copy_folder(ROOT / name, tmp_path / name)
    shutil.copy(WISP, tmp_path / "game" / "kinds")
    return tmp_path


def test_a_new_enemy_is_one_file(gl, checkout):
    def run(*arguments):
        return quadhop(*arguments, cwd=checkout, PYTHONPATH=str(checkout))

    # The Tiled project and the docs list it.
    command = [sys.executable, "-m", "game.tools.design.tiled_project"]
    subprocess.run(command, cwd=checkout, env=environment(PYTHONPATH=str(checkout)), check=True)
    project = json.loads((checkout / "levels/quadhop.tiled-project").read_bytes())
    [wisp] = (kind for kind in project["propertyTypes"] if kind["name"] == "wisp")
    assert {member["name"]: member["value"] for member in wisp["members"]} == {"rise": 48, "speed": 30}
    assert "| `wisp` | Rises and sinks." in (checkout / "docs/designing/classes.md").read_text("utf-8")
    icons = [
        re.findall(r"<tile id.*", (it / "levels/tilesets/things.tsx").read_text()) for it in (ROOT, checkout)
    ]
    assert icons[1][:-1] == icons[0]

    # It loads from its template, and kills a hero who only runs.
    rows = ["." * 40] * 8 + ["..P..................E", "#" * 40]
    placing = '<object id="1" template="levels/templates/wisp.tx" x="80" y="144"/>'
    level = write_level(checkout, rows, placing)
    for rules, deaths in ((1, 0), (3, 1)):  # its class meant nothing under the first rules
        replay = {"format": "quadhop-replay", "version": 2, "rules": rules, "inputs": "40R"}
        (checkout / "run.replay").write_text(json.dumps(replay))
        end = json.loads(run("replay", level, "run.replay", "--json", "--screenshot", "a.png").stdout)
        assert end["deaths"] == deaths

    # It is drawn, risen by 20 pixels.
    red, green, blue = np.asarray(Image.open(checkout / "a.png")).transpose(2, 0, 1)
    rows, columns = np.nonzero((red == 0) & (blue == 0) & (green > 0))
    assert (round(columns.mean() / 4), round(rows.mean() / 4)) == (88 // 4, (200 + 136 - 20) // 4)

    # The solver finds a way past it.
    assert run("check", level, "--save").returncode == 0
    end = json.loads(run("replay", level, "--json").stdout)
    assert (end["finished"], end["deaths"]) == (True, 0)


def test_the_architecture_page_shows_that_file():
    example = WISP.read_text("utf-8").partition("@placed")[2]
    assert example in (ROOT / "docs" / "architecture.md").read_text("utf-8")


def test_each_icon_has_its_kinds_size():
    for kind in OBJECT_KINDS.values():
        assert kind.is_line or kind.is_area or frame(kind.icon).source_size == kind.size, kind.name


def test_two_kinds_cannot_share_a_name():
    with pytest.raises(ValueError, match="two kinds are named 'solid'"):
        placed(type("Twin", (OBJECT_KINDS["coin"],), {"name": "solid"}))


@pytest.mark.parametrize("folder", ["campaigns", "stage", "tools/check", "tools/design", "menus", "app"])
def test_no_other_code_names_a_kind(folder):
    names = {*OBJECT_KINDS, *TILE_KINDS} - {"path"}  # also a word for a file
    pattern = re.compile(f"[\"']({'|'.join(names)})[\"']")
    files = list((ROOT / "game" / folder).rglob("*.py"))
    assert files, f"game/{folder} has no source files"
    for file in files:
        assert not pattern.findall(file.read_text("utf-8")), file
