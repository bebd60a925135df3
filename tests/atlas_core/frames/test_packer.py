import json

import numpy as np
import pytest

from atlas_core import AssetError, PackOptions, lay_out, pack, unpack
from tests.support import maps


@pytest.fixture
def art(tmp_path):
    return maps.art_folder(tmp_path / "art")


@pytest.mark.parametrize("options", [{}, {"max_size": 64, "padding": 2, "extrude": 3}])
def test_pack_then_unpack_is_lossless(art, tmp_path, options):
    pack(art, tmp_path / "out" / "a.plist", PackOptions(**options))
    assert (tmp_path / "out" / "a-2.plist").exists() == bool(options)
    unpack(tmp_path / "out" / "a.plist", tmp_path / "back")
    assert maps.pictures_in(tmp_path / "back") == maps.pictures_in(art)


def test_the_same_input_gives_the_same_bytes_even_inside_the_folder(art):
    runs = []
    for _ in range(2):
        frames = pack(art, art / "a.plist")
        runs.append([(art / name).read_bytes() for name in ("a.plist", "a.png")])
    assert runs[0] == runs[1]
    assert frames["twin.png"].rect == frames["2.png"].rect


def test_edges_are_extruded(art, tmp_path):
    frame = pack(art, tmp_path / "a.plist", PackOptions(extrude=2))["4.png"]
    x, y, width, height = frame.page_rect
    expected = np.pad(frame.texture.read(frame.page_rect), ((2, 2), (2, 2), (0, 0)), "edge")
    assert np.array_equal(frame.texture.read((x - 2, y - 2, width + 4, height + 4)), expected)


def test_a_page_never_overwrites_a_source(art):
    with pytest.raises(AssetError, match="overwrite"):
        pack(art, art / "twin.plist")


def test_5000_sprites_fill_nine_tenths_without_overlap():
    sizes = [tuple(size) for size in np.random.default_rng(0).integers(8, 65, (5000, 2)).tolist()]
    places, [(width, height)] = lay_out(sizes, 4096, rotate=True)
    cover = np.zeros((height, width), np.uint8)
    for size, place in zip(sizes, places, strict=True):
        w, h = size[::-1] if place.rotated else size
        cover[place.y : place.y + h, place.x : place.x + w] += 1
    assert (cover.max(), cover.sum()) == (1, sum(w * h for w, h in sizes))
    assert cover.mean() >= 0.9


def test_unpack_stays_inside_its_folder(tmp_path):
    names = [
        "../up.png",
        str(tmp_path / "root.png"),
        "..\\..\\up.png",
        "..",
        "",
        "a",
        "a.png",
        "a.png/b",
        "x" * 400,
        "\0",
    ]
    maps.noise(4, 4).save(tmp_path / "a.png")
    frames = {name: {"frame": {"x": 0, "y": 0, "w": 2, "h": 2}} for name in names}
    (tmp_path / "a.json").write_text(json.dumps({"frames": frames}))
    unpack(tmp_path / "a.json", tmp_path / "out")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.json", "a.png", "out"]
    assert sum(path.is_file() for path in (tmp_path / "out").rglob("*")) == len(names)


@pytest.mark.parametrize("size", [(65, 1), (1, 65), (-1, 4)])
def test_a_size_that_fits_no_page_is_refused(size):
    with pytest.raises(ValueError, match="from 0 to 64"):
        lay_out([(8, 8), size], 64)
