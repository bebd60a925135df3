"""A campaign as the bytes of a zip: everything that its maps use, and nothing else."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from atlas_core import AssetError
from atlas_core.files import read_bytes, read_json, unique_paths
from game.campaigns.art.art_files import read_art
from game.campaigns.campaign import Campaign
from game.campaigns.level.maps import read_maps
from game.campaigns.manifest.manifest import manifest_text
from game.campaigns.story_files import story_files
from game.maps import open_map

# All that a map takes from its Tiled project. The rest has commands, and paths of the designer's machine.
_PROJECT_KEYS = "objectTypesFile", "propertyTypes"


def files_used(campaign: Campaign) -> list[Path]:
    with campaign.origin.reading():
        # An image may exist only in an atlas, and a broken level may lack any file.
        return [file for file in unique_paths(_files_named(campaign)) if file.is_file()]


def zip_bytes(campaign: Campaign, files: list[Path] | None = None) -> bytes:
    """Zip a campaign. Files keep their relative places, so a path that leaves the folder needs no rewriting."""
    manifest = campaign.manifest
    files = files or files_used(campaign)
    with campaign.origin.reading():
        try:
            root = os.path.commonpath([file.parent for file in (manifest.path, *files)])
        except ValueError as error:
            raise AssetError(manifest.path.parent, "its maps use files on another drive") from error
        stream = BytesIO()
        with ZipFile(stream, "w") as archive:
            for file in dict.fromkeys(files):  # on Windows, two spellings are one file
                entry = ZipInfo.from_file(file, file.relative_to(root), strict_timestamps=False)
                archive.writestr(entry, _content(file), ZIP_DEFLATED)
            if manifest.path not in files:  # so that the id does not depend on what the zip is called
                entry = ZipInfo(manifest.path.relative_to(root).as_posix())
                archive.writestr(entry, manifest_text(manifest))
    return stream.getvalue()


def _files_named(campaign: Campaign) -> Iterator[Path]:
    yield campaign.manifest.path
    yield from campaign.own_tunes
    yield from campaign.manifest.menu_art
    with suppress(AssetError):
        yield from open_map(campaign.manifest.map, faults=[]).files if campaign.manifest.map else ()
    yield from read_art(campaign.manifest.custom_kinds, faults=[]).files
    yield from story_files(campaign.manifest.story, campaign.manifest.path)
    for entry in campaign.entries:
        yield entry.path
        with suppress(AssetError):  # it is then as broken in the zip as it is here
            yield from (file for part in read_maps(entry.path, faults=[]) for file in part.tilemap.files)


def _content(file: Path) -> bytes:
    if file.suffix.lower() == ".tiled-project":
        project = read_json(file)
        return json.dumps({key: project[key] for key in _PROJECT_KEYS if key in project}, indent=1).encode()
    return read_bytes(file) if file.stat().st_size else b""
