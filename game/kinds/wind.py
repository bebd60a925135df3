"""Wind: steady from fans, or in gusts from bellows."""

from functools import lru_cache
from typing import NamedTuple

from game.anchors import CORNER, MIDDLE
from game.kinds.base.effects import DUST, Effect
from game.kinds.base.opener import Switched
from game.kinds.base.pen import PART, Pen
from game.kinds.base.piece import Placement
from game.kinds.base.pose import Pose
from game.kinds.base.properties import Property
from game.kinds.base.registry import placed
from game.sim import tuning
from game.sim.entity import Moving
from game.sim.mover import Space
from game.sim.state import Box, Event, State
from game.sim.terrain import SOLID
from game.sim.tracks import Cycle

_WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_WARNING_TICKS = 45  # before a gust
_NOTHING = DUST._replace(amount=0)

_SOURCE = 32  # pixels along the edge for each fan or bellows
_BELLOWS_STEPS = 5
_STREAK = 32  # pixels long
_STREAK_STEPS = 8
_AREA_A_STREAK = 1100  # square pixels, where the wind is small
_MOST_STREAKS = 56  # in a screenful
_STRETCHES_KEPT = 2048  # more than a screenful
_NARROW = 128  # pixels across, up to which the whole stream is tinted
_FADE_TICKS = 12
_BREATH = 0.45  # how strongly the streaks show during a warning


class _Lanes(NamedTuple):
    """The rectangle as the wind sees it. Along it, coordinates grow downwind."""

    start: int
    end: int
    near: int
    far: int


