"""What is to be checked, in a form that can be sent to another process."""

from dataclasses import dataclass, field
from pathlib import Path

from atlas_core import AssetError
from game.campaigns.level.level_file import LevelFile, read_level
from game.campaigns.manifest.custom_kinds import NO_CUSTOM_KINDS, CustomKinds
from game.campaigns.origin.origin import Origin

DASH = "dash"  # left out like a class, though it is a button


@dataclass(frozen=True)
class Source:
    path: Path
    origin: Origin = field(default_factory=Origin)
    custom_kinds: CustomKinds = NO_CUSTOM_KINDS
    without: frozenset[str] = frozenset()

    @property
    def dashes(self) -> bool:
        return DASH not in self.without

    def read(self, faults: list[AssetError]) -> LevelFile:
        """Call it inside `origin.reading()`."""
        return read_level(
            self.path, without=self.without - {DASH}, faults=faults, custom_kinds=self.custom_kinds
        )
