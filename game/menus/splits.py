"""The list of a full run's time at each level's exit, compared with the best run."""

from functools import partial

from game.menus.menu import Item, Menu
from game.menus.shell import Shell
from game.saves.full_run import FullRun
from game.saves.progress import Progress
from game.ui.text import clock_time
from game.ui.widgets import gap_time


def split_text(progress: Progress, run: FullRun, level: str) -> str:
    gap = progress.gap(run, level)
    return clock_time(run.splits[level]) + ("" if gap is None else f"  {gap_time(gap)}")


class SplitsMenu(Menu):
    width = 320

    def __init__(self, shell: Shell, progress: Progress, run: FullRun) -> None:
        rows = [
            Item(entry.summary.title, shell.pop, partial(split_text, progress, run, entry.id))
            for entry in progress.campaign.entries
            if entry.id in run.splits
        ]
        self.title = "Splits, assisted" if run.assisted else "Splits"
        super().__init__(shell, [*rows, Item("Back", shell.pop)])
