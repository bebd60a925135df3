"""All that changes during a level. Coordinates are Tiled's: pixels, y down."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, NamedTuple

from game.sim.tuning import HEIGHT, WIDTH


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    def moved(self, x: int, y: int) -> Box:
        return Box(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def grown(self, by: int) -> Box:
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, x: int, y: int) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom

    def overlaps(self, other: Box) -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )

    def meets(self, x: int, y: int) -> bool:
        """Whether it overlaps a body whose top left is here."""
        return x < self.right and x + WIDTH > self.left and y < self.bottom and y + HEIGHT > self.top

    def carries(self, x: int, y: int) -> bool:
        return y + HEIGHT == self.top and x < self.right and x + WIDTH > self.left

    @property
    def center(self) -> tuple[int, int]:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2

    @property
    def stance(self) -> tuple[int, int]:
        """The top left of a body that stands in the middle of its floor."""
        return (self.left + self.right - WIDTH) // 2, self.bottom - HEIGHT


class Event(NamedTuple):
    """Something that a screen may show or sound, and where."""

    kind: str
    x: int
    y: int


class Medium(NamedTuple):
    """What the hero is in, where that is anything but still air."""

    flow_x: float = 0.0  # the speed at which it carries him
    flow_y: float = 0.0
    surface: int | None = None  # the y of its top, if it is a liquid


@dataclass(slots=True)
class Body:
    x: int  # the top left
    y: int
    carry_x: float = 0.0  # the fraction of a pixel not yet moved
    carry_y: float = 0.0
    speed_x: float = 0.0
    speed_y: float = 0.0


@dataclass(slots=True)
class State(Body):
    """The hero and his progress. Every field is replaced, never changed in place, so a copy is shallow."""

    tick: int = 0
    held: int = 0
    facing: int = 1
    grounded: bool = False
    sliding: bool = False
    climbing: bool = False
    coyote: int = 0
    buffered: int = 0
    rising: int = 0  # ticks for which holding jump still keeps the speed up
    locked: int = 0  # ticks of steering lost to a wall jump
    dashing: int = 0
    dash_rest: int = 0
    dash_wanted: int = 0  # ticks for which a press of dash is still remembered
    can_dash: bool = True
    dying: int = 0
    deaths: int = 0
    finished: bool = False
    home: tuple[int, int] = (0, 0)
    lag: int = 0  # ticks by which retries have set moving things back
    checkpoint_time: int = 0  # their time when he reached his home
    consumed: int = 0  # a bit for each thing that is collected, opened or broken for good
    triggered_at: Mapping[int, int] = field(default_factory=dict)  # the tick at which a thing was set off
    memory: Mapping[int, Any] = field(default_factory=dict)  # what else a thing remembers, until he dies
    dashes: int = 0  # in this life
    medium: Medium | None = None  # in which he made his last move
    stroke: int = 0  # ticks until he can make another, as he swims

    @property
    def swimming(self) -> bool:
        return self.medium is not None and self.medium.surface is not None

    def copy(self) -> State:
        return State(*_FIELDS(self))

    def become(self, other: State) -> None:
        State.__init__(self, *_FIELDS(other))

    def event(self, kind: str) -> Event:
        """An event at the hero's feet."""
        return Event(kind, self.x + WIDTH // 2, self.y + HEIGHT)


_FIELDS = attrgetter(*(item.name for item in fields(State)))
