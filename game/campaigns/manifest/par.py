"""Par times: the times that earn a level's medals."""

from typing import NamedTuple

from game.sim.tuning import RATE

MEDALS = "", "bronze", "silver", "gold"  # by rank
_SILVER, _BRONZE = 1.5, 2.5  # multiples of the time for gold


class Par(NamedTuple):
    """The slowest time that earns each medal, in ticks."""

    bronze: int
    silver: int
    gold: int

    def rank(self, ticks: int) -> int:
        """Return the medal that a time earns, from 0 for none to 3 for gold."""
        return sum(ticks <= limit for limit in self)


def par_from_gold(seconds: float) -> Par:
    return Par(*(round(seconds * share * RATE) for share in (_BRONZE, _SILVER, 1)))
