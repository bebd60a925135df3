"""Rectangles that change gravity or the ground."""

from game.sim.conditions import Condition
from game.sim.entity import Entity, Role
from game.sim.map_entity import MapEntity, Marker, Placement
from game.sim.mover import Space
from game.sim.state import Box, Event, State
from game.sim.terrain import HAZARD, SOLID, Terrain


class GravityZone(Entity):
    """Where zones overlap, the first in the level counts. A map's own gravity is a zone that comes last."""

    name = "gravity"

    def __init__(self, box: Box, factor: float) -> None:
        Entity.__init__(self, box)
        self.factor = factor

    def needs_his_place(self, state: State) -> bool:
        return False

    def prepare(self, state: State, space: Space, events: list[Event]) -> None:
        if space.gravity is None and self.box.holds(state.middle_x, state.middle_y):
            space.gravity = self.factor


class PlacedGravityZone(MapEntity, GravityZone):
    def __init__(self, placement: Placement) -> None:
        GravityZone.__init__(self, placement.box, placement.values["factor"])
        self.object_id = placement.object_id


class FalseWall(Marker):
    """The loader cuts this rectangle out of the terrain, and the stage fades what is drawn in it."""


class ConditionalGround(Entity):
    """Ground with a `when`. It has a terrain of its own, which is sensed together with the level's."""

    name = "ground"
    role = Role.GATE

    def __init__(self, terrain: Terrain, box: Box, when: Condition, label: str) -> None:
        super().__init__(box)
        self.when = when
        self.terrain = terrain
        self.label = label  # A message names it so.

    def needs_his_place(self, state: State) -> bool:
        return bool(self.terrain.at(state.x, state.y) & (SOLID | HAZARD))

    def prepare(self, state: State, space: Space, events: list[Event]) -> None:
        space.add_terrain(self.terrain)
