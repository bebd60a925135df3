"""A timed run along a campaign's main road."""

from collections.abc import Iterable, Set
from dataclasses import dataclass, field
from typing import Annotated, Self

from msgspec import Meta

from game.saves.stored_object import Since

_BAD_TIME = "its times should be whole numbers"
_Ticks = Annotated[int, Meta(ge=0, lt=1 << 32, description=_BAD_TIME)]


@dataclass(frozen=True)
class FullRun:
    ticks: Annotated[_Ticks, Since(3)] = 0  # the time spent in levels, restarts included
    # The value of `ticks` at each level's exit, by the level's id.
    splits: Annotated[dict[str, _Ticks], Meta(description=_BAD_TIME), Since(3)] = field(default_factory=dict)
    assisted: Annotated[bool, Since(3)] = False
    finished: Annotated[bool, Since(3)] = False
    # The `edition` that each level's record had at its split. The split counts for as long as that record does.
    editions: dict[str, str] = field(default_factory=dict)

    def gap(self, level: str, rival: Self | None) -> int | None:
        """Return how many ticks behind the rival it was at a level's exit, if both came by the same levels.

        A rival that had assists counts only against a run that had them too.
        """
        if rival is None or (rival.assisted and not self.assisted):
            return None
        if level not in rival.splits or level not in self.splits:
            return None
        if self.route_to(level) != rival.route_to(level):
            return None
        return self.splits[level] - rival.splits[level]

    def route_to(self, level: str) -> list[str]:
        """Return the ids of the levels that the run won, up to and including this one."""
        levels = list(self.splits)
        return levels[: levels.index(level) + 1]

    def sort_key(self, levels: Set[str]) -> tuple[bool, int, int]:
        """Return a key that puts better runs first. A run through other levels comes later, however fast."""
        return self.assisted, len(self.splits.keys() ^ levels), self.ticks


def best_of_each_edition(runs: Iterable[FullRun]) -> list[FullRun]:
    """Return the best of each group of runs that went through the same editions of the same levels."""
    best: dict[tuple[tuple[str, str], ...], FullRun] = {}
    for run in sorted(runs, key=lambda run: (run.assisted, run.ticks)):
        best.setdefault(tuple((level, run.editions.get(level, "")) for level in run.splits), run)
    return list(best.values())
