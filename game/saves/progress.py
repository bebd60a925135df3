"""The save: the best that the player has done in each level of one campaign."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

from game.campaigns.campaign import Campaign, Entry
from game.saves.replay import decode
from game.saves.user_files import UserFile, typed
from game.sim.rules import FIRST

VERSION = 2


@dataclass(frozen=True)
class Record:
    ticks: int  # the best time
    inputs: str  # of that run, for the ghost
    coins: int  # the most in one run
    gems: list[int]  # object ids, over all runs
    deaths: int  # the fewest in one run
    rules: int = FIRST.number  # that `inputs` were played under
    assisted: bool = False  # the run of `ticks`, `inputs` and `deaths`

    def best_of(self, other: Record) -> Record:
        fastest = other if other.ticks < self.ticks else self
        gems = sorted({*self.gems, *other.gems})
        return replace(
            fastest, coins=max(self.coins, other.coins), gems=gems, deaths=min(self.deaths, other.deaths)
        )


def parse_progress(document: dict[str, Any]) -> dict[str, Record]:
    records = {}
    for level, given in typed(document, "levels", dict).items():
        try:
            ticks, coins, deaths = (typed(given, name, int) for name in ("ticks", "coins", "deaths"))
            rules = FIRST.number if document["version"] == 1 else typed(given, "rules", int)
            record = records[level] = Record(
                ticks, typed(given, "inputs", str), coins, typed(given, "gems", list), deaths, rules
            )
            if not all(type(n) is int and 0 <= n < 1 << 32 for n in (ticks, coins, deaths, *record.gems)):
                raise ValueError("its counts and gems should be whole numbers")
            decode(record.inputs)
        except ValueError as error:
            raise ValueError(f"level {level}: {error}") from error
    return records


class Progress:
    """Each campaign has a file of its own. Records of levels that it no longer lists are kept."""

    def __init__(self, campaign: Campaign, report: Callable[[str], None]) -> None:
        self.campaign = campaign
        self._file = UserFile("save", VERSION, parse_progress, report, campaign.save_name)
        self.records = self._file.load() or {}

    def add(self, level: str, run: Record) -> None:
        self._take({level: run})
        self._file.update(self._merged_with)

    def _take(self, records: Mapping[str, Record]) -> None:
        for name, record in records.items():
            self.records[name] = self.records.get(name, record).best_of(record)

    def _merged_with(self, stored: dict[str, Record] | None) -> dict[str, Any]:
        """Two games running at once keep each other's results."""
        self._take(stored or {})
        return {"levels": {name: asdict(record) for name, record in self.records.items()}}

    def won(self) -> list[Record]:
        return [self.records[entry.id] for entry in self.campaign.entries if entry.id in self.records]

    def levels_open(self) -> int:
        """How many, from the first. Winning a level opens all before it, and the next that is not broken."""
        entries = self.campaign.entries
        last_won = max((index for index, entry in enumerate(entries) if entry.id in self.records), default=-1)
        following = self.campaign.playable_from(last_won + 1)
        return len(entries) if following is None else following + 1

    def resume_at(self) -> int:
        """The last level that is open."""
        return self.levels_open() - 1

    def medal(self, entry: Entry) -> int:
        """0 for none, then bronze, silver and gold."""
        record = self.records.get(entry.id)
        return entry.par.rank(record.ticks) if record and entry.par and not record.assisted else 0

    def prizes_in(self, entry: Entry) -> int:
        record = self.records.get(entry.id)
        return min(len(record.gems), entry.summary.prizes) if record else 0

    def prizes(self) -> tuple[int, int]:
        """How many are found, of how many."""
        entries = self.campaign.entries
        return sum(map(self.prizes_in, entries)), sum(entry.summary.prizes for entry in entries)
