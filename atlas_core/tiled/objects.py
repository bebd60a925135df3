"""Turning <object> elements, and the arguments of `add_object`, into MapObjects."""

import operator
from collections.abc import Iterable, Mapping
from typing import Any, cast, get_args
from xml.etree.ElementTree import Element

from atlas_core.frames.frame import Point
from atlas_core.tiled.attributes import ALIGNMENTS, parse_color
from atlas_core.tiled.model import GID_MASK, MapObject, Text, Tile
from atlas_core.tiled.model.objects import Shape
from atlas_core.tiled.model.tiles import own_properties
from atlas_core.tiled.model.values import HorizontalAlignment, VerticalAlignment, as_pair
from atlas_core.tiled.properties import merged
from atlas_core.tiled.pytmx_adapter import parse_objects
from atlas_core.tiled.sources import ResolvedDocument

_ARGUMENT_OF = {"tile": "gid", "polygon": "points", "polyline": "points", "text": "text"}  # by shape
_FEWEST_POINTS = {"polygon": 3, "polyline": 2}
_SHAPES_WITHOUT_SIZE = ("point", "polygon", "polyline")


def read_objects(
    source: ResolvedDocument, layer: Element, tiles: Mapping[int, Tile], orientation: str = ""
) -> list[MapObject]:
    """Return the objects of an <objectgroup>. `tiles` must hold every tile that they show."""
    elements = source.objects(layer)
    items = parse_objects(element.node for element in elements)
    for item, (node, properties) in zip(items, elements, strict=True):
        gid = int(node.get("gid", 0))
        tile = tiles.get(gid & GID_MASK) if gid else None
        if tile is not None:
            item.shape, item.gid, item.tile = "tile", gid, tile
            item.class_name = item.class_name or tile.class_name
            item.alignment = alignment_of(tile, orientation)
            item.width = item.width or tile.frame.source_size[0]
            item.height = item.height or tile.frame.source_size[1]
        elif item.shape == "text":
            item.text = _text(node[0])
        defaults = source.document.classes.defaults(item.class_name, "object")
        item.properties = merged(defaults | own_properties(tile) if tile else defaults, properties)
    return items


def alignment_of(tile: Tile, orientation: str) -> tuple[float, float]:
    """Return the `MapObject.alignment` of an object that shows this tile."""
    default = "bottom" if orientation == "isometric" else "bottomleft"
    return ALIGNMENTS.get(tile.tileset.object_alignment, ALIGNMENTS[default])


def shape_fields(
    shape: str | None, *, gid: int | None, points: Iterable[Point] | None, text: str | Text | None
) -> dict[str, Any]:
    """Return the fields that give a new object its shape. Raises ValueError if the arguments do not suit it."""
    given = [name for name, value in (("gid", gid), ("points", points), ("text", text)) if value is not None]
    if shape is None:
        shape = next((kind for kind, argument in _ARGUMENT_OF.items() if argument in given), "rectangle")
    if shape not in get_args(Shape):
        raise ValueError(f"there is no shape {shape!r}; there are {', '.join(get_args(Shape))}")
    needed = _ARGUMENT_OF.get(shape)
    if needless := [name for name in given if name != needed]:
        raise ValueError(f"the shape {shape!r} takes no {needless[0]}")
    if needed and not given:
        raise ValueError(f"the shape {shape!r} needs {needed}=")
    if gid is not None:
        return {"shape": shape, "gid": operator.index(gid)}
    if points is not None:
        corners = tuple(map(as_pair, points))
        if len(corners) < _FEWEST_POINTS[shape]:
            raise ValueError(f"a {shape} needs at least {_FEWEST_POINTS[shape]} points, not {len(corners)}")
        # As in a loaded map, the size is that of a box around the points and (x, y).
        width, height = (max(0, *axis) - min(0, *axis) for axis in zip(*corners, strict=True))
        return {"shape": shape, "points": corners, "width": width, "height": height}
    if not isinstance(text, str | Text | None):
        raise TypeError(f"text is a string or a Text, not {type(text).__name__}")
    return {"shape": shape, "text": Text(text=text) if isinstance(text, str) else text}


def size_fields(shape: str, tile: Tile | None, width: float | None, height: float | None) -> dict[str, float]:
    """Return a new object's width and height, by default those of its tile, or 0."""
    if shape in _SHAPES_WITHOUT_SIZE and (width or height):
        raise ValueError(f"a {shape} has no width or height")
    if min(width or 0, height or 0) < 0:
        raise ValueError(f"an object cannot be {width}×{height} pixels")
    tile_width, tile_height = tile.frame.source_size if tile else (0, 0)
    return {"width": width or tile_width, "height": height or tile_height}


def _text(node: Element) -> Text:
    """Read a <text> element, which pytmx would lose."""
    flags = {name: node.get(name) == "1" for name in ("wrap", "bold", "italic", "underline", "strikeout")}
    return Text(
        text=node.text or "",
        font_family=node.get("fontfamily", "sans-serif"),
        pixel_size=int(node.get("pixelsize", 16)),
        color=parse_color(node.get("color", "#000000")),
        kerning=node.get("kerning") != "0",
        halign=cast(HorizontalAlignment, node.get("halign", "left")),
        valign=cast(VerticalAlignment, node.get("valign", "top")),
        **flags,
    )
