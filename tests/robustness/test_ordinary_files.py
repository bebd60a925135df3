"""Files as people really save them give the same result as clean ones."""

import codecs

import numpy as np
import pytest
from PIL import Image

from atlas_core import AssetWarning, Texture2D, load_map
from game.tools.view.render import render
from tests.robustness.samples import PARSERS, write_samples
from tests.support import maps
from tests.support.commands import quadhop
from tests.support.pictures import assert_matches, rasterize

TEXT_FILES = [
    (name, read)
    for kind, (names, read) in PARSERS.items()
    if kind != "texture"
    for name in names
    if name != "v0.plist"
]


@pytest.mark.parametrize(("name", "read"), TEXT_FILES, ids=[name for name, _ in TEXT_FILES])
def test_a_byte_order_mark_and_crlf(gl, tmp_path, name, read):
    write_samples(tmp_path)
    file = tmp_path / name
    clean = read(file)
    file.write_bytes(codecs.BOM_UTF8 + file.read_bytes().replace(b"\n", b"\r\n"))
    assert read(file) == clean


@pytest.mark.parametrize(
    ("encoding", "title"), [("ISO-8859-1", "Été"), ("windows-1251", "Лето"), ("UTF-16", "夏")]
)
def test_another_declared_encoding(tmp_path, encoding, title):
    path = maps.write_map(tmp_path, maps.properties(title=title))
    path.write_bytes(path.read_text("utf-8").replace("UTF-8", encoding).encode(encoding))
    assert load_map(path).properties == {"title": title}


def test_backslashes_upper_case_any_script_and_another_folder(gl, tmp_path):
    art, picture = tmp_path / "Моя папка" / "絵 (1)", maps.noise(32, 32)
    art.mkdir(parents=True)
    (art / "ÉTÉ.TSX").write_text(
        maps.sheet(art, picture).replace("sheet.png", "..\\絵 (1)\\SHEET #1.PNG"), "utf-8"
    )
    (art / "sheet.png").rename(art / "SHEET #1.PNG")
    tileset = maps.tag("tileset", firstgid=1, source="絵 (1)\\ÉTÉ.TSX")
    maps.write_map(art.parent, tileset, maps.layer([[1, 2], [3, 4]]), name="MY MAP.TMX")
    assert quadhop("render", "../MY MAP.TMX", "OUT.PNG", cwd=art).returncode == 0
    assert np.array_equal(Image.open(art / "OUT.PNG"), picture)


@pytest.mark.parametrize("mode", ["P", "L", "LA", "1", "I;16"])
def test_palette_grey_and_16_bit_pngs(tmp_path, mode):
    grey = np.array([[0, 255, 0, 255] if mode == "1" else [0, 255, 40, 200]], np.uint8)
    picture = (
        Image.fromarray(grey.astype(np.uint16) * 257)
        if mode == "I;16"
        else Image.fromarray(grey).convert(mode)
    )
    keyed = mode in ("P", "L", "I;16")
    picture.save(tmp_path / "a.png", **({"transparency": 0} if keyed else {}))
    expected = [[value] * 3 + [0 if keyed and not value else 255] for value in grey[0].tolist()]
    assert Texture2D.from_file(tmp_path / "a.png").read()[0].tolist() == expected


@pytest.mark.parametrize("size", [(70, 32), (16, 80)])
def test_a_resized_sheet_is_cut_as_tiled_cuts_it(gl, tmp_path, size):
    sheets = (
        maps.sheet(tmp_path, maps.noise(32, 32), columns=2, tilecount=4),
        maps.sheet(tmp_path, maps.noise(16, 16, 2), name="b", firstgid=5),
    )
    path = maps.write_map(tmp_path, *sheets, maps.layer([[1, 3], [4, 5]]))
    maps.noise(*size, seed=1).save(tmp_path / "sheet.png")
    with pytest.warns(AssetWarning, match="not 32×32 as recorded"):
        assert_matches(render(path), rasterize(path, tmp_path / "tiled.png"))
