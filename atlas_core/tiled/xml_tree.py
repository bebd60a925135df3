"""Parsing one Tiled file, XML or JSON, into an element tree, and refusing one that is over a limit."""

import re
from pathlib import Path
from xml.etree.ElementTree import Element

from atlas_core import limits
from atlas_core.errors import AssetError
from atlas_core.files.parsing import TOO_DEEP, Json, parse_json, parse_xml, reading
from atlas_core.tiled.from_json import count_objects, to_xml

LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")
JSON_SUFFIXES = (".json", ".tmj", ".tsj", ".tj")
_JSON_START = re.compile(rb"(\xef\xbb\xbf)?\s*\{")


def parse_tree(path: Path, data: bytes, tag: str) -> Element:
    """Return the root of a file that should hold a `tag`: a map, a tileset or a template."""
    if path.suffix.lower() in JSON_SUFFIXES or starts_as_json(data):
        document = parse_json(path, data)
        _refuse_other_formats(path, document)
        with reading(path, f"not a Tiled {tag}"):
            _check_count(path, count_objects(document), limits.MAP_OBJECTS, "objects")
            root = to_xml(document, tag)
    else:
        root = parse_xml(path, data)
    if root.tag != tag:
        raise AssetError(path, f"expected a Tiled {tag}, but it holds <{root.tag}>")
    check_nesting(root, path)
    _check_counts(root, path)
    return root


def layer_nodes(parent: Element) -> list[Element]:
    """Return the element of each of a TileMap's `layers`, in their order. Groups give the layers inside them."""
    nodes = (node for node in parent if node.tag in LAYER_TAGS)
    return [leaf for node in nodes for leaf in (layer_nodes(node) if node.tag == "group" else [node])]


def starts_as_json(data: bytes) -> bool:
    return bool(_JSON_START.match(data))


def _refuse_other_formats(path: Path, document: Json) -> None:
    if "layers" not in document and ("maps" in document or "patterns" in document):
        raise AssetError(path, "it is a Tiled world, not a map; `load_world` lists its maps")
    if "jsonVersion" in document or "layerInstances" in document:
        remedy = "in its project settings, have LDtk save Tiled (TMX) files too, and open one of those"
        raise AssetError(path, f"it is from LDtk, whose format is not read; {remedy}")


def _check_counts(root: Element, path: Path) -> None:
    """Count the elements first, because checking their attributes takes several times as long as parsing."""
    layers = sum(len(list(root.iter(tag))) for tag in ("tileset", *LAYER_TAGS))
    _check_count(path, layers, limits.MAP_LAYERS, "layers and tilesets")
    _check_count(path, len(list(root.iter("object"))), limits.MAP_OBJECTS, "objects")
    tiles = sum(len(tileset.findall("tile")) for tileset in root.iter("tileset"))
    _check_count(path, tiles, limits.MAP_TILES, "tiles")


def _check_count(path: Path, count: int, limit: int, what: str) -> None:
    if count > limit:
        raise AssetError(path, f"the map is over the limit of {limit:,} {what}")


def check_nesting(root: Element, path: Path) -> None:
    level = [root]
    for _ in range(limits.NESTING):
        level = [child for node in level for child in node]
    if level:
        raise AssetError(path, TOO_DEEP)
