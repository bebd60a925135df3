"""Where a level comes from and what to leave out of it, in a form that can be sent to another process."""

from dataclasses import dataclass, field
from pathlib import Path

from atlas_core import AssetError
from game.campaigns.level.level_file import LevelFile, read_level
from game.campaigns.manifest.custom_kinds import NO_CUSTOM_KINDS, CustomKinds
from game.campaigns.origin.origin import Origin

DASH = "dash"  # `--without` takes this like the name of a class, though it is a button


@dataclass(frozen=True)
class LevelSource:
    path: Path
    origin: Origin = field(default_factory=Origin)
    custom_kinds: CustomKinds = NO_CUSTOM_KINDS
    without: frozenset[str] = frozenset()

    @property
    def allows_dash(self) -> bool:
        return DASH not in self.without

    def read(self, faults: list[AssetError]) -> LevelFile:
        """Read the level, and add the faults in its files to `faults`. Call this inside `origin.reading()`."""
        classes = self.without - {DASH}
        return read_level(self.path, without=classes, faults=faults, custom_kinds=self.custom_kinds)
