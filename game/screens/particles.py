"""Dust, sparks and debris. A particle's place is a function of its age, so a tick moves nothing."""

from cmath import rect
from collections import deque
from math import tau
from typing import NamedTuple

import numpy as np

from atlas_core import SpriteFrame
from game.screens.painter import GOLD, MIDDLE, WHITE, Color, Painter, actors, strip
from game.sim.tuning import DT

_MOST = 192
_FAINT = 0.85  # of its life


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


class _Particle(NamedTuple):
    born: int  # ticks, as is its life
    life: float
    start: complex  # x + iy in the level
    speed: complex  # a tick
    pull: complex  # half of what a tick adds to the speed
    pictures: list[SpriteFrame]
    color: Color


class Particles:
    """When there are too many, a new particle takes the place of the oldest."""

    def __init__(self) -> None:
        self._alive: deque[_Particle] = deque(maxlen=_MOST)
        self._rng = np.random.default_rng(0)
        self._clock = 0

    def burst(self, burst: Burst, x: float, y: float) -> None:
        still = actors().get(f"{burst.picture}.png")
        pictures, pull = [still] if still else strip(burst.picture), 0.5j * burst.gravity * DT * DT
        for turn, force, life in self._rng.random((3, burst.amount)).T.tolist():
            spread = rect(burst.speed * (0.4 + 0.6 * force), tau * turn)
            speed = complex(spread.real, spread.imag * burst.flat - burst.lift) * DT
            ticks = burst.life * (0.7 + 0.3 * life) / DT
            self._alive.append(
                _Particle(self._clock, ticks, complex(x, y), speed, pull, pictures, burst.color)
            )

    def weather(self, land: str, tick: int, left: int, top: int) -> None:
        burst, every = WEATHER[land]
        if tick % every == 0:
            self.burst(burst, left + self._rng.uniform(-60, 760), top + self._rng.uniform(-40, 260))

    def tick(self) -> None:
        self._clock += 1
        while self._alive and self._alive[0].born + self._alive[0].life <= self._clock:
            self._alive.popleft()

    def draw(self, painter: Painter, left: int, top: int) -> None:
        corner, clock = complex(left, top), self._clock
        for born, life, start, speed, pull, pictures, color in self._alive:
            age = clock - born
            if age < life:
                at, spent = start - corner + (speed + pull * (age + 1)) * age, age / life
                picture, opacity = pictures[int(spent * len(pictures))], 255 if spent < _FAINT else 128
                painter.add(picture, round(at.real), round(at.imag), MIDDLE, (1, 1), color, opacity)
