"""The files of one load: the map, its tilesets and its templates, with the faults found in them."""

import os
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from atlas_core.errors import AssetError, AssetWarning, ErrorKind
from atlas_core.files.confinement import may_read, refuse_outside
from atlas_core.tiled.documents import BUILT_IN, Document, read_document
from atlas_core.tiled.model import GID_MASK, Properties, Tileset
from atlas_core.tiled.properties import Classes, merged

_ADDED_TILESET_SPAN = 1 << 20  # gids left free before a tileset that only a template names


def is_missing(path: Path) -> bool:
    return may_read(path) and not os.path.lexists(path)


class ObjectElement(NamedTuple):
    """An <object> with its own properties. Both include what its template gives."""

    node: Element
    properties: Properties


class Template(NamedTuple):
    element: ObjectElement  # its gid is one of the map's
    outline: bytes

    def instance(self, node: Element, document: Document) -> ObjectElement:
        """Merge an object of a document with this template, which pytmx would ignore."""
        template, properties = self.element
        instance = Element("object", template.attrib | _overrides(node))
        instance.extend(node if len(node) else template)
        return ObjectElement(instance, properties | document.properties.get(node, {}))


@dataclass(eq=False)
class MapFile:
    """What a map keeps of its files, so that it can be saved even after they have changed or gone."""

    path: Path
    outline: bytes
    classes: Classes
    templates: dict[Path, Template] = field(default_factory=dict)
    # The PNGs that a program made, by their `source`, and those that an earlier save wrote, by their path.
    pictures: dict[str, bytes] = field(default_factory=dict)

    def __deepcopy__(self, memo: object) -> "MapFile":
        return self


class LayerOrigin(NamedTuple):
    """Where a layer or a group was read from."""

    file: MapFile
    number: int  # its place in `layers_and_groups`


class TilesetOrigin(NamedTuple):
    """Where a tileset was read from."""

    file: MapFile
    number: int  # its place among the map's <tileset>s, or past their end if only a template names it
    listed: "ListedTileset"


class ResolvedDocument(NamedTuple):
    """A document with its templates applied. Each load applies them again, because their files may have changed."""

    document: Document
    instances: dict[Element, ObjectElement]  # its objects that have a template

    def __deepcopy__(self, memo: object) -> "ResolvedDocument":
        return self

    def properties(self, node: Element, class_name: str) -> Properties:
        """Return an element's own properties on top of its class's defaults."""
        defaults = self.document.classes.defaults(class_name, node.tag)
        return merged(defaults, self.document.properties.get(node, {}))

    def objects(self, layer: Element) -> list[ObjectElement]:
        own = self.document.properties
        return [self.instances.get(node) or ObjectElement(node, own.get(node, {})) for node in layer]


class ListedTileset(NamedTuple):
    first_gid: int
    source: ResolvedDocument
    missing: list[AssetError] | None = None  # why its file was not read, if an empty tileset stands in for it


