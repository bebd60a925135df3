"""A level's fixed parts, and the step that advances a State through it."""

from collections.abc import Sequence

from game.sim import hero, tuning
from game.sim.buttons import RETRY
from game.sim.entity import Entity, Role
from game.sim.mover import Space
from game.sim.neighbours import Near, Neighbours
from game.sim.rules import Rules
from game.sim.state import Event, State
from game.sim.terrain import HAZARD, Terrain

_GRACE = 45  # ticks that he must outlive, standing where he comes back
_DELAYS = range(0, 300, 15)  # that are tried for a moment at which he would


class Level:
    def __init__(
        self, terrain: Terrain, spawn: tuple[int, int], entities: Sequence[Entity], rules: Rules
    ) -> None:
        """Each thing's `index` is its place in `things`."""
        self.terrain = terrain
        self.spawn = spawn
        self.entities = entities
        self.rules = rules
        self._neighbours = Neighbours(entities)
        self._lasting = {it.index for it in entities if it.survives_death}

    def start(self, at: tuple[int, int] | None = None) -> State:
        """A new run, from the spawn or from a top left of the hero's body."""
        return State(*(at or self.spawn), home=at or self.spawn)

    def with_role(self, *roles: Role) -> list[Entity]:
        return [entity for entity in self.entities if entity.role in roles]

    def near(self, x: int, y: int) -> tuple[Entity, ...]:
        """The things that could affect a body here during one tick."""
        return self._neighbours.at(x, y).all

    def has_room(self, state: State) -> bool:
        """Whether the hero is clear of everything solid, and not below the level."""
        space = self._prepare(state.copy(), self._neighbours.at(state.x, state.y), [])
        return not space.blocked(state.x, state.y) and state.y < self.terrain.bounds.bottom

    def step(self, state: State, buttons: int) -> list[Event]:
        """Advance `s` by one tick, in place."""
        events: list[Event] = []
        if state.finished:
            return events
        state.tick += 1
        pressed, state.held = buttons & ~state.held, buttons
        if state.dying:
            self._await_return(state, events)
            return events

        near = self._neighbours.at(state.x, state.y)
        space = self._prepare(state, near, events)
        if pressed & RETRY or (space.solids and space.blocked(state.x, state.y)):
            hero.hurt(state, events, always=True)
            return events
        last_y = state.y
        hero.move(state, space, self.rules, buttons, pressed, events)
        for entity in near.touching:
            entity.touch(state, last_y, events)
            if state.dying or state.finished:  # never both
                return events
        if state.y > self.terrain.bounds.bottom + tuning.FALL_OUT:
            hero.hurt(state, events, always=True)
        elif space.at(state.x, state.y) & HAZARD:
            hero.hurt(state, events)
        return events

    def _prepare(self, state: State, near: Near, events: list[Event]) -> Space:
        space = Space(self.terrain)
        for entity in near.preparing:
            entity.prepare(state, space, events)
        # Platforms move last, so that they push the hero against everything else.
        for entity in near.pushing:
            entity.advance(state, space)
        return space

    def _await_return(self, state: State, events: list[Event]) -> None:
        if state.dying > 1:
            state.dying -= 1
            if state.dying == 1 and self.rules.retry_rewinds:  # the screen is covered now
                self._rewind(state)
        elif self.has_room(fresh := self._back_home(state)):  # else a platform is passing
            state.become(fresh)
            events.append(state.event("respawn"))

    def _back_home(self, state: State) -> State:
        fresh = State(
            *state.home,
            tick=state.tick,
            held=state.held,
            deaths=state.deaths,
            home=state.home,
            consumed=state.consumed,
        )
        fresh.lag, fresh.checkpoint_time = state.lag, state.checkpoint_time
        fresh.triggered_at = {
            index: tick for index, tick in state.triggered_at.items() if index in self._lasting
        }
        return fresh

    def _rewind(self, state: State) -> None:
        """To the moment at which he reached his home, or a little later if an enemy was passing just then."""
        pasts = (self._set_back(state, state.checkpoint_time + delay) for delay in _DELAYS)
        state.become(
            next(filter(self._is_safe_return, pasts), None) or self._set_back(state, state.checkpoint_time)
        )

    def _set_back(self, state: State, time: int) -> State:
        """So that moving things have this time at the next tick. What he has started since his home waits again."""
        past, triggered_at = state.copy(), dict(state.triggered_at)
        past.lag, past.triggered_at = state.tick + 1 - time, triggered_at
        for index, tick in state.triggered_at.items():
            if self.entities[index].starts_motion:
                triggered_at[index] += past.lag - state.lag
                if tick - state.lag > state.checkpoint_time:
                    del triggered_at[index]
        return past

    def _is_safe_return(self, state: State) -> bool:
        trial = self._back_home(state)
        trial.tick += 1
        for _ in range(_GRACE):
            self.step(trial, 0)
            if trial.dying:
                return False
        return True
