"""Tiles that give way."""

from game.kinds.base.effects import Burst, Effect
from game.kinds.base.registry import painted
from game.kinds.base.tiles import LooseTile, TileKind
from game.sim import tuning as t
from game.sim.mover import Space
from game.sim.state import Event, State
from game.sim.things import Role

_ROCK = Burst("chip", 7, 70, 0.55, (176, 150, 140), gravity=700, lift=70)


class Crumble(LooseTile):
    name = "crumble"
    on_going, on_return = "crumble", "step"
    effects = {
        "crack": Effect("crack", _ROCK._replace(amount=2, speed=20, lift=10)),
        "crumble": Effect("", _ROCK._replace(speed=35, lift=0)),
    }

    def present(self, s: State) -> bool:
        age = self.age(s)
        if age is None or age < t.CRUMBLE_TICKS:
            return True
        return age >= t.CRUMBLE_TICKS + t.RETURN_TICKS and not self.box.meets(s.x, s.y)

    def prepare(self, s: State, space: Space, events: list[Event]) -> None:
        if self.present(s):
            space.solids.append(self.box)

    def touch(self, s: State, last_y: int, events: list[Event]) -> None:
        if s.grounded and self.box.carries(s.x, s.y):
            age = self.age(s)
            if age is None or age >= t.CRUMBLE_TICKS + t.RETURN_TICKS:
                self.set_off(s)
                events.append(Event("crack", *self.box.center))


class Breakable(LooseTile):
    name = "breakable"
    role = Role.RUBBLE
    effects = {"break": Effect("break", _ROCK._replace(speed=130), shake=8)}

    def prepare(self, s: State, space: Space, events: list[Event]) -> None:
        if not self.present(s):
            return
        if s.dashing and self.box.meets(s.x + round(s.speed_x * t.DT), s.y + round(s.speed_y * t.DT)):
            self.finish(s, events, "break")
        else:
            space.solids.append(self.box)


painted(TileKind(Crumble.name, "Solid until half a second after it is stood on; comes back.", loose=Crumble))
painted(TileKind(Breakable.name, "Solid until dashed into.", loose=Breakable))
