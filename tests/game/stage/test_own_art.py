"""The designer's own pictures and sounds."""

import json
import shutil
import zipfile
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from atlas_core import FLIP_X, AssetError, draw_stats
from game.campaigns.art.pose_names import animation_for, usual_animation
from game.campaigns.campaign import open_campaign
from game.campaigns.level.level_file import read_level
from game.campaigns.sharing.lookup import locate_level
from game.kinds import OBJECT_KINDS
from game.saves.replay import decode
from game.sim.state import Event
from game.stage.sounds import sound_of
from game.stage.sprite_resolver import SpriteResolver
from game.tools.design.new import new_project
from game.tools.view.playback import frames, last_frame
from tests.support import maps
from tests.support.campaigns import write_tune
from tests.support.commands import quadhop
from tests.support.disk import copy_folder
from tests.support.levels import of_kind, thing, write_level
from tests.support.maps import tag
from tests.support.pictures import ROOT

MOSS = ROOT / "docs" / "examples" / "moss"
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
HALL = ["." * 40] * 4 + [".P" + "." * 36 + "E.", "#" * 40]  # its floor is at y = 344 of the view
pytestmark = pytest.mark.usefixtures("gl")


def shot(level, inputs="1"):
    return np.asarray(last_frame(locate_level(level)[0].load(), decode(inputs), None))


def box_of(pixels, color):
    """Under the HUD."""
    rows, columns = np.nonzero((pixels[40:] == color).all(axis=2))
    return (columns.min(), rows.min() + 40, columns.max() + 1, rows.max() + 41) if len(rows) else None


def with_tiles(folder, picture, *objects, body=""):
    level = write_level(folder, HALL, *objects)
    tiles = maps.sheet(folder, picture, body, name="own", firstgid=100)
    level.write_text(level.read_text().replace("<layer", tiles + "<layer"))
    return level


def campaign(folder, tables, *objects):
    (folder / "campaign.toml").write_text(f'format = 1\nid = "a"\n[[land]]\nlevels = ["map.tmx"]\n{tables}')
    return write_level(folder, HALL, *objects)


def test_the_case_shows_the_designers_hero_walker_coin_saw_and_exit():
    cases = Path(__file__).parents[1] / "campaigns" / "cases"
    mine = np.asarray(Image.open(cases / "mine.png").convert("RGB"))
    at_once, at_rest = (shot(cases / "ownart.tmx", ticks) for ticks in ("1", "40"))
    for x, pixels in [(16, at_rest), *((x, at_once) for x in (150, 300, 350, 400))]:
        near = [pixels[296:328, left : left + 32] for left in (x - 1, x)]
        assert any(np.array_equal(it, mine) or np.array_equal(it, mine[:, ::-1]) for it in near), x


def test_a_fallen_star_lands_where_tiled_shows_its_tile(tmp_path):
    star = tag("object", id=1, type="fallen_star", gid=100, x=200, y=80, width=24, height=20)
    level = with_tiles(tmp_path, maps.flat([RED]), star)
    assert box_of(shot(level), RED) is None
    rows, columns = np.nonzero((shot(level, "200") == RED[:3]).all(axis=2))
    assert (columns.min(), columns.max(), rows.min(), rows.max()) == (200, 223, 324, 343)


@pytest.mark.parametrize(
    "name", [name for name, kind in OBJECT_KINDS.items() if not kind.is_marker and name != "fallen_star"]
)
def test_any_kind_is_drawn_where_tiled_shows_its_tile(tmp_path, name):
    level = with_tiles(
        tmp_path, maps.flat([RED]), tag("object", id=1, type=name, gid=100, x=300, y=80, width=24, height=20)
    )
    pixels = shot(level).astype(int)
    rows, columns = np.nonzero(pixels[40:, :, 0] - pixels[40:, :, 2] > 60)
    rows, columns = rows[(columns > 200) & (columns < 400)] + 40, columns[(columns > 200) & (columns < 400)]
    assert (abs(columns.min() - 300) <= 1, np.ptp(columns), rows.min(), rows.max()) == (True, 23, 324, 343)


def test_a_tile_among_the_games_sprites_costs_no_draw_call(tmp_path):
    def calls(**look):
        walker = tag("object", id=1, type="walker", x=300, y=80, width=16, height=16, **look)
        level = with_tiles(tmp_path, maps.flat([RED]), walker)
        draw_stats.reset()
        assert bool(box_of(shot(level), RED)) == bool(look)
        return draw_stats.calls

    assert calls(gid=100) == calls()


