"""Keeping a level's unfinished run and the full-game timer in the save.

A "full run" is one timed pass through a campaign's main levels. It takes a split at each exit.
"""

from dataclasses import replace

from game.campaigns.campaign import LevelEntry
from game.saves.full_run import FullRun
from game.saves.progress import Progress
from game.saves.replay import MOST_TICKS, encode
from game.saves.suspended import Suspended, seal_of
from game.stage.run import Run


def next_split_level(progress: Progress) -> LevelEntry | None:
    """Return the level that gives the full run its next split. One inserted behind the run is skipped."""
    run = progress.full_run
    if run is None or run.finished:
        return None
    ahead = progress.campaign.road_after(run.splits)
    return next((entry for entry in ahead if not entry.summary.fault), None)


def set_run_aside(progress: Progress, level: str) -> None:
    """Move a level's unfinished run to the key `LEVEL/EDITION`, in case that edition of the level comes back."""
    if run := progress.suspended.pop(level, None):
        progress.suspended[f"{level}/{run.edition}"] = run


def bring_back_runs(progress: Progress) -> None:
    """Make each run that was set aside resumable again, if its level is back at the same edition."""
    for key, run in list(progress.suspended.items()):
        level, is_aside, _ = key.partition("/")
        entry = progress.campaign.entry(level) if is_aside and run.edition else None
        current = progress.suspended.get(level)
        is_superseded = current is not None and current.edition == run.edition
        if entry and entry.summary.digest == run.edition and not is_superseded:
            set_run_aside(progress, level)
            progress.suspended[level] = progress.suspended.pop(key)


class RunRecorder:
    """Saves the play of one level. A side level keeps its unfinished run, but affects neither timer nor Continue."""

    def __init__(self, progress: Progress, entry: LevelEntry) -> None:
        self.progress, self._entry = progress, entry
        self._unsaved = False
        bring_back_runs(progress)

    @property
    def suspended(self) -> Suspended | None:
        return self.progress.suspended.get(self._entry.id)

    @property
    def timer(self) -> int | None:
        """The ticks of the full run, if they are being counted."""
        run = self.progress.full_run
        return run.ticks if run and not run.finished and not self._entry.is_side else None

    def begin_afresh(self) -> None:
        """Drop the level's suspended run. The campaign's first level also starts the timer.

        The timer is left alone if a full run is past that level, or a suspended level would give a head start.
        """
        progress, campaign, run = self.progress, self.progress.campaign, self.progress.full_run
        progress.suspended.pop(self._entry.id, None)
        is_first = self._entry.id == campaign.first.id
        head_start = any(entry.id in progress.suspended for entry in campaign.road)
        if is_first and not head_start and (run is None or run.finished or not run.splits):
            progress.add_full_run()  # the levels may have changed since the best run was chosen
            progress.full_run, progress.rival = FullRun(), progress.best_run
        self._unsaved = True

    def tick(self, assisted: bool, ticks: int = 1) -> None:
        self._unsaved = True
        run = self.progress.full_run
        if run and self.timer is not None:
            self.progress.full_run = replace(run, ticks=run.ticks + ticks, assisted=run.assisted or assisted)

    def suspend(self, run: Run, assisted: bool) -> None:
        """Save the run as it stands, unless it has gained nothing: resuming that would only cost time."""
        if not self._unsaved:
            return
        state = run.state
        gained = state.home != run.level.spawn or state.consumed
        if gained and len(run.inputs) < MOST_TICKS:
            self.progress.suspended[self._entry.id] = Suspended(
                inputs=encode(run.inputs),
                rules=run.level.rules.number,
                assisted=assisted,
                seal=seal_of(run.level, state),
                edition=self._entry.summary.digest,
            )
        self._set_continue_level(self._entry.id)
        self.progress.save()

    def _set_continue_level(self, level: str) -> None:
        self._unsaved = False
        if not self._entry.is_side:
            self.progress.left_in = level

    def finish(self) -> bool:
        """Note a win, and return whether it took a split. The caller saves it with the level's record."""
        progress, run = self.progress, self.progress.full_run
        progress.suspended.pop(self._entry.id, None)
        self._set_continue_level("")
        due = next_split_level(progress)
        if run is None or due is None or due.id != self._entry.id:
            return False
        best = progress.best(due)
        edition = best.edition if best else due.summary.digest
        run = replace(run, splits=run.splits | {due.id: run.ticks}, editions=run.editions | {due.id: edition})
        progress.full_run = run
        if next_split_level(progress) is None:
            progress.full_run = replace(run, finished=True)
            progress.add_full_run(progress.full_run)
        return True
