"""Reading custom properties and their classes. pytmx refuses lists and classes, and loses empty and long strings."""

import json
import os
import re
from collections.abc import Callable
from copy import deepcopy
from itertools import takewhile
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from atlas_core import limits
from atlas_core.errors import WrongTypeError
from atlas_core.files import read_bytes, reading, resolve_path
from atlas_core.files.confinement import may_read
from atlas_core.files.load_cache import cache_get, cache_put
from atlas_core.files.parsing import parse_json, parse_json_value, parse_xml
from atlas_core.tiled.attributes import is_unset, parse_color, parse_flag
from atlas_core.tiled.from_json import property_element
from atlas_core.tiled.model import ObjectRef, Properties
from atlas_core.tiled.xml_tree import LAYER_TAGS, check_nesting


def _integer(text: str) -> int:
    """Parse a whole number, even as "3.0", which exporters write if all their numbers are floats."""
    return int(re.sub(r"\.0*\s*$", "", text))


_SCALARS: dict[str, Callable[[str], Any]] = {
    "int": _integer,
    "float": float,
    "bool": parse_flag,
    "object": lambda text: ObjectRef(_integer(text)),
    "color": parse_color,
}
# A URL such as Godot's res://. Its scheme has two letters or more, because one letter is a Windows drive.
URL = re.compile(r"(?!file:)[A-Za-z][A-Za-z0-9+.-]+:/")
ClassFilter = Callable[[Properties], bool]
_MAX_MEMBERS = 100_000  # members of one class; nested classes multiply them
_MEMORY_PER_BYTE = 10  # roughly what one byte of a project's files takes in memory


def nearest_project(map_path: Path) -> Path | None:
    """Return the .tiled-project in the map's folder, or else in the closest folder above."""
    for folder in takewhile(may_read, map_path.parents):
        try:
            names = os.listdir(folder)  # noqa: PTH208 (a Path for each would outweigh a small map's load)
        except (OSError, ValueError):
            continue
        if found := [name for name in names if name.lower().endswith(".tiled-project") and name[0] != "."]:
            return min(folder / name for name in found)
    return None


def merged(base: Properties, over: Properties) -> Properties:
    """Return `over` on top of `base`, sharing nothing with either that could be changed."""
    return {k: deepcopy(v) if isinstance(v, (dict, list)) else v for k, v in (base | over).items()}


