"""What the solver should know of each kind.

The solver keeps only one of all the states that look alike to it. A hint says what else sets states apart.
A key rounds times and places, since a finer key means more states to search.
"""

from collections.abc import Hashable
from typing import Generic, TypeVar

from game.kinds.rules.blocks import SWAP_SETS, SwapBlock
from game.kinds.rules.bosses.boss import Boss
from game.kinds.rules.bosses.nest import RATTLE_EVERY, StarCage
from game.kinds.rules.enemies.creature import Creature
from game.kinds.rules.enemies.snapper import Snapper
from game.kinds.rules.hazards.avalanche import ROAR_EVERY, WARNING_TICKS, Avalanche
from game.kinds.rules.hazards.magma_driven import MagmaDriven
from game.kinds.rules.hazards.turret import Turret
from game.kinds.rules.switches import Trigger
from game.kinds.rules.talkers import Talker
from game.kinds.rules.water import Water
from game.sim.entity import Entity, overrides
from game.sim.phases import Contact
from game.sim.shapes import around
from game.sim.state import Box, State

AnyEntity = TypeVar("AnyEntity", bound=Entity)

# A key takes this many ticks as one. That is fewer than the solver waits at a time, or waiting would lead nowhere.
_MOMENT = 16
_NEAR = 40  # pixels
_GREATEST_LEAD = 2000  # pixels; this is less than a hit is worth
_LEAD_A_TURN = 200  # Each attack of a round that is over is worth this many pixels.
_PIXELS_A_TICK = 4  # A tick less to wait for a hit is worth this much.


