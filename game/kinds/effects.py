"""The particles, sounds and lights that kinds ask the stage for."""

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
    lift: float = 0  # This upward speed is added.
    flat: float = 1  # The vertical spread is multiplied by this.


DUST = Burst("puff", 5, 45, 0.3, lift=14, flat=0.2)


class Effect(NamedTuple):
    """What is seen and heard when a rule reports an event."""

    sound: str  # This names a file in assets/sounds, or is empty.
    burst: Burst = DUST._replace(amount=0)
    shake: int = 0  # The view shakes for this many ticks.
    stretch: float = 0  # Above 0 the hero is taller for a moment, and below 0 he is flatter.
    hit_stop: int = 0  # The stage freezes for this many ticks. The simulation does not see it.
    kick: int = 0  # The view is knocked this many pixels along the hero's way.


Effects = Mapping[str, Effect]  # The keys are the names of events.

STOMP = Effect("stomp", Burst("puff", 10, 80, 0.35), shake=5, stretch=0.3, hit_stop=4, kick=-4)


class Glow(NamedTuple):
    """A round light."""

    color: Color
    strength: float = 1
    flicker: float = 0  # This share of the strength comes and goes.
    size: int = 96  # This is the diameter, unless the light has an area of its own.


class Shelter(NamedTuple):
    """An area that the weather does not get into."""

    ambient: Color | None  # If set, this replaces the map's ambient light.
