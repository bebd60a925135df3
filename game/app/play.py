"""Playing a level."""

from collections.abc import Sequence
from functools import partial

from game.app.race import Race
from game.app.resume import Playback, way_back
from game.app.retry_hold import RetryHold
from game.app.run_recorder import RunRecorder, set_run_aside
from game.campaigns.level.level_file import LevelFile
from game.menus.hats import Hats
from game.menus.menu import Item
from game.menus.pause import Pause
from game.menus.results import Outcome, Results
from game.menus.rewards import rewards_of
from game.menus.shell import Screen, Shell
from game.menus.splits import split_text
from game.saves.progress import Progress
from game.saves.record import ASSISTS, Record
from game.saves.replay import encode
from game.sim.buttons import RETRY
from game.sim.entity import Role
from game.sim.rules import LATEST
from game.stage.hud import Hud, Readings
from game.stage.map_layers import MapLayers
from game.stage.run import Run
from game.stage.sounds import sound_of
from game.stage.stage import Stage
from game.ui.painter import Painter

_CHEER_TICKS = 50


class Play(Screen):
    """`onward` are the choices after a win, and `ways_out` end both that menu and the pause menu.

    `progress` is that of the level's campaign, if it has one. With a `journey`, the run is timed as part of
    the campaign and is kept when it is left, and `new_run` starts that timer again. A `playback` that has
    reached its end is the suspended run to go on with.
    """

    def __init__(
        self,
        shell: Shell,
        file: LevelFile,
        ways_out: Sequence[Item],
        onward: Sequence[Item] = (),
        start: tuple[int, int] | None = None,
        progress: Progress | None = None,
        journey: RunRecorder | None = None,
        new_run: Item | None = None,
        playback: Playback | None = None,
    ) -> None:
        super().__init__(shell)
        self._ways_out, self._onward, self._new_run = ways_out, onward, new_run
        self._progress, self._journey = progress, journey
        self._entry = progress.campaign.entry(file.path.stem) if progress else None
        self._extra_buttons = 0
        self._hold = RetryHold(shell.controls)
        self.won: Run | None = None  # the last run that finished
        if not (journey and playback and self._resume(playback, journey)):
            self.begin(file, Run(file.level, start))
            if journey:
                journey.begin_afresh()

    def _resume(self, playback: Playback, journey: RunRecorder) -> bool:
        if not playback.matches_save():
            set_run_aside(journey.progress, playback.file.path.stem)
            self.shell.tell(
                "This level has changed, so it starts afresh. The run that you left stays in your save."
            )
            return False
        run, played = playback.run, len(playback.run.inputs)
        self.begin(playback.file, run)
        self.assisted = playback.suspended.assisted
        self.stage.catch_up()
        for home, tick in playback.arrivals.items():
            self._race.arrive(home, tick)
        for buttons in way_back(run):
            self.stage.tick(buttons)
        journey.tick(self.assisted, len(run.inputs) - played)  # the retry's time
        place = "the start" if run.state.home == run.level.spawn else "your checkpoint"
        self._hud.greet(f"Back at {place}. Hold {{retry}} to start over.")
        return True

    def begin(self, file: LevelFile, run: Run, layers: MapLayers | None = None) -> None:
        best = self._best(file)
        self._race = Race(file, best if self.shell.settings.ghost and self.counts(run) else None)
        self.stage = Stage(file, run, self.shell.canvas, self._race.ghost, layers)
        self.stage.owned = self._progress.gems_in(self._entry) if self._progress and self._entry else set()
        self._put_on_hat()
        self.assisted = False  # at any moment of this run
        self._hud = Hud(self.stage, self.shell.controls)
        self._results: Results | None = None
        self._results_at = 0
        self.shell.audio.load_own(file.custom_kinds.sounds)
        self.shell.audio.play_tune(self.stage.atmosphere.tune)

    def _put_on_hat(self) -> None:
        self.stage.hatted.hat = self._progress.hat_art() if self._progress else None

    def _choose_hat(self, progress: Progress) -> None:
        """It opens at the newest."""
        self.shell.push(hats := Hats(self.shell, progress, self._put_on_hat))
        hats.cursor = len(progress.hats())

    def _best(self, file: LevelFile) -> Record | None:
        return self._progress.best(self._entry, file) if self._progress and self._entry else None

    def counts(self, run: Run) -> bool:
        """Whether the run may set a record."""
        return run.start is None

    def restart(self) -> None:
        file = self.stage.file.under(LATEST)  # a resumed run may have had older rules
        self.begin_again(file, Run(file.level, self.stage.run.start))
        if self._journey:
            self._journey.begin_afresh()

    def begin_again(self, file: LevelFile, run: Run) -> None:
        """Close any menus and the present stage first."""
        while self.shell.screens[-1] is not self:
            self.shell.pop()
        is_same = file is self.stage.file
        self.stage.release(keep_layers=is_same)
        self.begin(file, run, self.stage.layers if is_same else None)

    def update(self, seconds: float) -> None:
        if self._hold.completes(seconds):
            self.restart()
            self.shell.audio.play("restart")
            return
        self.stage.shakes = self.shell.settings.shake
        for _ in self.stage.run.ticks_due(seconds * self.shell.settings.speed / 100):
            self.tick()

    def tick(self) -> None:
        buttons, self._extra_buttons = self.shell.controls.buttons() | self._extra_buttons, 0
        if not self.stage.run.state.finished:
            self.assisted |= bool(buttons & ASSISTS) or self.shell.settings.speed < 100
            self.shell.audio.play_tune(self.stage.atmosphere.tune)  # each map of a world has its own
            if self._journey:
                self._journey.tick(self.assisted)
        for sound in {
            sound_of(event, self.stage.file, self.stage.run.state) for event in self.stage.tick(buttons)
        }:
            self.shell.audio.play(sound)
        self._race.arrive(self.stage.run.state.home, self.stage.run.state.tick)
        if self.stage.run.state.finished and not self._results:
            self._finish()
        if self._results and self.stage.clock == self._results_at:
            self.shell.push(self._results)

    def _finish(self) -> None:
        file, run = self.stage.file, self.stage.run
        outcome = Outcome(self._record(), self._best(file), split=self._take_split(), owned=self.stage.owned)
        items = [*self._onward, Item("Play again", self.restart), *self._ways_out]
        if (progress := self._progress) and self.counts(run):
            before, hats = rewards_of(progress), progress.hats()
            progress.add(file.path.stem, outcome.run)
            gained = [it for it in rewards_of(progress) if it not in before]
            if progress.hats() != hats:
                items.insert(1, Item("Try on the hat", partial(self._choose_hat, progress)))
            outcome = outcome._replace(par=self._entry.par if self._entry else None, rewards=gained)
        self._results = Results(self.shell, file, outcome, items)
        self._results_at = self.stage.clock + _CHEER_TICKS
        self.won = run

    def _record(self) -> Record:
        run, state = self.stage.run, self.stage.run.state
        coins, gems = (
            [it.object_id for it in run.level.with_role(role) if it.is_reached(state)]
            for role in (Role.COIN, Role.GEM)
        )
        rules = run.level.rules.number
        return Record(state.tick, encode(run.inputs), len(coins), gems, state.deaths, rules, self.assisted)

    def _take_split(self) -> str:
        """Returns what the results show of it."""
        if not (self._journey and self._journey.finish() and self.shell.settings.timer):
            return ""
        progress = self._journey.progress
        assert progress.full_run is not None
        return split_text(progress, progress.full_run, self.stage.file.path.stem)

    def press(self, source: str) -> None:
        action = self.shell.controls.action(source)
        if source == "ESCAPE" or action == "pause":
            self._pause()
        elif action == "retry":
            self._hold.press(source)

    def interrupt(self) -> None:
        self._pause()

    def _pause(self) -> None:
        if self.stage.run.state.finished:
            return
        self._suspend()  # now, as the screen that follows is made before this one is closed
        journey = self._journey
        is_saved = bool(journey and journey.suspended)
        self.shell.push(
            Pause(
                self.shell, self._retry, self.restart, self._ways_out, bool(journey), self._new_run, is_saved
            )
        )

    def _suspend(self) -> None:
        if self._journey:
            self._journey.suspend(self.stage.run, self.assisted)

    def _retry(self) -> None:
        self._extra_buttons = RETRY
        self.shell.pop()

    @property
    def readings(self) -> Readings:
        state = self.stage.run.state
        ticks = self._journey.timer if self._journey and self.shell.settings.timer else None
        return Readings(ticks, self._race.gap(state), self.assisted, self._hold.share)

    def draw_scenery(self) -> None:
        self.stage.draw(self.shell.painter, self.stage.run.blend)

    def draw(self, painter: Painter) -> None:
        self._hud.draw(painter, self.readings)

    def close(self) -> None:
        self._suspend()
        self.stage.release()
