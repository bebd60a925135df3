"""The campaigns that the player has added: each is a copy, in a folder of its own."""

import filecmp
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from atlas_core import AssetError
from atlas_core.files import clear_temp_files, temp_prefix
from game.campaigns.campaign import Campaign, open_campaign, open_sandboxed
from game.campaigns.manifest.manifest import manifest_text
from game.campaigns.names import first_unused
from game.campaigns.origin.identity import added_folder, storage_name
from game.campaigns.origin.origin import SandboxedFolder
from game.campaigns.sharing.bundle import zip_bytes
from game.paths import user_folder


class Addition(NamedTuple):
    """The outcome of adding a campaign."""

    campaign: Campaign  # the copy
    is_update: bool
    kept: Path | None  # the earlier copy, if it held anything that the new one does not

    @property
    def verb(self) -> str:
        return "Updated" if self.is_update else "Added"

    @property
    def notes(self) -> list[str]:
        """Anything else that the player should be told."""
        notes = []
        campaign_id = self.campaign.manifest.id
        if self.kept:
            notes.append(f"The earlier copy is kept in {self.kept}")
        if not self.is_update and self.campaign.local_id != campaign_id:
            notes.append(f"A different campaign has the id {campaign_id}. Each keeps its own progress.")
        return notes


def _copy_with_time(source: str, target: str) -> None:
    """Copy a file with its time, which says whether an atlas is stale. `shutil.copy2` fails under Wine 8."""
    shutil.copystat(source, shutil.copyfile(source, target))


def _would_lose(home: Path, draft: Path) -> bool:
    """Say whether the earlier copy has a file that the new one lacks, or has with other contents."""
    files = [path.relative_to(home) for path in home.rglob("*") if path.is_symlink() or not path.is_dir()]
    filecmp.clear_cache()  # it goes by sizes and times, and a zip's times are coarse
    same, _, _ = filecmp.cmpfiles(home, draft, files, shallow=False)
    return len(same) < len(files)


def _replace_folder(draft: Path, home: Path, aside: Path) -> bool:
    """Move the draft to `home`, and an earlier copy to `aside`. Return whether there was an earlier copy."""
    try:
        if replaces := home.exists():
            home.rename(aside)
        draft.rename(home)
    finally:
        if aside.exists() and not home.exists():  # on Windows a virus scanner may be holding the draft
            aside.rename(home)
    return replaces


def added() -> list[Campaign | AssetError]:
    """Return each added campaign, or the reason why it does not open."""
    found: list[Campaign | AssetError] = []
    for folder in sorted(added_folder().glob("[!.]*/")):
        try:
            found.append(open_sandboxed(SandboxedFolder(folder)))
        except AssetError as error:
            found.append(error)
    return found


def add(path: Path) -> Addition:
    """Copy a campaign to the player's folder. It replaces only an earlier version of itself."""
    campaign = source = open_campaign(path)
    if not campaign.origin.is_sandboxed:
        campaign = open_sandboxed(SandboxedFolder.unpacking(path, zip_bytes(campaign)))
    if campaign.playable_from(0) is None:  # it must not replace a version that plays
        advice = "No level of it plays, so it was not added; `quadhop share` makes a zip that is whole"
        raise AssetError(path, f"{campaign.entries[0].summary.fault.rstrip('.')}. {advice}")
    source.claim_saves()
    origin, manifest = campaign.origin, campaign.manifest
    home = added_folder() / storage_name(source.local_id)
    assert isinstance(origin, SandboxedFolder)
    try:
        home.parent.mkdir(parents=True, exist_ok=True)
        if not manifest.path.exists():  # its id came from the name of the zip
            manifest.path.write_text(manifest_text(manifest), "utf-8")
        # Copy it beside its home first, so that a full disk leaves an earlier version whole.
        clear_temp_files(home.parent)
        # Windows deletes no file that another program has open. That is left for `clear_temp_files`.
        with TemporaryDirectory(prefix=temp_prefix(), dir=home.parent, ignore_cleanup_errors=True) as spare:
            draft = shutil.copytree(origin.root, Path(spare, "new"), copy_function=_copy_with_time)
            kept = None
            if _would_lose(home, draft):
                kept = first_unused(user_folder().absolute() / "replaced", f"{home.name}.")
                kept.parent.mkdir(exist_ok=True)
            replaces = _replace_folder(draft, home, kept or Path(spare, "old"))
    except OSError as error:
        raise AssetError(home, f"cannot be written: {error.strerror or error}") from error
    return Addition(open_sandboxed(SandboxedFolder(home)), replaces, kept)
