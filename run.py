"""Runs Quadhop from a checkout with nothing but Python: `python run.py [COMMAND]`, or `python run.py test`.

The first run makes .venv and installs what is needed; later ones do so again only if pyproject.toml changed.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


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
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Quadhop needs Python 3.11 or later.")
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
