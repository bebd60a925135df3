"""What makes the game start quickly, by counts."""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from game.campaigns.campaign import own_campaign
from game.paths import LEVELS
from tests.support.commands import desktop, environment

# This program runs the real command, and reports at the window's first frame.
WATCHER = """
import gc, json, os, sys
opened, collections, stages = [], [], []
sys.addaudithook(lambda event, details: event == "open" and opened.append(str(details[0])))

def watch(frame, event, _):
    name = frame.f_code.co_qualname
    if event == "call" and name == "Stage.__init__":
        stages.append(name)
    elif event == "return" and name == "freeze_garbage_collector":
        collections.append(sum(generation["collections"] for generation in gc.get_stats()) - before)
    elif event == "return" and name == "GameWindow.on_draw":
        report = {"modules": list(sys.modules), "opened": opened, "stages": len(stages)}
        print(json.dumps(report | {"collections": collections, "collects": gc.isenabled()}), flush=True)
        os._exit(0)

from game.__main__ import main
gc.collect()
before = sum(generation["collections"] for generation in gc.get_stats())
sys.setprofile(watch)
main()
"""


@pytest.fixture(scope="module")
def at_first_frame(gl, tmp_path_factory):
    with desktop() as screen:
        variables = environment(DISPLAY=screen.display, QUADHOP_HOME=str(tmp_path_factory.mktemp("user")))
        return json.loads(subprocess.check_output([sys.executable, "-c", WATCHER], env=variables))


def test_the_title_imports_no_parser_of_commands_and_no_tool(at_first_frame):
    modules = set(at_first_frame["modules"])
    assert modules.isdisjoint({"typer", "click", "pydantic", "rich", "filelock", "game.cli"})
    assert {name for name in modules if name.startswith("game.tools.")} == {"game.tools.launch"}


def test_the_title_reads_the_manifest_once_and_only_the_level_that_it_shows(at_first_frame):
    opened, campaign = Counter(map(Path, at_first_frame["opened"])), own_campaign()
    assert opened[LEVELS / "campaign.toml"] == 1
    assert [entry for entry in campaign.entries if opened[entry.path]] == [campaign.first]
    assert at_first_frame["stages"] == 1


def test_garbage_is_collected_only_once_the_window_is_open(at_first_frame):
    assert (at_first_frame["collections"], at_first_frame["collects"]) == ([0], True)
