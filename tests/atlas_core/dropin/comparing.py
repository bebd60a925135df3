"""Every sprite and object of a map, against arcade's loader."""

from functools import lru_cache

import arcade
import numpy as np

from atlas_core import AssetError, load_tilemap
from atlas_core.dropin.shared_map import SharedMap
from atlas_core.files import full_path

ARGUMENTS = {"scaling": 0.3, "offset": (7, -11)}
MOTION = ("change_x", "change_y", "boundary_left", "boundary_right", "boundary_top", "boundary_bottom")


def follows_arcade(path):
    try:
        return SharedMap.current(full_path(path), True).loaded.as_arcade
    except AssetError:
        return False


@lru_cache(4096)
def pixels_of(texture):
    """A digest of what shows."""
    pixels = np.asarray(texture.image)
    return hash(np.where(pixels[..., 3:], pixels, 0).tobytes())


def facts(sprite):
    animation = sprite.animation.keyframes if isinstance(sprite, arcade.TextureAnimationSprite) else ()
    return {
        "class": type(sprite),
        "position": sprite.position,
        "size": sprite.size,
        "angle": round(sprite.angle, 9),
        "color": sprite.color,
        "visible": sprite.visible,
        "properties": sprite.properties,
        "types": {name: type(value) for name, value in sprite.properties.items()},
        "pixels": pixels_of(sprite.texture),
        "motion": [getattr(sprite, name) for name in MOTION],
        "hit box": (np.round(sprite.hit_box.points, 6).tolist(), sprite.hit_box.scale),
        "flips": sprite.texture._vertex_order,
        "animation": [(frame.tile_id, frame.duration) for frame in animation],
    }


def differences(path):
    """Layer and fact, for all that differs; None if arcade refuses the map."""
    arcade.texture.default_texture_cache.flush()  # or a texture has the path of an earlier map's equal image
    try:
        theirs = arcade.load_tilemap(path, **ARGUMENTS)
    except Exception:  # it has no error type of its own
        assert not follows_arcade(path), path
        return None
    ours, found = load_tilemap(path, **ARGUMENTS), set()
    is_orthogonal = theirs.tiled_map.orientation == "orthogonal"
    assert follows_arcade(path) == is_orthogonal, path
    for name in ("width", "height", "tile_width", "tile_height", "background_color", "properties", "offset"):
        if getattr(ours, name) != getattr(theirs, name):
            found.add(("", name))
    assert list(ours.sprite_lists) == list(theirs.sprite_lists)
    assert list(ours.object_lists) == list(theirs.object_lists)
    for name, sprites in theirs.sprite_lists.items():
        mine = ours.sprite_lists[name]
        assert len(mine) == len(sprites)
        found |= {
            (name, f"list {it}")
            for it in ("visible", "properties")
            if getattr(mine, it) != getattr(sprites, it)
        }
        for one, other in zip(map(facts, mine), map(facts, sprites), strict=True):
            found |= {(name, fact) for fact in one if one[fact] != other[fact]}
    for name, entries in theirs.object_lists.items():
        for one, other in zip(ours.object_lists[name], entries, strict=True):
            assert (type(one.shape), np.shape(one.shape)) == (type(other.shape), np.shape(other.shape))
            if not np.allclose(one.shape, other.shape, rtol=0, atol=1e-6):
                found.add((name, "position"))
            found |= {
                (name, it) for it in ("properties", "name", "type") if getattr(one, it) != getattr(other, it)
            }
    return {(name, fact) for name, fact in found if is_orthogonal or fact != "position"}
