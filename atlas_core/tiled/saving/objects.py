"""Writing objects. An instance of a template stays one, unless it has a change that no override can make."""

from collections.abc import Callable, Iterator, Mapping
from copy import deepcopy
from dataclasses import asdict, dataclass, replace
from functools import partial
from math import cos, radians, sin
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from atlas_core.files import resolve_path
from atlas_core.frames.frame import Point
from atlas_core.tiled.model import GID_MASK, MapObject, Text, Tile
from atlas_core.tiled.model.objects import Inherited
from atlas_core.tiled.objects import alignment_of, read_objects
from atlas_core.tiled.saving.elements import (
    ElementWriter,
    Fields,
    attribute,
    attributes,
    set_or_remove,
    write_class,
)
from atlas_core.tiled.saving.spelling import as_rgba, spell, spell_color
from atlas_core.tiled.saving.trees import Trees
from atlas_core.tiled.sources import ResolvedDocument, Template

_SHAPE_TAGS = ("ellipse", "capsule", "point", "polygon", "polyline", "text")
_PLAIN_FIELDS = ("id", "name", "x", "y", "rotation", "visible", "opacity")
_PLAIN_TEXT = asdict(Text(text=""))


class _Outline(NamedTuple):
    """An object's shape, with the points or the text that belong to it."""

    shape: str
    points: tuple[Point, ...] = ()
    text: Text | None = None

    def __repr__(self) -> str:
        detail = self.points or self.text
        return f"{self.shape!r} with {detail!r}" if detail else repr(self.shape)


def fields_of(item: MapObject) -> Fields:
    gid = item.gid or (item.tile.gid if item.tile else 0)
    outline = _Outline("tile" if gid else item.shape)
    if outline.shape in ("polygon", "polyline"):
        outline = outline._replace(points=tuple((x, y) for x, y in item.points))
    elif outline.shape == "text":
        if not isinstance(item.text, Text):
            raise TypeError(f"its text is {item.text!r}, but should be a Text")
        outline = outline._replace(text=replace(item.text, color=as_rgba(item.text.color)))
    fields = {name: getattr(item, name) for name in (*_PLAIN_FIELDS, "class_name", "properties")}
    fields |= {"gid": gid, "shape": outline, "size": (item.width, item.height)}
    return fields | {"visible": bool(item.visible)}


def _write_gid(node: Element, gid: int) -> None:
    set_or_remove(node, "gid", spell(gid) if gid else "")
    _write_outline(node, _Outline("tile"))


def _write_outline(node: Element, outline: _Outline) -> None:
    node[:] = [child for child in node if child.tag not in _SHAPE_TAGS]
    if outline.shape not in _SHAPE_TAGS:
        return
    child = SubElement(node, outline.shape)
    if outline.text:
        child.text = spell(outline.text.text)
        for name, value in asdict(outline.text).items():
            if name != "text" and value != _PLAIN_TEXT[name]:
                child.set(name.replace("_", ""), spell_color(value) if name == "color" else spell(value))
    elif outline.shape in ("polygon", "polyline"):
        child.set("points", " ".join(f"{spell(x)},{spell(y)}" for x, y in outline.points))


_WRITERS = {
    "gid": _write_gid,
    **{name: attribute(name) for name in _PLAIN_FIELDS},
    "class_name": write_class,
    "size": attributes("width", "height"),  # Tiled takes both from an instance of a template, or neither.
    "shape": _write_outline,
}


