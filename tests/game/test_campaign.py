import pytest

from game.content.campaign import campaign
from game.content.level_file import load_level
from game.content.replay import own_replay, play_back, read_replay
from game.tools.render import render
from tests.support.pictures import assert_matches, rasterize

each_level = pytest.mark.parametrize("entry", campaign(), ids=lambda entry: entry.id)


@each_level
def test_its_replay_wins_and_lasts_15_seconds(entry):
    end = play_back(load_level(entry.path).level, *read_replay(own_replay(entry.path)))
    assert (end.finished, end.deaths) == (True, 0)
    assert end.tick >= 15 * 60


@each_level
def test_it_is_drawn_as_tiled_draws_it(gl, entry, tmp_path):
    assert_matches(render(entry.path), rasterize(entry.path, tmp_path / "tiled.png"))
