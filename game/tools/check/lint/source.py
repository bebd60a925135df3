"""Where a level comes from and what to leave out of it, in a form that can be sent to another process."""

from dataclasses import dataclass, field
from pathlib import Path

from atlas_core import AssetError
from game.campaigns.level.level_file import LevelFile, read_level
from game.campaigns.manifest.custom_kinds import NO_CUSTOM_KINDS, CustomKinds
from game.campaigns.origin.origin import Origin


@dataclass(frozen=True)
class LevelSource:
    path: Path
    origin: Origin = field(default_factory=Origin)
    custom_kinds: CustomKinds = NO_CUSTOM_KINDS
    without: frozenset[str] = frozenset()  # names of classes and of abilities

    def read(self, faults: list[AssetError]) -> LevelFile:
        """Read the level, and add the faults in its files to `faults`. Call this inside `origin.reading()`."""
        return read_level(self.path, without=self.without, faults=faults, custom_kinds=self.custom_kinds)
