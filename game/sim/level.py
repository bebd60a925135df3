"""A level's fixed parts, and the step that advances a State through it."""

from collections.abc import Sequence

from game.sim import hero, tuning
from game.sim.abilities import USUAL
from game.sim.buttons import RETRY, UP
from game.sim.entity import Entity, Role, bits_of
from game.sim.mover import Space
from game.sim.neighbours import Near, Neighbours
from game.sim.rules import Rules
from game.sim.state import Event, State
from game.sim.terrain import HAZARD, PIT, Terrain
from game.sim.verbs import hurt

_SAFE_TICKS = 45  # A respawned hero who stands still must live this long.
_REWIND_DELAYS = range(0, 300, 15)  # These are tried in turn, to find a moment at which he would.


class Level:
    def __init__(
        self,
        terrain: Terrain,
        spawn: tuple[int, int],
        entities: Sequence[Entity],
        rules: Rules,
        abilities: int = USUAL,
    ) -> None:
        """Each entity's `index` must be its place in `entities`. The hero starts with the `abilities`."""
        self.terrain = terrain
        self.spawn = spawn
        self.entities = entities
        self.rules = rules
        self._abilities = abilities
        self._neighbours = Neighbours(entities)
        self._surviving = {entity.index for entity in entities if entity.survives_death}
        self._tallied = {kind for entity in entities for kind in entity.tallied_events}

    def start(self, at: tuple[int, int] | None = None) -> State:
        """Return the state of a new run, with the hero at the spawn or with his top left at a point."""
        return State(*(at or self.spawn), home=at or self.spawn, abilities=self._abilities)

    def with_role(self, *roles: Role) -> list[Entity]:
        return [entity for entity in self.entities if entity.role in roles]

    def near(self, x: int, y: int) -> tuple[Entity, ...]:
        """Return the entities that could affect a hero at this point during one tick."""
        return self._neighbours.at(x, y).all

    def has_room(self, state: State) -> bool:
        """Return whether the hero is clear of everything solid, and not below the level."""
        trial = state.copy()
        space = self._prepare(trial, self._existing(trial, self._neighbours.at(state.x, state.y)), [])
        return not space.blocked(state.x, state.y) and state.y < self.terrain.bounds.bottom

    def step(self, state: State, buttons: int) -> list[Event]:
        """Advance the state by one tick, in place, and return what happened."""
        events: list[Event] = []
        if state.finished:
            return events
        state.tick += 1
        pressed = buttons & ~state.held
        state.held = buttons
        if state.dying:
            self._await_respawn(state, events)
            return events
        if state.up_is_used and not buttons & UP:
            state.up_is_used = False
        if state.travelling:
            self._travel(state, events)
            return events

        near = self._neighbours.at(state.x, state.y)
        if near.conditional:
            near = self._existing(state, near)
        space = self._prepare(state, near, events)
        if pressed & RETRY or (space.solids and space.blocked(state.x, state.y)):
            hurt(state, events, always=True)
            return events
        last_y = state.y
        hero.move(state, space, self.rules, buttons, pressed, events)
        for entity in near.touching:
            entity.touch(state, last_y, events)
            if state.dying or state.finished:  # He must never die and win in one tick.
                break
        else:
            if state.y > self.terrain.bounds.bottom + tuning.FALL_OUT:
                hurt(state, events, always=True)
            elif (flags := space.at(state.x, state.y)) & HAZARD:
                hurt(state, events, always=bool(flags & PIT))
        for event in events:
            if event.kind in self._tallied:
                state.tallies = {**state.tallies, event.kind: state.tallies.get(event.kind, 0) + 1}
        return events

    def _existing(self, state: State, near: Near) -> Near:
        """Return those of the nearby entities that exist, and note the others in the state."""
        state.absent = bits_of(entity for entity in near.conditional if not entity.exists(state))
        return near.without(state.absent) if state.absent else near

    def _travel(self, state: State, events: list[Event]) -> None:
        """Hold the hero still while a portal takes him. The wipe covers the screen as he arrives."""
        state.travelling -= 1
        if state.travelling == tuning.TRAVEL_TICKS // 2:
            state.x, state.y = state.destination
            state.grounded = state.speed_y >= 0 and Space(self.terrain).supported(state.x, state.y)
            state.absent = -1  # What has a condition must not be there if he has arrived inside it.
            events.append(state.event("arrive"))

    def _prepare(self, state: State, near: Near, events: list[Event]) -> Space:
        space = Space(self.terrain)
        for entity in near.preparing:
            entity.prepare(state, space, events)
        # Platforms move last, so that they push the hero against everything else.
        for entity in near.advancing:
            entity.advance(state, space)
        return space

    def _await_respawn(self, state: State, events: list[Event]) -> None:
        if state.dying > 1:
            state.dying -= 1
            if state.dying == 1 and self.rules.retry_rewinds:  # The wipe covers the screen at this tick.
                self._rewind(state)
            return
        respawned = self._respawned(state)
        if self.has_room(respawned):  # Otherwise a platform is passing, and he waits for it.
            state.become(respawned)
            events.append(state.event("respawn"))

    def _respawned(self, state: State) -> State:
        """Return the hero back at his checkpoint, with only what outlasts a death."""
        timers = state.triggered_at.items()
        return State(
            *state.home,
            tick=state.tick,
            held=state.held,
            deaths=state.deaths,
            home=state.home,
            lag=state.lag,
            checkpoint_time=state.checkpoint_time,
            abilities=state.abilities,
            consumed=state.consumed,
            toggled=state.checkpoint_toggled,
            checkpoint_toggled=state.checkpoint_toggled,
            triggered_at={index: tick for index, tick in timers if index in self._surviving},
        )

    def _rewind(self, state: State) -> None:
        """Put moving entities back as the checkpoint found them, or a little later if that would kill him."""
        for delay in _REWIND_DELAYS:
            rewound = self._rewound(state, state.checkpoint_time + delay)
            if self._is_safe_to_respawn(rewound):
                state.become(rewound)
                return
        state.become(self._rewound(state, state.checkpoint_time))

    def _rewound(self, state: State, clock: int) -> State:
        """Return a copy in which moving entities will have this clock at the next tick.

        A platform that the hero started after his checkpoint waits for its switch again.
        """
        rewound = state.copy()
        rewound.lag = state.tick + 1 - clock
        rewound.triggered_at = triggered_at = dict(state.triggered_at)
        for index, tick in state.triggered_at.items():
            if self.entities[index].starts_motion:
                triggered_at[index] += rewound.lag - state.lag
                if tick - state.lag > state.checkpoint_time:
                    del triggered_at[index]
        return rewound

    def _is_safe_to_respawn(self, state: State) -> bool:
        trial = self._respawned(state)
        trial.tick += 1
        for _ in range(_SAFE_TICKS):
            self.step(trial, 0)
            if trial.dying:
                return False
        return True
