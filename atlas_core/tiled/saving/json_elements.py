"""Turning JSON objects into elements with nothing lost, not even the type of a value that we do not know."""

import json
from typing import Any, Self
from xml.etree.ElementTree import Element, SubElement

from atlas_core.files.parsing import Json
from atlas_core.tiled.attributes import RULES
from atlas_core.tiled.from_json import COLOR_TAGS, plain_element
from atlas_core.tiled.saving.spelling import spell

_IMAGE = {"image", "imagewidth", "imageheight", "transparentcolor"}
_TILESET_PARTS = {"tileoffset", "grid", "transformations", "terrains", "wangsets", "editorsettings"}
# By tag, the keys for which TMX has a child element, or the tag itself, in place of an attribute.
_NOT_ATTRIBUTES = {
    "map": {"type", "layers", "tilesets", "editorsettings"},
    "tileset": {"type", "tiles", "tileproperties", "tilepropertytypes", *_TILESET_PARTS, *_IMAGE},
    "tile": {"objectgroup", "animation", "terrain", *_IMAGE},
    "layer": {"type", "data", "chunks", "encoding", "compression"},
    "objectgroup": {"type", "objects"},
    "imagelayer": {"type", *_IMAGE},
    "group": {"type", "layers"},
    "object": {"ellipse", "capsule", "point", "polygon", "polyline", "text"},
    "text": {"text"},
    "wangset": {"wangtiles", *COLOR_TAGS},
    "wangtile": {"wangid"},
    "property": {"name", "type", "propertytype", "propertyType", "value"},
}


class JsonText(str):
    """An attribute's text, with the JSON value that it was made from."""

    value: Any

    @classmethod
    def of(cls, value: Any) -> Self:
        spelling = json.dumps if isinstance(value, (list, dict)) else spell
        text = cls("" if value is None else spelling(value))
        text.value = value
        return text

    def __deepcopy__(self, memo: object) -> Self:
        return self


def whole_element(tag: str, source: Json) -> Element:
    """Return what `plain_element` does, and also the lists, objects and editor settings that it leaves out."""
    element = plain_element(tag, source)
    element.attrib = _attributes(tag, source)
    if isinstance(properties := source.get("properties"), list):
        for node, item in zip(element.iterfind("properties/property"), properties, strict=True):
            node.attrib |= _attributes("property", item)
    if tag in ("map", "tileset") and isinstance(settings := source.get("editorsettings"), dict):
        groups = {key: value for key, value in settings.items() if isinstance(value, dict)}
        others = {key: JsonText.of(value) for key, value in settings.items() if key not in groups}
        editor = SubElement(element, "editorsettings", dict(others))
        editor.extend([whole_element(key, group) for key, group in groups.items()])
    return element


def _attributes(tag: str, source: Json) -> dict[str, str]:
    left_out = {"properties", "propertytypes", *_NOT_ATTRIBUTES.get(tag, ())}
    # A load ignores a list or an object where it expects a number or a name.
    left_out |= {key for key in RULES.get(tag, ()) if isinstance(source.get(key), (list, dict))}
    return {key: JsonText.of(value) for key, value in source.items() if key not in left_out}
