"""The layer tree to a flat list. pytmx sorts layers by kind and passes nothing down from groups."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any
from xml.etree.ElementTree import Element

import numpy as np

from atlas_core.errors import AssetError
from atlas_core.frames.cache import SpriteFrameCache
from atlas_core.tiled.attributes import parse_color
from atlas_core.tiled.cell_data import CellError
from atlas_core.tiled.grids import Grids
from atlas_core.tiled.model import (
    GID_MASK,
    CellBox,
    CellGrid,
    CellStore,
    ImageLayer,
    Layer,
    ObjectLayer,
    Tile,
    TileLayer,
    join_group,
)
from atlas_core.tiled.objects import read_objects
from atlas_core.tiled.pictures import Pictures, has_picture
from atlas_core.tiled.sources import LAYER_TAGS, Sources, place_of


class LayerReader:
    def __init__(
        self,
        sources: Sources,
        pictures: Pictures,
        atlases: Sequence[SpriteFrameCache],
        tiles: Mapping[int, Tile],
        grids: Grids,
    ) -> None:
        self._sources, self._pictures, self._atlases, self._tiles = sources, pictures, atlases, tiles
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
        used = np.array(cells.gids_seen, np.uint32)
        unknown = used[~np.isin(used & GID_MASK, [0, *self._tiles])]
        if len(unknown):
            self._report_unknown(cells, unknown, place_of(node))
        return cells

    def _report_unknown(self, cells: CellStore, unknown: np.ndarray[Any, Any], place: str) -> None:
        left, top, right, bottom = cells.bounds
        step = max((bottom - top) // 64, 16)  # in bands, as every cell at once would take gigabytes
        for row in range(top, bottom, step):
            columns, rows, gids = cells.occupied(CellBox(left, row, right, row + step))
            for index in np.flatnonzero(np.isin(gids, unknown))[:1]:
                cause = f"no tileset holds tile id {gids[index] & GID_MASK}"
                raise AssetError(
                    self._sources.path, cause, f"{place}, cell ({columns[index]}, {rows[index]})"
                )

    def _object_layer(self, node: Element, common: dict[str, Any]) -> ObjectLayer:
        objects = read_objects(node, self._sources, self._tiles)
        # Text with a class is data for a program, not part of the picture.
        texts = [str(item.id) for item in objects if item.text and item.visible and not item.class_name]
        if texts and all(it.visible for it in common["groups"][-1:]) and common["visible"]:
            cause = f"text is not drawn (object {', '.join(texts[:8])})"
            self._sources.warn(self._sources.path, cause, place_of(node))
        return ObjectLayer(**common, objects=objects, draw_order=node.get("draworder", "topdown"))

    def _image_layer(self, node: Element, common: dict[str, Any]) -> ImageLayer:
        image, frame = node.find("image"), None
        if image is not None and has_picture(image):
            frame = self._pictures.load(image, self._atlases, self._sources.path, place_of(node)).frame()
        return ImageLayer(
            **common, frame=frame, repeat=(node.get("repeatx") == "1", node.get("repeaty") == "1")
        )
