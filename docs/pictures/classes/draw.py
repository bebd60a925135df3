"""Make the pictures of the classes that have no icon, by playing a tiny level for each.

Run `python docs/pictures/classes/draw.py` in a checkout.
"""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

HERE = Path(__file__).resolve().parent
TILESETS = HERE.parents[2] / "levels" / "tilesets"
MEADOW, SUMMIT = 1, 1001  # the first gid of each tileset
GRASS = MEADOW + 52
TILE = 16
COLUMNS, ROWS = 40, 23  # one screen

# A picture shows this many cells, from this cell on. Its bottom row is the ground.
WIDTH, HEIGHT = 6, 4
LEFT, TOP = 16, 10

# The gid of each cell, by its column and row in the picture.
PAINTED = {
    "solid": {(3, 2): MEADOW, (4, 2): MEADOW, (4, 1): MEADOW},
    "one_way": {(2, 1): MEADOW + 3, (3, 1): MEADOW + 4, (4, 1): MEADOW + 5},
    "slope": {(3, 2): MEADOW + 11, (3, 3): MEADOW + 12, (4, 2): GRASS, (5, 2): GRASS}
    | {(4, 3): MEADOW + 73, (5, 3): MEADOW + 73},
    "ladder": {(3, 0): MEADOW + 2, (3, 1): MEADOW + 1, (3, 2): MEADOW + 1},
    "hazard": {(3, 2): MEADOW + 13, (4, 2): MEADOW + 13},
    "ice": {(column, 3): SUMMIT + 5 for column in range(WIDTH)},
    "crumble": {(column, 1): MEADOW + 174 for column in (2, 3, 4)},
    "breakable": {(3, row): MEADOW + 173 for row in (0, 1, 2)},
    "false_wall": {(column, row): MEADOW for column in (2, 3, 4, 5) for row in (0, 1, 2)},
}


def area(class_name, x, y, width, height, **properties):
    """Return a Tiled rectangle, placed in the picture's pixels."""
    types = {int: "int", str: "color"}
    return {
        "type": class_name,
        "x": LEFT * TILE + x,
        "y": TOP * TILE + y,
        "width": width,
        "height": height,
        "properties": [{"name": key, "type": types[type(it)], "value": it} for key, it in properties.items()],
    }


PLACED = {
    "path": [area("platform", 56, 16, 32, 16)],
    "camera": [],
    "level": [],
    "water": [area("water", 0, 16, 96, 32)],
    "wind": [area("wind", 48, -32, 32, 80)],
    "magma": [area("magma", 44, 0, 64, 48, depth=24)],
    "tremor": [area("magma", 44, 0, 64, 48, depth=12)],
    "light": [area("light", 20, -16, 88, 88)],
    "indoors": [area("indoors", 48, -64, 160, 160, ambient="#303860")],
    "trigger": [area("trigger", 48, 0, 32, 48)],
    "gravity": [area("gravity", 0, -32, 96, 80)],
    "false_wall": [area("false_wall", 32, 16, 64, 32), area("gem", 72, 28, 16, 16)],
}
DARK = {"light"}

# The hero stands still for half a second, unless the class shows only by what he does.
INPUTS = {"gravity": "10 8R 5RJ", "false_wall": "14R 30"}

# The game does not show these shapes, so their corners are joined by a line, as in Tiled.
OUTLINES = {
    "path": [(6, 4), (36, 4), (72, 22)],
    "camera": [(3, 3), (92, 3), (92, 60), (3, 60), (3, 3)],
    "tremor": [(48, 6), (92, 6), (92, 30), (48, 30), (48, 6)],
    "indoors": [(48, 1), (94, 1), (94, 62), (48, 62), (48, 1)],
    "trigger": [(48, 4), (80, 4), (80, 47), (48, 47), (48, 4)],
}


def level(name):
    """Return the JSON map for a class: flat ground, the hero, and the class beside him."""
    cells = {(column, HEIGHT - 1): GRASS for column in range(-LEFT, COLUMNS - LEFT)} | PAINTED.get(name, {})
    gids = [cells.get((column - LEFT, row - TOP), 0) for row in range(ROWS) for column in range(COLUMNS)]
    screen = area("camera", -LEFT * TILE, -TOP * TILE, 640, 360)
    objects = [screen, area("spawn", 8, 24, 24, 24), *PLACED.get(name, ())]
    objects = [item | {"id": number} for number, item in enumerate(objects, 1)]
    return {
        "orientation": "orthogonal",
        "width": COLUMNS,
        "height": ROWS,
        "tilewidth": TILE,
        "tileheight": TILE,
        "backgroundcolor": "#56b0ec",
        "properties": [{"name": "ambient", "type": "color", "value": "#303860"}] if name in DARK else [],
        "tilesets": [
            {"firstgid": MEADOW, "source": str(TILESETS / "meadow.tsx")},
            {"firstgid": SUMMIT, "source": str(TILESETS / "summit.tsx")},
        ],
        "layers": [
            {"type": "tilelayer", "name": "terrain", "width": COLUMNS, "height": ROWS, "data": gids},
            {"type": "objectgroup", "name": "things", "objects": objects},
        ],
    }


def picture(name, folder):
    """Play the class's level for a moment, and return the middle of the screen."""
    level_file, replay, screenshot = (folder / f"{name}.{suffix}" for suffix in ("tmj", "replay", "png"))
    level_file.write_text(json.dumps(level(name)))
    inputs = INPUTS.get(name, "30")
    replay.write_text(json.dumps({"format": "quadhop-replay", "version": 2, "rules": 5, "inputs": inputs}))
    # The exit status is 1, because the run does not finish the level.
    subprocess.run([sys.executable, "-m", "game", "replay", level_file, replay, "--screenshot", screenshot])
    with Image.open(screenshot) as screen:
        image = screen.crop((LEFT * TILE, TOP * TILE, (LEFT + WIDTH) * TILE, (TOP + HEIGHT) * TILE))
    if name in OUTLINES:
        ImageDraw.Draw(image).line(OUTLINES[name], "#df7126", width=2)
    return image


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        for class_name in PAINTED | PLACED:
            picture(class_name, Path(scratch)).save(HERE / f"{class_name}.png", optimize=True)
