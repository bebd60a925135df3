"""The Magpie: which phase follows which, and what becomes of the hero who meets him."""

from collections.abc import Mapping, Sequence
from typing import Self

from game.kinds.rules.bosses.boss import Action, Boss, Position
from game.kinds.rules.bosses.magpie_arena import Airspace
from game.kinds.rules.bosses.magpie_phases import BRISK_ROUNDS, PHASES, ROUNDS, TELL_TICKS, Gust
from game.kinds.rules.bosses.nest import Thatch
from game.sim.box_index import BoxIndex, point_box
from game.sim.map_entity import MapEntity, Placement, of_rule
from game.sim.mover import Space
from game.sim.phases import Contact
from game.sim.state import Box, Event, State
from game.sim.tracks import Offset
from game.sim.verbs import bounce, comes_down_on, hurt

_LAST_FORM = 3
_WAKE_AGAIN_TICKS = 70
_SEEN_FROM = 320  # He fights on while the hero is this many pixels outside his arena, but harms nobody there.
# These boxes are around the middle of his body. What kills is less than shows, and what can be hit is more.
_BODIES = {
    Contact.ARMOURED: Box(-22, -9, 22, 11),
    Contact.DEADLY: Box(-12, -20, 12, 30),
    Contact.EXPOSED: Box(-30, -14, 30, 32),
}
_QUILL = Box(-3, -3, 3, 3)


