"""Ten times the input costs about ten times the work, and long play costs nothing."""

import gc
import json
import os
import sys
import tracemalloc
from functools import partial
from random import Random

import numpy as np
import pytest

from atlas_core import MapView, SpriteFrameCache, load_map
from game.campaigns.campaign import Entry, open_campaign
from game.campaigns.level.level_file import load_level
from game.menus.shell import Shell
from game.paths import ASSETS, LEVELS
from game.tools.design.designer import Designer
from tests.support import maps
from tests.support.commands import wait_for
from tests.support.disk import copy_folder
from tests.support.maps import tag
from tests.support.pictures import Target

SOAK_LEVELS = int(os.environ.get("QUADHOP_SOAK_LEVELS", 12))  # each is 1,000 ticks and a reload


def loader(folder, kind, count):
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
    """Calls made, which stand for time, and the peak of memory."""
    load()
    gc.collect()  # empties the free lists, which would hide the first allocations
    calls = [0]
    sys.setprofile(lambda *_: calls.__setitem__(0, calls[0] + 1))
    tracemalloc.start()
    try:
        load()
        return np.array([calls[0], tracemalloc.get_traced_memory()[1]])
    finally:
        sys.setprofile(None)
        tracemalloc.stop()


@pytest.mark.parametrize("kind", ["cells", "objects", "frames"])
def test_ten_times_the_input(gl, tmp_path, kind):
    small, large = (cost(loader(tmp_path / str(count), kind, count)) for count in (400, 4000))
    assert (large <= 12 * small).all()


def test_long_play_keeps_memory_and_opengl_objects_level(gl, tmp_path):
    for folder in (LEVELS, ASSETS / "sprites", ASSETS / "atlases"):
        copy_folder(folder, tmp_path / folder.relative_to(LEVELS.parent))
    paths = [entry.path for entry in open_campaign(tmp_path / "levels").entries][:: max(48 // SOAK_LEVELS, 1)]
    shell, random, samples = Shell(), Random(0), []
    for visit in range(SOAK_LEVELS):
        path = paths[visit % len(paths)]
        shell.close()
        shell.push(play := Designer(shell, load_level(path), [], reload=Entry(path).load))
        for tick in range(1000):
            if tick % 10 == 0:
                (shell.press if random.random() < 0.6 else shell.controls.release)(
                    random.choice(["RIGHT", "A", "UP", "Z", "X", "F2"])
                )
            play.tick()
            if tick % 100 == 0:
                shell.draw()
        path.write_bytes(path.read_bytes())
        wait_for(partial(reloaded, play, play.stage))
        shell.draw()
        if visit % len(paths) == 0:
            shell.close()
            del play
            gc.collect()
            gl.gc()
            kinds = (
                gl.stats.texture,
                gl.stats.buffer,
                gl.stats.vertex_array,
                gl.stats.framebuffer,
                gl.stats.program,
            )
            samples.append((sum(made - freed for made, freed in kinds), sys.getallocatedblocks()))
    shell.close()
    print(samples)
    objects, blocks = zip(*samples[1:], strict=True)
    assert max(objects) <= objects[0]
    # One level is over a hundred thousand; text layouts fill a small cache.
    assert max(blocks) < blocks[0] + 30_000


def reloaded(play, stage):
    play.update_behind(0)
    return play.stage is not stage
