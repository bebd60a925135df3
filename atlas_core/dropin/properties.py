"""Custom properties in the types that arcade's programs get."""

import os
from pathlib import Path
from typing import Any

from pytiled_parser import Color

from atlas_core.tiled.model import ObjectRef, Properties


def arcade_properties(properties: Properties, file: Path) -> Properties:
    """Those of something that is defined in `file`."""
    return {name: _value(value, file) for name, value in properties.items()}


def _value(value: Any, file: Path) -> Any:
    if isinstance(value, ObjectRef):
        return str(int(value)) if file.suffix.lower() in (".tmx", ".tsx", ".xml") else int(value)
    if isinstance(value, tuple):
        return Color(*value)
    if isinstance(value, Path):
        return _relative(value, file.parent)
    if isinstance(value, dict):
        return arcade_properties(value, file)
    if isinstance(value, list):
        return [_value(item, file) for item in value]
    return Path() if value is None else value  # an unset file; arcade refuses an unset colour


def _relative(path: Path, folder: Path) -> Path:
    try:
        return Path(os.path.relpath(path, folder))
    except ValueError:  # on another drive
        return path
