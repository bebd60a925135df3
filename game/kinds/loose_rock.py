"""Tiles that give way."""

from game.kinds.base.effects import Burst, Effect
from game.kinds.base.registry import painted
from game.kinds.base.tiles import LooseTile, TileKind
from game.sim import tuning
from game.sim.entity import Role
from game.sim.mover import Space
from game.sim.state import Event, State

_ROCK = Burst("chip", 7, 70, 0.55, (176, 150, 140), gravity=700, lift=70)


class Crumble(LooseTile):
    name = "crumble"
    on_going, on_return = "crumble", "step"
    effects = {
        "crack": Effect("crack", _ROCK._replace(amount=2, speed=20, lift=10)),
        "crumble": Effect("", _ROCK._replace(speed=35, lift=0)),
    }

    def present(self, state: State) -> bool:
        age = self.age(state)
        if age is None or age < tuning.CRUMBLE_TICKS:
            return True
        return age >= tuning.CRUMBLE_TICKS + tuning.RETURN_TICKS and not self.box.meets(state.x, state.y)

    def prepare(self, state: State, space: Space, events: list[Event]) -> None:
        if self.present(state):
            space.solids.append(self.box)

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        if state.grounded and self.box.carries(state.x, state.y):
            age = self.age(state)
            if age is None or age >= tuning.CRUMBLE_TICKS + tuning.RETURN_TICKS:
                self.trigger(state)
                events.append(Event("crack", *self.box.center))


class Breakable(LooseTile):
    name = "breakable"
    role = Role.BREAKABLE
    effects = {"break": Effect("break", _ROCK._replace(speed=130), shake=8)}

    def prepare(self, state: State, space: Space, events: list[Event]) -> None:
        if not self.present(state):
            return
        if state.dashing and self.box.meets(
            state.x + round(state.speed_x * tuning.DT), state.y + round(state.speed_y * tuning.DT)
        ):
            self.finish(state, events, "break")
        else:
            space.solids.append(self.box)


painted(TileKind(Crumble.name, "Solid until half a second after it is stood on; comes back.", loose=Crumble))
painted(TileKind(Breakable.name, "Solid until dashed into.", loose=Breakable))
