"""Find the modules of a package, so that a new file need not be listed anywhere."""

from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType

from .canvas import Sprites


def modules_in(package: str) -> list[ModuleType]:
    folder = import_module(package).__path__
    return [import_module(f"{package}.{found.name}") for found in iter_modules(folder)]


def sprites_in(package: str) -> Sprites:
    """Yield the pictures of every module in a package that has a `sprites()`."""
    for module in modules_in(package):
        if hasattr(module, "sprites"):
            yield from module.sprites()
