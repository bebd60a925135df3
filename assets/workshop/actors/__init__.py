"""This package draws the hero and the objects of levels, which look the same in every land."""

from ..toolkit.canvas import Sprites
from ..toolkit.discovery import modules_of
from . import hats, hero, kinds


def sprites() -> Sprites:
    for module in (hero, hats, *modules_of(kinds)):
        yield from module.sprites()
