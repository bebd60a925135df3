"""Parsing one Tiled file, XML or JSON, into an element tree, and refusing one that is over a limit."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from atlas_core import limits
from atlas_core.errors import AssetError
from atlas_core.files.parsing import TOO_DEEP, Json, parse_json, parse_xml, reading
from atlas_core.tiled.from_json import MakeElement, count_objects, plain_element, to_xml

LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")
JSON_SUFFIXES = (".json", ".tmj", ".tsj", ".tj")
_JSON_START = re.compile(rb"(\xef\xbb\xbf)?\s*\{")
_MAX_CELL_TEXT_KEPT = 1 << 16  # bytes; with fewer, cutting the cells out of a file would save little
_CELL_ELEMENT_BYTES = 16
_LAYER_OR_DATA = re.compile(rb"<(?:!--.*?-->|!\[CDATA\[.*?]]>|(/?layer|data)(?:\s[^<>]*)?(?<!/)>)", re.DOTALL)


class ParsedFile(NamedTuple):
    root: Element
    outline: bytes  # the file, which may lack its layers' cells; saving starts from this


def parse_tree(path: Path, data: bytes, tag: str, make: MakeElement = plain_element) -> ParsedFile:
    """Parse a file that should hold a `tag`: a map, a tileset or a template."""
    document = None
    if path.suffix.lower() in JSON_SUFFIXES or starts_as_json(data):
        document = parse_json(path, data)
        _refuse_other_formats(path, document)
        with reading(path, f"not a Tiled {tag}"):
            _check_count(path, count_objects(document), limits.MAP_OBJECTS, "objects")
            root = to_xml(document, tag, make)
    else:
        root = parse_xml(path, data)
    if root.tag != tag:
        raise AssetError(path, f"expected a Tiled {tag}, but it holds <{root.tag}>")
    check_nesting(root, path)
    _check_counts(root, path)
    if tag == "map" and _cell_text_size(root) > _MAX_CELL_TEXT_KEPT:
        data = _xml_without_cells(data) if document is None else json.dumps(document).encode()
    return ParsedFile(root, data)


def _cell_text_size(root: Element) -> int:
    holders = (node for tag in ("data", "chunk") for node in root.iter(tag))
    return sum(len(node.text or "") + _CELL_ELEMENT_BYTES * len(node) for node in holders)


def _xml_without_cells(data: bytes) -> bytes:
    """Empty each layer's <data>. Writing the tree out again would take as long as parsing it did."""
    parts, kept_from, position, last_tag = [], 0, 0, b""
    while match := _LAYER_OR_DATA.search(data, position):
        position = match.end()
        if (last_tag, match[1]) == (b"layer", b"data"):
            parts.append(data[kept_from:position])
            kept_from = position = data.index(b"</data", position)
        last_tag = match[1] or last_tag
    return b"".join([*parts, data[kept_from:]])


def layers_and_groups(parent: Element) -> Iterator[Element]:
    """Yield the element of every layer and group, in the file's order."""
    for node in parent:
        if node.tag in LAYER_TAGS:
            yield node
            if node.tag == "group":
                yield from layers_and_groups(node)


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
