"""What the player has done in one slot of one campaign."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from atlas_core import AssetError
from game.campaigns.campaign import Campaign, LevelEntry
from game.campaigns.level.level_file import LevelFile
from game.campaigns.level.maps import is_world
from game.campaigns.manifest.story import Hat
from game.campaigns.story_files import FigureArt
from game.saves.editions import best_on, gems_found, joined, verdict, with_verdict
from game.saves.full_run import FullRun, best_of_each_edition
from game.saves.record import Record
from game.saves.save_file import Save, SaveFile

T = TypeVar("T")


def _latest(mine: T, before: T, stored: T) -> T:
    """Return this game's value if it has changed from `before`, and else the one on disk."""
    return stored if mine == before else mine


class Progress:
    """The live copy of a `Save`. Records of levels that the campaign no longer lists are kept."""

    def __init__(self, campaign: Campaign, report: Callable[[str], None], slot: int = 1) -> None:
        self.campaign, self.slot = campaign, slot
        self._report = report
        self._file = SaveFile(campaign, slot, report)
        self._open(self._file.load() or Save())

    def _open(self, save: Save) -> None:
        self._before = save  # the file, as last read or written
        self.records, self.earlier = dict(save.levels), dict(save.earlier)
        self.suspended, self.left_in = dict(save.suspended), save.left_in
        self.full_run, self.best_run, self.earlier_runs = save.full_run, save.best_run, save.earlier_runs
        self._erasures = self._file.erasures()
        self._has_new_verdicts = False
        self._unsaved: list[tuple[str, Record]] = []  # wins since the file was last written
        self.rival = save.best_run  # the best full run before the latest
        self._opened = self._opened_by(save)
        self.seen = set(save.seen)
        self.hat = save.hat

    def _opened_by(self, save: Save) -> set[str]:
        """Return the levels that a save has opened. Before version 4, that was the one after its last win."""
        if save.opened is not None:
            return set(save.opened)
        ahead = self.campaign.road_after(save.levels) if save.levels else []
        return set([entry.id for entry in ahead if entry.id not in self.campaign.manifest.inserted][:1])

    def add(self, level: str, run: Record) -> None:
        """Save a run that has just won the level, as it was last loaded."""
        self._unsaved.append((level, run))
        self._note_win(level, run)
        self.save()

    def _note_win(self, level: str, run: Record) -> None:
        if entry := self.campaign.entry(level):
            best = self.best(entry)
            run = replace(run, edition=entry.summary.digest, maps=list(entry.summary.maps))
            if best and not run.beats(best):
                run = best.merged_with(run)
        self._set_records(level, joined(self._records_of(level), [run]))
        opened = self.campaign.road_after(self.records)[:1] + self.open_side_levels()
        self._opened.update((entry.id for entry in opened), run.opens)

    def add_finds(self, entry: LevelEntry, gems: Iterable[int], opens: Iterable[str] = ()) -> None:
        """Save gems, and levels that an exit opens, from practice in a won level. Its record is otherwise unchanged."""
        # Another game may have erased the slot since the practice began.
        if entry.id not in self.records:
            return
        record = self.records[entry.id].renumbered(entry.summary.maps)
        found = replace(record, gems=sorted({*record.gems, *gems}), opens=sorted({*record.opens, *opens}))
        self.records[entry.id] = found
        self._opened.update((side.id for side in self.open_side_levels()), found.opens)
        self.save()

    def add_full_run(self, *runs: FullRun | None) -> None:
        """Choose the best for today's levels again, among these runs and those that are kept."""
        levels = {entry.id for entry in self.campaign.road}
        kept = best_of_each_edition(filter(None, (self.best_run, *self.earlier_runs, *runs)))
        if len(kept) > 1:  # a single run is the best without any replay
            kept.sort(key=lambda run: (not self._counts_today(run, [*run.splits]), run.sort_key(levels)))
        self.best_run, self.earlier_runs = next(iter(kept), None), kept[1:]

    def gap(self, run: FullRun, level: str) -> int | None:
        """Return how far a full run was behind its rival at an exit, if both got there by today's levels."""
        route = run.route_to(level)
        if self.rival and self._counts_today(self.rival, route) and self._counts_today(run, route):
            return run.gap(level, self.rival)
        return None

    def _counts_today(self, run: FullRun, levels: Sequence[str]) -> bool:
        """Return whether none of these levels has become a new edition since the run took its split."""
        return all(
            record.edition != run.editions.get(entry.id, "")
            for entry in filter(None, map(self.campaign.entry, levels))
            for record in self._outdated(entry)
        )

    def save(self) -> None:
        self._number_old_gems()
        self._has_new_verdicts = False
        if self._file.update(lambda stored: vars(self._merged_with(stored))):
            self._before, self._unsaved = self._as_save(), []

    def erase(self) -> None:
        if self._file.erase():
            self._open(Save())

    def _records_of(self, level: str) -> list[Record]:
        """Return the level's record for each edition, the latest last."""
        return [*self.earlier.get(level, ()), self.records[level]] if level in self.records else []

    def _set_records(self, level: str, records: Sequence[Record]) -> None:
        *self.earlier[level], self.records[level] = records

    def _follow_erasure(self, stored: Save) -> None:
        """Start again from a slot that another game has erased, keeping what was played since the last save."""
        wins, before = self._unsaved, self._before
        left_in = _latest(self.left_in, before.left_in, stored.left_in)
        left = {level: run for level, run in self.suspended.items() if run != before.suspended.get(level)}
        self._open(stored)
        self._unsaved, self.left_in = wins, left_in
        self.suspended |= left
        for level, run in wins:
            self._note_win(level, run)
        self._report(f"Slot {self.slot} was erased in another game. It starts again from here.")

    def _merged_with(self, stored: Save | None) -> Save:
        """Take in what another running game has stored meanwhile, and return the save to write."""
        if self._file.erasures() - self._erasures:
            self._follow_erasure(stored or Save())
        elif stored is not None:
            before, self._before = self._before, stored
            for level in stored.levels:
                if stored.records_of(level) != before.records_of(level):
                    self._set_records(level, joined(self._records_of(level), stored.records_of(level)))
            self.add_full_run(stored.best_run, *stored.earlier_runs)
            self._opened |= self._opened_by(stored)
            self.seen.update(stored.seen)
            self.hat = _latest(self.hat, before.hat, stored.hat)
            self.left_in = _latest(self.left_in, before.left_in, stored.left_in)
            self.full_run = _latest(self.full_run, before.full_run, stored.full_run)
            mine, self.suspended = self.suspended, {}
            for level in stored.suspended | mine:
                if run := _latest(mine.get(level), before.suspended.get(level), stored.suspended.get(level)):
                    self.suspended[level] = run
        return self._as_save()

    def _number_old_gems(self) -> None:
        """Note the order of a world's maps in a record from before version 5, before that order changes."""
        for entry in self.campaign.entries:
            records = self._records_of(entry.id)
            if is_world(entry.path) and not all(record.maps for record in records):
                self._set_records(entry.id, [record.renumbered(entry.summary.maps) for record in records])

    def _as_save(self) -> Save:
        return Save(
            levels=dict(self.records),
            suspended=dict(self.suspended),
            left_in=self.left_in,
            full_run=self.full_run,
            best_run=self.best_run,
            opened=sorted(self._opened),
            seen=sorted(self.seen),
            hat=self.hat,
            earlier={level: records for level, records in self.earlier.items() if records},
            earlier_runs=self.earlier_runs,
        )

    @property
    def is_empty(self) -> bool:
        return not (self.records or self.left_in)

    def won(self) -> list[LevelEntry]:
        """Return the levels that were won in any edition."""
        return [entry for entry in self.campaign.entries if entry.id in self.records]

    def is_checked(self, entry: LevelEntry) -> bool:
        """Return whether `best` can answer without loading the level or replaying a run."""
        records = self._records_of(entry.id)
        return all(entry.known and verdict(record, entry.known) is not None for record in records)

    def check_next(self, entries: Sequence[LevelEntry]) -> bool:
        """Check the first of these levels that needs it, and return whether there was one.

        A menu calls this once a frame. The verdicts are saved at the end, so that no later start repeats them.
        """
        waiting = [entry for entry in entries if not self.is_checked(entry)]
        if waiting:
            self._check(waiting[0])
        elif self._has_new_verdicts:
            self.save()
        return bool(waiting)

    def _check(self, entry: LevelEntry, file: LevelFile | None = None) -> None:
        """Replay each of the level's records that has no verdict for the level's files as they are now."""
        records = self._records_of(entry.id)
        if all(verdict(record, entry.summary) is not None for record in records):
            return
        with suppress(AssetError):  # the summary then says that the level is broken
            file = file or entry.load()
            self._set_records(entry.id, [with_verdict(record, file, entry.summary) for record in records])
            self._has_new_verdicts = True

    def best(self, entry: LevelEntry, file: LevelFile | None = None) -> Record | None:
        """Return the record for today's edition of a level. Give its `file` if that is loaded already."""
        if entry.id not in self.records:
            return None
        self._check(entry, file)
        return best_on(self._records_of(entry.id), entry.summary)

    def best_times(self) -> list[Record]:
        """Return the record of each level that is won in today's edition."""
        return list(filter(None, map(self.best, self.campaign.entries)))

    def earlier_record(self, entry: LevelEntry) -> Record | None:
        """Return the latest record of any other edition of a level."""
        return next(reversed(self._outdated(entry)), None)

    def _outdated(self, entry: LevelEntry) -> list[Record]:
        self._check(entry)
        return [record for record in self._records_of(entry.id) if not verdict(record, entry.summary)]

    def levels_open(self) -> int:
        """Return how far down the list of levels the main road is open.

        Winning a level opens all before it, and the next that is not broken. What was once open stays so.
        """
        entries = enumerate(self.campaign.entries)
        kept = [index for index, entry in entries if entry.id in self._opened and not entry.is_side]
        return max([self.resume_at(), *kept]) + 1

    def resume_at(self) -> int:
        """Return the index of the main road's level after the last win or shortcut, or else of its last level."""
        entries = self.campaign.entries
        ahead = self.campaign.road_after(self.records)
        shortcuts = {level for entry in self.won() for level in self._exits_found(entry)}
        ahead = [entry for entry in ahead if entry.id in shortcuts][-1:] or ahead
        following = self.campaign.playable_from(entries.index(ahead[0])) if ahead else None
        return entries.index(self.campaign.road[-1]) if following is None else following

    def open_side_levels(self) -> list[LevelEntry]:
        kept = self._opened | self.records.keys()
        sides = (entry for entry in self.campaign.entries if entry.is_side)
        return [side for side in sides if side.id in kept or self._has_gems_for(side)]

    def _has_gems_for(self, side_level: LevelEntry) -> bool:
        return side_level.gems_needed > 0 and self.gems_toward(side_level) >= side_level.gems_needed

    def _exits_found(self, entry: LevelEntry) -> set[str]:
        """Return the ids that the player has opened by this level's exits, in any edition."""
        return {level for record in self._records_of(entry.id) for level in record.opens}

    def has_exit_to_find(self, entry: LevelEntry) -> bool:
        """Return whether a won level has an exit that the player has not taken, be it the main one."""
        records = self._records_of(entry.id)
        if not (records and entry.summary.opens):
            return False
        lacks_main_exit = all(record.secret_exit for record in records)
        return lacks_main_exit or not self._exits_found(entry).issuperset(entry.summary.opens)

    def gems_toward(self, side_level: LevelEntry) -> int:
        return sum(len(self.gems_in(entry)) for entry in self.campaign.road_of(side_level.land))

    def open_levels(self) -> set[int]:
        """Return the index of each level that can be played."""
        entries = self.campaign.entries
        road = {index for index in range(self.levels_open()) if not entries[index].is_side}
        return road | {entries.index(side) for side in self.open_side_levels()}

    def coins(self) -> int:
        """Return the sum of each level's best count. Every edition counts, so that no hat is taken back."""
        return sum(max(record.coins for record in self._records_of(entry.id)) for entry in self.won())

    def hats(self) -> list[Hat]:
        """Return the hats that the coins have earned."""
        coins = self.coins()
        return [hat for hat in self.campaign.manifest.story.hats if hat.coins <= coins]

    def hat_worn(self) -> Hat | None:
        return next((hat for hat in self.hats() if hat.title == self.hat), None)

    def hat_art(self) -> FigureArt | None:
        return self.campaign.hat_art(self.hat_worn())

    def medal(self, entry: LevelEntry) -> int:
        """Return the rank of a level's medal, from 0 for none to 3 for gold."""
        record = self.best(entry)
        return record.medal(entry.par) if record else 0

    def gems_in(self, entry: LevelEntry) -> set[int]:
        """Return the ids of the gems that the level has now and that were found in any edition."""
        return gems_found(self._records_of(entry.id), entry.summary) if entry.id in self.records else set()

    def gem_totals(self) -> tuple[int, int]:
        """Return how many gems have been found, and how many there are outside the secret levels not yet open."""
        entries = self.campaign.entries
        if any(entry.is_secret for entry in entries):
            opened = self.open_side_levels()
            entries = [entry for entry in entries if not entry.is_secret or entry in opened]
        found = sum(len(self.gems_in(entry)) for entry in entries)
        return found, sum(len(entry.summary.gems) for entry in entries)
