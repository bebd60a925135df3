import json
import subprocess
import sys
import time

import pytest

from game.campaigns.campaign import own_campaign
from game.saves.progress import Progress, Record
from game.saves.settings import Settings, parse_settings
from game.saves.user_files import UserFile
from tests.support.commands import environment

RUN = Record(900, "900R", 5, [7], 2)


def test_the_best_of_each_is_kept_even_from_two_games_at_once():
    first, second = Progress(own_campaign(), print), Progress(own_campaign(), print)
    first.add("1-1", RUN)
    second.add("1-1", Record(1000, "1000R", 9, [3], 0))
    assert Progress(own_campaign(), print).records == {"1-1": Record(900, "900R", 9, [3, 7], 0)}


@pytest.mark.parametrize(
    "text",
    ["", '{"format": "quadhop-save", "vers', '{"format": "quadhop-save", "version": 1, "levels": {"a": 1}}'],
)
def test_a_damaged_save_is_set_aside_and_reported(user_folder, text):
    for number in (1, 2):
        (user_folder / "save.json").write_text(text)
        reports = []
        Progress(own_campaign(), reports.append).add("1-1", RUN)
        assert (user_folder / f"save.damaged-{number}.json").read_text() == text
        assert len(reports) == 1
        assert f"save.damaged-{number}.json" in reports[0]
    assert Progress(own_campaign(), print).records == {"1-1": RUN}


def test_a_newer_save_is_left_untouched(user_folder):
    text, reports = json.dumps({"format": "quadhop-save", "version": 99}), []
    (user_folder / "save.json").write_text(text)
    Progress(own_campaign(), reports.append).add("1-1", RUN)
    assert [path.read_text() for path in user_folder.iterdir()] == [text]
    assert "newer" in reports[0]


def test_a_folder_that_cannot_be_written_warns_once(user_folder, monkeypatch):
    (user_folder / "file").touch()
    monkeypatch.setenv("QUADHOP_HOME", str(user_folder / "file" / "saves"))
    progress = Progress(own_campaign(), (reports := []).append)
    progress.add("1-1", RUN)
    progress.add("1-2", RUN)
    assert (len(progress.records), len(reports)) == (2, 1)
    assert "cannot be written" in reports[0]


@pytest.mark.parametrize("content", [{"music": "loud"}, {"speed": 0}, {"bindings": {"jump": [1]}}])
def test_wrong_settings_are_reported(content):
    file = UserFile("settings", 1, parse_settings, (reports := []).append)
    file.store({"music": 10})
    assert file.load() == Settings(music=10)
    file.store(content)
    assert file.load() is None
    assert next(iter(content)) in reports[0]


def test_a_kill_during_a_save_leaves_the_old_or_the_new():
    program = """
from game.campaigns.campaign import own_campaign
from game.saves.progress import Progress, Record
progress = Progress(own_campaign(), print)
for coins in range(10**9):
    progress.add("1-1", Record(1, "1" + " " * 2_000_000, coins, [], 0))
    print(flush=True)
"""
    for delay in (0.001, 0.004, 0.009, 0.016, 0.025):
        with subprocess.Popen(
            [sys.executable, "-c", program], env=environment(), stdout=subprocess.PIPE
        ) as saver:
            saver.stdout.readline()
            time.sleep(delay)
            saver.kill()
        assert list(Progress(own_campaign(), pytest.fail).records) == ["1-1"]
