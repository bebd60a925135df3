"""The Tiled project, its templates and its tileset of icons, all made from the registry of kinds.

In a checkout, `python -m game.tools.design.tiled_project` rewrites those files, the manual's generated tables and
the stored summaries of the game's levels.
"""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from atlas_core.files import read_xml, write_files
from game.campaigns.campaign import own_campaign
from game.campaigns.level.map_class import MapClass
from game.campaigns.manifest.custom_kinds import Variant
from game.campaigns.manifest.manifest import MANIFEST
from game.campaigns.summaries import STORED, summaries_file
from game.kinds import OBJECT_KINDS, TILE_KINDS
from game.kinds.kind import Kind, Preset
from game.kinds.properties import Properties, Property, TiledClass
from game.maps import FROM_MANIFEST
from game.paths import LEVELS, TILED_PROJECT
from game.tools.design.doc_tables import generated_pages, value_text

OBJECT_TYPES = "objecttypes.xml"
TEMPLATES = "templates"
ICONS = "tilesets/things.tsx"
_FROM_CHECKOUT = ("python3", "%projectpath/../run.py")
# The name, shortcut and arguments of each command. Tiled quotes the value that it gives each %variable.
_COMMANDS = (
    ("Play", "F5", "play %mapfile --watch"),
    ("Play from the selected object", "Shift+F5", "play %mapfile --watch --at %objectid"),
    ("Check", "F6", "check %mapfile"),
)


class _ClassGroup(NamedTuple):
    classes: Mapping[str, Properties]
    use_as: list[str]  # what Tiled 1.9 and later offer these classes for
    color: str


def _groups(variants: Sequence[Variant]) -> list[_ClassGroup]:
    """Return the game's classes, and then a campaign's own."""

    def properties_of(classes: Mapping[str, TiledClass]) -> dict[str, Properties]:
        return {name: definition.properties for name, definition in classes.items()}

    mark = {FROM_MANIFEST: Property("string", MANIFEST, "The file that sets this class's defaults.")}
    own: dict[str, Properties] = {variant.name: {**variant.properties, **mark} for variant in variants}
    # A tile object takes its tile's class, so tiles and objects are offered each other's classes.
    return [
        _ClassGroup(properties_of(TILE_KINDS), ["tile", "layer", "object"], "#6abe30"),
        _ClassGroup(properties_of(OBJECT_KINDS), ["object", "tile"], "#df7126"),
        _ClassGroup({MapClass.name: MapClass().properties}, ["map"], "#639bff"),
        _ClassGroup(own, ["object", "tile"], "#d77bba"),
    ]


def xml_bytes(root: Element) -> bytes:
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'.encode()


def _enum_name(name: str, declared: Property) -> str:
    return declared.enum_name or name.title()


def _member(name: str, declared: Property) -> dict[str, Any]:
    """Return a property as a member of a class in the project file."""
    default = "" if declared.default is None else declared.default
    member = {"name": name, "type": declared.type, "value": default}
    if declared.choices:
        member["propertyType"] = _enum_name(name, declared)
    return member


def property_types(variants: Sequence[Variant] = ()) -> list[dict[str, Any]]:
    """Return the project's custom types: an enum for each property with choices, then the classes."""
    enums: dict[str, dict[str, Any]] = {}
    classes = []
    for group, use_as, color in _groups(variants):
        for name, properties in group.items():
            members = [_member(*item) for item in sorted(properties.items())]
            classes.append(
                {"name": name, "type": "class", "useAs": use_as, "color": color, "members": members}
            )
            for key, declared in properties.items():
                if declared.choices:
                    enums[_enum_name(key, declared)] = {
                        "name": _enum_name(key, declared),
                        "type": "enum",
                        "storageType": "string",
                        "values": list(declared.choices),
                        "valuesAsFlags": False,
                    }
    return [{"id": number} | entry for number, entry in enumerate([*enums.values(), *classes], 1)]


def project(launcher: Sequence[str] = _FROM_CHECKOUT) -> dict[str, Any]:
    """Return what the project file holds. `launcher` is the command line that starts `quadhop`."""
    program, *first_arguments = launcher
    commands = [
        {
            "name": name,
            "shortcut": shortcut,
            "command": f'"{program}"',
            "arguments": " ".join([*first_arguments, arguments]),
            "workingDirectory": "%projectpath",
            "enabled": True,
            "saveBeforeExecute": True,
            "showOutput": True,
        }
        for name, shortcut, arguments in _COMMANDS
    ]
    return {
        "folders": ["."],
        "commands": commands,
        "compatibilityVersion": 1080,  # so that what a newer Tiled saves still opens in 1.8
        "objectTypesFile": OBJECT_TYPES,
        "propertyTypes": property_types(),
    }


