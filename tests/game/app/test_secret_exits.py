"""Exits that open a level: a secret one off the main road, or one further along it."""

import json

import pytest

from atlas_core import AssetError
from game.app.flow import Flow
from game.campaigns.campaign import open_campaign
from game.campaigns.campaign_faults import campaign_faults
from game.errors import GameError
from game.menus.overworld.card import CARD
from game.menus.shell import Shell
from game.palette import GOLD
from game.saves.progress import Progress
from game.saves.record import Record
from game.sim.buttons import LEFT
from game.tools.design.share import share
from game.tools.listing import as_table, level_rows
from tests.support.campaigns import write_lands, write_zip
from tests.support.in_process import quadhop_in_process
from tests.support.levels import thing, write_level
from tests.support.shell import (
    at_title,
    choose,
    level_id,
    perform,
    picture,
    playing,
    skip_scenes,
    tap,
    top,
    wait,
    win,
)

LANDS = ("a b cave", 'secret = ["cave"]\npar = { a = 30 }'), ("c d", "")
TWO_SECRETS = LANDS[0], ("c d far", 'secret = ["far"]')
FORKED_HALL = "............ ............ ..P...G...E. ############"


def give_exit(folder, level, to, rows=FORKED_HALL):
    """Rewrite a level with an exit just left of the start, and open the campaign again."""
    write_level(folder, rows, thing("exit", 0, 2, 7, to=to), name=f"{level}.tmx")
    return open_campaign(folder)


def forked(folder, to, lands=LANDS, top=""):
    write_lands(folder, *lands, top=top)
    return give_exit(folder, "a", to)


def win_leftward(shell):
    for _ in range(300):
        if top(shell) != "ResultsScreen":
            perform(shell, [LEFT])
    return shell.screens[-1].result


def in_level(campaign, index=0):
    shell = Shell()
    shell.push(Flow(shell, campaign).level(index))
    return shell


def on_map(campaign, index):
    shell = Shell()
    shell.push(Flow(shell, campaign).select(index))
    wait(shell, 0.5)
    return shell


def by_exit_to(level):
    return Record(9, "9L", 0, [], 0, secret_exit=True, opens=[level])


def open_ids(campaign):
    return " ".join(row["id"] for row in level_rows(campaign) if row["open"])


@pytest.mark.parametrize(
    ("to", "news", "opened", "continued"),
    [
        ("cave", "A secret is open: cave", "a b cave", "b"),
        ("far", "A secret is open: far", "a b far", "b"),
        ("d", "The road is open to d", "a b c d", "d"),
    ],
)
def test_the_exit_opens_its_level_and_the_hero_walks_there(gl, tmp_path, to, news, opened, continued):
    campaign = forked(tmp_path, to, TWO_SECRETS)
    shell = in_level(campaign)
    assert [reward.text for reward in win_leftward(shell).rewards] == [news]
    assert open_ids(campaign) == opened
    choose(shell, "Continue")
    screen = shell.screens[0]
    assert screen.walker.is_walking
    wait(shell, 4)
    assert screen.walker.position == screen.layout.stops[screen.index][:2]
    tap(shell, "ENTER")
    assert level_id(shell) == to
    shell = at_title(campaign)
    choose(shell, "Continue")
    assert level_id(shell) == continued
    assert win_leftward(in_level(campaign)).rewards == []


def test_the_main_exit_and_every_gem_leave_a_secret_closed(gl, tmp_path):
    shell = in_level(campaign := forked(tmp_path, "cave"))
    for _ in "ab":
        assert win(shell).rewards == []
        choose(shell, "Next level")
    assert (level_id(shell), open_ids(campaign)) == ("c", "a b c")


