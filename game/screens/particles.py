"""Dust, sparks and debris: rows of a SpriteBatchNode, all moved by the same few numpy lines."""

from typing import NamedTuple

import numpy as np

from atlas_core import SpriteBatchNode, SpriteFrame
from game.screens.painter import GOLD, HEIGHT, WHITE, Color, actors, frame, strip
from game.sim.tuning import DT

_MOST = 192
_GONE = 0.999  # of its life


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


class Particles:
    """A ring of rows: a new particle takes the place of the oldest. Positions are x + iy in the level."""

    def __init__(self) -> None:
        self._batch = SpriteBatchNode(frame("pixel").texture)
        self._batch.add_many(frame("pixel"), _MOST)
        self._rng = np.random.default_rng(0)
        self._next = 0
        self._position, self._speed, self._pull = np.zeros((3, _MOST), complex)
        self._age, self._life = np.ones((2, _MOST))
        self._first, self._frames = np.zeros((2, _MOST), int)

    def burst(self, burst: Burst, x: float, y: float) -> None:
        rows = np.arange(self._next, self._next + burst.amount) % _MOST
        self._next += burst.amount
        turn, force, life = self._rng.random((3, burst.amount))
        speed = np.exp(2j * np.pi * turn) * burst.speed * (0.4 + 0.6 * force)
        self._position[rows], self._pull[rows] = complex(x, y), 1j * burst.gravity
        self._speed[rows] = speed.real + 1j * (speed.imag * burst.flat - burst.lift)
        self._age[rows], self._life[rows] = 0, burst.life * (0.7 + 0.3 * life)
        still: SpriteFrame | None = actors().get(f"{burst.picture}.png")
        ids = [self._batch.frame_id(picture) for picture in ([still] if still else strip(burst.picture))]
        self._first[rows], self._frames[rows] = ids[0], len(ids)
        self._batch.colors[rows] = burst.color

    def weather(self, land: str, tick: int, left: int, top: int) -> None:
        burst, every = WEATHER[land]
        if tick % every == 0:
            self.burst(burst, left + self._rng.uniform(-60, 760), top + self._rng.uniform(-40, 260))

    def tick(self) -> None:
        self._speed += self._pull * DT
        self._position += self._speed * DT
        self._age += DT

    def draw(self, left: int, top: int) -> None:
        batch, spent = self._batch, np.minimum(self._age / self._life, _GONE)
        batch.visible = spent < _GONE
        batch.positions = np.rint((self._position - complex(left, HEIGHT + top)).conj().view(float)).reshape(
            -1, 2
        )
        batch.frame_ids = self._first + spent * self._frames
        batch.opacities = np.where(
            spent < 0.85, 255, 128
        )  # in one step, so that most frames change positions alone
        batch.draw()

    def release(self) -> None:
        self._batch.release()
