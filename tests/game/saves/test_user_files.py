import json
import subprocess
import sys
import time

import pytest

from game.campaigns.campaign import own_campaign
from game.saves.progress import Progress
from game.saves.record import Record
from game.saves.settings import Settings, SettingsFile, parse_settings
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
    assert [path.read_text() for path in user_folder.glob("[!.]*")] == [text]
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
    file.update(lambda _: {"music": 10})
    assert file.load() == Settings(music=10)
    file.update(lambda _: content)
    assert file.load() is None
    assert next(iter(content)) in reports[0]


def test_a_kill_during_a_save_leaves_the_old_or_the_new_and_the_next_save_clears_up(user_folder):
    program = """
from game.campaigns.campaign import own_campaign
from game.saves.progress import Progress
from game.saves.record import Record
progress = Progress(own_campaign(), print)
for coins in range(10**9):
    progress.add("1-1", Record(1, "1" + " " * 2_000_000, coins, [], 0))
    print(flush=True)
"""
    for delay in (0.001, 0.004, 0.009, 0.016, 0.025):
        with subprocess.Popen(
            [sys.executable, "-c", program], env=environment(), stdout=subprocess.PIPE
        ) as saver:
            try:
                saver.stdout.readline()
                time.sleep(delay)
            finally:
                saver.kill()
        assert list(Progress(own_campaign(), pytest.fail).records) == ["1-1"]
    (user_folder / f".{'0' * 32}.tmp").touch()  # as the first release left them
    Progress(own_campaign(), pytest.fail).add("1-2", RUN)
    assert {path.name for path in user_folder.iterdir()} - {".lock"} == {"save.json"}


def test_wins_saved_at_the_same_instant_are_all_kept():
    program = """
import sys
from game.campaigns.campaign import own_campaign
from game.saves.progress import Progress
from game.saves.record import Record
games = [Progress(own_campaign(), sys.exit) for _ in range(30)]
print(flush=True)
input()
for number, progress in enumerate(games):
    progress.add(f"{sys.argv[1]}{number}", Record(1, "1", 0, [], 0))
"""
    pipes = {"env": environment(), "stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    savers = [subprocess.Popen([sys.executable, "-c", program, name], **pipes) for name in "ab"]
    for saver in savers:
        saver.stdout.readline()
    for saver in savers:
        saver.stdin.write(b"\n")
        saver.stdin.flush()
    assert [(saver.communicate(), saver.returncode)[1] for saver in savers] == [0, 0]
    assert len(Progress(own_campaign(), pytest.fail).records) == 60


def test_two_games_keep_each_others_settings():
    first, second = SettingsFile(pytest.fail), SettingsFile(pytest.fail)
    for game, name, value in ((first, "music", 10), (second, "ghost", False), (first, "speed", 50)):
        setattr(game.settings, name, value)
        game.save()
    assert SettingsFile(pytest.fail).settings == Settings(music=10, ghost=False, speed=50)


def test_newer_settings_that_appear_while_playing_are_left_untouched(user_folder):
    game, text = SettingsFile((reports := []).append), '{"format": "quadhop-settings", "version": 99}'
    (user_folder / "settings.json").write_text(text)
    for game.settings.music in (10, 20):
        game.save()
    assert ((user_folder / "settings.json").read_text(), len(reports)) == (text, 1)
