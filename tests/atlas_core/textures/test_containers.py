"""Header fields of PVR, KTX and DDS that change the picture."""

import struct

import numpy as np
import pytest

from atlas_core import AssetError, Texture2D
from atlas_core.textures.image_files import ImageFile
from tests.support import maps

PICTURE = np.array(maps.noise(4, 4))
RGBA = b"rgba\x08\x08\x08\x08"
RED_DXT1 = struct.pack("<HHI", 0xF800, 0, 0)
CLEAR_DXT1 = struct.pack("<HHI", 0, 0xFFFF, 0xFFFFFFFF)
# Dark red under an alpha of 136, which is full red if it is premultiplied.
DARK_RED = struct.pack("<HHI", 0x8800, 0, 0)
DXT3, DXT5 = b"\x88" * 8 + DARK_RED, b"\x88\x88" + bytes(6) + DARK_RED
CLEAR_PVRTC = bytes(32)
WHITE_BC7 = b"\xc0" + b"\xff" * 15


def pvr2(code, data):
    return struct.pack("<11I4sI", 52, 4, 4, 0, code, len(data), 0, 0, 0, 0, 0, b"PVR!", 1) + data


def pvr3(pixel_format, data, metadata=b""):
    fields = 0, pixel_format, 0, 0, 4, 4, 1, 1, 1, 1, len(metadata)
    return b"PVR\3" + struct.pack("<I8s9I", *fields) + metadata + data


def ktx(internal, data, pairs=b"", height=4, order="<"):
    gl_type, gl_format = (0x1401, 0x1908) if internal == 0x8058 else (0, 0)
    pairs = pairs and struct.pack(f"{order}I", len(pairs)) + pairs + bytes(-len(pairs) % 4)
    fields = 0x04030201, gl_type, 1, gl_format, internal, 0, 4, height, 0, 0, 1, 1, len(pairs)
    header = b"\xabKTX 11\xbb\r\n\x1a\n" + struct.pack(f"{order}13I", *fields)
    return header + pairs + struct.pack(f"{order}I", len(data)) + data


def dds(data, four_cc=b"", flags=4, bits=0, masks=(0, 0, 0, 0)):
    return (
        b"DDS " + struct.pack("<4I56x2I4s5I20x", 124, 0x1007, 4, 4, 32, flags, four_cc, bits, *masks) + data
    )


def dx10(dxgi_format, data, alpha_mode=0):
    return dds(struct.pack("<5I", dxgi_format, 3, 0, 1, alpha_mode) + data, b"DX10")


def read(folder, data):
    (folder / "a.bin").write_bytes(data)
    texture = Texture2D.from_file(folder / "a.bin")
    assert ImageFile.read(folder / "a.bin").size() == texture.size
    return texture.read()


COLOURS = {
    "pvr2 dxt1": (pvr2(0x20, RED_DXT1), (255, 0, 0, 255)),
    "pvr2 dxt2": (pvr2(0x21, DXT3), (255, 0, 0, 136)),
    "pvr2 dxt5": (pvr2(0x24, DXT5), (140, 0, 0, 136)),
    "pvr2 older code of pvrtc": (pvr2(0x0D, CLEAR_PVRTC), (0, 0, 0, 0)),
    "pvr3 dxt2": (pvr3(b"\x08", DXT3), (255, 0, 0, 136)),
    "pvr3 dxt4": (pvr3(b"\x0a", DXT5), (255, 0, 0, 136)),
    "pvr3 bc7": (pvr3(b"\x0f", WHITE_BC7), (255, 255, 255, 255)),
    "pvr3 pvrtc rgb": (pvr3(b"\2", CLEAR_PVRTC), (0, 0, 0, 255)),
    "ktx pvrtc rgb": (ktx(0x8C00, CLEAR_PVRTC), (0, 0, 0, 255)),
    "ktx dxt1 rgb": (ktx(0x83F0, CLEAR_DXT1), (0, 0, 0, 255)),
    "ktx dxt1 rgba": (ktx(0x83F1, CLEAR_DXT1), (0, 0, 0, 0)),
    "ktx bc7": (ktx(0x8E8C, WHITE_BC7), (255, 255, 255, 255)),
    "ktx of one dimension": (ktx(0x8058, b"\1\2\3\4" * 4, height=0), (1, 2, 3, 4)),
    "dds dxt2": (dds(DXT3, b"DXT2"), (255, 0, 0, 136)),
    "dds dxt4": (dds(DXT5, b"DXT4"), (255, 0, 0, 136)),
    "dds alpha": (dds(b"\x40" * 16, flags=2, bits=8, masks=(0, 0, 0, 255)), (0, 0, 0, 64)),
    "dds a4l4": (dds(b"\x8f" * 16, flags=0x20001, bits=8, masks=(15, 0, 0, 240)), (255, 255, 255, 136)),
    "dds l16": (dds(b"\x40" * 32, flags=0x20000, bits=16, masks=(0xFFFF, 0, 0, 0)), (64, 64, 64, 255)),
    "dx10 srgb": (dx10(78, DXT5), (140, 0, 0, 136)),
    "dx10 premultiplied": (dx10(77, DXT5, alpha_mode=2), (255, 0, 0, 136)),
    "dx10 opaque": (dx10(77, DXT5, alpha_mode=3), (140, 0, 0, 255)),
    "dx10 bgra": (dx10(87, b"\1\2\3\4" * 16), (3, 2, 1, 4)),
    "dx10 bgrx": (dx10(88, b"\1\2\3\4" * 16), (3, 2, 1, 255)),
}


@pytest.mark.parametrize("case", COLOURS)
def test_pixel_formats(tmp_path, case):
    data, colour = COLOURS[case]
    assert np.unique(read(tmp_path, data).reshape(-1, 4), axis=0).tolist() == [list(colour)]
    with pytest.raises(AssetError, match="cut short"):
        read(tmp_path, data[:-1])


@pytest.mark.parametrize("mode", ["L", "LA"])
def test_grey_dds_as_pillow_writes_it(tmp_path, mode):
    grey = maps.noise(4, 4).convert(mode)
    grey.save(tmp_path / "a.dds")
    assert np.array_equal(Texture2D.from_file(tmp_path / "a.dds").read(), grey.convert("RGBA"))


@pytest.mark.parametrize("left", [False, True])
@pytest.mark.parametrize("up", [False, True])
def test_orientation(tmp_path, left, up):
    stored = PICTURE[:: -1 if up else 1, :: -1 if left else 1].tobytes()
    border = b"PVR\3" + struct.pack("<2I12x", 4, 12)
    axes = b"PVR\3" + struct.pack("<2I3B", 3, 3, left, 2 * up, 0)
    pair = f"KTXorientation\0S={'rl'[left]},T={'du'[up]}\0".encode()
    for data in pvr3(RGBA, stored, border + axes), *(ktx(0x8058, stored, pair, order=end) for end in "<>"):
        assert np.array_equal(read(tmp_path, data), PICTURE)


def test_big_endian_pvr_is_named(tmp_path):
    with pytest.raises(AssetError, match="big-endian PVR"):
        read(tmp_path, b"\3RVP" + bytes(200))