class SolverHint(Generic[AnyEntity]):
    """The default hint follows from the rule's phases. Whatever keeps to a track needs no more than this."""

    def __init__(self, entity: AnyEntity) -> None:
        self.entity = entity

    @property
    def needs_replay_proof(self) -> bool:
        """Whether a stored replay is the proof where the search fails."""
        return False

    @property
    def place(self) -> Box:
        """Where the hero goes to reach a trigger."""
        return self.entity.box

    @property
    def counts_hits(self) -> bool:
        return overrides(self, SolverHint.hits)

    @property
    def has_key(self) -> bool:
        return overrides(self, SolverHint.key) or overrides(self.entity, Entity.phase)

    def key(self, state: State) -> Hashable:
        """Return what the entity is doing in answer to the hero, coarsely, or None while it is at rest.

        Near the entity, the solver keeps states apart that differ in this, and tries waiting.
        """
        phase = self.entity.phase(state)
        return (phase.name, phase.age // _MOMENT) if phase and self.entity.present(state) else None

    def danger_zone(self, state: State) -> Box:
        """Return the area near which the timing of an entity that keeps to a track matters."""
        return self.entity.box_at(state)

    def progress(self, state: State) -> int:
        """Return how far a trigger has got, coarsely. The solver minds this wherever the hero is."""
        return 0

    def hits(self, state: State) -> int:
        """Return how often a trigger has been hit in this life. The solver values each hit as it does a key."""
        return 0

    def lead(self, state: State) -> int:
        """Return how near the hero is to landing the next hit, as pixels of distance that the solver takes off."""
        return 0


class TriggerHint(SolverHint[Trigger]):
    def progress(self, state: State) -> int:
        switch = self.entity
        if not switch.is_reached(state):
            return 0
        return 1 + (switch.age(state) or 0) // 32 if switch.ticks else 1


class SwapBlockHint(SolverHint[SwapBlock]):
    def key(self, state: State) -> Hashable:
        return None if self.entity.solid_set(state) == SWAP_SETS[0] else "swapped"


class WaterHint(SolverHint[Water]):
    def key(self, state: State) -> Hashable:
        risen = self.entity.risen(state)
        return None if risen in (0, self.entity.rise) else risen // 16


class TalkerHint(SolverHint[Talker]):
    def key(self, state: State) -> Hashable:
        talk = self.entity.recall(state)
        return talk.page if talk else None


class CreatureHint(SolverHint[Creature]):
    @property
    def needs_replay_proof(self) -> bool:
        return self.entity.is_boss

    @property
    def has_key(self) -> bool:
        return self.entity.reacts

    @property
    def place(self) -> Box:
        return around([stage.movement.extent for stage in self.entity.stages])

    @property
    def counts_hits(self) -> bool:
        return self.entity.is_flag_setter and self.entity.reacts

    def key(self, state: State) -> Hashable:
        creature = self.entity
        if not (mind := creature.recall(state)) or not creature.present(state):
            return None
        stage, phase = creature.stage(state), creature.phase(state)
        doing = (phase.name, phase.age // _MOMENT) if phase and phase.name != "idle" else None
        if not (mind.hits or stage.gun or creature.is_boss or stage.moves == "chase"):
            return doing
        reloading = max(mind.next_attack - creature.clock(state), 0) // (2 * _MOMENT) if stage.gun else 0
        # The solver follows a track by its clock, unless halts have put the creature behind that.
        x, y = creature.shift(state)
        return mind.hits, doing, reloading, x // 32, y // 32

    def lead(self, state: State) -> int:
        """The search first lets the time pass until the creature can be hit, and then makes for the top of it."""
        creature = self.entity
        if not (creature.present(state) and state.touches(creature.extent)):
            return 0
        box, wait = creature.box_at(state), creature.ticks_until_open(state)
        distance = abs(state.middle_x - box.center[0]) + abs(state.feet - box.top)
        return max(_GREATEST_LEAD - _PIXELS_A_TICK * wait - distance // (4 if wait else 1), 0)

    def hits(self, state: State) -> int:
        return self.entity.hits(state)


class SnapperHint(SolverHint[Snapper]):
    def key(self, state: State) -> Hashable:
        snapper = self.entity
        hunt = snapper.recall(state)
        if not hunt or not snapper.phase(state):
            return None
        across, down = hunt.lunge
        return (state.tick - hunt.began) // snapper.phases["watch"].ticks, across > 0, down > 0


class TurretHint(SolverHint[Turret]):
    def key(self, state: State) -> Hashable:
        """On the ground the hero may wait for an aimed shot. In the air one matters only if he could land on it."""
        turret = self.entity
        memory, now = turret.recall(state), turret.clock(state)
        if memory is None or memory.sighted is None:
            return None
        shots = (turret.gun.position_of(shot, now) for shot in turret.shots(state))
        is_over_shot = any(abs(x - state.x) < _NEAR and 0 < y - state.y < 2 * _NEAR for x, y in shots)
        if state.grounded and turret.phase(state):
            return (now - memory.sighted) // _MOMENT, is_over_shot
        return "over a shot" if is_over_shot else None

    def danger_zone(self, state: State) -> Box:
        """A turret that fires by the clock matters all along its line of fire."""
        return self.entity.box if self.entity.aims else self.entity.extent


class MagmaDrivenHint(SolverHint[MagmaDriven]):
    def key(self, state: State) -> Hashable:
        """The magma's time matters while the hero stands on a floe or a geyser and waits for it."""
        magma = self.entity.magma
        if not (magma and state.grounded and self.entity.waiting_place(state).carries(state.x, state.y)):
            return None
        age = magma.rising_for(state)
        return None if age is None else age // 24


class AvalancheHint(SolverHint[Avalanche]):
    def key(self, state: State) -> Hashable:
        motion = self.entity.recall(state)
        if motion is None or motion.reach_at(state.tick) > self.entity.last_stop:
            return None
        warned = min(state.tick - motion.woke, WARNING_TICKS + ROAR_EVERY)
        return warned // ROAR_EVERY, int(motion.reach_at(state.tick)) // 32


class StarCageHint(SolverHint[StarCage]):
    def key(self, state: State) -> Hashable:
        open_for = self.entity.open_for(state)
        is_rattling = not self.entity.bars(state) and open_for < 0
        return open_for // RATTLE_EVERY if is_rattling else None


class BossHint(SolverHint[Boss]):
    @property
    def needs_replay_proof(self) -> bool:
        return True

    def key(self, state: State) -> Hashable:
        action = self.entity.recall(state)
        if action is None or not self.entity.present(state):
            return None
        return action.name, (state.tick - action.began) // 24, action.start.x // 64, action.target.x // 64

    def hits(self, state: State) -> int:
        return self.entity.hits(state)

    def lead(self, state: State) -> int:
        """The search keeps near the boss, so as to be there when he lays himself open."""
        boss = self.entity
        if not (action := boss.recall(state)) or not boss.present(state):
            return 0
        box = boss.box_at(state)
        across, down = abs(state.middle_x - box.center[0]), abs(state.feet - box.top)
        if boss.phases[action.name].contact is Contact.EXPOSED:
            return max(_GREATEST_LEAD - across - down, 0)
        return max(_GREATEST_LEAD // 2 + _LEAD_A_TURN * min(action.turn, 3) - across // 2, 0)


class MagpieHint(BossHint):
    def key(self, state: State) -> Hashable:
        action, usual = self.entity.recall(state), super().key(state)
        if action is None or usual is None:
            return None
        if action.name == "wake":  # All that follows is timed from this, so two runs must agree closely here.
            return (state.tick - action.began) // 6
        return usual, action.turn, action.target.y // 32
