"""A run that was left before the exit, kept as its inputs so that it goes on as one replay."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from atlas_core import AssetError
from atlas_core.files import read_bytes
from game.campaigns.level_file import LevelFile
from game.saves.replay import parse_runs
from game.saves.user_files import typed
from game.sim.state import State


@dataclass(frozen=True)
class Suspended:
    inputs: str
    rules: int
    assisted: bool
    seal: str  # from `seal_of`


def seal_of(file: LevelFile, end: State) -> str:
    """Of the map, and of where the run ends, which also shows a change to a tileset or a world's part."""
    seal = sha256(str([end.x, end.y, *end.home, end.deaths, hex(end.done)]).encode())
    with suppress(AssetError):
        seal.update(read_bytes(file.path))
    return seal.hexdigest()[:16]


def parse_suspended(given: dict[str, Any]) -> Suspended:
    inputs = typed(given, "inputs", str)
    parse_runs(inputs)
    return Suspended(
        inputs, typed(given, "rules", int), typed(given, "assisted", bool), typed(given, "seal", str)
    )