@pytest.mark.parametrize("record", [by_exit_to("cave"), Record(9, "9R", 0, [1001], 0)])
def test_either_opens_a_level_that_is_secret_and_has_a_price(tmp_path, record):
    campaign = forked(tmp_path, "cave", [("a b cave", 'secret = ["cave"]\ngems = { cave = 1 }')])
    assert as_table(level_rows(campaign)).endswith("an exit opens it or 1 of its land's gems are found")
    Progress(campaign, pytest.fail).add("a", record)
    assert open_ids(campaign) == "a b cave"


def test_the_best_time_and_the_medal_belong_to_the_main_exit(gl, tmp_path):
    campaign = forked(tmp_path, "cave")

    def play(way):
        result = way(in_level(campaign))
        row = level_rows(campaign)[0]
        return result, (row["best_ticks"], row["medal"], row["secret_exit"], row["exit_to_find"])

    quick, stored = play(win_leftward)
    assert (quick.verdict, quick.rank, stored) == ("Secret exit!", 0, (quick.run.ticks, None, True, True))
    slow, stored = play(win)
    assert slow.run.ticks > quick.run.ticks
    assert (slow.verdict, stored) == ("First time by the main exit!", (slow.run.ticks, "gold", False, False))
    assert play(win_leftward)[1] == stored
    assert Progress(campaign, pytest.fail).records["a"].inputs == slow.run.inputs


def test_an_only_exit_is_the_main_one_whatever_it_opens(gl, tmp_path):
    write_lands(tmp_path, *LANDS)
    campaign = give_exit(tmp_path, "a", "cave", FORKED_HALL.replace("E", "."))
    assert (win_leftward(in_level(campaign)).rank, open_ids(campaign)) == (3, "a b cave")


def test_a_record_loses_its_medal_when_its_exit_becomes_secret(gl, tmp_path):
    assert win_leftward(in_level(forked(tmp_path, ""))).rank == 3
    row = level_rows(give_exit(tmp_path, "a", "cave"))[0]
    assert (row["medal"], row["secret_exit"]) == (None, True)


def test_two_games_merge_their_secrets_and_an_erased_slot_keeps_only_later_ones(tmp_path):
    campaign = forked(tmp_path, "cave", TWO_SECRETS)
    first, second = Progress(campaign, pytest.fail), Progress(campaign, lambda message: None)
    first.add("a", by_exit_to("cave"))
    second.add("a", by_exit_to("far"))
    assert open_ids(campaign) == "a b cave far"
    assert Progress(campaign, pytest.fail, slot=2).open_side_levels() == []
    first.erase()
    second.add("a", by_exit_to("far"))
    assert open_ids(campaign) == "a b far"


def test_a_secret_stays_open_when_its_exit_is_removed(tmp_path):
    Progress(forked(tmp_path, "cave"), pytest.fail).add("a", by_exit_to("cave"))
    assert open_ids(write_lands(tmp_path, *LANDS)) == "a b cave"


def test_a_shortcut_skips_nothing_of_a_full_run(gl, tmp_path):
    shell = in_level(campaign := forked(tmp_path, "d"))
    shell.settings.timer = True
    win_leftward(shell)
    choose(shell, "Continue")
    tap(shell, "ENTER")
    win(shell)
    choose(shell, "Continue")
    run = shell.progress_in(campaign).full_run
    assert (top(shell), list(run.splits), run.finished) == ("EndingScreen", ["a"], False)
    choose(shell, "Back to the title", "Continue")
    assert level_id(shell) == "b"


def test_a_secret_exit_of_the_last_level_leads_to_the_ending_only_at_first(gl, tmp_path):
    campaign, screens = forked(tmp_path, "cave", [("a cave", 'secret = "cave"')]), []
    for _ in range(2):
        win_leftward(shell := in_level(campaign))
        choose(shell, "Continue")
        screens.append(top(shell))
    assert screens == ["EndingScreen", "LevelSelect"]


