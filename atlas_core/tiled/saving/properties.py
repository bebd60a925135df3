"""Writing custom properties. One that has the value which it would inherit is not written."""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

import numpy as np

from atlas_core import limits
from atlas_core.tiled.model import ObjectRef, Properties
from atlas_core.tiled.properties import URL, Classes
from atlas_core.tiled.saving.spelling import is_color, spell, spell_color, spell_path

# A subclass comes before its base.
_KINDS: dict[str, type | tuple[type, ...]] = {
    "bool": (bool, np.bool_),
    "object": ObjectRef,
    "int": (int, np.integer),
    "float": (float, np.floating),
    "string": str,
    "file": (PathLike, type(None)),
    "class": Mapping,
    "list": list,
}
_KINDS_THAT_JSON_HIDES = ("color", "file", "object")  # in a class, only the project tells these apart
_ADVICE = "use a bool, int, float, str, Path, ObjectRef, list, dict, or a colour as a tuple of four bytes"


def is_same_value(one: Any, other: Any) -> bool:
    """Return whether two values of properties are equal, and of the same type in Tiled."""
    kind = _kind_of(one)
    if kind is None or kind != _kind_of(other):
        return False
    if kind == "class":
        return one.keys() == other.keys() and all(is_same_value(one[name], other[name]) for name in one)
    if kind == "list":
        return len(one) == len(other) and all(map(is_same_value, one, other))
    return bool(one == other or (one != one and other != other))  # NaN does not equal itself


def _kind_of(value: Any) -> str | None:
    if is_color(value) and len(value) == 4:
        return "color"
    return next((kind for kind, types in _KINDS.items() if isinstance(value, types)), None)


def _fits(value: Any, kind: str | None) -> bool:
    """Return whether a property of this type can hold a value of another."""
    if kind in ("float", "object"):
        return _kind_of(value) == "int"
    if kind == "color":
        return value is None or is_color(value)
    return kind == "file" and isinstance(value, str) and bool(URL.match(value))


def refuse_return(names: Iterable[str]) -> None:
    """Raise ValueError if there are names of properties that were deleted, but would be inherited again."""
    for name in names:
        cause = "it would come back from a class or a tile; give it another value instead"
        raise ValueError(f"property {name!r} cannot be deleted, as {cause}")


@dataclass
class PropertyWriter:
    path: Path  # of the file that is being saved
    is_json: bool
    classes: Classes

    def write(
        self,
        owner: Element,
        wanted: Properties,
        present: Properties,
        declared: Iterable[Element],
        depth: int = 0,
    ) -> None:
        """Change an element whose properties read as `present`, so that they read as `wanted`.

        `declared` has the <property> elements that it inherits, the strongest last, which give their types.
        """
        declarations = {node.get("name"): node for node in declared}
        for holder in owner.findall("properties"):
            holder[:] = [
                node for node in holder if node.get("name") in wanted or node.get("name") not in present
            ]
            if not len(holder):
                owner.remove(holder)
        own = {node.get("name"): node for node in owner.iterfind("properties/property")}
        for name, value in wanted.items():
            if name in present and is_same_value(value, present[name]):
                continue
            try:
                node = own[name] if name in own else _add_property(owner, name, declarations.get(name))
                self._set_value(node, value, depth)
                if self.is_json and owner.tag in ("property", "item"):
                    _refuse_hidden_type(node, declarations.get(name))
            except (ValueError, TypeError) as error:
                raise ValueError(str(error) if depth else f"property {name!r}: {error}") from error

    def _set_value(self, node: Element, value: Any, depth: int) -> None:
        if depth > limits.NESTING // 4:  # each class takes two levels of elements, below those of its owner
            raise ValueError("its value is nested too deeply, or contains itself")
        old_kind = node.get("type", "string")
        kind = old_kind if _fits(value, old_kind) else _kind_of(value)
        if kind is None:
            raise ValueError(f"Tiled has no type for the {type(value).__name__} {value!r:.40}; {_ADVICE}")
        if kind != old_kind:
            node.attrib.pop("propertytype", None)
            node.set("type", kind)
            node[:] = []
        node.text = None
        node.attrib.pop("value", None)
        if kind == "class":
            self._set_members(node, value, depth + 1)
        elif kind == "list":
            self._set_items(node, value, depth + 1)
        else:
            node.set("value", self._spell(kind, value))

    def _set_members(self, node: Element, members: Properties, depth: int) -> None:
        declared = self.classes.members(node.get("propertytype", ""))
        self.write(node, members, self.classes.value(node, self.path), declared, depth)
        refuse_return(name for name in self.classes.value(node, self.path) if name not in members)

    def _set_items(self, node: Element, values: list[Any], depth: int) -> None:
        """Write a list. An item keeps its enum or class if it has only moved, or else takes that of its place."""
        old = [(item, self.classes.value(item, self.path)) for item in node.findall("item")]
        node[:] = []
        for number, value in enumerate(values):
            typed = (item for item, held in old if item.get("propertytype") and is_same_value(value, held))
            model = next(typed, old[min(number, len(old) - 1)][0]) if old else Element("item")
            node.append(deepcopy(model))
            self._set_value(node[-1], value, depth)

    def _spell(self, kind: str, value: Any) -> str:
        if value is None:
            return ""
        if kind == "bool":
            return "true" if value else "false"
        if kind == "color":
            return spell_color(value, with_alpha=True)
        return spell_path(Path(value), self.path) if isinstance(value, PathLike) else spell(value)


def _add_property(owner: Element, name: str, declaration: Element | None) -> Element:
    if not isinstance(name, str):
        raise TypeError("its name is not a string")
    holder = owner.find("properties")
    if holder is None:
        holder = Element("properties")
        owner.insert(0, holder)
    inherited = {} if declaration is None else declaration.attrib
    types = {key: inherited[key] for key in ("type", "propertytype") if inherited.get(key)}
    return SubElement(holder, "property", {"name": spell(name), **types})


def _refuse_hidden_type(member: Element, declaration: Element | None) -> None:
    kind = member.get("type")
    if kind in _KINDS_THAT_JSON_HIDES and (declaration is None or declaration.get("type") != kind):
        cause = f"JSON would not record that its member {member.get('name')!r} has the type {kind}"
        raise ValueError(f"{cause}; declare the class in the Tiled project, or save the map as TMX")
