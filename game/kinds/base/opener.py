"""Opener and Switched: the bases of what works something from afar, and of what is worked."""

from __future__ import annotations

from typing import ClassVar

from game.kinds.base.piece import Piece, Placement
from game.kinds.base.properties import Property
from game.sim.entity import Role
from game.sim.state import State


class Switched(Piece):
    """What a switch or a boss can point at."""

    can_be_timed: ClassVar[bool] = True

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.switches: list[Opener] = []


TARGET = Property("object", 0, "the door or other thing that it opens or starts", points_at=Switched)


class Opener(Piece):
    """Its properties have TARGET as `target`."""

    role = Role.TRIGGER
    target: Switched | None = None

    def link(self, placement: Placement) -> None:
        target = placement.piece("target")
        if isinstance(target, Switched):
            self.target = target
            target.switches.append(self)
        elif not placement.values["target"]:
            placement.report(
                "broken-reference", f"the {self.name} has no target", "Set it to what it should work."
            )

    def share_left(self, state: State) -> float:
        """Of its time, while it counts down."""
        return 0
