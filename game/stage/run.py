"""One attempt at a level: the simulation stepped at 60 Hz, whatever the frame rate."""

from collections.abc import Iterator

from game.sim.level import Level
from game.sim.state import Event
from game.sim.tuning import DT

_LONGEST_FRAME = 0.1  # seconds; after a stall the game slows down instead of leaping ahead


class Run:
    def __init__(self, level: Level, start: tuple[int, int] | None = None) -> None:
        self.level = level
        self.start = start
        self.state = level.start(start)
        self.previous = self.state.copy()
        self.inputs: list[int] = []
        self.blend = 0.0  # how far the frame is from `previous` to `state`
        self.stop = 0.0  # ticks for which time stands still, to give a blow weight

    def ticks_due(self, seconds: float) -> Iterator[None]:
        """Yields once for each tick that this much time brings."""
        ticks = min(seconds, _LONGEST_FRAME) / DT
        held = min(ticks, self.stop)
        self.stop, self.blend = self.stop - held, self.blend + ticks - held
        while self.blend >= 1 - 1e-9 and not self.stop:
            self.blend = max(self.blend - 1, 0)
            yield
        if self.blend > 1:  # the rest of a long frame counts toward the stop
            self.stop, self.blend = max(self.stop - (self.blend - 1), 0), 1

    def step(self, buttons: int) -> list[Event]:
        self.previous = self.state.copy()
        if not self.state.finished:
            self.inputs.append(buttons)
        events = self.level.step(self.state, buttons)
        if self.previous.dying and not self.state.dying:
            self.previous = self.state.copy()  # no sliding across the level to the checkpoint
        return events

    def position(self, blend: float) -> tuple[float, float]:
        """A hair is added so that halves always round the same way, for him as for a platform under him."""
        before, now = self.previous, self.state
        return before.x + (now.x - before.x) * blend + 1e-6, before.y + (now.y - before.y) * blend + 1e-6
