"""Running a command in the test's own process and on one core, which saves starting Python for it and its workers."""

from subprocess import CompletedProcess
from unittest.mock import patch

from typer.testing import CliRunner

from game.cli import app


def quadhop_in_process(*arguments):
    """Unlike the real command, it raises an AssetError or a GameError and does not print it."""
    with patch("game.tools.check.check.usable_cores", lambda: 1):
        result = CliRunner().invoke(app, [*map(str, arguments)], catch_exceptions=False)
    return CompletedProcess(arguments, result.exit_code, result.stdout, result.stderr)
