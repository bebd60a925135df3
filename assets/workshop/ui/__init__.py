"""This package draws the logo, and the font, icons and badges that are packed with the actors."""

from ..toolkit.canvas import Sprites
from ..toolkit.discovery import sprites_in


def sprites() -> Sprites:
    yield from sprites_in(__name__)
