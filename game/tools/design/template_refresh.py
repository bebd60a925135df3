"""Bringing the object templates of a designer's folder, and the tileset of their icons, up to date."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element

from atlas_core import AssetError
from atlas_core.files import is_signed, read_xml, reading, signed
from game.campaigns.manifest.custom_kinds import Variant
from game.kinds import OBJECT_KINDS
from game.kinds.kind import Kind
from game.paths import LEVELS
from game.tools.design.tiled_project import ICONS, TEMPLATES, presets_of, template, xml_bytes


def read_root(path: Path, tag: str) -> Element:
    """Read an XML file, and raise AssetError unless its root has this tag."""
    root = read_xml(path)
    if root.tag != tag:
        raise AssetError(path, f"it holds <{root.tag}> where the project needs <{tag}>; give it another name")
    return root


def refreshed_templates(
    folder: Path, kinds: Iterable[Kind], variants: Sequence[Variant]
) -> Iterator[tuple[Path, bytes]]:
    """Yield the templates to write, and the tileset of their icons if it is missing or has gained a tile."""
    path = folder / ICONS
    has_icons = os.path.lexists(path)
    icons = read_root(path if has_icons else LEVELS / ICONS, "tileset")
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
    """Rewrite paths to the game's assets, which lie beside its folder of levels but inside a designer's folder."""
    for node in (inner for outer in nodes for inner in outer.iter()):
        node.attrib = {key: text.replace("../../assets/", "../assets/") for key, text in node.attrib.items()}
