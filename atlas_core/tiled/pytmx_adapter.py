"""The only module that knows pytmx. Checked elements go in, and plain typed values come out."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, cast
from xml.etree.ElementTree import Element, SubElement

from atlas_core.tiled.attributes import parse_color
from atlas_core.tiled.model.objects import MapObject, Shape


@contextmanager
def _without_pygame() -> Iterator[None]:
    """Keep pytmx from importing pygame, which prints a banner and sets environment variables.

    Python then forgets that copy of pytmx, so a program that imports pytmx itself gets one that has pygame.
    """
    if "pytmx" in sys.modules:
        yield
        return
    blocked = {"pygame", "pytmx.util_pygame"} - sys.modules.keys()
    # Importing a name whose entry is None raises ImportError, which pytmx expects of both.
    sys.modules.update(dict.fromkeys(blocked, cast(Any, None)))
    try:
        yield
    finally:
        for name in (*blocked, "pytmx", "pytmx.pytmx"):
            sys.modules.pop(name, None)


with _without_pygame():
    import pytmx.pytmx as pytmx

_FIRST_GID = 1  # every tileset starts here, as each gets a pytmx map of its own


class ParsedTile(NamedTuple):
    class_name: str
    animation: tuple[tuple[int, int], ...]  # tile id and milliseconds


class ParsedTileset(NamedTuple):
    name: str
    offset: tuple[int, int]
    tile_size: tuple[int, int]
    margin: int
    spacing: int


def parse_header(root: Element) -> dict[str, Any]:
    """Return the fields of a TileMap that the attributes of a <map> element give."""
    header = pytmx.TiledMap()
    header.parse_xml(Element("map", root.attrib))
    return {
        "orientation": header.orientation,
        "render_order": header.renderorder,
        "width": header.width,
        "height": header.height,
        "tile_width": header.tilewidth,
        "tile_height": header.tileheight,
        "stagger_axis": header.staggeraxis or "y",
        "stagger_index": header.staggerindex or "odd",
        "hex_side_length": int(header.hexsidelength),
        "background_color": parse_color(header.background_color) if header.background_color else None,
        "infinite": root.get("infinite") == "1",
        "skew": (float(root.get("skewx", 0)), float(root.get("skewy", 0))),
        "parallax_origin": (float(root.get("parallaxoriginx", 0)), float(root.get("parallaxoriginy", 0))),
        "class_name": root.get("class", ""),
    }


def parse_objects(nodes: Iterable[Element]) -> list[MapObject]:
    """Return the objects without properties, text or tile. pytmx renumbers a gid and loses a flip bit."""
    # Objects are parsed one by one, because TiledObjectGroup refuses fractional offsets.
    parent = pytmx.TiledMap()
    return [_object(node, pytmx.TiledObject(parent, node, None)) for node in nodes]


def _object(node: Element, parsed: pytmx.TiledObject) -> MapObject:
    placed_points = getattr(parsed, "points", ())  # pytmx adds the object's position to them
    return MapObject(
        id=parsed.id,
        name=parsed.name or "",
        class_name=parsed.type or "",
        shape=cast(Shape, node[0].tag) if len(node) else "rectangle",
        x=float(parsed.x),
        y=float(parsed.y),
        width=float(parsed.width),
        height=float(parsed.height),
        rotation=float(parsed.rotation),
        visible=bool(parsed.visible),
        opacity=min(max(getattr(parsed, "opacity", 1.0), 0.0), 1.0),
        points=tuple((round(x - parsed.x, 9), round(y - parsed.y, 9)) for x, y in placed_points),
    )


def parse_tileset(node: Element) -> ParsedTileset:
    """Read a tileset without its tiles, of which a map uses few."""
    plain = Element("tileset", node.attrib, source="")
    plain.extend(node.findall("tileoffset"))
    parsed = pytmx.TiledTileset(pytmx.TiledMap(), plain)
    return ParsedTileset(
        name=parsed.name or "",
        offset=(int(float(parsed.offset[0])), int(float(parsed.offset[1]))),
        tile_size=(parsed.tilewidth, parsed.tileheight),
        margin=parsed.margin,
        spacing=parsed.spacing,
    )


def parse_tile(node: Element) -> ParsedTile:
    """Read one <tile>, as the only one of a tileset. Its image is left out, as pytmx ignores a sub-rectangle."""
    tileset, parent = Element("tileset", firstgid=str(_FIRST_GID)), pytmx.TiledMap()
    attributes = {name: text for name, text in node.items() if name in ("id", "type")}
    SubElement(tileset, "tile", attributes).extend(node.findall("animation"))
    pytmx.TiledTileset(parent, tileset)
    [details] = parent.tile_properties.values()
    steps = ((parent.tiledgidmap[gid] - _FIRST_GID, duration) for gid, duration in details["frames"])
    return ParsedTile(details.get("type", ""), tuple(steps))
