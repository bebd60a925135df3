"""ArcadeMap: the arcade.TileMap that `load_tilemap` returns, filled from atlas_core's own model."""

import warnings
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import arcade
import pytiled_parser
from arcade.hitbox import HitBoxAlgorithm
from arcade.types import TiledObject
from pyglet.math import Vec2

from atlas_core.dropin.as_arcade.renderer import renderer_for
from atlas_core.dropin.cell_sprites import CellSpriteFactory
from atlas_core.dropin.image_layers import ImageList
from atlas_core.dropin.model_copy import TileCopies
from atlas_core.dropin.object_layers import ObjectList, object_list
from atlas_core.dropin.options import LayerOptions
from atlas_core.dropin.placed_layer import PlacedLayer
from atlas_core.dropin.properties import arcade_properties
from atlas_core.dropin.reading import copy_for_layout, read_model
from atlas_core.dropin.shapes import tiled_objects
from atlas_core.dropin.shared_map import SharedMap
from atlas_core.dropin.tile_list import TileList
from atlas_core.dropin.tile_sprites import TileSpriteFactory
from atlas_core.errors import AssetWarning
from atlas_core.files import full_path
from atlas_core.tiled.model import ImageLayer, ObjectLayer, TileLayer
from atlas_core.tiled.tilemap import TileMap

T = TypeVar("T")


