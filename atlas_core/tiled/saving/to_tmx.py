"""Writing a map's element tree as TMX."""

import re
from itertools import chain
from pathlib import Path
from xml.etree.ElementTree import Element, indent, tostring

from atlas_core.errors import AssetError
from atlas_core.tiled.documents import place_of
from atlas_core.tiled.saving.cells import CellTexts
from atlas_core.tiled.saving.json_elements import JsonText
from atlas_core.tiled.xml_tree import LAYER_TAGS

_DECLARATION = b'<?xml version="1.0" encoding="UTF-8"?>\n'
_NOT_IN_XML = re.compile("[\\x00-\\x08\\x0b\\x0c\\x0e-\\x1f\\ud800-\\udfff\\ufffe\\uffff]")
_NAME = re.compile(r"(\{[^}]*\})?[^\W\d][\w.-]*")  # The braces hold a namespace.
_CELLS_MARK = "\0"  # It stands for cells while the tree is written, and XML can hold it nowhere else.
# JSON spells out these defaults, and TMX leaves them out.
_DEFAULTS = {
    **{tag: {"x": "0", "y": "0", "opacity": "1", "visible": "1"} for tag in LAYER_TAGS},
    "object": {"name": "", "type": "", "width": "0", "height": "0", "rotation": "0", "visible": "1"},
}
_OMITTED_IF_EMPTY = {"property": "propertytype", "item": "propertytype", "data": "compression"}


def tmx_bytes(root: Element, cells: CellTexts, path: Path) -> bytes:
    """Return the file. This changes the tree. Raises AssetError for a text that XML cannot hold."""
    _prepare(root, path, "")
    indent(root, " ")
    texts = []
    for node in root.iter():
        if node in cells:
            node.text = _CELLS_MARK
            texts.append(cells[node])
    # A parser would turn a bare carriage return into a line feed.
    outline = tostring(root, encoding="unicode").replace("\r", "&#13;").encode()
    parts = zip(outline.split(_CELLS_MARK.encode()), [*texts, b"\n"], strict=True)
    return b"".join([_DECLARATION, *chain.from_iterable(parts)])


def _prepare(node: Element, path: Path, outer: str) -> None:
    place = place_of(node, outer)
    if node.tag == "property":
        place = f"{place}, property {node.get('name')!r}".lstrip(", ")
    _drop_what_json_needs(node)
    for name in (node.tag, *node.attrib):
        if not _NAME.fullmatch(name):
            raise AssetError(path, f"TMX cannot hold the key {name!r}; save the map as JSON", place)
    if character := _NOT_IN_XML.search("".join([*node.attrib.values(), node.text or ""])):
        raise AssetError(path, f"TMX cannot hold the character {character[0]!r}; save the map as JSON", place)
    for child in node:
        _prepare(child, path, place)


def _drop_what_json_needs(node: Element) -> None:
    attributes = node.attrib
    defaults = {} if node.get("template") else _DEFAULTS.get(node.tag, {})
    for name, text in list(attributes.items()):
        if isinstance(text, JsonText) and (text.value is None or text == defaults.get(name)):
            del attributes[name]
    if attributes.get(name := _OMITTED_IF_EMPTY.get(node.tag, "")) == "":
        del attributes[name]
    if node.tag in ("property", "item"):
        node[:] = [child for child in node if len(child) or child.tag != "properties"]
    if node.tag == "layer":
        attributes.pop("startx", None)
        attributes.pop("starty", None)
    elif node.tag == "item":
        attributes.pop("name", None)
    elif node.tag == "image" and "trans" in attributes:
        attributes["trans"] = attributes["trans"].removeprefix("#")
