"""Document: a parsed Tiled file, with its attributes checked and its properties read.

Loads share a document through the cache, so nothing may change one once it is made.
"""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from atlas_core.errors import AssetError, AssetWarning, kind_of
from atlas_core.files import read_bytes, resolve_path
from atlas_core.files.load_cache import cache_get, cache_put
from atlas_core.tiled.attributes import RULES, clean_attributes
from atlas_core.tiled.model import Properties
from atlas_core.tiled.properties import Classes
from atlas_core.tiled.xml_tree import LAYER_TAGS, parse_tree

BUILT_IN = (":/", "qrc:/")  # how a path into Tiled's own program starts
_ALLOWED_CHILDREN = {
    "map": ("tileset", *LAYER_TAGS),
    "template": ("tileset", "object"),
    "tileset": ("tileoffset", "grid", "image", "tile"),
    "tile": ("image", "objectgroup", "animation"),
    "animation": ("frame",),
    "image": ("data",),
    "layer": ("data",),
    "data": ("chunk",),
    "objectgroup": ("object",),
    "imagelayer": ("image",),
    "group": LAYER_TAGS,
    "object": ("ellipse", "capsule", "point", "polygon", "polyline", "text"),
}
_TERRAIN_TAGS = ("wangsets", "transformations", "terraintypes")  # these stay in a tileset's tree, unchecked
_MAX_CACHED_MAP_BYTES = 1 << 20  # the text of a larger map outweighs its cells
_MAX_CACHED_BYTES = 16 << 20
_ELEMENT_BYTES = 700  # a rough size in memory, with its attributes


def place_of(node: Element, outer: str = "") -> str:
    """Return how a message names an element that lies within the place `outer`."""
    if node.tag in ("object", "tile"):
        return f"{outer}, {node.tag} {node.get('id', '')}".strip(", ")
    if node.tag in LAYER_TAGS and not outer.startswith("tileset"):
        return f"layer {node.get('name', '')!r}"
    if node.tag == "tileset":
        return f"tileset {node.get('name', '')!r}"
    return outer


class ImageReference(NamedTuple):
    """What an <image> says. `path` is None if the picture is embedded."""

    path: Path | None
    embedded: str  # base64
    color_key: str
    recorded_size: tuple[int, int]  # a side that is not recorded is 0
    file: Path  # the file that holds the element
    place: str
    key: tuple[str, str]  # the same for references that give the same pixels


class Document:
    """A map, a tileset or a template. A tileset that is embedded in a map is a Document of its own."""

    def __init__(self, path: Path, root: Element, classes: Classes, outline: bytes = b"") -> None:
        """Raises AssetError for a fault that nothing can work around."""
        self.path, self.root, self.classes = path, root, classes
        self.outline = outline  # the file's bytes, which may lack the cells of a map
        self.is_cached = False
        self.header_as_written = dict(root.attrib)  # the root's attributes, before any is checked or dropped
        self.warnings: list[AssetWarning] = []
        self.faults: list[AssetError] = []  # one for each property that was unreadable and left out
        self.properties: dict[Element, Properties] = {}  # by element, without class defaults
        self.images: dict[Element, ImageReference] = {}  # by the tileset, tile or layer that has one
        self.embedded: dict[Element, Document] = {}  # by <tileset> element
        self.instances: dict[Element, str] = {}  # the place of each object that has a template
        self._clean(root, "")

    def __deepcopy__(self, memo: object) -> Document:
        return self

    def _clean(self, node: Element, outer: str) -> None:
        """Check the element and all below it, and move their properties and images into the tables."""
        place, tag = place_of(node, outer), node.tag
        try:
            for cause in clean_attributes(node):
                self._warn(cause, place)
        except ValueError as error:
            raise AssetError(self.path, str(error), place) from error
        attributes = node.attrib
        if tag in ("object", "tile") and "class" in attributes:  # Tiled 1.9's name for it
            attributes["type"] = attributes.pop("class")
        if attributes.get("template"):
            self.instances[node] = place
        if len(node):
            node[:] = [child for child in node if self._read_child(node, child, place)]

    def _read_child(self, node: Element, child: Element, place: str) -> bool:
        """Read one child of `node`, and return whether it stays in the tree."""
        tag = child.tag
        if tag == "properties":
            self._read_properties(node, child, place)
        elif tag in _TERRAIN_TAGS:
            return node.tag == "tileset"
        elif tag not in _ALLOWED_CHILDREN.get(node.tag, ()):
            if node.tag in ("map", "group") and tag not in (*RULES, "editorsettings"):
                self._warn(f"<{tag}> is of an unknown kind and is not drawn", place)
            return tag == "tile" and node.tag in ("data", "chunk")
        elif tag == "tileset" and not child.get("source"):
            self.embedded[child] = Document(self.path, child, self.classes)
        else:
            self._clean(child, place)
            if tag == "image" and node not in self.images:
                self._read_image(node, child, place)
        return tag != "properties"

    def _read_properties(self, owner: Element, properties: Element, place: str) -> None:
        values = self.properties.setdefault(owner, {})
        for node in properties.findall("property"):
            name = node.get("name", "")
            try:
                values[name] = self.classes.value(node, self.path)
            except ValueError as error:
                cause = f"property {name!r}: {error}"
                self.faults.append(AssetError(self.path, cause, place, kind=kind_of(error)))

    def _read_image(self, owner: Element, image: Element, place: str) -> None:
        source = image.get("source", "")
        if source and not source.startswith("data:"):
            path, embedded = self.path_of(source), ""
        elif source or image.findtext("data"):
            path, embedded = None, source.partition(",")[2] or image.findtext("data", "")
        else:
            return
        # Tiled applies a colour key to sheets and image layers only.
        color_key = "" if owner.tag == "tile" else image.get("trans", "")
        size = int(image.get("width", 0)), int(image.get("height", 0))
        key = str(path or embedded), color_key
        self.images[owner] = ImageReference(path, embedded, color_key, size, self.path, place, key)

    def path_of(self, reference: str) -> Path:
        """Return the file that a `source` or `template` attribute means."""
        return Path(reference) if reference.startswith(BUILT_IN) else resolve_path(self.path, reference)

    def _warn(self, cause: str, place: str) -> None:
        self.warnings.append(AssetWarning(str(AssetError(self.path, cause, place))))


def read_document(path: Path, tag: str, classes: Classes) -> Document:
    """Return the file, which should hold a map, a tileset or a template. It is parsed only if it has changed."""
    max_cached = _MAX_CACHED_MAP_BYTES if tag == "map" else _MAX_CACHED_BYTES
    data, key = read_bytes(path, max_cached), (tag, str(path), classes)
    document: Document | None = cache_get(key, data)
    if document is None:
        root, outline = parse_tree(path, data, tag)
        document = Document(path, root, classes, outline)
        if len(data) <= max_cached:
            document.is_cached = True
            cache_put(key, document, 2 * len(data) + _ELEMENT_BYTES * len(list(root.iter())), data)
    return document
