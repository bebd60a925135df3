"""One level's check, before and after its search."""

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
from game.saves.replay import Replay, own_replay, play_back, replay_bytes
from game.sim.entity import Role
from game.tools.check.goals.attempts import Ending, Fault, Outcome
from game.tools.check.goals.proof import Proof
from game.tools.check.lint.mistakes import read_with_mistakes
from game.tools.check.lint.replay_proof import defiers_of, stand_in_for, stand_in_hint, stand_in_note
from game.tools.check.lint.source import DASH, Source
from game.tools.check.report.reach_picture import Miss, save_reach_picture
from game.tools.check.report.report import Report
from game.tools.check.report.tightest import difficulty_of
from game.tools.check.report.verdicts import Wording, is_out_of_reach


@dataclass(frozen=True)
class Options:
    seconds: float = 100  # for each level, its loading included
    save: bool = False
    difficulty: bool = False


def _need_of(left_out: str, way_out: Outcome) -> str:
    if not way_out.fault:
        return f"The level can be won without {left_out}."
    if way_out.ending is Ending.SPENT:
        return f"No way was found without {left_out} in the time: the longer --seconds is, the surer that is."
    return f"The level seems to need {left_out}: the search ended with no way found."


@dataclass
class Inspection:
    source: Source
    options: Options
    report: Report
    real: LevelFile
    searched: LevelFile  # with things left out, if any are
    proof: Proof
    load_seconds: float

    @classmethod
    def of(cls, source: Source, options: Options) -> Inspection | Report:
        """The finished report, if mistakes leave nothing to search."""
        began = monotonic()
        with source.origin.reading():
            # Mistakes are those of the whole level: a door has lost no key because keys are left out.
            real, findings = read_with_mistakes(replace(source, without=frozenset()))
            notes = list(real.notes) if real else []
            report = Report(source.path, findings, notes=notes, without=sorted(source.without))
            if real is None or any(it.fatal for it in findings) or not real.level.with_role(Role.EXIT):
                return report.as_shown_by(source.origin)
            searched = source.read([]) if source.without - {DASH} else real
            stand_in = stand_in_for(source, searched.level)
        refuse_unwritable(own_replay(source.path) if options.save else None)
        spent = monotonic() - began
        proof = Proof(searched.level, options.seconds - spent, stand_in, options.difficulty)
        return cls(source, options, report, real, searched, proof, spent)

    def conclude(self) -> Report:
        report, wording, misses = self.report, Wording(self.searched, self.proof, self.options.seconds), []
        for goal, outcome in self.proof.outcomes():
            if is_out_of_reach(goal, outcome):
                report.notes.append(
                    f"No way to {wording.name(goal)} was found, so no way on from it was sought."
                )
                continue
            report.verdicts.append(wording.verdict(goal, outcome))
            if outcome.fault and outcome.fault is not Fault.NO_EXIT_PROVEN:
                misses.append(Miss(goal.box.center, wording.farthest(goal, outcome)))
        if self.proof.first.fault is Fault.KILLS:
            report.findings.append(self._deadly_start())
        if self.proof.is_by_stand_in:
            report.notes.append(stand_in_note(self.source, self.searched.level))
            if self.options.save:  # the run to the exit is in that file already
                report.replay = own_replay(self.source.path)
        elif self.options.save and not self.proof.first.fault:
            self._save(self.proof.first.inputs)
        if self.proof.sections:
            report.difficulty = difficulty_of(self.searched, list(self.proof.sections.values()))
        report.notes += self._advice()
        for name in sorted(self.source.without - {DASH} - self._classes_left_out()):
            report.notes.append(f"The level has no object of class {name}.")
        if misses and self.real.unit_hint:
            report.notes.append(self.real.unit_hint)
        if misses and not self.source.origin.sealed:
            self._draw(misses)
        return report.as_shown_by(self.source.origin)

    def _advice(self) -> Iterator[str]:
        """What to make of the search. A mistake is to be mended first."""
        first = self.proof.first
        if self.source.without:
            yield _need_of(" and ".join(self.report.without), first)
        if self.report.findings or (self.source.without and first.fault):
            return
        if first.fault and defiers_of(self.searched.level):
            yield stand_in_hint(self.source, self.searched.level)
        if first.fault and first.ending is not Ending.SPENT:
            return  # the other goals had no turn, and more time would give them none
        if any(it.fault and it.ending is Ending.SPENT for _, it in self.proof.outcomes()):
            yield "The time ran out, so the level may be sound: --seconds gives the search longer."

    def _classes_left_out(self) -> set[str]:
        """Those of ground are taken to be."""
        return {*TILE_KINDS, *(name for it in self.real.placed for name in (it.kind.name, it.variant.name))}

    def _deadly_start(self) -> Finding:
        start = next((it for it in self.searched.placed if it.kind.role is Role.START), None)
        cell = self.searched.cell_at(*self.searched.level.spawn)
        problem = f"the hero dies within half a second of starting at cell {cell}, every time"
        file, place = (start.file, start.place) if start else (self.real.path, "")
        return Finding("spawn-kills", file, place, problem, "Start him on safe ground.")

    def _save(self, inputs: bytes) -> None:
        if self.searched is not self.real:
            end = play_back(self.real.level, inputs)
            if not end.finished or end.deaths:
                self.report.notes.append(
                    "No replay was saved: with everything in the level, the run does not win."
                )
                return
            inputs = inputs[: end.tick]
        self.report.replay = own_replay(self.source.path)
        write_generated(self.report.replay, replay_bytes(self.source.path.stem, Replay(inputs)))

    def _draw(self, misses: list[Miss]) -> None:
        out = self.source.path.with_suffix(".reach.png")
        try:
            save_reach_picture(self.real, self.proof.reached, misses, out)
            self.report.picture = out
        except (AssetError, GameError) as error:
            warnings.warn(f"no picture of the search: {error}", AssetWarning, stacklevel=2)
