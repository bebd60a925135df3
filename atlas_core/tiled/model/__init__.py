"""The parts of a map. Positions are as Tiled saves them: pixels, y down. MapView converts them to world space.

Each part notes its own changes in a Journal, which is how every view follows it. What the rest of the library
needs from a part is offered as a function, such as `store_of`, so that it stays out of the part's public members.
"""

from atlas_core.tiled.model.gids import FLIP_DIAGONAL, FLIP_X, FLIP_Y, GID_MASK, TURN_120
from atlas_core.tiled.model.grid import CellGrid, store_of
from atlas_core.tiled.model.layers import ImageLayer, Layer, ObjectLayer, TileLayer
from atlas_core.tiled.model.objects import MapObject, ObjectRef, Text
from atlas_core.tiled.model.packing import Gids
from atlas_core.tiled.model.stores import CellBox, CellStore, Indices
from atlas_core.tiled.model.tiles import Tile, Tileset
from atlas_core.tiled.model.values import Color, Properties

__all__ = [
    "FLIP_DIAGONAL",
    "FLIP_X",
    "FLIP_Y",
    "GID_MASK",
    "TURN_120",
    "CellBox",
    "CellGrid",
    "CellStore",
    "Color",
    "Gids",
    "ImageLayer",
    "Indices",
    "Layer",
    "MapObject",
    "ObjectLayer",
    "ObjectRef",
    "Properties",
    "Text",
    "Tile",
    "TileLayer",
    "Tileset",
    "store_of",
]
