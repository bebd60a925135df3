"""Scenes, the ending and credits: when they show, what they look like, and mistakes in them."""

import re
import time
from dataclasses import replace

import numpy as np
import pytest

from atlas_core import AssetError, AssetWarning, draw_stats
from game.app.flow import Flow
from game.app.scene_scheduler import SceneScheduler
from game.campaigns.campaign import open_campaign, own_campaign
from game.campaigns.campaign_faults import campaign_faults, checked_scene
from game.campaigns.story_files import scene_art
from game.errors import GameError
from game.menus.cutscenes.motion import ActorSnapshot
from game.menus.shell import Shell
from game.paths import LEVELS
from game.tools.check.check import check_all
from game.tools.check.report.level_check import Options
from game.tools.design.scene_preview import ScenePreview
from game.tools.design.share import share
from tests.support.campaigns import write_lands, write_tune, write_zip
from tests.support.commands import assert_refused, desktop, quadhop, wait_for
from tests.support.maps import flat
from tests.support.shell import at_title, choose, labels, level_id, picture, skip_scenes, tap, top, wait, win

RED, GREEN = (255, 0, 0), (0, 255, 0)
STORY = """
[[scene]]
id = "start"
before = "a"
backdrop = "sky.png"
lines = [{ at = 0.5, text = "Once upon a time" }]
view = [{ at = 3, to = [300, 100], zoom = 2 }]
[[scene.actor]]
name = "kite"
art = "./kite"
moves = [{ to = [100, 100] }, { at = 1, seconds = 2, to = [300, 100], sound = "whoosh.wav" }]
[[scene.actor]]
art = "magpie"
moves = [{ on = "kite", to = [0, 120], pose = "fly" }]

[[scene]]
id = "middle"
after = "a"
backdrop = "hall.tmx"
[[scene.actor]]
art = "hero"
behind = "ground"
moves = [{ to = [40, 40] }]

[[scene]]
id = "last"

[[scene]]
id = "reward"
after = ["hard", "b"]

[ending]
scene = "last"

[[credit]]
title = "Made by"
lines = ["Ann"]
"""


def write_story(folder, story=STORY):
    (folder / "kite").mkdir(exist_ok=True)
    flat([RED], 20).save(folder / "kite" / "idle.png")
    flat([GREEN], 640).crop((0, 0, 640, 360)).save(folder / "sky.png")
    write_tune(folder / "whoosh.wav")
    return write_lands(folder, ("a hard", "gems = { hard = 1 }"), ("b", story))


def red_box(shell):
    columns = np.nonzero((picture(shell) == RED).all(axis=2))[1]
    return columns.min(), columns.max() + 1


def test_each_is_shown_once_at_its_place_and_again_from_the_menu(gl, tmp_path):
    campaign, seen = write_story(tmp_path), []
    for _ in range(2):
        shell = at_title(campaign)
        choose(shell, "Levels")
        tap(shell, "HOME", "ENTER")
        for _ in "ab":
            seen += skip_scenes(shell)
            seen.append(level_id(shell))
            win(shell)
            tap(shell, "ENTER")
        seen += skip_scenes(shell)
        assert top(shell) == "EndingScreen"
    assert " ".join(seen) == "start a middle b last last a b last last"  # the second press skips the credits
    shell.go(lambda: Flow(shell, campaign).enter(1))
    wait(shell, 0.5)
    win(shell)
    tap(shell, "ENTER")
    assert (skip_scenes(shell), top(shell)) == (["reward"], "LevelSelect")
    shell = at_title(campaign)
    choose(shell, "Story")
    assert labels(shell) == ["start", "middle", "last", "reward", "Credits", "Back"]
    choose(shell, "middle")
    assert (skip_scenes(shell), top(shell)) == (["middle"], "StoryMenu")


def test_one_that_quitting_cut_off_comes_at_the_next_start(gl, tmp_path):
    campaign, seen = write_story(tmp_path), []
    for _ in range(3):
        shell = at_title(campaign)
        tap(shell, "ENTER")
        seen.append(skip_scenes(shell))
        if top(shell) == "PlayScreen":
            win(shell)
    assert (seen, top(shell)) == ([["start"], ["middle"], ["last", "last"]], "EndingScreen")


def test_it_plays_through_by_itself_with_its_moves_sound_and_line(gl, tmp_path):
    shell, sounds = Shell(), []
    shell.audio.play = sounds.append
    shell.push(screen := Flow(shell, write_story(tmp_path)).resume())
    assert tuple(picture(shell)[40, 600]) == GREEN
    screen.player.seconds = 2
    assert screen.line == ("Once upon a time", 1.5)
    screen.player.seconds = 3
    assert red_box(shell) == (300, 340)  # twice its size, in the middle of the view
    wait(shell, 2)
    assert (top(shell), sounds[:1]) == ("PlayScreen", [tmp_path / "whoosh.wav"])


