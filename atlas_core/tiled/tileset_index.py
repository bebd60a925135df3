"""An index of a tileset's document, which lets a load skip the tiles that it does not use."""

from typing import Any
from weakref import WeakKeyDictionary
from xml.etree.ElementTree import Element

from atlas_core.frames.frame import Rect
from atlas_core.tiled.documents import Document, ImageReference
from atlas_core.tiled.pytmx_adapter import ParsedTile, parse_tile, parse_tileset

_PLAIN_TILE = ParsedTile("", ())
_RECTANGLE = "x", "y", "width", "height"


class TilesetIndex:
    """A tileset's header, tiles and images. Tile ids here count from 0 within the tileset."""

    def __init__(self, document: Document) -> None:
        root = document.root
        self.header = parse_tileset(root)
        self.fields = tileset_fields(root)
        self.sheet = document.images.get(root)
        self.nodes = {int(node.attrib["id"]): node for node in root.findall("tile")}
        self.own_images: dict[int, ImageReference] = {}
        self.parts: dict[int, Rect] = {}  # the part of its own image that a tile shows; a side of 0 is all
        for tile_id, node in self.nodes.items():
            if image := document.images.get(node):
                self.own_images[tile_id] = image
                x, y, width, height = (int(node.get(name, 0)) for name in _RECTANGLE)
                if x or y or width or height:
                    self.parts[tile_id] = x, y, width, height
        animation_steps = {int(frame.attrib["tileid"]) for frame in root.iter("frame")}
        self.mentioned = sorted(self.nodes.keys() | animation_steps)  # by a <tile> or by an animation
        self.without_own_image = [tile_id for tile_id in self.mentioned if tile_id not in self.own_images]
        self._parsed: dict[int, ParsedTile] = {}

    def __deepcopy__(self, memo: object) -> "TilesetIndex":
        return self  # Its elements are keys in the document, which a copy of a map shares.

    def parsed(self, tile_id: int) -> ParsedTile:
        """Return the tile's class and animation."""
        if tile_id not in self.nodes:
            return _PLAIN_TILE
        if tile_id not in self._parsed:
            self._parsed[tile_id] = parse_tile(self.nodes[tile_id])
        return self._parsed[tile_id]


_indexes: WeakKeyDictionary[Document, TilesetIndex] = WeakKeyDictionary()


def index_of(document: Document) -> TilesetIndex:
    """Return the document's index, which is made once and lasts as long as the document."""
    if document not in _indexes:
        _indexes[document] = TilesetIndex(document)
    return _indexes[document]


def tileset_fields(root: Element) -> dict[str, Any]:
    """Return the fields of a Tileset that a checked <tileset> gives, apart from its properties."""
    header, grid = parse_tileset(root), root.find("grid[@orientation='isometric']")
    diamond = None if grid is None else (int(grid.get("width", 0)) or 1, int(grid.get("height", 0)) or 1)
    return {
        "name": header.name,
        "offset": header.offset,
        "object_alignment": root.get("objectalignment", "unspecified"),
        "render_size": root.get("tilerendersize", "tile"),
        "fill_mode": root.get("fillmode", "stretch"),
        "class_name": root.get("class", ""),
        "isometric_grid": diamond,
    }
