"""What a name on the command line means."""

import warnings
from contextlib import suppress
from os.path import lexists
from pathlib import Path

from atlas_core import AssetError, AssetWarning
from atlas_core.errors import nearest_hint
from game.campaigns.campaign import Campaign, Entry, is_campaign, manifest_in, maps_in, open_campaign
from game.campaigns.shelf import added
from game.paths import LEVELS, TILED_PROJECT


def find(name: str) -> Path | Campaign:
    """A map's path, or a campaign. Of levels with one id, that of the folder we are in wins over the game's."""
    path = Path(name)
    levels = {} if path.is_file() or path.name != name else maps_in(LEVELS) | _levels_here()
    if name in levels:
        return levels[name]
    if is_campaign(path):
        return open_campaign(path)
    if path.exists():
        return path
    shelved = {it.manifest.id: it for it in added() if isinstance(it, Campaign)}
    if name in shelved:
        return shelved[name]
    if not path.suffix:
        hint = nearest_hint(name, [*levels, *shelved])
        raise AssetError(path, f"no such level, campaign or file (`quadhop levels` lists the game's){hint}")
    return path  # reading it says what is wrong


def find_level(name: str) -> Path:
    found = find(name)
    if isinstance(found, Campaign):
        raise AssetError(name, "it is a folder or a campaign, where one map is needed")
    return found


def find_campaign(name: str) -> Campaign:
    found = find(name)
    return found if isinstance(found, Campaign) else open_campaign(found)


def place_of(level: Path) -> tuple[Entry, Campaign | None]:
    """A map as a level of the campaign whose manifest lists it, or else on its own."""
    try:
        campaign = _campaign_in(_designers_folder(level.absolute().parent))
    except AssetError as error:
        warnings.warn(f"{error}; the level is played on its own", AssetWarning, stacklevel=2)
        campaign = None
    for entry in campaign.entries if campaign else ():
        if entry.path.resolve() == level.resolve():
            return entry, campaign
    return Entry(level), None


def _designers_folder(inside: Path) -> Path | None:
    """The nearest folder, at or above this one, with a manifest; failing that, with our Tiled project."""
    folders = (inside, *inside.parents)
    for folder in folders:
        with suppress(AssetError):  # a folder above may be closed to us
            if manifest_in(folder):
                return folder
    return next((folder for folder in folders if lexists(folder / TILED_PROJECT)), None)


def _campaign_in(folder: Path | None) -> Campaign | None:
    return open_campaign(folder) if folder and manifest_in(folder) else None


def _levels_here() -> dict[str, Path]:
    folder = _designers_folder(Path.cwd())
    campaign = _campaign_in(folder)
    listed = {entry.id: entry.path for entry in campaign.entries} if campaign else {}
    return (maps_in(folder) if folder else {}) | listed | maps_in(Path())
