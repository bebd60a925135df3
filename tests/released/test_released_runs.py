"""Runs on the game's own levels, as they were released, still win and keep what they earned."""

import json
from pathlib import Path

import pytest

from game.campaigns.campaign import EARLIER_LEVELS, own_campaign
from game.campaigns.level.level_file import load_level
from game.saves.progress import Progress
from game.saves.replay import encode, read_replay
from game.sim.entity import Role
from tests.support.in_process import quadhop_in_process

REPLAYS = Path(__file__).with_name("replays")
TICKS = {
    "1-1": 1435, "1-2": 1527, "1-3": 1461, "1-4": 2332, "1-5": 7216, "1-6": 2578,
    "2-1": 2363, "2-2": 3417, "2-3": 2572, "2-4": 2331, "2-5": 4854, "2-6": 2737,
    "3-1": 1738, "3-2": 2166, "3-3": 1997, "3-4": 2219, "3-5": 4039, "3-6": 3059,
    "4-1": 3949, "4-2": 4086, "4-3": 3641, "4-4": 3596, "4-5": 9319, "4-6": 3682, "playground": 1249,
}  # fmt: skip


@pytest.mark.parametrize(("level", "ticks"), TICKS.items())
def test_a_released_replay_wins_in_the_same_ticks(level, ticks):
    end = json.loads(quadhop_in_process("replay", level, REPLAYS / f"{level}.replay", "--json").stdout)
    assert (end["finished"], end["ticks"]) == (True, ticks)


def test_a_released_save_keeps_its_levels_gems_and_hats_and_its_times_are_an_earlier_editions(user_folder):
    remade = sorted(path.stem for path in EARLIER_LEVELS.glob("*.tmx"))
    save = json.loads((REPLAYS.parent / "v4" / "save.json").read_text())
    for name in remade:
        inputs, _, rules = read_replay(REPLAYS / f"{name}.replay")
        gems = [gem.object_id for gem in load_level(EARLIER_LEVELS / f"{name}.tmx").level.with_role(Role.GEM)]
        run = {"ticks": TICKS[name], "inputs": encode(inputs), "rules": rules.number}
        save["levels"][name] = run | {"coins": 50, "gems": gems, "deaths": 0, "assisted": False}
    (user_folder / "save.json").write_text(json.dumps(save))
    campaign = own_campaign()
    progress = Progress(campaign, pytest.fail)
    for entry in map(campaign.entry, remade):
        assert (progress.best(entry), progress.earlier_record(entry).ticks) == (None, TICKS[entry.id])
        assert len(progress.gems_in(entry)) == 3
    opened = {campaign.entries[index].id for index in progress.open_levels()}
    assert opened == {f"{land}-{level}" for land in "123" for level in "123456"}
    assert (len(remade), progress.hats()[-1].title, progress.hat_worn().title) == (
        13,
        "Bobble hat",
        "Lucky leaf",
    )
