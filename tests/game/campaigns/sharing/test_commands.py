"""`levels`, `share`, `add` and `check` on a designer's campaign, and what a level's id means."""

import json
import shutil
import zipfile
from pathlib import Path

import pytest

from atlas_core import AssetError
from game.campaigns.campaign import open_campaign, own_campaign
from game.campaigns.sharing import installed
from game.campaigns.sharing.lookup import find_level
from game.paths import LEVELS
from game.saves.progress import Progress
from game.saves.record import Record
from game.tools.design.new import new_project
from tests.support.campaigns import HALL, MANIFEST, write_campaign, write_zip
from tests.support.commands import assert_refused, quadhop
from tests.support.in_process import quadhop_in_process
from tests.support.levels import write_level

RUN = Record(77, "77R", 0, [], 0)


@pytest.fixture
def folder(tmp_path):
    return write_campaign(tmp_path / "work")


def rows(*arguments, keys=("id", "open", "best_ticks")):
    result = quadhop_in_process("levels", *arguments, "--json")
    assert result.returncode == 0, result.stderr
    return [tuple(row[key] for key in keys) for row in json.loads(result.stdout)]


def truncate(path):
    path.write_bytes(path.read_bytes()[:200])


def test_progress_is_kept_apart_by_id(folder, tmp_path):
    other = write_campaign(tmp_path / "other", MANIFEST.replace('"hills"', '"../Hills"'))
    Progress(open_campaign(folder), pytest.fail).add("first", RUN)
    assert rows(folder) == [("first", True, 77), ("second", True, None), ("third", False, None)]
    assert rows(other) == [("first", True, None), ("second", False, None), ("third", False, None)]
    assert rows(folder, keys=["land"]) == [("Foothills",), ("Foothills",), ("Peaks",)]


def test_a_copy_of_the_games_campaign_does_not_touch_its_save(tmp_path):
    shutil.copy(LEVELS / "campaign.toml", tmp_path)
    Progress(open_campaign(tmp_path), pytest.fail).add("1-1", RUN)
    assert Progress(own_campaign(), pytest.fail).records == {}


@pytest.mark.parametrize("damage", [truncate, lambda path: path.unlink()], ids=["cut short", "gone"])
def test_a_broken_level_is_marked_and_blocks_no_other(folder, damage):
    damage(folder / "second.tmx")
    Progress(open_campaign(folder), pytest.fail).add("first", RUN)
    first, second, third = rows(folder, keys=("open", "error"))
    assert first == third == (True, None)
    assert "second.tmx" in second[1]
    assert "BROKEN" in quadhop_in_process("levels", folder).stdout.splitlines()[1]


def test_share_takes_what_the_maps_use_and_nothing_else(folder, tmp_path):
    (tmp_path / "art").mkdir()
    (folder / "high/sheet.png").rename(tmp_path / "art/sheet.png")
    level = folder / "high/third.tmx"
    level.write_text(level.read_text().replace("sheet.png", "../../art/sheet.png"))
    write_level(folder, HALL, name="draft.tmx")
    (folder / "notes.txt").write_text("mine")
    assert quadhop("share", folder, folder / "a.zip").returncode == 0
    inside = ["campaign.toml", "first.tmx", "high/third.tmx", "music/tune.ogg", "second.tmx", "sheet.png"]
    with zipfile.ZipFile(folder / "a.zip") as archive:
        assert sorted(archive.namelist()) == ["art/sheet.png", *(f"work/{name}" for name in inside)]


def test_a_new_campaign_is_shared_without_the_designers_commands(tmp_path):
    folders = [new_project(tmp_path / name / "Ann's levels").project.parent for name in "ab"]
    assert len({open_campaign(it).manifest.id for it in folders}) == 2
    assert quadhop_in_process("share", folders[0], tmp_path / "a.zip").returncode == 0
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        assert "commands" not in json.loads(archive.read("quadhop.tiled-project"))
        assert not [name for name in archive.namelist() if name.endswith("session")]
    assert quadhop_in_process("check", tmp_path / "a.zip").returncode == 0


@pytest.mark.parametrize("name", ["second.tmx", "music/tune.ogg"])
def test_share_refuses_what_a_friend_could_not_play_and_check_says_so_too(folder, tmp_path, name):
    truncate(folder / name)
    assert_refused(quadhop("share", folder, tmp_path / "a.zip"), folder / name)
    assert not (tmp_path / "a.zip").exists()
    result = quadhop("check", folder)
    assert (result.returncode, result.stdout.count("FAILED")) == (1, 1)
    assert str(folder / name) in result.stdout


