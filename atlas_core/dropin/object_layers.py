"""Making ordinary arcade sprites of an object layer's tile objects."""

import arcade
from arcade.math import rotate_point

from atlas_core.dropin.parallax_list import ParallaxList
from atlas_core.dropin.placed_layer import PlacedLayer
from atlas_core.dropin.tile_sprites import TileSpriteFactory
from atlas_core.tiled.model import MapObject, Tile
from atlas_core.view.geometry.tile_placement import TileLook

# These properties also set the sprite's attribute of that name, for PhysicsEnginePlatformer's moving platforms.
_MOTION = ("change_x", "change_y", "boundary_left", "boundary_right", "boundary_bottom", "boundary_top")


def object_list(
    placed: PlacedLayer, objects: list[MapObject], factory: TileSpriteFactory
) -> ParallaxList | None:
    """Return the sprites of the tile objects, or None if there are no tile objects."""
    made = [_sprite(placed, item, item.tile, factory) for item in objects if item.tile is not None]
    if not made:
        return None
    sprites = ParallaxList(placed, placed.options.use_spatial_hash)
    sprites.extend(made)
    sprites.visible = placed.layer.visible
    return sprites


def _sprite(placed: PlacedLayer, item: MapObject, tile: Tile, factory: TileSpriteFactory) -> arcade.Sprite:
    sprite, scaling = factory.make(item.gid, placed.options), placed.options.scaling
    pose = factory.pose(TileLook(tile, item.gid, (item.width, item.height), item.alignment))
    sprite.width, sprite.height = pose.size[0] * scaling, pose.size[1] * scaling
    across, up = sprite.width / 2 + pose.shift[0] * scaling, sprite.height / 2 + pose.shift[1] * scaling
    across, up = rotate_point(across, up, 0, 0, item.rotation)
    x, y = placed.screen_to_world(*placed.orientation.pixel_to_screen(item.x, item.y))
    sprite.position = x + across, y + up
    sprite.angle = item.rotation + pose.angle

    placed.tint(sprite)
    sprite.alpha = int(sprite.alpha * item.opacity)
    sprite.visible = sprite.visible and item.visible
    _add_properties(sprite, placed, item)
    return sprite


def _add_properties(sprite: arcade.Sprite, placed: PlacedLayer, item: MapObject) -> None:
    own = placed.properties(item.properties)
    for name in _MOTION:
        if name in own:
            setattr(sprite, name, float(own[name]))
    sprite.properties.update(own)
    if item.class_name:
        sprite.properties["class"] = item.class_name
    if item.name:
        sprite.properties["name"] = item.name
