"""Whole programs play the same with our loader as with arcade's."""

import pickle
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest

from tests.support.opengl import output_of
from tests.support.pictures import ROOT

EXAMPLES = Path(find_spec("arcade").origin).parent / "examples"
THEIRS = sorted(path for path in EXAMPLES.rglob("*.py") if "load_tilemap(" in path.read_text("utf-8"))
OURS = ROOT / "docs" / "examples" / "platformer.py"


@pytest.fixture(scope="module")
def records(gl, tmp_path_factory):
    out = tmp_path_factory.mktemp("programs") / "records"
    programs = [str(path) for path in (*THEIRS, OURS)]
    output_of(f"from tests.atlas_core.dropin.scripted import play_all; play_all({programs!r}, {str(out)!r})")
    return pickle.loads(out.read_bytes())


# One test, so that parallel workers do not each play them all.
def test_paths_scores_and_last_frames_are_arcades(records):
    for program in (*THEIRS, OURS):
        theirs, ours = records[str(program), "arcade"], records[str(program), "ours"]
        assert ours["loads"] == theirs["loads"] > 0, program.name
        assert ours["ticks"] == theirs["ticks"], program.name
        # Smoothing differs at edges, so few pixels differ and no patch does, as it would for a missing coin.
        difference = ours["frame"].astype(int) - theirs["frame"]
        patches = difference.reshape(len(difference) // 10, 10, -1, 10, 3).mean(axis=(1, 3))
        assert (np.abs(difference).max(axis=2) > 16).mean() < 0.005, program.name
        assert np.abs(patches).max() < 16, program.name

    played = [records[str(program), "ours"]["ticks"] for program in THEIRS]
    assert sum(len(set(ticks)) > 50 for ticks in played) >= len(THEIRS) - 1 >= 13  # one has no player
    assert sum(any(score for *_, score in ticks) for ticks in played) >= 8
    assert records[str(OURS), "ours"]["ticks"][-1][2] > 0
