"""An outcome in a designer's words. A search that fails shows nothing to be impossible, and they never say so."""

from collections.abc import Sequence
from math import inf
from time import monotonic
from typing import Any

import numpy as np

from game.campaigns.level.level_file import LevelFile
from game.saves.replay import encode
from game.sim.entity import Entity, Role
from game.sim.state import Box
from game.sim.tuning import RATE
from game.tools.check.goals.attempts import Ending, Fault, Outcome
from game.tools.check.goals.proof import Proof
from game.tools.check.report.report import Verdict
from game.tools.check.solver.budget import Budget, SpentError
from game.tools.check.solver.distance_field import FAR, DistanceField
from game.tools.check.solver.nodes import CELL, cell_of

_MOST_NAMED = 4
_LOOK_SECONDS = 0.3  # for gates in the way, over all goals


def is_out_of_reach(goal: Entity, outcome: Outcome) -> bool:
    """A checkpoint that he never gets to traps nobody."""
    unreached = outcome.fault is Fault.NOT_REACHED and outcome.ending is not Ending.SPENT
    return unreached and goal.role is Role.CHECKPOINT


def _is_untried(outcome: Outcome) -> bool:
    had_no_turn = outcome.fault is Fault.NOT_REACHED and outcome.goal is not None and not outcome.steps
    return outcome.fault is Fault.NO_EXIT_PROVEN or (had_no_turn and outcome.ending is Ending.SPENT)


class Wording:
    def __init__(self, file: LevelFile, proof: Proof, seconds: float) -> None:
        """`file` is the level as it was searched."""
        self._file, self._level, self._seconds = file, file.level, seconds
        self._reached = np.array(sorted(proof.reached) or [cell_of(file.level.start())]) * CELL + CELL // 2
        self._gates = sorted({it.name for it in file.level.with_role(Role.GATE)})
        self._compass, self._budget = (
            DistanceField(file.level.terrain),
            Budget(monotonic() + _LOOK_SECONDS, inf),
        )
        self._runs: dict[bytes, str] = {}  # many goals share one

    def name(self, entity: Entity) -> str:
        return f"{entity.name} ({self._file.place_of(entity.object_id)})"

    def farthest(self, goal: Entity, outcome: Outcome) -> tuple[int, int]:
        """In the simulation's pixels. Where the search could not tell, the nearest place in a straight line."""
        if outcome.farthest:
            return outcome.farthest[0] * CELL + CELL // 2, outcome.farthest[1] * CELL + CELL // 2
        x, y = self._reached[np.abs(self._reached - goal.box.center).sum(1).argmin()].tolist()
        return x, y

    def verdict(self, goal: Entity, outcome: Outcome) -> Verdict:
        row: dict[str, Any] = {"goal": goal.name, "object": goal.object_id, "proven": not outcome.fault}
        where = {
            "place": self._file.place_of(goal.object_id),
            "cell": list(self._file.cell_at(*goal.box.center)),
        }
        if not outcome.fault:
            if outcome.inputs not in self._runs:
                self._runs[outcome.inputs] = encode(outcome.inputs)
            row |= {"ticks": len(outcome.inputs), "inputs": self._runs[outcome.inputs]}
            row |= {"reached_at": outcome.arrival, "way_out_deaths": outcome.deaths}
            return Verdict(row | where, f"{self.name(goal)}: proven, {self._run(goal, outcome)}")
        reason, cell = self._reason(goal, outcome), self._file.cell_at(*self.farthest(goal, outcome))
        row |= {"reason": reason, "farthest": list(cell), "fault": outcome.fault.value}
        line = f"{self.name(goal)}: not proven: {reason}"
        if _is_untried(outcome):
            return Verdict(row | where, line, is_untried=True)
        if outcome.fault is not Fault.KILLS:
            line += f". Farthest place: cell {cell}"
            if gates := self._gates_in_the_way(goal, outcome):
                line += f". The way leads through {self._names(gates)}: see what opens that, and for how long"
        return Verdict(row | where, line)

    def _gates_in_the_way(self, goal: Entity, outcome: Outcome) -> list[int]:
        """Those that even a hero who could fly would have to pass, as far as a moment's look can tell."""
        is_leaving = outcome.fault is Fault.NO_WAY_OUT
        start = goal.box.stance if is_leaving else self._level.spawn
        targets = [(it.box, 0) for it in (self._level.with_role(Role.EXIT) if is_leaving else [goal])]
        gates = [it for it in self._level.with_role(Role.GATE) if it.index not in outcome.opened]

        def is_cut_off(*barred: Box) -> bool:
            return self._compass.field(targets, barred, self._budget)(*start) == FAR

        try:
            return [it.index for it in gates if not is_cut_off() and is_cut_off(it.box)]
        except SpentError:
            return []

    def _run(self, goal: Entity, outcome: Outcome) -> str:
        run = f"by a run of {len(outcome.inputs) / RATE:.1f} s"
        if goal.role is Role.EXIT:
            return run
        deed = "takes it" if goal.role is Role.GEM else "dies there, comes back"
        dying = ". Its way out needs a death: none without one was found" if outcome.deaths else ""
        return f"{run} that {deed} and gets out{dying}"

    def _reason(self, goal: Entity, outcome: Outcome) -> str:
        here = f"at cell {self._file.cell_at(*goal.box.center)}"
        match outcome.fault:
            case Fault.KILLS if goal.role is Role.CHECKPOINT:
                return f"it kills: back {here}, the hero dies within half a second, every time. Move it to safe ground"
            case Fault.KILLS:
                return "the hero dies at the start"
            case Fault.NO_EXIT_PROVEN:
                return "it needs a way out afterwards, and no exit is proven"
            case Fault.NEEDS_DEATH:
                ending = self._ending(outcome, "it")
                return f"no run without a death was found ({ending}), though the level can be won by dying"
            case Fault.NO_WAY_OUT:
                deed = "takes it" if goal.role is Role.GEM else "comes back to it"
                ending = self._ending(outcome, "him")
                return f"no way out was found once the hero {deed} {here}{self._history(outcome)}: {ending}"
        return self._ending(outcome, "it")

    def _history(self, outcome: Outcome) -> str:
        opened = f", having opened {self._names(outcome.opened)}" if outcome.opened else ""
        return opened + (f", without {self._names(outcome.missed)}" if outcome.missed else "")

    def _names(self, indices: Sequence[int]) -> str:
        names = [self.name(self._level.entities[index]) for index in indices[:_MOST_NAMED]]
        return " and ".join(names + ["others"] * (len(indices) > _MOST_NAMED))

    def _ending(self, outcome: Outcome, whom: str) -> str:
        if outcome.ending is Ending.SHUT_IN:
            gates = "".join(f", a closed {name}" for name in self._gates)
            return f"walls{gates} or hazards seem to shut {whom} in"
        if outcome.ending is Ending.EXHAUSTED:
            return "the search ran out of moves to try"
        return f"the {self._seconds:g} s ran out"
