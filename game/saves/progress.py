"""The save: the best that the player has done in each level."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from game.campaigns.campaign import Entry
from game.saves.replay import decode
from game.saves.user_files import UserFile, typed

VERSION = 1


@dataclass(frozen=True)
class Record:
    ticks: int  # the best time
    inputs: str  # of that run, for the ghost
    coins: int  # the most in one run
    gems: list[int]  # object ids, over all runs
    deaths: int  # the fewest in one run

    def best_of(self, other: Record) -> Record:
        fastest = other if other.ticks < self.ticks else self
        gems = sorted({*self.gems, *other.gems})
        return Record(
            fastest.ticks, fastest.inputs, max(self.coins, other.coins), gems, min(self.deaths, other.deaths)
        )


def parse_progress(document: dict[str, Any]) -> dict[str, Record]:
    records = {}
    for level, given in typed(document, "levels", dict).items():
        try:
            ticks, coins, deaths = (typed(given, name, int) for name in ("ticks", "coins", "deaths"))
            record = records[level] = Record(
                ticks, typed(given, "inputs", str), coins, typed(given, "gems", list), deaths
            )
            if not all(type(n) is int and 0 <= n < 1 << 32 for n in (ticks, coins, deaths, *record.gems)):
                raise ValueError("its counts and gems should be whole numbers")
            decode(record.inputs)
        except ValueError as error:
            raise ValueError(f"level {level}: {error}") from error
    return records


class Progress:
    def __init__(self, report: Callable[[str], None]) -> None:
        self._file = UserFile("save", VERSION, parse_progress, report)
        self.records = self._file.load() or {}

    def add(self, level: str, run: Record) -> None:
        # Read again first, so that two games running at once keep each other's results.
        for name, record in [*(self._file.load() or {}).items(), (level, run)]:
            self.records[name] = self.records.get(name, record).best_of(record)
        self._file.store({"levels": {name: asdict(record) for name, record in self.records.items()}})

    def is_open(self, campaign: Sequence[Entry], index: int) -> bool:
        """Winning a level opens the next, and all before it."""
        return index == 0 or any(entry.id in self.records for entry in campaign[index - 1 :])
