"""Bringing a designer's Tiled project up to date with the game and the manifest, and keeping all that they added."""

import os
import re
import sys
import warnings
from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from atlas_core import AssetError, AssetWarning
from atlas_core.files import (
    is_signed,
    read_json,
    read_xml,
    reading,
    resolve_path,
    signed,
    unguarded,
    write_outputs,
)
from game.campaigns.manifest.custom_kinds import CustomKinds, Variant
from game.campaigns.names import list_folder
from game.kinds import OBJECT_KINDS
from game.kinds.kind import Kind
from game.maps import FROM_MANIFEST
from game.paths import LEVELS, TILED_PROJECT
from game.tools.design import tiled_project
from game.tools.design.tiled_project import (
    ICONS,
    OBJECT_TYPES,
    TEMPLATES,
    json_bytes,
    presets_of,
    template,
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
            # A class in the project hides one in that file, so a designer's class there gets no twin.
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
    return files | dict(_templates(folder, kinds, variants))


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
        if (
            enum_key in member and kept.get(enum_key) in _OUR_ENUMS
        ):  # The game may have given it another enum.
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
    return _read(path, "objecttypes")


def _read(path: Path, tag: str) -> Element:
    root = read_xml(path)
    if root.tag != tag:
        raise AssetError(path, f"it holds <{root.tag}> where the project needs <{tag}>; give it another name")
    return root


def _properties_of(node: Element) -> dict[str, _Json]:
    return {member.get("name", ""): member.attrib for member in node}


def _templates(
    folder: Path, kinds: Iterable[Kind], variants: Sequence[Variant]
) -> Iterator[tuple[Path, bytes]]:
    """Yield the templates to write, and the tileset of their icons if it is missing or has gained a tile."""
    path = folder / ICONS
    has_icons = os.path.lexists(path)
    icons = _read(path if has_icons else LEVELS / ICONS, "tileset")
    if icons.find("image") is not None:
        raise AssetError(path, "the templates need this name for their icons; give your tileset another")
    first_new = len(icons) if has_icons else 0
    with reading(path):
        for kind in kinds:
            for name, preset in presets_of(kind).items():
                if not os.path.lexists(file := folder / TEMPLATES / f"{name}.tx"):
                    yield file, template(Variant(kind.name, kind), preset, icons)
        for name, variant in _by_file_name(variants).items():
            file = folder / TEMPLATES / f"{name}.tx"
            old = file.read_bytes() if file.is_file() else b""
            # The template is signed, so that it follows the manifest until the designer edits it.
            if not os.path.lexists(file) or is_signed(old):
                data = signed(template(variant, presets_of(variant.kind)[variant.kind.name], icons))
                if data != old:
                    yield file, data
    if len(icons) > first_new:
        _point_at_own_assets(icons[first_new:])
        yield path, xml_bytes(icons)


def _by_file_name(variants: Sequence[Variant]) -> dict[str, Variant]:
    """Give each class a name for its template that any system allows, and that no other template has."""
    taken = {name for kind in OBJECT_KINDS.values() for name in presets_of(kind)}
    names = {}
    for variant in variants:
        name = re.sub(r"[^\w -]", "_", variant.name)
        while name.lower() in taken:
            name += "_"
        taken.add(name.lower())
        names[name] = variant
    return names


def _point_at_own_assets(nodes: Iterable[Element]) -> None:
    """The game's assets lie beside its folder of levels, but a designer's copy of them lies inside the folder."""
    for node in (inner for outer in nodes for inner in outer.iter()):
        node.attrib = {key: text.replace("../../assets/", "../assets/") for key, text in node.attrib.items()}
