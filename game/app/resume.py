"""Resuming a suspended run: playing its inputs again, and bringing the hero back to his checkpoint."""

from collections.abc import Iterator
from typing import Protocol

from game.campaigns.level.level_file import LevelFile
from game.menus.shell import MakeScreen, Screen, Shell
from game.palette import GOLD, INK, MIST
from game.saves.replay import decode
from game.saves.suspended import Suspended
from game.sim.buttons import RETRY
from game.sim.rules import RULES
from game.stage.run import Run
from game.ui.painter import HEIGHT, WIDTH, Painter
from game.ui.text import write

TICKS_A_FRAME = 2000  # ticks played back between two frames
_LONGEST_WAIT = 300  # ticks to wait for a hazard on the checkpoint to pass
_BAR_WIDTH = 160


class Playback:
    """Plays a suspended run again on the simulation alone, a slice at a time."""

    def __init__(self, file: LevelFile, suspended: Suspended) -> None:
        self.suspended = suspended
        self._knows_rules = suspended.rules in RULES
        self.file = file.with_rules(RULES[suspended.rules]) if self._knows_rules else file
        self._inputs = decode(suspended.inputs) if self._knows_rules else []
        self.run = Run(self.file.level)
        self.arrivals: dict[tuple[int, int], int] = {}  # the tick at which each respawn point was reached

    @property
    def fraction_done(self) -> float:
        return len(self.run.inputs) / len(self._inputs)

    def advance(self) -> bool:
        """Play the next slice, and return whether it was the last."""
        run = self.run
        played = len(run.inputs)
        inputs = self._inputs[played : played + TICKS_A_FRAME]
        for buttons in inputs:
            run.level.step(run.state, buttons)
            self.arrivals.setdefault(run.state.home, run.state.tick)
        run.inputs += inputs
        run.previous = run.state.copy()
        return len(run.inputs) == len(self._inputs)

    def matches_save(self) -> bool:
        """Return whether the run ended where it was left. It does not if the level has changed since."""
        end = self.run.state
        return self._knows_rules and not end.finished and self.suspended.ends_at(self.file, end)


class SlicedWork(Protocol):
    @property
    def fraction_done(self) -> float: ...

    def advance(self) -> bool:
        """Do the next slice, and return whether it was the last."""


class ResumingScreen(Screen):
    """Shows a progress bar while a long run is played back. Then it goes to `play`, or to `back` if cancelled."""

    def __init__(
        self, shell: Shell, playback: SlicedWork, caption: str, play: MakeScreen, back: MakeScreen
    ) -> None:
        super().__init__(shell)
        self._playback, self._play, self._back = playback, play, back
        self._caption = caption

    def update(self, seconds: float) -> None:
        if self._playback.advance():
            self.shell.go(self._play)

    def command(self, command: str) -> None:
        if command == "back":
            self.shell.go(self._back)

    def draw_scenery(self) -> None:
        self.shell.canvas.clear(INK)

    def draw(self, painter: Painter) -> None:
        left, top = (WIDTH - _BAR_WIDTH) // 2, HEIGHT // 2
        write(painter, self._caption, WIDTH / 2, top - 18, MIST, align=0.5)
        painter.fill(left, top, _BAR_WIDTH, 4, MIST, opacity=60)
        painter.fill(left, top, round(_BAR_WIDTH * self._playback.fraction_done), 4, GOLD)


def retry_inputs(run: Run) -> Iterator[int]:
    """Yield the buttons that return the hero to his checkpoint. Step `run` with each before taking the next."""
    if not run.state.dying and (run.state.x, run.state.y) != run.state.home:
        if run.state.held & RETRY:
            yield 0  # only a new press counts
        yield RETRY
    for _ in range(_LONGEST_WAIT):
        if not run.state.dying:
            return
        yield 0
