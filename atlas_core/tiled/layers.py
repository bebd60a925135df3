"""Flattening the tree of layers into a list. pytmx would sort them by kind, and pass nothing down from groups."""

from collections.abc import Iterator
from contextlib import nullcontext
from functools import partial
from itertools import count
from typing import Any
from xml.etree.ElementTree import Element

import numpy as np

from atlas_core.errors import AssetError, TextNotDrawnWarning
from atlas_core.tiled.attributes import parse_color
from atlas_core.tiled.cell_data import CellError
from atlas_core.tiled.documents import place_of
from atlas_core.tiled.grids import Grids, reading_grids
from atlas_core.tiled.images.cutter import TileCutter
from atlas_core.tiled.images.pictures import Picture, PictureLoader
from atlas_core.tiled.model.gids import GID_MASK
from atlas_core.tiled.model.grid import CellGrid
from atlas_core.tiled.model.layers import ImageLayer, Layer, ObjectLayer, TileLayer, join_group
from atlas_core.tiled.model.objects import note_origins
from atlas_core.tiled.model.stores import CellStore
from atlas_core.tiled.objects import read_objects
from atlas_core.tiled.sources import LayerOrigin, MapSources
from atlas_core.tiled.used_tiles import UsedTiles
from atlas_core.tiled.xml_tree import LAYER_TAGS, layer_nodes


class LayerReader:
    def __init__(
        self, sources: MapSources, pictures: PictureLoader, used: UsedTiles, cutter: TileCutter
    ) -> None:
        self._sources, self._pictures = sources, pictures
        self._used, self._cutter = used, cutter
        self._cells: dict[Element, CellStore] = {}
        self._layer_pictures: dict[Element, Picture] = {}
        self._numbers = count()

    def read(self, decoded: Grids | None) -> list[Layer]:
        # Every image is measured before any is decoded, and the used tiles are cut together to share a page.
        with nullcontext(decoded) if decoded else reading_grids(self._sources) as grids:
            for node in layer_nodes(self._sources.root):
                if node.tag == "layer":
                    self._read_cells(node, grids)
                elif node.tag == "objectgroup":
                    self._find_object_tiles(node)
                else:
                    self._read_layer_picture(node)
        self._used.cut(self._cutter)
        return list(self._layers(self._sources.root))

    def _read_layer_picture(self, node: Element) -> None:
        if image := self._sources.map.document.images.get(node):
            picture = self._layer_pictures[node] = self._pictures.load(image, self._pictures.map_atlases)
            if fault := self._pictures.faults.get(picture):
                self._sources.need(fault)

    def _layers(self, parent: Element, groups: tuple[Layer, ...] = ()) -> Iterator[Layer]:
        for node in parent:
            if node.tag not in LAYER_TAGS:
                continue
            common = layer_fields(node)
            common.update(properties=self._sources.map.properties(node, common["class_name"]), groups=groups)
            origin = LayerOrigin(self._sources.file, next(self._numbers))
            if node.tag == "group":
                layer = Layer(**common)
            elif node.tag == "layer":
                layer = TileLayer(**common, cells=CellGrid(self._cells[node]))
            elif node.tag == "objectgroup":
                layer = self._object_layer(node, common)
                note_origins(layer.objects, origin)
            else:
                layer = self._image_layer(node, common)
            vars(layer)["_origin"] = origin
            join_group(layer)
            if node.tag == "group":
                yield from self._layers(node, (*groups, layer))
            else:
                yield layer

    def _read_cells(self, node: Element, grids: Grids) -> None:
        try:
            cells = self._cells[node] = grids[node]()
        except CellError as error:
            place = place_of(node) + (f", cell {error.cell}" if error.cell else "")
            raise AssetError(self._sources.path, str(error), place) from error
        ids = {gid & GID_MASK for gid in cells.gids_seen} - {0}
        self._used.use(sorted(ids), partial(_first_cell, cells, node))

    def _find_object_tiles(self, node: Element) -> None:
        first_users: dict[int, Element] = {}  # by tile id
        for item, _ in self._sources.map.objects(node):
            first_users.setdefault(int(item.get("gid", 0)) & GID_MASK, item)
        first_users.pop(0, None)
        for tile_id, item in first_users.items():
            self._used.use([tile_id], partial(_first_object, item, node))

    def _object_layer(self, node: Element, common: dict[str, Any]) -> ObjectLayer:
        orientation = self._sources.root.get("orientation", "")
        objects = read_objects(self._sources.map, node, self._used.tiles, orientation)
        # Text with a class is data for a program, not part of the picture.
        texts = [str(item.id) for item in objects if item.text and item.visible and not item.class_name]
        if texts and all(group.visible for group in common["groups"][-1:]) and common["visible"]:
            cause = f"text is not drawn (object {', '.join(texts[:8])})"
            self._sources.warn(self._sources.path, cause, place_of(node), TextNotDrawnWarning)
        return ObjectLayer(**common, objects=objects)

    def _image_layer(self, node: Element, common: dict[str, Any]) -> ImageLayer:
        frame = None
        if picture := self._layer_pictures.get(node):
            frame = self._cutter.layer_frame(picture, self._sources.fault)
        layer = ImageLayer(**common, frame=frame)
        vars(layer)["_frame_at_load"] = frame
        return layer


def layer_fields(node: Element) -> dict[str, Any]:
    """Return the fields that a checked element's attributes give its layer, before any group has a say."""
    # Early versions kept an image layer's offset in x and y.
    legacy = node.attrib if node.tag == "imagelayer" and "offsetx" not in node.attrib else {}
    fields = {
        "id": int(node.get("id", 0)),
        "name": node.get("name", ""),
        "class_name": node.get("class", ""),
        "visible": node.get("visible") != "0",
        "opacity": min(max(float(node.get("opacity", 1)), 0.0), 1.0),
        "tint": tuple(part / 255 for part in parse_color(node.get("tintcolor", "#ffffff"))),
        "offset": tuple(float(node.get(f"offset{axis}", legacy.get(axis, 0))) for axis in "xy"),
        "parallax": tuple(float(node.get(f"parallax{axis}", 1)) for axis in "xy"),
        "blend_mode": node.get("mode", "normal"),
    }
    if node.tag == "objectgroup":
        fields["draw_order"] = node.get("draworder", "topdown")
    elif node.tag == "imagelayer":
        fields["repeat"] = node.get("repeatx") == "1", node.get("repeaty") == "1"
    return fields


def _first_object(item: Element, layer: Element, ids: list[int]) -> tuple[int, str]:
    return ids[0], place_of(item, place_of(layer))


def _first_cell(cells: CellStore, layer: Element, ids: list[int]) -> tuple[int, str]:
    """Return which of these tile ids the layer uses first, and the place of that cell."""
    for band in cells.bands():
        columns, rows, gids = cells.occupied(band)
        for index in np.flatnonzero(np.isin(gids & GID_MASK, ids))[:1]:
            return int(gids[index]) & GID_MASK, f"{place_of(layer)}, cell ({columns[index]}, {rows[index]})"
    return ids[0], place_of(layer)
