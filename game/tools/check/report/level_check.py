"""The check of one level: reading it and finding its mistakes before the search, and reporting after it."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from dataclasses import dataclass, replace
from time import monotonic

from atlas_core import AssetError, AssetWarning
from atlas_core.files import refuse_unwritable, write_generated
from game.campaigns.findings import Finding
from game.campaigns.level.level_file import LevelFile
from game.errors import GameError
from game.kinds import TILE_KINDS
from game.kinds.rules.goals import Exit
from game.saves.replay import Replay, play_back, replay_beside, replay_bytes
from game.sim import abilities
from game.sim.entity import Role
from game.tools.check.goals.attempts import Fault, Outcome
from game.tools.check.goals.proof import Proof
from game.tools.check.lint import replay_proof
from game.tools.check.lint.mistakes import read_with_mistakes
from game.tools.check.lint.source import LevelSource
from game.tools.check.report.reach_picture import Miss, save_reach_picture
from game.tools.check.report.report import Report
from game.tools.check.report.tightest import difficulty_of
from game.tools.check.report.verdicts import VerdictWriter, is_out_of_reach


@dataclass(frozen=True)
class Options:
    seconds: float = 100  # for each level, its loading included
    save: bool = False
    difficulty: bool = False


def _whether_needed(left_out: str, first_exit: Outcome) -> str:
    if not first_exit.fault:
        return f"The level can be won without {left_out}."
    if first_exit.is_undecided:
        return f"No way was found without {left_out} in the time: the longer --seconds is, the surer that is."
    return f"The level seems to need {left_out}: the search ended with no way found."


@dataclass
class LevelCheck:
    source: LevelSource
    options: Options
    report: Report
    whole: LevelFile
    searched: LevelFile  # the level without the classes that are left out
    proof: Proof
    load_seconds: float

    @classmethod
    def start(cls, source: LevelSource, options: Options) -> LevelCheck | Report:
        """Read the level and plan its proof. If mistakes leave nothing to search, return the finished report."""
        began = monotonic()
        with source.origin.reading():
            # Mistakes are those of the whole level: a door has lost no key because keys are left out.
            whole, findings = read_with_mistakes(replace(source, without=frozenset()))
            notes = list(whole.notes) if whole else []
            report = Report(source.path, findings, notes=notes, without=sorted(source.without))
            is_unplayable = any(finding.fatal for finding in findings)
            if whole is None or not whole.level.with_role(Role.EXIT) or is_unplayable:
                return report.with_paths_shown_by(source.origin)
            searched = source.read([]) if source.without else whole
            replay = replay_proof.winning_inputs(source, searched)
        refuse_unwritable(replay_beside(source.path) if options.save else None)
        load_seconds = monotonic() - began
        proof = Proof(searched.level, options.seconds - load_seconds, replay, options.difficulty)
        return cls(source, options, report, whole, searched, proof, load_seconds)

    def finish(self) -> Report:
        report, misses = self.report, []
        writer = VerdictWriter(self.searched, self.proof, self.options.seconds)
        for goal, outcome in self.proof.outcomes():
            if is_out_of_reach(goal, outcome):
                name = writer.name(goal)
                report.notes.append(f"No way to {name} was found, so no way on from it was sought.")
                continue
            report.verdicts.append(writer.verdict(goal, outcome))
            if outcome.fault and outcome.fault is not Fault.NO_EXIT_PROVEN:
                misses.append(Miss(goal.box.center, writer.nearest_point(goal, outcome)))
        if self.proof.first_exit.fault is Fault.KILLS:
            report.findings.append(self._deadly_start())
        if self.proof.used_replay:
            report.notes.append(replay_proof.note(self.source, self.searched))
            if self.options.save:  # the run to the exit is in that file already
                report.replay = replay_beside(self.source.path)
        elif self.options.save and not self.proof.first_exit.fault:
            self._save_replay(self._run_to_main_exit())
        if self.proof.sections:
            report.difficulty = difficulty_of(self.searched, list(self.proof.sections.values()))
        report.notes += self._advice()
        for name in sorted(self.source.without - abilities.BY_NAME.keys() - self._classes_present()):
            report.notes.append(f"The level has no object of class {name}.")
        if misses and self.whole.unit_hint:
            report.notes.append(self.whole.unit_hint)
        if misses and not self.source.origin.is_sandboxed:
            self._save_picture(misses)
        return report.with_paths_shown_by(self.source.origin)

    def _advice(self) -> Iterator[str]:
        """Yield notes on what to make of the search. Most are left out while there are mistakes to mend."""
        first = self.proof.first_exit
        if self.source.without:
            yield _whether_needed(" and ".join(self.report.without), first)
        if self.report.findings or (self.source.without and first.fault):
            return
        if first.fault and replay_proof.boss_names(self.searched):
            yield replay_proof.hint(self.source, self.searched)
        if first.fault and not first.is_undecided:
            return  # the other goals had no turn, and more time would give them none
        if any(outcome.is_undecided for _, outcome in self.proof.outcomes()):
            yield "The time ran out, so the level may be sound: --seconds gives the search longer."

    def _classes_present(self) -> set[str]:
        """Return the classes that the level uses. Every class of ground is assumed to be among them."""
        names = (name for entry in self.whole.placed for name in (entry.kind.name, entry.variant.name))
        return {*TILE_KINDS, *names}

    def _deadly_start(self) -> Finding:
        start = next((entry for entry in self.searched.placed if entry.kind.role is Role.START), None)
        cell = self.searched.cell_at(*self.searched.level.spawn)
        problem = f"the hero dies within half a second of starting at cell {cell}, every time"
        file, place = (start.file, start.place) if start else (self.whole.path, "")
        return Finding("spawn-kills", file, place, problem, "Start him on safe ground.")

    def _run_to_main_exit(self) -> bytes:
        """Return the run to the first proven exit that is no secret one, or else to the first exit."""
        proven = ((goal, outcome) for goal, outcome in self.proof.outcomes() if not outcome.fault)
        main = (outcome for goal, outcome in proven if isinstance(goal, Exit) and not goal.opens)
        return next(main, self.proof.first_exit).inputs

    def _save_replay(self, inputs: bytes) -> None:
        if self.searched is not self.whole:
            end = play_back(self.whole.level, inputs)
            if not end.finished or end.deaths:
                note = "No replay was saved: with everything in the level, the run does not win."
                self.report.notes.append(note)
                return
            inputs = inputs[: end.tick]
        self.report.replay = replay_beside(self.source.path)
        write_generated(self.report.replay, replay_bytes(self.source.path.stem, Replay(inputs)))

    def _save_picture(self, misses: list[Miss]) -> None:
        out = self.source.path.with_suffix(".reach.png")
        try:
            save_reach_picture(self.whole, self.proof.visited_cells, misses, out)
            self.report.picture = out
        except (AssetError, GameError) as error:
            warnings.warn(f"no picture of the search: {error}", AssetWarning, stacklevel=2)
