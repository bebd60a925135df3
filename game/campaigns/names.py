"""The names that people give files and layers: listing, ordering and reading them."""

import os
import re
from functools import lru_cache
from itertools import count
from pathlib import Path

from atlas_core import AssetError


def list_folder(folder: Path) -> list[Path]:
    """Return the paths in a folder, sorted and without the hidden ones."""
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError as error:
        raise AssetError(folder, f"cannot be read: {error.strerror}") from error


def first_unused(folder: Path, prefix: str, suffix: str = "") -> Path:
    """Return the first path in the folder that is free, of those with 1, 2 and so on after the prefix."""
    paths = (folder / f"{prefix}{number}{suffix}" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def natural_order(name: str) -> list[str | int]:
    """Return a sort key by which 2 comes before 10."""
    parts = re.split(r"([0-9]{1,18})", name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


@lru_cache(maxsize=4096)
def words_of(name: str) -> tuple[str, ...]:
    """Return the words of a name in lower case, alike for "Spawn Point", "spawn_point2" and "spawnPoint"."""
    return tuple(word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name.replace("'", "")))
