"""Putting each goal's outcome into a designer's words. They never say "impossible": a failed search cannot show it."""

from collections.abc import Sequence
from functools import cache
from time import monotonic
from typing import Any

import numpy as np

from game.campaigns.level.atmosphere import atmosphere_at
from game.campaigns.level.level_file import LevelFile
from game.kinds.rules.pickups import Ability
from game.kinds.rules.zones import ConditionalGround
from game.saves.replay import encode
from game.sim.entity import Entity, Role
from game.sim.tuning import RATE
from game.tools.check.goals.attempts import OPTIONAL_ROLES, Fault, Outcome, StopReason
from game.tools.check.goals.proof import Proof
from game.tools.check.report.report import Verdict
from game.tools.check.solver.budget import Budget, OutOfBudgetError
from game.tools.check.solver.distance_field import UNREACHABLE, DistanceField, Passages
from game.tools.check.solver.nodes import cell_of, center_of

_MOST_NAMED = 4
_GATE_SECONDS = 0.3  # the time for finding the gates that are in the way, for all goals together


def is_out_of_reach(goal: Entity, outcome: Outcome) -> bool:
    """Return whether the goal is a checkpoint or a portal that the hero never gets to, so that it traps nobody."""
    return goal.role in OPTIONAL_ROLES and outcome.fault is Fault.NOT_REACHED and not outcome.is_undecided


def _is_untried(outcome: Outcome) -> bool:
    had_no_turn = outcome.fault is Fault.NOT_REACHED and outcome.goal is not None and not outcome.steps
    return outcome.fault is Fault.NO_EXIT_PROVEN or (had_no_turn and outcome.is_undecided)


