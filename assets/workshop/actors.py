"""Everything that looks the same in every land."""

from . import badges, devices, enemies, font, goals, hero, icons, logo, pickups
from .canvas import Sprites


def sprites() -> Sprites:
    for module in (hero, goals, font, enemies, pickups, devices, icons, logo, badges):
        yield from module.sprites()
