"""An error of the operating system is one line, and no control character from a file is printed."""

import errno
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from atlas_core import AssetError, pack
from game import cli
from tests.support import maps
from tests.support.commands import QUADHOP, assert_refused, environment, quadhop
from tests.support.disk import link
from tests.support.levels import thing, write_level

COMMANDS = [
    "play {}", "view {}", "levels {}", "replay {}", "replay 1-1 {}", "replay 1-1 --gif {}", "render {} a.png",
    "render 1-1 {}/a.png", "check {}", "new {}", "pack {} a.plist", "unpack {} out", "bench {}", "share {} a.zip",
    "add {}",
]  # fmt: skip
CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]")


@pytest.fixture
def run(tmp_path, monkeypatch, capfd):
    """Return a function that runs a whole command in this process, and gives its status and output."""

    def run(command):
        monkeypatch.setattr(sys, "argv", ["quadhop", *command.split()])
        with pytest.raises(SystemExit) as ending:
            cli.main()
        return ending.value.code, "".join(capfd.readouterr())

    monkeypatch.chdir(tmp_path)
    return run


@pytest.mark.parametrize("name", ["x" * 300, "loop", "loop.tmx", "loop/a.zip"], ids=lambda name: name[:10])
@pytest.mark.parametrize("command", COMMANDS)
def test_a_name_that_the_system_refuses(run, command, name):
    if name.startswith("loop"):
        loop = Path(name.partition("/")[0])
        link(loop, loop)
    status, said = run(command.format(name))
    assert (status, name[:4] in said) == (1, True)
    assert len(said.splitlines()) == 1 or command.startswith("check"), said


def test_an_unreadable_folder(run, monkeypatch):
    def refuse(path=".", *_, **__):
        if "shut" in str(path):
            raise PermissionError(errno.EACCES, "Permission denied", str(path))
        return scan(path)

    Path("art/shut").mkdir(parents=True)
    maps.noise(4, 4).save("art/a.png")
    scan = os.scandir
    monkeypatch.setattr(os, "scandir", refuse)  # permissions would not stop an administrator
    with pytest.raises(AssetError, match="shut: cannot be read: Permission denied"):
        pack("art", "a.plist")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="this system has no device that is always full")
@pytest.mark.parametrize("command", ["levels", "--help"])
def test_a_full_standard_output(command):
    with Path("/dev/full").open("w") as full:
        result = subprocess.run(
            [*QUADHOP, command], env=environment(), stdout=full, stderr=subprocess.PIPE, text=True
        )
    assert_refused(result, "No space left")


def test_control_characters_are_spelt_out(tmp_path):
    nasty = "\\u001b]0;x\\u0007\\u009b2J\\r\\n\\u202e"
    write_level(tmp_path, ".... .P.E ####", thing("co&#x9b;in", 2, 0), name="a\x9b2J.tmx")
    header = '"orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 16, "tileheight": 16'
    title = f'"properties": [{{"name": "title", "type": "string", "value": "{nasty}"}}]'
    spawn = '{"type": "objectgroup", "objects": [{"id": 1, "type": "spawn", "x": 8, "y": 16}]}'
    (tmp_path / "b.tmj").write_text(f'{{{header}, {title}, "layers": [{spawn}]}}')
    (tmp_path / "c.tmj").write_text(
        f'{{{header}, "layers": [{{"type": "imagelayer", "image": "{nasty}.png"}}]}}'
    )
    (tmp_path / "campaign.toml").write_text(f'format=1\nid="a"\ntitle="{nasty}"\n[[land]]\nlevels=["b.tmj"]')
    commands = "levels .", "render c.tmj a.png", "check c.tmj", "check a\x9b2J.tmx"
    results = [quadhop(*command.split(), cwd=tmp_path) for command in commands]
    for result in results:
        said = result.stdout + result.stderr
        assert "\\x9b" in said
        assert not CONTROL.search(said)
    assert "\\x1b]0;x" in results[0].stdout
    assert len(results[0].stdout.splitlines()) == 1
