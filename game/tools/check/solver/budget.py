"""What a piece of searching may spend. A budget only stops it: what it finds is the same on every machine."""

from dataclasses import dataclass
from math import inf
from time import monotonic


class SpentError(Exception):
    """The time or the steps are used up."""


@dataclass
class Budget:
    deadline: float = inf  # on the monotonic clock, which all processes share
    most_steps: float = inf
    steps: int = 0  # states expanded so far

    def look_at_clock(self) -> None:
        if monotonic() >= self.deadline:
            raise SpentError

    def spend(self) -> None:
        if self.steps >= self.most_steps:
            raise SpentError
        self.steps += 1
        self.look_at_clock()
