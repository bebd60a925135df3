"""Boss: the base of one phase of a fight. Each phase is an object of its own, with a checkpoint before it."""

from collections.abc import Hashable
from typing import ClassVar, NamedTuple

from game.anchors import MIDDLE
from game.kinds.base.effects import Burst, Effect, Effects
from game.kinds.base.opener import TARGET, Opener
from game.kinds.base.pen import Pen
from game.kinds.base.piece import Placement, Room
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
    hits: int = 0  # that it has taken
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
    needs_replay_proof = True

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.scale = scale_of(placement, self.size, placement.rules.sized_kinds)
        self.phase: int = placement.values["phase"]
        self.strength: int = placement.values["blows"]
        self.arena = placement.line("arena").box
        if not placement.values["arena"]:
            placement.report(
                "broken-reference", f"the {self.name} has no arena", "Set it to a camera rectangle."
            )
        elif not self.arena.holds(*self.box.center):
            placement.report(
                "misplaced", f"the {self.name} is outside its arena", "Move it into that rectangle."
            )

    @property
    def extent(self) -> Box:
        return self.arena

    def act(self, state: State) -> Act | None:
        """None until it wakes. Once it is beaten, this is its last."""
        return state.memory.get(self.index)

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        if not self.present(state):
            return
        if act := self.act(state):
            self.fight(state, act, last_y, events)
        elif self.arena.meets(state.x, state.y):
            self.wake(state, events)

    def wake(self, state: State, events: list[Event]) -> None:
        self.note(state, Act("wake", state.tick, 0, self.box.center[0], self.box.bottom))

    def fight(self, state: State, act: Act, last_y: int, events: list[Event]) -> None:
        """One tick, after the hero has moved. It notes each new act."""
        raise NotImplementedError

    def take_blow(self, state: State, reeling: Act, events: list[Event]) -> None:
        """And go on with that act."""
        self.note(state, reeling._replace(hits=reeling.hits + 1))
        if reeling.hits + 1 < self.strength:
            events.append(Event("blow", *self.box_at(state).center))
        else:
            self.finish(state, events, "beaten")

    def hits(self, state: State) -> int:
        act = self.act(state)
        return self.strength if not self.present(state) else act.hits if act else 0

    def solver_key(self, state: State) -> Hashable:
        act = self.act(state)
        if act is None or not self.present(state):
            return None
        return act.name, (state.tick - act.began) // 24, act.x >> 6, act.aim >> 6

    def draw_pips(self, pen: Pen, state: State) -> None:
        """The blows that it can still take, at the top of its arena, while it fights."""
        fighting = self.present(state) and self.act(state) is not None
        shown = pen.ease((self, "pips"), fighting, _PIP_TICKS)
        if not shown:
            return
        left = self.arena.center[0] - _PIP_GAP * (self.strength - 1) // 2
        remaining = self.strength - self.hits(state)
        for number in range(self.strength):
            x, y = left + _PIP_GAP * number, self.arena.top + _PIP_DROP
            full = pen.ease((self, number), number < remaining, _PIP_TICKS)
            if shown * full < 1:  # a full one hides it
                pen.draw("pip_empty", x, y, anchor=MIDDLE, opacity=255 * shown)
            if full:
                size = 3 - 2 * full
                pen.draw("pip", x, y, anchor=MIDDLE, scale=(size, size), opacity=255 * shown * full)
