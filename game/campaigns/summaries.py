"""What a list of levels shows of each. Those of the game's own are stored, as loading them all takes seconds."""

import json
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from atlas_core import AssetError
from atlas_core.files import read_bytes, read_json
from game.paths import LEVELS

STORED = LEVELS / "summaries.json"


class Summary(NamedTuple):
    title: str
    land: str = ""  # the game's land that its map names
    gems: tuple[int, ...] = ()  # their ids in the level
    fault: str = ""  # why it cannot be won
    maps: tuple[str, ...] = ()  # their names, in the order by which ids are numbered
    digest: str = ""  # of all that can change how it plays; empty if it does not load

    @property
    def prizes(self) -> int:
        return len(self.gems)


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
    """None once the map has been edited."""
    digest = digest_of([level])
    if digest not in _stored():
        return None
    title, land, gems, fault, maps = _stored()[digest]
    return Summary(title, land, tuple(gems), fault, tuple(maps), digest)


def summaries_file(summaries: Iterable[Summary]) -> bytes:
    lines = (f' "{summary.digest}": {json.dumps(summary[:-1])}' for summary in summaries)
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()
