import shutil
from functools import partial
from time import monotonic

import numpy as np
import pytest

from atlas_core import pack
from game.campaigns.campaign import LevelEntry
from game.palette import ALARM, GOLD
from game.tools.design.designer import DesignerScreen
from tests.support import maps
from tests.support.commands import desktop, wait_for
from tests.support.disk import copy_folder
from tests.support.levels import Run
from tests.support.maps import tag
from tests.support.shell import picture, playing, tap, wait

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
FLOOR, PROP = (300, 352), (392, 336)  # on the canvas
pytestmark = pytest.mark.usefixtures("gl")


@pytest.fixture
def folder(tmp_path):
    """A level in several files: a red floor from a tileset, and a red prop from a template and an atlas."""
    for name in ("art", "loose"):
        (tmp_path / name).mkdir()
    solid = tag("tile", id=0, type="solid") + tag("tile", id=1, type="solid")
    (tmp_path / "art/set.tsx").write_text(maps.sheet(tmp_path / "art", maps.flat([RED, BLUE]), solid))
    named = maps.properties(atlas=("file", "../props.plist"))
    props = maps.collection(tmp_path / "loose", {0: maps.flat([RED]), 1: maps.flat([BLUE])}, named)
    (tmp_path / "art/props.tsx").write_text(props)  # its images exist only in the atlas
    pack(tmp_path / "loose", tmp_path / "props.plist")
    (tmp_path / "prop.tx").write_text(
        tag("template", tag("tileset", firstgid=1, source="art/props.tsx") + tag("object", gid=1))
    )
    objects = tag("object", id=1, type="spawn", x=40, y=48) + tag("object", id=2, type="exit", x=620, y=48)
    objects += tag("object", id=3, template="prop.tx", x=384, y=48)
    gids = np.zeros((4, 40), int)
    gids[3] = 1
    maps.write_map(
        tmp_path,
        tag("tileset", firstgid=1, source="art/set.tsx"),
        maps.layer(gids),
        tag("objectgroup", objects),
        width=40,
        height=4,
    )
    return tmp_path


@pytest.fixture
def shell(folder):
    shell = playing(
        folder / "map.tmx",
        partial(DesignerScreen, reload=partial(LevelEntry(folder / "map.tmx").load, lenient=True)),
    )
    yield shell
    shell.close()


def until(shell, condition):
    def frame():
        shell.update(1 / 60)
        return condition(picture(shell))

    wait_for(frame)


def shows(shell, point, color):
    until(shell, lambda pixels: tuple(pixels[point[1], point[0]]) == color)


def has_alarm(pixels):
    return (pixels == ALARM).all(axis=2).any()


def edit(path, old, new, rename=False):
    draft = path.with_suffix(".draft") if rename else path
    draft.write_text(path.read_text().replace(old, new))
    draft.replace(path)


@pytest.mark.parametrize("rename", [False, True])
@pytest.mark.parametrize(
    ("name", "old", "new", "point"),
    [
        ("map.tmx", "1,1", "2,2", FLOOR),
        ("art/set.tsx", "<image", '<tileoffset x="0" y="-16"/><image', (300, 336)),
        ("prop.tx", '<object gid="1"', '<object gid="2"', PROP),
    ],
    ids=["map", "tileset", "template"],
)
def test_a_save_shows(shell, folder, name, old, new, point, rename):
    expected = RED if "tileoffset" in new else BLUE
    assert tuple(picture(shell)[point[1], point[0]]) != expected
    edit(folder / name, old, new, rename)
    shows(shell, point, expected)


def test_a_new_image_and_a_new_atlas_show(shell, folder):
    maps.flat([GREEN, BLUE]).save(folder / "art/sheet.png")
    shows(shell, FLOOR, GREEN)
    maps.flat([GREEN]).save(folder / "loose/tile0.png")
    pack(folder / "loose", folder / "props.plist")
    shows(shell, PROP, GREEN)


