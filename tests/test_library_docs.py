"""The library's reference is complete and current, and its manual's examples pass a type checker."""

import importlib
import inspect
import os
import re
import subprocess
import sys

import griffe
import pytest

import atlas_core
from docs.programming import reference
from tests.released.surface import members
from tests.support.pictures import ROOT

PAGES = [ROOT / "README.md", *sorted(set(ROOT.glob("docs/programming/*.md")) - {reference.PAGE})]
# The examples take these imports for granted, and the values of a program around them.
IMPORTS = "import arcade, numpy as np; from pathlib import Path; from atlas_core import *"
GIVEN = f"""{IMPORTS}
column: int; row: int; x: int; y: int; width: int; height: int; gid: int; open_door: int
left: float; bottom: float; seconds: float; folder: Path
cell: tuple[int, int]; cells: list[tuple[int, int]]; is_rock: np.typing.NDArray[np.bool_]
camera: arcade.Camera2D; player: arcade.Sprite; hero: Sprite; villagers: list[arcade.Sprite]
class Monster(arcade.Sprite):
    def __init__(self, x: float, y: float) -> None: ...
"""
# mypy must accept each line without a comment, and reject each line with one, or the comment counts as unused.
CHOICES = """
import arcade
from atlas_core import *

tilemap = TileMap.blank(1, 1, 8, 8, orientation="isometric")
layer, tileset, view = tilemap.add_object_layer("a"), tilemap.tilesets[0], MapView(tilemap)
layer.tint = (255, 0, 0)
layer.tint = (1.0, 0.5, 0.5, 0.5)
layer.tint = arcade.color.RED
layer.opacity = 128
view.position = arcade.Vec2(1, 2)
Sprite().scale = 2
mode: BlendMode = "color-dodge"
layer.blend_mode = mode
texture = Texture2D.from_file("a.png", pixel_format="RGB565").converted(PixelFormat.A8)

layer.tint = "red"  # type: ignore[assignment]
layer.blend_mode = "mulitply"  # type: ignore[assignment]
layer.draw_order = "top-down"  # type: ignore[assignment]
view.filter = "smooth"  # type: ignore[assignment]
tilemap.render_order = "right_down"  # type: ignore[assignment]
tilemap.stagger_axis = "X"  # type: ignore[assignment]
tilemap.stagger_index = "uneven"  # type: ignore[assignment]
tileset.object_alignment = "centre"  # type: ignore[assignment]
tileset.render_size = "cell"  # type: ignore[assignment]
tileset.fill_mode = "fit"  # type: ignore[assignment]
TileMap.blank(1, 1, 8, 8, orientation="hex")  # type: ignore[arg-type]
tilemap.add_object(layer, 0, 0, shape="circle")  # type: ignore[arg-type]
Text(text="a", halign="centre")  # type: ignore[arg-type]
Text(text="a", valign="middle")  # type: ignore[arg-type]
texture.converted("RGB556")  # type: ignore[arg-type]
load_tilemap("a.tmx", layout="Tiled")  # type: ignore[arg-type]
"""


def test_the_reference_is_current():
    remedy = "run python docs/programming/reference.py"
    assert reference.PAGE.read_text("utf-8") == reference.reference(), remedy


def test_the_reference_has_every_export_and_every_member():
    """The members come from the classes themselves, so this also finds any that the generator overlooks."""
    unexported = reference.IMPORTED_FROM | reference.HANDED_OUT
    assert sorted(reference.NAMES) == sorted([*atlas_core.__all__, "__version__", *unexported])
    entries = dict(re.findall(r"^### `(\w+)`(.*?)(?=^##|\Z)", reference.PAGE.read_text("utf-8"), re.M | re.S))
    missing = []
    for name in reference.NAMES:
        module = (
            importlib.import_module(f"atlas_core.{unexported[name]}") if name in unexported else atlas_core
        )
        if inspect.isclass(kind := getattr(module, name)):
            text = "".join(entries.get(base.__name__, "") for base in kind.__mro__)
            described = re.findall(r"^(?:\| |- \*\*)`(?:\w+\.)?(\w+)`", text, re.M)
            public = {member.partition("(")[0] for member in members(kind) if member[0] != "_"}
            missing += [f"{name}.{member}" for member in public.difference(described)]
    assert missing == []


def test_a_public_name_without_a_docstring_is_refused():
    source = 'class Map:\n    """A map."""\n    width: int'
    with griffe.temporary_visited_module(source) as module, pytest.raises(ValueError, match=r"Map\.width"):
        list(reference.entry(module["Map"]))


def program_of(page):
    """Return a page's examples as one program, in which each line has the number that it has on the page."""
    parts = re.split(r"(?<=```python\n)(.*?)(?=```)", page.read_text("utf-8"), flags=re.DOTALL)
    parts[::2] = ["\n" * prose.count("\n") for prose in parts[::2]]
    return f"{IMPORTS}; from given import *" + "".join(parts)


def test_the_examples_pass_mypy_and_misspelt_choices_do_not(tmp_path):
    pytest.importorskip("mypy")
    programs = {"given": GIVEN, "choices": CHOICES}
    programs |= {f"{page.stem.replace('-', '_')}_md": program_of(page) for page in PAGES}
    assert "class Demo" in programs["library_md"]
    for name, program in programs.items():
        (tmp_path / f"{name}.py").write_text(program, "utf-8")
    # The project's own settings are --strict, and with them mypy reuses its cache of arcade, numpy and the library.
    result = subprocess.run(
        [sys.executable, "-m", "mypy", tmp_path],
        cwd=ROOT,
        env=os.environ | {"MYPYPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stdout + result.stderr
