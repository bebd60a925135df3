"""What is seen and heard when the rules report an event."""

from collections.abc import Mapping
from typing import NamedTuple

from game.palette import WHITE, Color


class Burst(NamedTuple):
    """A handful of particles."""

    picture: str
    amount: int
    speed: float
    life: float  # seconds
    color: Color = WHITE
    gravity: float = 0
    lift: float = 0  # added upward speed
    flat: float = 1  # the vertical share of the spread


class Effect(NamedTuple):
    sound: str  # a file of assets/sounds, or "" for none
    burst: Burst
    shake: int = 0  # ticks
    stretch: float = 0  # of the hero: above 0 he is taller for a moment, below it flatter
    stop: int = 0  # ticks for which the picture holds still; the rules know nothing of it
    kick: int = 0  # pixels by which the view is knocked along his way


Effects = Mapping[str, Effect]  # by the name of the event

DUST = Burst("puff", 5, 45, 0.3, lift=14, flat=0.2)
