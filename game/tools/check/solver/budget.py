"""Limits on the time and steps of a search. A limit only stops it, so what it finds is the same on every machine."""

from dataclasses import dataclass
from math import inf
from time import monotonic


class OutOfBudgetError(Exception):
    """The time or the steps are used up."""


@dataclass
class Budget:
    deadline: float = inf  # on the monotonic clock, which all processes share
    most_steps: float = inf
    steps: int = 0  # a step is the expansion of one state

    def check_deadline(self) -> None:
        if monotonic() >= self.deadline:
            raise OutOfBudgetError

    def spend_step(self) -> None:
        if self.steps >= self.most_steps:
            raise OutOfBudgetError
        self.steps += 1
        self.check_deadline()
