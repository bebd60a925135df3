"""The game's built-in tunes and sounds, which a manifest can name in place of a file."""

from collections.abc import Collection
from functools import cache
from pathlib import Path

from game.campaigns.manifest.toml_table import Table, Text
from game.export_info import this_export
from game.paths import ASSETS

TUNES = ASSETS / "music"


@cache
def own_tunes() -> dict[str, Path]:
    """Return the game's tunes by name. A designer's export knows all the names, but may lack the files."""
    export = this_export()
    names = export.tunes if export else sorted(tune.stem for tune in TUNES.glob("*.ogg"))
    return {name: TUNES / f"{name}.ogg" for name in names}


@cache
def own_sounds() -> list[str]:
    return sorted(sound.stem for sound in (ASSETS / "sounds").glob("*.wav"))


def music_of(table: Table) -> Path | None:
    name = _file_or_name(table, "music", own_tunes())
    return name if isinstance(name, Path) else own_tunes().get(name)


def sound_of(table: Table) -> str | Path:
    return _file_or_name(table, "sound", own_sounds())


def _file_or_name(table: Table, key: str, known: Collection[str]) -> str | Path:
    """Return a campaign's own file, the name of a built-in tune or sound, or "" for none."""
    name: str = table.get(key, Text, "")
    if Path(name).suffix:
        return table.path(key, name, ".ogg")
    return table.choice(key, name, known, "a file with its extension, or ") if name else ""
