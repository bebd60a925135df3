"""The file of one slot of one campaign."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from typing import Any, TypeVar

from game.campaigns.campaign import Campaign
from game.saves.full_run import FullRun, parse_full_run
from game.saves.record import Record, parse_record
from game.saves.settings import RANGES
from game.saves.suspended import Suspended, parse_suspended
from game.saves.user_files import UserFile, typed, typed_names

T = TypeVar("T")
VERSION = 5
SLOTS = range(RANGES["slot"][0], RANGES["slot"][1] + 1)


@dataclass(frozen=True)
class Save:
    """The fields are the file's keys. Levels go by id."""

    levels: dict[str, Record] = field(default_factory=dict)  # of the edition that was won last
    suspended: dict[str, Suspended] = field(default_factory=dict)  # one that is set aside is LEVEL/EDITION
    left_in: str = ""  # the level last left unfinished, unless one has been won since
    full_run: FullRun | None = None  # the latest
    best_run: FullRun | None = None
    opened: list[str] | None = None  # levels that stay open if the campaign changes; None before version 4
    seen: list[str] = field(default_factory=list)  # scenes
    hat: str = ""
    earlier: dict[str, list[Record]] = field(default_factory=dict)  # of other editions, the latest last
    earlier_runs: list[FullRun] = field(default_factory=list)  # the best through other editions


def slot_name(campaign: Campaign, slot: int) -> str:
    """In the player's folder. The first slot has the name that saves had before there were slots."""
    return campaign.save_name if slot == 1 else f"{campaign.save_name.removesuffix('.json')}-{slot}.json"


def parse_save(document: dict[str, Any]) -> Save:
    record = partial(parse_record, version=document["version"])
    levels = _by_level(document, "levels", record)
    if document["version"] < 3:
        return Save(levels)
    full_run, best_run = (
        None if document[key] is None else parse_full_run(typed(document, key, dict))
        for key in ("full_run", "best_run")
    )
    suspended = _by_level(document, "suspended", parse_suspended)
    save = Save(levels, suspended, typed(document, "left_in", str), full_run, best_run)
    if document["version"] < 4:
        return save
    opened, seen = typed_names(document, "opened"), typed_names(document, "seen")
    save = replace(save, opened=opened, seen=seen, hat=typed(document, "hat", str))
    if document["version"] < 5:
        return save
    earlier = _by_level(document, "earlier", lambda records: [record(it) for it in records])
    earlier_runs = [parse_full_run(it) for it in typed(document, "earlier_runs", list)]
    return replace(save, earlier=earlier, earlier_runs=earlier_runs)


def _by_level(document: dict[str, Any], key: str, parse: Callable[[Any], T]) -> dict[str, T]:
    parsed = {}
    for level, given in typed(document, key, dict).items():
        try:
            parsed[level] = parse(given)
        except ValueError as error:
            raise ValueError(f"level {level}: {error}") from error
    return parsed


class SaveFile(UserFile[Save]):
    def __init__(self, campaign: Campaign, slot: int, report: Callable[[str], None]) -> None:
        super().__init__("save", VERSION, parse_save, report, slot_name(campaign, slot))

    def store(self, change: Callable[[Save | None], Save]) -> bool:
        """Like `update`. Returns whether it was written."""
        self.update(lambda stored: vars(change(stored)))
        return not (self._failing or self._hands_off)

    def erasures(self) -> set[tuple[str, int]]:
        """Return the name and the time of writing of each file that erasing this slot has left."""
        with suppress(OSError):
            files = self.path.parent.glob(f"{self.path.stem}.erased-*.json")
            return {(file.name, file.lstat().st_mtime_ns) for file in files}
        return set()

    def erase(self) -> bool:
        """Set it aside under a new name. Returns whether the slot is now empty."""
        if not os.path.lexists(self.path):
            return True
        names = (self.path.with_name(f"{self.path.stem}.erased-{number}.json") for number in count(1))
        try:
            with self._locked():
                self.path.rename(next(name for name in names if not os.path.lexists(name)))
        except OSError as error:
            self._report(f"{self.path} cannot be erased: {error.strerror or 'another game holds it'}.")
            return False
        return True
