"""The screen on which a level is played."""

from collections.abc import Callable, Sequence
from functools import partial

from game.app.race import GhostRace
from game.app.resume import Playback, retry_inputs
from game.app.retry_hold import RetryHold
from game.app.run_recorder import RunRecorder, set_run_aside
from game.campaigns.level.level_file import LevelFile
from game.menus.confirm import confirmed
from game.menus.hats import HatsScreen
from game.menus.menu import Item
from game.menus.options import OptionsMenu
from game.menus.overworld.layout import layout_of
from game.menus.pause import PauseMenu
from game.menus.results import ResultsScreen, RunResult
from game.menus.rewards import rewards_of, shortcuts_of
from game.menus.shell import Screen, Shell
from game.menus.splits import split_text
from game.saves.progress import Progress
from game.saves.record import ASSISTS, Record, is_secret_win, levels_opened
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

_CHEER_TICKS = 50  # from the win until the results open
_LEVEL_CHANGED = "This level has changed, so it starts afresh. The run that you left stays in your save."
# Each of these is a question that the pause menu asks, and the detail below it.
_LEAVING = "Leave this level?", "You will go on from your checkpoint, or the start, with all that you hold."
_RESTART = "Restart this level?", "Your checkpoint and all that you have collected in this run are lost."
_NEW_RUN = "Start a new run?", "The timer goes back to the first level. Unfinished levels start afresh."


