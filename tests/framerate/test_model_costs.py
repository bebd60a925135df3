"""A cell that is written under `load_tilemap` costs a few cells' work, and leaves nothing behind. By counts."""

import tracemalloc
import weakref

import arcade
import numpy as np
import pytest

from atlas_core import TileMap, draw_stats, load_tilemap
from tests.support import maps
from tests.support.counting import python_calls
from tests.support.pictures import Target

pytestmark = pytest.mark.usefixtures("gl")


class Mine:
    """A solid map with a digger near its bottom left corner."""

    def __init__(self, side, infinite=False):
        model = TileMap.blank(side, side, 16, 16, infinite=infinite)
        model.add_tileset(maps.noise(32, 16))
        self.ground, self.cell = model.add_tile_layer("ground"), (2, side - 3)
        self.ground.write(0, 0, np.ones((side, side), int))
        self.sprites = load_tilemap(model).sprite_lists["ground"]
        self.digger, self.target = arcade.SpriteSolidColor(8, 8, 40, 40), Target(96, 96)

    def write(self, gid):
        self.ground.cells[self.cell] = gid
        return arcade.check_for_collision_with_list(self.digger, self.sprites)

    def dig_and_fill(self):
        for gid in (0, 2, 1):
            assert len(self.write(gid)) == bool(gid)
            self.target.shot(self.sprites.draw)


@pytest.mark.parametrize("infinite", [False, True])
def test_a_cell_of_a_million_costs_what_one_of_a_smaller_map_does(infinite):
    costs = []
    for side in (288, 1024):
        mine = Mine(side, infinite)
        mine.dig_and_fill()
        draw_stats.reset()
        costs.append(
            (python_calls(mine.dig_and_fill), draw_stats.bytes_uploaded, mine.sprites.spatial_hash.count)
        )
    assert costs[1] == pytest.approx(costs[0], rel=0.05)
    tracemalloc.start()  # This sees a numpy array of the whole layer, which a count of calls would not.
    mine.dig_and_fill()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 200_000
    assert mine.sprites.spatial_hash.count < 50


def test_the_sprite_of_a_dug_cell_is_freed_at_once():
    mine, references = Mine(16), []
    for turn in range(200):
        (sprite,) = mine.write(1 + turn % 2)
        references.append(weakref.ref(sprite))
        if turn % 3:
            sprite.alpha = 99
        if turn % 5 == 0:
            sprite.kill()
    del sprite
    mine.write(0)
    assert not any(reference() for reference in references)
    assert mine.sprites.spatial_hash.count < 50


def test_a_long_tunnel_keeps_only_recent_sprites_and_those_that_the_program_uses():
    mine = Mine(700)

    def wall(column):
        (sprite,) = arcade.get_sprites_at_point((16 * column + 8, 56), mine.sprites)
        return sprite

    held, health = wall(0), weakref.WeakKeyDictionary({wall(1): 5})
    wall(2).properties["tile_id"], wall(3).cracks, wall(4).guid = 9, 2, "door"
    for column in range(700):
        mine.cell, mine.digger.center_x = (column, mine.cell[1]), 16 * column + 8
        assert mine.write(0) == []
        assert wall(column).center_x == mine.digger.center_x
    assert mine.sprites.spatial_hash.count < 1100
    assert (wall(0), health[wall(1)], wall(2).properties["tile_id"]) == (held, 5, 9)
    assert (wall(3).cracks, wall(4).guid, wall(5).center_x) == (2, "door", 88)
    assert len(mine.sprites) == 699 * 700


def test_a_load_reads_its_model_only_when_asked(tmp_path, monkeypatch):
    made, start = [], TileMap.__post_init__
    monkeypatch.setattr(TileMap, "__post_init__", lambda it: (made.append(it), start(it)))
    result = load_tilemap(
        maps.write_map(tmp_path, maps.sheet(tmp_path, maps.noise(16, 16)), maps.layer([[1]]))
    )
    Target(32, 32).shot(arcade.Scene.from_tilemap(result).draw)
    assert len(made) == 1
    assert result.model is result.model is made[1]
