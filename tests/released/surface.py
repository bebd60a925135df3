"""The public surface as lines of text. `python -m tests.released.surface` prints it."""

import ast
import enum
import inspect

import typer

import atlas_core
from atlas_core.frames.shelves import Place
from atlas_core.tiled.model import CellBox, CellGrid
from game.cli import app

# Classes that are not exported, by how a program comes to hold one.
HANDED_OUT = {
    "TileLayer.cells": CellGrid,
    "TileLayer.cells.bounds": CellBox,
    "draw_stats": type(atlas_core.draw_stats),
    "lay_out.place": Place,
}
OPERATORS = {"__getitem__", "__setitem__", "__contains__", "__iter__", "__len__", "__enter__", "__exit__"}


def signature(function):
    """Names, kinds and defaults; annotations may be reworded freely."""
    found = inspect.signature(function)
    parameters = [it.replace(annotation=it.empty) for it in found.parameters.values() if it.name != "self"]
    return str(found.replace(parameters=parameters, return_annotation=found.empty))


def set_on_instances(kind):
    """Every `self.name = ...` in the class's source."""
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
        yield name + (
            signature(getattr(kind, name))
            if inspect.isfunction(member) or isinstance(member, classmethod)
            else ""
        )


def lines():
    for name in sorted(atlas_core.__all__):
        item = getattr(atlas_core, name)
        made_by_us = (
            inspect.isclass(item) and not issubclass(item, enum.Enum) and inspect.isfunction(item.__init__)
        )
        yield name + (signature(item) if inspect.isfunction(item) or made_by_us else "")
        if inspect.isclass(item):
            yield from (f"{name}.{member}" for member in members(item))
    for route, kind in HANDED_OUT.items():
        yield from (f"{route}.{member}" for member in members(kind))
    for name, command in typer.main.get_command(app).commands.items():
        words = (
            it.name.upper().rstrip("_")
            if it.param_type_name == "argument"
            else "/".join(it.opts + it.secondary_opts)
            for it in command.params
        )
        yield " ".join(["quadhop", name, *words])


if __name__ == "__main__":
    print(*lines(), sep="\n")
