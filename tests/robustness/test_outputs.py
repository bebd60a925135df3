"""No command writes over a file that it read or that is read-only, and a refusal comes before the work."""

import os
import shutil
import subprocess
import sys

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from atlas_core import AssetError, SpriteFrameCache, pack
from atlas_core.files import temp_prefix, write_files
from game.cli import app
from game.saves.replay import read_replay
from game.tools.bench import runner
from tests.support import maps
from tests.support.campaigns import write_tune
from tests.support.commands import desktop, wait_for
from tests.support.disk import copy_folder, link
from tests.support.exports import write_runtime
from tests.support.levels import write_level

MANIFEST = """format = 1
id = "a"
[[land]]
music = "tune.ogg"
levels = ["map.tmx"]
[hero]
art = "hero.png"
sounds.jump = "jump.wav"
"""
MAP = ["map.tmx", "sheet.png"]
LEVEL = [*MAP, "campaign.toml", "hero.png", "jump.wav"]
# Each command that writes has the name of its output, and the names of its inputs.
WRITERS = {
    "render map.tmx out.png": ("out.png", MAP),
    "replay map.tmx run.replay --gif out.gif": ("out.gif", [*LEVEL, "tune.ogg", "run.replay"]),
    "replay map.tmx run.replay --screenshot out.png": ("out.png", [*LEVEL, "tune.ogg", "run.replay"]),
    "play map.tmx --record out.replay": ("out.replay", [*LEVEL, "tune.ogg"]),
    "check map.tmx --save": ("map.replay", LEVEL),
    "bench map.tmx --baseline base.json --plot out.png": ("out.png", [*MAP, "base.json"]),
    "pack art out.plist": ("out.png", ["art/a.png"]),
    "pack art other.plist": ("other.plist", ["art/a.png"]),
    "unpack set.plist .": ("a.png", ["set.plist", "set.png"]),
    "share . out.zip": ("out.zip", [*LEVEL, "tune.ogg"]),
    "share in.zip out.zip": ("out.zip", ["in.zip"]),
    "export --runtime runtime.zip . out.zip": ("out.zip", [*LEVEL, "tune.ogg", "runtime.zip"]),
}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_level(tmp_path, ".... .P.E ####")
    (tmp_path / "campaign.toml").write_text(MANIFEST)
    (tmp_path / "run.replay").write_text('{"format": "quadhop-replay", "version": 1, "inputs": "20R"}')
    (tmp_path / "base.json").write_text('{"format": "quadhop-bench", "version": 1, "results": []}')
    (tmp_path / "art").mkdir()
    for name in ("hero.png", "art/a.png"):
        maps.noise(4, 4).save(name)
    for name in ("tune.ogg", "jump.wav"):
        write_tune(tmp_path / name, 0.05)
    pack("art", "set.plist")
    write_runtime(tmp_path)
    assert CliRunner().invoke(app, "share . in.zip").exit_code == 0
    for slow in ("game.tools.launch.need_display", "game.tools.view.playback.frames"):
        monkeypatch.setattr(slow, lambda *_: pytest.fail("the work began"))
    monkeypatch.setattr(runner, "run", lambda *_: pytest.fail("the work began"))
    return tmp_path


def refusal(folder, command):
    """Assert that a command is refused and changes no file, and return the cause."""

    def contents():
        return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}

    before = contents()
    result = CliRunner().invoke(app, command)
    assert contents() == before
    assert isinstance(result.exception, AssetError), result.output
    return result.exception.cause


def test_every_command_that_writes_is_tried():
    silent = {"view", "levels", "add"}  # `add` writes only in the player's folder
    assert {command.split()[0] for command in WRITERS} == get_command(app).commands.keys() - silent - {"new"}


def test_new_merges_into_neither_an_input_nor_a_read_only_file(folder):
    """It writes only files that are missing, and those of the Tiled project, which it reads first."""
    link(folder / "objecttypes.xml", "map.tmx")
    assert "<map>" in refusal(folder, "new .")
    (folder / "objecttypes.xml").unlink()
    (folder / "objecttypes.xml").write_text("<objecttypes/>")
    (folder / "objecttypes.xml").chmod(0o444)
    assert "read-only" in refusal(folder, "new .")


@pytest.mark.parametrize("command", WRITERS)
def test_no_input_is_replaced(folder, command):
    """Each input is named as the output where the command allows that, and then reached through a link."""
    out, inputs = WRITERS[command]
    for name in inputs:
        if command.endswith(out) and (out[-4:] == name[-4:] or command.split()[-2].startswith("--")):
            assert "overwrite" in refusal(folder, command.removesuffix(out) + name)
    for name in inputs:
        link(folder / out, name)
        assert "overwrite" in refusal(folder, command)
        (folder / out).unlink()


