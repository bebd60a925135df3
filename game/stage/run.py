"""One attempt at a level: the simulation stepped at 60 Hz, whatever the frame rate."""

from collections.abc import Iterator

from game.sim.level import Level
from game.sim.state import Event
from game.sim.tuning import DT

_LONGEST_FRAME = 0.1  # After a stall of more seconds than this, the game slows down instead of leaping ahead.


class Run:
    def __init__(self, level: Level, start: tuple[int, int] | None = None) -> None:
        self.level = level
        self.start = start
        self.state = level.start(start)
        self.previous = self.state.copy()
        self.inputs: list[int] = []
        self.blend = 0.0  # The frame lies this far from `previous` to `state`.
        self.hit_stop = 0.0  # Time stands still for this many ticks, to give a hit weight.
        self.pace = 1.0  # Time passes at this share of its usual speed.

    def ticks_due(self, seconds: float) -> Iterator[None]:
        """Yield once for each tick that this much time brings."""
        ticks = min(seconds, _LONGEST_FRAME) * self.pace / DT
        frozen = min(ticks, self.hit_stop)
        self.hit_stop -= frozen
        self.blend = self.blend + ticks - frozen
        while self.blend >= 1 - 1e-9 and not self.hit_stop:
            self.blend = max(self.blend - 1, 0)
            yield
        if self.blend > 1:  # The rest of a long frame counts toward the hit-stop.
            self.hit_stop = max(self.hit_stop - (self.blend - 1), 0)
            self.blend = 1

    def step(self, buttons: int) -> list[Event]:
        self.previous = self.state.copy()
        if not self.state.finished:
            self.inputs.append(buttons)
        events = self.level.step(self.state, buttons)
        # He must not slide across the level to his checkpoint, or from one portal to another.
        if self.previous.travelling or (self.previous.dying and not self.state.dying):
            self.previous = self.state.copy()
        return events

    def position(self, blend: float) -> tuple[float, float]:
        """Return the hero's top left between two ticks. A half rounds up, as it does for a platform under him."""
        before, now = self.previous, self.state
        return before.x + (now.x - before.x) * blend + 1e-6, before.y + (now.y - before.y) * blend + 1e-6
