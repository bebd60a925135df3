import os

import numpy as np
import pytest
from PIL import Image

from atlas_core import AssetError, MapView, load_map, pack
from tests.support import maps
from tests.support.pictures import Target, premultiplied


@pytest.fixture
def folder(tmp_path):
    """A map of one tall, trimmable tile, and an atlas that holds it."""
    named = maps.properties(atlas=("file", "../packed.plist"))
    art = tmp_path / "art"
    art.mkdir()
    tiles = maps.collection(art, {0: maps.noise(7, 29, border=3)})
    maps.write_map(art, named, tiles, maps.layer([[0], [1]]), width=1)
    pack(art, tmp_path / "packed.plist")
    return art


def drawn(folder):
    return Target(16, 32).map_shot(MapView(load_map(folder / "map.tmx")))


def test_frames_come_from_the_atlas(gl, folder):
    original = premultiplied(folder / "tile0.png")
    frame = load_map(folder / "map.tmx").tile(1).frame
    assert (frame.texture.path.name, frame.rotated, frame.trim) == ("packed.png", True, (3, 3))
    assert np.array_equal(drawn(folder), original)
    (folder / "tile0.png").unlink()
    assert np.array_equal(drawn(folder), original)


def test_an_edit_shows_whatever_the_file_times_say(gl, folder):
    edited = maps.noise(16, 32, seed=9)
    edited.save(folder / "tile0.png")
    os.utime(folder / "tile0.png", (0, 0))
    assert np.array_equal(drawn(folder), premultiplied(edited))


def test_another_packers_atlas_is_judged_by_time(gl, folder):
    plist = folder.parent / "packed.plist"
    plist.write_text(plist.read_text().replace("sourceDigest", "other"))
    original = premultiplied(folder / "tile0.png")
    Image.new("RGBA", (16, 32), "red").save(folder / "tile0.png")
    os.utime(folder / "tile0.png", (0, 0))
    assert np.array_equal(drawn(folder), original)
    os.utime(folder / "tile0.png", (2**32, 2**32))
    assert (drawn(folder) == (255, 0, 0, 255)).all()


@pytest.mark.parametrize("name", ["packed.plist", "packed.png"])
def test_a_missing_atlas_is_named(folder, name):
    (folder.parent / name).unlink()
    with pytest.raises(AssetError, match=f"{name}: file not found"):
        load_map(folder / "map.tmx")
