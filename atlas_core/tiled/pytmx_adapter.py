"""The only module that knows pytmx. Checked elements go in, and plain typed values come out."""

import logging
import os
from collections.abc import Callable
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from atlas_core.frames.frame import Point, Rect

# pytmx logs an error where pygame is absent, and pygame prints a banner where it is not.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
logging.getLogger("pytmx.util_pygame").addHandler(logging.NullHandler())

import pytmx.pytmx as pytmx  # noqa: E402

_FIRST_GID = 1  # each tileset gets a pytmx map of its own, as a grown sheet overlaps the next one's gids


class ParsedHeader(NamedTuple):
    orientation: str
    render_order: str
    width: int
    height: int
    tile_width: int
    tile_height: int
    stagger_axis: str
    stagger_index: str
    hex_side_length: int
    background_color: str | None


class ParsedObject(NamedTuple):
    """Without its gid, which pytmx renumbers and robs of a flip bit."""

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
    points: tuple[Point, ...]  # from its position


class ParsedTile(NamedTuple):
    class_name: str
    animation: list[tuple[int, int]]  # tile id and milliseconds


class ParsedTileset(NamedTuple):
    name: str
    offset: tuple[int, int]
    object_alignment: str
    render_size: str
    fill_mode: str
    rects: dict[int, Rect | None]  # on the sheet, for every tile id that the tileset has or mentions
    tiles: dict[int, ParsedTile]  # those that have a <tile>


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
        background_color=header.background_color,
    )


def parse_objects(layer: Element) -> list[ParsedObject]:
    # TiledObject, not TiledObjectGroup: the group refuses fractional offsets.
    parent = pytmx.TiledMap()
    return [_object(pytmx.TiledObject(parent, node, None)) for node in layer]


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
        opacity=getattr(parsed, "opacity", 1.0),
        points=tuple((round(x - parsed.x, 9), round(y - parsed.y, 9)) for x, y in placed_points),
    )


def parse_tileset(node: Element, sheet_size: tuple[int, int] | None, count: int) -> ParsedTileset:
    """Read a tileset, and cut `count` tiles from a sheet of this true size."""
    parent = pytmx.TiledMap(image_loader=_rectangle_loader)
    parent.filename = ""
    parsed = pytmx.TiledTileset(parent, _plain_tileset(node, sheet_size))
    for tile_id in range(count):  # pytmx cuts only the tiles that it has been told of
        parent.register_gid(tile_id + _FIRST_GID)
    parent.add_tileset(parsed)
    parent.reload_images()

    ids = {own_gid: gid - _FIRST_GID for own_gid, gid in parent.tiledgidmap.items()}
    tiles = {
        details["id"]: ParsedTile(details.get("type", ""), [(ids[gid], ms) for gid, ms in details["frames"]])
        for details in parent.tile_properties.values()
    }
    return ParsedTileset(
        name=parsed.name or "",
        offset=(int(float(parsed.offset[0])), int(float(parsed.offset[1]))),
        object_alignment=getattr(parsed, "objectalignment", "unspecified"),
        render_size=getattr(parsed, "tilerendersize", "tile"),
        fill_mode=getattr(parsed, "fillmode", "stretch"),
        rects={tile_id: parent.images[own_gid] for own_gid, tile_id in ids.items()},
        tiles=tiles,
    )


def _plain_tileset(node: Element, sheet_size: tuple[int, int] | None) -> Element:
    """What pytmx reads rightly. A tile's own image is left out, as it would ignore a sub-rectangle."""
    plain = Element("tileset", node.attrib, firstgid=str(_FIRST_GID))
    plain.extend(node.findall("tileoffset"))
    if sheet_size is not None:
        # pytmx lets a sheet's last tiles overhang it by the margin, so the margin comes off its size.
        width, height = (str(side - int(node.get("margin", 0))) for side in sheet_size)
        SubElement(plain, "image", source="sheet", width=width, height=height)
    for tile in node.findall("tile"):
        SubElement(plain, "tile", tile.attrib).extend(tile.findall("animation"))
    return plain


def _rectangle_loader(source: str, color_key: object, **_: object) -> Callable[[Rect, object], Rect]:
    """An image loader that opens nothing: each "image" is its rectangle on the sheet."""
    return lambda rect, flags: rect
