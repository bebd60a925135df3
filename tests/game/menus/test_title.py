import pytest

from game.campaigns.campaign import open_campaign, own_campaign
from game.campaigns.manifest.tunes import TUNES
from game.menus.level_select import LevelSelect
from game.menus.menu import Item
from game.menus.shell import Shell
from game.menus.title import TitleScreen
from game.saves.replay import read_replay, replay_beside
from game.ui.painter import HEIGHT
from tests.support.campaigns import write_campaign
from tests.support.levels import write_level

pytestmark = pytest.mark.usefixtures("gl")


def six_rows(campaign):
    shell = Shell()
    return TitleScreen(shell, campaign, [Item("Play", shell.quit)] * 4)


def is_clear(title):
    return not title.box.left - 12 < title.backdrop.hero_x < title.box.right + 12


def test_the_menu_never_covers_the_hero():
    title = six_rows(own_campaign())
    assert 150 < title.box.top < title.box.bottom < HEIGHT - 22
    for _ in range(len(read_replay(replay_beside(title.backdrop.entry.path)).inputs) // 3 + 80):
        title.update_behind(1 / 20)
        assert is_clear(title)


def test_it_stands_aside_for_a_hero_who_starts_at_the_edge(tmp_path):
    folder = write_campaign(tmp_path / "work")
    write_level(folder, f".P{'.' * 50}E {'#' * 53}", name="first.tmx")
    assert is_clear(six_rows(open_campaign(folder)))


def test_it_plays_the_campaigns_tune_or_else_its_first_levels(tmp_path):
    shell, played = Shell(), []
    shell.audio.play_tune = played.append
    for campaign in (own_campaign(), open_campaign(write_campaign(tmp_path / "work"))):
        TitleScreen(shell, campaign, [])
        LevelSelect(shell, shell.progress_in(campaign), 0, print, print, print)
    assert played[:2] == [TUNES / "title.ogg"] * 2
    assert [tune.name for tune in played[2:]] == ["tune.ogg"] * 2
