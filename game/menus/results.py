"""What is shown after a level, and after the last."""

from collections.abc import Callable, Sequence

from game.anchors import MIDDLE
from game.campaigns.level_file import LevelFile
from game.menus.menu import Item, Menu
from game.menus.scenery import Scenery
from game.menus.shell import Shell
from game.palette import GOLD, MIST, WHITE
from game.saves.progress import Progress, Record
from game.sim.things import Role
from game.ui.label import label, lines_of
from game.ui.painter import WIDTH, Painter, frame
from game.ui.text import clock_time, write
from game.ui.widgets import BONUS_ICON, MOST_PRIZES, PRIZE_ICON, prize_row

_STORY_LINE, _MOST_STORY_LINES = 15, 10


def _table(painter: Painter, rows: Sequence[tuple[str, str, str]], left: int, width: int, top: int) -> None:
    for number, (icon, name, value) in enumerate(rows):
        y = top + number * 18
        painter.add(frame(icon), left + 26, y + 5, MIDDLE)
        write(painter, name, left + 40, y, MIST, shadow=False)
        write(painter, value, left + width - 20, y, WHITE, 1, shadow=False)


class Results(Menu):
    title, width, header = "Level complete!", 230, 104

    def __init__(
        self, shell: Shell, file: LevelFile, run: Record, best: Record | None, items: Sequence[Item]
    ) -> None:
        super().__init__(shell, items)
        self._gems = [gem.object_id in run.gems for gem in file.level.with_role(Role.PRIZE)[:MOST_PRIZES]]
        self._rows = [
            ("ui/clock", "Time", clock_time(run.ticks)),
            (BONUS_ICON, "Coins", f"{run.coins} / {len(file.level.with_role(Role.BONUS))}"),
            ("ui/skull", "Falls", str(run.deaths)),
        ]
        self._verdict = ""
        if best:
            self._verdict = "New best time!" if run.ticks < best.ticks else f"Best: {clock_time(best.ticks)}"

    def back(self) -> None:
        self.cursor = len(self.items) - 1

    def update(self, seconds: float) -> None:
        self.shell.screens[0].update(seconds)  # the hero goes on cheering

    def draw_header(self, painter: Painter, left: int, top: int) -> None:
        prize_row(painter, self._gems, WIDTH // 2 - 8 * (len(self._gems) - 1), top + 8)
        _table(painter, self._rows, left, self.width, top + 28)
        write(painter, self._verdict, WIDTH / 2, top + 84, GOLD, 0.5, shadow=False)


class Ending(Menu):
    width, dims = 290, False

    def __init__(self, shell: Shell, progress: Progress, leave: Callable[[], None]) -> None:
        super().__init__(shell, [Item("Back to the title", leave)])
        campaign, records, (found, total) = progress.campaign, progress.won(), progress.prizes()
        self.title, story = campaign.manifest.ending
        self._story = lines_of(story, self.width - 24)[:_MOST_STORY_LINES]
        self.header = _STORY_LINE * len(self._story) + 104
        self._rows = [
            (PRIZE_ICON, "Gems", f"{found} / {total}"),
            (BONUS_ICON, "Coins", str(sum(it.coins for it in records))),
            ("ui/clock", "Best times together", clock_time(sum(it.ticks for it in records))),
            ("ui/skull", "Fewest falls together", str(sum(it.deaths for it in records))),
        ]
        last = next((it for it in reversed(campaign.entries) if not it.summary.fault), campaign.entries[-1])
        self._scenery = Scenery(shell, last, playing=True)

    def back(self) -> None:
        self.items[0].choose()

    def update_behind(self, seconds: float) -> None:
        self._scenery.update(seconds)

    def draw_scenery(self) -> None:
        self._scenery.draw()

    def draw_header(self, painter: Painter, left: int, top: int) -> None:
        whole = "".join(self._story)
        for number, line in enumerate(self._story):
            y = top + _STORY_LINE * number
            label(painter, line, WIDTH / 2, y, self.width, align=0.5, shadow=False, part_of=whole)
        _table(painter, self._rows, left, self.width, top + self.header - 88)

    def close(self) -> None:
        self._scenery.release()
