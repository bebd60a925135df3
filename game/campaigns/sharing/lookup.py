"""Finding the level or the campaign that a name on the command line means."""

import warnings
from contextlib import suppress
from itertools import chain
from os.path import lexists, realpath
from pathlib import Path

from atlas_core import AssetError, AssetWarning
from atlas_core.errors import ErrorKind, nearest_hint
from game.campaigns.campaign import Campaign, LevelEntry, is_campaign, main_campaign, open_campaign
from game.campaigns.level.maps import maps_in, maps_of_world
from game.campaigns.manifest.custom_kinds import NO_CUSTOM_KINDS, custom_kinds_of
from game.campaigns.manifest.manifest import MANIFEST, manifest_in
from game.campaigns.sharing.installed import added
from game.paths import LEVELS, TILED_PROJECT


def find(name: str) -> Path | Campaign:
    """Return a map's path or a campaign. A level of the current folder wins over a built-in one with its id."""
    path = Path(name)
    levels = {} if path.is_file() or path.name != name else _built_in_levels() | _levels_here()
    if name in levels:
        return levels[name]
    if is_campaign(path):
        return open_campaign(path)
    if path.exists():
        return path
    installed = {campaign.local_id: campaign for campaign in added() if isinstance(campaign, Campaign)}
    main = main_campaign()
    # The game's own campaign has the name of its folder in a checkout, so that one command works everywhere.
    installed = {LEVELS.name if main.is_own else main.manifest.id: main} | installed
    if name in installed:
        return installed[name]
    if "*" in name or "?" in name:  # a wildcard that matched would have been replaced
        raise AssetError(path, "file not found: no name matches it", kind=ErrorKind.MISSING_FILE)
    if not path.suffix:
        hint = nearest_hint(name, [*levels, *installed])
        raise AssetError(path, f"no such level, campaign or file (`quadhop levels` lists the game's){hint}")
    return path  # reading it says what is wrong


def campaign_with_map(path: Path) -> Campaign | None:
    """Return the campaign whose map of the lands is this file. A faulty manifest is left for others to report."""
    with suppress(AssetError):
        campaign = _campaign_in(designers_folder(path.absolute().parent))
        if campaign and campaign.manifest.map and realpath(campaign.manifest.map) == realpath(path):
            return campaign
    return None


def find_level(name: str) -> Path:
    found = find(name)
    if isinstance(found, Campaign):
        raise AssetError(name, "it is a folder or a campaign, where one map is needed")
    return found


def find_campaign(name: str) -> Campaign:
    found = find(name)
    return found if isinstance(found, Campaign) else open_campaign(found)


def locate_level(level: Path, strict: bool = False) -> tuple[LevelEntry, Campaign | None]:
    """Return the level that a map is or belongs to, with the campaign whose manifest lists it, if any.

    An unlisted map still has the art of its folder. Unless `strict`, a faulty manifest is only a warning.
    """
    folder = designers_folder(level.absolute().parent)
    try:
        campaign = _campaign_in(folder)
    except AssetError as error:
        if strict:
            raise
        message = f"{error}; the level is played without the campaign's art, sound and classes"
        for text in (message, *getattr(error, "__notes__", ())):
            warnings.warn(text, AssetWarning, stacklevel=2)
        campaign = None
    if not campaign:
        custom_kinds = custom_kinds_of(folder / MANIFEST) if folder else NO_CUSTOM_KINDS
        return LevelEntry(level, custom_kinds=custom_kinds), None
    wanted = realpath(level)
    listed = (entry for entry in campaign.entries if realpath(entry.path) == wanted)
    in_world = (entry for entry in campaign.entries if wanted in maps_of_world(entry.path))
    if entry := next(chain(listed, in_world), None):
        return entry, campaign
    return LevelEntry(level, custom_kinds=campaign.manifest.custom_kinds), None


def designers_folder(inside: Path) -> Path | None:
    """Return the nearest folder, at or above this one, with a manifest, or else with our Tiled project."""
    folders = (inside, *inside.parents)
    for folder in folders:
        with suppress(AssetError):  # a folder above may be closed to us
            if manifest_in(folder):
                return folder
    return next((folder for folder in folders if lexists(folder / TILED_PROJECT)), None)


def _campaign_in(folder: Path | None) -> Campaign | None:
    return open_campaign(folder) if folder and manifest_in(folder) else None


def _built_in_levels() -> dict[str, Path]:
    return maps_in(LEVELS) | {entry.id: entry.path for entry in main_campaign().entries}


def _levels_here() -> dict[str, Path]:
    folder = designers_folder(Path.cwd())
    campaign = _campaign_in(folder)
    listed = {entry.id: entry.path for entry in campaign.entries} if campaign else {}
    return (maps_in(folder) if folder else {}) | listed | maps_in(Path())
