"""What the player has done in one slot of one campaign."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from game.campaigns.campaign import Campaign, Entry
from game.campaigns.story import Hat
from game.campaigns.story_files import FigureArt
from game.saves.full_run import FullRun
from game.saves.record import Record
from game.saves.save_file import Save, SaveFile

__all__ = ["Progress", "Record"]

T = TypeVar("T")


def _latest(mine: T, before: T, stored: T) -> T:
    """What this game has not changed is left as another game may have stored it."""
    return stored if mine == before else mine


class Progress:
    """Its attributes are those of a `Save`. Records of levels that the campaign no longer lists are kept."""

    def __init__(self, campaign: Campaign, report: Callable[[str], None], slot: int = 1) -> None:
        self.campaign, self.slot = campaign, slot
        self._file = SaveFile(campaign, slot, report)
        self._open(self._file.load() or Save())

    def _open(self, save: Save) -> None:
        self._before = save  # the file, as last read or written
        self.records, self.suspended, self.left_in = dict(save.levels), dict(save.suspended), save.left_in
        self.full_run, self.best_run = save.full_run, save.best_run
        self.rival = save.best_run  # the best full run before the latest
        self._opened, self.seen, self.hat = self._opened_by(save), set(save.seen), save.hat

    def _opened_by(self, save: Save) -> set[str]:
        """An older save does not say, but it had opened the level that then followed its last win."""
        if save.opened is not None:
            return set(save.opened)
        ahead = self.campaign.road_after(save.levels) if save.levels else []
        return set([entry.id for entry in ahead if entry.id not in self.campaign.manifest.inserted][:1])

    def add(self, level: str, run: Record) -> None:
        self._take({level: run})
        self._opened |= {
            entry.id for entry in (*self.campaign.road_after(self.records)[:1], *self.open_side_levels())
        }
        self.save()

    def add_full_run(self, run: FullRun | None) -> None:
        levels = {entry.id for entry in self.campaign.road}
        runs = filter(None, (self.best_run, run))
        self.best_run = min(runs, key=lambda it: it.standing(levels), default=None)

    def save(self) -> None:
        if self._file.store(self._merged_with):
            self._before = self._as_save()

    def erase(self) -> None:
        if self._file.erase():
            self._open(Save())

    def _take(self, records: Mapping[str, Record]) -> None:
        for name, record in records.items():
            self.records[name] = self.records.get(name, record).best_of(record)

    def _merged_with(self, stored: Save | None) -> Save:
        """Two games running at once keep each other's results."""
        if stored is not None:
            before, self._before = self._before, stored
            self._take({name: it for name, it in stored.levels.items() if it != self.records.get(name)})
            self.add_full_run(stored.best_run)
            self._opened |= self._opened_by(stored)
            self.seen.update(stored.seen)
            self.hat = _latest(self.hat, before.hat, stored.hat)
            self.left_in = _latest(self.left_in, before.left_in, stored.left_in)
            self.full_run = _latest(self.full_run, before.full_run, stored.full_run)
            sides = self.suspended, before.suspended, stored.suspended
            runs = {
                it: _latest(*(side.get(it) for side in sides)) for it in stored.suspended | self.suspended
            }
            self.suspended = {level: run for level, run in runs.items() if run}
        return self._as_save()

    def _as_save(self) -> Save:
        return Save(
            dict(self.records),
            dict(self.suspended),
            self.left_in,
            self.full_run,
            self.best_run,
            sorted(self._opened),
            sorted(self.seen),
            self.hat,
        )

    @property
    def is_empty(self) -> bool:
        return not (self.records or self.left_in)

    def won(self) -> list[Record]:
        return [self.records[entry.id] for entry in self.campaign.entries if entry.id in self.records]

    def levels_open(self) -> int:
        """How far down the list the main road is open.

        Winning a level opens all before it, and the next that is not broken. What was once open stays so.
        """
        entries = enumerate(self.campaign.entries)
        kept = [index for index, entry in entries if entry.id in self._opened and not entry.is_side]
        return max([self.resume_at(), *kept]) + 1

    def resume_at(self) -> int:
        """The level of the main road that follows the last win, or else its last."""
        entries, ahead = self.campaign.entries, self.campaign.road_after(self.records)
        following = self.campaign.playable_from(entries.index(ahead[0])) if ahead else None
        return entries.index(self.campaign.road[-1]) if following is None else following

    def open_side_levels(self) -> list[Entry]:
        kept = self._opened | self.records.keys()
        sides = (entry for entry in self.campaign.entries if entry.is_side)
        return [it for it in sides if it.id in kept or self.gems_toward(it) >= it.gems_wanted]

    def gems_toward(self, side_level: Entry) -> int:
        return sum(map(self.prizes_in, self.campaign.road_of(side_level.land)))

    def open_levels(self) -> set[int]:
        """By their places in the list."""
        reach, sides = self.levels_open(), self.open_side_levels()
        entries = enumerate(self.campaign.entries)
        return {index for index, it in entries if (it in sides if it.is_side else index < reach)}

    def coins(self) -> int:
        """The most from one run of each level, together."""
        return sum(record.coins for record in self.won())

    def hats(self) -> list[Hat]:
        """Those that its coins have earned."""
        coins = self.coins()
        return [hat for hat in self.campaign.manifest.story.hats if hat.coins <= coins]

    def hat_worn(self) -> Hat | None:
        return next((hat for hat in self.hats() if hat.title == self.hat), None)

    def hat_art(self) -> FigureArt | None:
        return self.campaign.hat_art(self.hat_worn())

    def medal(self, entry: Entry) -> int:
        """0 for none, then bronze, silver and gold."""
        record = self.records.get(entry.id)
        return record.medal(entry.par) if record else 0

    def prizes_in(self, entry: Entry) -> int:
        record = self.records.get(entry.id)
        return min(len(record.gems), entry.summary.prizes) if record else 0

    def prizes(self) -> tuple[int, int]:
        """How many are found, of how many."""
        entries = self.campaign.entries
        return sum(map(self.prizes_in, entries)), sum(entry.summary.prizes for entry in entries)
