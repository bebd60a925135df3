"""Choosing the fastest of several drawing methods by timing each in turn."""

from collections.abc import Callable
from statistics import median
from time import perf_counter

_TRIAL_FRAMES = 12
_REQUIRED_SHARE = 0.8  # a later method must take less than this share of the best earlier one's time


class FastestDrawer:
    """Tries each method for a few frames, and then keeps to the fastest. `finish` waits for the GPU."""

    def __init__(self, methods: list[Callable[[], None]], finish: Callable[[], None]) -> None:
        self._methods, self._finish = methods, finish
        self._trial: list[float] = []  # seconds for each frame of the method that is on trial
        self._scores: list[float] = []  # one for each method that has been tried
        self.chosen: int | None = None

    def draw(self) -> None:
        if self.chosen is not None:
            self._methods[self.chosen]()
            return
        index, started = len(self._scores), perf_counter()
        self._methods[index]()
        self._finish()
        self._trial.append(perf_counter() - started)
        if len(self._trial) == _TRIAL_FRAMES:
            self._scores.append(median(self._trial) / _REQUIRED_SHARE**index)
            self._trial = []
        if len(self._scores) == len(self._methods):
            self.chosen = self._scores.index(min(self._scores))
