"""The layer tree to a flat list. pytmx sorts layers by kind and passes nothing down from groups."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any
from xml.etree.ElementTree import Element

import numpy as np

from atlas_core.errors import AssetError
from atlas_core.frames.cache import SpriteFrameCache
from atlas_core.tiled.attributes import parse_color
from atlas_core.tiled.cell_data import CellError
from atlas_core.tiled.documents import LAYER_TAGS
from atlas_core.tiled.grids import Grids
from atlas_core.tiled.model import (
    GID_MASK,
    CellBox,
    CellGrid,
    CellStore,
    ImageLayer,
    Layer,
    ObjectLayer,
    TileLayer,
    join_group,
)
from atlas_core.tiled.objects import read_objects
from atlas_core.tiled.pictures import Pictures, has_picture
from atlas_core.tiled.sources import Sources, place_of
from atlas_core.tiled.used_tiles import UsedTiles


class LayerReader:
    def __init__(
        self,
        sources: Sources,
        pictures: Pictures,
        atlases: Sequence[SpriteFrameCache],
        used: UsedTiles,
        grids: Grids,
    ) -> None:
        self._sources, self._pictures, self._atlases, self._used = sources, pictures, atlases, used
        self._grids = grids

    def read(self, parent: Element, groups: tuple[Layer, ...] = ()) -> Iterator[Layer]:
        for node in parent:
            if node.tag not in LAYER_TAGS:
                continue
            common = self._common(node, groups)
            if node.tag == "group":
                layer = Layer(**common)
            elif node.tag == "layer":
                layer = TileLayer(**common, cells=CellGrid(self._cells(node)))
            elif node.tag == "objectgroup":
                layer = self._object_layer(node, common)
            else:
                layer = self._image_layer(node, common)
            join_group(layer)
            yield from self.read(node, (*groups, layer)) if node.tag == "group" else [layer]

    def _common(self, node: Element, groups: tuple[Layer, ...]) -> dict[str, Any]:
        # Early versions kept an image layer's offset in x and y.
        old = node.attrib if node.tag == "imagelayer" and "offsetx" not in node.attrib else {}
        offset = [float(node.get(f"offset{axis}", old.get(axis, 0))) for axis in "xy"]
        parallax = [float(node.get(f"parallax{axis}", 1)) for axis in "xy"]
        tint = [part / 255 for part in parse_color(node.get("tintcolor", "#ffffff"))]
        visible, opacity = node.get("visible") != "0", min(max(float(node.get("opacity", 1)), 0.0), 1.0)
        mode = node.get("mode", "normal")
        return {
            "id": int(node.get("id", 0)),
            "name": node.get("name", ""),
            "class_name": node.get("class", ""),
            "visible": visible,
            "opacity": opacity,
            "tint": tuple(tint),
            "offset": tuple(offset),
            "parallax": tuple(parallax),
            "blend_mode": mode,
            "properties": self._sources.properties(node, node.get("class", "")),
            "groups": groups,
        }

    def _cells(self, node: Element) -> CellStore:
        try:
            cells = self._grids[node]()
        except CellError as error:
            place = place_of(node) + (f", cell {error.cell}" if error.cell else "")
            raise AssetError(self._sources.path, str(error), place) from error
        ids = {gid & GID_MASK for gid in cells.gids_seen} - {0}
        self._used.use(sorted(ids), partial(_first_cell, cells, node))
        return cells

    def _object_layer(self, node: Element, common: dict[str, Any]) -> ObjectLayer:
        users: dict[int, Element] = {}  # the first of each tile
        for item in node:
            users.setdefault(int(item.get("gid", 0)) & GID_MASK, item)
        users.pop(0, None)
        for id_, item in users.items():
            self._used.use([id_], partial(_first_object, item, node))
        objects = read_objects(node, self._sources, self._used.tiles)
        # Text with a class is data for a program, not part of the picture.
        texts = [str(item.id) for item in objects if item.text and item.visible and not item.class_name]
        if texts and all(it.visible for it in common["groups"][-1:]) and common["visible"]:
            cause = f"text is not drawn (object {', '.join(texts[:8])})"
            self._sources.warn(self._sources.path, cause, place_of(node))
        return ObjectLayer(**common, objects=objects, draw_order=node.get("draworder", "topdown"))

    def _image_layer(self, node: Element, common: dict[str, Any]) -> ImageLayer:
        image, frame = node.find("image"), None
        if image is not None and has_picture(image):
            picture = self._pictures.load(image, self._atlases, self._sources.path, place_of(node))
            if picture.fault:
                self._sources.need(picture.fault)
            frame = picture.frame()
        return ImageLayer(
            **common, frame=frame, repeat=(node.get("repeatx") == "1", node.get("repeaty") == "1")
        )


def _first_cell(cells: CellStore, layer: Element, ids: list[int]) -> tuple[int, str]:
    left, top, right, bottom = cells.bounds
    step = max((bottom - top) // 64, 16)  # in bands, as every cell at once would take gigabytes
    for row in range(top, bottom, step):
        columns, rows, gids = cells.occupied(CellBox(left, row, right, row + step))
        for index in np.flatnonzero(np.isin(gids & GID_MASK, ids))[:1]:
            return int(gids[index]) & GID_MASK, f"{place_of(layer)}, cell ({columns[index]}, {rows[index]})"
    return ids[0], place_of(layer)


def _first_object(item: Element, layer: Element, ids: list[int]) -> tuple[int, str]:
    return ids[0], place_of(item, place_of(layer))
