"""What `check` says of one level, as text and as JSON."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from game.campaigns.findings import Finding
from game.campaigns.origin.origin import Origin

_MOST_UNTRIED = 3  # only this many untried goals get a line each


class Verdict(NamedTuple):
    """The result for one goal, or the level's difficulty, as JSON and as text."""

    row: dict[str, Any]  # its keys are documented, and must not change
    line: str
    is_untried: bool = False


@dataclass
class Report:
    path: Path
    findings: list[Finding] = field(default_factory=list)
    verdicts: list[Verdict] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # remarks that are not mistakes
    without: list[str] = field(default_factory=list)
    picture: Path | None = None
    replay: Path | None = None
    difficulty: Verdict | None = None

    @property
    def goals(self) -> list[dict[str, Any]]:
        return [verdict.row for verdict in self.verdicts]

    @property
    def passed(self) -> bool:
        return not self.findings and all(goal["proven"] for goal in self.goals)

    def with_paths_shown_by(self, origin: Origin) -> "Report":
        """Return a copy with each path as the user knows it, such as inside a zip and not where it was unpacked."""
        shown = origin.shown
        findings = [
            replace(finding, file=Path(shown(finding.file)), problem=shown(finding.problem))
            for finding in self.findings
        ]
        return replace(self, path=Path(shown(self.path)), findings=findings, notes=[*map(shown, self.notes)])

    def as_json(self) -> dict[str, Any]:
        keys = "kind", "file", "place", "problem", "remedy"
        findings = [{key: str(getattr(finding, key)) for key in keys} for finding in self.findings]
        return {
            "level": str(self.path),
            "passed": self.passed,
            "findings": findings,
            "goals": self.goals,
            "picture": str(self.picture) if self.picture else None,
            "replay": str(self.replay) if self.replay else None,
            "notes": self.notes,
            "without": self.without,
            "difficulty": self.difficulty.row if self.difficulty else None,
        }

    def __str__(self) -> str:
        tried = [verdict.line for verdict in self.verdicts if not verdict.is_untried]
        untried = [verdict.line for verdict in self.verdicts if verdict.is_untried]
        lines = [*map(str, self.findings), *tried, *untried[:_MOST_UNTRIED]]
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
