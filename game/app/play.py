"""Playing a level."""

from collections.abc import Sequence

from game.campaigns.level_file import LevelFile
from game.menus.menu import Item
from game.menus.pause import Pause
from game.menus.results import Results
from game.menus.shell import Screen, Shell
from game.saves.progress import Progress, Record
from game.saves.replay import decode, encode, play_back
from game.sim.buttons import RETRY
from game.sim.rules import RULES
from game.sim.things import Role
from game.stage.hud import Hud
from game.stage.run import Run
from game.stage.sounds import sound_of
from game.stage.stage import Ghost, Stage
from game.ui.painter import Painter

_CHEER_TICKS = 50


class Play(Screen):
    """`onward` are the choices after a win, and `ways_out` end both that menu and the pause menu.

    `progress` is that of the level's campaign, if it has one.
    """

    def __init__(
        self,
        shell: Shell,
        file: LevelFile,
        ways_out: Sequence[Item],
        onward: Sequence[Item] = (),
        start: tuple[int, int] | None = None,
        progress: Progress | None = None,
    ) -> None:
        super().__init__(shell)
        self._ways_out, self._onward = ways_out, onward
        self._progress = progress
        self._extra_buttons = 0
        self.won: Run | None = None  # the last run that finished
        self.begin(file, Run(file.level, start))

    def begin(self, file: LevelFile, run: Run) -> None:
        ghost = self._ghost(file) if self.shell.settings.ghost and self.counts(run) else None
        self.stage = Stage(file, run, self.shell.canvas, ghost)
        self._hud = Hud(self.stage, self.shell.controls)
        self._results: Results | None = None
        self._results_at = 0
        self.shell.audio.load_own(file.cast.sounds)
        self.shell.audio.play_tune(file.music)

    def _best(self, file: LevelFile) -> Record | None:
        return self._progress.records.get(file.path.stem) if self._progress else None

    def _ghost(self, file: LevelFile) -> Ghost | None:
        """The best run, under the rules that it was played under."""
        best = self._best(file)
        if best is None or best.rules not in RULES:
            return None
        ghost = Ghost(file.under(RULES[best.rules]).level, decode(best.inputs))
        return ghost if play_back(*ghost).finished else None  # else the level has changed since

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
        for sound in {
            sound_of(event, self.stage.file, self.stage.run.state) for event in self.stage.tick(buttons)
        }:
            self.shell.audio.play(sound)
        if self.stage.run.state.finished and not self._results:
            self._finish()
        if self._results and self.stage.clock == self._results_at:
            self.shell.push(self._results)

    def _finish(self) -> None:
        file, run = self.stage.file, self.stage.run
        coins, gems = (
            [it.object_id for it in file.level.with_role(role) if it.is_reached(run.state)]
            for role in (Role.BONUS, Role.PRIZE)
        )
        record = Record(
            run.state.tick, encode(run.inputs), len(coins), gems, run.state.deaths, run.level.rules.number
        )
        best = self._best(file)
        if self._progress and self.counts(run):
            self._progress.add(file.path.stem, record)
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
        if not self.stage.run.state.finished:
            self.shell.push(Pause(self.shell, self._retry, self.restart, self._ways_out))

    def _retry(self) -> None:
        self._extra_buttons = RETRY
        self.shell.pop()

    def draw_scenery(self) -> None:
        self.stage.draw(self.shell.painter, self.stage.run.blend)

    def draw(self, painter: Painter) -> None:
        self._hud.draw(painter)

    def close(self) -> None:
        self.stage.release()
