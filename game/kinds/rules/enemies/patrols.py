"""Enemies that keep to their track, whatever the hero does."""

from game.kinds.rules.enemies.enemy import Enemy
from game.kinds.rules.markers import path_track
from game.sim import tuning
from game.sim.map_entity import Placement
from game.sim.phases import Contact
from game.sim.tracks import Hops, Patrol, Track


class Walker(Enemy):
    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.fit_body(placement, is_resizable=placement.rules.sized_bodies)
        self.track = self._make_track(placement, way=1 if placement.values["facing"] == "right" else -1)

    def _make_track(self, placement: Placement, way: int) -> Track:
        values = placement.values
        return Patrol(placement.floors, self.box.stance, way, values["speed"], values["range"])


class Hopper(Walker):
    def _make_track(self, placement: Placement, way: int) -> Track:
        values = placement.values
        speed, reach, height = values["speed"], values["range"], values["height"]
        rest = round(values["wait"] * tuning.RATE)
        return Hops(placement.floors, self.box.stance, way, speed, reach, height, rest)


class Airborne(Enemy):
    """The base of enemies that follow a path through the air."""

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.box = self.box.grown(-min(self.box.width, self.box.height) // 6)  # A graze is forgiven.
        self.track = path_track(placement)


class Flyer(Airborne):
    comes_back = True  # A level may need it as a stepping stone.


class Saw(Airborne):
    contact = Contact.DEADLY