class ArcadeMap(arcade.TileMap):
    """The `arcade.TileMap` that `load_tilemap` returns. It has arcade's members, and also `model`.

    For an annotation, write `from atlas_core import ArcadeMap`. That imports arcade, so `import *` leaves it out.
    """

    sprite_lists: dict[str, arcade.SpriteList[Any]]
    """The sprites of each tile layer and image layer, and each object layer's tile objects, by the layer's name."""
    object_lists: dict[str, list[TiledObject]]
    """The shapes of each object layer, by the layer's name."""
    width: int
    """The number of columns."""
    height: int
    """The number of rows."""
    tile_width: int
    """The width of a cell, in pixels before scaling."""
    tile_height: int
    """The height of a cell, in pixels before scaling."""
    background_color: pytiled_parser.Color | None
    """The map's background colour, if it has one."""
    properties: dict[str, Any] | None
    """The map's custom properties, or None if it has none."""
    scaling: float
    """The factor that was given to `load_tilemap`, by which every size and position is multiplied."""
    offset: Vec2
    """The x and y that were given to `load_tilemap`, by which the map is moved, in pixels."""
    use_spatial_hash: bool
    """Whether `load_tilemap` was asked for spatial hashes. A tile layer has one either way."""
    hit_box_algorithm: HitBoxAlgorithm | None
    """The algorithm that was given to `load_tilemap`, for tiles that have no collision shape."""
    texture_cache_manager: arcade.TextureCacheManager
    """This is arcade's default texture cache. The loader does not use it."""

    def __init__(
        self,
        source: str | Path | TileMap,
        defaults: LayerOptions,
        layer_options: Mapping[str, Mapping[str, Any]],
        as_arcade: bool,
    ) -> None:
        # The base class's constructor is arcade's loader, so it is not called.
        if isinstance(source, TileMap):
            loaded, is_shared = copy_for_layout(source, as_arcade), False
            self._renderer = renderer_for(loaded.tilemap, loaded.as_arcade)
        else:
            shared = SharedMap.current(full_path(arcade.resources.resolve(source)), as_arcade)
            loaded, is_shared, self._renderer = shared.loaded, shared.is_shared, shared.renderer
        for warning in loaded.warnings:
            warnings.warn(warning, AssetWarning, stacklevel=3)
        self._loaded, model = loaded, loaded.tilemap
        self.width, self.height = model.width, model.height
        self.tile_width, self.tile_height = model.tile_width, model.tile_height
        background = model.background_color
        self.background_color = pytiled_parser.Color(*background) if background else None
        self.properties = arcade_properties(model.properties, model.path, loaded.as_arcade) or None
        self.scaling, self.offset = defaults.scaling, Vec2(*defaults.offset)
        self.use_spatial_hash, self.hit_box_algorithm = defaults.use_spatial_hash, defaults.hit_box_algorithm
        self.texture_cache_manager = arcade.texture.default_texture_cache

        factory = TileSpriteFactory(model, self._renderer.orientation.turns_by_60, loaded.as_arcade)
        self._factory, from_file = factory, not isinstance(source, TileMap)
        self._lists: dict[int, TileList | ObjectList] = {}  # by the index of their layer
        sprite_lists: list[tuple[str, arcade.SpriteList[Any]]] = []
        object_lists: list[tuple[str, list[TiledObject]]] = []
        for index, layer in enumerate(model.layers):
            options = defaults.overridden(layer_options.get(layer.name, {}))
            placed = PlacedLayer(self._renderer, layer, options, is_shared)
            if isinstance(layer, TileLayer):
                cells = CellSpriteFactory(placed, factory)
                tiles = self._lists[index] = TileList(placed, cells, layer in loaded.uneven_layers, from_file)
                sprite_lists.append((layer.name, tiles))
            elif isinstance(layer, ImageLayer):
                sprite_lists.append((layer.name, ImageList(placed, layer, loaded.images.get(layer), factory)))
            elif isinstance(layer, ObjectLayer):
                if sprites := object_list(placed, layer.objects, factory):
                    self._lists[index] = sprites
                    sprite_lists.append((layer.name, sprites))
                if shapes := tiled_objects(placed, layer.objects):
                    object_lists.append((layer.name, shapes))
        if loaded.as_arcade:  # arcade keeps only the last of the layers that share a name.
            self.sprite_lists, self.object_lists = dict(sprite_lists), dict(object_lists)
        else:
            self.sprite_lists, self.object_lists = _by_name(sprite_lists), _by_name(object_lists)
        if isinstance(source, TileMap):
            self.model = self._follow(source)

    @cached_property
    def model(self) -> TileMap:
        """The map that the sprite lists follow.

        A cell that is written there changes the lists, and a sprite that is removed empties its cell.

        It is the `TileMap` that was given to `load_tilemap`, or else this load's own, which is read at first use.
        """
        return self._follow(read_model(self._loaded))

    def _follow(self, model: TileMap) -> TileMap:
        """Tie each list to its layer of the model, and return the model."""
        tiles = self._factory.tiles = TileCopies(model.tiles)
        for index, sprites in self._lists.items():
            layer = model.layers[index]
            if isinstance(sprites, TileList) and isinstance(layer, TileLayer):
                sprites.follow(layer, tiles)
            elif isinstance(sprites, ObjectList) and isinstance(layer, ObjectLayer):
                sprites.follow(layer)
        return model

    @cached_property
    def tiled_map(self) -> pytiled_parser.TiledMap:  # type: ignore[override]
        """The map's file as arcade's parser reads it, which `get_tilemap_layer` also searches.

        It is parsed at first use, which is slow for a large map. A generated map raises `ValueError`.
        """
        tilemap = self._loaded.tilemap
        if tilemap.path not in tilemap.files:
            raise ValueError("a generated map has no file for arcade's parser to read; use `model` instead")
        return pytiled_parser.parse_map(tilemap.path)

    def get_cartesian(self, x: float, y: float) -> tuple[float, float]:
        """Return the column, and the row from the bottom, under a point. As in arcade, offsets are ignored."""
        if self._renderer.tilemap.orientation == "orthogonal":
            return super().get_cartesian(x, y)
        area, orientation = self._renderer.area, self._renderer.orientation
        column, row = orientation.screen_to_cell(area.left + x / self.scaling, area.bottom - y / self.scaling)
        return column, self.height - 1 - row


def _by_name(layers: list[tuple[str, T]]) -> dict[str, T]:
    """Key layers by name. The last of a name keeps it, as in arcade's groups, and the others get a number."""
    last = {name: index for index, (name, _) in enumerate(layers)}
    named: dict[str, T] = {}
    for index, (name, layer) in enumerate(layers):
        key, number = name, 0
        while last.get(key, index) != index or key in named:
            number += 1
            key = f"{name} ({number})"
        named[key] = layer
    return named
