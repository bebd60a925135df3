"""The public surface as lines of text. `python -m tests.released.surface` prints it."""

import ast
import enum
import inspect

import typer

import atlas_core
from atlas_core.frames.shelves import Place
from atlas_core.tiled.model import CellBox, CellGrid
from game.cli import app

# Programs also hold instances of these classes, which are not exported. The key says how they get one.
HANDED_OUT = {
    "TileLayer.cells": CellGrid,
    "TileLayer.cells.bounds": CellBox,
    "draw_stats": type(atlas_core.draw_stats),
    "lay_out.place": Place,
}
OPERATORS = {"__getitem__", "__setitem__", "__contains__", "__iter__", "__len__", "__enter__", "__exit__"}


def signature(function):
    """Return a function's signature without its annotations, which may be reworded freely."""
    found = inspect.signature(function)
    parameters = [
        parameter.replace(annotation=parameter.empty)
        for name, parameter in found.parameters.items()
        if name != "self"
    ]
    return str(found.replace(parameters=parameters, return_annotation=found.empty))


def set_on_instances(kind):
    """Yield the name in every `self.name = ...` of the class's source."""
    for node in ast.walk(ast.parse(inspect.getsource(kind))):
        is_set = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        if is_set and ast.unparse(node.value) == "self":
            yield node.attr


def members(kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("atlas_core")]
    names = {
        name
        for base in ours
        for name in (*vars(base), *inspect.get_annotations(base), *set_on_instances(base))
    }
    for name in sorted(name for name in names if name in OPERATORS or not name.startswith("_")):
        member = inspect.getattr_static(kind, name, None)
        is_method = inspect.isfunction(member) or isinstance(member, classmethod)
        yield name + signature(getattr(kind, name)) if is_method else name


def usage(parameter):
    """Return a command's parameter as it is typed, such as `LEVEL` or `--dash/--no-dash`."""
    if parameter.param_type_name == "argument":
        return parameter.name.upper().rstrip("_")
    return "/".join(parameter.opts + parameter.secondary_opts)


def lines():
    for name in sorted(atlas_core.__all__):
        item = getattr(atlas_core, name)
        has_own_init = (
            inspect.isclass(item) and not issubclass(item, enum.Enum) and inspect.isfunction(item.__init__)
        )
        yield name + (signature(item) if inspect.isfunction(item) or has_own_init else "")
        if inspect.isclass(item):
            yield from (f"{name}.{member}" for member in members(item))
    for route, kind in HANDED_OUT.items():
        yield from (f"{route}.{member}" for member in members(kind))
    for name, command in typer.main.get_command(app).commands.items():
        yield " ".join(["quadhop", name, *map(usage, command.params)])


if __name__ == "__main__":
    print(*lines(), sep="\n")
