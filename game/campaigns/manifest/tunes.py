"""The game's built-in tunes and sounds, which a manifest can name in place of a file."""

from collections.abc import Collection
from functools import cache
from pathlib import Path

from game.campaigns.manifest.toml_table import Table, Text
from game.paths import ASSETS

TUNES = ASSETS / "music"


@cache
def own_tunes() -> dict[str, Path]:
    return {tune.stem: tune for tune in sorted(TUNES.iterdir())}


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
