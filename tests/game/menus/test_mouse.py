"""The mouse, in any menu."""

from functools import partial

import arcade
import pytest

from game.campaigns.campaign import own_campaign
from game.menus.menu import Item, Menu
from game.menus.options import OptionsMenu
from game.menus.shell import Shell
from game.menus.slots import SlotsMenu
from game.paths import LEVELS
from game.ui.canvas import GameCanvas
from tests.support.shell import at_title, picture, playing, top

pytestmark = pytest.mark.usefixtures("gl")


def showing(make):
    shell = at_title()
    shell.push(make(shell))
    return shell, shell.screens[-1]


def test_hover_moves_the_cursor_a_click_chooses_and_a_right_click_goes_back():
    chosen = []
    shell, menu = showing(
        lambda shell: Menu(shell, [Item(str(n), partial(chosen.append, n)) for n in range(4)])
    )
    shell.point(*menu.row_boxes()[2].center)
    shell.point(5, 5)
    shell.click(5, 5)
    assert (menu.cursor, chosen) == (2, [])
    shell.click(*menu.row_boxes()[1].center)
    shell.right_click()
    assert (chosen, top(shell)) == ([1], "TitleScreen")


def test_the_wheel_scrolls_a_long_list_and_hovering_does_not():
    shell, menu = showing(lambda shell: Menu(shell, [Item(str(n), shell.pop) for n in range(30)]))
    for _ in range(20):
        shell.scroll(0.25)
    assert (menu.cursor, min(menu.row_boxes())) == (5, 5)
    for _ in range(3):
        shell.point(*menu.row_boxes()[max(menu.row_boxes())].center)
    assert (menu.cursor, min(menu.row_boxes())) == (18, 5)
    shell.scroll(99)
    assert (menu.cursor, len(menu.row_boxes())) == (29, 14)
    assert picture(shell).any()


def test_values_are_adjusted_by_their_arrows():
    shell, menu = showing(OptionsMenu)
    rows = {menu.items[number].label: row for number, row in menu.row_boxes().items()}
    for x in (-56, -56, -56, -10):
        shell.click(rows["Music"].right + x, rows["Music"].top + 9)
    for name in ("Fit the window", "Full-game timer"):
        shell.click(*rows[name].center)
    settings = Shell().settings
    assert (settings.music, settings.fit, settings.timer) == (40, False, True)


def test_it_does_nothing_in_play_or_during_a_wipe():
    shell = playing(LEVELS / "1-1.tmx")
    shell.right_click()
    shell.click(320, 180)
    assert top(shell) == "PlayScreen"
    shell, menu = showing(OptionsMenu)
    shell.go(lambda: menu)
    shell.click(*menu.row_boxes()[len(menu.items) - 1].center)
    shell.right_click()
    assert top(shell) == "OptionsMenu"


@pytest.mark.parametrize(("fit", "fine", "detail"), [(True, False, 1), (True, True, 2), (False, True, 1)])
def test_the_pointer_finds_the_same_pixel_at_any_scale(monkeypatch, fit, fine, detail):
    monkeypatch.setattr(arcade.get_window(), "get_framebuffer_size", lambda: (1366, 705))
    canvas = GameCanvas()
    canvas.detail_requests = {object()} if fine else set()
    canvas.fit_window(1366, 705, fit)
    with canvas.drawing():
        assert canvas.detail == detail
    corners = ((56, 704), (1308, 0)) if fit else ((363, 531), (1002, 172))
    assert [canvas.under_pointer(*corner) for corner in corners] == [(0, 0), (639, 359)]


def test_a_slot_is_chosen_by_its_card():
    shell, menu = showing(lambda shell: SlotsMenu(shell, own_campaign(), shell.pop))
    shell.point(*menu.card_boxes()[2].center)
    assert menu.cursor == 2
    shell.click(*menu.card_boxes()[1].center)
    assert (shell.settings.slot, top(shell)) == (2, "TitleScreen")
