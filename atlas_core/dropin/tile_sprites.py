"""TileSpriteFactory: makes a tile's arcade sprite, with its texture, properties, hit box and animation."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import arcade
from arcade.hitbox import HitBoxAlgorithm, RotatableHitBox

from atlas_core.dropin.as_arcade.tiles import arcade_cut, step_ids
from atlas_core.dropin.options import LayerOptions
from atlas_core.dropin.properties import arcade_properties
from atlas_core.dropin.shapes import hit_box_points
from atlas_core.files.load_cache import cache_get, cache_put
from atlas_core.frames.frame import Point, Rect, SpriteFrame
from atlas_core.textures.texture import pixels_key_of
from atlas_core.tiled.model import FLIP_DIAGONAL, FLIP_X, FLIP_Y, GID_MASK, Properties, Tile
from atlas_core.tiled.tile_table import LazyTile
from atlas_core.tiled.tilemap import TileMap
from atlas_core.view.geometry.tile_placement import TileLook, hexagon_turn, placement
from atlas_core.view.layers.tile_pages import frames_of


class TilePose(NamedTuple):
    """How Tiled draws a look, before the look's own rotation, in pixels of the map with y up."""

    size: Point  # the flipped texture's size
    angle: float  # a hexagon's turn, in degrees clockwise
    shift: Point  # the offset from where it would be with its bottom left corner on the anchor


class TextureOrigin(NamedTuple):
    """Where an arcade texture reports that it comes from."""

    file_path: Path | None = None
    crop_values: Rect | None = None
    traces_file: bool = False  # whether the hit box is traced on the file, and not on the frame


def first_frame(tile: Tile) -> SpriteFrame:
    return frames_of(tile)[0]


