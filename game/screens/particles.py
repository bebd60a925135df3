"""Dust, sparks and debris. A particle's place is a function of its age, so a tick moves nothing."""

from cmath import rect
from functools import cache
from math import tau
from random import Random
from typing import NamedTuple

from atlas_core import SpriteFrame
from game.screens.painter import GOLD, MIDDLE, WHITE, WIDTH, Color, Painter, actors, strip
from game.sim.tuning import DT

_MOST = 192
_SIZE = 8  # of the largest
_STEPS, _FAINT = 20, 17  # of a life, and from which it is half as opaque


class Burst(NamedTuple):
    picture: str
    amount: int
    speed: float
    life: float  # seconds
    color: Color = WHITE
    gravity: float = 0
    lift: float = 0  # added upward speed
    flat: float = 1  # the vertical share of the spread


_DUST = Burst("puff", 5, 45, 0.3, lift=14, flat=0.2)
_ROCK = Burst("chip", 7, 70, 0.55, (176, 150, 140), gravity=700, lift=70)
BURSTS = {
    "jump": _DUST,
    "land": _DUST._replace(amount=6, speed=60),
    "wall_jump": _DUST._replace(flat=1),
    "step": _DUST._replace(amount=1, speed=12),
    "spring": _DUST._replace(amount=8, lift=70),
    "dash": Burst("puff", 8, 70, 0.3, (170, 230, 255)),
    "die": Burst("spark", 18, 150, 0.5, (255, 130, 130)),
    "respawn": Burst("spark", 10, 70, 0.4),
    "coin": Burst("spark", 5, 55, 0.3, GOLD),
    "key": Burst("spark", 12, 90, 0.5, GOLD),
    "gem": Burst("spark", 22, 120, 0.7, (150, 220, 255)),
    "refill": Burst("spark", 10, 90, 0.35, (170, 255, 150)),
    "checkpoint": Burst("spark", 12, 60, 0.6, GOLD, lift=50),
    "switch": Burst("spark", 6, 50, 0.3, lift=30),
    "stomp": Burst("puff", 10, 80, 0.35),
    "door": Burst("puff", 16, 70, 0.5),
    "crack": _ROCK._replace(amount=2, speed=20, lift=10),
    "crumble": _ROCK._replace(speed=35, lift=0),
    "break": _ROCK._replace(speed=130),
    "exit": Burst("leaf", 40, 130, 1.2, GOLD, gravity=220, lift=120),
}
# What drifts through the air of each land.
WEATHER = {
    "meadow": (Burst("leaf", 1, 22, 4, (255, 200, 220), gravity=5), 40),
    "caverns": (Burst("spark", 1, 8, 3, (130, 230, 230), lift=5), 24),
    "summit": (Burst("chip", 1, 16, 3.5, lift=-34), 6),
}


_Look = tuple[SpriteFrame, Color, int]  # with its opacity


@cache
def _looks(burst: Burst) -> list[_Look]:
    """One for each equal step of a particle's life."""
    still = actors().get(f"{burst.picture}.png")
    pictures = [still] if still else strip(burst.picture)
    return [
        (pictures[step * len(pictures) // _STEPS], burst.color, 255 if step < _FAINT else 128)
        for step in range(_STEPS)
    ]


# Tick of birth, ticks of life, x and y, their speeds a tick, half of what a tick adds to the second, looks.
_Particle = tuple[int, float, float, float, float, float, float, list[_Look]]


class Particles:
    """When there are too many, the oldest go."""

    def __init__(self) -> None:
        self._alive: list[_Particle] = []
        self._rng = Random(0)
        self._clock = 0

    def burst(self, burst: Burst, x: float, y: float) -> None:
        looks, pull, between = _looks(burst), burst.gravity * DT * DT / 2, self._rng.uniform
        for _ in range(burst.amount):
            spread, life = rect(burst.speed * between(0.4, 1), between(0, tau)), burst.life * between(0.7, 1)
            speed_x, speed_y = spread.real, spread.imag * burst.flat - burst.lift
            self._alive.append((self._clock, life / DT, x, y, speed_x * DT, speed_y * DT, pull, looks))
        del self._alive[:-_MOST]

    def weather(self, land: str, tick: int, left: int, top: int) -> None:
        burst, every = WEATHER[land]
        if tick % every == 0:
            self.burst(burst, left + self._rng.uniform(-60, 760), top + self._rng.uniform(-40, 260))

    def tick(self) -> None:
        clock = self._clock = self._clock + 1
        self._alive = [it for it in self._alive if clock - it[0] < it[1]]

    def draw(self, painter: Painter, left: int, top: int) -> None:
        clock, add = self._clock, painter.add
        for born, life, x, y, speed_x, speed_y, pull, looks in self._alive:
            age = clock - born
            x += speed_x * age - left
            if -_SIZE < x < WIDTH + _SIZE:
                y += (speed_y + pull * age) * age - top
                picture, color, opacity = looks[int(age / life * _STEPS)]
                add(picture, (x + 0.5) // 1, (y + 0.5) // 1, MIDDLE, (1, 1), color, opacity)
