"""Par times: what a level's medals ask for."""

from typing import NamedTuple

from game.sim.tuning import RATE

MEDALS = "", "bronze", "silver", "gold"  # by rank
MOST_SECONDS = 3600
_SILVER, _BRONZE = 1.5, 2.5  # times gold


class Par(NamedTuple):
    """The slowest time that earns each medal, in ticks."""

    bronze: int
    silver: int
    gold: int

    def rank(self, ticks: int) -> int:
        """From 0 for no medal to 3 for gold."""
        return sum(ticks <= limit for limit in self)


def par_from_gold(seconds: float) -> Par:
    return Par(*(round(seconds * share * RATE) for share in (_BRONZE, _SILVER, 1)))
