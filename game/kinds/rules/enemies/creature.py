"""An enemy or a boss that is put together from parts: a way of moving, an attack, health and what hurts it."""

from collections.abc import Hashable
from itertools import accumulate
from typing import NamedTuple

from game.kinds.rules.enemies.enemy import Enemy
from game.kinds.rules.enemies.stages import HALT_PHASES, CreatureStage
from game.kinds.rules.shots import BURST_TICKS, ON_SCREEN, Heading, Shot, bearing_of_hero, is_on_screen
from game.kinds.rules.switches import link_target
from game.sim import tuning
from game.sim.entity import Remembering
from game.sim.map_entity import Placement
from game.sim.phases import CurrentPhase
from game.sim.shapes import around
from game.sim.state import Box, Event, State
from game.sim.tracks import Offset
from game.sim.verbs import collide, refill_dash

_LONG_WAIT = 300  # ticks


class Mind(NamedTuple):
    """What a creature remembers. Every time is a tick of its `clock`."""

    hits: int = 0
    stage: int = 0
    move: Hashable = None  # This belongs to the stage's movement.
    lost: int = 0  # The movement's clock is this far behind, not counting the latest halt.
    halt: str = ""  # This is why it last halted, as a key of `CreatureStage.halts`.
    halted_at: int = 0
    halted_shift: Offset = 0, 0
    next_attack: int = 0
    shots: tuple[Shot, ...] = ()


_UNTOUCHED = Mind()


