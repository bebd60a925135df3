"""Boss: the base of one phase of a fight. Each phase is an object of its own, with a checkpoint before it."""

from collections.abc import Hashable
from typing import ClassVar, NamedTuple

from game.anchors import MIDDLE
from game.kinds.base.effects import Burst, Effect, Effects
from game.kinds.base.opener import TARGET, Opener
from game.kinds.base.pen import Pen
from game.kinds.base.piece import Room, Site
from game.kinds.base.properties import Properties, Property
from game.kinds.base.scale import scale_of
from game.palette import GOLD
from game.sim.state import Box, Event, State

_PIP_GAP = 18  # pixels from one to the next
_PIP_DROP = 24  # below the top of the arena
_PIP_TICKS = 20  # in which one that is lost swells and fades


class Act(NamedTuple):
    """What it is doing."""

    name: str
    began: int  # a tick
    blows: int = 0  # that it has taken
    # For the kind's own use: where it began, what it aims at, and how many acts it has done.
    x: int = 0
    y: int = 0
    aim: int = 0
    turn: int = 0
    aim_y: int = 0
    way: int = 1  # that it faces
    ticks: int = 0  # that it lasts


class Boss(Opener):
    """It wakes as the hero enters its arena, starts over when he dies, and works its target once beaten."""

    properties: ClassVar[Properties] = {
        "target": TARGET,
        "arena": Property("object", 0, "the camera rectangle that it fights in", points_at=Room),
        "phase": Property("int", 1, "which of its three ways of fighting", (1, 3)),
        "blows": Property("int", 3, "how many it takes to win this phase", (1, 9)),
    }
    effects: ClassVar[Effects] = {
        "blow": Effect("break", Burst("spark", 20, 140, 0.5, GOLD), shake=12, stop=8, kick=-5),
        "beaten": Effect("medal", Burst("spark", 40, 170, 0.9, GOLD), shake=24, stop=14),
    }
    defies_search = True

    def __init__(self, site: Site) -> None:
        super().__init__(site)
        self.scale = scale_of(site, self.size, site.rules.sized_kinds)
        self.phase: int = site.values["phase"]
        self.strength: int = site.values["blows"]
        self.arena = site.line("arena").box
        if not site.values["arena"]:
            site.report("broken-reference", f"the {self.name} has no arena", "Set it to a camera rectangle.")
        elif not self.arena.holds(*self.box.center):
            site.report("misplaced", f"the {self.name} is outside its arena", "Move it into that rectangle.")

    @property
    def extent(self) -> Box:
        return self.arena

    def act(self, s: State) -> Act | None:
        """None until it wakes. Once it is beaten, this is its last."""
        return s.notes.get(self.index)

    def touch(self, s: State, last_y: int, events: list[Event]) -> None:
        if not self.present(s):
            return
        if act := self.act(s):
            self.fight(s, act, last_y, events)
        elif self.arena.meets(s.x, s.y):
            self.wake(s, events)

    def wake(self, s: State, events: list[Event]) -> None:
        self.note(s, Act("wake", s.tick, 0, self.box.center[0], self.box.bottom))

    def fight(self, s: State, act: Act, last_y: int, events: list[Event]) -> None:
        """One tick, after the hero has moved. It notes each new act."""
        raise NotImplementedError

    def take_blow(self, s: State, reeling: Act, events: list[Event]) -> None:
        """And go on with that act."""
        self.note(s, reeling._replace(blows=reeling.blows + 1))
        if reeling.blows + 1 < self.strength:
            events.append(Event("blow", *self.box_at(s).center))
        else:
            self.finish(s, events, "beaten")

    def blows(self, s: State) -> int:
        act = self.act(s)
        return self.strength if not self.present(s) else act.blows if act else 0

    def situation(self, s: State) -> Hashable:
        act = self.act(s)
        if act is None or not self.present(s):
            return None
        return act.name, (s.tick - act.began) // 24, act.x >> 6, act.aim >> 6

    def draw_pips(self, pen: Pen, s: State) -> None:
        """The blows that it can still take, at the top of its arena, while it fights."""
        fighting = self.present(s) and self.act(s) is not None
        shown = pen.ease((self, "pips"), fighting, _PIP_TICKS)
        if not shown:
            return
        left = self.arena.center[0] - _PIP_GAP * (self.strength - 1) // 2
        remaining = self.strength - self.blows(s)
        for number in range(self.strength):
            x, y = left + _PIP_GAP * number, self.arena.top + _PIP_DROP
            full = pen.ease((self, number), number < remaining, _PIP_TICKS)
            if shown * full < 1:  # a full one hides it
                pen.draw("pip_empty", x, y, anchor=MIDDLE, opacity=255 * shown)
            if full:
                size = 3 - 2 * full
                pen.draw("pip", x, y, anchor=MIDDLE, scale=(size, size), opacity=255 * shown * full)