class VerdictWriter:
    def __init__(self, file: LevelFile, proof: Proof, seconds: float) -> None:
        """`file` is the level as it was searched."""
        self._file, self._level, self._seconds = file, file.level, seconds
        cells = sorted(proof.visited_cells) or [cell_of(file.level.start())]
        self._visited_points = np.array([center_of(cell) for cell in cells])
        self._gate_names = sorted(
            {
                "ground with a when" if isinstance(gate, ConditionalGround) else f"a closed {gate.name}"
                for gate in file.level.with_role(Role.GATE)
            }
        )
        self._distances = DistanceField(file.level.terrain)
        self._budget = Budget(monotonic() + _GATE_SECONDS)
        self._encode = cache(encode)  # many goals share one run

    def name(self, entity: Entity) -> str:
        if isinstance(entity, ConditionalGround):
            return f"{entity.name} ({entity.label})"
        name = (
            f"the {entity.grants}"
            if isinstance(entity, Ability) and entity.grants
            else self._file.entities[entity].variant.name
        )
        return f"{name} ({self._file.place_of(entity.object_id)})"

    def _in_map(self, x: int, y: int) -> str:
        """Return words that say which map of a world holds a point."""
        if len(self._file.maps) == 1:
            return ""
        return f" of the world, in {atmosphere_at(self._file.atmospheres(), x, y).source.tilemap.path.name}"

    def nearest_point(self, goal: Entity, outcome: Outcome) -> tuple[int, int]:
        """Return the nearest that the hero came to the goal: around walls if the search could tell, else straight."""
        if outcome.nearest_cell:
            return center_of(outcome.nearest_cell)
        distances = np.abs(self._visited_points - goal.box.center).sum(1)
        x, y = self._visited_points[distances.argmin()].tolist()
        return x, y

    def verdict(self, goal: Entity, outcome: Outcome) -> Verdict:
        row: dict[str, Any] = {"goal": goal.name, "object": goal.object_id, "proven": not outcome.fault}
        goal_cell = self._file.cell_at(*goal.box.center)
        where = {"place": self._file.place_of(goal.object_id), "cell": list(goal_cell)}
        if not outcome.fault:
            row |= {"ticks": len(outcome.inputs), "inputs": self._encode(outcome.inputs)}
            row |= {"reached_at": outcome.arrival, "way_out_deaths": outcome.deaths}
            return Verdict(row | where, f"{self.name(goal)}: proven, {_describe_run(goal, outcome)}")
        reason = self._reason(goal, outcome, f"at cell {goal_cell}")
        farthest = self._file.cell_at(*self.nearest_point(goal, outcome))
        row |= {"reason": reason, "farthest": list(farthest), "fault": outcome.fault.value}
        line = f"{self.name(goal)}: not proven: {reason}"
        if _is_untried(outcome):
            return Verdict(row | where, line, is_untried=True)
        if outcome.fault is not Fault.KILLS:
            line += f". Farthest place: cell {farthest}{self._in_map(*self.nearest_point(goal, outcome))}"
            if gates := self._gates_in_the_way(goal, outcome):
                line += f". The way leads through {self._names(gates)}: see what opens that, and for how long"
            if goal.when and outcome.fault is Fault.NOT_REACHED:
                line += f". The {goal.name} is there only when {goal.when}"
        return Verdict(row | where, line)

    def _gates_in_the_way(self, goal: Entity, outcome: Outcome) -> list[int]:
        """Return the gates that even a flying hero would have to pass, or none if finding them takes too long."""
        is_leaving = outcome.fault is Fault.NO_WAY_OUT
        start = (goal.destination or goal.box.stance) if is_leaving else self._level.spawn
        targets = [(end.box, 0) for end in (self._level.with_role(Role.EXIT) if is_leaving else [goal])]
        gates = [gate for gate in self._level.with_role(Role.GATE) if gate.index not in outcome.opened_gates]

        portals = tuple(portal for portal in self._level.with_role(Role.PORTAL) if portal.destination)

        def is_cut_off(*closed: Entity) -> bool:
            return self._distances.to(targets, Passages(closed, portals), self._budget)(*start) == UNREACHABLE

        try:
            return [gate.index for gate in gates if not is_cut_off() and is_cut_off(gate)]
        except OutOfBudgetError:
            return []

    def _reason(self, goal: Entity, outcome: Outcome, here: str) -> str:
        match outcome.fault:
            case Fault.KILLS if goal.role is Role.CHECKPOINT:
                return f"it kills: back {here}, the hero dies within half a second, every time. Move it to safe ground"
            case Fault.KILLS:
                return "the hero dies at the start"
            case Fault.NO_EXIT_PROVEN:
                return "it needs a way out afterwards, and no exit is proven"
            case Fault.NEEDS_DEATH:
                stopped = self._why_stopped(outcome, "it")
                return f"no run without a death was found ({stopped}), though the level can be won by dying"
            case Fault.NO_WAY_OUT:
                action = "comes back to it" if goal.role is Role.CHECKPOINT else "takes it"
                reason = f"no way out was found once the hero {action} {here}"
                if outcome.opened_gates:
                    reason += f", having opened {self._names(outcome.opened_gates)}"
                if outcome.missed_triggers:
                    reason += f", without {self._names(outcome.missed_triggers)}"
                return f"{reason}: {self._why_stopped(outcome, 'him')}"
        return self._why_stopped(outcome, "it")

    def _names(self, indices: Sequence[int]) -> str:
        entities = sorted(
            (self._level.entities[index] for index in indices), key=lambda each: not isinstance(each, Ability)
        )
        names = " and ".join(map(self.name, entities[:_MOST_NAMED]))
        return f"{names} and others" if len(indices) > _MOST_NAMED else names

    def _why_stopped(self, outcome: Outcome, whom: str) -> str:
        if outcome.stop_reason is StopReason.SHUT_IN:
            gates = "".join(f", {name}" for name in self._gate_names)
            return f"walls{gates} or hazards seem to shut {whom} in"
        if outcome.stop_reason is StopReason.EXHAUSTED:
            return "the search ran out of moves to try"
        return f"the {self._seconds:g} s ran out"


def _describe_run(goal: Entity, outcome: Outcome) -> str:
    run = f"by a run of {len(outcome.inputs) / RATE:.1f} s"
    if goal.role is Role.EXIT:
        return run
    action = "dies there, comes back" if goal.role is Role.CHECKPOINT else "takes it"
    dying = ". Its way out needs a death: none without one was found" if outcome.deaths else ""
    return f"{run} that {action} and gets out{dying}"
