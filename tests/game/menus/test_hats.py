"""Earning a hat, choosing it and wearing it."""

import numpy as np
import pytest

from assets.workshop.actors.hero import ANIMATIONS
from atlas_core import AssetError, draw_stats
from game.app.flow import Flow
from game.campaigns.art.art_files import game_sprites
from game.campaigns.campaign import open_campaign, own_campaign
from game.campaigns.campaign_faults import campaign_faults
from game.kinds.looks.pose import Pose
from game.menus.hero_preview import HeroPreview
from game.menus.shell import Shell
from game.palette import INK
from game.saves.progress import Progress
from game.saves.record import Record
from game.stage.hat import HEADS
from game.tools.design.share import share
from tests.support.campaigns import write_lands
from tests.support.levels import write_level
from tests.support.maps import flat
from tests.support.shell import at_title, choose, labels, picture, tap, top, wait, win

RED, GREEN = (255, 0, 0), (0, 255, 0)
HATS = """
[[hat]]
title = "Crown"
coins = 4
art = "hats_crown"
[[hat]]
title = "Fez"
coins = 2
art = "fez.png"
"""


def with_hats(folder, hats=HATS):
    """Write a campaign with hats, and two levels of two coins each."""
    flat([RED], 6).save(folder / "fez.png")
    campaign = write_lands(folder, ("a b", hats))
    for entry in campaign.entries:
        write_level(folder, "........ ........ .P.oo.E. ########", name=entry.path.name)
    return campaign


def wearing(campaign, title, coins=2):
    progress = Progress(campaign, pytest.fail)
    progress.hat = title
    progress.add(campaign.entries[0].id, Record(9, "9R", coins, [], 0))
    return campaign


def middle_of(pixels, colour):
    rows, columns = np.nonzero((pixels == colour).all(axis=2))
    return (columns.mean() + 0.5, rows.mean() + 0.5) if len(rows) else None


def test_it_is_earned_tried_on_and_worn_in_play_on_the_map_and_after_quitting(gl, tmp_path):
    shell = at_title(campaign := with_hats(tmp_path))
    tap(shell, "ENTER")
    assert middle_of(picture(shell), RED) is None
    assert [reward.text for reward in win(shell).rewards] == ["A new hat: Fez"]
    choose(shell, "Try on")
    assert shell.screens[-1].next_hat_text == "Next: Crown, in 2 coins"
    tap(shell, "ENTER", "RIGHT", "ENTER")
    assert (shell.screens[-1].status, shell.progress_in(campaign).hat) == ("2 coins more to go", "Fez")
    tap(shell, "ESCAPE")
    choose(shell, "Play again")
    assert middle_of(picture(shell), RED)
    assert (win(shell).rewards, "Try on the hat" in labels(shell)) == ([], False)  # the same coins count once
    shell = Shell()
    shell.push(Flow(shell, campaign).select(0))
    assert middle_of(picture(shell), RED)
    tap(shell, "R")
    shell.click(*shell.screens[-1].tile_boxes()[0].center)
    shell.right_click()
    assert (top(shell), middle_of(picture(shell), RED)) == ("LevelSelect", None)


def test_a_save_cannot_wear_what_its_coins_have_not_earned_or_what_is_gone(tmp_path):
    campaign = with_hats(tmp_path)
    worn = [Progress(wearing(campaign, title), pytest.fail).hat_worn() for title in ("Crown", "Cap", "Fez")]
    assert [hat and hat.title for hat in worn] == [None, None, "Fez"]


def test_every_frame_of_quad_has_its_head_where_it_was_drawn():
    frames = {f"hero/{pose}_{number}" for pose, heads in HEADS.items() for number in range(len(heads))}
    assert frames == {name for name in game_sprites() if name.startswith("hero/")}
    for name, poses in ANIMATIONS.items():
        assert HEADS[name] == tuple((12 + pose.lean, 9 + pose.bob) for pose in poses)


def hat_offset(campaign, pose, size=1):
    """Return where the hat is drawn, relative to the hero's feet."""
    shell = Shell()
    hero = HeroPreview(shell.painter, campaign.first, campaign.hat_art(campaign.manifest.story.hats[0]))
    with shell.canvas.drawing():
        shell.canvas.clear(INK)
        hero.draw(pose, 0, (100, 100), size)
        shell.painter.draw()
    x, y = middle_of(np.asarray(shell.canvas.to_image()), RED)
    return x - 100, y - 100


def test_it_leans_turns_and_grows_with_him(gl, tmp_path):
    campaign = with_hats(tmp_path)
    assert hat_offset(campaign, Pose("idle")) == (0, -15)
    assert hat_offset(campaign, Pose("dash", facing=-1), size=2) == (-6, -28)


def test_a_campaigns_own_hero_wears_it_on_top(gl, tmp_path):
    flat([GREEN], 30).save(tmp_path / "knight.png")
    assert hat_offset(with_hats(tmp_path, HATS + '[hero]\nart = "knight.png"'), Pose("run")) == (0, -29)


def test_the_games_hats_cost_no_draw_call_and_change_no_run(gl):
    seen = []
    for title in ("", own_campaign().manifest.story.hats[0].title):
        shell = Shell()
        shell.push(Flow(shell, wearing(own_campaign(), title, coins=99)).level(1))
        shell.press("RIGHT")
        wait(shell, 0.5)
        draw_stats.reset()
        seen.append((picture(shell).tobytes(), draw_stats.calls, shell.screens[0].stage.run.state))
    assert [bare == hatted for bare, hatted in zip(*seen, strict=True)] == [False, True, True]


def test_a_long_row_scrolls_to_the_last(gl, tmp_path):
    hats = "".join(f'[[hat]]\ntitle = "No. {number}"\ncoins = 0\nart = "gem"\n' for number in range(30))
    shell = at_title(with_hats(tmp_path, hats))
    choose(shell, "Hats")
    shell.scroll(99)
    assert list(shell.screens[-1].tile_boxes()) == list(range(20, 31))
    assert picture(shell).any() and shell.screens[-1].next_hat_text == "Every hat is yours!"


def test_sharing_takes_its_picture(tmp_path):
    share(with_hats(tmp_path), tmp_path / "out.zip")
    shared = open_campaign(tmp_path / "out.zip")
    assert [bool(shared.hat_art(hat)) for hat in shared.manifest.story.hats] == [True, True]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("coins = 4", "", "hat 1, key 'coins': it is missing"),
        ("coins = 4", "coins = -1", "hat 1, key 'coins': it should be a number from 0"),
        ('"Fez"', '"Crown"', "hat 2, key 'title': each hat needs one of its own"),
    ],
)
def test_a_mistake_in_the_manifest_is_named(tmp_path, old, new, words):
    with pytest.raises(AssetError, match=words):
        with_hats(tmp_path, HATS.replace(old, new))


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("coins = 4", "coins = 5", "hat 'Crown', key 'coins': it can never be worn"),
        ("hats_crown", "hats_crwon", "did you mean 'hats_crown'"),
        ("fez.png", "fes.png", "fes.png"),
    ],
)
def test_one_that_cannot_be_worn_is_found_and_harms_no_screen(gl, tmp_path, old, new, words):
    campaign = wearing(with_hats(tmp_path, HATS.replace(old, new)), "Fez")
    [fault] = campaign_faults(campaign)
    assert words in str(fault)
    shell = at_title(campaign)
    choose(shell, "Hats")
    assert picture(shell).any()
