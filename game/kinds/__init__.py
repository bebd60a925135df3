"""Everything that a designer can place. Each kind has four parts:

- its `Kind`, in `catalog`: the data that Tiled, the docs and the manifest need;
- its rule, in `rules`: what it does in a tick;
- its look, in `looks`: how it is drawn;
- its solver hint, in `hints.py`: what the solver should know of it.
"""

from importlib import import_module
from pkgutil import iter_modules

from game.kinds import catalog
from game.kinds.registry import EFFECTS, OBJECT_KINDS, TILE_KINDS, hint_for, kind_for

for _module in iter_modules(catalog.__path__):
    import_module(f"{catalog.__name__}.{_module.name}")

__all__ = ["EFFECTS", "OBJECT_KINDS", "TILE_KINDS", "hint_for", "kind_for"]
