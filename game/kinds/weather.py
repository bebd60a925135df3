"""What can drift through the air of a land."""

from typing import NamedTuple

from game.kinds.effects import Burst


class Weather(NamedTuple):
    burst: Burst
    every: int  # ticks


WEATHER: dict[str, Weather | None] = {
    "clear": None,
    "petals": Weather(Burst("leaf", 1, 22, 4, (255, 200, 220), gravity=5), 40),
    "spores": Weather(Burst("spark", 1, 8, 3, (130, 230, 230), lift=5), 24),
    "snow": Weather(Burst("chip", 1, 16, 3.5, lift=-34), 6),
    "rain": Weather(Burst("drop", 1, 6, 0.5, (190, 215, 255), lift=-380), 1),
    "embers": Weather(Burst("spark", 1, 12, 2.5, (255, 170, 70), lift=26), 12),
    "leaves": Weather(Burst("leaf", 1, 30, 4, (240, 150, 60), gravity=7), 18),
    "stardust": Weather(Burst("spark", 1, 14, 3, (255, 240, 190), lift=-8), 16),
}
