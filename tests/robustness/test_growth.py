"""Ten times the input costs about ten times the work, and long play costs nothing."""

import gc
import json
import os
import sys
import tracemalloc
from math import ceil
from random import Random

import numpy as np
import pytest

from atlas_core import MapView, SpriteFrameCache, load_map
from game.campaigns.campaign import LevelEntry, open_campaign
from game.campaigns.level.level_file import load_level
from game.menus.shell import Shell
from game.paths import ASSETS, LEVELS
from game.tools.design.designer import DesignerScreen
from tests.support import maps
from tests.support.commands import wait_for
from tests.support.disk import copy_folder
from tests.support.maps import tag
from tests.support.pictures import Target

SOAK_LEVELS = int(os.environ.get("QUADHOP_SOAK_LEVELS", 12))  # each is 1,000 ticks and a reload


def loader(folder, kind, count):
    """Write a file with `count` frames, objects or rows of cells, and return a function that loads it."""
    folder.mkdir()
    sheet = maps.sheet(folder, maps.noise(32, 32))
    if kind == "frames":
        frames = {str(n): {"frame": {"x": n % 30, "y": 0, "w": 2, "h": 2}} for n in range(count)}
        (folder / "sheet.json").write_text(json.dumps({"frames": frames}))
        return lambda: SpriteFrameCache().load(folder / "sheet.json")
    objects = "".join(tag("object", id=n, gid=1, x=n, rotation=n / 7) for n in range(count))
    part = tag("objectgroup", objects) if kind == "objects" else maps.layer(np.ones((count, 200), int))
    path = maps.write_map(folder, sheet, part)
    return lambda: MapView(load_map(path)).draw(Target(8, 8).camera)


def cost(load):
    """Return the number of calls that `load` makes, which stands for its time, and its peak of memory."""
    calls = 0

    def count_call(*_):
        nonlocal calls
        calls += 1

    load()
    gc.collect()  # empties the free lists, which would hide the first allocations
    sys.setprofile(count_call)
    tracemalloc.start()
    try:
        load()
        return np.array([calls, tracemalloc.get_traced_memory()[1]])
    finally:
        sys.setprofile(None)
        tracemalloc.stop()


@pytest.mark.parametrize("kind", ["cells", "objects", "frames"])
def test_ten_times_the_input(gl, tmp_path, kind):
    small, large = (cost(loader(tmp_path / str(count), kind, count)) for count in (400, 4000))
    assert (large <= 12 * small).all()


def play_and_reload(shell, path, random):
    """Play a level for 1,000 ticks with random keys, save its map again, and wait for the game to reload it."""
    designer = DesignerScreen(shell, load_level(path), [], reload=LevelEntry(path).load)
    shell.push(designer)
    for tick in range(1000):
        if tick % 10 == 0:
            press_or_release = shell.press if random.random() < 0.6 else shell.controls.release
            press_or_release(random.choice(["RIGHT", "A", "UP", "Z", "X", "F2"]))
        designer.tick()
        if tick % 100 == 0:
            shell.draw()
    first_stage = designer.stage

    def has_reloaded():
        designer.update_behind(0)
        return designer.stage is not first_stage

    path.write_bytes(path.read_bytes())
    wait_for(has_reloaded)
    shell.draw()
    shell.close()


def living_opengl_objects(gl):
    stats = gl.stats
    kinds = stats.texture, stats.buffer, stats.vertex_array, stats.framebuffer, stats.program
    return sum(made - freed for made, freed in kinds)


def test_long_play_keeps_memory_and_opengl_objects_level(gl, tmp_path):
    """The same levels are played in rounds. No later round may leave more behind than the first."""
    for folder in (LEVELS, ASSETS / "sprites", ASSETS / "atlases"):
        copy_folder(folder, tmp_path / folder.relative_to(LEVELS.parent))
    entries = open_campaign(tmp_path / "levels").entries[:: max(48 // SOAK_LEVELS, 1)]
    shell, random = Shell(), Random(0)
    objects, blocks = [], []
    for _ in range(max(ceil(SOAK_LEVELS / len(entries)), 2)):
        for entry in entries:
            play_and_reload(shell, entry.path, random)
        gc.collect()
        gl.gc()
        objects.append(living_opengl_objects(gl))
        blocks.append(sys.getallocatedblocks())
    print(objects, blocks)
    assert max(objects) <= objects[0]
    # One level takes over a hundred thousand blocks; text layouts fill a small cache.
    assert max(blocks) < blocks[0] + 30_000
