"""What a type checker makes of a program that uses the library."""

import subprocess
import sys

import pytest

from tests.support.opengl import output_of
from tests.support.pictures import ROOT

# mypy must accept each line without a comment, and reject each line with one, or the comment counts as unused.
PROGRAM = """
import arcade
from atlas_core import ArcadeMap, CellBox, Sprite, load_tilemap
from atlas_core import load_mapp  # type: ignore[attr-defined]

loaded: ArcadeMap = load_tilemap("a.tmx")
tilemap, sprite = loaded.model, Sprite()
layer, item = tilemap.tile_layer("a"), next(tilemap.objects)
layer.cells.occupied(CellBox(0, 0, 2, 2))
item.points = [(0, 0), (1, 1)]
sprite.color, sprite.opacity, sprite.position = arcade.color.RED, 0.5, arcade.Vec2(1, 2)

sprite.color = 0.5  # type: ignore[assignment]
sprite.position = 5  # type: ignore[assignment]
sprite.angle = 5  # type: ignore[attr-defined]
tilemap.widht = 1  # type: ignore[attr-defined]
layer.visibel = False  # type: ignore[attr-defined]
item.visibel = False  # type: ignore[attr-defined]
tilemap.tilesets[0].nmae = ""  # type: ignore[attr-defined]
tilemap.tiles[1].farme = None  # type: ignore[attr-defined]
"""


def test_mypy_tells_slips_from_sound_code(tmp_path):
    pytest.importorskip("mypy")
    (tmp_path / "slips.py").write_text(PROGRAM)
    command = [sys.executable, "-m", "mypy", tmp_path / "slips.py"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


def test_arcade_is_imported_only_when_arcade_map_is_asked_for():
    program = """
import sys
from atlas_core import *
print("arcade" in sys.modules)
from atlas_core import ArcadeMap
print(type(load_tilemap(TileMap.blank(1, 1, 8, 8))) is ArcadeMap)
"""
    assert output_of(program) == ["False", "True"]
