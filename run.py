"""Runs Quadhop from a checkout with nothing but Python: `python run.py [COMMAND]`, or `python run.py test`.

The first run makes .venv and installs what is needed; later ones do so again only if pyproject.toml changed.
"""

from __future__ import annotations  # so that an old Python gets as far as the message

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PYTEST = "pytest", "-n", "auto", "--dist", "worksteal"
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


def install(extras: str) -> None:
    stamp = ENVIRONMENT / f"installed{extras}"  # a copy of the pyproject.toml that was last installed
    wanted = (ROOT / "pyproject.toml").read_bytes()
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    if not any(ENVIRONMENT.glob("*")):
        make_environment()
    refuse_unfit_environment()
    print(f"Installing Quadhop in {ENVIRONMENT} ...", file=sys.stderr)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable"]
    if subprocess.call([*pip, f".{extras}"], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The installation failed; pip's message is above.")
    stamp.write_bytes(wanted)


def main(arguments: list[str]) -> int:
    testing = arguments[:1] == ["test"]
    try:
        install("[test]" if testing else "")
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
