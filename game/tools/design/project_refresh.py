"""Bringing a designer's Tiled project up to date with the game and the manifest, and keeping all that they added."""

import os
import sys
import warnings
from collections.abc import Iterable
from copy import deepcopy
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from atlas_core import AssetError, AssetWarning
from atlas_core.files import (
    is_signed,
    read_json,
    reading,
    resolve_path,
    unguarded,
    write_outputs,
)
from game.campaigns.manifest.custom_kinds import CustomKinds
from game.campaigns.names import list_folder
from game.kinds import OBJECT_KINDS
from game.kinds.kind import Kind
from game.maps import FROM_MANIFEST
from game.paths import LEVELS, TILED_PROJECT
from game.tools.design import tiled_project
from game.tools.design.template_refresh import read_root, refreshed_templates
from game.tools.design.tiled_project import (
    ICONS,
    OBJECT_TYPES,
    json_bytes,
    xml_bytes,
)

# Tiled runs this interpreter, as its PATH may lack `quadhop`. -P ignores a designer's folder named `game`.
_LAUNCHER = sys.executable, "-P", "-m", "game"
# In a class that came from the manifest, these members are not the designer's.
_OUR_MEMBERS = {FROM_MANIFEST, *(name for kind in OBJECT_KINDS.values() for name in kind.properties)}
_OUR_ENUMS = {entry["name"] for entry in tiled_project.property_types() if entry["type"] == "enum"}
_Json = dict[str, Any]


def project_in(folder: Path) -> Path:
    """Return the project that the folder's maps are read with, or else the place for a new one."""
    files = list_folder(folder) if folder.is_dir() else []
    return min(
        (file for file in files if file.suffix.lower() == ".tiled-project"), default=folder / TILED_PROJECT
    )


def refreshed_files(folder: Path, custom_kinds: CustomKinds, kinds: Iterable[Kind] = ()) -> dict[Path, bytes]:
    """Return the project's files that are missing or out of date, with templates for the manifest and for `kinds`."""
    variants = [variant for name, variant in custom_kinds.variants.items() if name not in OBJECT_KINDS]
    path = project_in(folder)
    files: dict[Path, bytes] = {}
    before = read_json(path) if os.path.lexists(path) else None
    with reading(path):
        project = tiled_project.project(_LAUNCHER) if before is None else deepcopy(before)
        _merge_commands(project.setdefault("commands", []))
        types, wanted = project.setdefault("propertyTypes", []), tiled_project.property_types(variants)
        # Tiled 1.8 leaves this key empty. Later versions remove it, and keep every class in the project itself.
        if "objectTypesFile" in project:
            project["objectTypesFile"] = project["objectTypesFile"] or OBJECT_TYPES
            types_path = resolve_path(path, project["objectTypesFile"])
            root = _read_object_types(types_path)
            # A class in the project hides one in that file, so one that is only in that file is not added.
            theirs = {node.get("name") for node in root if FROM_MANIFEST not in _properties_of(node)}
            theirs -= {entry["name"] for entry in types}
            wanted = [entry for entry in wanted if entry["name"] not in theirs]
            old_xml = xml_bytes(root)
            _merge_object_types(root, tiled_project.object_types(variants))
            if xml_bytes(root) != old_xml:
                files[types_path] = xml_bytes(root)
        _merge_types(types, wanted)
    if project != before:
        files[path] = json_bytes(project)
    return files | dict(refreshed_templates(folder, kinds, variants))


def write_refreshed(files: dict[Path, bytes]) -> None:
    """Write the files. One in which the designer wrote XML comments gets a backup, as a merge drops them."""
    old = {path: path.read_bytes() for path in files if path.is_file()}
    merged_whole = [path for path, data in old.items() if b"<!--" not in data or is_signed(data)]
    write_outputs(files, disposable=merged_whole)


