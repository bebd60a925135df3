"""Paths by their spelling alone, with no look at the disk."""

import os
from collections.abc import Iterable
from pathlib import Path

from atlas_core.errors import StrPath


def full_path(path: StrPath) -> Path:
    """Absolute and without `..`. Resolving would also follow links and, on Windows, correct its letter case."""
    return Path(os.path.normpath(Path(path).absolute()))


def each_spelling(paths: Iterable[Path]) -> list[Path]:
    """Without repeats. Windows' paths would take two letter cases for one, and so hide the wrong one."""
    return list({str(path): path for path in paths}.values())
