"""Loading a map both ways, and the pixels of a list."""

import arcade
import numpy as np

from atlas_core import load_tilemap
from tests.support.maps import write_map

SIDE = 128


def write_arcade_map(folder, *parts, **values):
    """With the attributes that arcade's parser insists on."""
    required = {"infinite": 0, "nextlayerid": 9, "nextobjectid": 9, "renderorder": "right-down"}
    return write_map(folder, *parts, **required | {"tiledversion": "1.8.2"} | values)


def both(path, **arguments):
    return arcade.load_tilemap(path, **arguments), load_tilemap(path, **arguments)


def picture(*drawn, center=(SIDE / 2, SIDE / 2), how=None, zoom=1):
    """RGB rows from the top, of anything with a `draw` like a SpriteList's."""
    ctx = arcade.get_window().ctx
    target = ctx.framebuffer(
        color_attachments=[ctx.texture((SIDE, SIDE))], depth_attachment=ctx.depth_texture((SIDE, SIDE))
    )
    target.clear(color=(0, 0, 40, 255))
    with arcade.Camera2D(render_target=target, position=center, zoom=zoom).activate():
        for it in drawn:
            it.draw(**{"pixelated": True} if how is None else how)
    return np.frombuffer(target.read(components=3), np.uint8).reshape(SIDE, SIDE, 3)[::-1].astype(int)
