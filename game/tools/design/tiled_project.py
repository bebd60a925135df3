"""The Tiled project, its templates and icons, and the docs' tables of classes, all made from the registry of kinds.

`python -m game.tools.design.tiled_project` rewrites them in a checkout, and the summaries of its levels.
"""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from atlas_core.files import read_xml, write_files
from game.campaigns.campaign import own_campaign
from game.campaigns.level.map_class import MapClass
from game.campaigns.manifest.kind_tables import sounds_of
from game.campaigns.summaries import STORED, summaries_file
from game.kinds import OBJECT_KINDS, TILE_KINDS, kind_for
from game.kinds.base.kind import Kind
from game.kinds.base.piece import Preset
from game.kinds.base.properties import Property, TiledClass
from game.paths import LEVELS, TILED_PROJECT
from game.sim.entity import Role

OBJECT_TYPES = "objecttypes.xml"
_ICONS = "tilesets/things.tsx"
_FROM_CHECKOUT = ("python3", "%projectpath/../run.py")
# Tiled quotes what it puts in for each %variable.
_COMMANDS = (
    ("Play", "F5", "play %mapfile --watch"),
    ("Play from the selected object", "Shift+F5", "play %mapfile --watch --at %objectid"),
    ("Check", "F6", "check %mapfile"),
)
# The classes, what Tiled 1.9 and later offer them for, and their colour. A tile object takes its tile's class.
_GROUPS: tuple[tuple[Mapping[str, TiledClass], list[str], str], ...] = (
    (TILE_KINDS, ["tile", "layer", "object"], "#6abe30"),
    (OBJECT_KINDS, ["object", "tile"], "#df7126"),
    ({MapClass.name: MapClass()}, ["map"], "#639bff"),
)
_TABLES = "<!-- `python -m game.tools.design.tiled_project` writes the rest from game/kinds. -->\n"


def _xml(root: Element) -> bytes:
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'.encode()


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:g}" if isinstance(value, float) else "" if value is None else str(value)


def _member(name: str, rule: Property) -> dict[str, Any]:
    member = {"name": name, "type": rule.type, "value": "" if rule.default is None else rule.default}
    return member | ({"propertyType": name.title()} if rule.choices else {})


def _property_types() -> list[dict[str, Any]]:
    enums: dict[str, dict[str, Any]] = {}
    classes = []
    for group, use, color in _GROUPS:
        for name, definition in group.items():
            members = [_member(*item) for item in sorted(definition.properties.items())]
            classes.append({"name": name, "type": "class", "useAs": use, "color": color, "members": members})
            for key, rule in definition.properties.items():
                if rule.choices:
                    enums[key] = {
                        "name": key.title(),
                        "type": "enum",
                        "storageType": "string",
                        "values": rule.choices,
                        "valuesAsFlags": False,
                    }
    return [{"id": number} | kind for number, kind in enumerate([*enums.values(), *classes], 1)]


def project(launcher: Sequence[str] = _FROM_CHECKOUT) -> bytes:
    """The project file. `launcher` is the program, then the arguments, that stand for `quadhop`."""
    program, *first = launcher
    commands = [
        {
            "name": name,
            "shortcut": shortcut,
            "command": f'"{program}"',
            "arguments": " ".join([*first, arguments]),
            "workingDirectory": "%projectpath",
            "enabled": True,
            "saveBeforeExecute": True,
            "showOutput": True,
        }
        for name, shortcut, arguments in _COMMANDS
    ]
    document = {
        "folders": ["."],
        "commands": commands,
        "compatibilityVersion": 1080,  # so that what a newer Tiled saves still opens in 1.8
        "objectTypesFile": OBJECT_TYPES,
        "propertyTypes": _property_types(),
    }
    return f"{json.dumps(document, indent=1)}\n".encode()


def _typed(name: str, rule: Property) -> dict[str, str]:
    return {"name": name, "type": rule.type} | ({"propertytype": name.title()} if rule.choices else {})


def _object_types() -> bytes:
    """Tiled 1.8 takes the classes of tiles and objects from this file only."""
    root = Element("objecttypes")
    for group, use, color in _GROUPS:
        for name, definition in group.items() if "tile" in use else ():
            node = SubElement(root, "objecttype", name=name, color=color)
            for key, rule in definition.properties.items():
                SubElement(node, "property", _typed(key, rule), default=_text(rule.default))
    return _xml(root)


def _presets(kind: Kind) -> dict[str, Preset]:
    """By the name of each template of a kind that has an icon."""
    return {kind.name: Preset(kind.icon, {}), **kind.presets}


