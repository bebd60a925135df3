"""Changing an element until it reads as a part of the model does."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass
from math import isclose
from numbers import Real
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from atlas_core.errors import AssetError
from atlas_core.tiled.documents import Document
from atlas_core.tiled.properties import Classes
from atlas_core.tiled.saving.properties import PropertyWriter, is_same_value, refuse_return
from atlas_core.tiled.saving.spelling import spell, spell_color
from atlas_core.tiled.saving.trees import own_parts
from atlas_core.tiled.sources import ResolvedDocument

Fields = dict[str, Any]  # values of the model by name, among them "class_name" and "properties"
WriteField = Callable[[Element, Any], None]
_TOLERANCE = 1e-8  # Points are rounded as they are read, and a group's values are divided out of a layer's.


def attribute(name: str) -> WriteField:
    return lambda node, value: node.set(name, spell(value))


def attributes(*names: str) -> WriteField:
    """Return the writer of a field that has an attribute for each of its components."""
    return lambda node, values: node.attrib.update(zip(names, map(spell, values), strict=True))


def color_attribute(name: str) -> WriteField:
    return lambda node, color: set_or_remove(node, name, "" if color is None else spell_color(color))


def write_class(node: Element, class_name: str) -> None:
    # Only Tiled 1.9 wrote `class` on objects and tiles, and every version reads `type` there.
    if node.tag in ("object", "tile") and not node.get("class"):
        node.attrib.pop("class", None)
        set_or_remove(node, "type", spell(class_name))
    else:
        set_or_remove(node, "class", spell(class_name))


def set_or_remove(node: Element, name: str, text: str) -> None:
    if text:
        node.set(name, text)
    else:
        node.attrib.pop(name, None)


def is_same_field(one: Any, other: Any) -> bool:
    if isinstance(one, Mapping):
        return is_same_value(one, other)
    if isinstance(one, (tuple, list)) and isinstance(other, (tuple, list)):
        return len(one) == len(other) and all(map(is_same_field, one, other))
    if isinstance(one, Real) and isinstance(other, Real):
        return isclose(one, other, rel_tol=0, abs_tol=_TOLERANCE)
    return bool(one == other)


def differences(wanted: Fields, present: Fields) -> list[str]:
    """Return the names of the wanted fields that have another value at present."""
    # Most fields are simply equal. Equal properties may still differ in type, as 1 and True do.
    suspects = (
        name for name, value in wanted.items() if (name == "properties" and value) or value != present[name]
    )
    return [name for name in suspects if not is_same_field(wanted[name], present[name])]


@dataclass
class ElementWriter:
    path: Path  # of the file that is being saved
    is_json: bool
    classes: Classes

    @contextmanager
    def saving(self, place: str) -> Iterator[None]:
        """Report a value that cannot be saved as a fault at `place`."""
        try:
            yield
        except (ValueError, TypeError) as error:
            raise AssetError(self.path, f"cannot be saved: {error}", place) from error

    def checked(self, node: Element) -> Document:
        """Return a copy of an element as a load would see it. Raises ValueError if a load would refuse it."""
        try:
            return Document(self.path, deepcopy(node), self.classes)
        except AssetError as error:
            raise ValueError(error.cause) from error

    def read(self, node: Element, fields_of: Callable[[Element], Fields]) -> Fields:
        """Return the fields and properties of a map, a layer, a tileset or a tile."""
        document = self.checked(own_parts(node, ("properties", "tileoffset", "grid")))
        fields = fields_of(document.root)
        properties = ResolvedDocument(document, {}).properties(document.root, fields["class_name"])
        return fields | {"properties": properties}

    def update(
        self,
        node: Element,
        wanted: Fields,
        writers: Mapping[str, WriteField],
        read: Callable[[Element], Fields],
        *,
        present: Fields | None = None,
        former_properties: Iterable[str] | None = None,
        declared: Callable[[], Iterable[Element]] = tuple,
    ) -> None:
        """Change the element so that `read` gives the wanted fields. Raises ValueError if it cannot be made to.

        `present` is what `read` gives now, if that is known. `former_properties` has the names that the part had
        before any edit. `declared` gives the <property> elements that it inherits from other than its class.
        """
        present = present or read(node)
        former = set(present["properties"] if former_properties is None else former_properties)
        # A tile gives an object its class and size, and a class gives properties, so the order matters.
        for stage in (["gid"], [name for name in writers if name != "gid"]):
            if changed := [name for name in differences(wanted, present) if name in stage]:
                for name in changed:
                    writers[name](node, wanted[name])
                present = read(node)
        for name in differences(wanted, present):
            if name != "properties":
                raise ValueError(f"its {name}, {wanted[name]!r}, would be read back as {present[name]!r}")
            declarations = [*self.classes.members(present["class_name"]), *declared()]
            writer = PropertyWriter(self.path, self.is_json, self.classes)
            writer.write(node, wanted[name], present[name], declarations)
            if deleted := (former - wanted[name].keys()) & present[name].keys():
                refuse_return(sorted(deleted & read(node)[name].keys()))