def test_a_jump_left_over_from_play_does_not_skip_it(gl, tmp_path):
    shell = Shell()
    shell.push(Flow(shell, write_story(tmp_path)).resume())
    tap(shell, "SPACE", "LEFT")
    assert top(shell) == "CutsceneScreen"
    tap(shell, "SPACE")
    assert top(shell) == "PlayScreen"


def actors_of(folder, *actors):
    tables = "".join(f'[[scene.actor]]\nart = "gem"\n{actor}\n' for actor in actors)
    return write_story(folder, f'[[scene]]\nid = "s"\nbefore = "a"\n{tables}').manifest.story.scenes[0].actors


@pytest.mark.parametrize(
    ("move", "place"),
    [
        ("to = [100, 0]", (50, 0)),
        ('to = [100, 0], ease = "in"', (25, 0)),
        ("arc = 30", (0, -30)),
        ('to = [0, -20], on = "post"', (100, 40)),
        ("to = [100, 0], at = 1.5", (0, 0)),
    ],
)
def test_half_way_through_a_move(tmp_path, move, place):
    post = 'name = "post"\nmoves = [{ to = [200, 100] }]'
    actors = actors_of(tmp_path, post, f"moves = [{{ to = [0, 0] }}, {{ seconds = 2, {move} }}]")
    values = ActorSnapshot(actors, 1).actor(1)
    assert (values["x"], values["y"]) == place


def test_copies_set_out_in_turn_and_fill_their_area(tmp_path):
    moves = "moves = [{ at = 1, to = [0, 0], scatter = [100, 10] }]"
    actors = actors_of(tmp_path, f"copies = 20\nevery = 0.5\n{moves}")
    assert [ActorSnapshot(actors, 2).actor(0, copy) is not None for copy in range(4)] == [
        True,
        True,
        True,
        False,
    ]
    across = sorted(ActorSnapshot(actors, 20).actor(0, copy)["x"] for copy in range(20))
    assert -50 <= across[0] < across[-1] <= 50
    assert np.diff(across).max() < 20


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('before = "a"', 'before = "z"', "scene 1, key 'before': 'z' is unknown"),
        ('before = "a"', "", "scene 1, key 'before': a scene is shown at one place"),
        ('after = "a"', 'after = "a"\nbefore = "b"', "scene 2, key 'before': a scene is shown at one place"),
        ('after = "a"', "after = [1]", "scene 2, key 'after': it should be a name"),
        ('id = "middle"', 'id = "start"', "two scenes have the id 'start'"),
        ('scene = "last"', 'scene = "lsat"', "ending, key 'scene'.*did you mean 'last'"),
        ("seconds = 2", "secs = 2", "scene 1, actor 1, move 2, key 'secs': unknown key"),
        ("seconds = 2", "seconds = nan", "move 2, key 'seconds': it should be a number from 0 to 300"),
        ("zoom = 2", "zoom = 0", "scene 1, view 1, key 'zoom': it should be a number from 0.25 to 8"),
        ("to = [40, 40]", "to = [40]", "key 'to': it should be two numbers"),
        ("to = [40, 40]", "size = 2", "key 'moves': the first should say where the actor is"),
        ('on = "kite"', 'on = "kyte"', "no actor above this one has the name 'kyte'"),
        ('"whoosh.wav"', '"jmup"', "key 'sound'.*did you mean 'jump'"),
        ('name = "kite"', 'name = "kite"\ncolor = "red"', "key 'color': it should be like"),
        ('name = "kite"', 'name = "kite"\ncopies = 500', "over the limit of 500"),
        (
            '[{ at = 0.5, text = "Once upon a time" }]',
            '["Once"]',
            "key 'lines': it should be a list of tables",
        ),
        ('["Ann"]', "[1]", "credit 1, key 'lines'"),
    ],
)
def test_a_mistake_in_the_manifest_is_named(tmp_path, old, new, words):
    with pytest.raises(AssetError, match=words):
        write_story(tmp_path, STORY.replace(old, new))


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"sky.png"', '"skye.png"', "skye.png.*not found"),
        ('"./kite"', '"kite"', "scene 'start', actor 1, key 'art': the game has no frames named 'kite'"),
        ('"fly"', '"flu"', "actor 2, key 'pose': its art has no pose 'flu'"),
        ('"ground"', '"gruond"', "key 'behind'.*did you mean 'ground'"),
    ],
)
def test_a_mistake_in_the_art_is_found_stops_sharing_and_is_played_past(gl, tmp_path, old, new, words):
    campaign = write_story(tmp_path, STORY.replace(old, new))
    [finding] = next(check_all([campaign], Options(), workers=1)).findings
    assert re.search(words, str(finding))
    with pytest.raises(GameError, match=words):
        share(campaign, tmp_path / "out.zip")
    shell = at_title(campaign)
    with pytest.warns(AssetWarning, match=words):
        for _ in "ab":
            tap(shell, "ENTER")
            skip_scenes(shell)
            win(shell)


