"""Converting Tiled's custom properties to the types that arcade gives a program."""

import os
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from pytiled_parser import Color

from atlas_core.files import read_bytes
from atlas_core.files.bundle import BUNDLE
from atlas_core.tiled.model import ObjectRef, Properties
from atlas_core.tiled.properties import Classes
from atlas_core.tiled.xml_tree import JSON_SUFFIXES, starts_as_json


def is_xml(file: Path) -> bool:
    suffix = file.suffix.lower()
    if suffix in (*JSON_SUFFIXES, ".tmx", ".tsx", ".tx") or not file.is_file():
        return suffix not in JSON_SUFFIXES
    return not starts_as_json(read_bytes(file))


@dataclass(frozen=True)
class LayoutValues:
    """A property's value for `layout="tiled"` and for `layout="arcade"`, where the two may differ."""

    tiled: Any
    arcade: Any  # None if arcade leaves the property out
    is_refused: bool = False  # whether arcade refuses the whole map because of this value

    @property
    def is_lost(self) -> bool:
        """Whether this is a class or a list, and arcade keeps none of its contents."""
        return isinstance(self.tiled, dict | list) and not isinstance(self.arcade, dict | list)


class _BothLayouts(Classes):
    """Reads values for both layouts. It knows no class defaults, because arcade reads no Tiled project."""

    def value(self, node: Element, file: Path, depth: int = 0) -> Any:
        value = super().value(node, file, depth)
        kind, text = node.get("type", "string"), node.get("value", node.text)
        if depth or (kind == "file" and node.get("name") == "atlas"):  # The loader itself reads this path.
            return value
        if kind == "color" and value is None:
            return LayoutValues(value, None, is_refused=text is not None)
        if not is_xml(file) and kind in ("float", "class", "list"):
            return LayoutValues(value, _as_in_json(node))
        if text is None or kind in ("class", "list"):
            return LayoutValues(value, text)
        return LayoutValues(value, Path(text)) if kind == "file" and not text.startswith(BUNDLE) else value


BOTH_LAYOUTS = _BothLayouts()


def _as_in_json(node: Element) -> Any:
    """Return the value as the file has it, where a float of 2 is an int and a list's items have types."""
    kind, text = node.get("type"), node.get("value", "")
    if kind == "class":
        return {member.get("name"): _as_in_json(member) for member in node.findall("properties/property")}
    if kind == "list":
        return [
            {key: item.get(key) for key in ("type", "propertytype") if item.get(key)}
            | {"value": _as_in_json(item)}
            for item in node
        ]
    if kind in ("int", "float", "object") and text:
        return int(text) if text.lstrip("-").isdecimal() else float(text)
    return text == "true" if kind == "bool" else text


def arcade_properties(properties: Properties, file: Path, as_arcade: bool) -> Properties:
    """Return the properties of something that is defined in `file`, as one layout or the other gives them."""
    values = {}
    for name, value in properties.items():
        if not isinstance(value, LayoutValues):
            values[name] = _value(value, file)
        elif not as_arcade:
            values[name] = _value(value.tiled, file)
        elif value.arcade is not None:
            values[name] = deepcopy(value.arcade) if isinstance(value.arcade, dict | list) else value.arcade
    return values


def _value(value: Any, file: Path) -> Any:
    if isinstance(value, ObjectRef):
        return str(int(value)) if is_xml(file) else int(value)
    if isinstance(value, tuple) and [type(part) for part in value] == [int] * 4:  # A program may set others.
        return Color(*value)
    if isinstance(value, Path):
        return _relative(value, file.parent)
    if isinstance(value, dict):
        return {name: _value(member, file) for name, member in value.items()}
    if isinstance(value, list):
        return [_value(item, file) for item in value]
    return Path() if value is None else value  # an unset file; arcade refuses an unset colour


def _relative(path: Path, folder: Path) -> Path:
    try:
        return Path(os.path.relpath(path, folder))
    except ValueError:  # on another drive
        return path
