"""Keeping a log when an exported game crashes, since a player who double-clicked it has no terminal."""

import faulthandler
import os
import platform
import subprocess
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.campaigns.names import first_unused
from game.paths import user_folder

_OPEN_SUFFIX = ".open"  # A log has this ending while its process runs.


def _folder() -> Path:
    return user_folder().absolute() / "crashes"


@contextmanager
def logging_crashes(build: str) -> Iterator[None]:
    """Log an exception that ends the program, and say where. A crash in a driver is found at the next start."""
    path = _folder() / f"{os.getpid()}{_OPEN_SUFFIX}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        log = path.open("w", encoding="utf-8", errors="backslashreplace")
    except OSError:  # The game still plays with a folder that cannot be written.
        yield
        return
    faulthandler.enable(log)
    try:
        yield
    except Exception:
        traceback.print_exc()
        _report(traceback.format_exc(), build)
        sys.exit(1)
    except SystemExit as stop:
        # The message, such as that there is no OpenGL, has gone to a terminal that nobody may see.
        if stop.__context__ and stop.code == 1 and _was_double_clicked():
            _report(f"{stop.__context__}\n", build)
        raise
    finally:
        faulthandler.disable()
        log.close()
        with suppress(OSError):
            path.unlink()


def earlier_crash() -> Path | None:
    """Return the log of a process that died without reporting it, if there is a new one."""
    kept = None
    for path in _folder().glob(f"*{_OPEN_SUFFIX}"):
        # Windows refuses both of these while the log's process is running.
        with suppress(OSError):
            if path.stem == str(os.getpid()):
                continue
            if path.stat().st_size:
                kept = path.rename(_new_log())
            else:
                path.unlink()
    return kept


def _new_log() -> Path:
    return first_unused(_folder(), time.strftime("%Y-%m-%d-"), ".txt")


def _report(cause: str, build: str) -> None:
    path = _new_log()
    notice = f"The game had to stop. This report is saved as {path}"
    facts = f"Quadhop {build} on {platform.platform()}, started as {sys.argv}"
    with suppress(OSError):
        path.write_text(f"{notice}\n\n{cause}\n{facts}\n", "utf-8", "backslashreplace")
        print(notice, file=sys.stderr)
        if _was_double_clicked():
            _show(path)


def _was_double_clicked() -> bool:
    """Say whether the game was started with no terminal to read. On Windows it always has a hidden one."""
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        return False
    return not sys.argv[1:] and (sys.platform == "win32" or not sys.stderr.isatty())


def _show(path: Path) -> None:
    """Open a text file in the desktop's own viewer."""
    if sys.platform == "win32":
        os.startfile(path)
    else:
        # PyInstaller points this variable at the export's libraries, which the viewer must not load.
        variables = os.environ | {"LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        subprocess.Popen([opener, path], env=variables, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
