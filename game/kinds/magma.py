"""Magma, and the tremors that make it rise."""

from collections.abc import Mapping
from math import sqrt
from typing import NamedTuple, Self

from game.kinds.base.effects import Burst, Effect
from game.kinds.base.fire import draw_eruption, draw_lake
from game.kinds.base.glow import Glow
from game.kinds.base.pen import Pen
from game.kinds.base.piece import OVER_HERO, Piece, Placement
from game.kinds.base.pose import Pose
from game.kinds.base.properties import Property, speed
from game.kinds.base.registry import placed
from game.sim import tuning
from game.sim.box_index import BoxIndex, point_box
from game.sim.hero import hurt, launch
from game.sim.state import Box, Event, State
from game.sim.tracks import Offset

EMBER = 255, 170, 70
_USUAL_SPEED = 32.0
_WAIT_TICKS = 120  # of rumbling before it first moves
_TELL_TICKS = 45  # of rumbling before each later surge
_SHUDDER_TICKS = 9
_GRAZE = 5  # pixels that his feet may dip
_JUMP_ROOM = 56  # so that a jump on the spot does not hurry it
_HURRY = 16  # it makes up a pixel a tick for each so many that it lags
_EARSHOT, _SEETHE_TICKS = 80, 48
_BUOYANCY = 480  # for a hero who cannot be hurt
_BLAST_REACH = 128  # above the brim
_SKY = 320  # round the brim, in which an eruption is drawn


class Pace(NamedTuple):
    """How it rises, and to where."""

    goal: int
    speed: float
    wait: int = _WAIT_TICKS
    stride: int = 0  # pixels of a surge; 0 rises steadily
    pause: int = 0  # ticks between two

    @property
    def round(self) -> int:
        """Ticks from one surge to the next."""
        return int(self.stride * tuning.RATE / self.speed) + 1 + self.pause

    def risen(self, age: int) -> int:
        if (ticks := age - self.wait) <= 0:
            return 0
        if not self.stride:
            return int(ticks * self.speed / tuning.RATE)
        surges, ticks = divmod(ticks, self.round)
        return surges * self.stride + min(int(ticks * self.speed / tuning.RATE), self.stride)

    def rumbled(self, age: int) -> int | None:
        """For how many ticks it has announced the coming surge, if it does now."""
        if age < self.wait:
            return age
        ticks = (age - self.wait) % self.round - self.round + min(_TELL_TICKS, self.pause)
        return ticks if self.stride and ticks >= 0 else None


class Rise(NamedTuple):
    began: int  # a tick
    start: int  # the surface then, less what it has made up by hurrying
    pace: Pace


