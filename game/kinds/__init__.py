"""Everything that a designer can place. Each file in this folder registers its kinds, and is found by itself."""

from importlib import import_module
from pkgutil import iter_modules

from game.kinds.base.registry import EFFECTS, OBJECT_KINDS, TILE_KINDS, kind_for

for _module in sorted(module.name for module in iter_modules(__path__)):
    import_module(f"{__name__}.{_module}")

__all__ = ["EFFECTS", "OBJECT_KINDS", "TILE_KINDS", "kind_for"]
