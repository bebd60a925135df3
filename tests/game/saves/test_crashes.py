"""The log that an exported game leaves when it crashes."""

import subprocess
import sys

import pytest

from game.paths import user_folder
from game.saves.crashes import earlier_crash
from tests.support.commands import environment, wait_for


def run(statement, *arguments, **variables):
    program = f"""
import faulthandler
from game.errors import GameError
from game.terminal import run
from game.saves.crashes import logging_crashes
def command():
    {statement}
with logging_crashes("1.2+abc"):
    run(command)
"""
    command = [sys.executable, "-c", program, *arguments]
    return subprocess.run(command, env=environment(**variables), capture_output=True, text=True)


def logs():
    return list((user_folder() / "crashes").iterdir())


def test_an_exception_is_logged_and_the_message_says_where():
    result = run("1 / 0", "play")
    [log] = logs()
    assert result.returncode == 1 and result.stderr.endswith(f"saved as {log}\n")
    assert all(words in log.read_text() for words in ("ZeroDivisionError", "in command", "1.2+abc"))
    assert earlier_crash() is None


@pytest.mark.parametrize("statement", ["pass", "raise GameError('no such level')"])
def test_a_command_that_does_not_crash_leaves_no_log(statement):
    run(statement, "play")
    assert logs() == []


def test_a_crash_in_compiled_code_is_reported_once_at_the_next_start():
    assert run("faulthandler._sigsegv()", "play").returncode != 0
    assert "in command" in earlier_crash().read_text()
    assert (earlier_crash(), len(logs())) == (None, 1)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux finds its viewer on the PATH")
def test_after_a_double_click_a_failure_opens_in_the_desktops_viewer(tmp_path):
    viewer, shown = tmp_path / "xdg-open", tmp_path / "shown"
    viewer.write_text(f'#!/bin/sh\n/bin/cp "$1" "{shown}"')
    viewer.chmod(0o755)
    run("raise GameError('OpenGL 3.3 is not available')", DISPLAY=":0", PATH=str(tmp_path))
    wait_for(lambda: shown.exists() and "OpenGL 3.3 is not available" in shown.read_text())
