"""The pause screen's figures, the options for flashes and contrast, and the list of scenes."""

from itertools import pairwise

import numpy as np
import pytest

from atlas_core import draw_stats
from game.campaigns.campaign import own_campaign
from game.menus.cutscenes.player import ScenePlayer
from game.menus.shell import Shell
from game.saves.replay import decode, read_replay
from tests.support.campaigns import write_lands
from tests.support.levels import thing, write_level
from tests.support.shell import at_title, choose, labels, perform, picture, playing, skip_scenes, tap, top

pytestmark = pytest.mark.usefixtures("gl")

HALL = ["." * 40] * 9 + [".P.o.G......G........................E..", "#" * 40]


def test_the_pause_screen_has_the_level_its_gems_and_the_falls(tmp_path):
    write_lands(tmp_path, ("a b", ""), ("c", ""))
    shell = playing(write_level(tmp_path, HALL, name="b.tmx", title="The hall"))
    tap(shell, "ESCAPE")
    first = picture(shell)[60:300, 220:420]
    tap(shell, "ESCAPE")
    perform(shell, decode("45R 1T 60"))
    tap(shell, "ESCAPE")
    menu = shell.screens[-1]
    assert menu.level_name == "1-2  The hall"
    assert [row[1:] for row in menu.rows] == [("Gems found", "1 / 2"), ("Coins", "1 / 1"), ("Falls", "1")]
    assert np.abs(picture(shell)[60:300, 220:420].astype(int) - first).max() > 150


def test_story_comes_back_to_its_list():
    shell = at_title()
    choose(shell, "Story", "Credits")
    skip_scenes(shell)
    assert (top(shell), labels(shell)[shell.screens[-1].cursor]) == ("StoryMenu", "Credits")
    tap(shell, "ESCAPE")
    assert (top(shell), labels(shell)[shell.screens[-1].cursor]) == ("TitleScreen", "Story")


def test_the_options_are_saved():
    shell = at_title()
    choose(shell, "Options", "Reduce flashes", "High contrast")
    assert Shell().settings.reduce_flashes and Shell().settings.high_contrast


@pytest.mark.parametrize("reduce_flashes", [False, True])
def test_with_fewer_flashes_night_fades_to_day(reduce_flashes):
    path = own_campaign().first.path
    inputs = iter(read_replay(path.with_suffix(".replay")).inputs)
    shell = playing(path)
    shell.settings.reduce_flashes = reduce_flashes
    stage = shell.screens[0].stage
    night = stage.file.maps[0].tilemap.layers[0]
    is_night = stage.file.presence[night]
    picture(shell)
    while is_night(stage.run.state):
        stage.layers.choose(stage.run.state, stage.file.islands[0], stage.file.islands[0])
        stage.tick(next(inputs))
    skies = []
    for _ in range(8):
        skies.append(picture(shell)[:120].mean())
        perform(shell, [0] * 20)
    assert skies[-1] > 150
    assert (skies[0] < 120) == reduce_flashes
    assert np.abs(np.diff(skies)).max() < 50


def test_high_contrast_dims_the_sky_but_not_the_ground_and_costs_no_call():
    shell = playing(own_campaign().first.path)
    perform(shell, [0] * 30)
    pictures, calls = [], []
    for is_on in (False, False, True, False):
        shell.settings.high_contrast = is_on
        draw_stats.reset()
        pictures.append(picture(shell).astype(int))
        calls.append(draw_stats.calls)
    _, plain, dimmed, again = pictures
    stage = shell.screens[0].stage
    x, feet = stage.run.state.middle_x - stage.corner[0], stage.run.state.feet - stage.corner[1]
    assert dimmed[:100].mean() < 0.6 * plain[:100].mean()
    assert (dimmed[feet - 8 : feet - 4, x] == plain[feet - 8 : feet - 4, x]).all()
    assert np.abs(dimmed - plain)[feet + 2 : feet + 6, x - 16 : x + 16].mean() < 8
    assert (again == plain).all() and calls[2] == calls[1]


@pytest.mark.parametrize(
    ("flashing", "most"),
    [(thing("light", 20, 9, flicker=1.0), 0), (thing("switch", 3, 9, seconds=1.6), 4)],
)
def test_reduced_flashes_steady_a_light_and_slow_a_warning(tmp_path, flashing, most):
    changes = []
    for is_on in (False, True):
        shell = playing(
            write_level(
                tmp_path, [row.replace("o", ".") for row in HALL], flashing, ambient=("color", "#404040")
            )
        )
        shell.settings.reduce_flashes = is_on
        perform(shell, decode("20R 20L 10"))
        stage, seen = shell.screens[0].stage, []
        x, y = stage.file.placed[-1].box.center
        for _ in range(20):
            perform(shell, [0] * 3)
            seen.append(picture(shell)[y - stage.corner[1] - 4 :, x - stage.corner[0]][:8].tobytes())
        changes.append(sum(a != b for a, b in pairwise(seen)))
    assert changes[1] <= most < changes[0]


def test_a_scene_does_not_flash_when_flashes_are_reduced():
    shell, campaign = Shell(), own_campaign()
    moves = [(move, scene) for scene in campaign.manifest.story.scenes for move in scene.view]
    move, scene = max(moves, key=lambda pair: pair[0].glides.get("flash", 0))
    player = ScenePlayer(shell, shell.progress_in(campaign), scene)
    player.seconds, lights = move.end + 0.01, []
    for is_on in (False, True):
        shell.settings.reduce_flashes = is_on
        with shell.canvas.drawing():
            player.draw()
            shell.painter.draw()
        lights.append(np.asarray(shell.canvas.to_image()).mean())
    # The flash takes the picture that share of the way to white, but for the bands above and below.
    assert lights[0] - lights[1] > 0.75 * move.glides["flash"] * (255 - lights[1]) > 20
