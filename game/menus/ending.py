"""The screen after the last level, with the closing text and the player's totals."""

from collections.abc import Callable

from game.menus.cutscenes.player import ScenePlayer
from game.menus.level_backdrop import LevelBackdrop
from game.menus.menu import Item, Menu
from game.menus.shell import Shell
from game.menus.splits import SplitsMenu, split_text
from game.saves.progress import Progress
from game.ui.label import label, lines_of
from game.ui.painter import WIDTH, Painter
from game.ui.text import clock_time
from game.ui.widgets import COIN_ICON, GEM_ICON, TABLE_ROW, draw_table

_STORY_LINE, _MOST_STORY_LINES = 15, 10
_STORY_ROOM = 130  # pixels; the longest stories are set closer, so that the panel fits the screen


def _last_level(shell: Shell, progress: Progress) -> LevelBackdrop:
    road, story = progress.campaign.road, progress.campaign.manifest.story
    last = next((entry for entry in reversed(road) if not entry.summary.fault), road[-1])
    return LevelBackdrop(shell, last, story.ending_music, progress.hat_art())


class EndingScreen(Menu):
    """Shows the totals over the final picture of the last scene, or else over the last level."""

    width, dims_scenery = 290, False

    def __init__(
        self, shell: Shell, progress: Progress, leave: Callable[[], None], last_scene: ScenePlayer | None
    ) -> None:
        super().__init__(shell, [Item("Back to the title", leave)])
        campaign, records = progress.campaign, progress.best_times()
        assisted = any(record.assisted for record in records)
        times = "Best times, assisted" if assisted else "Best times together"
        self.totals = [
            (GEM_ICON, "Gems", "{} / {}".format(*progress.gem_totals())),
            (COIN_ICON, "Coins", str(progress.coins())),
            ("ui/clock", times, clock_time(sum(record.ticks for record in records))),
            ("ui/skull", "Fewest falls together", str(sum(record.deaths for record in records))),
        ]
        if ranks := [progress.medal(entry) for entry in campaign.entries if entry.par]:
            self.totals.append(("ui/medal_3", "Gold medals", f"{ranks.count(3)} / {len(ranks)}"))
        if shell.settings.timer:
            self._add_full_run(progress)
        self.title, story = campaign.manifest.ending
        self._story = lines_of(story, self.width - 24)[:_MOST_STORY_LINES]
        self._line_height = min(_STORY_LINE, _STORY_ROOM // max(len(self._story), 1))
        self.header = self._line_height * len(self._story) + TABLE_ROW * len(self.totals) + 24
        self._backdrop: LevelBackdrop | ScenePlayer = last_scene or _last_level(shell, progress)
        if last_scene:
            last_scene.skip_to_rest()

    def _add_full_run(self, progress: Progress) -> None:
        run, shell = progress.full_run, self.shell
        if run and run.finished and run.splits:
            name = "Full run, assisted" if run.assisted else "Full run"
            self.totals.append(("ui/clock", name, split_text(progress, run, [*run.splits][-1])))
            self.items = [*self.items, Item("Splits", lambda: shell.push(SplitsMenu(shell, progress, run)))]

    def back(self) -> None:
        self.items[0].choose()

    def update_behind(self, seconds: float) -> None:
        self._backdrop.update(seconds)

    def draw_scenery(self) -> None:
        self._backdrop.draw()

    def draw_header(self, painter: Painter, left: int, top: int) -> None:
        whole = "".join(self._story)
        for number, line in enumerate(self._story):
            y = top + self._line_height * number
            label(painter, line, WIDTH / 2, y, self.width, align=0.5, shadow=False, part_of=whole)
        draw_table(painter, self.totals, left, self.width, top + self._line_height * len(self._story) + 16)

    def close(self) -> None:
        self._backdrop.release()
