"""What is in a folder."""

import re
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
