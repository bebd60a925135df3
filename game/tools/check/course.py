"""A level as the solver sees it: what the hero holds, and which states count as the same."""

from collections.abc import Hashable
from typing import NamedTuple

from game.sim import tuning
from game.sim.buttons import JUMP
from game.sim.level import Level
from game.sim.state import State
from game.sim.things import Moving, Role, Thing, bits_of
from game.tools.check.compass import Compass

_SIGHT = 96  # pixels
_TIMER_TICKS = tuning.CRUMBLE_TICKS + tuning.RETURN_TICKS
_MOST_ENEMIES = 4  # whose phases tell states apart


class Holdings(NamedTuple):
    """Bits of things, as in State.done."""

    reached: int  # triggers
    kept: int  # those of them that he would still have after dying
    opened: int  # gates that stay open
    blows: int  # a count, over all triggers


class Keys(NamedTuple):
    """Exact values, never hashes of them: unlike states that shared a hash would hide each other."""

    place: Hashable  # a cell, with what he holds and where nearby platforms are
    motion: Hashable  # what sets a state apart within its place


def has(goal: Thing, s: State) -> bool:
    """A checkpoint counts only while there is a run left to die in."""
    return goal.is_reached(s) and not (s.finished and goal.role is Role.CHECKPOINT)


class Course:
    def __init__(self, level: Level, dashes: bool = True) -> None:
        self.level, self.dashes = level, dashes
        self.compass = Compass(level.terrain)
        self.exits = level.with_role(Role.EXIT)
        self.triggers = level.with_role(Role.TRIGGER)
        self.gates = level.with_role(Role.GATE)
        self.is_defied = any(it.defies_search for it in level.things)
        self.bonus_bits = bits_of(level.with_role(Role.BONUS))
        self._trigger_bits, self._gate_bits = bits_of(self.triggers), bits_of(self.gates)
        self._lasting_bits = bits_of(it for it in self.triggers if it.outlasts_death)
        self._rubble_bits = bits_of(level.with_role(Role.RUBBLE))
        self._struck = [it for it in self.triggers if type(it).blows is not Thing.blows]
        self._reacting = {it.index for it in level.things if type(it).situation is not Thing.situation}
        self._triggers = {it.index: it for it in self.triggers}
        self._movers = {it.index: it for it in level.things if isinstance(it, Moving) and it.track.period > 1}

    def holdings(self, s: State) -> Holdings:
        reached = s.done & self._trigger_bits
        for index in s.since.keys() & self._triggers.keys():
            reached |= self._triggers[index].is_reached(s) << index
        blows = sum(it.blows(s) for it in self._struck)
        return Holdings(reached, reached & (s.done | self._lasting_bits), s.done & self._gate_bits, blows)

    def barred(self, s: State) -> list[Thing]:
        """The gates that would stop him, wherever he stands."""
        away = s.copy()
        away.x = self.level.terrain.bounds.left - (1 << 20)
        return [gate for gate in self.gates if gate.bars(away)]

    def movers_near(self, s: State) -> list[Moving]:
        return [self._movers[it.index] for it in self.level.near(s.x, s.y) if it.index in self._movers]

    def waiting_may_help(self, s: State) -> bool:
        is_timed = any(s.tick - start < _TIMER_TICKS for start in s.since.values())
        return is_timed or bool(self.movers_near(s) or self.situations(s))

    def situations(self, s: State) -> tuple[Hashable, ...]:
        """Of the things near him that answer to what he does."""
        if not self._reacting:
            return ()
        reacting = (it for it in self.level.near(s.x, s.y) if it.index in self._reacting)
        return tuple((it.index, now) for it in reacting if (now := it.situation(s)) is not None)

    def stage(self, s: State) -> Hashable:
        """How far a fight has come."""
        return self.holdings(s).blows, self.situations(s)

    def keys(self, s: State) -> Keys:
        x, y, since = s.x, s.y, s.since
        platforms: list[int] = []
        enemies: list[int] = []
        timers: list[int] = []  # of what is about to give way or come back
        for thing in self.level.near(x, y):
            index = thing.index
            if index in since and (age := s.tick - since[index]) < _TIMER_TICKS:
                timers += index, age >> 4
            if mover := self._movers.get(index):
                if mover.role is Role.FERRY:
                    # On the ground he may wait a whole round for it; in the air only what is close matters.
                    if s.grounded or mover.box_at(s).grown(_SIGHT).meets(x, y):
                        platforms += index, mover.clock(s) % mover.track.period // 24
                elif len(enemies) < _MOST_ENEMIES and mover.box_at(s).grown(_SIGHT // 2).meets(x, y):
                    enemies.append(mover.clock(s) % mover.track.period >> 3)
        set_off = sorted(since.keys() & self._triggers.keys())
        progress = tuple((index, stage) for index in set_off if (stage := self._triggers[index].progress(s)))
        held = s.done & (self._trigger_bits | self._gate_bits)
        blows = self.holdings(s).blows if self._struck else 0
        mode = s.can_dash, s.grounded, s.climbing, s.speed_y < 0
        place = x >> 4, y >> 4, *mode, held, progress, blows, self.situations(s), *platforms[:4]
        gait = (x >> 2 & 3) << 2 | y >> 2 & 3, int(s.speed_x // 90), int(s.speed_y // 80), s.rising >> 2
        around = tuple(platforms[4:]), tuple(enemies), tuple(timers), s.done & self._rubble_bits
        return Keys(place, (*gait, s.held & JUMP, s.coyote > 0, *around))
