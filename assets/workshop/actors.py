"""Everything that looks the same in every land."""

from . import badges, font, hats, hero, icons, kinds, logo
from .canvas import Sprites
from .discovery import modules_of


def sprites() -> Sprites:
    for module in (hero, hats, font, icons, logo, badges, *modules_of(kinds)):
        yield from module.sprites()
