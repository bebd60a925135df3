"""Writing the flat list of layers as a tree again."""

from __future__ import annotations

from collections.abc import Sequence
from copy import deepcopy
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING, Any
from xml.etree.ElementTree import Element

from atlas_core.textures.texture import edits_of
from atlas_core.tiled.layers import layer_fields
from atlas_core.tiled.model import (
    GID_MASK,
    ImageLayer,
    Layer,
    MapObject,
    ObjectLayer,
    Tile,
    TileLayer,
    store_of,
)
from atlas_core.tiled.model.layers import own_values, value_in_group
from atlas_core.tiled.model.objects import Inherited, origin_of
from atlas_core.tiled.saving.cells import CellWriter
from atlas_core.tiled.saving.elements import (
    ElementWriter,
    Fields,
    attribute,
    attributes,
    is_same_field,
    write_class,
)
from atlas_core.tiled.saving.objects import ObjectWriter
from atlas_core.tiled.saving.pictures import PictureFiles
from atlas_core.tiled.saving.spelling import spell, spell_color
from atlas_core.tiled.saving.tilesets import TilesetWriter
from atlas_core.tiled.saving.trees import Trees, replace_children
from atlas_core.tiled.sources import LayerOrigin
from atlas_core.tiled.xml_tree import LAYER_TAGS, layer_nodes

if TYPE_CHECKING:
    from atlas_core.tiled.tilemap import TileMap

_TAGS = {TileLayer: "layer", ObjectLayer: "objectgroup", ImageLayer: "imagelayer", Layer: "group"}


def _as_bytes(tint: Sequence[float]) -> tuple[int, ...]:
    return tuple(round(255 * part) for part in tint)


_WRITERS = {
    **{name: attribute(name) for name in ("id", "name", "visible", "opacity")},
    "class_name": write_class,
    "tint": lambda node, tint: node.set("tintcolor", spell_color(_as_bytes(tint))),
    "offset": attributes("offsetx", "offsety"),
    "parallax": attributes("parallaxx", "parallaxy"),
    "blend_mode": attribute("mode"),
    "draw_order": attribute("draworder"),
    "repeat": attributes("repeatx", "repeaty"),
}


