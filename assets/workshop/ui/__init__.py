"""This package draws the font, icons, logo and badges, which are packed with the actors."""

from ..toolkit.canvas import Sprites
from . import badges, font, icons, logo


def sprites() -> Sprites:
    for module in (font, icons, logo, badges):
        yield from module.sprites()
