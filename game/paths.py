"""The locations of the game's own files and of the player's."""

import os
from pathlib import Path

import platformdirs

from game.export_info import designers_game

_PACKAGE = Path(__file__).parent
PACKAGED_DATA = _PACKAGE / "_data"  # A wheel and an export have this folder, and a checkout does not.
DATA = PACKAGED_DATA if PACKAGED_DATA.is_dir() else _PACKAGE.parent
LEVELS, ASSETS = DATA / "levels", DATA / "assets"
EXPORTED_CAMPAIGN = DATA / "campaign"  # only in a designer's exported game
SPRITES = Path("assets", "sprites", "actors")  # relative to a checkout or to a designer's folder
ACTORS = DATA / SPRITES
TILED_PROJECT = "quadhop.tiled-project"  # in LEVELS, and in each folder that `quadhop new` makes


def user_folder() -> Path:
    if home := os.environ.get("QUADHOP_HOME"):
        return Path(home)
    # Exported games share a parent folder, since a campaign's id could be the name of any other program's.
    if game := designers_game():
        return platformdirs.user_data_path("quadhop-games", appauthor=False) / game
    return platformdirs.user_data_path("quadhop", appauthor=False)
