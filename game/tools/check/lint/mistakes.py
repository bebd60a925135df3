"""Reading a level, with every mistake in it and in its files as a finding."""

from dataclasses import replace

from atlas_core import AssetError
from atlas_core.errors import ErrorKind
from game.campaigns.art.art_files import read_art
from game.campaigns.findings import Finding
from game.campaigns.level.letter_case import letter_case_faults
from game.campaigns.level.level_file import LevelFile
from game.tools.check.lint.source import LevelSource


def read_with_mistakes(source: LevelSource) -> tuple[LevelFile | None, list[Finding]]:
    """Return the level, or None if it cannot be read at all, and its findings."""
    faults: list[AssetError] = []
    file = None
    try:
        file = source.read(faults)
        faults += letter_case_faults(file.files, file.path)
    except AssetError as error:
        faults.append(error)
    # The level's faults include those of the art that the manifest names, which Tiled knows nothing of.
    art_faults: list[AssetError] = []
    if faults:
        read_art(source.custom_kinds, art_faults)
    of_art = set(map(str, art_faults))
    findings = [
        manifest_finding_of(fault) if str(fault) in of_art else _finding_of(fault) for fault in faults
    ]
    return file, findings + (file.findings if file else [])


def manifest_finding_of(fault: AssetError) -> Finding:
    return replace(_finding_of(fault), remedy="Mend the manifest, or the file that it names.")


def _finding_of(fault: AssetError) -> Finding:
    if fault.kind in (ErrorKind.LETTER_CASE, ErrorKind.IMAGE_LETTER_CASE):
        kind, remedy = "letter-case", "Spell the path as the file is named, or it fails on Linux."
    elif fault.kind in (ErrorKind.MISSING_FILE, ErrorKind.MISSING_IMAGE):
        kind, remedy = "missing-file", "Put the file back, or locate it again in Tiled."
    elif fault.kind is ErrorKind.WRONG_TYPE:
        kind, remedy = "wrong-type", "Set the property again in Tiled."
    else:
        kind, remedy = "unreadable", "Mend the file, or go back to a saved copy."
    return Finding(kind, fault.path, fault.place, fault.cause, remedy)