def test_share_refuses_a_path_that_only_this_machine_has(folder, tmp_path):
    level = folder / "first.tmx"
    level.write_text(level.read_text().replace("sheet.png", (folder / "sheet.png").as_posix()))
    assert_refused(quadhop("share", folder, tmp_path / "a.zip"), "sheet.png", "relative path")


@pytest.mark.parametrize("form", ["folder", "zip", "shared"])
@pytest.mark.parametrize("manifest", [True, False], ids=["manifest", "plain"])
def test_an_added_campaign_outlives_its_source(folder, tmp_path, form, manifest):
    if not manifest:
        (folder / "campaign.toml").unlink()
    source = folder if form == "folder" else tmp_path / "download (1).zip"
    if form == "zip":
        write_zip(source, folder, "work/")
    elif form == "shared":
        quadhop_in_process("share", folder, source)
    assert quadhop_in_process("add", source).stdout.startswith("Added")
    shutil.rmtree(tmp_path)
    assert rows("hills" if manifest else "work", keys=("id", "error"))[:2] == [
        ("first", None),
        ("second", None),
    ]


def test_adding_again_updates_it_and_keeps_progress(folder):
    quadhop_in_process("add", folder)
    Progress(open_campaign(folder), pytest.fail).add("first", RUN)
    (folder / "campaign.toml").write_text(MANIFEST.replace(', "second.tmx"', ""))
    assert quadhop_in_process("add", folder).stdout.startswith("Updated")
    assert rows("hills") == [("first", True, 77), ("third", True, None)]


def test_an_update_that_cannot_be_moved_into_place_leaves_the_old_copy(folder, monkeypatch):
    copy = installed.add(folder).campaign
    rename = Path.rename

    def held_open(path, target):
        if path.name == "new":
            raise PermissionError(13, "Access denied")
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", held_open)
    with pytest.raises(AssetError, match="Access denied"):
        installed.add(folder)
    assert [it.manifest.path for it in installed.added()] == [copy.manifest.path]


def test_an_update_while_the_old_copy_is_open_is_whole_or_refused(folder):
    """Windows may refuse to move the open file's folder, and will not delete it."""
    copy = installed.add(folder).campaign
    (folder / "campaign.toml").write_text(MANIFEST.replace("The hills", "The dales"))
    with copy.manifest.path.open():
        result = quadhop("add", folder)
    assert [it.manifest.title for it in installed.added()] == [
        "The hills" if result.returncode else "The dales"
    ]


def test_an_update_in_which_nothing_plays_replaces_nothing(folder, tmp_path):
    quadhop_in_process("add", folder)
    for sheet in folder.rglob("sheet.png"):
        sheet.unlink()
    assert_refused(quadhop("add", write_zip(tmp_path / "a.zip", folder)), "sheet.png", "not added")
    assert rows("hills", keys=["error"]) == [(None,)] * 3


def test_check_names_a_zips_levels_by_the_zip_and_saves_nothing_into_it(folder, tmp_path):
    path = write_zip(tmp_path / "a.zip", folder)
    reports = json.loads(quadhop_in_process("check", path, "--json").stdout)
    assert [(it["level"], it["passed"]) for it in reports] == [
        (str(path / name), True) for name in ("first.tmx", "second.tmx", "high/third.tmx")
    ]
    assert_refused(quadhop("check", path, "--save"), "--save", "folder")


def test_in_a_designers_folder_an_id_means_its_own_level(folder, monkeypatch):
    write_level(folder, HALL, name="1-2.tmx")
    ours = (LEVELS / "1-2.replay").read_bytes()
    assert quadhop("check", "1-2", "--save", cwd=folder).returncode == 0
    assert json.loads(quadhop("replay", "1-2", "--json", cwd=folder).stdout)["ticks"] < 100
    assert (LEVELS / "1-2.replay").read_bytes() == ours
    monkeypatch.chdir(folder / "music")
    assert [find_level(name) for name in ("1-2", "third", "1-3")] == [
        folder / "1-2.tmx",
        folder / "high/third.tmx",
        LEVELS / "1-3.tmx",
    ]