@pytest.mark.parametrize("command", WRITERS)
def test_a_read_only_file_is_not_replaced(folder, command):
    out = folder / WRITERS[command][0]
    out.write_text("mine")
    out.chmod(0o444)
    assert "read-only" in refusal(folder, command)


@pytest.mark.parametrize("out", ["map.tmx/a.replay", "art", "x" * 300], ids=["in a file", "a folder", "long"])
def test_a_run_is_not_begun_if_it_could_not_be_kept(folder, out):
    assert "cannot be written" in refusal(folder, f"play map.tmx --record {out}")


def test_two_outputs_cannot_be_one_file(folder):
    assert "two outputs" in refusal(folder, "replay map.tmx run.replay --gif a --screenshot a")


def test_a_run_is_kept_elsewhere_if_its_file_becomes_unwritable(tmp_path, user_folder):
    with desktop() as screen:
        game = screen.start("play", write_level(tmp_path, ".... .P.E ####"), "--record", tmp_path / "out")
        (tmp_path / "out").mkdir()
        game.terminate()
        assert game.wait(20) == 1
    assert read_replay(*user_folder.glob("unsaved-*.replay")).inputs


def test_an_atlas_in_its_own_folder_is_packed_again_but_spares_a_source_of_its_name(folder):
    for _ in range(2):
        assert list(pack("art", "art/sky.plist")) == ["a.png"]
    maps.noise(9, 9).save("art/sky.png")
    assert "overwrite" in refusal(folder, "pack art art/sky.plist")
    (folder / "art/sky.plist").write_text("")
    assert "overwrite" in refusal(folder, "pack art art/sky.plist")


def possible(*names):
    """Return the names that a file can have on this system."""
    return [name for name in names if os.name != "nt" or not set(name) & set("\x01<>")]


@pytest.mark.parametrize("letter", possible("\x01", "\ufffe", "\uffff"), ids=ascii)
def test_pack_refuses_a_name_that_a_plist_cannot_hold(folder, letter):
    with pytest.raises(AssetError, match="cannot hold this name"):
        pack("art", f"a{letter}.plist")
    maps.noise(4, 4).save(f"art/{letter}.png")
    assert "cannot hold this name" in refusal(folder, "pack art out.plist")


@pytest.mark.parametrize(
    "name", possible(" a.png", "a&b.png", "<b>.png", "\x7f\x85\u2028.png", "🙂.png"), ids=ascii
)
def test_any_other_name_comes_back(folder, name):
    maps.noise(4, 4).save(folder / "art" / name)
    pack("art", "out.plist")
    assert name in SpriteFrameCache().load("out.plist")


def test_a_replaced_file_keeps_its_permissions(tmp_path):
    out = tmp_path / "a"
    out.touch()
    out.chmod(0o640)
    mode = out.stat().st_mode  # Windows keeps only whether it is read-only
    write_files({out: b"new"})
    assert (out.read_bytes(), out.stat().st_mode) == (b"new", mode)


def test_the_drafts_of_a_killed_command_are_cleared_but_not_those_of_a_living_one(tmp_path):
    program = "import os, pathlib, sys; from atlas_core.files import write_files\n"
    program += "os.fsync = lambda _: os._exit(9); write_files({pathlib.Path(sys.argv[1]): b'a'})"
    subprocess.run([sys.executable, "-c", program, tmp_path / "a"], timeout=60)
    [draft] = tmp_path.iterdir()
    if os.name == "nt":  # where a draft goes by its age
        os.utime(draft, (0, 0))
    living = tmp_path / f"{temp_prefix()}a"
    living.touch()
    write_files({tmp_path / "b": b"b"})
    assert set(tmp_path.iterdir()) == {living, tmp_path / "b"}


@pytest.mark.parametrize("command", ["play", "view"])
def test_watching_outlives_the_folder_that_it_was_started_in(tmp_path, monkeypatch, command):
    folder = tmp_path / "work"
    folder.mkdir()
    write_level(folder, ["." * 40] * 9 + [".P.E", "#" * 40])
    monkeypatch.chdir(folder)
    with desktop() as screen:
        screen.start(command, "map.tmx", "--watch")
        monkeypatch.chdir(tmp_path)
        copy = copy_folder(folder, tmp_path / "copy")
        maps.flat([(255, 0, 0)] * 10).save(copy / "sheet.png")
        shutil.rmtree(folder)
        copy.rename(folder)
        wait_for(lambda: (255, 0, 0) in [color for _, color in screen.screenshot().getcolors(1 << 20)])
