"""A designer's campaign through the game's screens."""

import numpy as np
import pytest

from atlas_core import AssetWarning
from game.app.flow import add_dropped
from game.campaigns.campaign import open_campaign, own_campaign
from game.campaigns.sharing import installed
from game.menus.overworld.card import CARD
from game.palette import ALARM, GOLD
from tests.support.campaigns import MANIFEST, write_campaign, write_zip
from tests.support.shell import at_title, picture, tap, top, wait

pytestmark = pytest.mark.usefixtures("gl")


@pytest.fixture
def folder(tmp_path):
    return write_campaign(tmp_path / "work")


def win(shell):
    """Win the level in play by holding right, and return its id."""
    level = shell.screens[0].stage.file.path.stem
    shell.press("RIGHT")
    wait(shell, 1.6)
    shell.controls.release("RIGHT")
    assert top(shell) == "ResultsScreen"
    return level


def test_it_is_played_from_the_menu_to_its_ending_past_a_broken_level(folder):
    (folder / "second.tmx").write_text("<map")
    campaign = installed.add(folder).campaign
    shell, won = at_title(), []
    tap(shell, "DOWN", "DOWN", "ENTER", "DOWN", "ENTER", "ENTER")
    while top(shell) == "PlayScreen":
        won.append(win(shell))
        tap(shell, "ENTER")
    assert (won, top(shell)) == (["first", "third"], "EndingScreen")
    assert picture(shell).any()
    again = at_title()
    assert list(again.progress_in(campaign).records) == won
    assert again.progress_in(campaign).gem_totals() == (2, 2)
    assert again.progress_in(own_campaign()).records == {}


def test_its_best_run_comes_back_as_a_ghost(folder):
    shell, pictures = at_title(open_campaign(folder)), []
    tap(shell, "ENTER")
    win(shell)
    for shell.settings.ghost in (True, False):
        shell.screens[0].restart()
        wait(shell, 0.35)
        pictures.append(picture(shell))
    assert not np.array_equal(*pictures)


def test_a_broken_level_has_a_red_card_and_can_be_played_once_mended(folder):
    whole = (folder / "first.tmx").read_bytes()
    (folder / "first.tmx").write_bytes(whole[:99])
    shell = at_title(open_campaign(folder))
    tap(shell, "DOWN", "ENTER", "LEFT")
    assert tuple(picture(shell)[CARD.top + 3, CARD.right - 6]) == ALARM
    assert [shell.screens[-1].state_of(index) for index in range(3)] == ["broken", "open", "locked"]
    with pytest.warns(AssetWarning, match="first.tmx"):
        tap(shell, "ENTER")
    (folder / "first.tmx").write_bytes(whole)
    tap(shell, "ENTER")
    assert top(shell) == "PlayScreen"


def test_a_zip_dropped_on_the_window_is_added_and_shown(folder, tmp_path):
    shell = at_title()
    with pytest.warns(AssetWarning, match="not a campaign"):
        add_dropped(shell, [folder / "sheet.png", write_zip(tmp_path / "a.zip", folder)])
    wait(shell, 0.5)
    tap(shell, "ENTER")
    assert win(shell) == "first"
    assert [campaign.manifest.id for campaign in installed.added()] == ["hills"]


def test_a_dropped_update_says_where_the_earlier_copy_is_kept(folder, user_folder, monkeypatch):
    shell, told = at_title(), []
    monkeypatch.setattr(shell, "tell", told.append)
    (installed.add(folder).campaign.origin.root / "notes.txt").write_text("mine")
    add_dropped(shell, [folder])
    [kept] = user_folder.rglob("notes.txt")
    assert told == [f"Updated The hills. It is under Campaigns. The earlier copy is kept in {kept.parent}"]


def test_titles_in_another_script_are_set_in_it(tmp_path):
    def title_screen(name, title):
        folder = write_campaign(tmp_path / name, MANIFEST.replace("The hills", title))
        return picture(at_title(open_campaign(folder))).tobytes()

    assert len({title_screen(*case) for case in (("a", "Холмы"), ("b", "Горки"), ("c", "?????"))}) == 3


def test_a_long_list_of_campaigns_scrolls_and_a_damaged_one_blocks_no_other(tmp_path, user_folder):
    for number in range(20):
        installed.add(write_campaign(tmp_path / str(number), MANIFEST.replace("hills", f"hills {number:02}")))
    next((user_folder / "campaigns").glob("hills-03*/campaign.toml")).write_text("format =")
    shell = at_title()
    tap(shell, "DOWN", "DOWN", "ENTER", "UP", "UP")
    assert [item.value() for item in shell.screens[-1].items[:-1]].count("Broken") == 1
    rows = np.nonzero((picture(shell)[:, 200:260] == GOLD).all(axis=2))[0]
    assert 250 < rows.max() < 320  # the chosen item is on the screen
    tap(shell, "ENTER", "ENTER")
    assert "hills-19" in str(shell.screens[0].stage.file.path)
