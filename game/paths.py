"""The locations of the game's own files and of the player's."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent  # a wheel, or a checkout
LEVELS, ASSETS = _DATA / "levels", _DATA / "assets"
SPRITES = Path("assets", "sprites", "actors")  # relative to a checkout or to a designer's folder
ACTORS = _DATA / SPRITES
TILED_PROJECT = "quadhop.tiled-project"  # in LEVELS, and in each folder that `quadhop new` makes


def user_folder() -> Path:
    return Path(os.environ.get("QUADHOP_HOME") or platformdirs.user_data_dir("quadhop", appauthor=False))