class PlayScreen(Screen):
    """Plays one level: runs its ticks, draws it with the HUD, and opens the pause menu and the results.

    `onward` gives the first menu item after a winning run; `ways_out` end both that menu and the pause menu.
    `progress` is given for a level of a campaign. A `recorder` times the run as part of the campaign and saves it
    when the player leaves, and `new_run` is the item that restarts that timer. A finished `playback` is the run to
    resume.
    """

    _restart_label = "Restart level"

    def __init__(
        self,
        shell: Shell,
        file: LevelFile,
        ways_out: Sequence[Item],
        onward: Callable[[Record], Item] | None = None,
        start: tuple[int, int] | None = None,
        progress: Progress | None = None,
        recorder: RunRecorder | None = None,
        new_run: Item | None = None,
        playback: Playback | None = None,
    ) -> None:
        super().__init__(shell)
        self._ways_out, self._onward, self._new_run = ways_out, onward, new_run
        self._progress, self._recorder = progress, recorder
        self._entry = progress.campaign.entry(file.path.stem) if progress else None
        self._extra_buttons = 0
        self._retry_hold = RetryHold(shell.controls)
        self.won: Run | None = None  # the last run that finished
        if recorder and playback and self._resume(playback, recorder):
            return
        self._begin_first(file, start)
        if recorder:
            recorder.begin_afresh()

    def _begin_first(self, file: LevelFile, start: tuple[int, int] | None) -> None:
        self.begin(file, Run(file.level, start))

    def _resume(self, playback: Playback, recorder: RunRecorder) -> bool:
        """Continue a suspended run from its checkpoint. Return False if the level has changed too much."""
        if not playback.matches_save():
            set_run_aside(recorder.progress, playback.file.path.stem)
            self.shell.tell(_LEVEL_CHANGED)
            return False
        run = playback.run
        played = len(run.inputs)
        self.begin(playback.file, run)
        self.assisted = playback.suspended.assisted
        self.stage.catch_up()
        for home, tick in playback.arrivals.items():
            self._race.arrive(home, tick)
        for buttons in retry_inputs(run):
            self.stage.tick(buttons)
        recorder.tick(self.assisted, len(run.inputs) - played)  # the retry takes time too
        place = "the start" if run.state.home == run.level.spawn else "your checkpoint"
        self._hud.greet(f"Back at {place}. Hold {{retry}} to start over.")
        return True

    def begin(self, file: LevelFile, run: Run, layers: MapLayers | None = None) -> None:
        best = self._best(file)
        self._race = GhostRace(file, best if self.shell.settings.ghost and self.may_set_record(run) else None)
        self.stage = Stage(file, run, self.shell.canvas, self._race.ghost, layers)
        self.stage.owned = self._progress.gems_in(self._entry) if self._progress and self._entry else set()
        self._put_on_hat()
        self.assisted = False  # whether an assist was on at any moment of this run
        self._hud = Hud(self.stage, self.shell.controls)
        self._results: Screen | None = None
        self._results_at = 0
        self.shell.audio.load_own(file.custom_kinds.sounds)
        self.shell.audio.play_tune(self.stage.atmosphere.tune)

    def _put_on_hat(self) -> None:
        self.stage.hatted.hat = self._progress.hat_art() if self._progress else None

    def _choose_hat(self, progress: Progress) -> None:
        screen = HatsScreen(self.shell, progress, self._put_on_hat)
        screen.cursor = len(progress.hats())  # the newest hat
        self.shell.push(screen)

    def _best(self, file: LevelFile) -> Record | None:
        return self._progress.best(self._entry, file) if self._progress and self._entry else None

    def may_set_record(self, run: Run) -> bool:
        return run.start is None

    def restart(self) -> None:
        file = self.stage.file.with_rules(LATEST)  # a resumed run may have had older rules
        self.begin_again(file, Run(file.level, self.stage.run.start))
        if self._recorder:
            self._recorder.begin_afresh()

    def begin_again(self, file: LevelFile, run: Run) -> None:
        """Close any open menus and the current stage, then begin a new run."""
        while self.shell.screens[-1] is not self:
            self.shell.pop()
        is_same = file is self.stage.file
        self.stage.release(keep_layers=is_same)
        self.begin(file, run, self.stage.layers if is_same else None)

    def update(self, seconds: float) -> None:
        if self._retry_hold.completes(seconds):
            self.restart()
            self.shell.audio.play("restart")
            return
        self.stage.shakes = self.shell.settings.shake
        for _ in self.stage.run.ticks_due(seconds * self.shell.settings.speed / 100):
            self.tick()

    def tick(self) -> None:
        stage, run = self.stage, self.stage.run
        buttons = self.shell.controls.buttons() | self._extra_buttons
        self._extra_buttons = 0
        if not run.state.finished:
            self.assisted |= bool(buttons & ASSISTS) or self.shell.settings.speed < 100
            self.shell.audio.play_tune(stage.atmosphere.tune)  # each map of a world has its own
            if self._recorder:
                self._recorder.tick(self.assisted)
        for sound in {sound_of(event, stage.file, run.state) for event in stage.tick(buttons)}:
            self.shell.audio.play(sound)
        self._race.arrive(run.state.home, run.state.tick)
        if run.state.finished and not self._results:
            self._finish()
        if self._results and stage.clock == self._results_at:
            self.shell.push(self._results)

    def _finish(self) -> None:
        file, run = self.stage.file, self.stage.run
        result = RunResult(self._record(), self._best(file), split=self._take_split(), owned=self.stage.owned)
        items = [self._onward(result.run)] if self._onward else []
        items += [Item("Play again", self.restart), *self._ways_out]
        progress = self._progress
        if progress and self.may_set_record(run):
            rewards_before, hats_before = rewards_of(progress), progress.hats()
            gained = shortcuts_of(progress, result.run)
            progress.add(file.path.stem, result.run)
            gained += [reward for reward in rewards_of(progress) if reward not in rewards_before]
            if progress.hats() != hats_before:
                items.insert(1, Item("Try on the hat", partial(self._choose_hat, progress)))
            result = result._replace(par=self._entry.par if self._entry else None, rewards=gained)
        self._show_after_cheer(ResultsScreen(self.shell, file, result, items))
        self.won = run

    def _show_after_cheer(self, results: Screen) -> None:
        self._results, self._results_at = results, self.stage.clock + _CHEER_TICKS

    def _record(self) -> Record:
        run, state = self.stage.run, self.stage.run.state
        coins, gems = (
            [pickup.object_id for pickup in run.level.with_role(role) if pickup.is_reached(state)]
            for role in (Role.COIN, Role.GEM)
        )
        return Record(
            ticks=state.tick,
            inputs=encode(run.inputs),
            coins=len(coins),
            gems=gems,
            deaths=state.deaths,
            rules=run.level.rules.number,
            assisted=self.assisted,
            secret_exit=is_secret_win(run.level, state),
            opens=levels_opened(run.level, state),
        )

    def _take_split(self) -> str:
        """Note the win in the full run, and return its split as the results show it, or "" if none shows."""
        if not (self._recorder and self._recorder.finish() and self.shell.settings.timer):
            return ""
        progress = self._recorder.progress
        assert progress.full_run is not None
        return split_text(progress, progress.full_run, self.stage.file.path.stem)

    def press(self, source: str) -> None:
        action = self.shell.controls.action(source)
        if source == "ESCAPE" or action == "pause":
            self._pause()
        elif action == "retry":
            self._retry_hold.press(source)

    def interrupt(self) -> None:
        self._pause()

    def _pause(self) -> None:
        if self.stage.run.state.finished:
            return
        self._suspend()  # now, because the next screen is built before this one is closed
        self.shell.push(PauseMenu(self.shell, self._pause_items(), self.stage, self._level_number()))

    def _level_number(self) -> str:
        """Return the level's number on the map, or "" outside a campaign."""
        if not (self._progress and self._entry):
            return ""
        campaign = self._progress.campaign
        return layout_of(campaign).stops[campaign.entries.index(self._entry)].number

    def _pause_items(self) -> list[Item]:
        shell, recorder, keys = self.shell, self._recorder, self.shell.controls.with_keys
        restart = Item(self._restart_label, self.restart, hint=keys("Or hold {retry} as you play."))
        if recorder and recorder.suspended:
            restart = confirmed(shell, restart, *_RESTART, discards=True)
        items = [
            Item("Resume", shell.pop),
            Item("Back to checkpoint", self._retry, hint=keys("Or tap {retry} as you play.")),
            restart,
            Item("Options", lambda: shell.push(OptionsMenu(shell))),
        ]
        if self._new_run and shell.settings.timer:
            items.append(confirmed(shell, self._new_run, *_NEW_RUN, discards=True))
        return items + [confirmed(shell, way, *_LEAVING) if recorder else way for way in self._ways_out]

    def _suspend(self) -> None:
        if self._recorder:
            self._recorder.suspend(self.stage.run, self.assisted)

    def _retry(self) -> None:
        self._extra_buttons = RETRY
        self.shell.pop()

    @property
    def readings(self) -> Readings:
        ticks = self._recorder.timer if self._recorder and self.shell.settings.timer else None
        return Readings(ticks, self._race.gap(self.stage.run.state), self.assisted, self._retry_hold.fraction)

    def draw_scenery(self) -> None:
        self.stage.layers.apply(self.shell.settings)
        self.stage.draw(self.shell.painter, self.stage.run.blend)

    def draw(self, painter: Painter) -> None:
        self._hud.draw(painter, self.readings)

    def close(self) -> None:
        self._suspend()
        self.stage.release()
