import os

import pytest

from atlas_core import MapView, TileLayer, load_map
from tests.support.pictures import assert_matches, picture_of, rasterize, tiled
from tests.support.random_maps import RandomMap


def canvas_of_tiled_1_8(path):
    """It misplaces the canvas of an infinite isometric map sideways; later versions, and we, do not."""
    tilemap = load_map(path)
    if not (tilemap.infinite and tilemap.orientation == "isometric"):
        return None
    view = MapView(tilemap)
    left, bottom, width, height = view.bounds
    used = [layer.cells.bounds for layer in tilemap.layers if isinstance(layer, TileLayer)]
    error = (
        (min(box.top for box in used) + max(box.bottom for box in used) - tilemap.height)
        * tilemap.tile_width
        // 2
    )
    return left + error, view.screen_to_world(0, 0)[1] - bottom - height, width, height


@pytest.mark.parametrize("seed", range(int(os.environ.get("QUADHOP_RANDOM_MAPS", 48))))
@pytest.mark.one_sample("edges that cross pixels are antialiased")
def test_a_random_map_matches_tmxrasterizer(gl, tmp_path, seed):
    made = RandomMap(seed, tmp_path)
    theirs = rasterize(made.path, tmp_path / "tiled.png", "--advance-animations", made.milliseconds)
    path = made.path
    if seed % 4 == 0 and "repeatx" not in path.read_text():  # the export drops repeats
        tiled("tiled", "--export-map", "json", made.path, path := tmp_path / "map.tmj")
    assert_matches(picture_of(path, canvas_of_tiled_1_8(path), milliseconds=made.milliseconds), theirs)