@placed
class Wind(Switched, Moving):
    name = "wind"
    meaning = (
        "A rectangle of moving air, or a current where it lies in water. A dash cuts through it. Blowing up, it "
        "lifts the hero and gives him his dash back, and he sinks through it by holding down. "
        "If a switch points at it, it waits for that."
    )
    properties = {
        "blowing": Property("string", "up", "the way it blows", choices=tuple(_WAYS)),
        "strength": Property(
            "float",
            200.0,
            "pixels a second that it carries him, or 0.6 of that on foot; he runs at 180",
            (20, 480),
        ),
        "lull": Property(
            "float", 0.0, "seconds between gusts, which give warning; 0 is a steady wind", (0, 60)
        ),
        "gust": Property("float", 2.0, "seconds that a gust lasts", (0.25, 60)),
        "phase": Property(
            "float", 0.0, "how far into its round it starts, which begins with the lull", (0, 1)
        ),
        "shelter": Property("int", 48, "pixels of calm behind any ground that stands in it", (0, 128)),
        "source": Property(
            "bool", True, "shows fans along the edge that it comes from, or bellows if it gusts"
        ),
        "switch_stops": Property(
            "bool", False, "it blows until its switch is on, and not the other way round"
        ),
    }
    size = 64, 160
    is_area = True
    mount, poses = "box", ("on", "warning", "off")
    depth = -2
    effects = {"inhale": Effect("inhale", _NOTHING), "gust": Effect("gust", _NOTHING, shake=3)}

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        values = placement.values
        self.way = _WAYS[values["blowing"]]
        self.strength: float = values["strength"]
        self._has_source: bool = values["source"]
        self._switch_stops: bool = values["switch_stops"]
        self._lull: int = round(values["lull"] * tuning.RATE)
        self.track = Cycle(self._lull + round(values["gust"] * tuning.RATE) if self._lull else 1)
        self._start: int = round(values["phase"] * self.track.period)
        self._warning = min(_WARNING_TICKS, self._lull)
        self._ground_at = placement.floors.space(self.box.left).at
        self._reaches = lru_cache(_STRETCHES_KEPT)(self._find_reach)
        self._lanes = self._lanes_of(self.box)
        # No further apart than his body is wide, so that they miss no wall.
        shelter = values["shelter"]
        self._probes = range(shelter % tuning.WIDTH or tuning.WIDTH, shelter + 1, tuning.WIDTH)

    def _lanes_of(self, box: Box, margin: int = 0) -> _Lanes:
        (across, down), (left, top, right, bottom) = self.way, box
        start, end, near, far = (left, right, top, bottom) if across else (top, bottom, left, right)
        if across + down < 0:
            start, end = -end, -start
        return _Lanes(start - margin, end + margin, near - margin, far + margin)

    def _point(self, along: float, aside: float) -> tuple[float, float]:
        across, down = self.way
        return (along * across, aside) if across else (aside, along * down)

    def _is_running(self, state: State) -> bool:
        return not self.switches or any(it.is_reached(state) for it in self.switches) != self._switch_stops

    def _calm_left(self, state: State) -> int:
        """Ticks until the gust; none or fewer while it blows."""
        return self._lull - (self.clock(state) + self._start) % self.track.period

    def is_blowing(self, state: State) -> bool:
        return self._calm_left(state) <= 0 and self._is_running(state)

    def _is_warning(self, state: State) -> bool:
        return 0 < self._calm_left(state) <= self._warning and self._is_running(state)

    def shelters(self, x: int, y: int) -> bool:
        """Whether there is ground a little upwind of a body. What the wind comes out of does not count."""
        across, down = self.way
        room = (
            (x + tuning.WIDTH // 2) * across + (y + tuning.HEIGHT // 2) * down - self._lanes.start - 2 * PART
        )
        for back in self._probes:
            if back > room:
                return False
            if self._ground_at(x - back * across, y - back * down) & SOLID:
                return True
        return False

    def _find_reach(self, stretch: int, aside: int) -> bool:
        """Whether it blows in a tile's length of a lane."""
        x, y = self._point((stretch + 0.5) * PART, aside)
        body = int(x) - tuning.WIDTH // 2, int(y) - tuning.HEIGHT // 2
        return not self._ground_at(*body) & SOLID and not self.shelters(*body)

    def prepare(self, state: State, space: Space, events: list[Event]) -> None:
        # By his middle, so that where two winds join he is never in both.
        is_inside = self.box.holds(state.x + tuning.WIDTH // 2, state.y + tuning.HEIGHT // 2)
        if is_inside and self.is_blowing(state) and not self.shelters(state.x, state.y):
            space.stir(self.way[0] * self.strength, self.way[1] * self.strength)
        if self._lull and (left := self._calm_left(state)) in (0, self._warning) and self._is_running(state):
            events.append(state.event("inhale" if left else "gust"))

    def draw(self, pen: Pen, state: State) -> None:
        goal = 1 if self.is_blowing(state) else _BREATH if self._is_warning(state) else 0
        power = pen.ease(self, goal, _FADE_TICKS)
        if power:
            self._draw_stream(pen, power)
        if self._has_source:
            self._draw_sources(pen, state, power)

    def pose(self, pen: Pen, state: State) -> Pose | None:
        if self.is_blowing(state):
            return Pose("on")
        return Pose("warning", opacity=150) if self._is_warning(state) else Pose("off", opacity=60)

    def _facing(self, name: str) -> tuple[str, tuple[int, int]]:
        """The frames and the flips that turn a picture downwind. They are drawn blowing right and up."""
        across, down = self.way
        return (f"{name}_side", (across, 1)) if across else (f"{name}_up", (1, -down))

    def _draw_stream(self, pen: Pen, power: float) -> None:
        lanes, (left, top, right, bottom) = self._lanes, self.box
        if lanes.far - lanes.near <= _NARROW and power > _BREATH:
            name, (flip_x, flip_y) = self._facing("wind_haze")
            scale = flip_x * (right - left) / _STREAK, flip_y * (bottom - top) / _STREAK
            corner = left if flip_x > 0 else right, top if flip_y > 0 else bottom
            pen.draw(name, *corner, None, CORNER, scale, opacity=255 * (power - _BREATH) / (1 - _BREATH))
        name, flips = self._facing("wind_streak" if power > _BREATH else "wind_wisp")
        self._draw_streaks(pen, name, flips, 255 * min(power / _BREATH, 1))

    def _draw_streaks(self, pen: Pen, name: str, flips: tuple[int, int], opacity: float) -> None:
        """Those in view. They keep to lanes, each with a pace and a start of its own."""
        own, view, (across, down) = self._lanes, self._lanes_of(pen.view, _STREAK // 2), self.way
        length = min(own.end - own.start, view.end - view.start)
        breadth = min(own.far - own.near, view.far - view.near)
        spacing = max(_AREA_A_STREAK, length * breadth // _MOST_STREAKS) // tuning.WIDTH
        first, last = max(own.start, view.start), min(own.end, view.end)
        travel = (pen.clock + pen.blend) * (self.strength + tuning.RUN / 2) * tuning.DT
        for aside in range(own.near + tuning.WIDTH // 2, min(own.far - 2, view.far), tuning.WIDTH):
            if aside >= view.near:
                luck = aside * aside * 37 % 101 / 101
                gone = int(travel * (0.8 + 0.5 * luck) + luck * 7 * spacing)
                for along in range(first + (gone - first) % spacing, last, spacing):
                    if self._reaches(along // PART, aside):
                        x, y = (along * across, aside) if across else (aside, along * down)
                        is_at_end = not own.start + _STREAK <= along <= own.end - _STREAK
                        fade = min(along - own.start, own.end - along) / _STREAK if is_at_end else 1
                        age = (along / 24 + luck * 31) % _STREAK_STEPS
                        pen.draw(name, x, y, age, MIDDLE, flips, opacity=opacity * fade)

    def _draw_sources(self, pen: Pen, state: State, power: float) -> None:
        own, view = self._lanes, self._lanes_of(pen.view, _SOURCE)
        if not view.start < own.start < view.end:
            return
        name, flips = self._facing("bellows" if self._lull else "fan")
        step = self._bellows_step(state) if self._lull else pen.clock / 2 if power > _BREATH else 0
        tremble = pen.clock // 2 % 2 if self._is_warning(state) else 0
        count = max(round((own.far - own.near) / _SOURCE), 1)
        for number in range(count):
            aside = own.near + (own.far - own.near) * (2 * number + 1) // (2 * count)
            if view.near < aside < view.far:
                pen.draw(name, *self._point(own.start + _SOURCE // 2, aside + tremble), step, MIDDLE, flips)

    def _bellows_step(self, state: State) -> int:
        """They fill through the lull, and are pressed flat through the gust."""
        if not self._is_running(state):
            return 0
        left, gust = self._calm_left(state), self.track.period - self._lull
        fullness = 1 + left / gust if left <= 0 else (self._lull - left) / max(self._lull - self._warning, 1)
        return min(int(fullness * _BELLOWS_STEPS), _BELLOWS_STEPS - 1)
