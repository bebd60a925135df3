"""Making ordinary arcade sprites of an object layer's tile objects."""

from itertools import filterfalse
from weakref import WeakKeyDictionary, ref

import arcade
from arcade.math import rotate_point

from atlas_core.dropin.parallax_list import ParallaxList
from atlas_core.dropin.placed_layer import PlacedLayer
from atlas_core.dropin.tile_sprites import TileSpriteFactory
from atlas_core.tiled.model import MapObject, ObjectLayer, Tile
from atlas_core.view.geometry.tile_placement import TileLook

# These properties also set the sprite's attribute of that name, for PhysicsEnginePlatformer's moving platforms.
_MOTION = ("change_x", "change_y", "boundary_left", "boundary_right", "boundary_bottom", "boundary_top")


class ObjectList(ParallaxList):
    """The sprites of an object layer's tile objects. An object is in the model while its sprite is in the list."""

    def __init__(self, placed: PlacedLayer, sprites: dict[arcade.Sprite, int]) -> None:
        """`sprites` gives the index of each sprite's object in the layer."""
        super().__init__(placed, placed.options.use_spatial_hash)
        self._taken_out: WeakKeyDictionary[arcade.Sprite, int] = WeakKeyDictionary()  # these may come back
        self.extend(sprites)
        self.visible = placed.layer.visible
        self._indices = sprites
        self._removed: list[int] = []  # the objects to remove from a model that comes later
        self._layer: ref[ObjectLayer] | None = None  # weak, as this list waits for the garbage collector
        self._objects: list[MapObject] = []

    def follow(self, layer: ObjectLayer) -> None:
        """Remove the objects of removed sprites from this layer of the model, now and from now on."""
        self._layer, self._objects = ref(layer), list(layer.objects)
        self._note_removed([])

    def append(self, sprite: arcade.Sprite) -> None:
        super().append(sprite)
        self._note_added(sprite)

    def insert(self, index: int, sprite: arcade.Sprite) -> None:
        super().insert(index, sprite)
        self._note_added(sprite)

    def remove(self, sprite: arcade.Sprite) -> None:
        super().remove(sprite)
        self._note_removed([sprite])

    def pop(self, index: int = -1) -> arcade.Sprite:
        sprite = super().pop(index)
        self._note_removed([sprite])
        return sprite

    def clear(self, *, capacity: int | None = None, deep: bool = True) -> None:
        super().clear(capacity=capacity, deep=deep)
        self._note_removed(list(self._indices))

    def __setitem__(self, index: int, sprite: arcade.Sprite) -> None:
        replaced = self[index]
        super().__setitem__(index, sprite)
        if replaced is not sprite:
            self._note_removed([replaced])
            self._note_added(sprite)

    def _note_added(self, sprite: arcade.Sprite) -> None:
        if sprite not in self._taken_out:
            return
        index = self._indices[sprite] = self._taken_out.pop(sprite)
        if index in self._removed:
            self._removed.remove(index)
        elif self._layer and (layer := self._layer()):
            layer.objects.append(self._objects[index])

    def _note_removed(self, sprites: list[arcade.Sprite]) -> None:
        indices = {sprite: self._indices.pop(sprite) for sprite in sprites if sprite in self._indices}
        self._taken_out.update(indices)
        self._removed += indices.values()
        if self._removed and self._layer and (layer := self._layer()):
            gone = {self._objects[index] for index in self._removed}
            layer.objects[:] = filterfalse(gone.__contains__, layer.objects)
            self._removed.clear()


def object_list(
    placed: PlacedLayer, objects: list[MapObject], factory: TileSpriteFactory
) -> ObjectList | None:
    """Return the sprites of the tile objects, or None if there are no tile objects."""
    tiles = ((index, item, item.tile) for index, item in enumerate(objects) if item.tile is not None)
    made = {_sprite(placed, item, tile, factory): index for index, item, tile in tiles}
    return ObjectList(placed, made) if made else None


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
