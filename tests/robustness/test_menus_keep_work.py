"""No menu action loses anything of the player's, unless it asks first or keeps it aside."""

import json
import shutil

import pytest

from game.app.flow import Flow
from game.campaigns.campaign import open_campaign
from game.menus.confirm import ConfirmMenu
from game.menus.menu import Menu
from game.menus.shell import Shell
from game.saves.replay import decode
from tests.support.campaigns import write_lands
from tests.support.levels import write_level
from tests.support.shell import choose, perform, tap, top, wait, win

pytestmark = pytest.mark.usefixtures("gl")

HAT = '[[hat]]\ntitle = "Cap"\nart = "hats_leaf"\ncoins = 1\n'


def started(folder, screen):
    shell = Shell()
    shell.push(screen(Flow(shell, open_campaign(folder))))
    return shell


def at_title(folder):
    return started(folder, Flow.title)


def paused(folder):
    shell = started(folder, lambda flow: flow.level(1))
    tap(shell, "ESCAPE")
    return shell


def at_results(folder):
    shell = started(folder, lambda flow: flow.level(0))
    win(shell, after=30)
    return shell


def play_a_while(folder):
    """Leave two slots with records, a best full run, a timed run and an unfinished level, and choose a key."""
    write_lands(folder, ("a b", HAT))
    write_level(folder, "............ .PoG.......E ############", name="b.tmx")
    for slot in (2, 1):
        shell = Shell()
        shell.settings.slot = slot
        shell.settings.timer = True
        shell.settings.bindings["jump"] = ["K"]
        shell.save_settings()
        for level in (0, 1, 0):
            win(started(folder, lambda flow, level=level: flow.level(level)))
        shell = started(folder, lambda flow: flow.level(1))
        perform(shell, decode("30R"))
        shell.close()


def work_in(user_folder):
    """Return each thing that the player has made, as (file, what it is, its value)."""
    work = {("settings", "keys", str(json.loads((user_folder / "settings.json").read_text())["bindings"]))}
    for path in user_folder.glob("saves/*.json"):
        save = json.loads(path.read_text())
        runs = {name: save[name]["splits"] for name in ("full_run", "best_run") if save[name]}
        items = [("record", f"{level} {record}") for level, record in save["levels"].items()]
        items += [
            ("unfinished", f"{level} {run['inputs'].split()[0]}") for level, run in save["suspended"].items()
        ]
        items += [(name, str(split)) for name, splits in runs.items() for split in splits.items()]
        work |= {(path.name.split(".")[0], *item) for item in items}  # an erased file counts for its slot
    return work


def test_every_menu_action_keeps_the_players_work(tmp_path, tmp_path_factory, user_folder):
    """The actions are found by walking the menus, so a new one is tested too."""
    folder, original = tmp_path / "campaign", tmp_path_factory.mktemp("original")
    folder.mkdir()
    play_a_while(folder)
    shutil.copytree(user_folder, original, dirs_exist_ok=True)
    work = work_in(user_folder)
    assert {kind for _, kind, _ in work} == {"keys", "record", "unfinished", "full_run", "best_run"}
    lost = {}  # the kinds of work, by the question that was asked first, or else by the labels chosen
    walked = set()
    waiting = [(begin, ()) for begin in (at_title, paused, at_results)]
    for begin, path in waiting:
        shutil.rmtree(user_folder / "saves")
        shutil.copytree(original, user_folder, dirs_exist_ok=True)
        shell, question = begin(folder), None
        for label in path:
            menu = shell.screens[-1]
            # The cursor must not start on a harmful answer, where a double press would choose it.
            question = menu.title if isinstance(menu, ConfirmMenu) and menu.items[0].label != label else None
            choose(shell, label)
        menu = shell.screens[-1]
        if isinstance(menu, Menu) and (name := (top(shell), menu.title, menu.items[0].label)) not in walked:
            walked.add(name)
            waiting += [(begin, (*path, item.label)) for item in menu.items]
        elif top(shell) == "HatsScreen":
            tap(shell, "RIGHT", "ENTER")
        wait(shell, 0.1)
        shell.close()
        if missing := work - work_in(user_folder):
            lost[question or path] = {kind for _, kind, _ in missing}
    assert lost == {
        "Restart this level?": {"unfinished"},
        "Start a new run?": {"unfinished", "full_run"},
        "Reset the controls?": {"keys"},
    }
    assert {screen for screen, _, _ in walked} >= {
        "SlotsMenu",
        "EraseSlotMenu",
        "OptionsMenu",
        "ControlsMenu",
        "CampaignsMenu",
    }
