"""Turrets, and the shots that the hero can use as stepping stones."""

from collections.abc import Hashable, Iterator
from math import atan2, pi, sqrt
from typing import NamedTuple

from game.anchors import MIDDLE
from game.kinds.base.effects import Burst, Effect
from game.kinds.base.enemy import Enemy, bounce, comes_down_on
from game.kinds.base.glow import Glow
from game.kinds.base.pen import PART, Pen, is_near_view
from game.kinds.base.piece import Piece, Placement, Preset
from game.kinds.base.pose import AT_REST, Pose
from game.kinds.base.properties import Property
from game.kinds.base.registry import placed
from game.sim import tuning
from game.sim.entity import Moving
from game.sim.hero import hurt
from game.sim.mover import Space
from game.sim.state import Box, Event, State
from game.sim.tracks import Cycle

Heading = tuple[float, float]  # of length 1

TELL_TICKS = 36
_HEADINGS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
# Around a shot's middle. It is far easier to land on than to be killed by.
_STEP = Box(-11, -8, 11, 6)
_CORE = Box(-5, -4, 5, 5)
_SIGHT = 256, 136  # across and down: a turret that is this near to the hero is on screen
_LOOK_TICKS = 4  # from one look for him to the next
_STRIDE = 4  # pixels between the points at which a line of fire is tried
# Ticks that the solver takes as one: fewer than it waits at a time, or waiting would lead nowhere.
_MOMENT_TICKS = 16
_CLOSE = 40  # pixels
_EARSHOT = 320
_PUFF_TICKS = 12
_RECOIL_TICKS = 8
_BARREL_STEPS = 6  # frames in a quarter turn
_DOTS = range(22, 72, 10)  # pixels along the line that shows its aim
_EMBER = (255, 170, 90)


class Shot(NamedTuple):
    fired: int  # by the turret's clock
    heading: Heading
    life: int  # ticks


class Memory(NamedTuple):
    """A turret's note."""

    woke: int | None = None  # when one that aims began its last tell
    shots: tuple[Shot, ...] = ()  # that it has aimed
    stomped: tuple[int, ...] = ()  # shots, by when they were fired


_BLANK = Memory()


