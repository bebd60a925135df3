"""A level's fixed parts, and the step that advances a State through it."""

from collections.abc import Sequence

from game.sim import hero
from game.sim import tuning as t
from game.sim.buttons import RETRY
from game.sim.mover import Space
from game.sim.neighbours import Near, Neighbours
from game.sim.rules import Rules
from game.sim.state import Event, State
from game.sim.terrain import HAZARD, Terrain
from game.sim.things import Role, Thing

_GRACE = 45  # ticks that he must outlive, standing where he comes back
_DELAYS = range(0, 300, 15)  # that are tried for a moment at which he would


class Level:
    def __init__(
        self, terrain: Terrain, spawn: tuple[int, int], things: Sequence[Thing], rules: Rules
    ) -> None:
        """Each thing's `index` is its place in `things`."""
        self.terrain = terrain
        self.spawn = spawn
        self.things = things
        self.rules = rules
        self._neighbours = Neighbours(things)
        self._lasting = {it.index for it in things if it.outlasts_death}

    def start(self, at: tuple[int, int] | None = None) -> State:
        """A new run, from the spawn or from a top left of the hero's body."""
        return State(*(at or self.spawn), home=at or self.spawn)

    def with_role(self, *roles: Role) -> list[Thing]:
        return [thing for thing in self.things if thing.role in roles]

    def near(self, x: int, y: int) -> tuple[Thing, ...]:
        """The things that could affect a body here during one tick."""
        return self._neighbours.at(x, y).all

    def has_room(self, s: State) -> bool:
        """Whether the hero is clear of everything solid, and not below the level."""
        space = self._prepare(s.copy(), self._neighbours.at(s.x, s.y), [])
        return not space.blocked(s.x, s.y) and s.y < self.terrain.bounds.bottom

    def step(self, s: State, buttons: int) -> list[Event]:
        """Advance `s` by one tick, in place."""
        events: list[Event] = []
        if s.finished:
            return events
        s.tick += 1
        pressed, s.held = buttons & ~s.held, buttons
        if s.dying:
            self._await_return(s, events)
            return events

        near = self._neighbours.at(s.x, s.y)
        space = self._prepare(s, near, events)
        if pressed & RETRY or (space.solids and space.blocked(s.x, s.y)):
            hero.hurt(s, events, always=True)
            return events
        last_y = s.y
        hero.move(s, space, self.rules, buttons, pressed, events)
        for thing in near.touching:
            thing.touch(s, last_y, events)
            if s.dying or s.finished:  # never both
                return events
        if s.y > self.terrain.bounds.bottom + t.FALL_OUT:
            hero.hurt(s, events, always=True)
        elif space.at(s.x, s.y) & HAZARD:
            hero.hurt(s, events)
        return events

    def _prepare(self, s: State, near: Near, events: list[Event]) -> Space:
        space = Space(self.terrain)
        for thing in near.preparing:
            thing.prepare(s, space, events)
        # Platforms move last, so that they push the hero against everything else.
        for thing in near.pushing:
            thing.advance(s, space)
        return space

    def _await_return(self, s: State, events: list[Event]) -> None:
        if s.dying > 1:
            s.dying -= 1
            if s.dying == 1 and self.rules.retry_rewinds:  # the screen is covered now
                self._rewind(s)
        elif self.has_room(fresh := self._back_home(s)):  # else a platform is passing
            s.become(fresh)
            events.append(s.event("respawn"))

    def _back_home(self, s: State) -> State:
        fresh = State(*s.home, tick=s.tick, held=s.held, deaths=s.deaths, home=s.home, done=s.done)
        fresh.lag, fresh.home_time = s.lag, s.home_time
        fresh.since = {index: tick for index, tick in s.since.items() if index in self._lasting}
        return fresh

    def _rewind(self, s: State) -> None:
        """To the moment at which he reached his home, or a little later if an enemy was passing just then."""
        pasts = (self._set_back(s, s.home_time + delay) for delay in _DELAYS)
        s.become(next(filter(self._is_safe_return, pasts), None) or self._set_back(s, s.home_time))

    def _set_back(self, s: State, time: int) -> State:
        """So that moving things have this time at the next tick. What he has started since his home waits again."""
        past, since = s.copy(), dict(s.since)
        past.lag, past.since = s.tick + 1 - time, since
        for index, tick in s.since.items():
            if self.things[index].starts_motion:
                since[index] += past.lag - s.lag
                if tick - s.lag > s.home_time:
                    del since[index]
        return past

    def _is_safe_return(self, s: State) -> bool:
        trial = self._back_home(s)
        trial.tick += 1
        for _ in range(_GRACE):
            self.step(trial, 0)
            if trial.dying:
                return False
        return True
