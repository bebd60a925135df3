"""Brings a map and the files that it names into one checked XML tree, with absolute paths."""

import os
from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import Element

from atlas_core.errors import AssetError, AssetWarning
from atlas_core.files import beside
from atlas_core.files.confinement import may_read, refuse_outside
from atlas_core.tiled.attributes import RULES, clean_attributes
from atlas_core.tiled.documents import LAYER_TAGS, read_document
from atlas_core.tiled.model import GID_MASK, Properties
from atlas_core.tiled.properties import Classes, merged

SHAPE_TAGS = ("ellipse", "capsule", "point", "polygon", "polyline", "text")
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
    "object": SHAPE_TAGS,
}
_ADDED_TILESET_SPAN = 1 << 20
_BUILT_IN = (":/", "qrc:/")  # how a path into Tiled's own program starts


def is_missing(path: Path) -> bool:
    return may_read(path) and not os.path.lexists(path)


def place_of(node: Element, outer: str = "") -> str:
    """How a message names an element."""
    if node.tag in LAYER_TAGS and not outer.startswith("tileset"):
        return f"layer {node.get('name', '')!r}"
    if node.tag == "tileset":
        return f"tileset {node.get('name', '')!r}"
    if node.tag in ("object", "tile"):
        return f"{outer}, {node.tag} {node.get('id', '')}".strip(", ")
    return outer


