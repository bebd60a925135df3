"""What a list of levels shows of each. Those of the game's own are stored, as loading them all takes seconds."""

import json
from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from atlas_core.files import read_bytes, read_json
from game.paths import LEVELS

STORED = LEVELS / "summaries.json"


class Summary(NamedTuple):
    title: str
    land: str = ""  # the game's land that its map names
    prizes: int = 0
    fault: str = ""  # why it cannot be won


def _key(level: Path) -> str:
    return sha256(read_bytes(level)).hexdigest()[:16]


@cache
def _stored() -> dict[str, Any]:
    return read_json(STORED)


def stored_summary(level: Path) -> Summary | None:
    """None once the map has been edited."""
    fields = _stored().get(_key(level)) if level.is_file() and level.stat().st_size else None
    return Summary(*fields) if fields else None


def summaries_file(summaries: Mapping[Path, Summary]) -> bytes:
    lines = (f' "{_key(level)}": {json.dumps(summary)}' for level, summary in summaries.items())
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()