class LayerWriter:
    def __init__(
        self,
        tilemap: TileMap,
        elements: ElementWriter,
        trees: Trees,
        tilesets: TilesetWriter,
        cells: CellWriter,
        pictures: PictureFiles,
    ) -> None:
        self._tilemap, self._elements, self._trees = tilemap, elements, trees
        self._tilesets, self._cells, self._pictures = tilesets, cells, pictures
        self._objects = ObjectWriter(
            elements,
            trees,
            loaded_tiles=tilemap.tiles,
            saved_tiles=tilesets.saved_tiles,
            declared_by_tile=tilesets.declared_by,
            orientation=tilemap.orientation,
            tile_size=(tilemap.tile_width, tilemap.tile_height),
        )

    def fill(self, parent: Element, layers: Sequence[Layer], depth: int = 0) -> None:
        """Give a map or a group its layers. A group whose layers are no longer together is written in parts."""
        nodes = []
        for groups, members in groupby(layers, key=lambda layer: layer.groups[depth : depth + 1]):
            if groups:
                nodes.append(self._write(groups[0]))
                self.fill(nodes[-1], list(members), depth + 1)
            else:
                nodes += map(self._write, members)
        # A group with no layer in it is not loaded, so it stays as it is.
        loaded = [
            node for node in parent if node.tag in LAYER_TAGS and (node.tag != "group" or layer_nodes(node))
        ]
        replace_children(parent, loaded, nodes)

    def _write(self, layer: Layer) -> Element:
        origin: LayerOrigin | None = vars(layer).get("_origin")
        with self._elements.saving(f"layer {layer.name!r}"):
            node = self._copy_of(origin) if origin else _new_element(layer)
            read = partial(self._elements.read, fields_of=layer_fields)
            self._elements.update(node, _fields_of(layer), _WRITERS, read)
            if isinstance(layer, TileLayer):
                self._write_cells(node, layer)
            elif isinstance(layer, ObjectLayer):
                nodes = [self._write_object(item, layer) for item in layer.objects]
                replace_children(node, node.findall("object"), nodes)
            elif isinstance(layer, ImageLayer):
                self._write_image(node, layer)
        return node

    def _copy_of(self, origin: LayerOrigin) -> Element:
        """Return a copy of a layer's element. It shares the children that are only going to be replaced."""
        source = self._trees.layer(origin)
        node = Element(source.tag, source.attrib)
        node.extend([child if child.tag == "object" else deepcopy(child) for child in source])
        return node

    def _write_cells(self, node: Element, layer: TileLayer) -> None:
        store = store_of(layer.cells)
        gids = store.gids_seen
        if not all(map(self._tilesets.is_saved, gids)):
            gids = store.distinct().tolist()
        for gid in gids:
            self._check_gid(gid, None if store.tiles is None else store.tiles.get(gid & GID_MASK))
            self._tilesets.note_use(gid)
        self._cells.add(node, store)

    def _check_gid(self, gid: int, shown: Tile | None) -> None:
        """Raise ValueError unless the gid means this tile in the saved map. A part of another map may not."""
        if not self._tilesets.is_saved(gid):
            raise ValueError(f"no tileset of the map holds tile id {gid & GID_MASK}")
        tile = self._tilemap.tile(gid)
        if shown and tile and (shown.tileset.name, shown.id) != (tile.tileset.name, tile.id):
            raise ValueError(f"its tile id {tile.gid} is from another map, and means another tile here")

    def _write_object(self, item: MapObject, layer: ObjectLayer) -> Element:
        origin, number = origin_of(item)
        with self._elements.saving(f"layer {layer.name!r}, object {item.id}"):
            gid = item.gid or (item.tile.gid if item.tile else 0)
            self._check_gid(gid, item.tile)
            if origin is None or isinstance(origin, Inherited):
                node = self._objects.write(item, None, {}, origin)
            else:
                node = self._objects.write(item, self._trees.object(origin, number), origin.file.templates)
        tile = self._tilemap.tile(gid)
        if tile and tile.tileset in self._tilesets.newly_embedded:
            # A template's tile is that of the tileset's file, which lacks the edits.
            node.set("gid", spell(gid))
        if node.get("gid"):
            self._tilesets.note_use(gid)
        return node

    def _write_image(self, node: Element, layer: ImageLayer) -> None:
        frame = layer.frame
        if frame is not vars(layer).get("_frame_at_load") or (frame and edits_of(frame.texture).count):
            replace_children(node, node.findall("image"), [self._pictures.image_of(frame)] if frame else [])


def _new_element(layer: Layer) -> Element:
    tag = next(tag for kind, tag in _TAGS.items() if isinstance(layer, kind))
    return Element(tag, id=spell(layer.id), name=spell(layer.name))


def _fields_of(layer: Layer) -> Fields:
    # Tiled passes no blend mode down, so each layer is given the one that it is drawn with.
    fields = {name: getattr(layer, name) for name in ("id", "name", "class_name", "blend_mode", "properties")}
    fields |= {name: _own_value(layer, name) for name in ("visible", "opacity", "tint", "offset", "parallax")}
    fields["tint"] = tuple(part / 255 for part in _as_bytes(fields["tint"]))
    if isinstance(layer, ObjectLayer):
        fields["draw_order"] = layer.draw_order
    elif isinstance(layer, ImageLayer):
        fields["repeat"] = tuple(map(bool, layer.repeat))
    return fields


def _own_value(layer: Layer, name: str) -> Any:
    """Return the value that gives a layer its present one, once its groups have passed theirs down."""
    present = _within_range(name, getattr(layer, name))
    if not layer.groups:
        return present
    group = layer.groups[-1]
    for own in own_values(layer, name):
        if is_same_field(_within_range(name, value_in_group(name, _within_range(name, own), group)), present):
            return _within_range(name, own)
    cause = f"its group {group.name!r} has {name} = {getattr(group, name)!r}, which Tiled would pass down"
    raise ValueError(f"it has {name} = {present!r}, but {cause}")


def _within_range(name: str, value: Any) -> Any:
    if name == "visible":
        return bool(value)
    if name == "opacity":
        return min(max(value, 0), 1)
    return tuple(min(max(part, 0), 1) for part in value) if name == "tint" else value
