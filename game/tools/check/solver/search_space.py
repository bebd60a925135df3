"""A level as the solver sees it: what the hero has achieved in a state, and which states count as the same.

The exact states of the simulation are far too many to search. So each is reduced to a coarse key, and the search
keeps one state for each key.
"""

from collections.abc import Hashable
from typing import NamedTuple

from game.kinds import hint_for
from game.sim import tuning
from game.sim.buttons import JUMP
from game.sim.entity import Entity, Role, bits_of, overrides
from game.sim.level import Level
from game.sim.map_entity import Moving
from game.sim.state import State
from game.tools.check.solver.distance_field import DistanceField, Passages

_PLATFORM_RANGE, _ENEMY_RANGE = 96, 48  # pixels within which its position tells states apart
_MOST_ENEMIES = 4  # only this many nearby enemies tell states apart
_TIMER_TICKS = tuning.CRUMBLE_TICKS + tuning.RETURN_TICKS  # a triggered entity may change for this long


class Inventory(NamedTuple):
    """The hero's progress with gates and triggers: keys, switches, bosses and all else that sets a flag.

    Masks have a bit per entity index."""

    reached: int  # a mask of the triggers that he has reached
    kept: int  # a mask of the reached triggers that he would still have after dying
    opened: int  # a mask of the gates that are open for good
    hits: int  # the number of hits that he has landed on all bosses


class StateKey(NamedTuple):
    """A state, coarsely. Both parts are exact values: different states that shared a hash would hide each other."""

    place: Hashable  # his cell and way of moving, his progress, and what nearby platforms and enemies do
    detail: Hashable  # what sets the state apart from others in the same place


def has_goal(goal: Entity, state: State) -> bool:
    """Return whether the goal is reached. A checkpoint counts only until the exit, since he must still die there."""
    return goal.is_reached(state) and not (state.finished and goal.role is Role.CHECKPOINT)


