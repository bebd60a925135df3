"""Tiled maps and sprite atlases for arcade, drawn in one call per layer. See docs/programming/library.md."""

from typing import TYPE_CHECKING

from atlas_core.batch.batch_node import SpriteBatchNode
from atlas_core.batch.draw_state import BLEND_ADD, BLEND_NORMAL, BLEND_SCREEN
from atlas_core.batch.quad import QUAD
from atlas_core.batch.sprite import Sprite, draw_sprites
from atlas_core.batch.sprite_batch import SpriteBatch
from atlas_core.batch.texture_atlas import TextureAtlas
from atlas_core.canvas.pixel_canvas import PixelCanvas
from atlas_core.dropin.loader import load_tilemap
from atlas_core.errors import AssetError, AssetWarning
from atlas_core.files.load_cache import load_cache
from atlas_core.frames.animation import Animation
from atlas_core.frames.cache import SpriteFrameCache, frame_cache
from atlas_core.frames.frame import Mesh, SpriteFrame
from atlas_core.frames.pack_folder import pack
from atlas_core.frames.packer import PackOptions
from atlas_core.frames.shelves import lay_out
from atlas_core.frames.unpack import unpack
from atlas_core.gpu import draw_stats
from atlas_core.textures.cache import TextureCache, texture_cache
from atlas_core.textures.pixels import PixelFormat
from atlas_core.textures.texture import Texture2D
from atlas_core.tiled.loader import load_map
from atlas_core.tiled.model import (
    FLIP_DIAGONAL,
    FLIP_X,
    FLIP_Y,
    GID_MASK,
    TURN_120,
    CellBox,
    ImageLayer,
    Layer,
    MapObject,
    ObjectLayer,
    ObjectRef,
    Text,
    Tile,
    TileLayer,
    Tileset,
)
from atlas_core.tiled.model.values import BlendMode
from atlas_core.tiled.terrain.sets import Terrain
from atlas_core.tiled.tilemap import TileMap
from atlas_core.tiled.world import WorldMap, load_world
from atlas_core.view.cache.scroll_cache import ScrollCache
from atlas_core.view.geometry.collision_shapes import CollisionShape
from atlas_core.view.map_view import MapView
from atlas_core.view.world.world_view import WorldView

# ArcadeMap's base class is arcade's. It is imported on request, and is left out of `__all__`, so that neither
# `import atlas_core` nor `from atlas_core import *` imports arcade.
if TYPE_CHECKING:
    from atlas_core.dropin.tilemap import ArcadeMap as ArcadeMap
else:

    def __getattr__(name: str) -> type:
        if name != "ArcadeMap":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from atlas_core.dropin.tilemap import ArcadeMap

        return ArcadeMap


__version__ = "0.2.0"
"""The version of the library and of the game, as a string."""

__all__ = [
    "BLEND_ADD",
    "BLEND_NORMAL",
    "BLEND_SCREEN",
    "FLIP_DIAGONAL",
    "FLIP_X",
    "FLIP_Y",
    "GID_MASK",
    "QUAD",
    "TURN_120",
    "Animation",
    "AssetError",
    "AssetWarning",
    "BlendMode",
    "CellBox",
    "CollisionShape",
    "ImageLayer",
    "Layer",
    "MapObject",
    "MapView",
    "Mesh",
    "ObjectLayer",
    "ObjectRef",
    "PackOptions",
    "PixelCanvas",
    "PixelFormat",
    "ScrollCache",
    "Sprite",
    "SpriteBatch",
    "SpriteBatchNode",
    "SpriteFrame",
    "SpriteFrameCache",
    "Terrain",
    "Text",
    "Texture2D",
    "TextureAtlas",
    "TextureCache",
    "Tile",
    "TileLayer",
    "TileMap",
    "Tileset",
    "WorldMap",
    "WorldView",
    "draw_sprites",
    "draw_stats",
    "frame_cache",
    "lay_out",
    "load_cache",
    "load_map",
    "load_tilemap",
    "load_world",
    "pack",
    "texture_cache",
    "unpack",
]
