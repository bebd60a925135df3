"""Finding the files of a folder, so that a new one need not be listed."""

from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType


def modules_of(package: ModuleType) -> list[ModuleType]:
    return [import_module(f"{package.__name__}.{it.name}") for it in iter_modules(package.__path__)]