class Classes:
    """Reads property values, filling in the defaults that a Tiled project gives each class."""

    def __init__(self) -> None:
        self.files: list[Path] = []
        self._members: dict[str, tuple[Path, list[Element]]] = {}  # by class, with its defining file
        self._defaults: dict[str, Properties] = {}
        self._usable_as: dict[str, list[str]] = {}
        self._contents: list[bytes | None] = []  # the bytes of the project and of its object types file
        self._types_file: Path | None = None

    @classmethod
    def of_project(cls, project: Path | None, class_filter: ClassFilter | None = None) -> "Classes":
        """Return a project's classes. The same object is returned for as long as its files stay the same."""
        if project is None:
            return NO_CLASSES
        data, key = read_bytes(project), ("project", str(project), class_filter)
        classes: Classes | None = cache_get(key)
        if classes is None or classes._contents[0] != data or classes._contents[1] != classes._read_types():
            classes = cls()
            with reading(project):
                classes._read_project(project, data)
            for name, defaults in classes._defaults.items():
                if class_filter and not class_filter(defaults):
                    classes._usable_as[name] = []
            cache_put(key, classes, _MEMORY_PER_BYTE * sum(map(len, filter(None, classes._contents))))
        return classes

    def defaults(self, class_name: str, tag: str) -> Properties:
        """Return what a class gives an element with this tag. A project says what each class may be used as."""
        uses = self._usable_as.get(class_name)
        if uses is not None and ("layer" if tag in LAYER_TAGS else tag) not in uses:
            return {}
        return self._defaults.get(class_name, {})

    def members(self, class_name: str) -> list[Element]:
        """Return the <property> that declares each member of a class."""
        return self._members[class_name][1] if class_name in self._members else []

    def type_members(self, node: Element) -> None:
        """Give the members of a <property> from JSON the types that its class declares."""
        declared = {member.get("name"): member for member in self.members(node.get("propertytype", ""))}
        for member in node.findall("properties/property"):
            if member.get("guessed") and (declaration := declared.get(member.get("name"))) is not None:
                member.attrib |= {key: declaration.get(key, "") for key in ("type", "propertytype")}

    def value(self, node: Element, file: Path, depth: int = 0) -> Any:
        """Return the value of a <property> or <item> in `file`. Raises ValueError."""
        kind, text = node.get("type", "string"), node.get("value", node.text or "")
        if kind == "string":
            return text
        if depth > limits.NESTING:
            raise ValueError("a class contains itself")
        if kind == "list":
            return [self.value(item, file, depth + 1) for item in node.findall("item")]
        if kind == "class":
            return self._class_value(node, file, depth + 1)
        if (kind == "file" and not text) or (kind == "color" and is_unset(text)):
            return None
        if kind in _SCALARS and is_unset(text):
            text = "0"
        if kind == "file":
            return text if URL.match(text) else resolve_path(file, text)
        try:
            return _SCALARS.get(kind, str)(text)
        except ValueError:
            raise WrongTypeError(f"{text[:40]!r} is not a valid {kind}") from None

    def _class_value(self, node: Element, file: Path, depth: int) -> Properties:
        class_name = node.get("propertytype", "")
        self.type_members(node)
        members = node.findall("properties/property")
        values = {member.get("name", ""): self.value(member, file, depth) for member in members}
        return merged(self._resolve_defaults(class_name, depth), values)

    def _resolve_defaults(self, class_name: str, depth: int = 0) -> Properties:
        if class_name in self._members and class_name not in self._defaults:
            file, members = self._members[class_name]
            values = {member.get("name", ""): self.value(member, file, depth + 1) for member in members}
            if json.dumps(values, default=str).count(":") > _MAX_MEMBERS:
                raise ValueError(f"the class has over {_MAX_MEMBERS:,} members")
            self._defaults[class_name] = values
        return self._defaults.get(class_name, {})

    def _read_types(self) -> bytes | None:
        file = self._types_file
        return read_bytes(file) if file and may_read(file) and file.is_file() else None

    def _read_project(self, path: Path, data: bytes) -> None:
        project = parse_json(path, data)
        self.files.append(path)
        # Tiled 1.8 keeps the classes of objects in a file of their own.
        name = project.get("objectTypesFile")
        types = self._types_file = resolve_path(path, name) if name else None
        types_data = self._read_types()
        self._contents = [data, types_data]
        if types and types_data:
            self.files.append(types)
            self._members = {name: (types, members) for name, members in _object_types(types, types_data)}
        for kind in project.get("propertyTypes") or ():
            if kind.get("type") == "class":
                members = [property_element(member) for member in kind.get("members") or ()]
                self._members[kind["name"]] = path, members
                if "useAs" in kind:
                    self._usable_as[kind["name"]] = list(kind["useAs"])
        for class_name, (file, _) in self._members.items():
            with reading(file, f"class {class_name!r}"):
                self._resolve_defaults(class_name)


def _object_types(path: Path, data: bytes) -> list[tuple[str, list[Element]]]:
    """Return the name and members of each class in an object types file, which is JSON or XML."""
    if path.suffix.lower() == ".json":
        with reading(path):
            kinds = parse_json_value(path, data)
            return [(kind["name"], [*map(property_element, kind.get("properties") or ())]) for kind in kinds]
    root = parse_xml(path, data)
    check_nesting(root, path)
    for node in root.iter("property"):
        node.set("value", node.get("default", ""))
    return [(node.get("name", ""), node.findall("property")) for node in root]


NO_CLASSES = Classes()
