"""Runs Quadhop from a checkout with nothing but Python: `python run.py [COMMAND]`, or `python run.py test`.

The first run makes .venv and installs what is needed; later ones do so again only if pyproject.toml changed.
"""

from __future__ import annotations  # so that an old Python gets as far as the message

import os
import shutil
import subprocess
import sys
import time
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PYTEST = "pytest", "-n", "auto", "--dist", "worksteal"
EXTRAS = {"test": "[test]", "export": "[export]"}  # These commands need more packages.
OLDEST, NEWEST = (3, 11), (3, 13)  # after that, arcade's pymunk has no wheel


def refuse_python(version: tuple[int, ...]) -> None:
    if not OLDEST <= version <= NEWEST:
        (_, oldest), (_, newest) = OLDEST, NEWEST
        command = f"py -3.{newest}" if os.name == "nt" else f"python3.{newest}"
        sys.exit(
            f"Quadhop needs Python 3.{oldest} to 3.{newest}, and this is {version[0]}.{version[1]}. "
            f"Install 3.{newest}, from python.org or a package manager, then run: {command} run.py"
        )


def make_environment() -> None:
    refuse_python(sys.version_info[:2])
    print(f"Making {ENVIRONMENT} ...", file=sys.stderr)
    try:
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    except BaseException:
        shutil.rmtree(ENVIRONMENT, ignore_errors=True)  # half of one would fail every later run
        raise


def refuse_unfit_environment() -> None:
    """Exit if .venv is unusable; it may be the user's own, so it is kept. A newer Python passes if it has pymunk."""
    probe = f"import pip, sys\nif not {OLDEST} <= sys.version_info[:2] <= {NEWEST}: import pymunk"
    if not PYTHON.exists() or subprocess.run([str(PYTHON), "-c", probe], capture_output=True).returncode:
        remedy = "Delete that folder, and run this again."
        sys.exit(f"{ENVIRONMENT} has no pip, or is from another Python. {remedy}")


def run_with_progress(command: list[str]) -> bool:
    """Show the time and a command's latest line while it runs. If it fails, show all its output and return False."""
    # A terminal has one line rewritten, and a log gets a new line now and then.
    seconds_between, line_end = (0.25, "\r") if sys.stderr.isatty() else (5, "\n")
    width = shutil.get_terminal_size().columns - 1
    began = time.monotonic()
    with TemporaryDirectory() as folder:
        log = Path(folder, "log")
        with (
            log.open("wb") as stream,
            subprocess.Popen(command, cwd=ROOT, stdout=stream, stderr=stream) as child,
        ):
            while child.returncode is None:
                try:
                    child.wait(seconds_between)
                except subprocess.TimeoutExpired:
                    latest = log.read_text(errors="replace").strip().rpartition("\n")[2].strip()
                    line = f"{time.monotonic() - began:4.0f} s  {latest}"
                    print(line[:width].ljust(width), end=line_end, file=sys.stderr, flush=True)
        outcome = log.read_text(errors="replace") if child.returncode else "Installed."
    print(outcome.ljust(width), file=sys.stderr)
    return child.returncode == 0


def install(extras: str) -> None:
    stamp = ENVIRONMENT / f"installed{extras}"  # a copy of the pyproject.toml that was last installed
    wanted = (ROOT / "pyproject.toml").read_bytes()
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    if not any(ENVIRONMENT.glob("*")):
        make_environment()
    refuse_unfit_environment()
    print("Installing what Quadhop needs. This takes a minute or two, and happens once.", file=sys.stderr)
    pip = [str(PYTHON), "-u", "-m", "pip", "install", "--disable-pip-version-check", "--editable"]
    if not run_with_progress([*pip, f".{extras}"]):
        sys.exit("The installation failed; pip's message is above.")
    stamp.write_bytes(wanted)


def main(arguments: list[str]) -> int:
    testing = arguments[:1] == ["test"]
    try:
        install(EXTRAS.get(arguments[0], "") if arguments else "")
    except KeyboardInterrupt:
        return 130
    command = [*PYTEST, *arguments[1:]] if testing else ["game", *arguments]
    child = subprocess.Popen([str(PYTHON), "-m", *command], cwd=ROOT if testing else None)
    while True:
        try:
            return child.wait()
        except KeyboardInterrupt:  # the child got the signal too, and may be saving a replay
            continue


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
