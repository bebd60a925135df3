"""Tiled itself must see a saved map as it sees the original, or as the library draws it after edits."""

import pytest

from atlas_core import load_map
from tests.support.random_edits import edited_map
from tests.support.saved_maps import (
    FORMATS,
    assert_same_map,
    assert_tiled_draws_the_edits,
    assert_tiled_sees_no_difference,
    project_of,
    public_maps,
    saved,
)

pytestmark = pytest.mark.filterwarnings("ignore::atlas_core.AssetWarning")
# Tiled takes a while to start, so it sees only these. audit_saving.py shows it every public map.
FOR_TILED = ("all_layer_types/map.tmx", "template/map.json", "hexagonal-mini.tmx")


def test_public_maps_load_as_the_same_once_saved(tmp_path):
    for path in public_maps():
        tilemap = load_map(path)
        project = project_of(tilemap)
        for suffix in FORMATS:
            tilemap.save(tmp_path / f"copy.{suffix}")
            assert_same_map(tilemap, load_map(tmp_path / f"copy.{suffix}", project=project), most_tiles=4)


@pytest.mark.parametrize("name", FOR_TILED)
def test_tiled_sees_no_difference_in_a_public_map(tmp_path, name):
    [path] = [path for path in public_maps() if path.as_posix().endswith(name)]
    assert_tiled_sees_no_difference(path, tmp_path)


@pytest.mark.parametrize("seed", range(20))
def test_a_map_loads_as_the_same_after_random_edits(tmp_path, seed):
    tilemap = edited_map(seed, tmp_path)
    for suffix in FORMATS:
        saved(tilemap, tmp_path / "saves" / f"map.{suffix}")


@pytest.mark.one_sample("edges that cross pixels are antialiased")
@pytest.mark.parametrize("seed", range(3))
def test_tiled_draws_what_the_library_does_after_random_edits(gl, tmp_path, seed):
    assert_tiled_draws_the_edits(edited_map(seed, tmp_path), tmp_path)
