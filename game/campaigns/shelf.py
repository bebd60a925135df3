"""The campaigns that the player has added: each is a copy, in a folder of its own."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from atlas_core import AssetError
from atlas_core.files import clear_drafts, draft_prefix
from game.campaigns.bundle import zip_bytes
from game.campaigns.campaign import Campaign, open_campaign, open_sealed
from game.campaigns.manifest import manifest_text
from game.campaigns.origin import Sealed
from game.paths import user_folder


def _shelf() -> Path:
    return user_folder().absolute() / "campaigns"


def _copy_with_time(source: str, target: str) -> None:
    """Its time says whether an atlas is older than an image. `copy2` calls what Wine 8 lacks."""
    shutil.copystat(source, shutil.copyfile(source, target))


def _swap(draft: Path, home: Path, aside: Path) -> bool:
    """Returns whether there was an earlier copy."""
    try:
        if replaces := home.exists():
            home.rename(aside)
        draft.rename(home)
    finally:
        if aside.exists() and not home.exists():  # on Windows a virus scanner may be holding the draft
            aside.rename(home)
    return replaces


def added() -> list[Campaign | AssetError]:
    """Each campaign, or why it does not open."""
    found: list[Campaign | AssetError] = []
    for folder in sorted(_shelf().glob("[!.]*/")):
        try:
            found.append(open_sealed(Sealed(folder)))
        except AssetError as error:
            found.append(error)
    return found


def add(path: Path) -> tuple[Campaign, bool]:
    """Returns the copy, and whether it replaced an earlier one with its id. Progress is kept either way."""
    campaign = open_campaign(path)
    if not campaign.origin.sealed:
        campaign = open_sealed(Sealed.unpacking(path, zip_bytes(campaign)))
    if campaign.playable_from(0) is None:  # it must not replace a version that plays
        advice = "No level of it plays, so it was not added; `quadhop share` makes a zip that is whole"
        raise AssetError(path, f"{campaign.entries[0].summary.fault.rstrip('.')}. {advice}")
    origin, manifest, home = campaign.origin, campaign.manifest, _shelf() / campaign.storage_name
    assert isinstance(origin, Sealed)
    try:
        home.parent.mkdir(parents=True, exist_ok=True)
        if not manifest.path.exists():  # its id came from the name of the zip
            manifest.path.write_text(manifest_text(manifest), "utf-8")
        # Copied beside its home first, so that a full disk leaves an earlier version whole.
        clear_drafts(home.parent)
        # Windows deletes no file that another program has open. That is left for `clear_drafts`.
        with TemporaryDirectory(prefix=draft_prefix(), dir=home.parent, ignore_cleanup_errors=True) as spare:
            draft = shutil.copytree(origin.root, Path(spare, "new"), copy_function=_copy_with_time)
            replaces = _swap(Path(draft), home, Path(spare, "old"))
    except OSError as error:
        raise AssetError(home, f"cannot be written: {error.strerror or error}") from error
    return open_sealed(Sealed(home)), replaces
