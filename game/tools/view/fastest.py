"""Choosing between ways of drawing by timing them in turn."""

from collections.abc import Callable
from statistics import median
from time import perf_counter

_TRIAL_FRAMES = 12
_WORTH = 0.8  # a later way must take less than this share of the best earlier one


class Fastest:
    """Gives each way a few frames, then keeps to the quickest. `finish` waits for the GPU."""

    def __init__(self, ways: list[Callable[[], None]], finish: Callable[[], None]) -> None:
        self._ways, self._finish = ways, finish
        self._seconds: list[float] = []
        self.chosen: int | None = None

    def draw(self) -> None:
        if self.chosen is not None:
            self._ways[self.chosen]()
            return
        started = perf_counter()
        self._ways[len(self._seconds) // _TRIAL_FRAMES]()
        self._finish()
        self._seconds.append(perf_counter() - started)
        if len(self._seconds) == _TRIAL_FRAMES * len(self._ways):
            trials = [self._seconds[way * _TRIAL_FRAMES :][:_TRIAL_FRAMES] for way in range(len(self._ways))]
            self.chosen = min(range(len(trials)), key=lambda way: median(trials[way]) / _WORTH**way)
