import numpy as np
import pytest

from atlas_core import SpriteFrameCache, load_map, pack
from game.paths import ASSETS, LEVELS


@pytest.mark.parametrize("folder", sorted((ASSETS / "sprites").iterdir()), ids=lambda path: path.name)
def test_the_atlases_are_not_stale(folder, tmp_path):
    stored, fresh = ASSETS / "atlases" / f"{folder.name}.plist", tmp_path / f"{folder.name}.plist"
    advice = f"run: quadhop pack assets/sprites/{folder.name} assets/atlases/{stored.name}"
    [page] = {frame.texture for frame in pack(folder, fresh).values()}
    assert stored.read_bytes() == fresh.read_bytes(), advice
    # By pixels, as each build of zlib compresses a PNG its own way.
    assert np.array_equal(SpriteFrameCache().load(stored).popitem()[1].texture.read(), page.read()), advice


def test_the_first_level_draws_from_trimmed_and_rotated_frames():
    frames = [tile.frame for tile in load_map(LEVELS / "1-1.tmx").tiles.values()]
    assert all(frame.texture.path.parent == ASSETS / "atlases" for frame in frames)
    assert any(frame.rotated for frame in frames)
    assert any(frame.trim != (0, 0) for frame in frames)
