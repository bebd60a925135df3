"""Turning <object> elements into MapObjects."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element

from atlas_core.tiled.attributes import ALIGNMENTS, parse_color
from atlas_core.tiled.model import GID_MASK, MapObject, Text, Tile
from atlas_core.tiled.model.tiles import own_properties
from atlas_core.tiled.properties import merged
from atlas_core.tiled.pytmx_adapter import parse_objects
from atlas_core.tiled.sources import ResolvedDocument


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


def _text(node: Element) -> Text:
    """Read a <text> element, which pytmx would lose."""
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
