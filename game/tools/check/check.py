"""`quadhop check`: every mistake in a level, then a proof that it can be won."""

import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from atlas_core import AssetError, AssetWarning, load_map
from atlas_core.files import spelling_on_disk
from game.audio.decode import Decoder
from game.campaigns.campaign import Campaign
from game.campaigns.findings import Finding
from game.campaigns.level_file import LevelFile, build_level
from game.campaigns.origin import Origin
from game.errors import GameError
from game.saves.replay import Replay, encode, own_replay, write_replay
from game.sim.things import Role
from game.sim.tuning import RATE
from game.tools.check.proof import Proof, Verdict, prove
from game.tools.check.reach_picture import save_reach_picture
from game.tools.progress import counting


@dataclass
class Report:
    path: Path
    findings: list[Finding] = field(default_factory=list)
    goals: list[dict[str, Any]] = field(default_factory=list)
    picture: Path | None = None
    replay: Path | None = None

    @property
    def passed(self) -> bool:
        return not self.findings and all(goal["proven"] for goal in self.goals)

    def as_shown_by(self, origin: Origin) -> "Report":
        shown = origin.shown
        findings = [replace(it, file=Path(shown(it.file)), problem=shown(it.problem)) for it in self.findings]
        return replace(self, path=Path(shown(self.path)), findings=findings)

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
        files = {
            name: path and str(path) for name, path in (("picture", self.picture), ("replay", self.replay))
        }
        return {
            "level": str(self.path),
            "passed": self.passed,
            "findings": findings,
            "goals": self.goals,
        } | files

    def __str__(self) -> str:
        lines = [
            f"{self.path}: {'passed' if self.passed else 'FAILED'}",
            *(f"  {it}" for it in self.findings),
        ]
        for goal in self.goals:
            name = f"  {goal['goal']} (object {goal['object']})"
            if goal["proven"]:
                lines.append(f"{name}: proven, by a run of {goal['ticks'] / RATE:.1f} s")
            else:
                lines.append(
                    f"{name}: not proven: {goal['reason']}. Farthest place: cell {tuple(goal['farthest'])}"
                )
        if not self.goals and self.path.suffix.lower() != ".toml":
            lines.append("  The search for a way through waits until the above is mended.")
        lines += [f"  Where the hero got to: {self.picture}"] * bool(self.picture)
        return "\n".join(lines + [f"  Replay saved: {self.replay}"] * bool(self.replay))


def check_all(
    subjects: Iterable[Path | Campaign], seconds: float, save: bool, dashes: bool
) -> Iterator[Report]:
    for subject in subjects:
        if isinstance(subject, Campaign):
            yield from _check_campaign(subject, seconds, save, dashes)
        else:
            yield check(subject, seconds, save, dashes)


def _check_campaign(campaign: Campaign, seconds: float, save: bool, dashes: bool) -> Iterator[Report]:
    """A report for each level, after one for the manifest if a tune is at fault."""
    origin, tunes = campaign.origin, Report(campaign.manifest.path)
    if save and origin.sealed:
        raise GameError(
            "--save writes beside each map, so it needs the campaign's folder, not a zip or a copy"
        )
    for tune in campaign.own_tunes:
        try:
            Decoder(tune)
        except AssetError as error:
            tunes.findings.append(replace(_finding(error), remedy="Mend the file, or the land's music key."))
    if tunes.findings:
        yield tunes.as_shown_by(origin)
    for entry in campaign.entries:
        with origin.reading():
            report = check(entry.path, seconds, save, dashes, picture=not origin.sealed)
        yield report.as_shown_by(origin)


def check(
    path: Path, seconds: float, save: bool = False, dashes: bool = True, picture: bool = True
) -> Report:
    report = Report(path)
    file = _load(path, report.findings)
    if (
        file is None
        or any(finding.fatal for finding in report.findings)
        or not file.level.with_role(Role.EXIT)
    ):
        return report
    with counting(f"Searching {path.name}") as progress:
        proof = prove(file.level, seconds, progress, dashes)
    report.goals = [_goal(file, verdict) for verdict in proof.verdicts]
    if save and (inputs := proof.verdicts[0].inputs) is not None:
        report.replay = own_replay(path)
        write_replay(report.replay, path.stem, Replay(inputs))
    if picture and not proof.proven:
        report.picture = _picture(file, proof, path.with_suffix(".reach.png"))
    return report


def _load(path: Path, findings: list[Finding]) -> LevelFile | None:
    faults: list[AssetError] = []
    file = None
    try:
        tilemap = load_map(path, faults=faults)
        # Where the disk ignores case these load, and then fail for everyone on Linux.
        for source in tilemap.files[1:]:
            if (
                source.exists()
                and (real := spelling_on_disk(source))
                and real.parts[-3:] != source.parts[-3:]
            ):
                faults.append(AssetError(source, f"the letter case differs from {real}"))
        file = build_level(tilemap)
    except AssetError as error:
        faults.append(error)
    findings += [_finding(fault) for fault in faults] + (file.findings if file else [])
    return file


def _finding(fault: AssetError) -> Finding:
    if "letter case differs" in fault.cause:
        kind, remedy = "letter-case", "Spell the path as the file is named, or it fails on Linux."
    elif "file not found" in fault.cause:
        kind, remedy = "missing-file", "Put the file back, or locate it again in Tiled."
    elif "is not a valid" in fault.cause:
        kind, remedy = "wrong-type", "Set the property again in Tiled."
    else:
        kind, remedy = "unreadable", "Mend the file, or go back to a saved copy."
    return Finding(kind, fault.path, fault.place, fault.cause, remedy)


def _goal(file: LevelFile, verdict: Verdict) -> dict[str, Any]:
    goal = {"goal": verdict.goal.name, "object": verdict.goal.object_id, "proven": verdict.inputs is not None}
    if verdict.inputs is not None:
        return goal | {"ticks": len(verdict.inputs), "inputs": encode(verdict.inputs)}
    cell = [verdict.nearest[0] // file.tilemap.tile_width, verdict.nearest[1] // file.tilemap.tile_height]
    return goal | {"reason": verdict.reason, "farthest": cell}


def _picture(file: LevelFile, proof: Proof, out: Path) -> Path | None:
    try:
        save_reach_picture(file, proof, out)
    except (AssetError, GameError) as error:
        warnings.warn(f"no picture of the search: {error}", AssetWarning, stacklevel=2)
        return None
    return out