@dataclass
class ObjectWriter:
    """Writes the objects of layers, or with no tiles, the collision shapes of tiles."""

    elements: ElementWriter
    trees: Trees
    loaded_tiles: Mapping[int, Tile]  # with the properties that they had at the load
    saved_tiles: Mapping[int, Tile]  # with those that the saved file gives them
    declared_by_tile: Callable[[Tile], list[Element]]
    orientation: str = ""
    tile_size: tuple[int, int] = (1, 1)

    def write(
        self,
        item: MapObject,
        source: Element | None,
        templates: Mapping[Path, Template],
        inherited: Inherited | None = None,
    ) -> Element:
        """Return the element for an object. `source` is the one that it was read from."""
        wanted = fields_of(item)
        if wanted["shape"].points:
            del wanted["size"]  # A load works it out from the points.
        tile = self.saved_tiles.get(wanted["gid"] & GID_MASK)
        wanted["x"], wanted["y"] = self._position(item, tile)
        read = partial(self._read, templates, self.saved_tiles)
        present = None
        if source is None:
            node = _new_element(wanted)
        else:
            node = deepcopy(source)
            loaded = self._read(templates, self.loaded_tiles, node)
            inherited = Inherited(loaded["class_name"], tuple(loaded["properties"]))
            tile_id = loaded["gid"] & GID_MASK
            if self.saved_tiles.get(tile_id) is self.loaded_tiles.get(tile_id):
                present = loaded
        class_name, former = inherited or Inherited("", ())
        if tile and not (wanted["class_name"] or class_name):
            wanted["class_name"] = tile.class_name  # It never had a class, so it may gain its tile's.
        declared = partial(self._declared, node.get("template", ""), templates, tile)
        update = partial(self.elements.update, former_properties=former, declared=declared)
        try:
            update(node, wanted, _WRITERS, read, present=present)
        except ValueError:
            if source is None or not source.get("template"):
                raise
            node = deepcopy(source)
            del node.attrib["template"]
            update(node, wanted, _WRITERS, read)
        if tile and self.elements.is_json and not node.get("template"):
            _WRITERS["size"](node, wanted["size"])  # From JSON, Tiled does not always take the tile's size.
        return node

    def _read(self, templates: Mapping[Path, Template], tiles: Mapping[int, Tile], node: Element) -> Fields:
        layer = Element("objectgroup")
        layer.append(node)
        document = self.elements.checked(layer)
        source = ResolvedDocument(document, {})
        for instance in document.instances:
            if template := templates.get(document.path_of(instance.attrib["template"])):
                source.instances[instance] = template.instance(instance, document)
        [item] = read_objects(source, document.root, tiles, self.orientation)
        return fields_of(item)

    def _declared(
        self, reference: str, templates: Mapping[Path, Template], tile: Tile | None
    ) -> Iterator[Element]:
        """Yield the <property> elements that an object inherits from its tile, and then from its template."""
        if tile:
            yield from self.declared_by_tile(tile)
        path = resolve_path(self.elements.path, reference)
        if reference and path in templates:
            root = self.trees.root(path, templates[path].outline, "template", self.elements.classes)
            yield from root.iterfind("object/properties/property")

    def _position(self, item: MapObject, tile: Tile | None) -> Point:
        """Return the x and y that keep an object where it is drawn.

        A file leaves the alignment to the tileset, so an object that has changed its tile may get another.
        """
        alignment = alignment_of(tile, self.orientation) if tile else (0, 0)
        if tuple(item.alignment) == alignment:
            return item.x, item.y
        across = (alignment[0] - item.alignment[0]) * item.width
        down = (alignment[1] - item.alignment[1]) * item.height
        angle = radians(item.rotation)
        across, down = across * cos(angle) - down * sin(angle), across * sin(angle) + down * cos(angle)
        if self.orientation == "isometric":
            along = across * self.tile_size[1] / self.tile_size[0]
            across, down = down + along, down - along
        elif self.orientation == "oblique":
            raise ValueError(f"its alignment, {item.alignment}, would be read back as {alignment}")
        return item.x + across, item.y + down


def _new_element(wanted: Fields) -> Element:
    """Return an element with the fields that nothing is inherited for, in Tiled's order."""
    node = Element("object", id=spell(wanted["id"]))
    set_or_remove(node, "name", spell(wanted["name"]))
    _write_gid(node, wanted["gid"])
    node.attrib.update(x=spell(wanted["x"]), y=spell(wanted["y"]))
    if any(wanted.get("size", ())):
        _WRITERS["size"](node, wanted["size"])
    _write_outline(node, wanted["shape"])
    return node
