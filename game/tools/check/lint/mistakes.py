"""Reading a level, with every mistake in it and in its files as a finding."""

from atlas_core import AssetError
from game.campaigns.findings import Finding
from game.campaigns.level.letter_case import miscased
from game.campaigns.level.level_file import LevelFile
from game.tools.check.lint.source import Source


def read_with_mistakes(source: Source) -> tuple[LevelFile | None, list[Finding]]:
    faults: list[AssetError] = []
    file = None
    try:
        file = source.read(faults)
        faults += miscased(file.files, file.path)
    except AssetError as error:
        faults.append(error)
    return file, [finding_of(fault) for fault in faults] + (file.findings if file else [])


def finding_of(fault: AssetError) -> Finding:
    if "letter case differs" in fault.cause:
        kind, remedy = "letter-case", "Spell the path as the file is named, or it fails on Linux."
    elif "file not found" in fault.cause:
        kind, remedy = "missing-file", "Put the file back, or locate it again in Tiled."
    elif "is not a valid" in fault.cause:
        kind, remedy = "wrong-type", "Set the property again in Tiled."
    else:
        kind, remedy = "unreadable", "Mend the file, or go back to a saved copy."
    return Finding(kind, fault.path, fault.place, fault.cause, remedy)