def test_a_level_as_a_backdrop_shows_no_second_hero():
    scene = replace(own_campaign().manifest.story.scenes[0], backdrop=LEVELS / "1-1.tmx")
    backdrop = scene_art(scene, own_campaign().manifest.path).backdrop
    assert [item.class_name for item in backdrop.objects if not item.visible] == ["spawn"]


def test_a_side_level_that_wants_more_gems_than_there_are_is_found(tmp_path):
    [fault] = campaign_faults(write_lands(tmp_path, ("a b hard", "gems = { hard = 3 }")))
    assert "land 1, key 'gems': 'hard' can never open: it wants 3 gems" in str(fault)


def test_a_shared_zip_shows_the_same_scenes(gl, tmp_path):
    (folder := tmp_path / "work").mkdir()
    share(write_story(folder), tmp_path / "out.zip")
    pictures = []
    for campaign in (open_campaign(folder), open_campaign(tmp_path / "out.zip")):
        shell = Shell()
        for scene in campaign.manifest.story.scenes[:2]:
            shell.close()
            shell.push(SceneScheduler(shell, shell.progress_in(campaign)).show(scene, None))
            pictures.append(picture(shell).tobytes())
        assert [tune.is_file() for tune in campaign.own_tunes] == [True]
    assert pictures[:2] == pictures[2:] and pictures[0] != pictures[1]


@pytest.mark.parametrize("name", ["sky.png", "./kite", "whoosh.wav"])
def test_a_zips_scenes_name_nothing_outside_it(tmp_path, name):
    (folder := tmp_path / "work").mkdir()
    write_story(folder, STORY.replace(f'"{name}"', f'"../{name}"'))
    with pytest.raises(AssetError, match="outside the zip"):
        open_campaign(write_zip(tmp_path / "a.zip", folder))


def test_a_preview_shows_each_edit_outlasts_a_mistake_and_saves_nothing(gl, tmp_path, user_folder):
    shell = Shell()
    shell.push(ScenePreview(shell, write_story(tmp_path), "start").screen())
    write_story(tmp_path, STORY.replace("[100, 100]", "[50, 200]"))
    tap(shell, "ENTER")
    (tmp_path / "campaign.toml").write_text("format =")
    with pytest.warns(AssetWarning, match="malformed"):
        tap(shell, "ENTER")
    wait(shell, 0.2)
    assert (red_box(shell), list(user_folder.rglob("*.json"))) == ((40, 60), [])
    with pytest.raises(AssetError, match="no scene 'strat'; did you mean 'start'"):
        checked_scene(write_story(tmp_path), "strat")


def test_the_command_shows_a_scene_in_a_window(tmp_path):
    write_story(tmp_path)
    assert_refused(quadhop("play", tmp_path, "--scene", "strat"), "did you mean 'start'")
    assert quadhop("play", "1-1", "--scene", "start").returncode == 2
    with desktop() as screen:
        screen.start("play", tmp_path, "--scene", "start")
        wait_for(lambda: screen.screenshot().getpixel((640, 200)) == GREEN)
        screen.press("Return")
        time.sleep(1)  # skipping it leads to itself, not to the level
        wait_for(lambda: screen.screenshot().getpixel((640, 200)) == GREEN)


def test_the_games_own_story_has_no_fault():
    assert campaign_faults(own_campaign()) == []


@pytest.mark.parametrize("scene", own_campaign().manifest.story.scenes, ids=lambda scene: scene.id)
def test_each_of_the_games_scenes_is_short_moves_and_is_cheap_to_draw(gl, scene):
    shell, pictures = Shell(), set()
    shell.push(screen := SceneScheduler(shell, shell.progress_in(own_campaign())).show(scene, None))
    for step in range(5):
        screen.player.seconds = scene.seconds * step / 5
        draw_stats.reset()
        pictures.add(picture(shell).tobytes())
        assert draw_stats.calls <= 16 and draw_stats.quads <= 3500
    assert len(pictures) == 5 and scene.lines and scene.seconds < 25