def follow_manifest(custom_kinds: CustomKinds) -> None:
    """Refresh the project that `quadhop new` made beside a manifest, if there is one. A failure is a warning."""
    folder = custom_kinds.manifest.parent if custom_kinds.manifest else None
    if folder is None or not (folder / ICONS).exists() or not project_in(folder).exists():
        return
    try:
        with unguarded():
            if not folder.samefile(LEVELS):
                write_refreshed(refreshed_files(folder, custom_kinds))
    except AssetError as error:
        warnings.warn(f"{error}; Tiled's classes were not refreshed", AssetWarning, stacklevel=1)


def _merge_commands(commands: list[_Json]) -> None:
    """Point the game's commands at this interpreter, and add those that are missing."""
    wanted = tiled_project.project(_LAUNCHER)["commands"]
    prefix = " ".join([*_LAUNCHER[1:], ""])
    ours = [command for command in commands if command.get("arguments", "").startswith(prefix)]
    for command in ours:
        command["command"] = wanted[0]["command"]
    present = {command.get(key) for command in ours for key in ("name", "arguments")}
    shortcuts = {command.get("shortcut") for command in commands}
    for command in wanted:
        if present.isdisjoint((command["name"], command["arguments"])):
            commands.append(command | {"shortcut": ""} if command["shortcut"] in shortcuts else command)


def _merge_types(types: list[_Json], wanted: list[_Json]) -> None:
    """Add the missing types, members and enum values, and replace what was copied from an earlier manifest."""
    by_name = {entry["name"]: entry for entry in wanted}
    last_id = max((entry.get("id", 0) for entry in types), default=0)
    for entry in types.copy():
        ours = by_name.pop(entry["name"], {})
        if entry.get("type") != "class":
            values = entry.setdefault("values", [])
            values += [value for value in ours.get("values", ()) if value not in values]
            continue
        old = {member["name"]: member for member in entry.get("members", ())}
        members = _merged_members(
            old, {member["name"]: member for member in ours.get("members", ())}, "propertyType"
        )
        if old and not members:
            types.remove(entry)
        elif members != old:
            entry["members"] = [members[name] for name in sorted(members)]
    types += [entry | {"id": number} for number, entry in enumerate(by_name.values(), last_id + 1)]


def _merged_members(old: dict[str, _Json], wanted: dict[str, _Json], enum_key: str) -> dict[str, _Json]:
    """Return a class's members by name. The designer's values stay, unless the class came from the manifest."""
    if FROM_MANIFEST in old:
        return {name: member for name, member in old.items() if name not in _OUR_MEMBERS} | wanted
    if FROM_MANIFEST in wanted:
        return old  # The designer declared this class in Tiled, and its defaults are in use.
    members = dict(old)
    for name, member in wanted.items():
        kept = members.setdefault(name, member)
        # A newer version of the game may have given the property another enum.
        if enum_key in member and kept.get(enum_key) in _OUR_ENUMS:
            members[name] = kept | {enum_key: member[enum_key]}
    return members


def _merge_object_types(root: Element, wanted: Element) -> None:
    """Do what `_merge_types` does, in the file that Tiled 1.8 reads."""
    by_name = {node.get("name"): node for node in wanted}
    for node in list(root):
        old = _properties_of(node)
        members = _merged_members(
            old, _properties_of(by_name.pop(node.get("name"), Element(""))), "propertytype"
        )
        if old and not members:
            root.remove(node)
        unchanged = {item.get("name"): item for item in node if item.attrib in members.values()}
        node[:] = [unchanged.get(name, Element("property", member)) for name, member in members.items()]
    root.extend(by_name.values())


def _read_object_types(path: Path) -> Element:
    if not os.path.lexists(path):
        return Element("objecttypes")
    if path.suffix.lower() == ".json":
        raise AssetError(
            path, "classes cannot be added to it; export it from Tiled as XML, and use that file"
        )
    return read_root(path, "objecttypes")


def _properties_of(node: Element) -> dict[str, _Json]:
    return {member.get("name", ""): member.attrib for member in node}
