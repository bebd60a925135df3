"""The entry points of `quadhop check`, which take levels and campaigns and give a report for each level."""

import warnings
from collections.abc import Collection, Generator, Sequence
from pathlib import Path
from typing import NamedTuple

from atlas_core import AssetError, AssetWarning
from atlas_core.errors import nearest_hint
from game.audio.decode import SoundDecoder
from game.campaigns.campaign import Campaign, LevelEntry
from game.campaigns.campaign_faults import exits_to_nowhere, manifest_faults
from game.campaigns.level.letter_case import letter_case_faults
from game.campaigns.level.maps import is_world
from game.campaigns.sharing.lookup import locate_level
from game.campaigns.story_files import story_files
from game.errors import GameError
from game.kinds import OBJECT_KINDS, TILE_KINDS
from game.sim import abilities
from game.sim.entity import Role
from game.tools.check.lint.mistakes import manifest_finding_of
from game.tools.check.lint.source import LevelSource
from game.tools.check.report.level_check import Options
from game.tools.check.report.report import Report
from game.tools.check.workers.pool import usable_cores
from game.tools.check.workers.schedule import Schedule
from game.tools.progress import progress_bar


class CannotLeaveOutError(GameError):
    """`--without` was given a name that is no class, or a class that no level can do without."""


class _Level(NamedTuple):
    source: LevelSource
    entry: LevelEntry
    campaign: Campaign | None  # the one that lists it, if any


def check(path: Path, seconds: float, save: bool = False, without: Collection[str] = ()) -> Report:
    [report] = check_all([path], Options(seconds, save), without)
    return report


def check_all(
    subjects: Sequence[Path | Campaign], options: Options, without: Collection[str] = (), workers: int = 0
) -> Generator[Report, None, None]:
    """Yield a report for each level, in order. A campaign whose manifest has mistakes first gets one for that."""
    groups = [_levels(subject, options, frozenset(without)) for subject in subjects]
    sources = [level.source for group in groups for level in group]
    _validate_without(without, sources)
    schedule = Schedule(sources, options, workers or usable_cores())
    number = 0
    try:
        for subject, group in zip(subjects, groups, strict=True):
            if isinstance(subject, Campaign) and (manifest := _check_manifest(subject)).findings:
                yield manifest
            for source, entry, campaign in group:
                among = f" ({number + 1} of {len(sources)})" if len(sources) > 1 else ""
                with progress_bar(f"Searching {source.path.name}{among}") as progress:
                    report = schedule.wait_for_report(number, progress)
                if campaign:
                    # This loads the level again, and its warnings have been given already.
                    with warnings.catch_warnings(action="ignore", category=AssetWarning):
                        report.findings += exits_to_nowhere(campaign, entry)
                yield report  # only once the progress bar is gone, since that captures what is printed
                number += 1
    finally:
        schedule.stop()


def _levels(subject: Path | Campaign, options: Options, without: frozenset[str]) -> list[_Level]:
    if not isinstance(subject, Campaign):
        # Without its manifest a map's classes are unknown, so a faulty one is an error, as it is for a campaign.
        entry, campaign = locate_level(subject, strict=True)
        # A map of a world stands for the whole world. Any other path is shown as it was typed.
        path = entry.path if is_world(entry.path) and not is_world(subject) else subject
        return [_Level(LevelSource(path, custom_kinds=entry.custom_kinds, without=without), entry, campaign)]
    if options.save and subject.origin.is_sandboxed:
        raise GameError(
            "--save writes beside each map, so it needs the campaign's folder, not a zip or a copy"
        )
    return [
        _Level(LevelSource(entry.path, entry.origin, entry.custom_kinds, without), entry, subject)
        for entry in subject.entries
    ]


def _validate_without(without: Collection[str], sources: Sequence[LevelSource]) -> None:
    variants = (item for source in sources for item in source.custom_kinds.variants.items())
    kinds = OBJECT_KINDS | {name: variant.kind for name, variant in variants}
    needed = {name for name, kind in kinds.items() if kind.role in (Role.START, Role.EXIT)}
    known = sorted({*abilities.BY_NAME, *kinds, *TILE_KINDS} - needed)
    for name in without:
        if name in needed:
            raise CannotLeaveOutError(f"no level can be won without its {name}")
        if name not in known:
            hint = nearest_hint(name, known) or f"; expected one of {', '.join(known)}"
            raise CannotLeaveOutError(f"unknown class or ability {name!r}{hint}")


def _check_manifest(campaign: Campaign) -> Report:
    manifest, faults = campaign.manifest, manifest_faults(campaign)
    with campaign.origin.reading():
        levels = (entry.path for entry in campaign.entries)
        named = [
            *levels,
            *manifest.menu_art,
            *campaign.own_tunes,
            *story_files(manifest.story, manifest.path),
        ]
        faults += letter_case_faults(named, manifest.path)
    for tune in campaign.own_tunes:
        try:
            SoundDecoder(tune)
        except AssetError as error:
            faults.append(error)
    report = Report(manifest.path, [manifest_finding_of(fault) for fault in faults])
    return report.with_paths_shown_by(campaign.origin)
