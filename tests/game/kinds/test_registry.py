import json
import re
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from game.kinds import OBJECT_KINDS, TILE_KINDS
from game.kinds.catalog.enemy_parts import POSES
from game.kinds.registry import register
from game.kinds.rules.enemies.enemy import ReactingEnemy
from game.ui.painter import frame, strip
from tests.support.commands import environment, quadhop
from tests.support.disk import copy_folder
from tests.support.levels import write_level
from tests.support.pictures import ROOT

POSE_COLORS = {"idle": (0, 255, 0), "drop": (255, 0, 255), "hang": (255, 0, 0), "climb": (0, 0, 255)}
MANIFEST = """
format = 1
id = "spiders"
title = "Spiders"
[[land]]
title = "Land"
levels = ["map.tmx"]
[kind.spider]
art = "art"
"""


@pytest.fixture
def checkout(tmp_path):
    """Return a copy of the project, with the example of docs/architecture.md added to its kinds."""
    for name in ("game", "atlas_core", "levels", "assets", "docs"):
        copy_folder(ROOT / name, tmp_path / name)
    [example] = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/architecture.md").read_text("utf-8"), re.DOTALL
    )
    (tmp_path / "game/kinds/catalog/spider.py").write_text(example, "utf-8")
    return tmp_path


def test_a_reacting_enemy_is_one_file(gl, checkout):
    def run(*arguments):
        return quadhop(*arguments, cwd=checkout, PYTHONPATH=str(checkout))

    def play(inputs, rules=4):
        replay = {"format": "quadhop-replay", "version": 2, "rules": rules, "inputs": inputs}
        (checkout / "run.replay").write_text(json.dumps(replay))
        end = json.loads(run("replay", level, "run.replay", "--json", "--screenshot", "a.png").stdout)
        return end["deaths"], np.asarray(Image.open(checkout / "a.png").convert("RGB"))

    # The Tiled project and the docs list it, and the other icons keep their ids.
    command = [sys.executable, "-m", "game.tools.design.tiled_project"]
    subprocess.run(command, cwd=checkout, env=environment(PYTHONPATH=str(checkout)), check=True)
    project = json.loads((checkout / "levels/quadhop.tiled-project").read_bytes())
    [spider] = (kind for kind in project["propertyTypes"] if kind["name"] == "spider")
    assert {member["name"]: member["value"] for member in spider["members"]} == {"depth": 48, "when": ""}
    assert "| `spider` | Drops when" in (checkout / "docs/designing/classes.md").read_text("utf-8")
    tilesets = (root / "levels/tilesets/things.tsx" for root in (ROOT, checkout))
    before, after = (re.findall(r"<tile id.*", tileset.read_text()) for tileset in tilesets)
    assert after[:-1] == before

    # It loads from its template, and kills a hero who only runs. Its class meant nothing under the first rules.
    rows = ["." * 40] * 8 + ["..P..................E", "#" * 40]
    folder = checkout / "campaign"
    folder.mkdir()
    level = write_level(
        folder, rows, '<object id="1" template="../levels/templates/spider.tx" x="96" y="96"/>'
    )
    assert play("40R", rules=1)[0] == 0
    assert play("40R")[0] == 1

    # In the game's art, it has come down to the floor once the hero is near.
    floor = np.s_[328:344, 96:112]
    assert not np.array_equal(play("58")[1][floor], play("8R 50")[1][floor])

    # In a designer's art, each phase shows its pose, at the height that it has come to.
    (folder / "campaign.toml").write_text(MANIFEST)
    (folder / "art").mkdir()
    for pose, color in POSE_COLORS.items():
        Image.new("RGB", (16, 16), color).save(folder / "art" / f"{pose}.png")
    tops = []
    for color, inputs in zip(POSE_COLORS.values(), ("3", "8R 3", "8R 50", "8R 140"), strict=True):
        ys, xs = np.nonzero((play(inputs)[1] == color).all(axis=2))
        assert (xs.min(), xs.max()) == (96, 111)
        tops.append(ys.min())
    idle, drop, hang, climb = tops
    assert (idle, hang) == (280, 328)
    assert idle < drop < hang and idle < climb < hang

    # The solver finds a way past it.
    assert run("check", level, "--save").returncode == 0
    end = json.loads(run("replay", level, "--json").stdout)
    assert (end["finished"], end["deaths"]) == (True, 0)


def test_each_icon_has_its_kinds_size():
    for kind in OBJECT_KINDS.values():
        assert kind.is_line or kind.is_area or frame(kind.icon).source_size == kind.size, kind.name


def test_each_animation_has_frames_and_belongs_to_a_pose():
    for kind in OBJECT_KINDS.values():
        for pose, frames in kind.look.animations.items():
            assert pose in ("", "idle", "walk", *kind.poses, *(POSES if kind.is_creature else ())), kind.name
            assert strip(frames.name) if frames.ticks else frame(frames.name)


def test_a_rule_with_no_extent_or_an_event_with_no_effect_is_refused():
    snapper = replace(OBJECT_KINDS["snapper"], name="new")
    with pytest.raises(ValueError, match="needs an extent"):
        register(replace(snapper, rule=ReactingEnemy))
    with pytest.raises(ValueError, match="reports the event 'snapper_notice', which is not in its effects"):
        register(replace(snapper, effects={}))


def test_two_kinds_cannot_share_a_name():
    with pytest.raises(ValueError, match="two kinds are named 'solid'"):
        register(replace(OBJECT_KINDS["coin"], name="solid"))


@pytest.mark.parametrize("folder", ["campaigns", "stage", "tools/check", "tools/design", "menus", "app"])
def test_no_other_code_names_a_kind(folder):
    # One is also a word for a file, and the other a property of a map.
    names = {*OBJECT_KINDS, *TILE_KINDS} - {"path", "gravity"}
    pattern = re.compile(f"[\"']({'|'.join(names)})[\"']")
    files = list((ROOT / "game" / folder).rglob("*.py"))
    assert files, f"game/{folder} has no source files"
    for file in files:
        assert not pattern.findall(file.read_text("utf-8")), file