class Creature(Enemy, Remembering[Mind]):
    """Between two stages, it goes back to where it was placed. A boss stays there until it wakes."""

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        values = placement.values
        if values["flies"]:
            self.box = self.box.grown(-min(self.box.width, self.box.height) // 6)  # A graze is forgiven.
        else:
            self.fit_body(placement, is_resizable=placement.rules.sized_bodies)
        self.stages = [
            CreatureStage(placement, {**values, **changes}, self.box) for changes in values["phases"] or [{}]
        ]
        first = self.stages[0]
        self.track = first.movement.track
        self._stage_ends = list(accumulate(stage.health for stage in self.stages))  # These count hits.
        self.health = self._stage_ends[-1]
        self.is_boss: bool = values["boss"]
        self.arena = placement.shape("arena").box if values.get("arena") else None
        self.survives_death |= self.is_boss
        self.comes_back = values["comes_back"] and self.health == 1 and not self.survives_death
        self.reacts = bool(self.is_boss or self.health > 1 or first.gun or first.movement.reacts)
        areas = [stage.extent for stage in self.stages]
        if self.is_boss:
            across, down = ON_SCREEN
            areas.append(self.arena or self.box.swept(Box(-across, -down, across, down)))
        self._extent = around(areas)
        if values.get("sets") or values.get("target"):
            self._report_if_unbeatable(placement)

    def _report_if_unbeatable(self, placement: Placement) -> None:
        for number, stage in enumerate(self.stages, 1):
            phase = f" in phase {number}" if len(self.stages) > 1 else ""
            if not (stage.fears_stomps or stage.fears_dashes):
                problem = f"this enemy must be beaten, but nothing hurts it{phase}"
                placement.report("unbeatable", problem, "Change its hurt_by.")
            elif stage.is_armoured and not stage.can_be_stunned:
                problem = f"this enemy must be beaten, but it is armoured and is never stunned{phase}"
                remedy = "Give it an attack with a rest, or a charge with a wall in its range."
                placement.report("unbeatable", problem, remedy)

    def link(self, placement: Placement) -> None:
        if self.is_boss:
            link_target(self, placement)

    @property
    def extent(self) -> Box:
        return self._extent

    def mind(self, state: State) -> Mind:
        return self.recall(state) or _UNTOUCHED

    def stage(self, state: State) -> CreatureStage:
        return self.stages[self.mind(state).stage]

    def is_asleep(self, state: State) -> bool:
        return self.is_boss and self.recall(state) is None

    def hits(self, state: State) -> int:
        return self.mind(state).hits if self.present(state) else self.health

    def movement_clock(self, state: State, ticks_ago: float = 0) -> float:
        """Return the time of the movement, which stands still during halts and once the creature is beaten."""
        if self.is_asleep(state):
            return 0
        mind, now = self.mind(state), self.clock(state) - ticks_ago
        if not self.comes_back:
            now -= self.age(state) or 0
        halted = min(max(now - mind.halted_at, 0), self.stages[mind.stage].halt_ticks[mind.halt])
        return now - mind.lost - halted

    def _halt_phase(self, mind: Mind, now: int) -> CurrentPhase | None:
        if not mind.halt:
            return None
        return HALT_PHASES.at(max(now - mind.halted_at, 0), self.stages[mind.stage].halts[mind.halt])

    def phase(self, state: State) -> CurrentPhase | None:
        if (mind := self.recall(state)) is None:
            return None
        movement = self.stages[mind.stage].movement
        halt = self._halt_phase(mind, self.clock(state))
        return halt or movement.phase(mind.move, int(self.movement_clock(state)))

    def shift(self, state: State, ticks_ago: float = 0) -> Offset:
        if not self.reacts:
            return self.stages[0].movement.shift(None, state.tick - state.lag - ticks_ago)
        mind = self.mind(state)
        stage = self.stages[mind.stage]
        x, y = stage.movement.shift(mind.move, self.movement_clock(state, ticks_ago))
        if mind.halt != "change":
            return x, y
        lengths = stage.halts["change"]
        elapsed = self.clock(state) - ticks_ago - mind.halted_at - lengths["hurt"]
        away = 1 - min(max(elapsed / lengths["retreat"], 0), 1)
        return x + round((mind.halted_shift[0] - x) * away), y + round((mind.halted_shift[1] - y) * away)

    def ticks_until_open(self, state: State) -> int:
        """Estimate how long it will be until the creature can be hit."""
        mind, stage, now = self.mind(state), self.stage(state), self.clock(state)
        phase = self.phase(state)
        if self.is_asleep(state):
            return _LONG_WAIT
        if phase and phase.name == "stunned":
            return 0
        if not stage.is_armoured:
            return max(mind.halted_at + stage.halt_ticks[mind.halt] - now, 0) if mind.halt != "attack" else 0
        tell = stage.halts["attack"]["tell"]
        if phase and phase.name == "tell":
            return tell - phase.age
        by_attack = max(mind.next_attack - now, 0) + tell if stage.gun else _LONG_WAIT
        by_wall = stage.movement.ticks_until_stunned(mind.move, int(self.movement_clock(state)))
        return by_attack if by_wall is None else by_wall

    def heading(self, state: State) -> Offset:
        return self.stage(state).movement.heading(self.mind(state).move, int(self.movement_clock(state)))

    def way(self, state: State) -> int:
        return self.stage(state).movement.way(self.mind(state).move, int(self.movement_clock(state)))

    def event_position(self, state: State) -> Offset:
        box = self.box_at(state)
        return box.foot if self.stage(state).movement.reacts else box.center

    def muzzle(self, state: State) -> Offset:
        """Return where shots start, which is high enough for them to clear the floor."""
        box = self.box_at(state)
        return box.center[0], min(box.center[1], box.bottom - tuning.HEIGHT // 2)

    def aim(self, state: State) -> Heading:
        ahead = self.way(state), 0
        return bearing_of_hero(state, self.muzzle(state), ahead)[0] if self.stage(state).aims else ahead

    def shots(self, state: State, with_bursts: bool = False) -> list[Shot]:
        """Return the shots in flight, and if asked those whose burst still shows."""
        oldest = self.clock(state) - (BURST_TICKS - 1 if with_bursts else 0)
        return [shot for shot in self.mind(state).shots if shot.fired + shot.life >= oldest]

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        if self.reacts:
            if not self.present(state) or not self._is_awake_now(state):
                return
            self._act(state, events)
            self._meet_shots(state, last_y, events)
        x, y = self.shift(state)
        if self.box.meets(state.x - x, state.y - y) and self.present(state):
            self._meet_body(state, last_y, events)

    def _is_awake_now(self, state: State) -> bool:
        """Wake a boss if the hero has come, and return whether the creature is awake."""
        if self.is_asleep(state):
            if not (state.touches(self.arena) if self.arena else is_on_screen(state, self.box.center)):
                return False
            self._begin_stage(state, Mind(), "wake")
        return True

    def _begin_stage(self, state: State, mind: Mind, halt: str) -> None:
        now, stage = self.clock(state), self.stages[mind.stage]
        first_attack = now + stage.halt_ticks[halt] + stage.period // 2
        self.remember(state, mind._replace(lost=now, halt=halt, halted_at=now, next_attack=first_attack))

    def _halt(self, state: State, mind: Mind, halt: str) -> None:
        now, stage = self.clock(state), self.stages[mind.stage]
        lost, next_attack = now - int(self.movement_clock(state)), now + stage.halt_ticks[halt] + stage.period
        self.remember(state, mind._replace(lost=lost, halt=halt, halted_at=now, next_attack=next_attack))

    def _act(self, state: State, events: list[Event]) -> None:
        """Fire at the end of a tell, begin an attack or a move if one is due, and report the phase's event."""
        mind, stage, now = self.mind(state), self.stage(state), self.clock(state)
        if stage.gun and mind.halt == "attack" and now == mind.halted_at + stage.halts["attack"]["tell"]:
            muzzle = self.muzzle(state)
            fired = (stage.gun.fire(now, muzzle, heading) for heading in stage.headings(self.aim(state)))
            self.remember(state, mind._replace(shots=(*self.shots(state, with_bursts=True), *fired)))
            events.append(Event("shot", *muzzle))
        elif self._halt_phase(mind, now) is None:
            movement, clock = stage.movement, int(self.movement_clock(state))
            if now >= mind.next_attack and movement.can_halt(mind.move, clock) and self._has_target(state):
                self._halt(state, mind, "attack")
            elif not movement.phase(mind.move, clock) and (move := movement.decide(state, mind.move, clock)):
                self.remember(state, mind._replace(move=move))
        if (phase := self.phase(state)) and phase.event:
            events.append(Event(phase.event, *self.event_position(state)))

    def _has_target(self, state: State) -> bool:
        """Return whether to attack. A boss always does, so that an armoured one keeps laying itself open."""
        stage = self.stage(state)
        if stage.gun is None or not is_on_screen(state, muzzle := self.muzzle(state)):
            return False
        return self.is_boss or not stage.aims or stage.gun.can_hit(state, muzzle)

    def _meet_shots(self, state: State, last_y: int, events: list[Event]) -> None:
        if gun := self.stage(state).gun:
            for shot in self.shots(state):
                if gun.meet_hero(state, shot, self.clock(state), last_y, events):
                    mind = self.mind(state)
                    self.remember(
                        state, mind._replace(shots=tuple(other for other in mind.shots if other != shot))
                    )

    def _meet_body(self, state: State, last_y: int, events: list[Event]) -> None:
        stage, phase = self.stage(state), self.phase(state)
        name = phase.name if phase else ""
        if state.dashing and stage.is_open_to_dash(name):
            refill_dash(state)
            self._take_hit(state, events)
        elif collide(state, stage.contact_in(name), last_y, self.box_at(state, ticks_ago=1).top, events):
            self._take_hit(state, events)

    def _take_hit(self, state: State, events: list[Event]) -> None:
        """Count one hit. That beats the creature, begins its next stage, or makes it reel."""
        mind = self.mind(state)
        hits = mind.hits + 1
        if hits == self.health:
            self.beat(state, events, "beaten" if self.is_boss else "stomp")
            return
        events.append(Event("blow" if self.is_boss else "enemy_hit", *self.box_at(state).center))
        if hits == self._stage_ends[mind.stage]:
            self._begin_stage(state, Mind(hits, mind.stage + 1, halted_shift=self.shift(state)), "change")
        else:
            move = self.stage(state).movement.after_hit(mind.move, int(self.movement_clock(state)))
            self._halt(state, mind._replace(hits=hits, move=move), "hit")
