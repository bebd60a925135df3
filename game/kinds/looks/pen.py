"""Pen: what a look draws with. Coordinates are the level's."""

from __future__ import annotations

from abc import ABC, abstractmethod

from game.anchors import CORNER, FEET, Pair
from game.palette import WHITE, Color
from game.sim.entity import Entity
from game.sim.map_entity import Scale
from game.sim.state import Box, State

TILE = 16  # Doors, platforms and the like are built from square frames of this many pixels.


class Pen(ABC):
    clock: int  # This counts ticks on the stage. Unlike the simulation's tick, it goes on after the exit.
    blend: float  # The frame lies this far from the last tick (0) to the present one (1).
    view: Box  # This part of the level is on screen.
    calm = False  # The player has asked for fewer flashes.

    @abstractmethod
    def draw(
        self,
        name: str,
        x: float,
        y: float,
        step: float | None = None,
        anchor: Pair = FEET,
        scale: Pair = (1, 1),
        color: Color = WHITE,
        opacity: float = 255,
        unlit: bool = False,
    ) -> None:
        """Draw the frame NAME. With `step`, draw one of NAME_0, NAME_1 and so on, in a loop.

        What is `unlit` is drawn after the light, so that the dark never dims it. That suits shots and warnings.
        """

    @abstractmethod
    def ease(self, subject: object, goal: float, ticks: int) -> float:
        """Return a value that is kept for the subject, and that follows `goal` by 1 in this many ticks."""

    @property
    def ticks_ago(self) -> float:
        """How far the frame lies behind the state's tick."""
        return 1 - self.blend

    def blinks(self, ticks: float, every: int = 4) -> bool:
        """Return whether a warning that blinks is in its second state. A calm pen blinks twice a second."""
        return bool(ticks // (15 if self.calm else every) % 2)

    def interpolate(self, before: float, now: float) -> int:
        """Return a coordinate between two ticks. It is rounded as the hero is, or he would shiver on a platform."""
        return round(before + (now - before) * self.blend + 1e-6)

    def shift_of(self, entity: Entity, state: State) -> tuple[int, int]:
        """Return how far an entity is from where it was placed, in this frame."""
        (x0, y0), (x1, y1) = entity.shift(state, ticks_ago=1), entity.shift(state)
        return self.interpolate(x0, x1), self.interpolate(y0, y1)

    def scaled(self, scale: Scale, x: float, y: float) -> Pen:
        """Return a pen that scales all that it draws about a point."""
        return self if scale == (1, 1) else _ScaledPen(self, scale, x, y)

    def fill(self, box: Box, color: Color, opacity: float = 255) -> None:
        self.draw("pixel", box.left, box.top, None, CORNER, (box.width / 2, box.height / 2), color, opacity)

    def draw_row(self, names: list[str], box: Box) -> None:
        """Draw frames side by side, stretched to fill the box."""
        width = box.width / len(names)
        scale = width / TILE, box.height / TILE
        for number, name in enumerate(names):
            self.draw(name, box.left + number * width, box.top, anchor=CORNER, scale=scale)

    def draw_column(self, names: list[str], box: Box) -> None:
        """Draw frames from the top down, stretched to fill the box."""
        height = box.height / len(names)
        scale = box.width / TILE, height / TILE
        for number, name in enumerate(names):
            self.draw(name, box.left, box.top + number * height, anchor=CORNER, scale=scale)


class _ScaledPen(Pen):
    def __init__(self, pen: Pen, scale: Scale, x: float, y: float) -> None:
        self._pen, self._scale, self._x, self._y = pen, scale, x, y
        self.clock, self.blend, self.view, self.calm = pen.clock, pen.blend, pen.view, pen.calm

    def draw(
        self,
        name: str,
        x: float,
        y: float,
        step: float | None = None,
        anchor: Pair = FEET,
        scale: Pair = (1, 1),
        color: Color = WHITE,
        opacity: float = 255,
        unlit: bool = False,
    ) -> None:
        across, down = self._scale
        x, y = self._x + (x - self._x) * across, self._y + (y - self._y) * down
        self._pen.draw(name, x, y, step, anchor, (scale[0] * across, scale[1] * down), color, opacity, unlit)

    def ease(self, subject: object, goal: float, ticks: int) -> float:
        return self._pen.ease(subject, goal, ticks)


def tiles_in(length: int) -> int:
    """Return how many frames to build a length from. Beyond 64, they are stretched."""
    return min(max(round(length / TILE), 1), 64)


class Tiling:
    """A length along one axis, divided evenly among frames that are nearly `size` pixels long."""

    def __init__(self, start: int, end: int, size: int = TILE, least: int = 1) -> None:
        self.count = max(round((end - start) / size), least)
        self._start = start
        self.step = max(end - start, 1) / self.count
        self.scale = self.step / size

    def between(self, first: int, last: int) -> list[tuple[int, float]]:
        """Return the number and the start of each frame that shows between two coordinates."""
        skipped, reached = int((first - self._start) / self.step), int((last - self._start) / self.step)
        numbers = range(max(skipped, 0), min(reached + 1, self.count))
        return [(number, self._start + number * self.step) for number in numbers]
