"""The library as a distribution of its own: what it depends on, and what importing it does."""

import ast
import re
import sys
import tomllib
from importlib.util import find_spec
from typing import get_args

import pytest

from atlas_core.textures.pixels import PixelFormat, PixelFormatName
from tests.support.opengl import output_of
from tests.support.pictures import ROOT

LIBRARY, GAME = (
    tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))["project"]
    for folder in (ROOT / "atlas_core", ROOT)
)
# The distribution of each module whose name differs. arcade brings two of them.
DISTRIBUTIONS = {"PIL": "pillow", "pyglet": "arcade", "pytiled_parser": "arcade"}


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def test_it_depends_on_exactly_what_it_imports():
    # Only PyInstaller runs its hooks.
    sources = [path for path in ROOT.glob("atlas_core/**/*.py") if not path.name.startswith("hook-")]
    modules = {module.partition(".")[0] for path in sources for module in imported_by(path)}
    needed = {DISTRIBUTIONS.get(name, name) for name in modules - sys.stdlib_module_names - {"atlas_core"}}
    assert needed == {re.match(r"[\w-]+", requirement)[0] for requirement in LIBRARY["dependencies"]}


def test_the_game_brings_the_library_on_the_same_terms():
    assert set(LIBRARY["dependencies"]) < set(GAME["dependencies"])
    assert LIBRARY["requires-python"] == GAME["requires-python"]
    assert LIBRARY["entry-points"] == GAME["entry-points"]


def test_the_type_of_a_pixel_formats_name_lists_every_format():
    assert list(get_args(PixelFormatName)) == list(PixelFormat)


def test_importing_it_prints_nothing_and_changes_no_environment_variable():
    program = """
import logging, os, sys
logging.basicConfig(stream=sys.stdout)
before = dict(os.environ)
import atlas_core
print(before == os.environ, "pygame" in sys.modules)
"""
    # Where there is a display, importing pygame sets a variable.
    assert output_of(program, DISPLAY="none") == ["True", "False"]


@pytest.mark.parametrize("order", ["atlas_core, pygame, pytmx", "pytmx, atlas_core, pygame"])
def test_a_program_can_still_use_pytmx_with_pygame(order):
    if not find_spec("pygame"):
        pytest.skip("pygame is not installed")
    program = f"""
import {order}
from pytmx.util_pygame import load_pygame
print(load_pygame is pytmx.load_pygame, pytmx.pytmx.pygame is pygame)
print(atlas_core.load_map("levels/1-1.tmx").tile_width)
"""
    assert output_of(program, PYGAME_HIDE_SUPPORT_PROMPT="1") == ["True", "True", "16"]
