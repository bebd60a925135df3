"""Dust, sparks and debris. A particle's place is a function of its age, so a tick moves nothing."""

from cmath import rect
from collections.abc import Sequence
from functools import cache, partial
from math import tau
from random import Random

from atlas_core import SpriteFrame
from game.anchors import MIDDLE
from game.kinds.base.effects import Burst
from game.palette import Color
from game.sim.box_index import BoxIndex
from game.sim.state import Box
from game.sim.tuning import DT
from game.stage.sprite_resolver import SpriteResolver
from game.ui.painter import HEIGHT, WIDTH, Painter, actors, frame, strip

_MOST = 192
_SIZE = 8  # of the largest
_STEPS, _FAINT = 20, 17  # of a life, and from which it is half as opaque

_Look = tuple[SpriteFrame, Color, int]  # the last is its opacity


def _looks(resolver: SpriteResolver | None, burst: Burst) -> list[_Look]:
    """One for each equal step of a particle's life."""
    one, several = (resolver.frame, resolver.strip) if resolver else (frame, strip)
    is_still = f"{burst.picture}.png" in actors()
    pictures = [one(burst.picture)] if is_still else several(burst.picture)
    return [
        (pictures[step * len(pictures) // _STEPS], burst.color, 255 if step < _FAINT else 128)
        for step in range(_STEPS)
    ]


# Tick of birth, ticks of life, x and y, their speeds a tick, half of what a tick adds to the second, looks.
_Particle = tuple[int, float, float, float, float, float, float, list[_Look]]


class Particles:
    """When there are too many, the oldest go."""

    def __init__(self, resolver: SpriteResolver | None = None, shelters: Sequence[Box] = ()) -> None:
        """A wardrobe may have repainted them. None shows inside a shelter."""
        self._shelters = BoxIndex((box, box) for box in shelters)
        self._looks = cache(partial(_looks, resolver))
        self._alive: list[_Particle] = []
        self._rng = Random(0)
        self._clock = 0

    def burst(self, burst: Burst, x: float, y: float) -> None:
        looks, pull, between = self._looks(burst), burst.gravity * DT * DT / 2, self._rng.uniform
        for _ in range(burst.amount):
            spread, life = rect(burst.speed * between(0.4, 1), between(0, tau)), burst.life * between(0.7, 1)
            speed_x, speed_y = spread.real, spread.imag * burst.flat - burst.lift
            self._alive.append((self._clock, life / DT, x, y, speed_x * DT, speed_y * DT, pull, looks))
        del self._alive[:-_MOST]

    def scatter(self, burst: Burst, left: int, top: int) -> None:
        """Anywhere in or near the upper part of a view."""
        self.burst(burst, left + self._rng.uniform(-60, 760), top + self._rng.uniform(-40, 260))

    def tick(self) -> None:
        clock = self._clock = self._clock + 1
        self._alive = [it for it in self._alive if clock - it[0] < it[1]]

    def draw(self, painter: Painter, left: int, top: int) -> None:
        clock, view = self._clock, Box(left, top, left + WIDTH, top + HEIGHT).grown(_SIZE)
        shelters = [box.moved(-left, -top) for box in self._shelters.overlapping(view)]
        for born, life, x, y, speed_x, speed_y, pull, looks in self._alive:
            age = clock - born
            x += speed_x * age - left
            if -_SIZE < x < WIDTH + _SIZE:
                y += (speed_y + pull * age) * age - top
                for x0, y0, x1, y1 in shelters:
                    if x0 <= x < x1 and y0 <= y < y1:
                        break
                else:
                    picture, color, opacity = looks[int(age / life * _STEPS)]
                    painter.add(picture, (x + 0.5) // 1, (y + 0.5) // 1, MIDDLE, color=color, opacity=opacity)