class Sources:
    """The state of one load. With a `faults` list, what can be worked around is added to it, not raised."""

    def __init__(
        self, path: Path, classes: Classes, faults: list[AssetError] | None, root: Element | None = None
    ) -> None:
        """With a `root`, that stands for the map at `path`."""
        self.path = path
        self.files = [path, *classes.files]
        self.warnings: list[AssetWarning] = []
        self._classes = classes
        self._faults = faults
        self._properties: dict[Element, Properties] = {}
        self._tileset_files: dict[Element, Path] = {}
        self._templates: dict[Path, Element] = {}
        self._unneeded: dict[AssetError, None] = {}  # in order
        self.missing_tilesets: dict[Element, list[AssetError]] = {}  # by the empty ones that stand for them
        self.root = self._read(path, "map", root)
        for index, node in enumerate(self.root):
            if node.tag == "tileset":
                self.root[index] = self._tileset(node)
        for layer in list(self.root.iter("objectgroup")):
            for node in layer:
                if node.get("template"):
                    self._apply_template(node, place_of(node, place_of(layer)))

    def fault(self, error: AssetError) -> None:
        if self._faults is None:
            raise error
        self._faults.append(error)

    def set_aside(self, error: AssetError) -> None:
        """Of a missing file. It is a fault only if `need` is called with it."""
        self._unneeded[error] = None

    def need(self, error: AssetError) -> None:
        if error in self._unneeded:
            del self._unneeded[error]
            self.fault(error)

    def warn_of_unneeded(self) -> None:
        for error in self._unneeded:
            self.warn(error.path, f"{error.cause}; nothing in the map uses it", error.place)

    def warn(self, path: Path, cause: str, place: str) -> None:
        self.warnings.append(AssetWarning(str(AssetError(path, cause, place))))

    def file_of(self, tileset: Element) -> Path:
        return self._tileset_files.get(tileset, self.path)

    def properties(self, node: Element, class_name: str, inherited: Properties | None = None) -> Properties:
        """An element's own properties, over those it inherits, over its class's defaults."""
        return merged(self._classes.defaults(class_name) | (inherited or {}), self._properties.get(node, {}))

    def _read(self, path: Path, tag: str, given: Element | None = None) -> Element:
        self.files.append(path)
        root = read_document(path, tag) if given is None else given
        self._clean(root, path, "")
        return root

    def _clean(self, node: Element, file: Path, outer: str) -> None:
        place = place_of(node, outer)
        try:
            clean_attributes(node, lambda cause: self.warn(file, cause, place))
        except ValueError as error:
            raise AssetError(file, str(error), place) from error
        for name in ("source", "template"):
            if (reference := node.get(name)) and not reference.startswith(("data:", *_BUILT_IN)):
                node.set(name, str(beside(file, reference)))
        if node.tag in ("object", "tile") and "class" in node.attrib:  # Tiled 1.9's name for it
            node.set("type", node.attrib.pop("class"))
        kept = []
        for child in node:
            if child.tag == "properties":
                self._take_properties(node, child, file, place)
            elif child.tag in _CHILDREN.get(node.tag, ()):
                self._clean(child, file, place)
                kept.append(child)
            elif child.tag == "tile" and node.tag in ("data", "chunk"):
                kept.append(child)
            elif node.tag in ("map", "group") and child.tag not in (*RULES, "editorsettings"):
                self.warn(file, f"<{child.tag}> is of an unknown kind and is not drawn", place)
        node[:] = kept

    def _take_properties(self, owner: Element, properties: Element, file: Path, place: str) -> None:
        values = self._properties.setdefault(owner, {})
        for node in properties.findall("property"):
            name = node.get("name", "")
            try:
                values[name] = self._classes.value(node, file)
            except ValueError as error:
                self.fault(AssetError(file, f"property {name!r}: {error}", place))

    def _tileset(self, reference: Element) -> Element:
        if not (source := reference.attrib.pop("source", "")):
            return reference
        path = Path(source)
        if source.startswith(_BUILT_IN):
            self.warn(
                self.path, "it is built into Tiled, so its tiles are placeholders", f"tileset {source!r}"
            )
            tileset = Element("tileset", name=path.stem)
            self.missing_tilesets[tileset] = []
        else:
            tileset = self._read_tileset(path)
        tileset.attrib.pop("source", None)
        tileset.set("firstgid", reference.get("firstgid", "1"))
        self._tileset_files[tileset] = path
        return tileset

    def _read_tileset(self, path: Path) -> Element:
        try:
            return self._read(path, "tileset")
        except AssetError as error:
            fault = AssetError(error.path, f"{error.cause} (a tileset of {self.path})", error.place)
            if not is_missing(path):
                raise fault from error
        self.set_aside(fault)
        empty = Element("tileset", name=path.stem)
        self.missing_tilesets[empty] = [fault]
        return empty

    def _apply_template(self, node: Element, place: str) -> None:
        """pytmx ignores templates."""
        path = Path(node.attrib.pop("template"))
        try:
            template = self._templates.get(path)
            if template is None:
                template = self._templates[path] = self._read_template(path)
        except AssetError as error:
            cause = f"{error.cause} (the template of {place} in {self.path})"
            self.fault(AssetError(error.path, cause, error.place))
            return
        node.attrib = template.attrib | _overrides(node)
        if len(node) == 0:
            node.extend(template)
        self._properties[node] = merged(self._properties.get(template, {}), self._properties.get(node, {}))

    def _read_template(self, path: Path) -> Element:
        root = self._read(path, "template")
        template, reference = root.find("object"), root.find("tileset")
        if template is None:
            raise AssetError(path, "the template holds no object")
        if other := template.get("template"):
            raise AssetError(
                path, f"the template refers to {'itself' if Path(other) == path else 'a template'}"
            )
        template.attrib.pop("id", None)
        if gid := int(template.get("gid", 0)):
            if reference is None or not reference.get("source"):
                raise AssetError(path, "the template has a tile but no external tileset")
            shift = self._first_gid(reference) - int(reference.get("firstgid", 1))
            if not 0 < (gid & GID_MASK) + shift <= GID_MASK:
                raise AssetError(path, f"no tileset holds tile id {gid & GID_MASK}")
            template.set("gid", str(gid + shift))
        return template

    def _first_gid(self, reference: Element) -> int:
        """Where a template's tileset starts in the map, adding it if the map does not list it."""
        source = Path(reference.attrib["source"])
        refuse_outside(source)
        for tileset, file in self._tileset_files.items():
            with suppress(OSError, ValueError):
                if file == source or file.samefile(source):
                    return int(tileset.attrib["firstgid"])
        last = max((int(tileset.get("firstgid", 1)) for tileset in self.root.findall("tileset")), default=0)
        tileset = self._tileset(reference)
        tileset.set("firstgid", str(last + _ADDED_TILESET_SPAN))
        self.root.append(tileset)
        return last + _ADDED_TILESET_SPAN


def _overrides(instance: Element) -> dict[str, str]:
    """Some exporters write every attribute. As in Tiled, an empty name, class or size or a zero gid is none."""
    unset = {name for name in ("name", "type") if not instance.get(name)}
    if instance.get("gid") == "0":
        unset.add("gid")
    if any(float(instance.get(side, 1)) <= 0 for side in ("width", "height")):
        unset |= {"width", "height"}
    return {name: value for name, value in instance.items() if name not in unset}
