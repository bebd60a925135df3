"""load_map, which reads a Tiled map and everything that it names."""

import gc
import os
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from atlas_core.errors import AssetError, ErrorKind, StrPath
from atlas_core.files import full_path, unique_paths
from atlas_core.tiled.documents import read_document
from atlas_core.tiled.grids import Grids
from atlas_core.tiled.images.cutter import TileCutter
from atlas_core.tiled.images.pictures import PictureLoader
from atlas_core.tiled.layers import LayerReader
from atlas_core.tiled.properties import Classes, ClassFilter, nearest_project
from atlas_core.tiled.pytmx_adapter import parse_header
from atlas_core.tiled.sources import MapSources
from atlas_core.tiled.tilemap import TileMap, note_file
from atlas_core.tiled.tilesets import load_tilesets
from atlas_core.tiled.used_tiles import UsedTiles


def load_map(
    path: StrPath,
    *,
    project: StrPath | None = None,
    class_filter: ClassFilter | None = None,
    faults: list[AssetError] | None = None,
) -> TileMap:
    """Load a TMX or JSON map with everything that it names. It needs no window, and raises `AssetError` for a fault.

    Class defaults come from `project`, by default the nearest `.tiled-project` at or above the map. `class_filter`
    is called with each class's defaults, and a class for which it returns False gives none.

    If you pass a list as `faults`, a bad image, atlas, template, property or tile id, or a missing tileset, is
    added to it, and loading goes on with placeholders.
    """
    if re.match(r":\w+:", str(path)) and not os.path.lexists(path):
        cause = "file not found; pass a name of this kind through arcade.resources.resolve first"
        raise AssetError(path, cause, kind=ErrorKind.MISSING_FILE)
    path = full_path(path)
    classes = Classes.of_project(Path(project).absolute() if project else nearest_project(path), class_filter)
    with gc_paused():
        tilemap = read_sources(MapSources(read_document(path, "map", classes), faults))
    for warning in tilemap.warnings:
        warnings.warn(warning, stacklevel=2)
    return tilemap


@contextmanager
def gc_paused() -> Iterator[None]:
    """Pause the garbage collector. Parsing makes many objects and no cycles, so its scans would be wasted."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def read_sources(
    sources: MapSources, decoded: Grids | None = None, cutter: TileCutter | None = None
) -> TileMap:
    """Build the map from its documents, with the `decoded` cells if given. The caller issues its `warnings`."""
    path, root = sources.path, sources.root
    properties = sources.map.properties(root, root.get("class", ""))
    pictures, cutter = PictureLoader(sources, properties), cutter or TileCutter()
    used = UsedTiles(sources, pictures, load_tilesets(sources, pictures, cutter))
    layers = LayerReader(sources, pictures, used, cutter).read(decoded)
    sources.warn_of_deferred()
    tilemap = TileMap(
        path=path,
        **parse_header(root),
        properties=properties,
        tilesets=used.tilesets,
        tiles=used.tiles,
        layers=layers,
        files=unique_paths(sources.files),
        warnings=sources.warnings,
    )
    note_file(tilemap, sources.file, sources.map.document.header_as_written)
    return tilemap
