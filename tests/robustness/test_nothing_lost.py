"""A full disk or Ctrl-C during any command that writes leaves earlier output whole."""

import errno
import os

import pytest
from typer.testing import CliRunner

from game.cli import app
from tests.support import maps
from tests.support.levels import write_level

COMMANDS = [
    "render map.tmx out.png",
    "replay map.tmx --gif out.gif",
    "replay map.tmx --screenshot out.png",
    "check map.tmx --save",
    "pack art out.plist",
    "unpack out.plist art",
    "new kit",
    "share . out.zip",
]


@pytest.mark.parametrize(
    "trouble", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()], ids=repr
)
@pytest.mark.parametrize("command", COMMANDS)
def test_earlier_output_stays(gl, tmp_path, monkeypatch, command, trouble):
    def contents():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    def sync(descriptor):
        """Fail on the first file, or on the second if the command writes several."""
        synced.append(descriptor)
        if len(synced) == (2 if command.startswith(("pack", "unpack", "new")) else 1):
            raise trouble

    monkeypatch.chdir(tmp_path)
    write_level(tmp_path, ".... .P.E ####")
    (tmp_path / "art").mkdir()
    for name in "ab":
        maps.noise(4, 4).save(f"art/{name}.png")
    for setup in ("check map.tmx --save", "pack art out.plist", "share . out.zip"):
        assert CliRunner().invoke(app, setup).exit_code == 0
    for name in ("out.gif", "art/a.png", "art/b.png"):
        maps.noise(4, 4, seed=1).save(name)
    before, synced = contents(), []
    monkeypatch.setattr(os, "fsync", sync)
    result = CliRunner().invoke(app, command)
    assert result.exit_code == 130 or "cannot be written: No space left" in str(result.exception)
    assert contents() == before
