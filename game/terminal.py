"""Printing to the terminal, and turning a command's errors into a message and an exit status."""

import os
import sys
import warnings
from collections.abc import Callable
from contextlib import suppress
from typing import TextIO

from atlas_core import AssetError, AssetWarning
from atlas_core.errors import printable
from game.errors import GameError


def say(text: object, stream: TextIO | None = None) -> None:
    """Print text with its control characters escaped. All output goes through here, as some comes from files."""
    try:
        print(*map(printable, str(text).split("\n")), sep="\n", file=stream, flush=True)
    except OSError as error:
        error.filename = "standard error" if stream is sys.stderr else "standard output"
        raise


def warn(message: Warning | str, *_: object, **__: object) -> None:
    """Print a warning. The spare parameters let it replace `warnings.showwarning`."""
    say(f"quadhop: warning: {printable(str(message))}", sys.stderr)


def _refuse_stray_quote() -> None:
    """Explain an argument with a quote in it: Windows reads the end of "My levels\\" as an escaped quote."""
    if sys.platform == "win32" and (broken := [word for word in sys.argv[1:] if '"' in word]):
        raise GameError(f"{broken[0]}: a path in quotes cannot end in \\ on Windows; leave that one out")


def run(command: Callable[[], object]) -> None:
    """Run a command. Any failure that a user can put right ends as one message and exit status 1."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    warnings.showwarning = warn
    warnings.simplefilter("default", AssetWarning)
    try:
        _refuse_stray_quote()
        command()
    except (AssetError, GameError) as error:
        _fail(str(error), *getattr(error, "__notes__", ()))
    except OSError as error:
        has_path = isinstance(error.filename, str | bytes | os.PathLike)
        subject = f"{os.fsdecode(error.filename)}: " if has_path else ""
        _fail(f"{subject}{error.strerror or error}")
    except MemoryError:
        _fail(f"out of memory running: {' '.join(sys.argv[1:])}")


def _fail(*messages: str) -> None:
    with suppress(OSError):
        for message in messages:
            say(f"quadhop: {printable(message)}", sys.stderr)
    # If standard output is what failed, Python's flush of it at exit would fail again and print a traceback.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    sys.exit(1)
