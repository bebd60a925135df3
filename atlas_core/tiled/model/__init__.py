"""The parts of a map. Positions are as Tiled saves them: pixels, y down. MapView converts them to world space.

Each part notes its own changes in a Journal, which is how every view follows it. The functions here reach
what the rest of the library needs of a part, and what is no part of its public surface.
"""

from atlas_core.tiled.model.gids import FLIP_DIAGONAL, FLIP_X, FLIP_Y, GID_MASK, TURN_120
from atlas_core.tiled.model.grid import CellGrid, store_of
from atlas_core.tiled.model.layers import ImageLayer, Layer, ObjectLayer, TileLayer, join_group, journal_of
from atlas_core.tiled.model.objects import MapObject, ObjectRef, Text, adopt_object, watch_object
from atlas_core.tiled.model.packing import Gids
from atlas_core.tiled.model.stores import CellBox, CellStore, Indices
from atlas_core.tiled.model.tiles import Tile, Tileset, own_properties, watch_tileset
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
    "adopt_object",
    "join_group",
    "journal_of",
    "own_properties",
    "store_of",
    "watch_object",
    "watch_tileset",
]
