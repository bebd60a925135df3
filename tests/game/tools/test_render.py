"""What the render tool adds to MapView: views, pieces and worlds."""

import numpy as np
import pytest

from game.tools.view import render as render_tool
from game.tools.view.render import render
from tests.support import maps
from tests.support.maps import tag
from tests.support.pictures import assert_matches, picture_of, premultiplied
from tests.support.random_maps import RandomMap

RED, GREEN, BLUE = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255)
pytestmark = pytest.mark.usefixtures("gl")


@pytest.mark.parametrize("seed", range(12))
def test_a_whole_map_is_what_a_map_view_draws(tmp_path, seed):
    made = RandomMap(seed, tmp_path)
    ours = render(made.path, milliseconds=made.milliseconds)
    assert_matches(ours, picture_of(made.path, milliseconds=made.milliseconds))


def test_parallax_multiplies_down_and_counts_from_the_origin(tmp_path, monkeypatch):
    monkeypatch.setattr(render_tool, "PIECE", 16)
    group = tag("group", maps.layer([[1]], parallaxx=0.5, offsety=2), parallaxx=0.5, parallaxy=0)
    path = maps.write_map(
        tmp_path, maps.sheet(tmp_path, maps.flat([RED])), group, parallaxoriginx=20, parallaxoriginy=22
    )
    # The view's centre is (60, 32), so the layer moves by (40 × 0.75, 10 × 1 + 2).
    assert render(path, (20, 0, 80, 64), zoom=2).getbbox() == (20, 24, 52, 56)
    assert render(path).getbbox() == (0, 2, 16, 18)


def test_a_world(tmp_path):
    sheet = maps.sheet(tmp_path, maps.flat([RED, GREEN, BLUE]))
    for gid, name in enumerate(["home.tmx", "at_1_0.tmx", "at_0_1.tmx"], 1):
        maps.write_map(tmp_path, sheet, maps.layer([[gid]]), name=name, width=1, height=1)
    pattern = r'{"regexp": "at_(\\d)_(\\d)", "multiplierX": 16, "multiplierY": 16, "offsetX": -16}'
    (tmp_path / "a.world").write_text(
        f'{{"maps": [{{"fileName": "home.tmx", "x": -16}}], "patterns": [{pattern}]}}'
    )
    assert premultiplied(render(tmp_path / "a.world"))[::16, ::16].tolist() == [
        [[*RED], [*GREEN]],
        [[*BLUE], [0] * 4],
    ]


@pytest.mark.parametrize("zoom", [0.3, 0.11, 0.013])
def test_the_maps_of_a_world_join_from_far_away(gl, tmp_path, zoom):
    tiles = maps.sheet(tmp_path, maps.flat([(200, 100, 50)]))
    maps.write_map(tmp_path, tiles, maps.layer(np.ones((37, 37), int)), width=37, height=37)
    places = ", ".join(f'{{"fileName": "map.tmx", "x": {x}, "y": {y}}}' for x in (0, 592) for y in (0, 592))
    (tmp_path / "all.world").write_text(f'{{"maps": [{places}]}}')
    assert np.abs(np.asarray(render(tmp_path / "all.world", zoom=zoom), int) - (200, 100, 50, 255)).max() <= 1
