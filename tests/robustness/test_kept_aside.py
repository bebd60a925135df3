"""Nothing that a user made is replaced unless it is kept aside, and the message says where."""

import os
import warnings
from pathlib import Path

import pytest
from PIL import Image, ImageSequence
from typer.main import get_command
from typer.testing import CliRunner

from atlas_core import AssetError, AssetWarning, PackOptions, SpriteFrameCache, pack, unpack
from game.campaigns.sharing import installed
from game.cli import app
from tests.support import maps
from tests.support.commands import desktop
from tests.support.exports import write_runtime
from tests.support.levels import write_level

MINE = b"something that the user made"
# A row is a command that writes, and where a user's file is in its way. COPY is the campaign's added copy.
ROWS = [
    ("play map.tmx --record run.replay", "run.replay"),
    ("check map.tmx --save", "map.replay"),
    ("check walled/map.tmx --seconds 5", "walled/map.reach.png"),
    ("replay map.tmx win.replay --gif out.gif", "out.gif"),
    ("replay map.tmx win.replay --screenshot out.png", "out.png"),
    ("render map.tmx out.png", "out.png"),
    ("bench map.tmx --scene *scroll --frames 2 --loads 1 --plot out.png", "out.png"),
    ("pack art out.plist", "out.plist"),
    ("pack art out.plist", "out.png"),
    ("pack art out.plist --max-size 32", "out-2.plist"),
    ("pack art out.plist --max-size 32", "out-2.png"),
    ("unpack set.plist loose", "loose/a.png"),
    ("share . out.zip", "out.zip"),
    ("export . out.zip --runtime runtime.zip", "out.zip"),
    ("new kit", "kit/quadhop.tiled-project"),
    ("add .", "COPY/notes.txt"),
    ("add .", "COPY/map.tmx"),
]
READ_ONLY = {"view", "levels"}
SMALL_PAGES = PackOptions(max_size=32)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("art", "walled"):
        (tmp_path / name).mkdir()
    write_level(tmp_path, ".... .P.E ####")
    write_level(tmp_path / "walled", "##### #P#E# #####")
    Path("win.replay").write_text('{"format": "quadhop-replay", "version": 1, "inputs": "20R"}')
    for seed, name in enumerate("ab"):
        maps.noise(24, 24, seed=seed).save(f"art/{name}.png")
    pack("art", "set.plist")
    write_runtime(tmp_path)
    return tmp_path


def said_by(command, capfd):
    """Run a command, and return all that it tells the user."""
    if command.startswith("play"):
        with desktop() as screen:
            game = screen.start(*command.split())
            game.terminate()
            game.wait(20)
        return capfd.readouterr().err
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        result = CliRunner().invoke(app, command)
    assert isinstance(result.exception, AssetError | SystemExit | None), result.exception
    return "\n".join([result.output, str(result.exception), *(str(warning.message) for warning in caught)])


def test_every_command_has_a_row():
    assert {command.split()[0] for command, _ in ROWS} == get_command(app).commands.keys() - READ_ONLY


@pytest.mark.parametrize(("command", "place"), ROWS)
def test_a_users_file_stays_or_is_kept_where_the_message_says(gl, folder, user_folder, capfd, command, place):
    if place.startswith("COPY"):
        place = place.replace("COPY", str(installed.add(folder).campaign.origin.root))
    mine = folder / place
    mine.parent.mkdir(exist_ok=True)
    mine.write_bytes(MINE)
    os.utime(mine, (0, 0))
    said = said_by(command, capfd)
    files = (path for root in (folder, user_folder) for path in root.rglob("*") if path.is_file())
    [kept] = [path for path in files if path.read_bytes() == MINE]
    if command.startswith("new"):
        assert (kept, "malformed JSON" in said) == (mine, True)
    elif place.startswith("out-2"):
        assert (kept, len(SpriteFrameCache().load("out.plist"))) == (mine, 2)
    elif command.startswith("add"):
        assert f"kept in {kept.parent}\n" in said
    else:
        assert kept.name == f"{mine.name}.1.bak"
        assert kept.name in said


@pytest.mark.parametrize(
    ("command", "out"),
    [
        ("render map.tmx out.png", "out.png"),
        ("replay map.tmx win.replay --gif out.gif", "out.gif"),
        ("check map.tmx --save", "map.replay"),
    ],
)
def test_a_commands_own_output_is_kept_only_once_it_is_edited(gl, folder, capfd, command, out):
    said_by(command, capfd)
    first = Path(out).read_bytes()
    write_level(folder, "...... .P...E ######")
    assert "kept" not in said_by(command, capfd)
    assert Path(out).read_bytes() != first
    assert not list(folder.glob("*.bak"))
    if out.endswith("replay"):
        assert said_by("replay map.tmx", capfd).startswith("finished")
    else:
        with Image.open(out) as picture:
            assert all(frame.convert("RGB").getbbox() for frame in ImageSequence.Iterator(picture))
    edited = bytearray(Path(out).read_bytes())
    edited[20] ^= 1
    Path(out).write_bytes(edited)
    assert f"{out}.1.bak" in said_by(command, capfd)
    assert Path(f"{out}.1.bak").read_bytes() == edited


def files_of(name):
    return {path.name: path.read_bytes() for path in Path().glob(f"{name}*")}


@pytest.mark.parametrize("packed_before", [False, True], ids=["first", "over a page"])
def test_a_further_page_leaves_a_separate_atlas_alone(folder, packed_before):
    with warnings.catch_warnings(action="ignore"):
        if packed_before:
            pack("art", "land.plist", SMALL_PAGES)
        pack("art", "land-2.plist")
    separate = files_of("land-2")
    for options in (SMALL_PAGES, SMALL_PAGES, PackOptions()):
        pack("art", "land.plist", options)
        assert files_of("land-2") == separate
        assert sorted(SpriteFrameCache().load("land.plist")) == ["a.png", "b.png"]


def test_a_repack_removes_the_pages_that_it_no_longer_needs(folder):
    pack("art", "land.plist", SMALL_PAGES)
    assert len(files_of("land")) == 4
    Path("art/b.png").unlink()
    pack("art", "land.plist", SMALL_PAGES)
    assert sorted(files_of("land")) == ["land.plist", "land.png"]


@pytest.mark.parametrize("page", ["land.png", "land-2.png"], ids=["replaced", "stale"])
def test_a_repack_keeps_a_page_that_was_painted_on(folder, page):
    pack("art", "land.plist", SMALL_PAGES)
    with Image.open(page) as picture:
        picture.rotate(180).save(page)
    painted = Path(page).read_bytes()
    with pytest.warns(AssetWarning, match="is kept as"):
        pack("art", "land.plist")
    assert Path(f"{page}.1.bak").read_bytes() == painted


def test_pack_keeps_an_atlas_of_other_pictures(folder):
    earlier = files_of("set")
    with pytest.warns(AssetWarning, match="is kept as"):
        pack("walled", "set.plist")
    assert {name: Path(f"{name}.1.bak").read_bytes() for name in earlier} == earlier


def test_unpack_leaves_a_file_that_has_the_frames_picture(folder):
    with Image.open("art/a.png") as picture:
        picture.copy().save("art/a.png", dpi=(300, 300))
    before = Path("art/a.png").read_bytes()
    unpack("set.plist", "art")
    assert (Path("art/a.png").read_bytes(), list(folder.rglob("*.bak"))) == (before, [])
