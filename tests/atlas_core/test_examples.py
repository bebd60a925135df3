"""Run the programs in docs/examples. Each gets its own interpreter, because each opens a window."""

import numpy as np
import pytest
from PIL import Image

from tests.support.opengl import output_of

pytestmark = pytest.mark.usefixtures("gl")
START = """
import runpy, arcade
window = runpy.run_path("docs/examples/{}.py")[{!r}]()
def frames(count, name):
    for _ in range(count):
        window.on_update(1 / 60)
    window.on_draw()
    arcade.get_image().convert("RGB").save({!r} + name)
"""


def run(folder, example, window, script):
    output_of(START.format(example, window, f"{folder}/") + script)
    return [np.asarray(Image.open(path)).astype(int) for path in sorted(folder.glob("*.png"))]


def test_the_walk_passes_behind_a_cactus(tmp_path):
    script = """
cactus = min(window.map.tilemap.objects, key=lambda it: abs(it.x - 1900) + abs(it.y - 1900))
x, y = window.map.object_to_world(cactus)
window.hero.center_x, window.hero.bottom = x + 64, y - 6
frames(0, "1.png")
window.on_key_press(arcade.key.UP, 0)
frames(4, "2.png")
"""
    middles = [picture[250:310, 470:490] for picture in run(tmp_path, "walk", "Walk", script)]
    green = [(middle[..., 1] > middle[..., 0] + 60).mean() for middle in middles]
    assert green[0] < 0.3 < 0.6 < green[1]


def test_the_world_goes_on_and_takes_a_tree(tmp_path):
    script = """
frames(2000, "1.png")
window.on_mouse_press(100, 100, 1, 0)
frames(0, "2.png")
"""
    before, after = run(tmp_path, "world", "World", script)
    assert before.any(axis=2).all()
    assert len(np.unique(before.reshape(-1, 3), axis=0)) >= 5
    rows, columns = np.nonzero((before != after).any(axis=2))
    assert abs(rows - 440).max() < 16
    assert abs(columns - 100).max() < 16


def test_the_digger_digs_is_followed_and_loads_what_he_saved(tmp_path):
    script = f"""
import os
os.chdir({str(tmp_path)!r})
key = arcade.key
def hold(symbol, count):
    window.on_key_press(symbol, 0)
    frames(count, "0.png")
    window.on_key_release(symbol, 0)
frames(60, "1.png")
start, rock = window.hero_cell(), window.ground.mask().sum()
hold(key.DOWN, 400)
column, row = window.hero_cell()
assert (column, row > start[1] + 20) == (start[0], True) and window.ground.mask().sum() < rock - 10
assert not window.ground.cells[column, start[1] : row].any()

# The bat comes down the shaft, and is never inside rock.
for _ in range(500):
    window.on_update(1 / 60)
    assert not window.ground.cells[window.map.world_to_cell(*window.bat.position)]
assert window.map.world_to_cell(*window.bat.position) == window.hero_cell()

# A gem below him is dug out and counted.
column, row = window.hero_cell()
gems = window.map.tilemap.properties["gems"]
window.gems.cells[column, row + 1] = window.map.tilemap.tilesets[1].first_gid
hold(key.DOWN, 8)
assert window.map.tilemap.properties["gems"] == gems + 1

frames(300, "2.png")
hold(key.F5, 0)
hold(key.DOWN, 100)
frames(0, "3.png")
hold(key.F9, 0)
frames(10, "4.png")
assert window.map.tilemap.properties["gems"] == gems + 1
"""
    _, surface, saved, deeper, loaded = run(tmp_path, "dig", "Dig", script)
    assert surface[0, 0].sum() > 500 > 60 > saved[0, 0].sum()  # The sky is bright, and the deep is dark.
    assert saved[250:290, 400:440].mean() > 3 * saved[:40, :40].mean()  # The lamp lights what is near.
    assert (saved != deeper).mean() > 0.2
    assert (saved != loaded).mean() < 0.01
