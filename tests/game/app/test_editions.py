"""Progress in levels that change after it was made."""

import json

import pytest

from game.app.flow import Flow
from game.campaigns.campaign import open_campaign
from game.menus.shell import Shell
from game.saves.progress import Progress
from game.saves.replay import decode
from game.sim.level import Level
from game.tools.listing import as_table, level_rows
from tests.support.levels import thing, write_level
from tests.support.shell import choose, perform, picture, wait, win

pytestmark = pytest.mark.usefixtures("gl")

MANIFEST = """\
format = 1
id = "changing"
[[land]]
levels = ["{first}", "b.tmx", "side.tmx"]
par = {{ a = 1 }}
gems = {{ side = 4 }}
"""
SHORT, LONG, LONGER = "Po..E.", "P" + "." * 12 + "E.", "P" + "." * 18 + "E."


class ChangingCampaign:
    """A campaign whose first level is rewritten between games."""

    def __init__(self, folder):
        self.folder = folder
        (folder / "campaign.toml").write_text(MANIFEST.format(first="a.tmx"))
        for name in ("a", "b", "side"):
            self.write(SHORT, name=name)

    def write(self, row, *objects, name="a", **options):
        rows = ["." * len(row)] * 3 + [row, "#" * len(row)]
        write_level(self.folder, rows, *objects, name=f"{name}.tmx", **options)

    def write_world(self, *names):
        (self.folder / "campaign.toml").write_text(MANIFEST.format(first="a.world"))
        lefts = {"west": 0, "east": 96, "far": 192}
        places = [{"fileName": f"{name}.tmx", "x": lefts[name]} for name in names]
        (self.folder / "a.world").write_text(json.dumps({"maps": places}))

    def start(self, screen=lambda flow: flow.level(0)):
        shell = Shell()
        shell.settings.timer = True
        shell.push(screen(Flow(shell, open_campaign(self.folder))))
        return shell

    def progress(self):
        return Progress(open_campaign(self.folder), pytest.fail)

    def listed(self):
        row = level_rows(open_campaign(self.folder))[0]
        return row["best_ticks"], row["earlier_ticks"], row["medal"]

    def make_version_4(self):
        path = self.progress()._file.path
        save = json.loads(path.read_text()) | {"version": 4}
        for record in save["levels"].values():
            del record["edition"], record["maps"], record["checked"]
        path.write_text(json.dumps(save))


@pytest.fixture
def game(tmp_path):
    return ChangingCampaign(tmp_path)


def ghost_ticks(shell):
    ghost = shell.screens[0]._race.ghost
    return ghost and len(ghost.inputs)


@pytest.mark.parametrize("version", [4, 5])
def test_each_edition_has_its_own_record_medal_and_ghost(game, version):
    short = win(game.start()).run.ticks
    if version == 4:
        game.make_version_4()
    game.write(SHORT, layer_name="repainted")
    assert (game.listed(), ghost_ticks(game.start())) == ((short, None, "gold"), short)

    game.write(LONG)
    assert (game.listed(), ghost_ticks(game.start())) == ((None, short, None), None)
    assert "on an earlier edition" in as_table(level_rows(open_campaign(game.folder)))
    assert game.progress().open_levels() == {0, 1}
    long = win(game.start(), after=200).run.ticks
    assert (game.listed(), ghost_ticks(game.start())) == ((long, short, None), long)
    assert game.progress().coins() == 1

    game.write(SHORT)
    win(game.start(), after=30)
    assert (game.listed(), ghost_ticks(game.start())) == ((short, long, "gold"), short)
    game.write(LONGER)
    assert game.listed() == (None, short, None)
    game.write(LONG)
    assert (game.listed(), ghost_ticks(game.start())) == ((long, short, None), long)


