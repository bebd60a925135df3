"""This package draws the Skyworks, the fourth land."""

from ...toolkit.canvas import Sprites
from ...toolkit.discovery import sprites_in


def sprites() -> Sprites:
    yield from sprites_in(__name__)
