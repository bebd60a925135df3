import gzip
import struct
import zlib

import numpy as np
import pytest
from PIL import Image

from atlas_core import AssetError, PixelFormat, Sprite, Texture2D, TextureCache
from atlas_core.textures.image_files import ImageFile
from atlas_core.textures.texture import gpu_slot_of
from tests.support import maps
from tests.support.pictures import Target, corpus, premultiplied

PICTURE = maps.noise(6, 4)


def drawn(texture, scale=1):
    sprite = Sprite(texture)
    sprite.anchor, sprite.scale = (0, 0), scale
    return Target(*(int(side * scale) for side in texture.size)).shot(sprite.draw)


def pvr3(pixel_format, data, flags=0):
    return b"PVR\3" + struct.pack("<I8s9I", flags, pixel_format, 0, 0, 4, 6, 1, 1, 1, 1, 0) + data


def ktx(data, gl_type, gl_format, internal, width=6):
    fields = 0x04030201, gl_type, 1, gl_format, internal, 0, width, 4, 0, 0, 1, 1, 0, len(data)
    return b"\xabKTX 11\xbb\r\n\x1a\n" + struct.pack("<14I", *fields) + data


PVR = pvr3(b"rgba\x08\x08\x08\x08", PICTURE.tobytes())
FILES = {
    "pvr3": PVR,
    "pvr2": struct.pack("<11I4sI", 52, 4, 6, 0, 0x1A, 96, 32, 0, 0, 0, 0, b"PVR!", 1)
    + PICTURE.tobytes("raw", "BGRA"),
    "ccz": b"CCZ!" + struct.pack(">HHII", 0, 2, 0, len(PVR)) + zlib.compress(PVR),
    "gz": gzip.compress(PVR),
    "ktx": ktx(PICTURE.convert("RGB").tobytes("raw", "RGB", 20), 0x1401, 0x1907, 0x8051),
}