def test_a_shortcut_does_not_cost_the_record_from_before_it(game):
    game.write("..P.......E.")
    slow = win(game.start()).run.ticks
    game.write("E.P.......E.")
    shell = game.start()
    perform(shell, decode("60L"))
    assert game.listed()[0] < slow
    game.write("..P.......E.")
    assert game.listed()[0] == slow


def test_records_are_replayed_once_and_a_level_a_frame(game, monkeypatch):
    shell = game.start()
    win(shell)
    choose(shell, "Next level")
    win(shell)
    game.make_version_4()
    steps, step = [], Level.step
    monkeypatch.setattr(Level, "step", lambda level, *rest: steps.append(level) or step(level, *rest))
    shell = game.start(lambda flow: flow.select(0))
    unchecked = picture(shell)
    for _ in range(10):
        before = len(set(steps))
        shell.update(0)
        assert len(set(steps)) <= before + 1
    assert (len(set(steps)), (picture(shell) != unchecked).any()) == (2, True)
    steps.clear()
    wait(game.start(lambda flow: flow.select(0)), 0.2)
    assert (game.listed()[2], steps) == ("gold", [])


def test_only_the_gems_that_the_level_has_now_are_counted(game):
    game.write(LONG, thing("gem", 2, 3, 1), thing("gem", 3, 3, 2))
    win(game.start())
    taken = [thing("gem", column, 3, column) for column in (3, 4)]
    out_of_reach = [thing("gem", column, 0, column) for column in (5, 6)]
    game.write(LONG, *taken, *out_of_reach)
    assert game.progress().gem_totals() == (0, 4)
    win(game.start())
    assert (game.progress().gem_totals(), game.progress().open_levels()) == ((2, 4), {0, 1})
    game.write(LONG, thing("gem", 9, 0, 1))
    assert game.progress().gem_totals() == (1, 1)


@pytest.mark.parametrize("version", [4, 5])
def test_a_gem_stays_the_same_gem_when_a_worlds_maps_are_reordered_or_added_to(game, version):
    game.write("P.....", thing("gem", 3, 3, 1), name="west")
    game.write("....E.", thing("gem", 3, 0, 1), name="east")
    game.write("......", thing("gem", 3, 0, 1), name="far")
    game.write_world("west", "east")
    ticks = win(game.start()).run.ticks
    if version == 4:
        game.make_version_4()
        game.progress().save()
    for names in (("east", "west"), ("far", "east", "west")):
        game.write_world(*names)
        shell = game.start()
        stage = shell.screens[0].stage
        assert [stage.file.place_of(gem) for gem in stage.owned] == ["object 1 of west.tmx"]
        win(shell)
        assert (game.progress().gem_totals(), game.listed()[:2]) == ((1, len(names)), (ticks, None))


def test_a_full_run_is_a_rival_only_on_its_own_editions(game):
    def full_run(after=5):
        shell = game.start()
        first = win(shell, after).split
        choose(shell, "Next level")
        return ["+" in split for split in (first, win(shell).split)], game.progress().best_run.ticks

    _, short = full_run()
    game.write(LONG, name="b")
    gaps, long = full_run(after=20)
    assert (gaps, long > short) == ([True, False], True)
    game.write(SHORT, name="b")
    assert full_run(after=20) == ([True, True], short)


def test_an_unfinished_run_outlives_a_repainting_and_comes_back_with_its_edition(game):
    def coins_at_start():
        shell = game.start()
        done = shell.screens[0].stage.run.state.consumed
        perform(shell, decode("25R"))
        shell.close()
        return done.bit_count()

    game.write("Po" + LONGER[1:])
    assert coins_at_start() == 0
    game.write("Po" + LONGER[1:], layer_name="repainted")
    assert coins_at_start() == 1
    game.write("Poo" + LONGER[1:])
    assert coins_at_start() == 0
    game.write("Po" + LONGER[1:], layer_name="repainted")
    assert coins_at_start() == 1
    game.write("Poo" + LONGER[1:])
    assert coins_at_start() == 2
