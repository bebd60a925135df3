"""The star's flight from the Magpie's cage back to the hero. Points are complex, with y as the imaginary part."""

from cmath import rect
from collections.abc import Iterable
from math import pi, tau
from typing import Any

from game.kinds.looks.bosses.nest import StarCageLook
from game.kinds.looks.look import Look
from game.sim.state import State

FLIGHT_TICKS = 84
_LOOP = 76  # Its spiral is at most this many pixels from the straight line.
_TURNS = 1.5


class Homecoming:
    """In a level with a cage, the star waits in it until it bursts."""

    def __init__(self, looks: Iterable[Look[Any]]) -> None:
        self._cages = [look for look in looks if isinstance(look, StarCageLook)]
        for cage in self._cages[:1]:
            cage.holds_his_star = True
        # This counts the ticks since the cage burst. Unlike the cage's, it goes on after the exit.
        self.age = -1

    @property
    def is_flying(self) -> bool:
        return 0 <= self.age < FLIGHT_TICKS

    @property
    def share_done(self) -> float:
        return min(max(self.age / FLIGHT_TICKS, 0), 1)

    def tick(self, state: State) -> None:
        if self.age >= 0:
            self.age += 1
        elif self._cages:
            self.age = max(self._cages[0].entity.open_for(state), -1)

    def position(self, hero: complex, ticks_ago: float) -> complex:
        """Return where the star is on its way to the hero. It spirals out from the cage, and in again to him."""
        share = max(self.age - ticks_ago, 0) / FLIGHT_TICKS
        cage = complex(*self._cages[0].entity.box.center)
        radius = _LOOP * 4 * share * (1 - share)
        return hero + (cage - hero) * (1 - share) ** 3 + rect(radius, _TURNS * tau * share - pi / 2)