def test_a_tile_is_animated_turns_round_and_goes_when_collected(tmp_path):
    halves = maps.flat([RED, GREEN, BLUE, BLUE], 8).resize((32, 16), Image.Resampling.NEAREST)
    walker = tag("object", maps.properties(facing="right"), id=1, type="walker", gid=100, x=300, y=80)
    assert box_of(shot(with_tiles(tmp_path, halves, walker)), RED)[0] == 300
    assert (
        box_of(shot(with_tiles(tmp_path, halves, walker.replace('"100"', f'"{100 | FLIP_X}"'))), RED)[0]
        == 308
    )
    assert box_of(shot(with_tiles(tmp_path, halves, walker.replace("right", "left"))), RED)[0] >= 307
    coin = tag("object", id=1, type="coin", gid=100, x=100, y=80)
    level = with_tiles(tmp_path, halves, coin, body=maps.animation(0, (0, 100), (1, 100)))
    shots = [shot(level, inputs) for inputs in ("3", "9", "50R")]
    assert [[it for it in (RED, BLUE) if box_of(pixels, it)] for pixels in shots] == [[RED], [BLUE], []]


def test_the_heros_poses_come_from_loose_images_by_name(tmp_path):
    (tmp_path / "hero").mkdir()
    for name, color in (("Idle (1)", RED), ("knight_walk_01", GREEN), ("jump", BLUE)):
        Image.fromarray(np.pad(maps.flat([color], 20), ((0, 3), (0, 0), (0, 0)))).save(
            tmp_path / "hero" / f"{name}.png"
        )
    level = campaign(tmp_path, '[hero]\nart = "hero"')
    assert box_of(shot(level, "40"), RED) == (14, 324, 34, 344)
    assert box_of(shot(level, "40R"), GREEN)
    assert box_of(shot(level, "9 9J"), BLUE)


def test_a_variant_has_its_own_art_size_defaults_and_sound(tmp_path):
    maps.flat([RED], 32).save(tmp_path / "ogre.png")
    table = (
        '[kind.ogre]\nlike = "walker"\nart = "ogre.png"\nsize = [32, 32]\nspeed = 6\nsounds.stomp = "a.ogg"'
    )
    file = locate_level(campaign(tmp_path, table, thing("ogre", 20, 4), thing("walker", 30, 4)))[0].load()
    ogre, walker = of_kind(file.level, "walker")
    assert (file.findings, ogre.box.bottom - ogre.box.top, ogre.track.at(600)[0]) == ([], 24, -60)
    assert box_of(shot(file.path), RED) == (312, 312, 344, 344)
    stomps = [(Event("stomp", *it.box.center), file.level.start(it.box.stance)) for it in (ogre, walker)]
    assert [sound_of(event, file, state) for event, state in stomps] == [tmp_path / "a.ogg", "stomp"]


def test_a_template_takes_the_defaults_of_the_variant_that_it_is_made(tmp_path):
    level = new_project(tmp_path).project.with_name("level.tmx")
    with (tmp_path / "campaign.toml").open("a") as manifest:
        manifest.write('[kind.slug]\nlike = "walker"\nspeed = 5')
    slug = '<object id="90" template="templates/walker.tx" type="slug" x="99" y="99"/></objectgroup>'
    level.write_text(level.read_text().replace("</objectgroup>", slug))
    assert locate_level(level)[0].load().placed[-1].values["speed"] == 5


@pytest.mark.parametrize(
    ("tables", "words"),
    [
        ('[kind.a]\nart = "a.png"', "kind.a, key 'like': it is missing"),
        ('[kind.a]\nlike = "walkr"', "did you mean 'walker'"),
        ('[kind.a]\nlike = "walker"\nsped = 3', "did you mean 'speed'"),
        ('[kind.a]\nlike = "walker"\nspeed = "fast"', "should be of type float"),
        ('[kind.a]\nlike = "walker"\nsize = 3', "a width and a height"),
        ("[kind.walker]\nspeed = 3", "a name of its own"),
        ('[kind.solid]\nlike = "walker"', "is taken"),
        ('[kind]\nlike = "walker"', r"such as \[kind.slime\]"),
        ('[hero]\nsounds.jmup = "a.ogg"', "did you mean 'jump'"),
        ('[hero]\nart = "gone.png"', r"gone.png: file not found \(the art of"),
        ('[hero]\nart = "hero.aseprite"', "export it from Aseprite"),
    ],
)
def test_a_mistake_in_the_cast_is_named(tmp_path, tables, words):
    campaign(tmp_path, tables)
    with pytest.raises(AssetError, match=words):
        open_campaign(tmp_path).entries[0].load()


