"""Reads or copies the map that `load_tilemap` draws, and rewrites it once to say what the layout asks for."""

import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from atlas_core.dropin.as_arcade.layers import rewrite_layers
from atlas_core.dropin.as_arcade.refusals import lacks_a_tile, refuses_files, refuses_model
from atlas_core.dropin.as_arcade.templates import merge_templates
from atlas_core.dropin.as_arcade.tiles import is_uneven, rewrite_tiles, tiles_of
from atlas_core.dropin.model_copy import TileCopies, copy_map
from atlas_core.dropin.properties import BOTH_LAYOUTS, LayoutValues
from atlas_core.errors import AssetError, AssetWarning
from atlas_core.tiled.documents import Document, ImageReference, read_document
from atlas_core.tiled.grids import Grids
from atlas_core.tiled.loader import gc_paused, read_sources
from atlas_core.tiled.model import Layer, MapObject, ObjectLayer, Tile, TileLayer, store_of
from atlas_core.tiled.properties import Classes, nearest_project
from atlas_core.tiled.sources import MapSources, ResolvedDocument
from atlas_core.tiled.tilemap import TileMap
from atlas_core.tiled.xml_tree import layer_nodes, parse_tree
from atlas_core.view.layers.tile_pages import tiles_in_use

_MAX_NAMED = 12  # the most differences that the warning lists


class LoadedMap(NamedTuple):
    tilemap: TileMap  # what is drawn, which no program sees
    as_arcade: bool  # also false for a map that arcade refuses or that is not orthogonal
    warnings: list[str]
    images: dict[Layer, ImageReference]  # each image layer's image
    uneven_layers: set[Layer]  # the layers with animations that only sprites can play
    outline: bytes = b""  # the file that was loaded, which may lack its cells


@gc_paused()
def read_for_layout(path: Path, as_arcade: bool) -> LoadedMap:
    faults: list[AssetError] = []
    sources = MapSources(read_document(path, "map", BOTH_LAYOUTS), faults)
    is_orthogonal = sources.root.get("orientation", "orthogonal") == "orthogonal"
    as_arcade = as_arcade and is_orthogonal and not refuses_files(sources)
    differences = ["objects made from templates"] if as_arcade and merge_templates(sources) else []
    model = read_sources(sources)
    if as_arcade and lacks_a_tile(model):
        if differences:
            return read_for_layout(path, as_arcade=False)
        as_arcade = False
    # A fault only gives a warning: arcade passes over several of them, so working maps have some.
    messages = [str(problem) for problem in (*model.warnings, *faults)]
    loaded = LoadedMap(
        model, as_arcade, messages, images={}, uneven_layers=set(), outline=sources.file.outline
    )
    for layer, node in zip(model.layers, layer_nodes(sources.root), strict=True):
        if image := sources.map.document.images.get(node):
            loaded.images[layer] = image
        if isinstance(layer, ObjectLayer):
            # A sprite already has its tile's class and properties, and only the object's own may set it moving.
            for item, element in zip(layer.objects, sources.map.objects(node), strict=True):
                item.class_name, item.properties = element.node.get("type", ""), element.properties
    if as_arcade:
        _rewrite(loaded, sources.map, differences)
    return loaded


@gc_paused()
def read_model(loaded: LoadedMap) -> TileMap:
    """Return a loaded map as `load_map` gives it, with the cells that are drawn.

    The map's file is not read again, as it may have been saved over or deleted since the load.
    """
    path, faults = loaded.tilemap.path, list[AssetError]()
    root = parse_tree(path, loaded.outline, "map").root
    document = Document(path, root, Classes.of_project(nearest_project(path)), loaded.outline)
    layers = zip(layer_nodes(root), loaded.tilemap.layers, strict=True)
    cells: Grids = {
        node: store_of(layer.cells).copy for node, layer in layers if isinstance(layer, TileLayer)
    }
    model = read_sources(MapSources(document, faults), cells)
    for message in map(str, faults):
        if message not in loaded.warnings:  # A tileset or an image has gone since the load.
            warnings.warn(message, AssetWarning, stacklevel=2)
    return model


def copy_for_layout(model: TileMap, as_arcade: bool) -> LoadedMap:
    """Return a copy of a program's map. The map itself is left as it is."""
    as_arcade = as_arcade and not refuses_model(model)
    copied = copy_map(model, TileCopies(model.tiles))
    loaded = LoadedMap(copied, as_arcade, warnings=[], images={}, uneven_layers=set())
    if as_arcade:
        _rewrite(loaded, source=None, differences=[])
    return loaded


def _rewrite(loaded: LoadedMap, source: ResolvedDocument | None, differences: list[str]) -> None:
    """Make the map say what arcade would do, and warn of these differences and any others."""
    model = loaded.tilemap
    differences += [*rewrite_layers(model, source), *rewrite_tiles(model), *_lost_properties(model)]
    for layer in model.layers:
        if isinstance(layer, TileLayer) and any(map(is_uneven, tiles_of(model, layer))):
            loaded.uneven_layers.add(layer)
    if differences:
        loaded.warnings.append(_warning(model.path, differences))


def _lost_properties(model: TileMap) -> Iterator[str]:
    owners: list[TileMap | Layer | MapObject | Tile]
    owners = [model, *model.layers, *model.objects, *tiles_in_use(model)]
    for owner in owners:
        if any(isinstance(value, LayoutValues) and value.is_lost for value in owner.properties.values()):
            yield "class and list properties"


def _warning(path: Path, differences: list[str]) -> str:
    named = sorted(set(differences))
    if len(named) > _MAX_NAMED:
        named[_MAX_NAMED:] = [f"and {len(named) - _MAX_NAMED} more"]
    advice = 'Pass layout="tiled" to load_tilemap to follow Tiled'
    return f"{path}: loaded as arcade loads it, which differs from Tiled in: {'; '.join(named)}. {advice}"
