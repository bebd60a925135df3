"""Showing a level behind a menu."""

from contextlib import suppress
from pathlib import Path

from atlas_core import AssetError
from game.campaigns.campaign import LevelEntry
from game.campaigns.level.level_file import LevelFile
from game.campaigns.story_files import FigureArt
from game.menus.shell import Shell
from game.palette import INK
from game.saves.replay import read_replay, replay_beside
from game.sim.rules import LATEST
from game.stage.run import Run
from game.stage.stage import Stage

_PAUSE_TICKS = 120  # the hero stands still for this long before and after his run


class LevelBackdrop:
    """Loops the level's own replay. A `tune` plays in place of the level's."""

    def __init__(self, shell: Shell, entry: LevelEntry, tune: Path | None, hat: FigureArt | None) -> None:
        self._shell, self.entry, self.hat = shell, entry, hat
        self._stage: Stage | None = None
        self._inputs: list[int] = []
        rules = LATEST
        with suppress(AssetError):  # without a readable replay, the hero waits at the start
            inputs, _, rules = read_replay(replay_beside(entry.path))
            self._inputs = [*[0] * _PAUSE_TICKS, *inputs, *[0] * _PAUSE_TICKS]
        with suppress(AssetError):  # the level select says what is wrong with a level
            file = entry.load(rules)
            shell.audio.play_tune(tune or file.music)
            self._begin(file)

    @property
    def hero_x(self) -> int | None:
        """The x of the hero's middle on the canvas, or None if the level did not load."""
        if self._stage is None:
            return None
        return self._stage.run.state.middle_x - self._stage.follow.corner(1)[0]

    def _begin(self, file: LevelFile) -> None:
        self.release()
        self._stage = Stage(file, Run(file.level), self._shell.canvas)

    def update(self, seconds: float) -> None:
        if (stage := self._stage) is None:
            return
        stage.shakes = False
        for _ in stage.run.ticks_due(seconds):
            stage.tick(self._inputs[min(stage.clock, len(self._inputs) - 1)] if self._inputs else 0)
            if stage.clock <= _PAUSE_TICKS and self._inputs:
                stage.run.state.tick = 0  # the wait before the run must not move the enemies on
        if self._inputs and stage.clock >= len(self._inputs):
            self._begin(stage.file)

    def draw(self) -> None:
        if self._stage is None:
            self._shell.canvas.clear(INK)
        else:
            self._stage.hatted.hat = self.hat
            self._stage.layers.apply(self._shell.settings)
            self._stage.draw(self._shell.painter, self._stage.run.blend)

    def release(self) -> None:
        if self._stage is not None:
            self._stage.release()
