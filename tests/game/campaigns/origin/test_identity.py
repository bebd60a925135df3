"""Different campaigns with one id each have their own copy and progress, and an update keeps both."""

import shutil

import pytest

from game.campaigns.campaign import open_campaign
from game.campaigns.sharing import installed
from game.campaigns.sharing.lookup import find_campaign
from game.saves.progress import Progress
from game.saves.record import Record
from game.tools.design.share import share
from tests.support.campaigns import HALL, MANIFEST, write_campaign, write_zip
from tests.support.disk import copy_folder
from tests.support.levels import write_level

LONGER = ".......... .......... .P.G....E. ##########"


def win(campaign):
    Progress(campaign, pytest.fail).add("first", Record(27, "27R", 0, [], 0))


def has_won(campaign):
    return "first" in Progress(campaign, pytest.fail).records


def plain(parent, form, **levels):
    """A campaign named "levels", with no manifest of its designer's."""
    (folder := parent / "levels").mkdir(parents=True, exist_ok=True)
    for name, rows in levels.items():
        write_level(folder, rows, name=f"{name}.tmx")
    if form == "shared":
        share(open_campaign(folder), parent / "levels.zip")
    elif form == "zip":
        write_zip(parent / "levels.zip", folder)
    return folder if form == "folder" else parent / "levels.zip"


def retitle(folder):
    (folder / "campaign.toml").write_text(MANIFEST.replace("The hills", "The dales"))
    return folder


@pytest.fixture(params=["zip", "folder", "shared", "retitled"])
def strangers(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # in the checkout, "levels" would mean the game's folder
    if request.param == "retitled":
        first = write_campaign(tmp_path / "ann")
        return first, retitle(copy_folder(first, tmp_path / "ben"))
    form = request.param
    return plain(tmp_path / "ann", form, first=HALL), plain(tmp_path / "ben", form, first=LONGER)


@pytest.mark.parametrize("has_claims", [True, False], ids=["claimed", "added by a release without claims"])
def test_a_different_campaign_is_added_beside_the_first(strangers, user_folder, has_claims):
    win(first := installed.add(strangers[0]).campaign)
    if not has_claims:
        shutil.rmtree(user_folder / "claims")
    second, campaign_id = installed.add(strangers[1]), first.manifest.id
    assert (second.verb, len(installed.added())) == ("Added", 2)
    assert "A different campaign" in second.notes[0]
    assert [has_won(find_campaign(name)) for name in (campaign_id, f"{campaign_id}~2")] == [True, False]
    again = [installed.add(path) for path in strangers]
    assert [(it.verb, it.notes, has_won(it.campaign)) for it in again] == [
        ("Updated", [], True),
        ("Updated", [], False),
    ]


def test_the_second_campaign_keeps_its_progress_when_the_first_is_removed(strangers, user_folder):
    first, second = (installed.add(path).campaign for path in strangers)
    win(second)
    shutil.rmtree(first.origin.root)
    shutil.rmtree(user_folder / "claims")
    assert [has_won(it) for it in (*installed.added(), open_campaign(strangers[1]))] == [True, True]


def test_a_different_campaign_that_is_only_played_has_its_own_progress(strangers):
    win(open_campaign(strangers[0]))
    assert [has_won(open_campaign(path)) for path in reversed(strangers)] == [False, True]


def test_a_save_with_no_claim_goes_to_the_campaign_that_is_played_and_not_to_one_that_is_listed(
    strangers, user_folder
):
    win(open_campaign(strangers[0]))
    shutil.rmtree(user_folder / "claims")
    has_won(open_campaign(strangers[1]))
    open_campaign(strangers[0]).claim_saves()
    assert [has_won(open_campaign(path)) for path in strangers] == [True, False]


@pytest.mark.parametrize("form", ["zip", "folder", "shared"])
def test_an_update_with_no_manifest_keeps_progress(tmp_path, form):
    win(installed.add(plain(tmp_path / "1", form, first=HALL, second=HALL)).campaign)
    update = installed.add(plain(tmp_path / "2", form, first=HALL, second=LONGER, third=HALL))
    assert (update.verb, has_won(update.campaign), len(installed.added())) == ("Updated", True, 1)


def test_an_update_with_a_manifest_keeps_progress_though_every_level_has_changed(tmp_path):
    win(installed.add(write_campaign(tmp_path / "1")).campaign)
    for level in write_campaign(tmp_path / "2").rglob("*.tmx"):
        level.write_text(level.read_text() + "\n")
    update = installed.add(write_zip(tmp_path / "2.zip", tmp_path / "2"))
    assert (update.verb, has_won(update.campaign)) == ("Updated", True)


def test_a_folder_keeps_its_progress_when_it_is_moved_and_then_retitled(tmp_path):
    win(open_campaign(write_campaign(tmp_path / "1")))
    assert has_won(open_campaign(moved := (tmp_path / "1").rename(tmp_path / "2")))
    assert has_won(open_campaign(retitle(moved)))


def test_a_copy_that_is_played_before_it_is_retitled_takes_nothing_away(tmp_path):
    win(open_campaign(original := write_campaign(tmp_path / "1")))
    open_campaign(copy := copy_folder(original, tmp_path / "2")).claim_saves()
    assert [has_won(open_campaign(path)) for path in (retitle(copy), original)] == [False, True]


@pytest.mark.parametrize("has_manifest", [True, False])
def test_a_friends_zip_that_is_saved_over_another_is_a_different_campaign(tmp_path, has_manifest):
    if has_manifest:
        folders = write_campaign(tmp_path / "ann"), retitle(write_campaign(tmp_path / "ben"))
    else:
        folders = (
            plain(tmp_path / "ann", "folder", first=HALL, cave=HALL, peak=HALL),
            plain(tmp_path / "ben", "folder", first=LONGER, moon=HALL, mars=HALL),
        )
    download = tmp_path / "levels.zip"
    write_zip(download, folders[0])
    win(installed.add(download).campaign)
    download.unlink()
    write_zip(download, folders[1])
    second = installed.add(download)
    assert (second.verb, has_won(second.campaign), len(installed.added())) == ("Added", False, 2)
