"""The file of one slot of one campaign."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Annotated, Any

from game.campaigns.campaign import Campaign
from game.saves.full_run import FullRun
from game.saves.record import Record
from game.saves.settings import RANGES
from game.saves.stored_object import Names, Since, parse_stored
from game.saves.suspended import Suspended
from game.saves.user_files import UserFile

VERSION = 5
SLOTS = range(RANGES["slot"][0], RANGES["slot"][1] + 1)


@dataclass(frozen=True)
class Save:
    """The fields are the file's keys."""

    # Each level's record for the edition that was won last.
    levels: Annotated[dict[str, Record], Since(1)] = field(default_factory=dict)
    # Unfinished runs. One that was set aside for another edition is under LEVEL/EDITION.
    suspended: Annotated[dict[str, Suspended], Since(3)] = field(default_factory=dict)
    left_in: Annotated[str, Since(3)] = ""  # the level last left unfinished, unless one has been won since
    full_run: Annotated[FullRun | None, Since(3)] = None  # the latest one
    best_run: Annotated[FullRun | None, Since(3)] = None
    opened: Annotated[Names | None, Since(4)] = None  # the levels that stay open if the campaign changes
    seen: Annotated[Names, Since(4)] = field(default_factory=list)  # the ids of scenes
    hat: Annotated[str, Since(4)] = ""
    # Each level's records, and the best full runs, for other editions.
    earlier: Annotated[dict[str, list[Record]], Since(5)] = field(default_factory=dict)
    earlier_runs: Annotated[list[FullRun], Since(5)] = field(default_factory=list)

    def records_of(self, level: str) -> list[Record]:
        """Return a level's record for each edition, the latest last."""
        return [*self.earlier.get(level, ()), self.levels[level]] if level in self.levels else []


def parse_save(document: dict[str, Any]) -> Save:
    save: Save = parse_stored(document, Save, version=document["version"])
    if document["version"] >= 3:
        return save
    return Save({level: record.with_assists_from_inputs() for level, record in save.levels.items()})


class SaveFile(UserFile[Save]):
    def __init__(self, campaign: Campaign, slot: int, report: Callable[[str], None]) -> None:
        name = campaign.save_name
        if slot > 1:  # the first slot has the name that saves had before there were slots
            name = f"{name.removesuffix('.json')}-{slot}.json"
        super().__init__("save", VERSION, parse_save, report, name)

    def erasures(self) -> set[tuple[str, int]]:
        """Return the name and the time of writing of each file that erasing this slot has left."""
        with suppress(OSError):
            files = self.path.parent.glob(f"{self.path.stem}.erased-*.json")
            return {(file.name, file.lstat().st_mtime_ns) for file in files}
        return set()

    def erase(self) -> bool:
        """Set the file aside under a new name, and return whether the slot is now empty."""
        if not os.path.lexists(self.path):
            return True
        try:
            with self._locked():
                self._set_aside("erased")
        except OSError as error:
            self._report(f"{self.path} cannot be erased: {error.strerror or 'another game holds it'}.")
            return False
        return True
