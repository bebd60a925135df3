"""Rewrites the layers of a map that no program sees. Each function yields what Tiled would do otherwise."""

from collections.abc import Iterator
from itertools import zip_longest
from xml.etree.ElementTree import Element

from atlas_core.tiled.model import ImageLayer, Layer, MapObject, ObjectLayer, TileLayer, store_of
from atlas_core.tiled.sources import ResolvedDocument
from atlas_core.tiled.tilemap import TileMap
from atlas_core.tiled.xml_tree import layer_nodes

_WHITE, _BOTTOM_LEFT = (1.0, 1.0, 1.0, 1.0), (0, 1)


def rewrite_layers(model: TileMap, source: ResolvedDocument | None) -> Iterator[str]:
    """`source` is the map's file, if the map has just been read from it."""
    nodes = dict(zip(model.layers, layer_nodes(source.document.root), strict=True)) if source else {}
    before = [_settings(layer) for layer in model.layers]
    for group in dict.fromkeys(group for layer in model.layers for group in layer.groups):
        group.visible, group.opacity, group.tint = True, 1.0, _WHITE
        group.offset, group.parallax = (0.0, 0.0), (1.0, 1.0)
    names: set[tuple[str, str]] = set()
    for layer, settings in zip(model.layers, before, strict=True):
        _ignore_settings(layer, nodes.get(layer))
        if lists := _lists_of(layer):
            changed = (name for name, now in _settings(layer).items() if settings[name] != now)
            yield from (f"{name} of {layer.name!r}" for name in changed)
        if any((kind, layer.name) in names for kind in lists):
            yield f"layers that share the name {layer.name!r}"
        names.update((kind, layer.name) for kind in lists)
        if isinstance(layer, TileLayer):
            yield from _move_to_origin(model, layer)
        elif isinstance(layer, ObjectLayer):
            elements = source.objects(nodes[layer]) if source else []
            for item, element in zip_longest(layer.objects, elements):
                yield from _rewrite_object(item, element.node if element else None)


def _lists_of(layer: Layer) -> set[str]:
    """Return which of an arcade map's two dictionaries, of sprites and of objects, this layer adds to."""
    if isinstance(layer, ObjectLayer):
        return {"sprites" if item.tile else "objects" for item in layer.objects}
    return set() if isinstance(layer, TileLayer) and not any(store_of(layer.cells).gids_seen) else {"sprites"}


def _settings(layer: Layer) -> dict[str, object]:
    """Return, by the name that a warning gives it, each setting that has an effect on this layer."""
    settings: dict[str, object] = {"the offset": layer.offset}
    if isinstance(layer, ObjectLayer) and not any(item.tile for item in layer.objects):
        return settings
    return settings | {
        "the visibility": layer.visible,
        "the opacity": layer.opacity * layer.tint[3],
        "the tint": layer.tint[:3],
        "the parallax": layer.parallax,
        "the blend mode": None if isinstance(layer, ObjectLayer) else layer.blend_mode,
        "the repetition": layer.repeat if isinstance(layer, ImageLayer) else None,
    }


def _ignore_settings(layer: Layer, node: Element | None) -> None:
    layer.parallax, layer.blend_mode = (1.0, 1.0), "normal"
    if isinstance(layer, ImageLayer):
        layer.repeat = False, False
    if not isinstance(layer, ImageLayer) or (node is not None and "offsetx" not in node.attrib):
        layer.offset = 0.0, 0.0
    # The opacity replaces the tint's alpha, but arcade takes an opacity of 0 for none given.
    if layer.opacity:
        layer.tint = *layer.tint[:3], 1.0
    else:
        layer.opacity = 1.0


def _move_to_origin(model: TileMap, layer: TileLayer) -> Iterator[str]:
    left, top, _, _ = layer.cells.bounds
    if left or top:
        # An offset moves the picture, and leaves each cell with the column and row that it has in the model.
        layer.offset = -left * model.tile_width, -top * model.tile_height
        yield f"the position of {layer.name!r}"


def _rewrite_object(item: MapObject, node: Element | None) -> Iterator[str]:
    if item.tile is None:
        return
    size = item.width, item.height
    if node is not None:
        size = float(node.get("width", 0)), float(node.get("height", 0))
    width, height = item.tile.frame.source_size
    if item.tile.tileset.fill_mode != "stretch" and item.width * height != item.height * width:
        yield "fill mode"
    if size != (item.width, item.height):
        item.width, item.height = size
        yield "tile objects with no size"
    if item.alignment != _BOTTOM_LEFT:
        item.alignment = _BOTTOM_LEFT
        yield "object alignment"
    if not item.visible or item.opacity != 1:
        item.visible, item.opacity = True, 1.0
        yield "hidden or translucent tile objects"
