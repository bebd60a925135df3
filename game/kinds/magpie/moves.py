"""The Magpie's moves. Each is a function of its Act and its age, so the state holds only that Act."""

from collections.abc import Mapping, Sequence
from math import sqrt
from typing import ClassVar, NamedTuple

from game.kinds.base.boss import Act
from game.kinds.magpie.airspace import BEYOND, Airspace
from game.sim.tracks import Offset

Way = tuple[float, float]  # of length 1

TELL = 42  # ticks for which every attack is shown before it comes


class Quill(NamedTuple):
    origin: Offset
    way: Way
    thrown: int  # the age of the act
    speed: float  # pixels a tick
    reach: int

    def flown(self, age: float) -> float:
        return min(max(age - self.thrown, 0) * self.speed, self.reach)

    def point(self, distance: float) -> Offset:
        return round(self.origin[0] + self.way[0] * distance), round(self.origin[1] + self.way[1] * distance)

    def is_flying(self, age: float) -> bool:
        return 0 < self.flown(age) < self.reach


def _eased(start: Offset, end: Offset, share: float) -> Offset:
    share = min(share, 1)
    share *= share * (3 - 2 * share)
    return round(start[0] + (end[0] - start[0]) * share), round(start[1] + (end[1] - start[1]) * share)


class Move:
    """He begins it at the act's `x` and `y`, and its `aim` and `aim_y` are what he is after."""

    ticks = 0
    is_open = False  # to a blow
    is_attack = False  # whether his body kills, once the tell is over
    cues: ClassVar[Mapping[int, str]] = {}  # events, by age

    def __init__(self, air: Airspace) -> None:
        self.air = air

    def station(self, here: Offset, hero: Offset) -> Offset:
        """Where he flies to for it."""
        return here

    def lasts(self, act: Act) -> int:
        return self.ticks

    def place(self, act: Act, age: float) -> Offset:
        return act.x, act.y

    def facing(self, act: Act) -> int:
        return -1 if act.aim < act.x else 1

    def quills(self, act: Act) -> Sequence[Quill]:
        return ()

    def wind(self, act: Act, age: int) -> int:
        """Across the whole arena, in pixels a second."""
        return 0


class Wake(Move):
    ticks = 110
    cues = {24: "magpie_laugh"}

    def place(self, act: Act, age: float) -> Offset:
        return self.air.roost


class Fly(Move):
    """To the station of his next attack."""

    def lasts(self, act: Act) -> int:
        return 16 + (abs(act.aim - act.x) + abs(act.aim_y - act.y)) // 14

    def place(self, act: Act, age: float) -> Offset:
        return _eased((act.x, act.y), (act.aim, act.aim_y), age / self.lasts(act))


class Swoop(Move):
    """Down a curve with a flat bottom that runs through the hero, and out at the other side."""

    is_attack = True
    cues = {1: "magpie_caw", TELL: "magpie_swoop"}
    SPEED = 8
    SHORTEST = 120  # across, from where he starts to the bottom
    DRAW_BACK = 14
    LIFT = 6  # above the hero's middle, so that his belly clears the floor

    def station(self, here: Offset, hero: Offset) -> Offset:
        return self.air.far_side(hero[0]), self.air.high

    def lasts(self, act: Act) -> int:
        edge = self.air.arena.right + BEYOND if self.facing(act) > 0 else self.air.arena.left - BEYOND
        return TELL + min(2 * self._half(act), abs(edge - act.x)) // self.SPEED

    def place(self, act: Act, age: float) -> Offset:
        if age < TELL:
            share = age / TELL
            return act.x - self.facing(act) * round(4 * self.DRAW_BACK * share * (1 - share)), act.y
        across, bottom = (age - TELL) * self.SPEED, act.aim_y - round(self.LIFT * self.air.scale.y)
        off = 1 - across / self._half(act)
        return act.x + self.facing(act) * round(across), round(
            bottom + (act.y - bottom) * off * off * off * off
        )

    def _half(self, act: Act) -> int:
        return max(abs(act.aim - act.x), self.SHORTEST)


class Dive(Move):
    """Straight down on `aim`, as far as `aim_y`."""

    is_attack = True
    cues = {1: "magpie_caw", TELL: "magpie_swoop"}
    SPEED = 12
    LINE_UP = 16  # ticks
    REAR = 20  # pixels that he rises by first

    def station(self, here: Offset, hero: Offset) -> Offset:
        return hero[0], self.air.high

    def lasts(self, act: Act) -> int:
        return TELL + max(act.aim_y - act.y + self.REAR, 0) // self.SPEED + 1

    def place(self, act: Act, age: float) -> Offset:
        x, top = _eased((act.x, act.y), (act.aim, act.y - self.REAR), age / self.LINE_UP)
        return x, min(top + round(max(age - TELL, 0) * self.SPEED), act.aim_y)

    def facing(self, act: Act) -> int:
        return 1 if act.aim < self.air.arena.center[0] else -1


