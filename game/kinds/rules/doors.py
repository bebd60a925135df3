"""Doors and their keys. A set of either is kept as a mask of bits in `State.consumed`."""

from collections.abc import Mapping, Sequence
from typing import Self

from game.kinds.rules.pickups import Pickup
from game.kinds.rules.switches import Switchable
from game.sim.entity import Role, bits_of
from game.sim.map_entity import MapEntity, Placement
from game.sim.mover import Space
from game.sim.state import Event, State

_UNLOCK_REACH = 8  # A key opens its door from this many pixels away.


def _consumed_among(state: State, mask: int) -> int:
    return (state.consumed & mask).bit_count()


class Key(Pickup):
    """A key that no door names is a spare. A spare opens any one plain door, which has no key or switch."""

    role = Role.TRIGGER
    own_doors = 0
    plain_doors = 0
    earlier_spares = 0  # These count as used before this one is.

    def is_carried(self, state: State) -> bool:
        """Return whether the hero has taken the key and has yet to use it up."""
        if self.present(state):
            return False
        if self.own_doors:
            return bool(self.own_doors & ~state.consumed)
        return _consumed_among(state, self.earlier_spares) >= _consumed_among(state, self.plain_doors)


class Door(Switchable):
    """A door is opened by its condition or by its own key. If it has neither, it uses up a spare key."""

    role = Role.GATE
    turns_walkers = True
    keys = 0
    rivals = 0  # These doors share the same keys, one key to a door.

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.condition = placement.condition("opens_when")

    def link(self, placement: Placement) -> None:
        if isinstance(key := placement.entity("key"), Key):
            self.keys = bits_of([key])
            key.own_doors |= bits_of([self])

    @classmethod
    def link_all(cls, placements: Mapping[Self, Placement], everything: Sequence[MapEntity]) -> None:
        """Share the spare keys among the plain doors."""
        plain = [door for door in placements if not placements[door].values["key"] and not door.condition]
        plain_doors = bits_of(plain)
        spares = 0
        for key in everything:
            if isinstance(key, Key) and not key.own_doors:
                key.plain_doors = plain_doors
                key.earlier_spares = spares
                spares |= bits_of([key])
        for door in plain:
            door.keys = spares
            door.rivals = plain_doors
        for door in plain[spares.bit_count() :]:
            remedy = "Place a key, set the door's key property, point a switch at it, or set opens_when."
            placements[door].report("door-without-key", "the door has no key", remedy)

    def _is_key_carried(self, state: State) -> bool:
        return _consumed_among(state, self.keys) > _consumed_among(state, self.rivals)

    def present(self, state: State) -> bool:
        # A door never shuts on the hero.
        return not self.is_switched_on(state) and not state.touches(self.box) and super().present(state)

    def bars(self, state: State) -> bool:
        return self.present(state) and not self._is_key_carried(state)

    def prepare(self, state: State, space: Space, events: list[Event]) -> None:
        if not self.present(state):
            return
        if self._is_key_carried(state) and state.touches(self.box.grown(_UNLOCK_REACH)):
            self.consume(state, events, "door")
        else:
            space.solids.append(self.box)
