"""Vents that magma drives."""

from collections.abc import Hashable, Mapping
from typing import Self

from game.kinds.base.effects import Burst, Effect
from game.kinds.base.glow import Glow
from game.kinds.base.pen import Pen
from game.kinds.base.piece import Piece, Placement
from game.kinds.base.pose import AT_REST, Pose
from game.kinds.base.properties import Property
from game.kinds.base.registry import placed
from game.kinds.magma import Driven
from game.sim.hero import launch
from game.sim.state import Box, Event, State

_LIFT = 400  # pixels a second
_HISS = 48  # pixels before it blows, from which it shows that it will
_EARSHOT = 96
_FRAME = 32  # pixels a side
_GROW_TICKS = 10
_HISSING, _BLOWING = 1, 2


@placed
class Geyser(Driven):
    name = "geyser"
    meaning = (
        "A vent, placed in `magma`'s rectangle. Its steam lifts the hero once that has come close beneath it."
    )
    properties = {
        "height": Property("int", 160, "pixels of steam; he flies some 40 more", (16, 2048)),
        "reach": Property("int", 56, "pixels below it from which magma drives it", (0, 1024)),
    }
    size = 32, 16
    icon = "geyser"
    poses = "hiss", "blow"
    glow = Glow((200, 235, 255), size=112)
    effects = {
        "hiss": Effect("hiss", Burst("puff", 5, 30, 0.5, lift=50)),
        "gush": Effect("gush", Burst("puff", 16, 110, 0.5, lift=70, flat=0.4), shake=8),
    }

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.column = self.box._replace(top=self.box.bottom - placement.values["height"])
        self.reach: int = placement.values["reach"]
        self._mouth = self.box._replace(top=self.box.bottom)

    @classmethod
    def settle(cls, placements: Mapping[Self, Placement], everything: list[Piece]) -> None:
        super().settle(placements, everything)
        for geyser, placement in placements.items():
            if not geyser.magma:
                problem = f"the {cls.name} is outside all magma, so it never blows"
                placement.report("misplaced", problem, "Move it into a magma's rectangle.")

    @property
    def extent(self) -> Box:
        return self.column.grown(_EARSHOT)

    def stage(self, state: State) -> int:
        """0 at rest, and once its steam is drowned."""
        if self.magma is None or (surface := self.magma.surface(state)) <= self.column.top:
            return 0
        to_go = surface - self.box.bottom - self.reach
        return _BLOWING if to_go <= 0 else _HISSING if to_go <= _HISS else 0

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        stage = self.stage(state)
        if stage > state.memory.get(self.index, 0):
            self.note(state, stage)
            events.append(Event("gush" if stage == _BLOWING else "hiss", *self.box.center))
        if stage == _BLOWING and self.column.meets(state.x, state.y):
            launch(state, max(_LIFT, -state.speed_y))
            state.can_dash = True

    def solver_key(self, state: State) -> Hashable:
        return self.waited(state, self._mouth)

    def draw(self, pen: Pen, state: State) -> None:
        stage, x, foot = self.stage(state), self.box.center[0], self.box.bottom
        scale = (self.box.right - self.box.left) / _FRAME, 1
        height = round((foot - self.column.top) * pen.ease(self, stage == _BLOWING, _GROW_TICKS))
        if height:
            # From the top down, so that only the lowest frame is cut short.
            top = foot - height
            for y in range(top, min(foot, pen.view.bottom), _FRAME):
                if y + _FRAME > pen.view.top:
                    part = min(foot - y, _FRAME)
                    pen.draw("geyser_jet", x, y + part, pen.clock / 2, scale=(scale[0], part / _FRAME))
            pen.draw("geyser_head", x, top + 12, pen.clock / 4, scale=scale)
        else:
            pen.draw(
                "geyser_wisp", x, foot - 8, pen.clock / (3 if stage else 10), opacity=255 if stage else 110
            )
        shiver = pen.clock // 2 % 2 if stage == _HISSING else 0
        pen.draw("geyser", x + shiver, foot, scale=scale)

    def pose(self, pen: Pen, state: State) -> Pose | None:
        stage = self.stage(state)
        return Pose(self.poses[stage - 1], squash=(1, 1 + stage / 4)) if stage else AT_REST
