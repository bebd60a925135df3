"""Portals, which take the hero to another place in his map or in another map of the world."""

from collections.abc import Mapping, Sequence
from typing import Self

from game.sim import tuning
from game.sim.box_index import BoxIndex
from game.sim.entity import Remembering, Role
from game.sim.map_entity import MapEntity, Placement
from game.sim.state import Box, Event, State
from game.sim.terrain import SOLID
from game.sim.verbs import send, use_up

_MOST_LIFT = 16  # A destination that was placed by eye may be this many pixels in the floor.
_WAY_BACK = 48  # A portal this near to where the hero arrives can be his way back.


class Portal(MapEntity, Remembering[bool]):
    """A portal remembers that the hero has arrived in it, so that an automatic one does not send him straight on."""

    role = Role.PORTAL
    is_one_way = True

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.is_automatic: bool = placement.values["automatic"]
        self.arrives_in: list[Portal] = []
        if target := placement.named("to"):
            x, y = target.box.stance
            ground = placement.floors.fixed
            free = (y - lift for lift in range(_MOST_LIFT + 1) if not ground.at(x, y - lift) & SOLID)
            if (top := next(free, None)) is None:
                problem = "the portal leads into a wall, or out of its map"
                placement.report("misplaced", problem, f"Move {placement.values['to']!r} into the open.")
            else:
                self.destination = x, top

    @classmethod
    def link_all(cls, placements: Mapping[Self, Placement], everything: Sequence[MapEntity]) -> None:
        portals = BoxIndex((portal, portal.box) for portal in placements)
        for portal in placements:
            if portal.destination:
                body = Box(0, 0, tuning.WIDTH, tuning.HEIGHT).moved(*portal.destination)
                portal.arrives_in = [other for other in portals.overlapping(body) if other.is_automatic]
                portal.is_one_way = not any(
                    map(portal.is_undone_by, portals.overlapping(body.grown(_WAY_BACK)))
                )

    def is_undone_by(self, other: Self) -> bool:
        leads_back = other.destination is not None and self.box.grown(_WAY_BACK).meets(*other.destination)
        return leads_back and other is not self and other.when in (None, self.when)

    def needs_his_place(self, state: State) -> bool:
        return self.is_automatic and state.touches(self.box)

    def answers_up(self, state: State) -> bool:
        return not self.is_automatic and self.destination is not None and state.touches(self.box)

    def is_reached(self, state: State) -> bool:
        """Return whether the hero has gone through it in this life."""
        return self.age(state) is not None

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        if not state.touches(self.box):
            if self.recall(state):
                self.remember(state, False)
        elif self.destination and not state.travelling and self._is_entered(state):
            send(state, self.destination, keeps_speed=self.is_automatic)
            self.trigger(state)
            for portal in self.arrives_in:
                portal.remember(state, True)
            events.append(state.event("portal"))

    def _is_entered(self, state: State) -> bool:
        return not self.recall(state) if self.is_automatic else use_up(state)
