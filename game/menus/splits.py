"""The full run's time at each level's exit, against the best."""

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


class Splits(Menu):
    title, width = "Splits", 320

    def __init__(self, shell: Shell, progress: Progress, run: FullRun) -> None:
        rows = [
            Item(entry.summary.title, shell.pop, partial(split_text, progress, run, entry.id))
            for entry in progress.campaign.entries
            if entry.id in run.splits
        ]
        self.title += ", assisted" * run.assisted
        super().__init__(shell, [*rows, Item("Back", shell.pop)])
