"""This package draws the Skyworks, the fourth land. This file lists its pictures."""

from ...toolkit.canvas import Sprites
from . import backdrops, deep_ground, fixtures, ground, inlays, props, reliefs, sights, walls


def sprites() -> Sprites:
    for module in (ground, fixtures, deep_ground, walls, reliefs, props, inlays, sights, backdrops):
        yield from module.sprites()
