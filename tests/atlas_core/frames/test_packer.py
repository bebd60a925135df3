import json

import numpy as np
import pytest
from PIL import Image

from atlas_core import AssetError, PackOptions, pack, unpack
from atlas_core.frames.shelves import lay_out
from tests.support import maps
from tests.support.commands import quadhop


@pytest.fixture
def art(tmp_path):
    folder, rng = tmp_path / "art", np.random.default_rng(0)
    (folder / "é 猫").mkdir(parents=True)
    for number in range(30):
        picture = maps.noise(*rng.integers(1, 30, 2), seed=number, border=number % 3)
        picture.putalpha(picture.getchannel("A").point(lambda alpha, n=number: min(alpha, 10 + n * 9)))
        picture.save(folder / ("é 猫" if number % 2 else "") / f"{number}.png")
    Image.new("RGBA", (5, 7)).save(folder / "clear.png")
    (folder / "twin.png").write_bytes((folder / "2.png").read_bytes())
    return folder


def contents(folder):
    return {path.relative_to(folder): np.asarray(Image.open(path)).tolist() for path in folder.rglob("*.png")}


@pytest.mark.parametrize("options", [(), ("--max-size", 64, "--padding", 2, "--extrude", 3)])
def test_pack_then_unpack_is_lossless(art, tmp_path, options):
    assert quadhop("pack", art, tmp_path / "out" / "a.plist", *options).returncode == 0
    assert (tmp_path / "out" / "a-2.plist").exists() == bool(options)
    assert quadhop("unpack", tmp_path / "out" / "a.plist", tmp_path / "back").returncode == 0
    assert contents(tmp_path / "back") == contents(art)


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
