"""What is shown after a level, and after the last."""

from collections.abc import Callable, Sequence

from game.campaigns.level_file import LevelFile
from game.menus.menu import Item, Menu
from game.menus.scenery import Scenery
from game.menus.shell import Shell
from game.saves.progress import Record
from game.stage.hud import gem_row
from game.ui.painter import GOLD, MIDDLE, MIST, WHITE, WIDTH, Painter, frame
from game.ui.text import clock_time, write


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
        self._gems = [gem.object_id in run.gems for gem in file.level.of_kind("gem")[:12]]
        self._rows = [
            ("ui/clock", "Time", clock_time(run.ticks)),
            ("coin_0", "Coins", f"{run.coins} / {len(file.level.of_kind('coin'))}"),
            ("ui/skull", "Falls", str(run.deaths)),
        ]
        self._verdict = (
            ""
            if not best
            else "New best time!"
            if run.ticks < best.ticks
            else f"Best: {clock_time(best.ticks)}"
        )

    def back(self) -> None:
        self.cursor = len(self.items) - 1

    def update(self, seconds: float) -> None:
        self.shell.screens[0].update(seconds)  # the hero goes on cheering

    def draw_header(self, painter: Painter, left: int, top: int) -> None:
        gem_row(painter, self._gems, WIDTH // 2 - 8 * (len(self._gems) - 1), top + 8)
        _table(painter, self._rows, left, self.width, top + 28)
        write(painter, self._verdict, WIDTH / 2, top + 84, GOLD, 0.5, shadow=False)


class Ending(Menu):
    title, width, header, dims = "The top of the world!", 290, 132, False

    def __init__(self, shell: Shell, leave: Callable[[], None]) -> None:
        super().__init__(shell, [Item("Back to the title", leave)])
        records = [shell.progress.records[it.id] for it in shell.campaign if it.id in shell.progress.records]
        self._rows = [
            ("gem_0", "Gems", f"{sum(len(it.gems) for it in records)} / {3 * len(shell.campaign)}"),
            ("coin_0", "Coins", str(sum(it.coins for it in records))),
            ("ui/clock", "Best times together", clock_time(sum(it.ticks for it in records))),
            ("ui/skull", "Fewest falls together", str(sum(it.deaths for it in records))),
        ]
        self._scenery = Scenery(shell, shell.campaign[-1].path, playing=True)

    def back(self) -> None:
        self.items[0].choose()

    def update_behind(self, seconds: float) -> None:
        self._scenery.update(seconds)

    def draw_scenery(self) -> None:
        self._scenery.draw()

    def draw_header(self, painter: Painter, left: int, top: int) -> None:
        write(painter, "Through meadow and cavern, Quad has hopped", WIDTH / 2, top, align=0.5, shadow=False)
        write(painter, "all the way up. Thank you for playing!", WIDTH / 2, top + 12, align=0.5, shadow=False)
        _table(painter, self._rows, left, self.width, top + 44)

    def close(self) -> None:
        self._scenery.release()