class TileSpriteFactory:
    """Makes the sprites of one map. They share textures, each made when it is first needed."""

    def __init__(self, tilemap: TileMap, turns_by_60: bool, as_arcade: bool) -> None:
        self._as_arcade = as_arcade
        self._turns_by_60 = turns_by_60
        self.tiles: Mapping[int, Tile] = tilemap.tiles  # These become the model's once a program has one.
        self._loaded_tiles = tilemap.tiles  # These have their properties as arcade reads them.
        self._flip_bits = FLIP_X | FLIP_Y | (0 if turns_by_60 else FLIP_DIAGONAL)
        self._textures: dict[tuple[SpriteFrame, int, HitBoxAlgorithm | None], arcade.Texture] = {}
        self._first_textures: dict[tuple[int, HitBoxAlgorithm | None], arcade.Texture] = {}
        self._properties: dict[int, Properties] = {}  # by gid

    def pose(self, look: TileLook) -> TilePose:
        frame = first_frame(look.tile)
        corner, right, down = placement(look._replace(rotation=0), frame, self._turns_by_60)
        across, down = right * frame.source_size[0], down * frame.source_size[1]
        center = corner + (across + down) / 2
        width, height = look.size
        if look.tile.tileset.fill_mode == "preserve-aspect-fit":
            width, height = abs(across), abs(down)
        if look.gid & self._flip_bits & FLIP_DIAGONAL:
            width, height = height, width
        angle = hexagon_turn(look.gid) if self._turns_by_60 else 0
        # Round, so that the usual shift is exactly zero and positions match arcade's to the last bit.
        shift = round(center.real - width / 2, 9), round(-center.imag - height / 2, 9)
        return TilePose((width, height), angle, shift)

    def texture(
        self, frame: SpriteFrame, origin: TextureOrigin, flips: int, algorithm: HitBoxAlgorithm | None
    ) -> arcade.Texture:
        key = frame, flips, algorithm
        if key not in self._textures:
            if flips:
                self._textures[key] = _flipped(self.texture(frame, origin, 0, algorithm), flips)
            else:
                self._textures[key] = _arcade_texture(frame, origin, algorithm)
        return self._textures[key]

    def first_texture(self, gid: int, options: LayerOptions) -> arcade.Texture:
        algorithm = options.hit_box_algorithm
        key = gid, algorithm
        if key not in self._first_textures:
            tile, flips = self.tiles[gid & GID_MASK], gid & self._flip_bits
            origin = self._texture_origin(tile, step_ids(tile)[0] if tile.animation else tile.id)
            self._first_textures[key] = self.texture(first_frame(tile), origin, flips, algorithm)
        return self._first_textures[key]

    def _texture_origin(self, tile: Tile, tile_id: int) -> TextureOrigin:
        """Return the origin of a tile, or of a step of its animation. In arcade, a part of an image has no path."""
        if not isinstance(tile, LazyTile):
            return TextureOrigin()
        tileset, is_step = tile.origin, bool(tile.animation)
        picture, rect = arcade_cut(tileset, tile_id, is_step) if self._as_arcade else tileset.cut(tile_id)
        if picture.reference is None or rect != (0, 0, *picture.size):
            return TextureOrigin(None, rect)
        return TextureOrigin(picture.reference.path, (0, 0, 0, 0) if is_step else rect)

    def sprite_class(self, gid: int, options: LayerOptions) -> type[arcade.Sprite]:
        animated = self.tiles[gid & GID_MASK].animation
        return options.sprite_class(arcade.TextureAnimationSprite if animated else arcade.Sprite)

    def make(self, gid: int, options: LayerOptions) -> arcade.Sprite:
        """Return a sprite at (0, 0), whose size is its picture's times the scaling."""
        tile, flips = self.tiles[gid & GID_MASK], gid & self._flip_bits
        texture: arcade.Texture | Path | None = self.first_texture(gid, options)
        if self._as_arcade and options.custom_class and tile.animation:
            reference = tile.origin.cut(tile.id).picture.reference if isinstance(tile, LazyTile) else None
            texture = reference.path if reference else None
        sprite = self.sprite_class(gid, options)(
            **options.custom_class_args, path_or_texture=texture, scale=options.scaling
        )
        sprite.properties.update(self._properties_of(gid & GID_MASK))
        if tile.animation:
            assert isinstance(sprite, arcade.TextureAnimationSprite)
            # This also takes the hit box from the first frame, whatever shapes the tile has.
            sprite.animation = self._animation(tile, flips, options.hit_box_algorithm)
        elif tile.shapes:
            center = sprite.width / (2 * options.scaling), sprite.height / (2 * options.scaling)
            if (points := hit_box_points(tile.shapes, flips, center)) is not None:
                sprite.hit_box = RotatableHitBox(
                    points, position=sprite.position, angle=sprite.angle, scale=sprite.scale
                )
        return sprite

    def _properties_of(self, gid: int) -> Properties:
        if gid not in self._properties:
            tile = self._loaded_tiles.get(gid) or self.tiles[gid]
            class_name = {"class": tile.class_name} if tile.class_name else {}
            own = arcade_properties(tile.properties, tile.tileset.path, self._as_arcade)
            self._properties[gid] = own | class_name | {"tile_id": tile.id}
        return self._properties[gid]

    def _animation(
        self, tile: Tile, flips: int, algorithm: HitBoxAlgorithm | None
    ) -> arcade.TextureAnimation:
        keyframes = []
        for (frame, duration), tile_id in zip(tile.animation, step_ids(tile), strict=True):
            texture = self._textures.get((frame, flips, algorithm))  # A hit saves working out the origin.
            texture = texture or self.texture(frame, self._texture_origin(tile, tile_id), flips, algorithm)
            keyframes.append(arcade.TextureKeyframe(texture, duration, tile_id))
        return arcade.TextureAnimation(keyframes)


def _arcade_texture(
    frame: SpriteFrame, origin: TextureOrigin, algorithm: HitBoxAlgorithm | None
) -> arcade.Texture:
    """Return a texture that loads share, as with arcade's loader: a new one is traced and uploaded again."""
    key = pixels_key_of(frame.texture), frame.rect, frame.trim, frame.source_size, origin, algorithm
    texture: arcade.Texture | None = cache_get(key)
    if texture is None:
        points = None
        if origin.traces_file and origin.file_path:
            points = arcade.load_texture(origin.file_path, hit_box_algorithm=algorithm).hit_box_points
        texture = arcade.Texture(frame.to_image(), hit_box_algorithm=algorithm, hit_box_points=points)
        texture.file_path, texture.crop_values = origin.file_path, origin.crop_values
        cache_put(key, texture, 8 * texture.width * texture.height)  # Its copy in arcade's atlas counts too.
    return texture


def _flipped(texture: arcade.Texture, flips: int) -> arcade.Texture:
    if flips & FLIP_DIAGONAL:
        texture = texture.flip_diagonally()
    if flips & FLIP_X:
        texture = texture.flip_horizontally()
    return texture.flip_vertically() if flips & FLIP_Y else texture
