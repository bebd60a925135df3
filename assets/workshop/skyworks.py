"""The fourth land: every picture that belongs to it."""

from . import (
    skyworks_deep,
    skyworks_fixtures,
    skyworks_ground,
    skyworks_inlays,
    skyworks_landmarks,
    skyworks_props,
    skyworks_reliefs,
    skyworks_skies,
    skyworks_walls,
)
from .canvas import Sprites


def sprites() -> Sprites:
    for part in (skyworks_ground, skyworks_fixtures, skyworks_deep, skyworks_walls, skyworks_reliefs):
        yield from part.sprites()
    for part in (skyworks_props, skyworks_inlays, skyworks_landmarks, skyworks_skies):
        yield from part.sprites()