class SearchSpace:
    """What all the searches of one level share."""

    def __init__(self, level: Level) -> None:
        self.level = level
        self.distances = DistanceField(level.terrain)
        self.exits = level.with_role(Role.EXIT)
        self.triggers = [each for each in level.entities if each.role is Role.TRIGGER or each.is_flag_setter]
        self.gates = level.with_role(Role.GATE)
        self.portals = [portal for portal in level.with_role(Role.PORTAL) if portal.destination]
        self.all_open = Passages(portals=tuple(self.portals))
        self.hints = [hint_for(entity) for entity in level.entities]  # by the entity's index
        self.needs_replay_proof = any(hint.needs_replay_proof for hint in self.hints)
        self.coin_bits = bits_of(level.with_role(Role.COIN))
        self._trigger_bits, self._gate_bits = bits_of(self.triggers), bits_of(self.gates)
        self._lasting_bits = bits_of(trigger for trigger in self.triggers if trigger.survives_death)
        self._breakable_bits = bits_of(level.with_role(Role.BREAKABLE))
        self._hittable = [hint for hint in self.hints if hint.counts_hits]
        talkers = (each for each in self.triggers if overrides(each, Entity.answers_up))
        self._usable = {*talkers, *self.portals}
        self._triggers_by_index = {trigger.index: trigger for trigger in self.triggers}
        self._reacting_indices = {hint.entity.index for hint in self.hints if hint.has_key}
        self._movers_by_index = {
            entity.index: entity
            for entity in level.entities
            if isinstance(entity, Moving) and entity.track.period > 1
        }

    def inventory(self, state: State) -> Inventory:
        reached = (state.consumed | state.toggled) & self._trigger_bits
        for index in state.triggered_at.keys() & self._triggers_by_index.keys():
            if self._triggers_by_index[index].is_reached(state):
                reached |= 1 << index
        kept = reached & (state.consumed | self._lasting_bits)
        return Inventory(reached, kept, state.consumed & self._gate_bits, self._hits(state))

    def passages(self, state: State) -> Passages:
        """Return the gates that would stop the hero, and the portals that are there."""
        away = state.copy()
        # A gate never closes on him, so he is moved far off.
        away.x, away.absent = self.level.terrain.bounds.left - (1 << 20), 0
        closed = tuple(gate for gate in self.gates if gate.bars(away) and gate.exists(away))
        return Passages(closed, tuple(portal for portal in self.portals if portal.exists(away)))

    def up_may_help(self, state: State) -> bool:
        """Return whether the hero is at a portal, or at a talker that sets a flag."""
        near = self.level.near(state.x, state.y) if self._usable else ()
        return any(entity in self._usable and entity.answers_up(state) for entity in near)

    def movers_near(self, state: State) -> list[Moving]:
        movers = self._movers_by_index
        return [movers[near.index] for near in self.level.near(state.x, state.y) if near.index in movers]

    def waiting_may_help(self, state: State) -> bool:
        """Return whether anything could change while the hero stands still."""
        has_timer = any(state.tick - start < _TIMER_TICKS for start in state.triggered_at.values())
        return has_timer or bool(self.movers_near(state) or self._reactions(state))

    def fight_key(self, state: State) -> Hashable:
        """Return a value that is equal for states at the same point of a boss fight."""
        return self._hits(state), self._reactions(state)

    def state_key(self, state: State) -> StateKey:
        """Reduce a state to its key. Each shift or division rounds a value, so that near values count as one."""
        x, y, triggered_at = state.x, state.y, state.triggered_at
        platforms: list[int] = []  # an index and a point in its cycle, for each
        enemies: list[int] = []  # a point in its cycle, for each
        timers: list[int] = []  # an index and an age, for each entity that is about to give way or come back
        for entity in self.level.near(x, y):
            index = entity.index
            if index in triggered_at and (age := state.tick - triggered_at[index]) < _TIMER_TICKS:
                timers += index, age >> 4
            if mover := self._movers_by_index.get(index):
                hint = self.hints[index]
                if mover.role is Role.CARRIER:
                    # On the ground he may wait a whole cycle for a platform. In the air only a close one matters.
                    if state.grounded or hint.danger_zone(state).grown(_PLATFORM_RANGE).meets(x, y):
                        platforms += index, mover.clock(state) % mover.track.period // 24
                elif len(enemies) < _MOST_ENEMIES and hint.danger_zone(state).grown(_ENEMY_RANGE).meets(x, y):
                    enemies.append(mover.clock(state) % mover.track.period >> 3)

        mode = state.can_dash, state.can_double_jump, state.grounded, state.climbing, state.speed_y < 0
        used_up = state.consumed & (self._trigger_bits | self._gate_bits) | state.toggled
        progress = used_up, self._trigger_progress(state), self._hits(state), self._reactions(state)
        # Two platforms count towards the place. More would split a cell into too many places.
        place = x >> 4, y >> 4, *mode, *progress, *platforms[:4]

        spot_in_cell = (x >> 2 & 3) << 2 | y >> 2 & 3
        speed = int(state.speed_x // 90), int(state.speed_y // 80)
        jump = state.rising >> 2, state.held & JUMP, state.coyote > 0
        nearby = tuple(platforms[4:]), tuple(enemies), tuple(timers)
        return StateKey(place, (spot_in_cell, *speed, *jump, *nearby, state.consumed & self._breakable_bits))

    def lead(self, state: State) -> int:
        """Return how near the hero is to landing a hit on anything, in pixels."""
        return max(hint.lead(state) for hint in self._hittable) if self._hittable else 0

    def _hits(self, state: State) -> int:
        return sum(hint.hits(state) for hint in self._hittable) if self._hittable else 0

    def _trigger_progress(self, state: State) -> tuple[tuple[int, int], ...]:
        """Return the index and the progress of each trigger that is under way, such as a timed switch."""
        started = sorted(state.triggered_at.keys() & self._triggers_by_index.keys())
        return tuple(
            (index, progress) for index in started if (progress := self.hints[index].progress(state))
        )

    def _reactions(self, state: State) -> tuple[Hashable, ...]:
        """Return the index and the solver key of each nearby entity that is reacting to the hero."""
        if not self._reacting_indices:
            return ()
        nearby = self.level.near(state.x, state.y)
        reacting = (entity.index for entity in nearby if entity.index in self._reacting_indices)
        return tuple((index, key) for index in reacting if (key := self.hints[index].key(state)) is not None)
