"""What `quadhop export` records in a game for that game to read."""

from functools import cache
from pathlib import Path

import msgspec

INFO_FILE = Path(__file__).with_name("export.json")


class ExportInfo(msgspec.Struct):
    build: str  # names the Quadhop that the program was frozen from
    program: str  # the name of the program's file
    game: str  # the name of a designer's game, or "" for Quadhop itself
    tunes: list[str]  # the names of all of Quadhop's tunes, of which a designer's game holds only some


@cache
def this_export() -> ExportInfo | None:
    """Describe the export that is running, or return None in a checkout or an installed package."""
    return msgspec.json.decode(INFO_FILE.read_bytes(), type=ExportInfo) if INFO_FILE.exists() else None


def designers_game() -> str:
    """Return the name of the designer's exported game that is running, or "" in Quadhop itself."""
    export = this_export()
    return export.game if export else ""
