"""Reads a map for `load_tilemap`, and rewrites the model once so that it says what the layout asks for."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from atlas_core.dropin.as_arcade.layers import rewrite_layers
from atlas_core.dropin.as_arcade.refusals import lacks_a_tile, layer_nodes, refuses_files
from atlas_core.dropin.as_arcade.templates import merge_templates
from atlas_core.dropin.as_arcade.tiles import is_uneven, rewrite_tiles, tiles_of
from atlas_core.dropin.properties import BOTH_READINGS, Readings
from atlas_core.errors import AssetError
from atlas_core.tiled.documents import ImageReference, read_document
from atlas_core.tiled.loader import collector_paused, read_sources
from atlas_core.tiled.model import Layer, MapObject, ObjectLayer, Tile, TileLayer
from atlas_core.tiled.sources import Sources
from atlas_core.tiled.tilemap import TileMap
from atlas_core.view.layers.tile_pages import tiles_in_use

_MOST_NAMED = 12  # differences in the warning


class Reading(NamedTuple):
    model: TileMap
    as_arcade: bool  # False also for a map that arcade refuses or that is not orthogonal
    warnings: list[str]
    images: dict[Layer, ImageReference]  # of the image layers
    uneven_layers: set[Layer]  # whose animations only sprites can play


@collector_paused()
def read_for_layout(path: Path, as_arcade: bool) -> Reading:
    faults: list[AssetError] = []
    sources = Sources(read_document(path, "map", BOTH_READINGS), faults)
    is_orthogonal = sources.root.get("orientation", "orthogonal") == "orthogonal"
    as_arcade = as_arcade and is_orthogonal and not refuses_files(sources)
    differences = ["objects made from templates"] if as_arcade and merge_templates(sources) else []
    model = read_sources(sources)
    if as_arcade and lacks_a_tile(model):
        if differences:
            return read_for_layout(path, as_arcade=False)
        as_arcade = False
    # Faults only warn: arcade passes over several of them, so working maps have some.
    reading = Reading(model, as_arcade, [str(problem) for problem in (*model.warnings, *faults)], {}, set())
    for layer, node in zip(model.layers, layer_nodes(sources.root), strict=True):
        if image := sources.map.document.images.get(node):
            reading.images[layer] = image
        if isinstance(layer, ObjectLayer):
            # A sprite has its tile's class and properties already, and only the object's own set it moving.
            for item, element in zip(layer.objects, sources.map.objects(node), strict=True):
                item.class_name, item.properties = element.node.get("type", ""), element.properties
    if as_arcade:
        differences += [*rewrite_layers(model, sources.map), *rewrite_tiles(model), *_lost_properties(model)]
        layers = (layer for layer in model.layers if isinstance(layer, TileLayer))
        reading.uneven_layers.update(it for it in layers if any(map(is_uneven, tiles_of(model, it))))
        if differences:
            reading.warnings.append(_warning(path, differences))
    return reading


def _lost_properties(model: TileMap) -> Iterator[str]:
    owners: list[TileMap | Layer | MapObject | Tile] = [
        model,
        *model.layers,
        *model.objects,
        *tiles_in_use(model),
    ]
    for owner in owners:
        if any(isinstance(value, Readings) and value.is_lost for value in owner.properties.values()):
            yield "class and list properties"


def _warning(path: Path, differences: list[str]) -> str:
    named = sorted(set(differences))
    if len(named) > _MOST_NAMED:
        named[_MOST_NAMED:] = [f"and {len(named) - _MOST_NAMED} more"]
    advice = 'Pass layout="tiled" to load_tilemap to follow Tiled'
    return f"{path}: loaded as arcade loads it, which differs from Tiled in: {'; '.join(named)}. {advice}"
