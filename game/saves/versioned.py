"""The envelope of the game's own files: JSON that names its format and version."""

import json
from pathlib import Path
from typing import Any

from atlas_core import AssetError
from atlas_core.files import read_json, write_files


class NewerVersionError(AssetError):
    """The file is sound, but a later Quadhop wrote it."""


def read_versioned(path: Path, kind: str, version: int) -> dict[str, Any]:
    document = read_json(path)
    found = document.get("version")
    if document.get("format") != f"quadhop-{kind}" or type(found) is not int or found < 1:
        raise AssetError(path, f"not a Quadhop {kind} file")
    if found > version:
        raise NewerVersionError(
            path, f"it is version {found}, from a newer Quadhop; this one reads up to {version}"
        )
    return document


def versioned_bytes(kind: str, version: int, content: dict[str, Any]) -> bytes:
    """A dataclass within `content` is written as its fields."""
    document = {"format": f"quadhop-{kind}", "version": version} | content
    return (json.dumps(document, indent=1, default=vars) + "\n").encode()


def write_versioned(path: Path, kind: str, version: int, content: dict[str, Any]) -> None:
    write_files({path: versioned_bytes(kind, version, content)})
