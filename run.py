"""Runs Quadhop from a checkout with nothing but Python: `python run.py [COMMAND]`, or `python run.py test`.

The first run makes .venv and installs what is needed; later ones do so again only if pyproject.toml changed.
"""

from __future__ import annotations  # so that an old Python gets as far as the message

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST, NEWEST = (3, 11), (3, 13)  # after that, arcade's pymunk and Pillow have no wheels


def refuse_python(version: tuple[int, ...]) -> None:
    if not OLDEST <= version <= NEWEST:
        (_, oldest), (_, newest) = OLDEST, NEWEST
        command = f"py -3.{newest}" if os.name == "nt" else f"python3.{newest}"
        sys.exit(
            f"Quadhop needs Python 3.{oldest} to 3.{newest}, and this is {version[0]}.{version[1]}. "
            f"Install 3.{newest} from python.org, then run: {command} run.py"
        )


def install(extras: str) -> None:
    stamp, wanted = ENVIRONMENT / f"installed{extras}", (ROOT / "pyproject.toml").read_bytes()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Installing Quadhop in {ENVIRONMENT} ...", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable"]
    if subprocess.call([*pip, f".{extras}"], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The installation failed; pip's message is above.")
    stamp.write_bytes(wanted)


def main(arguments: list[str]) -> int:
    if not PYTHON.exists():  # one that is there has a Python of its own
        refuse_python(sys.version_info[:2])
    testing = arguments[:1] == ["test"]
    install("[test]" if testing else "")
    command = (
        ["pytest", "-n", "auto", "--dist", "worksteal", *arguments[1:]] if testing else ["game", *arguments]
    )
    child = subprocess.Popen([str(PYTHON), "-m", *command], cwd=ROOT if testing else None)
    while True:
        try:
            return child.wait()
        except KeyboardInterrupt:  # the child had it too, and may be saving a replay
            continue


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
