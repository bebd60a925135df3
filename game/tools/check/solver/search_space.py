"""A level as the solver sees it: what the hero holds, and which states count as the same."""

from collections.abc import Hashable
from typing import NamedTuple

from game.sim import tuning
from game.sim.buttons import JUMP
from game.sim.entity import Entity, Moving, Role, bits_of
from game.sim.level import Level
from game.sim.state import State
from game.tools.check.solver.distance_field import DistanceField

_SIGHT = 96  # pixels
_TIMER_TICKS = tuning.CRUMBLE_TICKS + tuning.RETURN_TICKS
_MOST_ENEMIES = 4  # whose phases tell states apart


class Inventory(NamedTuple):
    """Bits of things, as in State.consumed."""

    reached: int  # triggers
    kept: int  # those of them that he would still have after dying
    opened: int  # gates that stay open
    hits: int  # a count, over all triggers


class Keys(NamedTuple):
    """Exact values, never hashes of them: unlike states that shared a hash would hide each other."""

    place: Hashable  # a cell, with what he holds and where nearby platforms are
    motion: Hashable  # what sets a state apart within its place


def has(goal: Entity, state: State) -> bool:
    """A checkpoint counts only while there is a run left to die in."""
    return goal.is_reached(state) and not (state.finished and goal.role is Role.CHECKPOINT)


class SearchSpace:
    def __init__(self, level: Level, dashes: bool = True) -> None:
        self.level, self.dashes = level, dashes
        self.compass = DistanceField(level.terrain)
        self.exits = level.with_role(Role.EXIT)
        self.triggers = level.with_role(Role.TRIGGER)
        self.gates = level.with_role(Role.GATE)
        self.is_defied = any(it.needs_replay_proof for it in level.entities)
        self.bonus_bits = bits_of(level.with_role(Role.COIN))
        self._trigger_bits, self._gate_bits = bits_of(self.triggers), bits_of(self.gates)
        self._lasting_bits = bits_of(it for it in self.triggers if it.survives_death)
        self._rubble_bits = bits_of(level.with_role(Role.BREAKABLE))
        self._struck = [it for it in self.triggers if type(it).hits is not Entity.hits]
        self._reacting = {it.index for it in level.entities if type(it).solver_key is not Entity.solver_key}
        self._triggers = {it.index: it for it in self.triggers}
        self._movers = {
            it.index: it for it in level.entities if isinstance(it, Moving) and it.track.period > 1
        }

    def holdings(self, state: State) -> Inventory:
        reached = state.consumed & self._trigger_bits
        for index in state.triggered_at.keys() & self._triggers.keys():
            reached |= self._triggers[index].is_reached(state) << index
        hits = sum(it.hits(state) for it in self._struck)
        return Inventory(
            reached, reached & (state.consumed | self._lasting_bits), state.consumed & self._gate_bits, hits
        )

    def barred(self, state: State) -> list[Entity]:
        """The gates that would stop him, wherever he stands."""
        away = state.copy()
        away.x = self.level.terrain.bounds.left - (1 << 20)
        return [gate for gate in self.gates if gate.bars(away)]

    def movers_near(self, state: State) -> list[Moving]:
        return [
            self._movers[it.index] for it in self.level.near(state.x, state.y) if it.index in self._movers
        ]

    def waiting_may_help(self, state: State) -> bool:
        is_timed = any(state.tick - start < _TIMER_TICKS for start in state.triggered_at.values())
        return is_timed or bool(self.movers_near(state) or self.situations(state))

    def situations(self, state: State) -> tuple[Hashable, ...]:
        """Of the things near him that answer to what he does."""
        if not self._reacting:
            return ()
        reacting = (it for it in self.level.near(state.x, state.y) if it.index in self._reacting)
        return tuple((it.index, now) for it in reacting if (now := it.solver_key(state)) is not None)

    def stage(self, state: State) -> Hashable:
        """How far a fight has come."""
        return self.holdings(state).hits, self.situations(state)

    def keys(self, state: State) -> Keys:
        x, y, since = state.x, state.y, state.triggered_at
        platforms: list[int] = []
        enemies: list[int] = []
        timers: list[int] = []  # of what is about to give way or come back
        for entity in self.level.near(x, y):
            index = entity.index
            if index in since and (age := state.tick - since[index]) < _TIMER_TICKS:
                timers += index, age >> 4
            if mover := self._movers.get(index):
                if mover.role is Role.CARRIER:
                    # On the ground he may wait a whole round for it; in the air only what is close matters.
                    if state.grounded or mover.box_at(state).grown(_SIGHT).meets(x, y):
                        platforms += index, mover.clock(state) % mover.track.period // 24
                elif len(enemies) < _MOST_ENEMIES and mover.box_at(state).grown(_SIGHT // 2).meets(x, y):
                    enemies.append(mover.clock(state) % mover.track.period >> 3)
        trigger = sorted(since.keys() & self._triggers.keys())
        progress = tuple(
            (index, stage) for index in trigger if (stage := self._triggers[index].progress(state))
        )
        held = state.consumed & (self._trigger_bits | self._gate_bits)
        hits = self.holdings(state).hits if self._struck else 0
        mode = state.can_dash, state.grounded, state.climbing, state.speed_y < 0
        place = x >> 4, y >> 4, *mode, held, progress, hits, self.situations(state), *platforms[:4]
        gait = (
            (x >> 2 & 3) << 2 | y >> 2 & 3,
            int(state.speed_x // 90),
            int(state.speed_y // 80),
            state.rising >> 2,
        )
        around = tuple(platforms[4:]), tuple(enemies), tuple(timers), state.consumed & self._rubble_bits
        return Keys(place, (*gait, state.held & JUMP, state.coyote > 0, *around))
