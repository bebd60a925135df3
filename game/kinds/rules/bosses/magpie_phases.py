"""The Magpie's table of phases. In each, where he and his quills are follows from the `Action` and its age."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from game.kinds.rules.bosses.boss import Action, Position, inward
from game.kinds.rules.bosses.magpie_arena import OFF_SCREEN, Airspace
from game.sim.phases import Contact, Phase, PhaseTable

TELL_TICKS = 42  # Every attack is shown this long before it comes, and is harmless until then.
REEL_TICKS = 48


class Quill(NamedTuple):
    origin: Position
    way: tuple[float, float]  # This has length 1.
    thrown: int  # This is the action's age when the quill leaves.
    speed: float  # pixels a tick
    range: int

    def flown(self, age: float) -> float:
        return min(max(age - self.thrown, 0) * self.speed, self.range)

    def point(self, distance: float) -> Position:
        x, y = self.origin
        return Position(round(x + self.way[0] * distance), round(y + self.way[1] * distance))

    def is_flying(self, age: float) -> bool:
        return 0 < self.flown(age) < self.range


def _eased(start: Position, end: Position, share: float) -> Position:
    share = min(share, 1)
    share *= share * (3 - 2 * share)
    return Position(round(start.x + (end.x - start.x) * share), round(start.y + (end.y - start.y) * share))


@dataclass(frozen=True)
class MagpiePhase(Phase):
    """By default he stays where the phase began, and faces its target."""

    contact: Contact = Contact.HARMLESS
    share_when_brisk: float = 1  # Under the rules with brisk bosses, the phase lasts this share of its time.

    def station(self, air: Airspace, here: Position, hero: Position) -> Position:
        """Return where he flies to before this phase begins."""
        return here

    def length(self, air: Airspace, action: Action) -> int:
        return self.ticks

    def facing(self, air: Airspace, action: Action) -> int:
        return -1 if action.target.x < action.start.x else 1

    def position(self, air: Airspace, action: Action, age: float) -> Position:
        return action.start

    def quills(self, air: Airspace, action: Action) -> Sequence[Quill]:
        return ()


class Fly(MagpiePhase):
    """He flies to the station of his next attack."""

    def length(self, air: Airspace, action: Action) -> int:
        return 16 + (abs(action.target.x - action.start.x) + abs(action.target.y - action.start.y)) // 14

    def position(self, air: Airspace, action: Action, age: float) -> Position:
        return _eased(action.start, action.target, age / action.ticks)


class Swoop(MagpiePhase):
    """He draws back, then follows a curve whose flat bottom runs through the hero, and climbs out again."""

    SPEED = 8
    SHORTEST = 120  # The bottom of the curve is at least this many pixels ahead.
    DRAW_BACK = 14
    LIFT = 6  # He passes this many pixels above the hero's middle, so that his belly clears the floor.

    def station(self, air: Airspace, here: Position, hero: Position) -> Position:
        return Position(air.far_side(hero.x), air.attack_y)

    def length(self, air: Airspace, action: Action) -> int:
        edge = air.arena.right + OFF_SCREEN if self.facing(air, action) > 0 else air.arena.left - OFF_SCREEN
        return TELL_TICKS + min(2 * self._half_width(action), abs(edge - action.start.x)) // self.SPEED

    def position(self, air: Airspace, action: Action, age: float) -> Position:
        x, y = action.start
        if age < TELL_TICKS:
            share = age / TELL_TICKS
            return Position(x - action.way * round(4 * self.DRAW_BACK * share * (1 - share)), y)
        across = (age - TELL_TICKS) * self.SPEED
        bottom = action.target.y - round(self.LIFT * air.scale.y)
        off = 1 - across / self._half_width(action)
        return Position(x + action.way * round(across), round(bottom + (y - bottom) * off * off * off * off))

    def _half_width(self, action: Action) -> int:
        return max(abs(action.target.x - action.start.x), self.SHORTEST)


class Dive(MagpiePhase):
    """He lines up above the target, and drops straight down on it."""

    SPEED = 12
    LINE_UP_TICKS = 16
    REAR = 20  # He first rises this many pixels.

    def station(self, air: Airspace, here: Position, hero: Position) -> Position:
        return Position(hero.x, air.attack_y)

    def length(self, air: Airspace, action: Action) -> int:
        return TELL_TICKS + max(action.target.y - action.start.y + self.REAR, 0) // self.SPEED + 1

    def facing(self, air: Airspace, action: Action) -> int:
        return inward(air.arena, action.target.x)

    def position(self, air: Airspace, action: Action, age: float) -> Position:
        above = Position(action.target.x, action.start.y - self.REAR)
        x, top = _eased(action.start, above, age / self.LINE_UP_TICKS)
        return Position(x, min(top + round(max(age - TELL_TICKS, 0) * self.SPEED), action.target.y))


class Volley(MagpiePhase):
    """He throws a fan of quills, with the middle one aimed at the hero."""

    SPEED = 5.5
    SPREAD = 0, -0.27, 0.27, -0.58, 0.58  # Each is in pixels aside for a pixel ahead.
    HELD_AT = 44  # The quills start this many pixels from his middle.

    def station(self, air: Airspace, here: Position, hero: Position) -> Position:
        return Position((air.far_side(hero.x) + air.arena.center[0]) // 2, air.attack_y)

    def quills(self, air: Airspace, action: Action) -> Sequence[Quill]:
        x, y = action.target.x - action.start.x or 1, action.target.y - action.start.y
        return [self._quill(air, action.start, x - y * aside, y + x * aside) for aside in self.SPREAD]

    def _quill(self, air: Airspace, start: Position, x: float, y: float) -> Quill:
        length = sqrt(x * x + y * y)
        way = x / length, y / length
        origin = Position(start.x + round(way[0] * self.HELD_AT), start.y + round(way[1] * self.HELD_AT))
        longest = int((self.ticks - TELL_TICKS) * self.SPEED)
        return Quill(origin, way, TELL_TICKS, self.SPEED, min(air.quill_range(origin, way), longest))


class FacingInward(MagpiePhase):
    def facing(self, air: Airspace, action: Action) -> int:
        return inward(air.arena, action.start.x)


class Gust(FacingInward):
    """He beats up a wind, and quills ride it. The hero must jump over one and stay under the next."""

    LANES = 0, -48, 0, -48  # These are pixels from the hero's height.
    GAP_TICKS = 32
    SPEED = 6
    WIND = 90  # pixels a second
    ABOVE_ROOST = 28
    AHEAD = 56  # The quills start this many pixels ahead of him.

    def station(self, air: Airspace, here: Position, hero: Position) -> Position:
        return Position(air.far_side(hero.x), air.roost.y - self.ABOVE_ROOST)

    def quills(self, air: Airspace, action: Action) -> Sequence[Quill]:
        way = action.way, 0
        x = action.start.x + action.way * self.AHEAD
        origins = [Position(x, action.target.y + lane) for lane in self.LANES]
        return [
            Quill(origin, way, TELL_TICKS + number * self.GAP_TICKS, self.SPEED, air.quill_range(origin, way))
            for number, origin in enumerate(origins)
        ]


class Pant(FacingInward):
    """He is out of breath, on his roost."""

    def station(self, air: Airspace, here: Position, hero: Position) -> Position:
        return air.roost_near(here.x)


class Reel(FacingInward):
    """A hit knocks him up and away."""

    KNOCKED = Position(36, -44)

    def position(self, air: Airspace, action: Action, age: float) -> Position:
        rest = 1 - min(age / REEL_TICKS, 1)
        share = 1 - rest * rest * rest
        x, y = action.start
        return Position(x + action.way * round(self.KNOCKED.x * share), y + round(self.KNOCKED.y * share))


class Flee(Reel):
    """He is beaten for now: he reels, and then makes off upward."""

    def position(self, air: Airspace, action: Action, age: float) -> Position:
        x, y = super().position(air, action, age)
        share = max(age - REEL_TICKS, 0) / (self.ticks - REEL_TICKS)
        rise = y - air.arena.top + OFF_SCREEN
        return Position(x + action.way * round(rise * share), y - round(rise * share * share))


class Fall(MagpiePhase):
    """He is beaten for good: he tumbles in an arc, and lies where he lands."""

    ARC = 110

    def facing(self, air: Airspace, action: Action) -> int:
        return -super().facing(air, action)

    def position(self, air: Airspace, action: Action, age: float) -> Position:
        start, target, share = action.start, action.target, min(age / self.ticks, 1)
        y = start.y + (target.y - start.y) * share - 4 * self.ARC * share * (1 - share)
        return Position(round(start.x + (target.x - start.x) * share), round(y))


_SWOOP_EVENTS = {1: "magpie_caw", TELL_TICKS: "magpie_swoop"}
_GUST_EVENTS = {1: "magpie_caw", TELL_TICKS: "magpie_gust", TELL_TICKS + 2 * Gust.GAP_TICKS: "magpie_gust"}
PHASES = PhaseTable(
    MagpiePhase("wake", 110, events={24: "magpie_laugh"}),
    Fly("fly", share_when_brisk=0.5),
    Swoop("swoop", contact=Contact.ARMOURED, events=_SWOOP_EVENTS),
    Dive("peck", contact=Contact.DEADLY, events=_SWOOP_EVENTS),  # A peck does not leave him stuck.
    Dive("dive", contact=Contact.DEADLY, events=_SWOOP_EVENTS),
    Volley("volley", TELL_TICKS + 84, events={1: "magpie_caw", TELL_TICKS: "magpie_quills"}),
    Gust("gust", TELL_TICKS + 190, events=_GUST_EVENTS),
    FacingInward("stuck", 150, Contact.EXPOSED),  # His beak is stuck in what he dived at.
    Pant("pant", 330, Contact.EXPOSED),
    Reel("reel", REEL_TICKS, events={1: "magpie_squawk"}),
    Flee("flee", 130, events={1: "magpie_squawk"}),
    Fall("fall", 96, events={1: "magpie_wail", 96: "magpie_thud"}),
)

# For each form: his round of attacks after no hit, after one, and so on. Getting stuck ends a round early.
ROUNDS = {
    1: ("swoop dive pant", "swoop peck dive pant", "swoop swoop peck peck dive pant"),
    2: ("volley pant", "gust pant", "volley swoop gust pant"),
    3: ("volley dive pant", "gust dive pant", "swoop volley dive pant", "peck peck swoop volley pant"),
}
BRISK_ROUNDS = {
    1: ("swoop dive pant", "peck dive pant", "swoop peck dive pant"),
    2: ("volley pant", "gust pant", "swoop pant"),
    3: ("volley dive pant", "gust dive pant", "swoop dive pant", "peck volley pant"),
}