@placed
class Magma(Piece):
    name = "magma"
    meaning = (
        "Fills its rectangle from the bottom, and kills. It rises when the hero enters a `tremor` in it, or"
        " with none when he enters it. It hides the layers below its own, so put walls on one above."
    )
    properties = {
        "depth": Property("int", 48, "pixels of it that are there at first", (0, 4096)),
        "speed": Property("float", _USUAL_SPEED, "pixels a second, if it has no tremor", (1, 480)),
        "lead": Property(
            "int",
            112,
            "pixels below a checkpoint at which it starts again; farther behind, it hurries",
            (32, 4096),
        ),
        "blast": Property(
            "int", 0, "pixels that it throws the hero up on reaching its top; 0 for none", (0, 320)
        ),
        "lean": Property(
            "int", 0, "pixels that the blast carries him to the right, or left if negative", (-480, 480)
        ),
    }
    size, mount = (320, 360), "box"
    is_area = True
    depth = OVER_HERO
    glow = Glow((255, 150, 80), 1.9, 0.1, size=760)
    effects = {
        "rumble": Effect("rumble", Burst("spark", 14, 190, 0.8, EMBER, 240, 110, 0.2), shake=10),
        "shudder": Effect("", Burst("chip", 3, 150, 1.1, (190, 140, 130), 420, flat=0.1), shake=6),
        "seethe": Effect("seethe", Burst("spark", 6, 90, 0.7, EMBER, 260, 120, 0.3)),
        "erupt": Effect(
            "erupt", Burst("spark", 60, 260, 1.4, EMBER, 300, 260), shake=32, stretch=0.6, stop=8
        ),
    }

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.pool = max(self.box.bottom - placement.values["depth"], self.box.top)  # its first surface
        self.lead: int = placement.values["lead"]
        self.blast: int = placement.values["blast"]
        self.lean: int = placement.values["lean"]
        self.mouth = self.box  # where it erupts: above its highest zone
        self.zones = [(self.box, Pace(self.box.top, placement.values["speed"]))]

    @classmethod
    def settle(cls, placements: Mapping[Self, Placement], everything: list[Piece]) -> None:
        all_tremors = BoxIndex((it, point_box(*it.box.center)) for it in everything if isinstance(it, Tremor))
        for magma in placements:
            tremors = all_tremors.overlapping(magma.box)
            for tremor in tremors:
                tremor.is_alone = False
            zones = [(it.box, it.pace._replace(goal=max(it.box.top, magma.box.top))) for it in tremors]
            magma.zones = zones or magma.zones
            highest = min((zone for zone, _ in magma.zones), key=lambda it: it.top)
            magma.mouth = highest._replace(top=magma.box.top - _BLAST_REACH, bottom=magma.box.top)

    @property
    def extent(self) -> Box:
        left, top, right, bottom = self.box
        return Box(left - _SKY, top - _SKY, right + _SKY, bottom) if self.blast else self.box

    def surface(self, state: State, ticks_ago: int = 0) -> int:
        rise: Rise | None = state.memory.get(self.index)
        if rise is None:
            x, feet = state.home[0], state.home[1] + tuning.HEIGHT
            return min(self.pool, feet + self.lead) if self.box.holds(x, feet) else self.pool
        return max(rise.start - rise.pace.risen(state.tick - ticks_ago - rise.began), rise.pace.goal)

    def shown_surface(self, pen: Pen, state: State) -> int:
        before = self.surface(state, 1)
        return round(before + (self.surface(state) - before) * pen.blend + 1e-6)

    def rising_for(self, state: State) -> int | None:
        """Ticks since the last tremor, until it has risen as far as that takes it."""
        rise: Rise | None = state.memory.get(self.index)
        return state.tick - rise.began if rise and self.surface(state) > rise.pace.goal else None

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        surface, feet = self.surface(state), state.y + tuning.HEIGHT
        rise = self._stirred(state, surface, feet)
        if surface > rise.pace.goal:
            self._announce(state, rise, surface, events)
            self._hurry(state, rise, surface, feet)
        elif self.blast and surface == self.box.top < self.surface(state, 1):
            self._erupt(state, events)
        if feet > surface + _GRAZE and self.box.meets(state.x, state.y):
            hurt(state, events)
            if not state.dying:
                launch(state, _BUOYANCY)
                state.can_dash = True

    def _stirred(self, state: State, surface: int, feet: int) -> Rise:
        """Its rise, which begins anew when he sets foot in a zone that takes it higher."""
        known: Rise | None = state.memory.get(self.index)
        rise = known or Rise(state.tick, surface, Pace(surface, _USUAL_SPEED))
        for zone, pace in self.zones:
            if pace.goal < rise.pace.goal and zone.holds(state.x + tuning.WIDTH // 2, feet - 1):
                rise = Rise(state.tick, surface, pace)
        if rise is not known:
            self.note(state, rise)
        return rise

    def _announce(self, state: State, rise: Rise, surface: int, events: list[Event]) -> None:
        age = state.tick - rise.began
        rumbled = rise.pace.rumbled(age)
        if rumbled is None:
            if age % _SEETHE_TICKS == 0 and surface - state.y < _EARSHOT:
                events.append(Event("seethe", self._nearest_x(state), surface))
        elif rumbled == 0:
            events.append(Event("rumble", self._nearest_x(state), surface))
        elif rumbled % _SHUDDER_TICKS == 0:
            events.append(Event("shudder", state.x, state.y - 180))

    def _hurry(self, state: State, rise: Rise, surface: int, feet: int) -> None:
        gain = (surface - feet - self.lead - (0 if state.grounded else _JUMP_ROOM)) // _HURRY
        if 0 < gain < surface - rise.pace.goal and state.tick - rise.began >= rise.pace.wait:
            self.note(state, rise._replace(start=rise.start - gain))

    def _erupt(self, state: State, events: list[Event]) -> None:
        events.append(Event("erupt", self.mouth.center[0], self.box.top))
        if self.mouth.meets(state.x, state.y):
            launch(state, sqrt(2 * tuning.GRAVITY * self.blast))
            if self.lean:
                state.facing, state.locked = (
                    (1 if self.lean > 0 else -1),
                    abs(self.lean) * tuning.RATE // tuning.RUN,
                )

    def _nearest_x(self, state: State) -> int:
        return min(max(state.x, self.box.left), self.box.right)

    def has_erupted(self, state: State) -> bool:
        return bool(self.blast) and self.surface(state) == self.box.top < self.pool

    def focus(self, state: State) -> tuple[int, int] | None:
        """An eruption is kept in the picture."""
        if (
            self.blast
            and state.y < self.box.top
            and self.has_erupted(state)
            and self.extent.meets(state.x, state.y)
        ):
            return (self.mouth.center[0] + state.x) // 2, min(state.y, self.box.top - _SKY // 2)
        return None

    def box_at(self, state: State) -> Box:
        return self.box._replace(top=self.surface(state))

    def shift(self, state: State) -> Offset:
        """Its light keeps to the surface, near the hero."""
        x, y = self.box.center
        return self._nearest_x(state) - x, self.surface(state) - y

    def draw(self, pen: Pen, state: State) -> None:
        age = self.rising_for(state)
        is_boiling = age is not None and state.memory[self.index].pace.rumbled(age) is not None
        draw_lake(pen, self.box._replace(top=self.shown_surface(pen, state)), is_boiling)
        if self.blast and (force := pen.ease(self, self.has_erupted(state), 30)):
            draw_eruption(pen, self.mouth.center[0], self.box.top, force)

    def pose(self, pen: Pen, state: State) -> Pose | None:
        return Pose(shift=(0, self.shown_surface(pen, state) - self.box.top))


@placed
class Tremor(Piece):
    name = "tremor"
    meaning = (
        "A rectangle in `magma`. When the hero enters it, the magma rumbles and then rises to its top edge."
        " Leave a gap below the next for a rest. Outside magma it only rumbles, once."
    )
    properties = {
        "speed": speed(_USUAL_SPEED),
        "wait": Property(
            "float", _WAIT_TICKS / tuning.RATE, "seconds of rumbling before it moves", (0.5, 60)
        ),
        "stride": Property("int", 0, "pixels of each surge; 0 rises steadily", (0, 4096)),
        "pause": Property("float", 1.5, "seconds between two surges", (0, 60)),
    }
    size, mount = (320, 240), "box"
    is_area = True
    effects = {"rumble": Magma.effects["rumble"]}
    is_alone = True

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        wait, pause = (round(placement.values[name] * tuning.RATE) for name in ("wait", "pause"))
        self.pace = Pace(self.box.top, placement.values["speed"], wait, placement.values["stride"], pause)

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        if self.is_alone and self.index not in state.memory and self.box.meets(state.x, state.y):
            self.note(state, True)
            events.append(Event("rumble", self.box.center[0], self.box.bottom))

    def draw(self, pen: Pen, state: State) -> None:
        """It is felt, not seen."""


class Driven(Piece):
    """Worked by the magma whose rectangle holds the middle of its bottom edge."""

    magma: Magma | None = None

    @classmethod
    def settle(cls, placements: Mapping[Self, Placement], everything: list[Piece]) -> None:
        lakes = BoxIndex((it, it.box) for it in everything if isinstance(it, Magma))
        for piece in placements:
            piece.magma = lakes.first_at(piece.box.center[0], piece.box.bottom - 1)

    def waited(self, state: State, floor: Box) -> int | None:
        """For `situation`: the magma's time, coarsely, while he stands on this floor and waits for it."""
        if not (self.magma and state.grounded and floor.carries(state.x, state.y)):
            return None
        age = self.magma.rising_for(state)
        return None if age is None else age // 24
