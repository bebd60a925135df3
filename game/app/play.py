"""Playing a level, and its pause menu."""

from collections.abc import Sequence

from game.campaigns.level_file import LevelFile
from game.menus.menu import Item, Menu
from game.menus.options import Options
from game.menus.results import Results
from game.menus.shell import Screen, Shell
from game.saves.progress import Record
from game.saves.replay import decode, encode, play_back
from game.sim.buttons import RETRY
from game.stage.hud import Hud
from game.stage.run import Run
from game.stage.stage import Stage
from game.ui.painter import Painter

_CHEER_TICKS = 50


class Pause(Menu):
    title = "Paused"


class Play(Screen):
    """`onward` are the choices after a win, and `ways_out` end both that menu and the pause menu."""

    def __init__(
        self,
        shell: Shell,
        file: LevelFile,
        ways_out: Sequence[Item],
        onward: Sequence[Item] = (),
        start: tuple[int, int] | None = None,
    ) -> None:
        super().__init__(shell)
        self._ways_out, self._onward = ways_out, onward
        self._level_id = next(
            (it.id for it in shell.campaign if it.path.resolve() == file.path.resolve()), None
        )
        self._extra_buttons = 0
        self.won: Run | None = None  # the last run that finished
        self.begin(file, Run(file.level, start))

    def begin(self, file: LevelFile, run: Run) -> None:
        best = self.shell.progress.records.get(self._level_id or "")
        ghost = decode(best.inputs) if best and self.shell.settings.ghost and self.counts(run) else []
        if ghost and not play_back(file.level, ghost).finished:
            ghost = []  # the level has changed since
        self.stage = Stage(file, run, self.shell.canvas, ghost)
        self._hud = Hud(self.stage, self.shell.controls)
        self._results: Results | None = None
        self._results_at = 0
        self.shell.audio.play_tune(file.land)

    def counts(self, run: Run) -> bool:
        """Whether the run may set a record."""
        return run.start is None

    def restart(self) -> None:
        self.begin_again(self.stage.file, Run(self.stage.file.level, self.stage.run.start))

    def begin_again(self, file: LevelFile, run: Run) -> None:
        """Close any menus and the present stage first."""
        while self.shell.screens[-1] is not self:
            self.shell.pop()
        self.stage.release()
        self.begin(file, run)

    def update(self, seconds: float) -> None:
        self.stage.shakes = self.shell.settings.shake
        for _ in self.stage.run.ticks_due(seconds * self.shell.settings.speed / 100):
            self.tick()

    def tick(self) -> None:
        buttons, self._extra_buttons = self.shell.controls.buttons() | self._extra_buttons, 0
        for kind in {event.kind for event in self.stage.tick(buttons)}:
            self.shell.audio.play(kind)
            if kind == "exit":
                self._finish()
        if self._results and self.stage.clock == self._results_at:
            self.shell.push(self._results)

    def _finish(self) -> None:
        file, run, progress = self.stage.file, self.stage.run, self.shell.progress
        coins, gems = (
            [it.object_id for it in file.level.of_kind(k) if not it.present(run.state)]
            for k in ("coin", "gem")
        )
        record = Record(run.state.tick, encode(run.inputs), len(coins), gems, run.state.deaths)
        best = progress.records.get(self._level_id or "")
        if self._level_id and self.counts(run):
            progress.add(self._level_id, record)
        items = [*self._onward, Item("Play again", self.restart), *self._ways_out]
        self._results, self._results_at = (
            Results(self.shell, file, record, best, items),
            self.stage.clock + _CHEER_TICKS,
        )
        self.won = run

    def press(self, source: str) -> None:
        if source == "ESCAPE" or self.shell.controls.action(source) == "pause":
            self._pause()

    def interrupt(self) -> None:
        self._pause()

    def _pause(self) -> None:
        shell = self.shell
        if not self.stage.run.state.finished:
            items = [
                Item("Resume", shell.pop),
                Item("Back to checkpoint", self._retry),
                Item("Restart level", self.restart),
                Item("Options", lambda: shell.push(Options(shell))),
            ]
            shell.push(Pause(shell, [*items, *self._ways_out]))

    def _retry(self) -> None:
        self._extra_buttons = RETRY
        self.shell.pop()

    def draw_scenery(self) -> None:
        self.stage.draw(self.shell.painter, self.stage.run.blend)

    def draw(self, painter: Painter) -> None:
        self._hud.draw(painter)

    def close(self) -> None:
        self.stage.release()
