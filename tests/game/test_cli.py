import json
import sys

import numpy as np
import pytest
from PIL import Image
from typer.testing import CliRunner

from game.cli import app
from tests.support import maps
from tests.support.commands import assert_refused, quadhop
from tests.support.pictures import ROOT


def test_levels_lists_the_campaign():
    first = json.loads(quadhop("levels", "--json").stdout)[0]
    assert (first["id"], first["title"], first["path"][-7:]) == ("1-1", "First Hops", "1-1.tmx")


def test_replay_makes_a_gif_with_no_display(gl, tmp_path):
    short_run = ROOT / "tests" / "released" / "replays" / "1-1.replay"
    result = quadhop(
        "replay", "1-1", short_run, "--json", "--gif", "demo.gif", "--screenshot", "end.png", cwd=tmp_path
    )
    report = json.loads(result.stdout)
    assert (result.returncode, result.stderr, report["finished"], report["deaths"]) == (0, "", True, 0)
    with Image.open(tmp_path / "demo.gif") as gif:
        assert gif.size == (640, 360)
        assert gif.n_frames > report["ticks"] // 3
        gif.seek(gif.n_frames - 1)
        difference = np.asarray(gif.convert("RGB"), int) - np.asarray(Image.open(tmp_path / "end.png"))
        assert np.abs(difference).mean() < 3


def test_a_replay_that_does_not_finish_fails(tmp_path):
    (tmp_path / "short.replay").write_text('{"format": "quadhop-replay", "version": 1, "inputs": "30R"}')
    result = quadhop("replay", "1-1", tmp_path / "short.replay", "--json")
    assert (result.returncode, json.loads(result.stdout)) == (
        1,
        {"finished": False, "ticks": 30, "deaths": 0, "x": 234, "y": 384},
    )


@pytest.mark.parametrize("arguments", [(), ("play", "1-1")])
def test_no_display_says_what_to_do(arguments):
    # Systems other than Linux always have a display.
    nowhere = {} if sys.platform == "linux" else {"ARCADE_HEADLESS": "True"}
    assert_refused(quadhop(*arguments, **nowhere), "no display", "replay 1-1 --gif")


def test_old_opengl_says_what_to_do(gl, tmp_path):
    if sys.platform != "linux" or "llvmpipe" not in gl.info.RENDERER:
        pytest.skip("only Mesa can be made to offer an old OpenGL, and Wine does not pass the request on")
    result = quadhop("render", "1-1", tmp_path / "out.png", MESA_GL_VERSION_OVERRIDE="2.1")
    assert_refused(result, "OpenGL 3.3", "driver")


def test_missing_files_are_named(tmp_path):
    assert_refused(quadhop("render", "gone.tmx", "out.png", cwd=tmp_path), "gone.tmx", "not found")
    path = maps.write_map(tmp_path, maps.sheet(tmp_path, maps.noise(16, 16)), maps.layer([[1, 1], [1, 1]]))
    (tmp_path / "sheet.png").unlink()
    assert_refused(quadhop("play", path), "sheet.png", "not found", "map.tmx")
    assert_refused(quadhop("replay", "1-77"), "no such level")


@pytest.mark.parametrize(
    "option", [("--view", "1,2,3"), ("--view", "0,0,0,5"), ("--zoom", "nan"), ("--zoom", "0")]
)
def test_wrong_usage_is_status_2(option, tmp_path):
    assert CliRunner().invoke(app, ["render", "1-1", str(tmp_path / "out.png"), *option]).exit_code == 2


def test_a_wildcard_that_matches_nothing(tmp_path):
    assert_refused(quadhop("check", "*.tmj", cwd=tmp_path), "*.tmj", "no name matches it")


def test_a_quoted_path_that_ends_in_a_backslash(tmp_path):
    """Windows hands over "My levels\\" as this, which elsewhere is a name like any other."""
    result = quadhop("levels", 'My levels"', cwd=tmp_path)
    assert_refused(result, "cannot end in \\" if sys.platform == "win32" else "no such level")


def test_an_output_that_another_program_has_open(tmp_path):
    (out := tmp_path / "out.png").write_bytes(b"old")
    with out.open():
        result = quadhop("render", "1-1", out, "--view", "0,0,8,8")
    if sys.platform == "win32":
        assert_refused(result, "out.png", "open in another program")
    assert out.read_bytes().startswith(b"old" if sys.platform == "win32" else b"\x89PNG")
