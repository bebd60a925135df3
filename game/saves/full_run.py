"""A timed run along a campaign's main road."""

from __future__ import annotations

from collections.abc import Iterable, Set
from dataclasses import dataclass, field
from typing import Any

from game.saves.record import is_count
from game.saves.user_files import typed


@dataclass(frozen=True)
class FullRun:
    ticks: int = 0  # spent in levels, restarts included
    splits: dict[str, int] = field(default_factory=dict)  # `ticks` at each level's exit, by id
    assisted: bool = False
    finished: bool = False
    # For each split, the `edition` of the level's record then. The split counts for as long as that record does.
    editions: dict[str, str] = field(default_factory=dict)

    def gap(self, level: str, rival: FullRun | None) -> int | None:
        """The ticks by which it was behind at a level's exit, if both got there by the same levels.

        A rival that had assists counts only against a run that had them too.
        """
        if rival is None or (rival.assisted and not self.assisted):
            return None
        if level not in rival.splits or level not in self.splits:
            return None
        if self._levels_before(level) != rival._levels_before(level):
            return None
        return self.splits[level] - rival.splits[level]

    def _levels_before(self, level: str) -> list[str]:
        levels = list(self.splits)
        return levels[: levels.index(level)]

    def standing(self, levels: Set[str]) -> tuple[bool, int, int]:
        """Less is better. A run from when the campaign had other levels gives way, however fast."""
        return self.assisted, len(self.splits.keys() ^ levels), self.ticks


def best_of_each_edition(runs: Iterable[FullRun]) -> list[FullRun]:
    """Return the best of each group of runs that went through the same editions of the same levels."""
    best: dict[tuple[tuple[str, str], ...], FullRun] = {}
    for run in sorted(runs, key=lambda it: (it.assisted, it.ticks)):
        best.setdefault(tuple((level, run.editions.get(level, "")) for level in run.splits), run)
    return list(best.values())


def parse_full_run(given: dict[str, Any]) -> FullRun:
    ticks, splits = typed(given, "ticks", int), typed(given, "splits", dict)
    if not all(map(is_count, (ticks, *splits.values()))):
        raise ValueError("its times should be whole numbers")
    assisted, finished = typed(given, "assisted", bool), typed(given, "finished", bool)
    editions = typed(given, "editions", dict) if "editions" in given else {}
    return FullRun(ticks, splits, assisted, finished, {it: typed(editions, it, str) for it in editions})
