"""This package draws the hero and the objects of levels, which look the same in every land."""

from ..toolkit.canvas import Sprites
from ..toolkit.discovery import modules_in, sprites_in
from . import creatures, hats, hero, kinds, star


def sprites() -> Sprites:
    for module in (hero, hats, star, *modules_in(kinds.__name__)):
        yield from module.sprites()
    yield from sprites_in(creatures.__name__)
