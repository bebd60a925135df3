"""All that changes during a level. Coordinates are Tiled's: pixels, with y growing downward."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import NamedTuple

from game.sim.abilities import USUAL
from game.sim.tuning import HEIGHT, WIDTH


class Box(NamedTuple):
    """A rectangle of whole pixels. Its right and bottom edges lie just outside it."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def standing(cls, x: int, y: int, width: int, height: int) -> Box:
        """Return a box with the middle of its bottom edge at a point."""
        return cls(x - width // 2, y - height, x + width // 2, y)

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def center(self) -> tuple[int, int]:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2

    @property
    def foot(self) -> tuple[int, int]:
        """The middle of the bottom edge."""
        return (self.left + self.right) // 2, self.bottom

    @property
    def stance(self) -> tuple[int, int]:
        """The top left of the hero when he stands on the middle of the bottom edge."""
        return (self.left + self.right - WIDTH) // 2, self.bottom - HEIGHT

    def moved(self, x: int, y: int) -> Box:
        return Box(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def grown(self, by: int) -> Box:
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def swept(self, offsets: Box) -> Box:
        """Return all that the box covers when it is moved by any offset in another box."""
        return Box(*(side + offset for side, offset in zip(self, offsets, strict=True)))

    def union(self, other: Box) -> Box:
        return Box(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def intersection(self, other: Box) -> Box | None:
        box = Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))
        return box if box.width > 0 and box.height > 0 else None

    def holds(self, x: int, y: int) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom

    def distance_to(self, x: int, y: int) -> int:
        """Return how far a point is outside the box, along the axis where that is most. Inside, it is negative."""
        return max(self.left - x, x - self.right, self.top - y, y - self.bottom)

    def overlaps(self, other: Box) -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )

    def meets(self, x: int, y: int) -> bool:
        """Return whether the box overlaps a hero whose top left is at this point."""
        return x < self.right and x + WIDTH > self.left and y < self.bottom and y + HEIGHT > self.top

    def carries(self, x: int, y: int) -> bool:
        """Return whether a hero whose top left is at this point stands on the box."""
        return y + HEIGHT == self.top and x < self.right and x + WIDTH > self.left


class Event(NamedTuple):
    """Something that happened in a tick, for the stage to show and sound."""

    kind: str
    x: int
    y: int


class Medium(NamedTuple):
    """The wind or liquid that the hero is in."""

    flow_x: float = 0.0  # This is the speed at which it carries him.
    flow_y: float = 0.0
    surface: int | None = None  # This is the y of a liquid's top. Air has none.


@dataclass(slots=True)
class Body:
    """Something of the hero's size that moves. Its position is its top left."""

    x: int
    y: int
    carry_x: float = 0.0  # This is the fraction of a pixel that it has yet to move.
    carry_y: float = 0.0
    speed_x: float = 0.0
    speed_y: float = 0.0


@dataclass(slots=True)
class State(Body):
    """The hero and his progress. A field is replaced, never changed in place, so a shallow copy will do."""

    tick: int = 0
    held: int = 0  # the bits of the buttons that are down
    facing: int = 1
    grounded: bool = False
    sliding: bool = False
    climbing: bool = False
    can_dash: bool = True
    can_double_jump: bool = True
    abilities: int = USUAL  # without its bit here, he cannot dash or double jump at all
    up_is_used: bool = False  # whether this press of up has already entered a portal or turned a page
    gravity: float = 1.0  # as a multiple of the usual
    medium: Medium | None = None  # what he made his last move in, unless that was still air

    # These count down the ticks that are left.
    coyote: int = 0  # in which he can still jump after leaving the ground
    buffered: int = 0  # in which a press of jump is still remembered
    rising: int = 0  # in which holding jump keeps his speed up
    locked: int = 0  # in which he cannot steer
    dashing: int = 0
    dash_rest: int = 0  # until he can dash again
    dash_wanted: int = 0  # in which a press of dash is still remembered
    stroke: int = 0  # until he can swim another stroke
    dying: int = 0
    travelling: int = 0  # of his way through a portal

    destination: tuple[int, int] = (0, 0)  # where that portal leads
    deaths: int = 0
    finished: bool = False
    home: tuple[int, int] = (0, 0)  # where he comes back after a death
    lag: int = 0  # the ticks by which retries have rewound moving entities
    checkpoint_time: int = 0  # the clock of moving entities when he reached his home
    checkpoint_toggled: int = 0  # what `toggled` was then

    # Entities keep their state here, each under its index. A death clears the last two.
    absent: int = -1  # a bit for each nearby entity with a condition that was not there a tick ago
    toggled: int = 0  # a bit for each toggle that is on
    consumed: int = 0  # a bit for each entity that is collected, opened or broken for good
    triggered_at: Mapping[int, int] = field(default_factory=dict)  # the tick at which each was triggered
    memory: Mapping[int, Hashable] = field(default_factory=dict)
    tallies: Mapping[str, int] = field(default_factory=dict)  # how often each tallied event has happened

    @property
    def middle_x(self) -> int:
        return self.x + WIDTH // 2

    @property
    def middle_y(self) -> int:
        return self.y + HEIGHT // 2

    @property
    def feet(self) -> int:
        """The y of the hero's bottom edge."""
        return self.y + HEIGHT

    @property
    def body(self) -> Box:
        return Box(self.x, self.y, self.x + WIDTH, self.y + HEIGHT)

    @property
    def swimming(self) -> bool:
        return self.medium is not None and self.medium.surface is not None

    def touches(self, box: Box) -> bool:
        left, top, right, bottom = box
        return left - WIDTH < self.x < right and top - HEIGHT < self.y < bottom

    def copy(self) -> State:
        return State(*_FIELDS(self))

    def become(self, other: State) -> None:
        """Take every field from another state."""
        State.__init__(self, *_FIELDS(other))

    def event(self, kind: str) -> Event:
        """Return an event at the hero's feet."""
        return Event(kind, self.middle_x, self.feet)


_FIELDS = attrgetter(*(item.name for item in fields(State)))
