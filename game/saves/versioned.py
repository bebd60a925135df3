"""The envelope of the game's own files: JSON that names its format and version."""

import json
from pathlib import Path
from typing import Any

from atlas_core import AssetError
from atlas_core.files import read_json


class NewerVersionError(AssetError):
    """The file is sound, but a later Quadhop wrote it."""


def read_versioned(path: Path, kind: str, version: int) -> dict[str, Any]:
    """Return the document, if it is a file of this kind and no newer than `version`. Raises AssetError."""
    document = read_json(path)
    found = document.get("version")
    if document.get("format") != f"quadhop-{kind}" or type(found) is not int or found < 1:
        raise AssetError(path, f"not a Quadhop {kind} file")
    if found > version:
        cause = f"it is version {found}, from a newer Quadhop; this one reads up to {version}"
        raise NewerVersionError(path, cause)
    return document


def versioned_bytes(kind: str, version: int, content: dict[str, Any]) -> bytes:
    """Return the file's bytes. A dataclass within `content` is written as its fields."""
    document = {"format": f"quadhop-{kind}", "version": version} | content
    return (json.dumps(document, indent=1, default=vars) + "\n").encode()
