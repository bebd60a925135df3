"""`quadhop share`: putting a campaign in one zip, which is test-opened before it is written."""

import warnings
from collections.abc import Iterable
from pathlib import Path

from atlas_core import AssetError, AssetWarning
from atlas_core.errors import ErrorKind
from atlas_core.files import refuse_unwritable, write_outputs
from game.audio.decode import SoundDecoder
from game.campaigns.campaign import Campaign, open_sandboxed
from game.campaigns.campaign_faults import campaign_faults
from game.campaigns.level.letter_case import case_collisions
from game.campaigns.origin.origin import SandboxedFolder
from game.campaigns.sharing.bundle import files_used, zip_bytes
from game.errors import GameError


def share(campaign: Campaign, out: Path) -> int:
    """Write the zip and return its size."""
    refuse_unwritable(out)
    data, _ = checked_zip(campaign, out)
    write_outputs({out: data})
    return len(data)


def checked_zip(
    campaign: Campaign, out: Path, extra_files: Iterable[Path] = ()
) -> tuple[bytes, SandboxedFolder]:
    """Return a campaign's zip, and the unpacked copy in which it was tested.

    Raises an error if a level, scene, hat or tune would fail in the zip, which `out` names.
    """
    refuse_faults(campaign)
    files = [*files_used(campaign), *extra_files]
    _check_letter_case(files)
    data = zip_bytes(campaign, files)
    copy = SandboxedFolder.unpacking(out, data)
    refuse_faults(open_sandboxed(copy), "Refer to it by a relative path")
    return data, copy


def _check_letter_case(files: list[Path]) -> None:
    """Report paths that differ only in case. Opening the zip here would not show how other systems treat them."""
    for first, second in case_collisions(files):
        if first.samefile(second):
            remedy = "Spell it one way, or the zip fails on Linux; nothing was written"
            cause = f"the letter case differs from {first}, which is also used. {remedy}"
            raise AssetError(second, cause, kind=ErrorKind.LETTER_CASE)
        cause = "differ only in letter case, so on Windows and macOS one replaces the other"
        warnings.warn(f"{first} and {second} {cause}", AssetWarning, stacklevel=3)


def refuse_faults(campaign: Campaign, remedy: str = "Mend it, or leave it out of campaign.toml") -> None:
    if faults := [entry.summary.fault for entry in campaign.entries if entry.summary.fault]:
        more = f" ({len(faults) - 1} more, which `quadhop levels` lists)" if len(faults) > 1 else ""
        raise GameError(f"{faults[0].rstrip('.')}{more}. {remedy}; nothing was written")
    if errors := campaign_faults(campaign):
        raise GameError(f"nothing was written: {errors[0]}")
    with campaign.origin.reading():
        for tune in campaign.own_tunes:
            SoundDecoder(tune)  # raises AssetError if it does not decode