class MapSources:
    """The documents of one map. Faults that can be worked around are added to `faults`, or raised if that is None."""

    def __init__(self, document: Document, faults: list[AssetError] | None) -> None:
        self.path, self.root, self.is_cached = document.path, document.root, document.is_cached
        self.file = MapFile(document.path, document.outline, document.classes)
        self.files = [document.path, *document.classes.files]
        self.warnings: list[AssetWarning] = []
        self.tilesets: list[ListedTileset] = []
        self._classes: Classes = document.classes
        self._faults = faults
        self._deferred: dict[AssetError, None] = {}  # used as an ordered set
        self.map = self._use_document(document)
        for node in self.root.findall("tileset"):
            self._add_tileset(document, node, int(node.get("firstgid", 1)))
        for source in (self.map, *(tileset.source for tileset in self.tilesets)):
            for node, place in source.document.instances.items():
                self._apply_template(source, node, place)

    def note_origins(self, tilesets: list[Tileset]) -> None:
        """Tell the tilesets, which are in the order of their gids, where each was read from."""
        numbered = sorted(enumerate(self.tilesets), key=lambda item: item[1].first_gid)
        for tileset, (number, listed) in zip(tilesets, numbered, strict=True):
            vars(tileset)["_origin"] = TilesetOrigin(self.file, number, listed._replace(missing=None))

    def fault(self, error: AssetError) -> None:
        if self._faults is None:
            raise error
        self._faults.append(error)

    def defer_fault(self, error: AssetError) -> None:
        """Hold back the fault of a missing file. It becomes a warning, unless `need` is called with it."""
        self._deferred[error] = None

    def need(self, error: AssetError) -> None:
        """Report a deferred fault, because the map turns out to use the missing file."""
        if error in self._deferred:
            del self._deferred[error]
            self.fault(error)

    def warn_of_deferred(self) -> None:
        for error in self._deferred:
            self.warn(error.path, f"{error.cause}; nothing in the map uses it", error.place)

    def warn(self, path: Path, cause: str, place: str, kind: type[AssetWarning] = AssetWarning) -> None:
        self.warnings.append(kind(str(AssetError(path, cause, place))))

    def _use_document(self, document: Document) -> ResolvedDocument:
        # These are copied, because a raised error holds its traceback and the cache would keep that alive.
        self.warnings += map(copy, document.warnings)
        for fault in document.faults:
            self.fault(copy(fault))
        return ResolvedDocument(document, {})

    def _read(self, path: Path, tag: str) -> Document:
        self.files.append(path)
        return read_document(path, tag, self._classes)

    def _add_tileset(self, owner: Document, node: Element, first_gid: int) -> None:
        if node in owner.embedded:
            self.tilesets.append(ListedTileset(first_gid, self._use_document(owner.embedded[node])))
            return
        reference = node.attrib["source"]
        path, missing = owner.path_of(reference), []
        if reference.startswith(BUILT_IN):
            cause = "it is built into Tiled, so its tiles are placeholders"
            self.warn(self.path, cause, f"tileset {reference!r}")
        else:
            try:
                source = self._use_document(self._read(path, "tileset"))
                self.tilesets.append(ListedTileset(first_gid, source))
                return
            except AssetError as error:
                fault = error.with_context(f"a tileset of {self.path}")
                if not is_missing(path):
                    raise fault from error
            self.defer_fault(fault)
            missing.append(fault)
        empty = Document(path, Element("tileset", name=path.stem), self._classes)
        self.tilesets.append(ListedTileset(first_gid, ResolvedDocument(empty, {}), missing))

    def _apply_template(self, source: ResolvedDocument, node: Element, place: str) -> None:
        path = source.document.path_of(node.attrib["template"])
        try:
            template = self.file.templates.get(path)
            if template is None:
                template = self.file.templates[path] = self._read_template(path)
        except AssetError as error:
            self.fault(error.with_context(f"the template of {place} in {self.path}"))
            return
        source.instances[node] = template.instance(node, source.document)

    def _read_template(self, path: Path) -> Template:
        document = self._use_document(self._read(path, "template")).document
        node, reference = document.root.find("object"), document.root.find("tileset")
        if node is None:
            raise AssetError(path, "the template holds no object")
        if other := node.get("template"):
            target = "itself" if document.path_of(other) == path else "a template"
            raise AssetError(path, f"the template refers to {target}")
        template = Element("object", {name: value for name, value in node.items() if name != "id"})
        template.extend(node)
        if gid := int(template.get("gid", 0)):
            if reference is None or not reference.get("source"):
                raise AssetError(path, "the template has a tile but no external tileset")
            shift = self.template_first_gid(document, reference) - int(reference.get("firstgid", 1))
            if not 0 < (gid & GID_MASK) + shift <= GID_MASK:
                cause = f"no tileset holds tile id {gid & GID_MASK}"
                raise AssetError(path, cause, kind=ErrorKind.UNKNOWN_TILE)
            template.set("gid", str(gid + shift))
        return Template(ObjectElement(template, document.properties.get(node, {})), document.outline)

    def template_first_gid(self, template: Document, reference: Element) -> int:
        """Return where a template's tileset starts in the map, adding it if the map does not list it."""
        wanted = template.path_of(reference.attrib["source"])
        refuse_outside(wanted)
        for tileset in self.tilesets:
            file = tileset.source.document.path
            with suppress(OSError, ValueError):
                if file == wanted or file.samefile(wanted):
                    return tileset.first_gid
        first_gid = max((tileset.first_gid for tileset in self.tilesets), default=0) + _ADDED_TILESET_SPAN
        self._add_tileset(template, reference, first_gid)
        return first_gid


def _overrides(instance: Element) -> dict[str, str]:
    """Return the attributes in which an object overrides its template.

    Some exporters write every attribute. As in Tiled, an empty name, class or size or a zero gid overrides nothing.
    """
    unset = {"template", *(name for name in ("name", "type") if not instance.get(name))}
    if instance.get("gid") == "0":
        unset.add("gid")
    if any(float(instance.get(side, 1)) <= 0 for side in ("width", "height")):
        unset |= {"width", "height"}
    return {name: value for name, value in instance.items() if name not in unset}
