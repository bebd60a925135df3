import os

import pytest

from atlas_core import load_map
from tests.support.pictures import assert_matches, canvas_of_tiled_1_8, picture_of, rasterize, tiled
from tests.support.random_maps import RandomMap


@pytest.mark.parametrize("seed", range(int(os.environ.get("QUADHOP_RANDOM_MAPS", 48))))
@pytest.mark.one_sample("edges that cross pixels are antialiased")
def test_a_random_map_matches_tmxrasterizer(gl, tmp_path, seed):
    made = RandomMap(seed, tmp_path)
    theirs = rasterize(made.path, tmp_path / "tiled.png", "--advance-animations", made.milliseconds)
    path = made.path
    if seed % 4 == 0 and "repeatx" not in path.read_text():  # the export drops repeats
        tiled("tiled", "--export-map", "json", made.path, path := tmp_path / "map.tmj")
    assert_matches(
        picture_of(path, canvas_of_tiled_1_8(load_map(path)), milliseconds=made.milliseconds), theirs
    )