def test_a_secret_in_a_later_land_is_reached_by_keys_and_shows_only_its_own_scene(gl, tmp_path):
    scene = '{{ id = "{0}", before = "{0}", lines = [{{ text = "Look." }}] }}'.format
    campaign = forked(tmp_path, "far", TWO_SECRETS, top=f"scene = [{scene('c')}, {scene('far')}]")
    Progress(campaign, pytest.fail).add("a", by_exit_to("far"))
    shell = on_map(campaign, 0)
    tap(shell, "PAGEDOWN", "RIGHT", "DOWN", "ENTER")
    assert (set(skip_scenes(shell)), level_id(shell)) == ({"far"}, "far")


def test_a_map_that_no_campaign_lists_is_simply_won(gl, tmp_path):
    path = write_level(tmp_path, FORKED_HALL, thing("exit", 0, 2, to="cave"))
    assert win_leftward(playing(path)).rewards == ()
    assert quadhop_in_process("check", path).returncode == 0


def test_a_closed_secret_looks_the_same_whatever_its_title_gems_and_price(gl, tmp_path):
    def look(name, rows, price):
        folder = tmp_path / name
        folder.mkdir()
        write_lands(folder, (f"a b {name}", f'secret = ["{name}"]\n{price}'))
        write_level(folder, rows, name=f"{name}.tmx")
        return picture(on_map(open_campaign(folder), 2))

    plain = look("cave", FORKED_HALL, "")
    assert (plain == look("vault", FORKED_HALL.replace("...G", "GGGG"), "gems = { vault = 2 }")).all()


def test_the_card_hints_at_an_exit_from_the_first_win_until_it_is_found(gl, tmp_path):
    campaign = forked(tmp_path, "cave")

    def has_hint():
        middle = picture(on_map(campaign, 0))[CARD.top + 28 : CARD.bottom, CARD.left + 146 : CARD.left + 250]
        return (middle == GOLD).all(axis=2).any()

    hints = [has_hint()]
    for way in (win, win_leftward):
        way(in_level(campaign))
        hints.append(has_hint())
    assert hints == [False, True, False]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("secret = 3", "a list of them"),
        ('secret = ["cvae"]', "did you mean 'cave'"),
        ('secret = ["b"]', "'b' is off the main road, so list it at the end"),
        ('secret = ["a", "b"]\ngems = { cave = 1 }', "every level of the land"),
    ],
)
def test_a_mistake_in_the_manifest_is_named(tmp_path, keys, words):
    with pytest.raises(AssetError, match=f"land 1, key 'secret'.*{words}"):
        write_lands(tmp_path, ("a b cave", keys))


def test_check_and_share_pass_a_campaign_and_refuse_it_with_a_misspelt_to(tmp_path):
    folder = tmp_path / "hills"
    folder.mkdir()
    share(forked(folder, "cave", LANDS[:1]), tmp_path / "good.zip")
    assert quadhop_in_process("check", folder).returncode == 0
    with pytest.raises(GameError, match=r"a\.tmx.*did you mean 'cave'"):
        share(give_exit(folder, "a", "cvae"), tmp_path / "bad.zip")
    result = quadhop_in_process("check", write_zip(tmp_path / "bad.zip", folder), "--json")
    secret, exit_to = (finding for report in json.loads(result.stdout) for finding in report["findings"])
    assert (result.returncode, secret["place"]) == (1, "land 1, key 'secret'")
    assert (exit_to["kind"], exit_to["place"]) == ("unknown-level", "layer 'things', object 7")
    assert exit_to["file"] == str(tmp_path / "bad.zip" / "a.tmx")
    alone = quadhop_in_process("check", folder / "a.tmx")
    assert (alone.returncode, "did you mean 'cave'?" in alone.stdout) == (1, True)


def test_secrets_that_open_only_each_other_are_named(tmp_path):
    write_lands(tmp_path, *TWO_SECRETS)
    give_exit(tmp_path, "cave", "far")
    faults = campaign_faults(give_exit(tmp_path, "far", "cave"))
    assert [fault.place for fault in faults] == ["land 1, key 'secret'", "land 2, key 'secret'"]
    assert campaign_faults(give_exit(tmp_path, "d", "cave")) == []
