"""A run that was left before the exit, kept as its inputs so that it goes on as one replay."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from atlas_core import AssetError
from atlas_core.files import read_bytes
from game.campaigns.level.level_file import LevelFile
from game.saves.replay import parse_runs
from game.saves.user_files import typed
from game.sim.level import Level
from game.sim.state import State


@dataclass(frozen=True)
class Suspended:
    inputs: str
    rules: int
    assisted: bool
    seal: str  # from `seal_of`
    edition: str = ""  # the digest of the level that it was played on; empty before version 5

    def ends_at(self, file: LevelFile, end: State) -> bool:
        """Return whether a playback on this level has ended where the run was left."""
        return self.seal == (seal_of(file.level, end) if self.edition else _seal_before_editions(file, end))


def seal_of(level: Level, end: State) -> str:
    """Return a hash of where a run ends, and of the level's objects with those that the run has used.

    Repainting the level or reordering its maps does not change it.
    """
    entities = sorted((it.name, *it.box, end.consumed >> it.index & 1) for it in level.entities)
    return sha256(str([end.x, end.y, *end.home, end.deaths, entities]).encode()).hexdigest()[:16]


def _seal_before_editions(file: LevelFile, end: State) -> str:
    seal = sha256(str([end.x, end.y, *end.home, end.deaths, hex(end.consumed)]).encode())
    with suppress(AssetError):
        seal.update(read_bytes(file.path))
    return seal.hexdigest()[:16]


def parse_suspended(given: dict[str, Any]) -> Suspended:
    inputs = typed(given, "inputs", str)
    parse_runs(inputs)
    rules, assisted = typed(given, "rules", int), typed(given, "assisted", bool)
    edition = typed(given, "edition", str) if "edition" in given else ""
    return Suspended(inputs, rules, assisted, typed(given, "seal", str), edition)
