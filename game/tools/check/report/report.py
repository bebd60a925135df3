"""What `check` says of one level, as text and as JSON."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from game.campaigns.findings import Finding
from game.campaigns.origin.origin import Origin

_MOST_UNTRIED = 3  # goals that get a line each


class Verdict(NamedTuple):
    row: dict[str, Any]  # for JSON; its keys are released
    line: str
    is_untried: bool = False


@dataclass
class Report:
    path: Path
    findings: list[Finding] = field(default_factory=list)
    verdicts: list[Verdict] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # no mistakes
    without: list[str] = field(default_factory=list)
    picture: Path | None = None
    replay: Path | None = None
    difficulty: Verdict | None = None

    @property
    def goals(self) -> list[dict[str, Any]]:
        return [it.row for it in self.verdicts]

    @property
    def is_proven(self) -> bool:
        return all(goal["proven"] for goal in self.goals)

    @property
    def passed(self) -> bool:
        return not self.findings and self.is_proven

    def as_shown_by(self, origin: Origin) -> "Report":
        shown = origin.shown
        findings = [replace(it, file=Path(shown(it.file)), problem=shown(it.problem)) for it in self.findings]
        return replace(self, path=Path(shown(self.path)), findings=findings, notes=[*map(shown, self.notes)])

    def as_json(self) -> dict[str, Any]:
        findings = [
            {
                "kind": it.kind,
                "file": str(it.file),
                "place": it.place,
                "problem": it.problem,
                "remedy": it.remedy,
            }
            for it in self.findings
        ]
        return {
            "level": str(self.path),
            "passed": self.passed,
            "findings": findings,
            "goals": self.goals,
            "picture": self.picture and str(self.picture),
            "replay": self.replay and str(self.replay),
            "notes": self.notes,
            "without": self.without,
            "difficulty": self.difficulty and self.difficulty.row,
        }

    def __str__(self) -> str:
        untried = [it for it in self.verdicts if it.is_untried]
        shown = [it for it in self.verdicts if not it.is_untried] + untried[:_MOST_UNTRIED]
        lines = [*map(str, self.findings), *(it.line for it in shown)]
        if len(untried) > _MOST_UNTRIED:
            lines.append(f"{len(untried) - _MOST_UNTRIED} more goals were not tried either.")
        if self.difficulty:
            lines.append(self.difficulty.line)
        lines += self.notes
        if not self.verdicts and self.path.suffix.lower() != ".toml":
            lines.append("The search for a way through waits until the mistakes are mended.")
        if self.picture:
            lines.append(f"Where the hero got to: {self.picture}")
        if self.replay:
            lines.append(f"Replay saved: {self.replay}")
        without = f", without {' and '.join(self.without)}" if self.without else ""
        return "\n  ".join([f"{self.path}: {'passed' if self.passed else 'FAILED'}{without}", *lines])
