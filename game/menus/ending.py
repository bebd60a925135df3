"""What is shown after the last level."""

from collections.abc import Callable

from game.menus.cutscenes.performance import Performance
from game.menus.menu import Item, Menu
from game.menus.scenery import Scenery
from game.menus.shell import Shell
from game.menus.splits import Splits, split_text
from game.saves.progress import Progress
from game.ui.label import label, lines_of
from game.ui.painter import WIDTH, Painter
from game.ui.text import clock_time
from game.ui.widgets import COIN_ICON, GEM_ICON, TABLE_ROW, table

_STORY_LINE, _MOST_STORY_LINES = 15, 10
_STORY_ROOM = 130  # pixels; the longest stories are set closer, so that the panel fits the screen


def _last_level(shell: Shell, progress: Progress) -> Scenery:
    road, story = progress.campaign.road, progress.campaign.manifest.story
    last = next((it for it in reversed(road) if not it.summary.fault), road[-1])
    scenery = Scenery(shell, last, playing=True, tune=story.ending_music)
    scenery.hat = progress.hat_art()
    return scenery


class Ending(Menu):
    width, dims = 290, False

    def __init__(
        self, shell: Shell, progress: Progress, leave: Callable[[], None], last_scene: Performance | None
    ) -> None:
        """It stands before the last picture of the last scene, or else the last level."""
        super().__init__(shell, [Item("Back to the title", leave)])
        campaign, records, (found, total) = progress.campaign, progress.best_times(), progress.prizes()
        times = "Best times, assisted" if any(it.assisted for it in records) else "Best times together"
        self.totals = [
            (GEM_ICON, "Gems", f"{found} / {total}"),
            (COIN_ICON, "Coins", str(progress.coins())),
            ("ui/clock", times, clock_time(sum(it.ticks for it in records))),
            ("ui/skull", "Fewest falls together", str(sum(it.deaths for it in records))),
        ]
        if golds := [progress.medal(entry) == 3 for entry in campaign.entries if entry.par]:
            self.totals.append(("ui/medal_3", "Gold medals", f"{sum(golds)} / {len(golds)}"))
        if shell.settings.timer:
            self._add_full_run(progress)
        self.title, story = campaign.manifest.ending
        self._story = lines_of(story, self.width - 24)[:_MOST_STORY_LINES]
        self._line = min(_STORY_LINE, _STORY_ROOM // max(len(self._story), 1))
        self.header = self._line * len(self._story) + TABLE_ROW * len(self.totals) + 24
        self._scenery: Scenery | Performance = last_scene or _last_level(shell, progress)
        if last_scene:
            last_scene.settle()

    def _add_full_run(self, progress: Progress) -> None:
        run, shell = progress.full_run, self.shell
        if run and run.finished and run.splits:
            name = "Full run, assisted" if run.assisted else "Full run"
            self.totals.append(("ui/clock", name, split_text(progress, run, [*run.splits][-1])))
            self.items = [*self.items, Item("Splits", lambda: shell.push(Splits(shell, progress, run)))]

    def back(self) -> None:
        self.items[0].choose()

    def update_behind(self, seconds: float) -> None:
        self._scenery.update(seconds)

    def draw_scenery(self) -> None:
        self._scenery.draw()

    def draw_header(self, painter: Painter, left: int, top: int) -> None:
        whole = "".join(self._story)
        for number, line in enumerate(self._story):
            y = top + self._line * number
            label(painter, line, WIDTH / 2, y, self.width, align=0.5, shadow=False, part_of=whole)
        table(painter, self.totals, left, self.width, top + self._line * len(self._story) + 16)

    def close(self) -> None:
        self._scenery.release()
