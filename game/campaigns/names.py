"""The names that people give files and layers: listing, ordering and reading them."""

import re
from functools import lru_cache
from pathlib import Path

from atlas_core import AssetError


def listing(folder: Path) -> list[Path]:
    """Less its hidden files."""
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError as error:
        raise AssetError(folder, f"cannot be read: {error.strerror}") from error


def natural_order(name: str) -> list[str | int]:
    """A key by which 2 comes before 10."""
    parts = re.split(r"([0-9]{1,18})", name.casefold())
    return [int(part) if place % 2 else part for place, part in enumerate(parts)]


@lru_cache(maxsize=4096)
def words_of(name: str) -> tuple[str, ...]:
    """Of "Spawn Point", "spawn_point2" and "spawnPoint" alike."""
    return tuple(word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name.replace("'", "")))
