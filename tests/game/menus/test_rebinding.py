import pytest

from game.menus.rebinding import ControlsMenu
from game.menus.shell import Shell
from game.saves.settings import DEFAULT_BINDINGS
from tests.support.shell import at_title, picture, tap, top, wait

pytestmark = pytest.mark.usefixtures("gl")
TO_JUMP = ["DOWN"] * 4


@pytest.fixture
def shell():
    shell = at_title()
    shell.push(ControlsMenu(shell))
    return shell


def changes():
    """Return the saved bindings that differ from the defaults."""
    bindings = Shell().settings.bindings
    return {action: bound for action, bound in bindings.items() if bound != DEFAULT_BINDINGS[action]}


@pytest.mark.parametrize(
    ("presses", "changed"),
    [
        ("ENTER J", {"jump": ["J", "Z", "pad:a"]}),
        ("RIGHT ENTER J", {"jump": ["SPACE", "J", "pad:a"]}),
        ("LEFT ENTER pad:y", {"jump": ["SPACE", "Z", "pad:y"]}),
        ("ENTER Z", {"jump": ["Z", "SPACE", "pad:a"]}),
        ("ENTER W", {"jump": ["W", "Z", "pad:a"], "up": ["UP", "pad:up"]}),
        ("ENTER R", {"jump": ["R", "Z", "pad:a"], "retry": ["pad:back", "SPACE"]}),
        ("DOWN DOWN RIGHT ENTER T", {"retry": ["R", "pad:back", "T"]}),
        ("ENTER ESCAPE", {}),
        ("ENTER pad:y", {}),
        ("LEFT ENTER J", {}),
    ],
)
def test_each_slot_is_chosen_by_itself(shell, presses, changed):
    tap(shell, *TO_JUMP, *presses.split())
    assert (changes(), top(shell)) == (changed, "ControlsMenu")


def test_no_action_is_left_without_a_key(shell):
    tap(shell, "ENTER", "W", "DOWN", "DOWN", "RIGHT", "ENTER", "R")  # up is left with an empty second slot
    assert list(changes()) == ["left", "up"]
    assert picture(shell).any()


def test_a_slot_is_chosen_by_the_mouse_and_the_wait_can_be_called_off(shell):
    row = shell.screens[-1].row_boxes()[4]
    second_key = row.right - 130, row.top + 9
    for call_off in (shell.right_click, lambda: wait(shell, 5.1, rate=10)):
        shell.click(*second_key)
        call_off()
        tap(shell, "J")
    assert changes() == {}
    shell.click(*second_key)
    shell.point(row.left, row.top - 20)
    tap(shell, "J")
    assert changes() == {"jump": ["SPACE", "J", "pad:a"]}


def test_hints_name_the_first_key(shell):
    tap(shell, *TO_JUMP, "ENTER", "J")
    assert shell.controls.with_keys("{jump} {0} {jump!r} <b>") == "[J] {0} {jump!r} <b>"
