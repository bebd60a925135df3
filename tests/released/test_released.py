"""Files that users have stored still open, and names that they have written against still exist.

The files in the folders beside this one never change; a new format adds a folder.
"""

import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
from PIL import Image

from atlas_core import SpriteFrameCache
from game.app.resume import Playback
from game.campaigns.campaign import open_campaign, own_campaign
from game.campaigns.level.level_file import load_level
from game.saves.full_run import FullRun
from game.saves.progress import Progress
from game.saves.record import Record
from game.saves.replay import play_back, read_replay
from game.saves.settings import VERSION, Settings, default_bindings, parse_settings
from game.saves.user_files import UserFile
from tests.released import surface
from tests.support.commands import environment
from tests.support.disk import copy_folder
from tests.support.levels import replayed

HERE = Path(__file__).parent
V1, V2, V3, V4, V5, V6 = (HERE / f"v{number}" for number in range(1, 7))


def test_a_save_and_settings(user_folder):
    for name in ("save.json", "settings.json"):
        shutil.copy(V1 / name, user_folder)
    assert Progress(own_campaign(), print).records == {"1-1": Record(1500, "30R 12RJ 9", 41, [42, 64], 2)}
    bindings = default_bindings() | {"jump": ["K", "pad:b"]}
    assert UserFile("settings", VERSION, parse_settings, print).load() == Settings(
        30, 50, True, False, 70, True, True, False, keys_by_place=False, bindings=bindings
    )


def test_a_level_and_its_replay():
    """The level uses the game's own tilesets, so this also keeps their tile ids and the rules from changing."""
    file = load_level(V1 / "level.tmx")
    end = replayed(V1 / "level.tmx", V1 / "level.replay")
    assert (file.title, file.findings, len(file.level.entities)) == ("Playground", [], 51)
    assert (end.finished, end.tick, end.deaths) == (True, 1249, 0)


def test_a_replay_and_a_save_of_version_2(user_folder):
    """The level has ground from shapes, a room and a walker with a large body, under rules 2."""
    end = replayed(V2 / "level.tmx", V2 / "level.replay")
    assert (end.finished, end.tick, end.deaths) == (True, 151, 0)
    shutil.copy(V2 / "save.json", user_folder)
    assert Progress(own_campaign(), print).records == {
        "1-1": Record(1500, "30R 12RJ 9", 41, [42, 64], 2, rules=1),
        "1-2": Record(1600, "20R 10RX", 3, [], 0, rules=2),
    }


def test_a_save_of_version_3_in_the_second_slot(user_folder):
    """The save's suspended run is on the level of version 2."""
    shutil.copy(V3 / "save-2.json", user_folder)
    progress = Progress(own_campaign(), print, slot=2)
    assert progress.records == {
        "1-1": Record(1500, "30R 12RJ 9", 41, [42, 64], 2, rules=1),
        "1-2": Record(1600, "20R 10RX", 3, [], 0, rules=2, assisted=True),
    }
    assert progress.full_run == FullRun(2000, {"1-1": 1700}, assisted=True)
    assert progress.best_run == FullRun(3300, {"1-1": 1500, "1-2": 3300}, finished=True)
    playback = Playback(load_level(V2 / "level.tmx"), progress.suspended[progress.left_in])
    assert (playback.advance(), playback.matches_save(), playback.run.level.rules.number) == (True, True, 2)


def test_a_save_of_version_4(user_folder):
    """The save began as one of version 1 that had won 1-4."""
    shutil.copy(V4 / "save.json", user_folder)
    progress = Progress(own_campaign(), print)
    open_ids = [own_campaign().entries[index].id for index in sorted(progress.open_levels())]
    assert open_ids[-2:] == ["1-5", "2-1"]
    assert (progress.seen, progress.hat_worn().title, progress.coins()) == ({"fall"}, "Lucky leaf", 41)


def test_a_save_of_version_5(user_folder):
    """The save is of the campaign of format 1, whose first level was also played in a longer edition."""
    copy_folder(V5 / "saves", user_folder / "saves")
    progress = Progress(open_campaign(HERE / "campaign-1" / "hills.zip"), print)
    first = progress.campaign.entries[0]
    assert (progress.best(first).ticks, progress.earlier_record(first).ticks) == (23, 90)
    assert (progress.gems_in(first), progress.coins()) == ({1001}, 2)
    assert [run.ticks for run in (progress.best_run, *progress.earlier_runs)] == [69, 136]
    assert list(progress.suspended) == ["first/0123456789abcdef"]


def test_a_replay_under_rules_3():
    """The replay has a dash that is aimed late, one that is pressed early, and a retry."""
    end = replayed(V2 / "level.tmx", V3 / "level.replay")
    assert (end.finished, end.tick, end.deaths) == (True, 219, 1)


def test_a_replay_under_rules_4():
    """The hero stops on the edge of a wide spring, which earlier rules would not have let reach him."""
    end = replayed(V5 / "level.tmx", V5 / "level.replay")
    assert (end.finished, end.tick, end.deaths) == (True, 106, 0)


def test_a_campaign_of_format_1_and_its_save(user_folder):
    copy_folder(HERE / "campaign-1" / "saves", user_folder / "saves")
    campaign = open_campaign(HERE / "campaign-1" / "hills.zip")
    assert [(entry.id, entry.land.title, entry.summary.fault) for entry in campaign.entries] == [
        ("first", "Foothills", ""),
        ("second", "Foothills", ""),
        ("third", "Peaks", ""),
    ]
    assert (campaign.own_tunes[0].is_file(), campaign.manifest.ending) == (True, ("Home", "The end."))
    assert Progress(campaign, print).records == {"first": Record(27, "27R", 0, [1001], 0)}


def test_claims_of_version_1(user_folder):
    """A campaign with another title had the id first, so the save of this one is under its second local id."""
    for name in ("claims", "saves"):
        copy_folder(HERE / "claims-1" / name, user_folder / name)
    campaign = open_campaign(HERE / "campaign-1" / "hills.zip")
    assert (campaign.local_id, list(Progress(campaign, print).records)) == ("hills~2", ["first"])


def test_a_packed_atlas_of_two_pages():
    frames = SpriteFrameCache().load(V1 / "atlas.plist")
    assert len({frame.texture for frame in frames.values()}) == 2
    for seed in range(3):
        assert np.array_equal(
            frames[f"set/{seed}.png"].read(), Image.open(V1 / "loose" / "set" / f"{seed}.png")
        )


def test_the_public_names_and_signatures():
    """A line may be added, or gain an optional argument at its end; none may go."""
    assert list(surface.lines()) == (HERE / "surface.txt").read_text("utf-8").splitlines()


def test_the_library_imports_quietly_and_without_arcade():
    program = "import sys, atlas_core; sys.exit('arcade' in sys.modules)"
    result = subprocess.run([sys.executable, "-c", program], env=environment(), capture_output=True)
    assert (result.returncode, result.stdout, result.stderr) == (0, b"", b"")


def test_a_replay_under_rules_5():
    """The world has flags, a toggled layer, a talker, an ability, a false wall, gravity, a portal and an own boss."""
    inputs, start, rules = read_replay(V6 / "level.replay")
    file = open_campaign(V6).first.load(rules)
    end = play_back(file.level, inputs, start)
    assert (file.findings, rules.number, end.finished, end.tick, end.deaths) == ([], 5, True, 1177, 0)
