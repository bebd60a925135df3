"""Tiled's view of every public map, and of many edited ones, once saved. It takes minutes, so it is run by name."""

import os

import pytest

from atlas_core import load_map
from tests.support.random_edits import edited_map
from tests.support.saved_maps import (
    assert_tiled_draws_the_edits,
    assert_tiled_sees_no_difference,
    public_maps,
)

pytestmark = pytest.mark.filterwarnings("ignore::atlas_core.AssetWarning")


@pytest.mark.parametrize("path", public_maps() if os.environ.get("QUADHOP_CORPUS") else [], ids=str)
def test_tiled_sees_no_difference_in_a_public_map(tmp_path, path):
    if load_map(path).orientation == "oblique":
        pytest.skip("Tiled 1.8 cannot open it")
    assert_tiled_sees_no_difference(path, tmp_path)


@pytest.mark.parametrize("seed", range(60))
def test_tiled_draws_what_the_library_does_after_random_edits(gl, tmp_path, seed):
    assert_tiled_draws_the_edits(edited_map(seed, tmp_path), tmp_path)
