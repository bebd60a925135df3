"""Dust, sparks and debris. A particle's place is a function of its age, so a tick moves nothing."""

from cmath import rect
from collections.abc import Sequence
from functools import cache, partial
from math import tau
from random import Random
from typing import NamedTuple

from atlas_core import SpriteFrame
from game.anchors import MIDDLE
from game.kinds.effects import Burst
from game.palette import Color
from game.sim.state import Box
from game.sim.tuning import DT
from game.stage.sprite_resolver import SpriteResolver
from game.ui.painter import WIDTH, Painter, actors, frame, strip

_MOST = 192
PARTICLE_SIZE = 8  # No particle is larger than this many pixels.
_STEPS, _FAINT = 20, 17  # A life has this many steps, and from the second figure on it is faint.

_Look = tuple[SpriteFrame, Color, int]  # The last is an opacity.


def _looks(resolver: SpriteResolver | None, burst: Burst) -> list[_Look]:
    """Return how a particle looks at each step of its life."""
    one, several = (resolver.frame, resolver.strip) if resolver else (frame, strip)
    is_still = f"{burst.picture}.png" in actors()
    pictures = [one(burst.picture)] if is_still else several(burst.picture)
    return [
        (pictures[step * len(pictures) // _STEPS], burst.color, 255 if step < _FAINT else 128)
        for step in range(_STEPS)
    ]


class _Particle(NamedTuple):
    born: int  # This is a tick, and the rest is in ticks and pixels too.
    life: float
    x: float
    y: float
    speed_x: float
    speed_y: float
    half_gravity: float
    looks: list[_Look]


class Particles:
    """The live particles. When there are too many, the oldest go."""

    def __init__(self, resolver: SpriteResolver | None = None) -> None:
        """`resolver` has any repainted frames."""
        self._looks = cache(partial(_looks, resolver))
        self._alive: list[_Particle] = []
        self._rng = Random(0)
        self._clock = 0

    def burst(self, burst: Burst, x: float, y: float) -> None:
        looks, half_gravity = self._looks(burst), burst.gravity * DT * DT / 2
        for _ in range(burst.amount):
            spread = rect(burst.speed * self._rng.uniform(0.4, 1), self._rng.uniform(0, tau))
            life = burst.life * self._rng.uniform(0.7, 1) / DT
            speed_x, speed_y = spread.real, spread.imag * burst.flat - burst.lift
            self._alive.append(
                _Particle(self._clock, life, x, y, speed_x * DT, speed_y * DT, half_gravity, looks)
            )
        del self._alive[:-_MOST]

    def scatter(self, burst: Burst, left: int, top: int) -> None:
        """Start a burst anywhere in or near the upper part of a view."""
        self.burst(burst, left + self._rng.uniform(-60, 760), top + self._rng.uniform(-40, 260))

    def tick(self) -> None:
        self._clock += 1
        self._alive = [particle for particle in self._alive if self._clock - particle.born < particle.life]

    def draw(self, painter: Painter, left: int, top: int, shelters: Sequence[Box] = ()) -> None:
        """No particle shows inside a shelter."""
        clock = self._clock
        shelters = [box.moved(-left, -top) for box in shelters]
        for born, life, x, y, speed_x, speed_y, half_gravity, looks in self._alive:
            age = clock - born
            x += speed_x * age - left
            if -PARTICLE_SIZE < x < WIDTH + PARTICLE_SIZE:
                y += (speed_y + half_gravity * age) * age - top
                for x0, y0, x1, y1 in shelters:
                    if x0 <= x < x1 and y0 <= y < y1:
                        break
                else:
                    picture, color, opacity = looks[int(age / life * _STEPS)]
                    painter.add(picture, (x + 0.5) // 1, (y + 0.5) // 1, MIDDLE, color=color, opacity=opacity)
