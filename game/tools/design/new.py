"""`quadhop new`: making a campaign folder that needs nothing outside itself but the game."""

import json
import os
import re
import sys
from pathlib import Path
from uuid import uuid4

from atlas_core import AssetError
from atlas_core.files import full_path, read_bytes, resolve_path, write_files
from game.campaigns.art.art_files import game_sprites
from game.campaigns.manifest.manifest import MANIFEST, Land, Manifest, manifest_text
from game.paths import ACTORS, ASSETS, LEVELS, TILED_PROJECT
from game.tools.design.tiled_project import OBJECT_TYPES, project

_STARTER = LEVELS / "starter" / "level.tmx"
_REFERENCE = re.compile(r'(\bsource="|\btemplate="|\btype="file" value=")([^"]+)')


def _destination(source: Path) -> Path:
    """Return where one of the game's files goes, relative to the new folder."""
    if source == _STARTER:
        return Path(source.name)
    return source.relative_to(LEVELS if source.is_relative_to(LEVELS) else ASSETS.parent)


def _copies() -> dict[Path, bytes]:
    """Return the starter map, templates, sprites and all that they refer to, with the references rewritten."""
    waiting = [_STARTER, LEVELS / OBJECT_TYPES, *sorted((LEVELS / "templates").glob("*.tx"))]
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


def _session() -> bytes:
    """Return a Tiled session. Tiled 1.8 opens a project from its command line only if the session names it too."""
    level = _STARTER.name
    session = {
        "project": TILED_PROJECT,
        "activeFile": level,
        "openFiles": [level],
        "expandedProjectPaths": [".", "templates"],
        "fileStates": {level: {"scale": 1, "selectedLayer": 6, "viewCenter": {"x": 480, "y": 184}}},
    }
    return json.dumps(session, indent=1).encode()


def _manifest(folder: Path) -> bytes:
    """Return a manifest with a unique id, as two friends may each call their folder "My levels"."""
    title = full_path(folder).name or "My campaign"
    campaign_id = "-".join([*re.findall(r"\w+", title.lower()), uuid4().hex[:6]])
    lands = (Land("Land one", (Path(_STARTER.name),)),)
    return manifest_text(Manifest(folder / MANIFEST, campaign_id, title, lands)).encode(errors="replace")


def _refuse_clashes(paths: list[Path]) -> None:
    remedy = "nothing was written. Choose a new or empty folder"
    for parent in sorted({parent for path in paths for parent in path.parents}):
        if os.path.lexists(parent) and not parent.is_dir():
            raise AssetError(parent, f"is not a folder; {remedy}")
    for path in paths:
        if os.path.lexists(path):
            raise AssetError(path, f"already exists; {remedy}")


def new_project(folder: Path) -> Path:
    """Fill `folder` and return its project file. Raises AssetError rather than replace any file."""
    # Tiled runs this interpreter, as its PATH may lack `quadhop`. -P ignores a designer's folder named `game`.
    contents = {
        Path(TILED_PROJECT): project((sys.executable, "-P", "-m", "game")),
        Path(TILED_PROJECT).with_suffix(".tiled-session"): _session(),
        Path(MANIFEST): _manifest(folder),
    } | _copies()
    files = {folder / place: contents[place] for place in sorted(contents, key=lambda path: len(path.parts))}
    _refuse_clashes(list(files))
    write_files(files)
    return folder / TILED_PROJECT