@placed
class Turret(Piece, Moving):
    """One that does not aim is clockwork: its shots are a function of time, wherever the hero is."""

    name = "turret"
    meaning = (
        "Solid, and safe to touch. It glows, then shoots. A shot kills, but can be stomped, which gives the dash back."
        " Fixed ground, doors, belts and turrets stop shots."
    )
    properties = {
        "facing": Property("string", "left", "the way it shoots, unless it aims", choices=tuple(_HEADINGS)),
        "aims": Property(
            "bool", False, "it shoots at the hero if it sees him, within 256 pixels across, 136 down"
        ),
        "every": Property("float", 2.0, "seconds from one shot to the next", (0.75, 60)),
        "phase": Property("float", 0.0, "how far into its round it starts, unless it aims", (0, 1)),
        "speed": Property("float", 90.0, "of a shot, in pixels a second", (30, 240)),
        "range": Property("float", 400.0, "pixels after which a shot bursts", (32, 2048)),
    }
    icon = "turret"
    presets = {"turret_aiming": Preset("turret_eye_1", {"aims": True})}
    poses = ("tell",)
    glow = Glow(_EMBER, 0.9, size=72)
    effects = {
        "shot": Effect("shot", Burst("puff", 5, 50, 0.3, _EMBER)),
        "sighted": Effect("sighted", Burst("spark", 3, 30, 0.25, _EMBER)),
        **Enemy.effects,
    }
    turns_walkers = True

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        values = placement.values
        self.aims: bool = values["aims"]
        self.period: int = round(values["every"] * tuning.RATE)
        self._facing: Heading = _HEADINGS[values["facing"]]
        self._start: int = round(values["phase"] * self.period) - TELL_TICKS  # a round starts with a tell
        self._pace: float = values["speed"] / tuning.RATE
        self._floors, self._middle = placement.floors, self.box.center
        self._radius = max(self.box.right - self.box.left, self.box.bottom - self.box.top) // 2
        self._range = round(values["range"]) + self._radius
        self._life = self._life_along(self._facing)
        if self.aims:
            self._field = self.box.grown(self._range)
            return
        self.track = Cycle(self.period)
        end = self.box.moved(*(round(part * (self._life * self._pace + PART)) for part in self._facing))
        self._field = Box(*map(min, self.box[:2], end[:2]), *map(max, self.box[2:], end[2:]))
        if self._life * self._pace < tuning.WIDTH:
            placement.report("misplaced", "the turret shoots into a wall", "Change its facing, or move it.")

    @property
    def extent(self) -> Box:
        return self._field

    def box_at(self, state: State, ticks_ago: int = 0) -> Box:
        """Clockwork is its whole line of fire, so that the solver minds its timing all along that."""
        return self.box if self.aims else self._field

    def solver_key(self, state: State) -> Hashable:
        """On the ground he may wait for an aimed shot. In the air it matters only if he could land on one."""
        now, woke = self.clock(state), self._memory(state).woke
        if woke is None:
            return None
        places = (self.place_of(it, now) for it in self.shots(state))
        is_close = any(abs(x - state.x) < _CLOSE and 0 < y - state.y < 2 * _CLOSE for x, y in places)
        if state.grounded and now - woke < self.period:
            return (now - woke) // _MOMENT_TICKS, is_close
        return is_close or None

    def prepare(self, state: State, space: Space, events: list[Event]) -> None:
        if self.box.grown(2 * PART).meets(state.x, state.y):
            space.solids.append(self.box)

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        now = self.clock(state)
        if self.aims:
            self._watch(state, now, events)
        elif not (now + self._start) % self.period and self.box.grown(_EARSHOT).meets(state.x, state.y):
            events.append(Event("shot", *self._point(self._facing, self._radius + _STRIDE)))
        for shot in self.shots(state):
            x, y = self.place_of(shot, now)
            if not _STEP.meets(state.x - x, state.y - y):
                continue
            if comes_down_on(state, last_y, self.place_of(shot, now - 1)[1] + _STEP.top):
                self._stomp(state, shot)
                events.append(Event("stomp", x, y))
            elif _CORE.meets(state.x - x, state.y - y):
                hurt(state, events)

    def shots(self, state: State, after_life: int = 0) -> Iterator[Shot]:
        """Those in flight, and those that burst within so many ticks."""
        now, memory = self.clock(state), self._memory(state)
        if self.aims:
            yield from (it for it in memory.shots if now - it.fired <= it.life + after_life)
            return
        for age in range((now + self._start) % self.period, self._life + after_life + 1, self.period):
            if now - age not in memory.stomped:
                yield Shot(now - age, self._facing, self._life)

    def place_of(self, shot: Shot, time: float) -> tuple[int, int]:
        """Of its middle."""
        return self._point(shot.heading, self._radius + (time - shot.fired) * self._pace)

    def _memory(self, state: State) -> Memory:
        memory: Memory = state.memory.get(self.index, _BLANK)
        return memory

    def _point(self, heading: Heading, distance: float) -> tuple[int, int]:
        return self._middle[0] + round(heading[0] * distance), self._middle[1] + round(heading[1] * distance)

    def _clear_for(self, heading: Heading, most: int) -> int:
        """How far from its middle a shot gets, which needs as much room as the hero does."""
        for distance in range(self._radius, most, _STRIDE):
            x, y = self._point(heading, distance)
            x, y = x - tuning.WIDTH // 2, y - tuning.HEIGHT // 2
            if not self.box.meets(x, y) and self._floors.space(x).blocked(x, y):
                return distance
        return most

    def _life_along(self, heading: Heading) -> int:
        return int((self._clear_for(heading, self._range) - self._radius) / self._pace)

    def _bearing(self, state: State) -> tuple[Heading, int]:
        """The hero's, and how far off he is."""
        x, y = state.x + tuning.WIDTH // 2 - self._middle[0], state.y + tuning.HEIGHT // 2 - self._middle[1]
        distance = sqrt(x * x + y * y)
        return (x / distance, y / distance) if distance else self._facing, int(distance)

    def _is_on_screen(self, state: State) -> bool:
        return abs(state.x - self._middle[0]) <= _SIGHT[0] and abs(state.y - self._middle[1]) <= _SIGHT[1]

    def _sees(self, state: State) -> bool:
        heading, distance = self._bearing(state)
        return distance <= self._range and self._clear_for(heading, distance) == distance

    def _watch(self, state: State, now: int, events: list[Event]) -> None:
        """Once it has seen him it follows him through its tell, and shoots at where he is then."""
        memory = self._memory(state)
        if memory.woke is None or now - memory.woke >= self.period:
            if not now % _LOOK_TICKS and self._is_on_screen(state) and self._sees(state):
                self.note(state, memory._replace(woke=now))
                events.append(Event("sighted", *self._middle))
        elif now - memory.woke == TELL_TICKS and self._is_on_screen(state):
            heading = self._bearing(state)[0]
            self.note(
                state,
                memory._replace(shots=(*self.shots(state), Shot(now, heading, self._life_along(heading)))),
            )
            events.append(Event("shot", *self._point(heading, self._radius + _STRIDE)))

    def _stomp(self, state: State, shot: Shot) -> None:
        bounce(state)
        memory = self._memory(state)
        if self.aims:
            self.note(state, memory._replace(shots=tuple(it for it in memory.shots if it != shot)))
        else:
            oldest = self.clock(state) - self._life - _PUFF_TICKS
            self.note(state, Memory(stomped=(*(it for it in memory.stomped if it >= oldest), shot.fired)))

    def _since_shot(self, state: State) -> int:
        """In ticks, which during a tell count up to 0."""
        if not self.aims:
            return (self.clock(state) + self._start + TELL_TICKS) % self.period - TELL_TICKS
        woke = self._memory(state).woke
        return self.period if woke is None else self.clock(state) - woke - TELL_TICKS

    def draw(self, pen: Pen, state: State) -> None:
        self._draw_shots(pen, state)
        if self._radius <= PART and not is_near_view(pen, *self._middle, _DOTS.stop):
            return
        since, size = self._since_shot(state), self._radius * 2 / PART
        across, down = heading = self._bearing(state)[0] if self.aims else self._facing
        recoil = 3 * size * (1 - since / _RECOIL_TICKS) if 0 <= since < _RECOIL_TICKS else 0
        shiver = pen.clock // 2 % 2 if -TELL_TICKS // 2 < since < 0 else 0
        turn = round(atan2(abs(down), abs(across)) / (pi / 2) * _BARREL_STEPS)
        flips = size if across >= 0 else -size, size if down <= 0 else -size
        pen.draw("turret_barrel", *self._point(heading, shiver - recoil), turn, MIDDLE, flips)
        heat = 1 + 3 * (since + TELL_TICKS) // TELL_TICKS if since < 0 else 0
        scale = (self.box.right - self.box.left) / PART, (self.box.bottom - self.box.top) / PART
        pen.draw("turret_eye" if self.aims else "turret_stove", *self._middle, heat, MIDDLE, scale)
        if heat:
            pen.draw("turret_flare", *self._point(heading, 15 * size), heat - 1, MIDDLE)
        if heat and self.aims:
            for distance in _DOTS[: 2 * heat]:
                pen.draw("turret_dot", *self._point(heading, distance + self._radius), anchor=MIDDLE)

    def _draw_shots(self, pen: Pen, state: State) -> None:
        now = self.clock(state)
        for shot in self.shots(state, _PUFF_TICKS - 1):
            x, y = self.place_of(shot, min(now - 1 + pen.blend, shot.fired + shot.life))
            if not is_near_view(pen, x, y, PART):
                continue
            left = shot.fired + shot.life - now
            if left < 0:
                pen.draw("puff", x, y, -left * 4 // _PUFF_TICKS, MIDDLE, (2, 2), _EMBER)
            else:
                is_ending = left < TELL_TICKS and left // 4 % 2
                frame, facing = "shot_spent" if is_ending else "shot", 1 if shot.heading[0] >= 0 else -1
                pen.draw(frame, x, y, pen.clock / 4, MIDDLE, (facing, 1))

    def pose(self, pen: Pen, state: State) -> Pose | None:
        self._draw_shots(pen, state)  # a designer's picture is of the turret alone
        since = self._since_shot(state)
        swell = 1 + max(since + TELL_TICKS - _RECOIL_TICKS, 0) / TELL_TICKS / 3
        return Pose("tell", age=since + TELL_TICKS, squash=(swell, 1 / swell)) if since < 0 else AT_REST
