"""What the command says, and how it ends."""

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
    """Every line goes through here, so that no control character from a file reaches the terminal."""
    try:
        print(*map(printable, str(text).split("\n")), sep="\n", file=stream, flush=True)
    except OSError as error:
        error.filename = "standard error" if stream is sys.stderr else "standard output"
        raise


def warn(message: Warning | str, *_: object, **__: object) -> None:
    say(f"quadhop: warning: {printable(str(message))}", sys.stderr)


def _refuse_stray_quote() -> None:
    """Windows takes the end of "My levels\\" for an escaped quote, which none of its names can hold."""
    if sys.platform == "win32" and (broken := [it for it in sys.argv[1:] if '"' in it]):
        raise GameError(f"{broken[0]}: a path in quotes cannot end in \\ on Windows; leave that one out")


def run(command: Callable[[], object]) -> None:
    """Whatever a user can put right ends as one message and status 1."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    warnings.showwarning = warn
    warnings.simplefilter("default", AssetWarning)
    try:
        _refuse_stray_quote()
        command()
    except (AssetError, GameError) as error:
        _fail(str(error))
    except OSError as error:
        subject = (
            f"{os.fsdecode(error.filename)}: "
            if isinstance(error.filename, str | bytes | os.PathLike)
            else ""
        )
        _fail(f"{subject}{error.strerror or error}")
    except MemoryError:
        _fail(f"out of memory running: {' '.join(sys.argv[1:])}")


def _fail(message: str) -> None:
    with suppress(OSError):
        say(f"quadhop: {printable(message)}", sys.stderr)
    # If standard output is what failed, Python's own flush of it on leaving would fail again, and aloud.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    sys.exit(1)