class Magpie(Boss):
    """His positions are those of the middle of his body."""

    phases = PHASES

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self._is_brisk = placement.rules.brisk_bosses
        self.air = Airspace(self.arena, self.box, placement.floors, self.scale)
        self.asleep = self._started(Action("wake", 0, self.air.roost, self.air.roost))
        self._bodies = {contact: self.scale.box(box) for contact, box in _BODIES.items()}
        self._rounds = [
            attacks.split() for attacks in (BRISK_ROUNDS if self._is_brisk else ROUNDS)[self.form]
        ]

    @classmethod
    def link_all(cls, placements: Mapping[Self, Placement], everything: Sequence[MapEntity]) -> None:
        thatch = of_rule(everything, Thatch)
        index = BoxIndex((each, point_box(each.box.center[0], each.box.top)) for each in thatch)
        for magpie in placements:
            magpie.air.thatch = index.overlapping(magpie.arena)

    @property
    def extent(self) -> Box:
        return self.arena.grown(_SEEN_FROM)

    def position_in(self, action: Action, age: float) -> Position:
        return PHASES[action.name].position(self.air, action, age)

    def shift(self, state: State, ticks_ago: int = 0) -> Offset:
        action = self.recall(state) or self.asleep
        x, y = self.position_in(action, min(state.tick - action.began - ticks_ago, action.ticks))
        return x - self.air.roost.x, y - self.air.roost.y

    def prepare(self, state: State, space: Space, events: list[Event]) -> None:
        action = self.recall(state)
        is_blowing = action and action.name == "gust" and state.tick - action.began >= TELL_TICKS
        if action and is_blowing and state.touches(self.arena):
            space.add_current(action.way * Gust.WIND, 0)

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        action, phase = self.recall(state), self.phase(state)
        if action and phase and phase.event:  # He is heard even once he is beaten.
            events.append(Event(phase.event, *self.position_in(action, phase.age)))
        super().touch(state, last_y, events)

    def wake(self, state: State, events: list[Event]) -> None:
        # After a death the player has already read his taunt.
        ticks = _WAKE_AGAIN_TICKS if self._is_brisk and state.deaths else self.asleep.ticks
        self.remember(state, self.asleep._replace(began=state.tick, ticks=ticks))

    def fight(self, state: State, action: Action, last_y: int, events: list[Event]) -> None:
        age = state.tick - action.began
        position = self.position_in(action, min(age, action.ticks))
        if age >= action.ticks or self._is_spent(action, age):
            ended = action._replace(began=state.tick, start=position)
            self.remember(state, self._started(self._next(state, ended, events)))
        elif PHASES[action.name].contact is Contact.EXPOSED:
            is_hitting = state.dashing or state.y > last_y
            if is_hitting and state.touches(self._bodies[Contact.EXPOSED].moved(*position)):
                self._be_hit(state, action._replace(began=state.tick), events)
        elif age >= TELL_TICKS and state.touches(self.arena) and self._strikes(state, action, last_y, events):
            hurt(state, events)
            if state.dying:
                events.append(Event("magpie_laugh", *position))

    def _is_spent(self, action: Action, age: int) -> bool:
        """Return whether a brisk Magpie's attack is over early, because all its quills have landed."""
        quills = PHASES[action.name].quills(self.air, action) if self._is_brisk and age > TELL_TICKS else ()
        return bool(quills) and all(age > quill.thrown and not quill.is_flying(age) for quill in quills)

    def _strikes(self, state: State, action: Action, last_y: int, events: list[Event]) -> bool:
        """Return whether he or a quill strikes the hero. In a swoop, the hero may bounce off his back instead."""
        row, age = PHASES[action.name], state.tick - action.began
        if row.contact is Contact.HARMLESS:
            flying = (quill for quill in row.quills(self.air, action) if quill.is_flying(age))
            return any(state.touches(_QUILL.moved(*quill.point(quill.flown(age)))) for quill in flying)
        body = self._bodies[row.contact]
        if not state.touches(body.moved(*self.position_in(action, age))):
            return False
        top = self.position_in(action, age - 1).y + body.top
        if row.contact is Contact.DEADLY or not (state.rising or comes_down_on(state, last_y, top)):
            return True
        if state.speed_y >= 0:
            bounce(state)
            events.append(state.event("magpie_bounce"))
        return False

    def _started(self, action: Action) -> Action:
        """Fill in how long a new action lasts and which way he faces in it."""
        row = PHASES[action.name]
        ticks = round(row.length(self.air, action) * (row.share_when_brisk if self._is_brisk else 1))
        return action._replace(ticks=ticks, way=row.facing(self.air, action))

    def _next(self, state: State, ended: Action, events: list[Event]) -> Action:
        """Return the next action. The one that has ended was moved on to begin here and now."""
        hero = Position(state.middle_x, state.middle_y)
        if ended.name == "fly":
            return self._attack(state, ended, hero)
        if ended.name in ("peck", "dive") and self.air.is_on_ground(ended.target.y):
            beak = ended.start.y + self._bodies[Contact.DEADLY].bottom
            events.append(Event("magpie_thud", ended.start.x, beak))
            if ended.name == "dive":
                return ended._replace(name="stuck")
        self._tear_thatch(state, ended)
        turn = 0 if ended.name in ("wake", "stuck", "pant", "reel") else ended.turn + 1
        station = PHASES[self._round(ended)[turn]].station(self.air, ended.start, hero)
        return ended._replace(name="fly", target=station, turn=turn)

    def _attack(self, state: State, action: Action, hero: Position) -> Action:
        name, target = self._round(action)[action.turn], hero
        if name in ("peck", "dive"):
            x = self.air.dive_x(state, hero.x) if name == "dive" else self.air.clamp(hero.x)
            target = Position(x, self.air.landing_y(state, x))
        return action._replace(name=name, target=target)

    def _round(self, action: Action) -> Sequence[str]:
        return self._rounds[min(action.hits, len(self._rounds) - 1)]

    def _tear_thatch(self, state: State, action: Action) -> None:
        """Tear the thatch that he has been stuck in, as he comes free."""
        if action.name == "stuck":
            for thatch in self.air.thatch_at(state, action.start.x):
                thatch.tear(state)

    def _be_hit(self, state: State, action: Action, events: list[Event]) -> None:
        bounce(state)
        self._tear_thatch(state, action)
        if action.hits + 1 < self.health:
            action = action._replace(name="reel")
        elif self.form < _LAST_FORM:
            action = action._replace(name="flee")
        else:
            action = action._replace(name="fall", target=self.air.place_to_fall(action.start))
        self.take_hit(state, self._started(action), events)