def json_bytes(document: dict[str, Any]) -> bytes:
    return f"{json.dumps(document, indent=1)}\n".encode()


def _property_attributes(name: str, declared: Property) -> dict[str, str]:
    attributes = {"name": name, "type": declared.type}
    if declared.choices:
        attributes["propertytype"] = _enum_name(name, declared)
    return attributes


def object_types(variants: Sequence[Variant] = ()) -> Element:
    """Return objecttypes.xml, the only file from which Tiled 1.8 takes the classes of tiles and objects."""
    root = Element("objecttypes")
    for group in _groups(variants):
        if "tile" not in group.use_as:
            continue
        for name, properties in group.classes.items():
            node = SubElement(root, "objecttype", name=name, color=group.color)
            for key, declared in properties.items():
                default = value_text(declared.default)
                SubElement(node, "property", _property_attributes(key, declared), default=default)
    return root


def presets_of(kind: Kind) -> dict[str, Preset]:
    """Return the icon and the values of each of a kind's templates, by the template's name."""
    return {kind.name: Preset(kind.icon, {}), **kind.presets}


def _find_or_add_tile(kind: Kind, preset: Preset, icons: Element) -> Element:
    """Return a preset's tile in the tileset of icons. An existing tile keeps its id, because maps refer to it."""
    texts = {key: value_text(value) for key, value in preset.values.items()}
    for tile in icons.iter("tile"):
        tile_texts = {node.get("name"): node.get("value") for node in tile.iter("property")}
        if tile.get("type", tile.get("class")) == kind.name and tile_texts == texts:
            return tile
    last_id = max((int(tile.attrib["id"]) for tile in icons.findall("tile")), default=-1)
    tile = SubElement(icons, "tile", id=str(last_id + 1), type=kind.name)
    if texts:
        properties = SubElement(tile, "properties")
        for key, text in texts.items():
            SubElement(properties, "property", _property_attributes(key, kind.properties[key]), value=text)
    tile.append(_icon(kind, preset))
    icons.set("tilecount", str(len(icons.findall("tile"))))
    return tile


def _icon(kind: Kind, preset: Preset) -> Element:
    width, height = map(str, kind.size)
    return Element(
        "image", width=width, height=height, source=f"../../assets/sprites/actors/{preset.icon}.png"
    )


def _icon_tileset() -> Element:
    """Return the stored tileset of icons, with every kind's tiles brought up to date."""
    root = read_xml(LEVELS / ICONS)
    for kind in OBJECT_KINDS.values():
        if kind.is_line or kind.is_area:
            continue
        for preset in presets_of(kind).values():
            tile = _find_or_add_tile(kind, preset, root)
            tile[:] = [*tile.findall("properties"), _icon(kind, preset)]
    return root


def template(variant: Variant, preset: Preset, icons: Element) -> bytes:
    """Return the template for a class. Its icon is added to `icons` if it is not there."""
    root, kind = Element("template"), variant.kind
    # An icon keeps its own size, by which the game knows to give the object its class's size.
    width, height = map(str, variant.size if kind.is_area else kind.size)
    if kind.is_line:
        SubElement(SubElement(root, "object", type=variant.name), "polyline", points="0,0 96,0")
    elif kind.is_area:
        SubElement(root, "object", type=variant.name, width=width, height=height)
    else:
        tile_id = int(_find_or_add_tile(kind, preset, icons).attrib["id"])
        SubElement(root, "tileset", firstgid="1", source=f"../{ICONS}")
        SubElement(root, "object", type=variant.name, gid=str(tile_id + 1), width=width, height=height)
    return xml_bytes(root)


def generated() -> dict[Path, bytes]:
    """Return what each generated file of the Tiled project should hold."""
    icons = _icon_tileset()
    files = {
        LEVELS / TILED_PROJECT: json_bytes(project()),
        LEVELS / ICONS: xml_bytes(icons),
        LEVELS / OBJECT_TYPES: xml_bytes(object_types()),
    }
    for kind in OBJECT_KINDS.values():
        for name, preset in presets_of(kind).items():
            files[LEVELS / TEMPLATES / f"{name}.tx"] = template(Variant(kind.name, kind), preset, icons)
    return files


if __name__ == "__main__":
    summaries = [entry.summary for entry in own_campaign().entries]
    write_files(generated() | generated_pages() | {STORED: summaries_file(summaries)})
