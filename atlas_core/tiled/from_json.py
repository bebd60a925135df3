"""Converting Tiled's JSON formats to the XML form, which is all that pytmx reads."""

from collections.abc import Callable
from xml.etree.ElementTree import Element, SubElement

from atlas_core.files.parsing import Json
from atlas_core.tiled.attributes import plain_gid

MakeElement = Callable[[str, Json], Element]  # gives a JSON object's attributes and properties under a tag
_LAYER_TAGS = {"tilelayer": "layer"}
# The last two are from before Tiled 1.5.
COLOR_TAGS = {"colors": "wangcolor", "edgecolors": "wangedgecolor", "cornercolors": "wangcornercolor"}
_VALUE_TYPES = {bool: "bool", int: "int", float: "float", dict: "class", list: "list"}


def to_xml(document: Json, tag: str, make: MakeElement) -> Element:
    """Convert a file's JSON, and take the cells out of it.

    A wrong structure raises KeyError, TypeError, ValueError or AttributeError.
    """
    if tag == "template":
        root = Element("template")
        if document.get("tileset"):
            root.append(_tileset(document["tileset"], make))
        root.append(_object(document["object"], make))
        return root
    if document.get("type", tag) != tag:
        return Element(str(document["type"]))  # the caller reports the wrong tag
    if tag == "tileset":
        return _tileset(document, make)
    root = make("map", document)
    root.extend([_tileset(tileset, make) for tileset in document.get("tilesets") or ()])
    root.extend([_layer(layer, make) for layer in document["layers"]])
    return root


def count_objects(parent: Json) -> int:
    """Return how many objects the layers of a map or a group hold."""
    layers = parent.get("layers") or ()
    return sum(len(layer.get("objects") or ()) + count_objects(layer) for layer in layers)


def _text(value: object) -> str:
    if value is None:
        return ""
    return str(value).lower() if isinstance(value, bool) else str(value)


def plain_element(tag: str, source: Json) -> Element:
    """Return an element with an attribute for each scalar of a JSON object, and with its custom properties."""
    scalars = {key: _text(value) for key, value in source.items() if not isinstance(value, (list, dict))}
    element = Element(tag, scalars)
    properties = source.get("properties") or []
    if isinstance(properties, dict):  # before Tiled 1.2
        kinds = source.get("propertytypes") or {}
        properties = [{"name": name, "type": kinds.get(name), "value": v} for name, v in properties.items()]
    if properties:
        SubElement(element, "properties").extend([property_element(item) for item in properties])
    return element


def property_element(source: Json, tag: str = "property") -> Element:
    value = source.get("value", "")
    kind = source.get("type") or _VALUE_TYPES.get(type(value), "string")
    element = Element(tag, name=str(source.get("name", "")), type=str(kind))
    element.set("propertytype", str(source.get("propertytype") or source.get("propertyType") or ""))
    if not source.get("type"):
        element.set("guessed", "1")  # JSON leaves the types of a class's members to the project
    if isinstance(value, dict):
        members = [property_element({"name": name, "value": member}) for name, member in value.items()]
        SubElement(element, "properties").extend(members)
    elif isinstance(value, list):
        element.extend([property_element(item, "item") for item in value])
    else:
        element.set("value", _text(value))
    return element


def _with_image(tag: str, source: Json, make: MakeElement) -> Element:
    element = make(tag, source)
    names = {"image": "source", "imagewidth": "width", "imageheight": "height", "transparentcolor": "trans"}
    if source.get("image"):
        SubElement(element, "image", {new: _text(source[old]) for old, new in names.items() if old in source})
    return element


def _tileset(source: Json, make: MakeElement) -> Element:
    element = _with_image("tileset", source, make)
    settings = (tag for tag in ("tileoffset", "grid", "transformations") if isinstance(source.get(tag), dict))
    element.extend([make(tag, source[tag]) for tag in settings if source[tag]])
    if terrains := source.get("terrains"):  # before Tiled 1.5
        SubElement(element, "terraintypes").extend([make("terrain", terrain) for terrain in terrains])
    tiles = source.get("tiles") or {}
    if isinstance(tiles, dict):  # before Tiled 1.2, which kept the tiles' properties apart
        own, kinds = source.get("tileproperties") or {}, source.get("tilepropertytypes", {})
        tiles = [
            {
                "id": int(key),
                "properties": own.get(key),
                "propertytypes": kinds.get(key, {}),
                **tiles.get(key, {}),
            }
            for key in tiles | own
        ]
    for tile in tiles:
        child = _with_image("tile", tile, make)
        if isinstance(corners := tile.get("terrain"), list):
            child.set("terrain", ",".join("" if corner == -1 else _text(corner) for corner in corners))
        if tile.get("objectgroup"):
            child.append(_layer(tile["objectgroup"] | {"type": "objectgroup"}, make))
        if tile.get("animation"):
            SubElement(child, "animation").extend([make("frame", frame) for frame in tile["animation"]])
        element.append(child)
    if terrain_sets := source.get("wangsets"):
        SubElement(element, "wangsets").extend(
            [_terrain_set(terrain_set, make) for terrain_set in terrain_sets]
        )
    return element


def _terrain_set(source: Json, make: MakeElement) -> Element:
    element = make("wangset", source)
    for key, tag in COLOR_TAGS.items():
        element.extend([make(tag, color) for color in source.get(key) or ()])
    for tile in source.get("wangtiles") or ():
        element.append(make("wangtile", tile))
        element[-1].set("wangid", ",".join(map(_text, tile.get("wangid") or ())))
    return element


def _layer(source: Json, make: MakeElement) -> Element:
    element = _with_image(_LAYER_TAGS.get(source["type"], str(source["type"])), source, make)
    element.extend([_layer(layer, make) for layer in source.get("layers") or ()])
    element.extend([_object(item, make) for item in source.get("objects") or ()])
    if element.tag == "layer":
        data = SubElement(element, "data", encoding=_text(source.get("encoding")) or "csv")
        data.set("compression", _text(source.get("compression")))
        data.text = _cells_text(source.pop("data", None) or "")
        for chunk in source.get("chunks") or ():
            text = _cells_text(chunk.pop("data"))
            data.append(make("chunk", chunk))
            data[-1].text = text
    return element


def _cells_text(data: str | list[int]) -> str:
    if isinstance(data, str):
        return data
    text = repr(list(data))[1:-1]
    if not any(mark in text for mark in ".-N'"):  # these show a float, a negative number, None or a string
        return text
    spelling = {gid: plain_gid(_text(gid)) for gid in set(data)}
    return ",".join(map(spelling.__getitem__, data))


def _object(source: Json, make: MakeElement) -> Element:
    element = make("object", source)
    for shape in ("ellipse", "capsule", "point"):
        if source.get(shape):
            SubElement(element, shape)
    for shape in ("polygon", "polyline"):
        if source.get(shape) is not None:
            points = (f"{point['x'] or 0},{point['y'] or 0}" for point in source[shape])
            SubElement(element, shape, points=" ".join(points))
    if source.get("text"):
        element.append(make("text", source["text"]))
        element[-1].text = str(source["text"].get("text", ""))
    return element
