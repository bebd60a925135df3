"""Exits, checkpoints and signs."""

from game.sim import tuning
from game.sim.entity import Role
from game.sim.map_entity import MapEntity, Placement, Scale
from game.sim.state import Box, Event, State
from game.sim.tracks import Floors

_EXIT_BODY = 16, 40
_EXIT_REACH = 48  # An exit counts this many pixels above its top, so that only an upward dash clears it.
_CHECKPOINT_REACH = 64  # A checkpoint counts this many pixels above its top, so that a jump cannot miss it.


def _ceiling(floors: Floors, box: Box, highest: int) -> int:
    """Return the underside of the floor or ledge above a box, but no y above `highest`."""
    x, standing = box.stance
    space = floors.space(x)
    for y in range(standing - 1, highest - tuning.HEIGHT, -1):
        if space.blocked(x, y):
            return max(y + 1, highest)
        if space.supported(x, y) and y + tuning.HEIGHT <= standing:
            return y + tuning.HEIGHT
    return highest


class Exit(MapEntity):
    role = Role.EXIT
    _zone: Box | None = None

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.opens: str = placement.values["to"].strip()  # This is the id of a level, or is empty.
        if placement.is_tile_object:  # A plain rectangle counts all over.
            scaled = Scale.of(placement, placement.rules.sized_kinds).size(*_EXIT_BODY)
            width, height = map(max, scaled, _EXIT_BODY)  # A small exit is still easy to reach.
            self.box = Box.standing(*self.box.foot, width, height)
            if placement.rules.tall_exits:
                top = _ceiling(placement.floors, self.box, self.box.top - _EXIT_REACH)
                self._zone = self.box._replace(top=min(top, self.box.top))

    @property
    def extent(self) -> Box:
        return self._zone or self.box

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        if state.touches(self.extent):
            state.finished = True
            events.append(Event("exit", *self.box.center))

    def is_reached(self, state: State) -> bool:
        return state.finished and state.touches(self.extent) and self.exists(state)


class Checkpoint(MapEntity):
    role = Role.CHECKPOINT

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        top = self.box.top - _CHECKPOINT_REACH
        if placement.rules.floors_hide_checkpoints:
            top = _ceiling(placement.floors, self.box, top)
        self._zone = self.box._replace(top=top)

    @property
    def extent(self) -> Box:
        return self._zone

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        if state.touches(self._zone) and not self.is_reached(state):
            state.home = self.box.stance
            state.checkpoint_time = state.tick - state.lag
            state.checkpoint_toggled = state.toggled
            events.append(Event("checkpoint", *self.box.center))

    def is_reached(self, state: State) -> bool:
        return state.home == self.box.stance


class Sign(MapEntity):
    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.text: str = placement.values["text"] or placement.text

    def needs_his_place(self, state: State) -> bool:
        return False
