"""Choosing the levels, art and sound that go into an export."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from atlas_core.files import note_inputs
from game.campaigns.art.art_files import game_sprites
from game.campaigns.art.branding import USUAL_ICON
from game.campaigns.campaign import Campaign
from game.campaigns.manifest.manifest import MANIFEST
from game.campaigns.manifest.tunes import TUNES
from game.errors import GameError
from game.paths import ACTORS, ASSETS, DATA, EXPORTED_CAMPAIGN, LEVELS
from game.saves.replay import replay_beside
from game.tools.design.share import checked_zip, refuse_faults

_ASSET_FOLDERS = "atlases", "music", "sounds", "sprites"
_MENU_ATLASES = "actors", "overworld"
# Commands and Tiled leave these among the levels.
_LEFTOVERS = ".bak", ".reach.png", ".tiled-session", ".zip"


@contextmanager
def game_data(campaign: Campaign, out: Path) -> Iterator[dict[PurePosixPath, Path]]:
    """Yield each file by its place in the export's data folder. Raises an error if the campaign is faulty."""
    if campaign.is_own:
        refuse_faults(campaign)
        folders = LEVELS, *(ASSETS / name for name in _ASSET_FOLDERS)
        files = [
            file for folder in folders for file in _files_in(folder) if not file.name.endswith(_LEFTOVERS)
        ]
        note_inputs(files)
        yield _by_place(files, DATA)
        return
    # The title and the ending show a level's replay.
    replays = [replay for entry in campaign.entries if (replay := replay_beside(entry.path)).is_file()]
    _, copy = checked_zip(campaign, out, replays)
    own = _by_place(_files_in(copy.root), copy.root, EXPORTED_CAMPAIGN.name)
    yield own | _by_place([*_files_of_every_game(), *_tunes_used(campaign)], DATA)


def _files_in(folder: Path) -> list[Path]:
    return [path for path in folder.rglob("*") if path.is_file()]


def _by_place(files: Iterable[Path], root: Path, folder: str = "") -> dict[PurePosixPath, Path]:
    return {PurePosixPath(folder, file.relative_to(root).as_posix()): file for file in files}


def _files_of_every_game() -> list[Path]:
    """Return what the menus, the hero and the classes need. Tiles and backdrops come with the campaign."""
    atlases = [file for name in _MENU_ATLASES for file in (ASSETS / "atlases").glob(f"{name}*")]
    # A repainted sprite is recognised by comparing it with the game's.
    sprites = [ACTORS / f"{name}.png" for name in game_sprites()]
    # The game's manifest describes the lands that a map's `land` can name.
    return [LEVELS / MANIFEST, USUAL_ICON, *atlases, *sprites, *_files_in(ASSETS / "sounds")]


def _tunes_used(campaign: Campaign) -> list[Path]:
    """Return those of the game's tunes that any screen of the campaign can play."""
    manifest, story = campaign.manifest, campaign.manifest.story
    tunes = {manifest.music, *story.audio}
    if not manifest.music:
        tunes.update(land.music for land in manifest.lands)
    for entry in campaign.entries:
        file = entry.load()
        tunes.update(atmosphere.tune for atmosphere in file.atmospheres())
        is_behind_title = entry is campaign.first and not manifest.music
        is_behind_ending = entry is campaign.road[-1] and not story.ending_music
        if is_behind_title or is_behind_ending:
            tunes.add(file.music)
    used = sorted(tune for tune in tunes if tune and tune.parent == TUNES)
    if missing := [tune.stem for tune in used if not tune.exists()]:
        remedy = "Export the campaign with Quadhop itself"
        raise GameError(f"this game does not hold the tune {missing[0]!r}. {remedy}; nothing was written")
    return used