@pytest.mark.parametrize("kind", [*FILES, "PNG", "TIFF", "WEBP", "TGA", "DDS"])
def test_a_file_is_read_by_content_and_refused_when_cut(tmp_path, kind):
    path = tmp_path / "picture.bin"
    path.write_bytes(FILES[kind]) if kind in FILES else PICTURE.save(path, kind, lossless=True)
    assert np.array_equal(Texture2D.from_file(path).read(), PICTURE)
    assert ImageFile.read(path).size() == PICTURE.size
    whole = path.read_bytes()
    for length in (10, len(whole) // 2):
        path.write_bytes(whole[:length])
        with pytest.raises(AssetError, match=r"picture\.bin.*cut short"):
            Texture2D.from_file(path)


def test_an_uncompressed_dds_with_no_red_mask_or_too_little_data(tmp_path):
    PICTURE.save(path := tmp_path / "a.dds")
    whole = path.read_bytes()
    path.write_bytes(whole[:92] + bytes(4) + whole[96:])
    assert np.array_equal(Texture2D.from_file(path).read(), np.asarray(PICTURE) * [0, 1, 1, 1])
    path.write_bytes(whole[:-1])
    with pytest.raises(AssetError, match="cut short"):
        Texture2D.from_file(path)


def test_atitc_in_ktx_with_explicit_alpha(tmp_path):
    red = struct.pack("<HHI", 0x7C00, 0xF800, 0)
    (tmp_path / "a.ktx").write_bytes(ktx(bytes.fromhex("1032547698badcfe") + red, 0, 0, 0x8C93, width=4))
    assert Texture2D.from_file(tmp_path / "a.ktx").read().reshape(16, 4).tolist() == [
        [255, 0, 0, 17 * i] for i in range(16)
    ]


@pytest.mark.parametrize(
    ("data", "cause"), [(b"CCZp" + bytes(40), "encrypted"), (pvr3(b"\5", bytes(64)), "PVRTC-II")]
)
def test_refusals(tmp_path, data, cause):
    (tmp_path / "a.pvr").write_bytes(data)
    with pytest.raises(AssetError, match=cause):
        Texture2D.from_file(tmp_path / "a.pvr")


@pytest.mark.parametrize(
    ("name", "stored"),
    {
        "RGBA8888": (200, 100, 50, 130),
        "RGB888": (200, 100, 50, 255),
        "RGB565": (206, 101, 49, 255),
        "RGBA4444": (204, 102, 51, 136),
        "RGB5A1": (206, 99, 49, 255),
        "A8": (0, 0, 0, 130),
        "I8": (124, 124, 124, 255),
        "AI88": (124, 124, 124, 130),
    }.items(),
)
def test_pixel_formats(gl, name, stored):
    texture = Texture2D(Image.new("RGBA", (3, 3), (200, 100, 50, 130))).converted(name)
    assert (texture.pixel_format, texture.to_image().getpixel((0, 0))) == (PixelFormat(name), stored)
    assert np.abs(drawn(texture).astype(int) - premultiplied(texture.to_image())).max() <= (
        9 if "4444" in name else 1
    )


def test_raw_data():
    assert Texture2D.from_data(b"\x00\xf8\xe0\x07", 2, 1, "RGB565").read().tolist() == [
        [[255, 0, 0, 255], [0, 255, 0, 255]]
    ]
    with pytest.raises(ValueError, match="needs 8 bytes"):
        Texture2D.from_data(b"123", 2, 1)


def test_update_filter_and_mipmaps(gl):
    texture = Texture2D(Image.new("RGB", (8, 8)))
    drawn(texture)
    texture.update(Image.new("RGB", (2, 8), "white"), 0, 0)
    assert drawn(texture)[0, :3, 0].tolist() == [255, 255, 0]
    texture.filter = "linear"
    assert 0 < drawn(texture, 2)[0, 4, 0] < 255
    texture.mipmaps = True
    assert drawn(texture, 1 / 8)[0, 0, 0] == pytest.approx(64, abs=2)
    with pytest.raises(ValueError, match="do not fit"):
        texture.update(PICTURE, 4, 0)


def test_the_cache(gl, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in "ab":
        PICTURE.save(f"{name}.png")
    cache = TextureCache()
    kept = cache.load("a.png")
    assert cache.load(tmp_path / "x" / ".." / "a.png") is kept
    drawn(kept)
    cache.load("b.png").bind(gl)
    assert "2 textures" in cache.report()
    freed = gl.stats.texture[1]
    assert (cache.remove_unused(), list(cache), gl.stats.texture[1] - freed) == (1, [kept], 1)
    Image.new("RGB", (2, 2), "red").save("a.png")
    assert cache.reload("a.png") is kept
    assert (drawn(kept) == (255, 0, 0, 255)).all()
    cache.remove(kept)
    assert (len(cache), gpu_slot_of(kept).belongs_to(gl)) == (0, False)


def test_public_textures_resemble_their_originals():
    files = {path.name: path for path in corpus("atlases").rglob("*.*")}
    originals = {"test_image_": "test_image.png", "test.dxt": "test.rgba8.dds", "ATC_": "ferris_512.png"}
    originals |= {
        "test.bc": "test.RGBA8.ktx",
        "test.etc2": "test.RGBA8.ktx",
        "rectangles_etc1": "rectangles_etc2.pkm",
    }
    checked = 0
    for name, path in files.items():
        for prefix, original in originals.items():
            if name.startswith(prefix) and "pvrtcii" not in name:
                texture = Texture2D.from_file(path)
                ours, theirs = (
                    texture.read(),
                    Texture2D.from_file(files[original]).converted(texture.pixel_format).read(),
                )
                assert ours.shape == theirs.shape
                shown = (ours[..., 3] > 200) & (theirs[..., 3] > 200)
                if "_a8" not in name:  # its alpha is not the original's
                    assert np.abs(ours.astype(int) - theirs)[shown].mean() < 12, name
                checked += 1
    assert checked == 36
