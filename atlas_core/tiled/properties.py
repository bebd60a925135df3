"""Custom properties and their classes. pytmx refuses lists and classes, and loses empty and long strings."""

import json
import re
from collections.abc import Callable
from copy import deepcopy
from itertools import takewhile
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from atlas_core import limits
from atlas_core.errors import AssetError
from atlas_core.files import beside, read_json, read_xml, reading
from atlas_core.files.confinement import may_read
from atlas_core.tiled.attributes import is_unset, parse_color, parse_flag
from atlas_core.tiled.documents import check_nesting
from atlas_core.tiled.from_json import property_element
from atlas_core.tiled.model import ObjectRef, Properties


def _integer(text: str) -> int:
    """Also as an exporter writes it whose numbers are all floats."""
    return int(re.sub(r"\.0*\s*$", "", text))


_SCALARS: dict[str, Callable[[str], Any]] = {
    "int": _integer,
    "float": float,
    "bool": parse_flag,
    "object": lambda text: ObjectRef(_integer(text)),
    "color": parse_color,
}
_MOST_DEFAULTS = 100_000  # classes of classes multiply


def nearest_project(map_path: Path) -> Path | None:
    """The .tiled-project in the map's folder, or else in the closest folder above."""
    for folder in takewhile(may_read, map_path.parents):
        try:
            found = [p for p in folder.iterdir() if p.suffix.lower() == ".tiled-project" and p.name[0] != "."]
        except (OSError, ValueError):
            continue
        if found:
            return min(found)
    return None


def merged(base: Properties, over: Properties) -> Properties:
    """`over` on top of a copy of `base`."""
    return {k: deepcopy(v) if isinstance(v, dict | list) else v for k, v in base.items()} | over


class Classes:
    """Reads property values, filling in the defaults that a Tiled project gives each class."""

    def __init__(self, project: Path | None) -> None:
        self.files: list[Path] = []
        self._members: dict[str, tuple[Path, list[Element]]] = {}
        self._defaults: dict[str, Properties] = {}
        if project is not None:
            with reading(project):
                self._read_project(project)

    def defaults(self, class_name: str) -> Properties:
        return self._defaults.get(class_name, {})

    def value(self, node: Element, file: Path, depth: int = 0) -> Any:
        """The value of a <property> or <item> in `file`. Raises ValueError."""
        kind, text = node.get("type", "string"), node.get("value", node.text or "")
        if depth > limits.NESTING:
            raise ValueError("a class contains itself")
        if kind == "list":
            return [self.value(item, file, depth + 1) for item in node.findall("item")]
        if kind == "class":
            return self._instance(node, file, depth + 1)
        if (kind == "file" and not text) or (kind == "color" and is_unset(text)):
            return None
        if kind in _SCALARS and is_unset(text):
            text = "0"
        if kind == "file":
            return beside(file, text)
        try:
            return _SCALARS.get(kind, str)(text)
        except ValueError:
            raise ValueError(f"{text[:40]!r} is not a valid {kind}") from None

    def _instance(self, node: Element, file: Path, depth: int) -> Properties:
        class_name = node.get("propertytype", "")
        declared = {member.get("name"): member for member in self._members.get(class_name, (file, []))[1]}
        values = {}
        for member in node.findall("properties/property"):
            if member.get("guessed") and (model := declared.get(member.get("name"))) is not None:
                member.attrib |= {key: model.get(key, "") for key in ("type", "propertytype")}
            values[member.get("name", "")] = self.value(member, file, depth)
        return merged(self._resolve(class_name, depth), values)

    def _resolve(self, class_name: str, depth: int = 0) -> Properties:
        if class_name in self._members and class_name not in self._defaults:
            file, members = self._members[class_name]
            values = {member.get("name", ""): self.value(member, file, depth + 1) for member in members}
            if json.dumps(values, default=str).count(":") > _MOST_DEFAULTS:
                raise ValueError(f"the class has over {_MOST_DEFAULTS:,} members")
            self._defaults[class_name] = values
        return self.defaults(class_name)

    def _read_project(self, path: Path) -> None:
        project = read_json(path)
        self.files.append(path)
        # Tiled 1.8 keeps the classes of objects in a file of their own.
        name = project.get("objectTypesFile")
        if name and may_read(types := beside(path, name)) and types.is_file():
            self.files.append(types)
            if types.suffix.lower() == ".xml":
                root = read_xml(types)
                check_nesting(root, types)
                for node in root.iter("property"):
                    node.set("value", node.get("default", ""))
                self._members = {node.get("name", ""): (types, node.findall("property")) for node in root}
        try:
            for kind in project.get("propertyTypes") or ():
                if kind.get("type") == "class":
                    self._members[kind["name"]] = (
                        path,
                        [property_element(m) for m in kind.get("members") or ()],
                    )
            for class_name, (file, _) in self._members.items():
                with reading(file, f"class {class_name!r}"):
                    self._resolve(class_name)
        except RecursionError:
            raise AssetError(path, f"nested deeper than the limit of {limits.NESTING}") from None