def _tile_of(kind: Kind, preset: Preset, icons: Element) -> Element:
    """It is added if it is new. A tile keeps its id: maps refer to it."""
    texts = {key: _text(value) for key, value in preset.values.items()}
    for tile in icons.iter("tile"):
        given = {it.get("name"): it.get("value") for it in tile.iter("property")}
        if (tile.get("type"), given) == (kind.name, texts):
            return tile
    tile = SubElement(icons, "tile", id=str(len(icons.findall("tile"))), type=kind.name)
    if texts:
        properties = SubElement(tile, "properties")
        for key, text in texts.items():
            SubElement(properties, "property", _typed(key, kind.properties[key]), value=text)
    return tile


def _icons() -> Element:
    """The tileset of icons."""
    root = read_xml(LEVELS / _ICONS)
    for kind in OBJECT_KINDS.values():
        if kind.is_line or kind.is_area:
            continue
        width, height = map(str, kind.size)
        for preset in _presets(kind).values():
            tile, source = _tile_of(kind, preset, root), f"../../assets/sprites/actors/{preset.icon}.png"
            tile[:] = [
                *tile.findall("properties"),
                Element("image", width=width, height=height, source=source),
            ]
    root.set("tilecount", str(len(root.findall("tile"))))
    return root


def _template(kind: Kind, name: str, icons: Element) -> bytes:
    root = Element("template")
    width, height = map(str, kind.size)
    if kind.is_line:
        SubElement(SubElement(root, "object", type=kind.name), "polyline", points="0,0 96,0")
    elif kind.is_area:
        SubElement(root, "object", type=kind.name, width=width, height=height)
    else:
        tile_id = int(_tile_of(kind, _presets(kind)[name], icons).attrib["id"])
        SubElement(root, "tileset", firstgid="1", source=f"../{_ICONS}")
        SubElement(root, "object", type=kind.name, gid=str(tile_id + 1), width=width, height=height)
    return _xml(root)


def _describe(name: str, rule: Property) -> str:
    kind = " / ".join(rule.choices) or rule.type
    if rule.range:
        kind += f" {rule.range[0]:g} to {rule.range[1]:g}"
    default = "" if rule.type == "object" else _text(rule.default)
    return f"`{name}` | {kind} | {default or 'none'} | {rule.meaning}"


def _tables(title: str, group: Mapping[str, TiledClass]) -> str:
    lines = [f"\n## {title}\n", "| Class | What it does |", "|---|---|"]
    lines += [f"| `{name}` | {definition.meaning} |" for name, definition in group.items()]
    lines += ["", "| Class | Property | Type | Default | Meaning |", "|---|---|---|---|---|"]
    for name, definition in group.items():
        lines += [f"| `{name}` | {_describe(*item)} |" for item in definition.properties.items()]
    return "\n".join(lines) + "\n"


def _poses_and_sounds() -> str:
    lines = ["\n| Class | Size | Poses | Sounds |", "|---|---|---|---|"]
    hero = kind_for(Role.START)
    for kind in (hero, *(it for it in OBJECT_KINDS.values() if not it.is_marker)):
        poses = dict.fromkeys(("idle", *kind.poses))
        listed = (", ".join(f"`{it}`" for it in names) for names in (poses, sounds_of(kind)))
        name = "The hero" if kind is hero else f"`{kind.name}`"
        lines.append(f"| {name} | {kind.size[0]}×{kind.size[1]} | {' | '.join(listed)} |")
    return "\n".join(lines) + "\n"


def _page(name: str, tables: str) -> dict[Path, bytes]:
    path = LEVELS.parent / "docs" / "designing" / name
    return {path: (path.read_text("utf-8").partition(_TABLES)[0] + _TABLES + tables).encode()}


def generated() -> dict[Path, bytes]:
    """What each generated file of the checkout should hold."""
    icons = _icons()
    titles = ("Ground", "Objects", "The map")
    tables = "".join(_tables(title, group) for title, (group, _, _) in zip(titles, _GROUPS, strict=True))
    return {
        LEVELS / TILED_PROJECT: project(),
        LEVELS / _ICONS: _xml(icons),
        LEVELS / OBJECT_TYPES: _object_types(),
        **_page("classes.md", tables),
        **_page("own-art.md", _poses_and_sounds()),
    } | {
        LEVELS / "templates" / f"{name}.tx": _template(kind, name, icons)
        for kind in OBJECT_KINDS.values()
        for name in (kind.name, *kind.presets)
    }


if __name__ == "__main__":
    summaries = [entry.summary for entry in own_campaign().entries]
    write_files(generated() | {STORED: summaries_file(summaries)})
