"""Writing a map's element tree in Tiled's JSON format."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from math import isfinite
from typing import Any
from xml.etree.ElementTree import Element

from atlas_core.files.parsing import Json
from atlas_core.tiled.attributes import is_unset, parse_flag, plain_gid
from atlas_core.tiled.from_json import COLOR_TAGS
from atlas_core.tiled.saving.cells import CellTexts
from atlas_core.tiled.saving.json_elements import JsonText
from atlas_core.tiled.xml_tree import LAYER_TAGS

_NUMBERS = """
    id firstgid tileid tile x y width height startx starty tilewidth tileheight hexsidelength skewx skewy
    parallaxoriginx parallaxoriginy compressionlevel nextlayerid nextobjectid spacing margin tilecount columns
    probability duration opacity offsetx offsety parallaxx parallaxy rotation pixelsize
"""
_FLAGS = """
    infinite visible locked repeatx repeaty wrap bold italic underline strikeout kerning
    hflip vflip dflip rotate preferuntransformed
"""
_LAYER = {"name": "", "x": 0, "y": 0, "opacity": 1, "visible": True}
# TMX leaves out a value that is the default. JSON must have these, or Tiled or other loaders misread it.
_DEFAULTS: dict[str, Json] = {
    "map": {"type": "map", "orientation": "orthogonal", "infinite": False, "tilesets": [], "layers": []},
    "tileset": {"name": "", "margin": 0, "spacing": 0},
    "layer": {"type": "tilelayer", **_LAYER},
    "objectgroup": {"type": "objectgroup", **_LAYER, "draworder": "topdown", "objects": []},
    "imagelayer": {"type": "imagelayer", **_LAYER, "image": ""},
    "group": {"type": "group", **_LAYER, "layers": []},
    "object": {"name": "", "x": 0, "y": 0, "width": 0, "height": 0, "rotation": 0, "visible": True},
    "wangset": {"wangtiles": []},
    **{tag: {"probability": 1} for tag in COLOR_TAGS.values()},
}
# By the tags of a parent and its child, the list that the child joins.
_LISTS = {
    ("map", "tileset"): "tilesets",
    **{(parent, tag): "layers" for parent in ("map", "group") for tag in LAYER_TAGS},
    ("objectgroup", "object"): "objects",
    ("tileset", "tile"): "tiles",
    ("wangset", "wangtile"): "wangtiles",
    **{("wangset", tag): key for key, tag in COLOR_TAGS.items()},
}
_WRAPPERS = {"animation": "animation", "wangsets": "wangsets", "terraintypes": "terrains"}  # tag: its list
_SINGLE_CHILDREN = ("tileoffset", "grid", "transformations", "editorsettings", "objectgroup", "text")
_IMAGE_KEYS = {"source": "image", "width": "imagewidth", "height": "imageheight", "trans": "transparentcolor"}


def json_bytes(root: Element, cells: CellTexts) -> bytes:
    return b"".join([*_indented(_convert(root, cells), b"\n"), b"\n"])


def _indented(value: Any, newline: bytes) -> Iterator[bytes]:
    """Yield the JSON of a value, in which bytes are JSON already. What holds only scalars takes one line."""
    members = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    if isinstance(value, bytes):
        yield value
    elif not any(isinstance(member, (dict, list, bytes)) for member in members):
        yield _one_line(value)
    else:
        is_list, inner = isinstance(value, list), newline + b" "
        labels = [b""] * len(value) if is_list else [_one_line(key) + b": " for key in value]
        separator = b"[" if is_list else b"{"
        for label, member in zip(labels, members, strict=True):
            yield separator + inner + label
            yield from _indented(member, inner)
            separator = b","
        yield newline + (b"]" if is_list else b"}")


def _one_line(value: Any) -> bytes:
    # Half of a surrogate pair has no UTF-8, and its escape is the same in Python and in JSON.
    return json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace")


def _number(text: str) -> float:
    with suppress(ValueError):
        return int(text)
    return _finite(text)


def _finite(text: str) -> float:
    if not isfinite(number := float(text)):
        raise ValueError("JSON has no such number")
    return number


def _terrain_corners(text: str) -> list[int]:
    return [int(corner or -1) for corner in text.split(",")]


def _wang_id(text: str) -> list[int]:
    if "," in text:
        return [int(color) for color in text.split(",")]
    return [int(text, 16) >> shift & 15 for shift in range(0, 32, 4)]  # before Tiled 1.5


_ATTRIBUTE_TYPES: dict[str, Callable[[str], Any]] = {
    **dict.fromkeys(_NUMBERS.split(), _number),
    **dict.fromkeys(_FLAGS.split(), parse_flag),
    **{"gid": lambda text: int(plain_gid(text)), "terrain": _terrain_corners, "wangid": _wang_id},
    "trans": lambda text: "#" + text.removeprefix("#"),
}
_PROPERTY_TYPES: dict[str, Callable[[str], Any]] = {
    **dict.fromkeys(("int", "object"), _number),
    **{"float": _finite, "bool": parse_flag},
}


def _typed(text: str, parse: Callable[[str], Any] | None) -> Any:
    """Return the JSON value for a text. One that is not of its type stays a string."""
    if isinstance(text, JsonText):
        return text.value
    try:
        return parse(text) if parse else text
    except ValueError:
        return text


def _attributes(node: Element) -> Json:
    # An exporter's "null" means the default, which JSON then needs to have written out.
    given = (
        (name, text) for name, text in node.items() if name not in _ATTRIBUTE_TYPES or not is_unset(text)
    )
    return {name: _typed(text, _ATTRIBUTE_TYPES.get(name)) for name, text in given}


def _convert(node: Element, cells: CellTexts) -> Json:
    result = _attributes(node)
    if node.tag == "imagelayer" and "offsetx" not in result and (result.get("x") or result.get("y")):
        # This early form of an offset means something else in JSON.
        result["offsetx"] = result.pop("x", 0)
        result.setdefault("offsety", result.pop("y", 0))
    if node.tag == "text":
        result["text"] = node.text or ""
    elif node.text and not node.text.isspace():
        result["#text"] = node.text
    if node in cells:
        result["data"] = cells[node]
    for child in node:
        _add_child(result, node, child, cells)
    # In an instance of a template, a default would be an override.
    if not (node.get("template") or node.get("source")):
        result |= {key: value for key, value in _DEFAULTS.get(node.tag, {}).items() if key not in result}
    return dict(sorted(result.items()))  # Tiled sorts them too.


def _add_child(result: Json, parent: Element, child: Element, cells: CellTexts) -> None:
    tag = child.tag
    if key := _LISTS.get((parent.tag, tag)):
        result.setdefault(key, []).append(_convert(child, cells))
    elif tag == "properties":
        result.setdefault("properties", []).extend(map(_property, child.findall("property")))
    elif tag in _WRAPPERS:
        result[_WRAPPERS[tag]] = [_convert(item, cells) for item in child]
    elif tag in _SINGLE_CHILDREN or parent.tag == "editorsettings":
        result[tag] = _convert(child, cells)
    elif tag == "image":
        result |= {_IMAGE_KEYS.get(name, f"image{name}"): value for name, value in _attributes(child).items()}
    elif (parent.tag, tag) == ("layer", "data"):
        result |= _layer_data(child, cells)
    elif tag in ("ellipse", "capsule", "point"):
        result[tag] = True
    elif tag in ("polygon", "polyline"):
        points = (map(_number, point.split(",")) for point in child.get("points", "").split())
        result[tag] = [{"x": x, "y": y} for x, y in points]
    elif isinstance(child.get("type"), JsonText):  # a kind of layer that we do not know
        result.setdefault("layers", []).append(_attributes(child))
    else:
        result.setdefault(f"{tag}_" if tag in parent.attrib else tag, []).append(_convert(child, cells))


def _layer_data(data: Element, cells: CellTexts) -> Json:
    result = _attributes(data)
    if result.get("encoding") != "base64":
        result.pop("encoding", None)
        result.pop("compression", None)
    else:
        result.setdefault("compression", "")
    if data in cells:
        return result | {"data": cells[data]}
    return result | {"chunks": [_convert(chunk, cells) for chunk in data]}


def _property(node: Element) -> Json:
    """Convert a <property>, or an <item> of a list."""
    result = {name: _typed(text, None) for name, text in node.items() if text or name == "name"}
    if node.tag == "item":
        result.pop("name", None)
    return result | {"type": node.get("type", "string"), "value": _property_value(node)}


def _property_value(node: Element) -> Any:
    kind = node.get("type", "string")
    if kind == "class":
        return {
            member.get("name", ""): _property_value(member) for member in node.findall("properties/property")
        }
    if kind == "list":
        return [_property(item) for item in node.findall("item")]
    return _typed(node.get("value", node.text or ""), _PROPERTY_TYPES.get(kind))