@pytest.mark.parametrize(
    "name", ["map.tmx", "art/set.tsx", "art/sheet.png", "prop.tx", "props.plist", "props.png"]
)
def test_a_broken_file_leaves_the_last_good_level_until_it_is_mended(shell, folder, name):
    whole = (folder / name).read_bytes()
    damages = [lambda: (folder / name).write_bytes(whole[: len(whole) // 2]), (folder / name).unlink]
    for damage in damages[: 1 if name == "art/sheet.png" else 2]:
        damage()
        until(shell, has_alarm)
        assert str(folder / name) in shell.screens[0].message
        assert tuple(picture(shell)[FLOOR[1] + 6, FLOOR[0]]) == RED
        (folder / name).write_bytes(whole)
        until(shell, lambda pixels: not has_alarm(pixels))


@pytest.mark.filterwarnings("ignore:.*a placeholder is drawn")
def test_a_missing_image_is_a_placeholder_until_it_is_back(shell, folder):
    (folder / "art/sheet.png").rename(folder / "away.png")
    until(shell, lambda pixels: "sheet.png: file not found" in shell.screens[0].message)
    assert shell.screens[0].stage.file.findings[0].kind == "missing-file"
    assert Run(shell.screens[0].stage.file.level).play("30")[-1].grounded
    maps.flat([GREEN, BLUE]).save(folder / "art/sheet.png")
    shows(shell, FLOOR, GREEN)


@pytest.mark.parametrize("name", ["", "art"], ids=["the map's", "a tileset's"])
@pytest.mark.parametrize("pause", [0, 0.2])
def test_it_goes_on_watching_a_folder_that_is_replaced(shell, folder, tmp_path_factory, name, pause):
    copy = copy_folder(folder / name, tmp_path_factory.mktemp("spare") / "copy")
    shutil.rmtree(folder / name)
    deadline = monotonic() + pause
    until(shell, lambda _: monotonic() > deadline)
    copy.rename(folder / name)
    for color in (GREEN, BLUE):
        maps.flat([color, color]).save(folder / "art/sheet.png")
        shows(shell, FLOOR, color)


def test_the_hero_stays_where_there_is_room(shell, folder):
    shell.press("RIGHT")
    wait(shell, 0.5)
    shell.controls.release("RIGHT")
    wait(shell, 0.3)
    designer = shell.screens[0]
    x = designer.stage.run.state.x
    edit(folder / "map.tmx", "1,1", "2,2")
    shows(shell, FLOOR, BLUE)
    assert designer.stage.run.state.x == x > 100
    edit(folder / "map.tmx", "\n0,0,0,0,0,0,0,0,0,0,0", "\n0,0,0,0,0,1,1,1,1,1,1")
    edit(folder / "map.tmx", ">0,0,0,0,0,0,0,0,0,0,0", ">0,0,0,0,0,1,1,1,1,1,1")
    shows(shell, (100, 300), RED)
    assert designer.stage.run.level.has_room(designer.stage.run.state)
    assert designer.stage.run.state.x == 35


def test_the_overlay_freezes_steps_teleports_and_traces_a_jump(shell):
    designer = shell.screens[0]
    wait(shell, 3)
    tap(shell, "F2", "F6")
    assert tuple(picture(shell)[344, 300]) == (255, 255, 255)  # the floor's outline
    tick = designer.stage.run.state.tick
    tap(shell, "F7", "F7")
    assert designer.stage.run.state.tick == tick + 2
    designer.click(200, 336)
    assert designer.stage.run.state.x == 195
    tap(shell, "F6")
    for source in ("RIGHT", "SPACE"):
        shell.press(source)
    wait(shell, 1)
    assert (picture(shell)[280:340, 200:320] == GOLD).all(axis=2).sum() > 80


def test_the_viewer_watches_too(folder):
    with desktop() as screen:
        screen.start("view", folder / "map.tmx", "--watch")
        wait_for(lambda: screen.screenshot().getpixel((600, 408)) == RED)
        edit(folder / "map.tmx", "1,1", "2,2", rename=True)
        wait_for(lambda: screen.screenshot().getpixel((600, 408)) == BLUE)
