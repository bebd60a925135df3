"""A run that was left before the exit. Its inputs are kept, so that it goes on as one unbroken replay."""

from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from typing import Annotated

from atlas_core import AssetError
from atlas_core.files import read_bytes
from game.campaigns.level.level_file import LevelFile
from game.saves.replay import parse_runs
from game.sim.level import Level
from game.sim.state import State


@dataclass(frozen=True)
class Suspended:
    inputs: Annotated[str, parse_runs]
    rules: int
    assisted: bool
    seal: str  # a hash of the state in which the run was left; see `seal_of`
    edition: str = ""  # the digest of the level that it was played on; empty before version 5

    def ends_at(self, file: LevelFile, end: State) -> bool:
        """Return whether a playback on this level has ended where the run was left."""
        seal = seal_of(file.level, end) if self.edition else _seal_before_version_5(file, end)
        return seal == self.seal


def seal_of(level: Level, end: State) -> str:
    """Return a hash of where a run ends, and of the level's objects with those that the run has used.

    Repainting the level or reordering its maps does not change it.
    """
    entities = sorted(
        (entity.name, *entity.box, end.consumed >> entity.index & 1) for entity in level.entities
    )
    return sha256(str([end.x, end.y, *end.home, end.deaths, entities]).encode()).hexdigest()[:16]


def _seal_before_version_5(file: LevelFile, end: State) -> str:
    seal = sha256(str([end.x, end.y, *end.home, end.deaths, hex(end.consumed)]).encode())
    with suppress(AssetError):
        seal.update(read_bytes(file.path))
    return seal.hexdigest()[:16]
