"""Putting a map's file together, and writing it with its pictures."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from copy import deepcopy
from functools import partial
from os.path import realpath
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

from atlas_core.errors import AssetError
from atlas_core.files import refuse_unwritable, write_files
from atlas_core.tiled.attributes import last_id_in
from atlas_core.tiled.properties import NO_CLASSES
from atlas_core.tiled.pytmx_adapter import parse_header
from atlas_core.tiled.saving.cells import CellWriter
from atlas_core.tiled.saving.elements import (
    ElementWriter,
    attribute,
    attributes,
    color_attribute,
    write_class,
)
from atlas_core.tiled.saving.layers import LayerWriter
from atlas_core.tiled.saving.pictures import PictureFiles
from atlas_core.tiled.saving.spelling import as_rgba
from atlas_core.tiled.saving.tilesets import TilesetWriter
from atlas_core.tiled.saving.to_json import json_bytes
from atlas_core.tiled.saving.to_tmx import tmx_bytes
from atlas_core.tiled.saving.trees import Trees, replace_children
from atlas_core.tiled.sources import MapFile
from atlas_core.tiled.xml_tree import LAYER_TAGS, layers_and_groups

if TYPE_CHECKING:
    from atlas_core.tiled.tilemap import TileMap

_IS_JSON = {".tmx": False, ".xml": False, ".tmj": True, ".json": True}  # by suffix
_SIZE_FIELDS = ("width", "height", "tile_width", "tile_height")
_ATTRIBUTE_FIELDS = ("orientation", "render_order", *_SIZE_FIELDS, "infinite")
_STAGGER_FIELDS = ("hex_side_length", "stagger_axis", "stagger_index")
_WRITERS = {
    **{name: attribute(name.replace("_", "")) for name in (*_ATTRIBUTE_FIELDS, *_STAGGER_FIELDS)},
    "skew": attributes("skewx", "skewy"),
    "parallax_origin": attributes("parallaxoriginx", "parallaxoriginy"),
    "background_color": color_attribute("backgroundcolor"),
    "class_name": write_class,
}
# Other loaders require a version of Tiled. This is the last that rounds a hexagon's size as a blank map does.
_NEW_HEADER = {"version": "1.10", "tiledversion": "1.10.0"}


def save_map(tilemap: TileMap, file: MapFile | None, path: Path) -> None:
    """Save a map that was loaded from `file`, or made by a program if that is None."""
    _refuse_path(tilemap, path)
    is_json = _IS_JSON[path.suffix.lower()]
    elements = ElementWriter(path, is_json, file.classes if file else NO_CLASSES)
    trees, pictures = Trees(path), PictureFiles(path)
    with elements.saving(""):
        source = trees.map(file) if file else _new_map(tilemap)
        root = _write_header(tilemap, source, elements)
    tilesets = TilesetWriter(tilemap, elements, trees)
    cells = CellWriter(root, is_json, bool(tilemap.infinite))
    LayerWriter(tilemap, elements, trees, tilesets, cells, pictures).fill(root, tilemap.layers)
    replace_children(root, root.findall("tileset"), tilesets.listed(file), before=LAYER_TAGS)
    _number(root, source, "nextlayerid", layers_and_groups)
    _number(root, source, "nextobjectid", _objects_in)
    pictures.give_files(root, trees.pictures, is_json)
    data = json_bytes(root, cells.finish()) if is_json else tmx_bytes(root, cells.finish(), path)
    write_files({**pictures.unwritten, path: data})  # The map is last, so it never names a missing picture.
    pictures.remove_unused()


def _refuse_path(tilemap: TileMap, path: Path) -> None:
    refuse_unwritable(path)
    if path.suffix.lower() not in _IS_JSON:
        raise AssetError(path, "cannot be written: its name should end in .tmx, or in .tmj or .json for JSON")
    others = (file for file in tilemap.files if file != tilemap.path and file.suffix.lower() in _IS_JSON)
    if realpath(path) in map(realpath, others):
        raise AssetError(path, "cannot be written: the map uses this file; choose another name")


def _new_map(tilemap: TileMap) -> Element:
    """Return a <map> with the attributes that Tiled always writes."""
    root = Element("map", _NEW_HEADER)
    is_staggered = tilemap.orientation in ("staggered", "hexagonal")
    for name in (*_ATTRIBUTE_FIELDS, *(_STAGGER_FIELDS if is_staggered else ())):
        _WRITERS[name](root, getattr(tilemap, name))
    root.attrib.update(nextlayerid="1", nextobjectid="1")
    return root


def _write_header(tilemap: TileMap, source: Element, elements: ElementWriter) -> Element:
    """Return a copy of the <map> with the model's own fields. It shares the layers that will be replaced."""
    root = Element("map", source.attrib)
    root.extend([child if child.tag in ("layer", "objectgroup") else deepcopy(child) for child in source])
    wanted = {name: getattr(tilemap, name) for name in (*_WRITERS, "properties")}
    wanted["infinite"] = bool(tilemap.infinite)
    if tilemap.background_color is not None:
        wanted["background_color"] = as_rgba(tilemap.background_color)
    elements.update(root, wanted, _WRITERS, partial(elements.read, fields_of=parse_header))
    return root


def _objects_in(root: Element) -> Iterable[Element]:
    return (item for layer in layers_and_groups(root) for item in layer.iterfind("object"))


def _highest_id(nodes: Iterable[Element]) -> int:
    return max((int(text) for node in nodes if (text := node.get("id", "")).isdecimal()), default=0)


def _number(
    root: Element, source: Element, counter: str, nodes_in: Callable[[Element], Iterable[Element]]
) -> None:
    """Give a new id to each node whose id is taken, and keep Tiled's counter above every id that was added.

    An id is taken twice by the parts of a divided group, and by a copy or a layer or object from another map.
    """
    last = max(_highest_id(nodes_in(root)), last_id_in(root.attrib, counter))
    # A file that already repeats an id is left to do so.
    allowed = Counter(node.get("id") for node in nodes_in(source))
    seen: Counter[str | None] = Counter()
    for node in nodes_in(root):
        seen[text := node.get("id")] += 1
        if text and text != "0" and seen[text] > max(allowed[text], 1):
            last += 1
            node.set("id", str(last))
    highest = _highest_id(nodes_in(root))
    if highest > max(_highest_id(nodes_in(source)), last_id_in(root.attrib, counter)):
        root.set(counter, str(highest + 1))