@pytest.mark.parametrize("has_manifest", [True, False])
def test_a_sprite_repainted_in_a_new_folder_shows_and_is_shared(tmp_path, has_manifest):
    level = new_project(tmp_path / "mine").project.with_name("level.tmx")
    if not has_manifest:
        level.with_name("campaign.toml").unlink()
    maps.flat([RED], 24).save(tmp_path / "mine/assets/sprites/actors/hero/idle_0.png")
    pictures = frames(locate_level(level)[0].load(), decode("200"), None, 11)
    assert [box_of(np.asarray(it), RED) is not None for it in pictures][3:8] == [
        True,
        False,
        False,
        False,
        True,
    ]
    assert quadhop("share", level.parent, tmp_path / "a.zip").returncode == 0
    heroes = [Path(it).stem for it in zipfile.ZipFile(tmp_path / "a.zip").namelist() if "/hero/" in it]
    assert sorted(heroes) == [f"idle_{number}" for number in range(4)]


def test_a_zip_cannot_name_art_outside_itself(tmp_path):
    write_tune(tmp_path / "a.ogg")
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr(
            "campaign.toml",
            f'format=1\nid="a"\n[[land]]\nlevels=["a.tmx"]\n[hero]\nart="{tmp_path.as_posix()}"',
        )
    with pytest.raises(AssetError, match="outside the zip"):
        open_campaign(tmp_path / "a.zip")


def test_the_example_campaign_is_won_in_its_second_room_from_a_zip(tmp_path):
    folder = copy_folder(MOSS, tmp_path / "moss")
    [report] = json.loads(quadhop("check", folder, "--json").stdout)
    assert quadhop("share", folder, tmp_path / "a.zip").returncode == 0
    shutil.rmtree(folder)
    file = (shared := open_campaign(tmp_path / "a.zip")).entries[0].load()
    assert (report["passed"], file.tilemap.tile_height, shared.own_tunes[0].is_file()) == (True, 18, True)
    first, last = (
        np.asarray(last_frame(file, decode(it), None)) for it in ("30", report["goals"][0]["inputs"])
    )
    cap, shell, lettering = (0x2F, 0x7F, 0xD0), (0xF5, 0x80, 0x3C), (255, 253, 244)
    assert (box_of(first, cap)[0] < 100, box_of(first[260:], shell)[0] > 440) == (True, True)
    assert box_of(last, cap)[0] > 540
    assert (first[190:234, 40:230] == lettering).all(axis=2).sum() > 50


def test_the_guide_shows_the_example_manifest():
    page = (ROOT / "docs/designing/own-art.md").read_text("utf-8")
    assert (MOSS / "campaign.toml").read_text("utf-8") in page


@pytest.mark.parametrize(
    ("pose", "names", "chosen"),
    [
        ("walk", ["blobDead", "blobWalk"], "blobWalk"),
        ("run", ["Standing", "Running"], "Running"),
        ("rise", ["Double Jump", "Jump", "Wall Jump"], "Jump"),
        ("on", ["stone", "one"], None),
    ],
)
def test_an_animation_is_found_by_a_word_of_its_name(pose, names, chosen):
    assert animation_for(pose, names) == chosen
    assert usual_animation(["blobDead", "blobOoze"]) == "blobOoze"


def test_strips_are_cut_and_an_unused_one_is_noted(tmp_path):
    (tmp_path / "frog").mkdir()
    for name in ("Idle (16x16)", "Attack (16x16)"):
        maps.flat([RED, GREEN, (0, 0, 0, 0)]).save(tmp_path / "frog" / f"{name}.png")
    level = campaign(tmp_path, '[hero]\nart = "frog"\nframe = [16, 16]')
    assert [box_of(shot(level, "39"), RED), box_of(shot(level, "45"), GREEN)] == [(16, 328, 32, 344)] * 2
    assert "no pose shows 'Attack" in locate_level(level)[0].load().notes[0]


def test_a_checkpoint_shows_that_it_is_reached(tmp_path):
    (tmp_path / "flag").mkdir()
    for name, color in (("off", RED), ("on", GREEN)):
        maps.flat([color]).save(tmp_path / "flag" / f"{name}.png")
    level = campaign(tmp_path, '[kind.checkpoint]\nart = "flag"', thing("checkpoint", 5, 4))
    assert box_of(shot(level), RED) == box_of(shot(level, "60R"), GREEN) == (80, 328, 96, 344)


def test_the_icon_of_a_preset_is_not_worn_as_a_picture(tmp_path):
    level = write_level(new_project(tmp_path).project.parent, HALL)
    names = [name for kind in OBJECT_KINDS.values() for name in kind.presets]
    objects = "".join(
        f'<object id="{90 + at}" template="templates/{name}.tx" x="{99 + 64 * at}" y="48"/>'
        for at, name in enumerate(names)
    )
    level.write_text(level.read_text().replace("</objectgroup>", f"{objects}</objectgroup>"))
    file = read_level(level)
    assert len(file.placed) > len(names) > 0
    assert not SpriteResolver(file).skins
