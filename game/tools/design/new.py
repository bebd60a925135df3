"""`quadhop new`: making or completing a campaign folder, which needs nothing outside itself but the game."""

import json
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from atlas_core import AssetError
from atlas_core.files import full_path, read_bytes, resolve_path, unguarded
from game.campaigns.art.art_files import game_sprites
from game.campaigns.campaign import open_campaign
from game.campaigns.level.maps import maps_in
from game.campaigns.manifest.manifest import MANIFEST, Land, Manifest, manifest_in, manifest_text
from game.campaigns.sharing.lookup import designers_folder
from game.kinds import OBJECT_KINDS
from game.paths import ACTORS, ASSETS, LEVELS, TILED_PROJECT
from game.tools.design.project_refresh import project_in, refreshed_files, write_refreshed
from game.tools.design.tiled_project import ICONS, TEMPLATES

_STARTER = LEVELS / "starter" / "level.tmx"
_REFERENCE = re.compile(r'(\bsource="|\btemplate="|\btype="file" value=")([^"]+)')


class Changes(NamedTuple):
    project: Path
    added: int  # how many files are new
    refreshed: list[Path]


def _destination(source: Path) -> Path:
    """Return where one of the game's files goes, relative to the new folder."""
    if source == _STARTER:
        return Path(source.name)
    return source.relative_to(LEVELS if source.is_relative_to(LEVELS) else ASSETS.parent)


def _copies() -> dict[Path, bytes]:
    """Return the starter map, tilesets, sprites and all that they refer to, with the references rewritten."""
    waiting = [_STARTER, LEVELS / ICONS]
    waiting.append(LEVELS / "tilesets" / "skyworks.tsx")  # left out of the map, as it slows reloads
    waiting += [ACTORS / f"{name}.png" for name in game_sprites()]  # for the designer to repaint
    copies: dict[Path, bytes] = {}

    def follow(reference: re.Match[str]) -> str:
        waiting.append(resolve_path(source, reference[2]))
        return reference[1] + Path(os.path.relpath(_destination(waiting[-1]), place.parent)).as_posix()

    while waiting:
        source = waiting.pop()
        if (place := _destination(source)) in copies:
            continue
        copies[place] = read_bytes(source)
        if source.suffix in (".tmx", ".tsx", ".tx"):
            copies[place] = _REFERENCE.sub(follow, copies[place].decode()).encode()
        elif source.suffix == ".plist":
            waiting.append(source.with_suffix(".png"))
    return copies


def _session(level: Path) -> bytes:
    """Return a Tiled session. Tiled 1.8 opens a project from its command line only if the session names it too."""
    session = {
        "project": TILED_PROJECT,
        "activeFile": level.as_posix(),
        "openFiles": [level.as_posix()],
        "expandedProjectPaths": [".", TEMPLATES],
        "fileStates": {_STARTER.name: {"scale": 1, "selectedLayer": 6, "viewCenter": {"x": 480, "y": 184}}},
    }
    return json.dumps(session, indent=1).encode()


def _new_manifest(folder: Path) -> Manifest:
    """Return a manifest with a unique id, as two friends may each call their folder "My levels"."""
    title = folder.name or "My campaign"
    campaign_id = "-".join([*re.findall(r"\w+", title.lower()), uuid4().hex[:6]])
    return Manifest(folder / MANIFEST, campaign_id, title, (Land("Land one", (folder / _STARTER.name,)),))


def _refuse_files_as_folders(paths: Iterable[Path]) -> None:
    for parent in sorted({parent for path in paths for parent in path.parents}):
        if os.path.lexists(parent) and not parent.is_dir():
            raise AssetError(
                parent, "is not a folder; nothing was written. Rename it, or choose another folder"
            )


def _refuse_other_campaigns(folder: Path) -> None:
    """Refuse the game's own folder, and one whose maps would lose the manifest above them to a new one here."""
    if folder.is_dir() and folder.samefile(LEVELS):
        raise AssetError(folder, "it holds the game's own levels; choose another folder")
    owner = designers_folder(folder)
    if owner not in (None, folder) and any(folder.rglob("*.tm[xj]")):
        raise AssetError(
            folder, f"its maps belong to the campaign in {owner}; run `quadhop new` on that folder"
        )


def new_project(folder: Path) -> Changes:
    """Add what `folder` lacks, and refresh its Tiled project. Raises AssetError, and then writes nothing."""
    folder = full_path(folder)
    copies = {folder / place: data for place, data in _copies().items()}
    _refuse_files_as_folders(copies)
    with unguarded():
        _refuse_other_campaigns(folder)
        if folder.is_dir() and (manifest_in(folder) or maps_in(folder)):
            # A plain folder of maps keeps its id in its new manifest, because progress is saved under it.
            manifest = open_campaign(folder).manifest
            del copies[folder / _STARTER.name]
        else:
            manifest = _new_manifest(folder)
        if not os.path.lexists(manifest.path):
            copies[manifest.path] = manifest_text(manifest).encode(errors="replace")
        if (project := project_in(folder)).name == TILED_PROJECT:
            first = next(level for land in manifest.lands for level in land.levels)
            level = first.relative_to(folder) if first.is_relative_to(folder) else first
            copies[project.with_suffix(".tiled-session")] = _session(level)
        files = {path: data for path, data in copies.items() if not os.path.lexists(path)}
        files |= refreshed_files(folder, manifest.custom_kinds, OBJECT_KINDS.values())
        _refuse_files_as_folders(files)
        refreshed = sorted(filter(os.path.lexists, files))
        write_refreshed(files)
    return Changes(project, len(files) - len(refreshed), refreshed)
