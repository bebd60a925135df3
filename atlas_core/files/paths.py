"""Path helpers that never touch the disk."""

import os
from collections.abc import Iterable
from pathlib import Path

from atlas_core.errors import StrPath


def full_path(path: StrPath) -> Path:
    """Make a path absolute and remove `..`. Unlike `resolve`, this keeps links and the letter case."""
    return Path(os.path.normpath(Path(path).absolute()))


def unique_paths(paths: Iterable[Path]) -> list[Path]:
    """Drop repeated paths. They are compared as text, so that Windows keeps a wrong letter case visible."""
    return list({str(path): path for path in paths}.values())
