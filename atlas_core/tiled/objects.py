"""<object> elements to MapObjects."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element

from atlas_core.tiled.attributes import ALIGNMENTS, parse_color
from atlas_core.tiled.model import GID_MASK, MapObject, Text, Tile, own_properties
from atlas_core.tiled.properties import Classes, merged
from atlas_core.tiled.pytmx_adapter import ParsedObject, parse_objects
from atlas_core.tiled.sources import ObjectElement, Source


def read_objects(
    source: Source, layer: Element, tiles: Mapping[int, Tile], orientation: str = ""
) -> list[MapObject]:
    """`tiles` holds each that they show."""
    elements = source.objects(layer)
    pairs = zip(elements, parse_objects(element.node for element in elements), strict=True)
    return [_object(*pair, source.document.classes, tiles, orientation) for pair in pairs]


def _object(
    element: ObjectElement,
    parsed: ParsedObject,
    classes: Classes,
    tiles: Mapping[int, Tile],
    orientation: str,
) -> MapObject:
    node = element.node
    gid = int(node.get("gid", 0))
    tile = tiles.get(gid & GID_MASK) if gid else None
    class_name = parsed.class_name or (tile.class_name if tile else "")
    item = MapObject(
        id=parsed.id,
        name=parsed.name,
        class_name=class_name,
        shape=node[0].tag if len(node) else "rectangle",  # type: ignore[arg-type]
        x=parsed.x,
        y=parsed.y,
        width=parsed.width,
        height=parsed.height,
        rotation=parsed.rotation,
        visible=parsed.visible,
        opacity=min(max(parsed.opacity, 0.0), 1.0),
        properties=merged(
            classes.defaults(class_name, "object") | (own_properties(tile) if tile else {}),
            element.properties,
        ),
        points=parsed.points,
    )
    if tile is not None:
        item.shape, item.gid, item.tile = "tile", gid, tile
        item.alignment = alignment_of(tile, orientation)
        item.width = item.width or tile.frame.source_size[0]
        item.height = item.height or tile.frame.source_size[1]
    elif item.shape == "text":
        item.text = _text(node[0])
    return item


def alignment_of(tile: Tile, orientation: str) -> tuple[float, float]:
    """Of an object that shows this tile."""
    usual = "bottom" if orientation == "isometric" else "bottomleft"
    return ALIGNMENTS.get(tile.tileset.object_alignment, ALIGNMENTS[usual])


def _text(node: Element) -> Text:
    """pytmx loses text objects."""
    flags = {name: node.get(name) == "1" for name in ("wrap", "bold", "italic", "underline", "strikeout")}
    return Text(
        text=node.text or "",
        font_family=node.get("fontfamily", "sans-serif"),
        pixel_size=int(node.get("pixelsize", 16)),
        color=parse_color(node.get("color", "#000000")),
        kerning=node.get("kerning") != "0",
        halign=node.get("halign", "left"),
        valign=node.get("valign", "top"),
        **flags,
    )
