"""The only module that knows pytmx. Checked elements go in, and plain typed values come out."""

import logging
import os
from collections.abc import Iterable
from typing import NamedTuple, TypedDict
from xml.etree.ElementTree import Element, SubElement

from atlas_core.frames.frame import Point
from atlas_core.tiled.attributes import parse_color
from atlas_core.tiled.model import Color

# pytmx logs an error where pygame is absent, and pygame prints a banner where it is not.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
logging.getLogger("pytmx.util_pygame").addHandler(logging.NullHandler())

import pytmx.pytmx as pytmx  # noqa: E402

_FIRST_GID = 1  # every tileset starts here, as each gets a pytmx map of its own


class ParsedHeader(NamedTuple):
    """The fields of a TileMap that pytmx reads from the <map> element."""

    orientation: str
    render_order: str
    width: int
    height: int
    tile_width: int
    tile_height: int
    stagger_axis: str
    stagger_index: str
    hex_side_length: int
    background_color: Color | None


class ParsedObject(TypedDict):
    """The fields of a MapObject that pytmx reads. The gid is not one: pytmx renumbers it and loses a flip bit."""

    id: int
    name: str
    class_name: str
    x: float
    y: float
    width: float
    height: float
    rotation: float
    visible: bool
    opacity: float
    points: tuple[Point, ...]  # relative to its position


class ParsedTile(NamedTuple):
    class_name: str
    animation: tuple[tuple[int, int], ...]  # tile id and milliseconds


class ParsedTileset(NamedTuple):
    name: str
    offset: tuple[int, int]
    object_alignment: str
    render_size: str
    fill_mode: str
    tile_size: tuple[int, int]
    margin: int
    spacing: int


def parse_header(root: Element) -> ParsedHeader:
    header = pytmx.TiledMap()
    header.parse_xml(Element("map", root.attrib))
    return ParsedHeader(
        orientation=header.orientation,
        render_order=header.renderorder,
        width=header.width,
        height=header.height,
        tile_width=header.tilewidth,
        tile_height=header.tileheight,
        stagger_axis=header.staggeraxis or "y",
        stagger_index=header.staggerindex or "odd",
        hex_side_length=int(header.hexsidelength),
        background_color=parse_color(header.background_color) if header.background_color else None,
    )


def parse_objects(nodes: Iterable[Element]) -> list[ParsedObject]:
    # Objects are parsed one by one, because TiledObjectGroup refuses fractional offsets.
    parent = pytmx.TiledMap()
    return [_object(pytmx.TiledObject(parent, node, None)) for node in nodes]


def _object(parsed: pytmx.TiledObject) -> ParsedObject:
    placed_points = getattr(parsed, "points", ())  # pytmx adds the object's position to them
    return ParsedObject(
        id=parsed.id,
        name=parsed.name or "",
        class_name=parsed.type or "",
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
        object_alignment=node.get("objectalignment", "unspecified"),
        render_size=node.get("tilerendersize", "tile"),
        fill_mode=node.get("fillmode", "stretch"),
        tile_size=(parsed.tilewidth, parsed.tileheight),
        margin=parsed.margin,
        spacing=parsed.spacing,
    )


def parse_tile(node: Element) -> ParsedTile:
    """Read one <tile>, as the only one of a tileset. Its image is left out, as pytmx ignores a sub-rectangle."""
    tileset, parent = Element("tileset", firstgid=str(_FIRST_GID)), pytmx.TiledMap()
    SubElement(tileset, "tile", node.attrib).extend(node.findall("animation"))
    pytmx.TiledTileset(parent, tileset)
    [details] = parent.tile_properties.values()
    steps = ((parent.tiledgidmap[gid] - _FIRST_GID, duration) for gid, duration in details["frames"])
    return ParsedTile(details.get("type", ""), tuple(steps))