class Volley(Move):
    """A fan of quills, whose middle one is for the hero."""

    ticks = TELL + 84
    cues = {1: "magpie_caw", TELL: "magpie_quills"}
    SPEED = 5.5
    SPREAD = (0, -0.27, 0.27, -0.58, 0.58)  # pixels aside for each pixel ahead
    HELD_AT = 44  # from his middle

    def station(self, here: Offset, hero: Offset) -> Offset:
        return (self.air.far_side(hero[0]) + self.air.arena.center[0]) // 2, self.air.high

    def quills(self, act: Act) -> Sequence[Quill]:
        x, y = act.aim - act.x or 1, act.aim_y - act.y
        return [self._quill(act, x - y * aside, y + x * aside) for aside in self.SPREAD]

    def _quill(self, act: Act, x: float, y: float) -> Quill:
        length = sqrt(x * x + y * y)
        way = x / length, y / length
        origin = act.x + round(way[0] * self.HELD_AT), act.y + round(way[1] * self.HELD_AT)
        reach = min(self.air.clear_run(origin, way), int((self.ticks - TELL) * self.SPEED))
        return Quill(origin, way, TELL, self.SPEED, reach)


class Gust(Move):
    """He beats up a wind across the arena, and quills ride it: to be jumped and stayed under by turns."""

    LANES = (0, -48, 0, -48)  # from the hero's height
    GAP = 32  # ticks from one to the next
    SPEED = 6
    ticks = TELL + 190
    cues = {1: "magpie_caw", TELL: "magpie_gust", TELL + 2 * GAP: "magpie_gust"}
    WIND = 90
    ABOVE_ROOST = 28
    AHEAD = 56  # of him, where the quills start

    def station(self, here: Offset, hero: Offset) -> Offset:
        return self.air.far_side(hero[0]), self.air.roost[1] - self.ABOVE_ROOST

    def facing(self, act: Act) -> int:
        return 1 if act.x < self.air.arena.center[0] else -1

    def quills(self, act: Act) -> Sequence[Quill]:
        way = self.facing(act), 0
        origins = [(act.x + way[0] * self.AHEAD, act.aim_y + lane) for lane in self.LANES]
        return [
            Quill(origin, way, TELL + number * self.GAP, self.SPEED, self.air.clear_run(origin, way))
            for number, origin in enumerate(origins)
        ]

    def wind(self, act: Act, age: int) -> int:
        return self.facing(act) * self.WIND if age >= TELL else 0


class Stuck(Move):
    """By his beak, in what he dived at."""

    ticks = 150
    is_open = True

    def facing(self, act: Act) -> int:
        return 1 if act.x < self.air.arena.center[0] else -1


class Pant(Stuck):
    """Out of breath, on his roost."""

    ticks = 330

    def station(self, here: Offset, hero: Offset) -> Offset:
        return self.air.roost_near(here[0])


class Reel(Stuck):
    """From a blow."""

    ticks = 48
    is_open = False
    cues = {1: "magpie_squawk"}
    KNOCKED = 36, -44

    def place(self, act: Act, age: float) -> Offset:
        left = 1 - min(age / self.ticks, 1)
        share = 1 - left * left * left
        return act.x + self.facing(act) * round(self.KNOCKED[0] * share), act.y + round(
            self.KNOCKED[1] * share
        )


class Flee(Reel):
    """Beaten, for now: he reels, and makes off upward."""

    ticks = 130

    def place(self, act: Act, age: float) -> Offset:
        x, y = super().place(act, age * self.ticks / Reel.ticks)
        going = max(age - Reel.ticks, 0) / (self.ticks - Reel.ticks)
        rise = y - self.air.arena.top + BEYOND
        return x + self.facing(act) * round(rise * going), y - round(rise * going * going)


class Fall(Move):
    """Beaten for good: he tumbles in an arc, to lie where he lands."""

    ticks = 96
    cues = {1: "magpie_wail", ticks: "magpie_thud"}
    ARC = 110

    def place(self, act: Act, age: float) -> Offset:
        share = min(age / self.ticks, 1)
        y = act.y + (act.aim_y - act.y) * share - 4 * self.ARC * share * (1 - share)
        return round(act.x + (act.aim - act.x) * share), round(y)

    def facing(self, act: Act) -> int:
        return -super().facing(act)


# A peck is a dive that he is not stuck by.
MOVES: Mapping[str, type[Move]] = {
    "wake": Wake, "fly": Fly, "swoop": Swoop, "peck": Dive, "dive": Dive, "volley": Volley, "gust": Gust,
    "stuck": Stuck, "pant": Pant, "reel": Reel, "flee": Flee, "fall": Fall,
}  # fmt: skip
