"""The fourth land: every picture that belongs to it."""

from ...toolkit.canvas import Sprites
from . import backdrops, deep_ground, fixtures, ground, inlays, props, reliefs, sights, walls


def sprites() -> Sprites:
    for part in (ground, fixtures, deep_ground, walls, reliefs):
        yield from part.sprites()
    for part in (props, inlays, sights, backdrops):
        yield from part.sprites()
