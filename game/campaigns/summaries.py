"""What a menu needs to know of a level. The built-in levels' summaries are stored, as loading them takes seconds."""

import json
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import convert

from atlas_core import AssetError
from atlas_core.files import read_bytes, read_json
from game.paths import LEVELS

STORED = LEVELS / "summaries.json"


class Summary(NamedTuple):
    title: str
    land: str = ""  # the game's land that its map names
    gems: tuple[int, ...] = ()  # the gems' object ids
    fault: str = ""  # why the level cannot be won
    maps: tuple[str, ...] = ()  # the names of its maps, in the order by which ids are numbered
    opens: tuple[str, ...] = ()  # the ids of the levels that its exits open
    digest: str = ""  # a hash of all that can change how it plays; empty if it does not load


def digest_of(files: Iterable[Path], more: str = "") -> str:
    """Return a hash of `more` and the files' contents and names. A name can place a map in a world."""
    digest = sha256(more.encode(errors="replace"))
    for file in files:
        digest.update(file.name.encode(errors="replace"))
        with suppress(AssetError):  # an image that came from an atlas need not exist
            digest.update(read_bytes(file))
    return digest.hexdigest()[:16]


@cache
def _stored() -> dict[str, Any]:
    return read_json(STORED)


def stored_summary(level: Path) -> Summary | None:
    """Return the stored summary of a built-in level, or None if its map has been edited since."""
    digest = digest_of([level])
    if digest not in _stored():
        return None
    return convert(_stored()[digest], Summary)._replace(digest=digest)


def summaries_file(summaries: Iterable[Summary]) -> bytes:
    lines = (f' "{summary.digest}": {json.dumps(summary[:-1])}' for summary in summaries)
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()
