"""A Tiled file with every attribute checked and every property read. Loads share one, so none may change it."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from atlas_core.errors import AssetError, AssetWarning, kind_of
from atlas_core.files import beside, read_bytes
from atlas_core.files.load_cache import recall, remember
from atlas_core.tiled.attributes import RULES, clean_attributes
from atlas_core.tiled.model import Properties
from atlas_core.tiled.properties import Classes
from atlas_core.tiled.xml_tree import LAYER_TAGS, parse_tree

BUILT_IN = (":/", "qrc:/")  # how a path into Tiled's own program starts
_CHILDREN = {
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
_LARGEST_CACHED_MAP = 1 << 20  # bytes; the text of a larger one outweighs its cells
_LARGEST_CACHED = 16 << 20
_ELEMENT_BYTES = 700  # of memory, with its attributes


def place_of(node: Element, outer: str = "") -> str:
    """How a message names an element."""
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
    file: Path  # that holds the element
    place: str
    key: tuple[str, str]  # the same for references that give the same pixels


class Document:
    """A map, a tileset or a template. A tileset that is embedded in a map is a Document of its own."""

    def __init__(self, path: Path, root: Element, classes: Classes) -> None:
        """Raises AssetError for a fault that nothing can work around."""
        self.path, self.root, self.classes = path, root, classes
        self.is_cached = False
        self.header_as_written = dict(root.attrib)  # unchecked, and with those that the loader has no use for
        self.warnings: list[AssetWarning] = []
        self.faults: list[AssetError] = []  # of properties, which are left out
        self.properties: dict[Element, Properties] = {}  # each element's own
        self.images: dict[Element, ImageReference] = {}  # by the tileset, tile or layer that has one
        self.embedded: dict[Element, Document] = {}
        self.instances: dict[Element, str] = {}  # the place of each object that has a template
        self._clean(root, "")

    def __deepcopy__(self, memo: object) -> Document:
        return self

    def _clean(self, node: Element, outer: str) -> None:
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
            node[:] = [child for child in node if self._take_child(node, child, place)]

    def _take_child(self, node: Element, child: Element, place: str) -> bool:
        """Return whether the child stays in the tree."""
        tag = child.tag
        if tag == "properties":
            self._take_properties(node, child, place)
        elif tag not in _CHILDREN.get(node.tag, ()):
            if node.tag in ("map", "group") and tag not in (*RULES, "editorsettings"):
                self._warn(f"<{tag}> is of an unknown kind and is not drawn", place)
            return tag == "tile" and node.tag in ("data", "chunk")
        elif tag == "tileset" and not child.get("source"):
            self.embedded[child] = Document(self.path, child, self.classes)
        else:
            self._clean(child, place)
            if tag == "image" and node not in self.images:
                self._take_image(node, child, place)
        return tag != "properties"

    def _take_properties(self, owner: Element, properties: Element, place: str) -> None:
        values = self.properties.setdefault(owner, {})
        for node in properties.findall("property"):
            name = node.get("name", "")
            try:
                values[name] = self.classes.value(node, self.path)
            except ValueError as error:
                self.faults.append(
                    AssetError(self.path, f"property {name!r}: {error}", place, kind=kind_of(error))
                )

    def _take_image(self, owner: Element, image: Element, place: str) -> None:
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
        """The file that a `source` or `template` attribute means."""
        return Path(reference) if reference.startswith(BUILT_IN) else beside(self.path, reference)

    def _warn(self, cause: str, place: str) -> None:
        self.warnings.append(AssetWarning(str(AssetError(self.path, cause, place))))


def read_document(path: Path, tag: str, classes: Classes) -> Document:
    """Return the file, which should hold a map, a tileset or a template. It is parsed only if it has changed."""
    largest = _LARGEST_CACHED_MAP if tag == "map" else _LARGEST_CACHED
    data, key = read_bytes(path, largest), (tag, str(path), classes)
    document: Document | None = recall(key, data)
    if document is None:
        root = parse_tree(path, data, tag)
        document = Document(path, root, classes)
        if len(data) <= largest:
            document.is_cached = True
            remember(key, document, 2 * len(data) + _ELEMENT_BYTES * len(list(root.iter())), data)
    return document
