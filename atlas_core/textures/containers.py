"""PVR, PKM, KTX and DDS headers, and the CCZ and gzip wrappers. Faults raise ValueError.

Only the largest mip level is read; Texture2D builds the rest on request.
"""

import struct
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import numpy as np

from atlas_core import limits
from atlas_core.compression import inflate
from atlas_core.textures import blocks as b
from atlas_core.textures.blocks import Encoding, plain
from atlas_core.textures.pixels import Decoded, Pixels, check_size
from atlas_core.textures.pixels import PixelFormat as F

K = TypeVar("K")

_PVR2 = {
    **{0x10: plain(F.RGBA4444), 0x11: plain(F.RGB5A1), 0x12: plain(F.RGBA8888), 0x13: plain(F.RGB565)},
    **{0x15: plain(F.RGB888), 0x16: plain(F.I8), 0x17: plain(F.AI88), 0x1B: plain(F.A8), 0x1A: b.BGRA},
    **{0x18: b.PVRTC2, 0x19: b.PVRTC4, 0x36: b.ETC1},
}
_PVR3_CODES = {
    **{0: b.PVRTC2, 1: b.PVRTC2, 2: b.PVRTC4, 3: b.PVRTC4, 6: b.ETC1, 7: b.DXT1, 9: b.DXT3, 11: b.DXT5},
    **{22: b.ETC2_RGB, 23: b.ETC2_RGBA, 24: b.ETC2_RGBA1},
}
_PVR3_CHANNELS = {
    "rgba8888": plain(F.RGBA8888),
    "bgra8888": b.BGRA,
    "rgba4444": plain(F.RGBA4444),
    "rgba5551": plain(F.RGB5A1),
    "rgb888": plain(F.RGB888),
    "rgb565": plain(F.RGB565),
    "la88": plain(F.AI88),
    "l8": plain(F.I8),
    "a8": plain(F.A8),
}
_PKM = {0: b.ETC1, 1: b.ETC2_RGB, 3: b.ETC2_RGBA, 4: b.ETC2_RGBA1}
_KTX_COMPRESSED = {
    **{0x8C92: b.ATITC_RGB, 0x8C93: b.ATITC_EXPLICIT, 0x87EE: b.ATITC_INTERPOLATED, 0x8D64: b.ETC1},
    **dict.fromkeys((0x83F0, 0x83F1, 0x8C4C, 0x8C4D), b.DXT1),
    **dict.fromkeys((0x83F2, 0x8C4E), b.DXT3),
    **dict.fromkeys((0x83F3, 0x8C4F), b.DXT5),
    **dict.fromkeys((0x9274, 0x9275), b.ETC2_RGB),
    **dict.fromkeys((0x9276, 0x9277), b.ETC2_RGBA1),
    **dict.fromkeys((0x9278, 0x9279), b.ETC2_RGBA),
    **{0x8C00: b.PVRTC4, 0x8C01: b.PVRTC2, 0x8C02: b.PVRTC4, 0x8C03: b.PVRTC2},
}
_KTX_PLAIN = {  # by OpenGL type and format
    **{(0x1401, 0x1908): plain(F.RGBA8888), (0x1401, 0x1907): plain(F.RGB888), (0x1401, 0x80E1): b.BGRA},
    **{(0x1401, 0x1906): plain(F.A8), (0x1401, 0x1909): plain(F.I8), (0x1401, 0x190A): plain(F.AI88)},
    **{
        (0x8033, 0x1908): plain(F.RGBA4444),
        (0x8034, 0x1908): plain(F.RGB5A1),
        (0x8363, 0x1907): plain(F.RGB565),
    },
}
_DDS_ATITC = {b"ATC ": b.ATITC_RGB, b"ATCA": b.ATITC_EXPLICIT, b"ATCI": b.ATITC_INTERPOLATED}
_NO_PVRTC_II = "PVRTC-II is not supported; export the texture as PNG, ETC2 or PVRTC"
_PVR2_UPSIDE_DOWN = 0x10000
_DDS_ALPHA, _DDS_RGB = 0x1, 0x40


@dataclass(frozen=True)
class Level:
    """What a header says of the largest level, and the bytes from that level on."""

    encoding: Encoding
    data: bytes
    size: tuple[int, int]
    stored_size: tuple[int, int] | None = None  # where the header pads it
    premultiplied: bool = False
    bottom_up: bool = False

    def __post_init__(self) -> None:
        check_size(*self.size)

    def decode(self) -> Decoded:
        width, height = self.size
        stored = self.encoding.decode(self.data, *(self.stored_size or self.size), self.premultiplied)
        pixels = stored.pixels[:height, :width]
        return replace(stored, pixels=pixels[::-1] if self.bottom_up else pixels)


def _fields(layout: str, data: bytes, offset: int = 0) -> tuple[Any, ...]:
    if len(data) < offset + struct.calcsize(layout):
        raise ValueError("the file is cut short in its header")
    return struct.unpack_from(layout, data, offset)


def _encoding(table: Mapping[K, Encoding], key: K, container: str) -> Encoding:
    if key not in table:
        raise ValueError(f"{container} pixel format {key!r} is not supported")
    return table[key]


def unwrap(data: bytes) -> bytes:
    """What is inside a CCZ or gzip wrapper, or the data itself."""
    if data.startswith(b"CCZp"):
        raise ValueError("it is an encrypted CCZ file; export it without content protection")
    if data.startswith(b"CCZ!"):
        method, version, _, length = _fields(">HHII", data, 4)
        if method or version > 2:
            raise ValueError(f"CCZ version {version} with method {method} is not supported")
        compression, stream = "zlib", data[16:]
    elif data.startswith(b"\x1f\x8b"):
        compression, stream, length = "gzip", data, 0
    else:
        return data
    if (
        length > limits.UNPACKED_BYTES
        or len(data := inflate(stream, compression, limits.UNPACKED_BYTES)) > limits.UNPACKED_BYTES
    ):
        raise ValueError(f"it unpacks to more than the limit of {limits.UNPACKED_BYTES >> 20} MB")
    return data


def largest_level(data: bytes) -> Level | None:
    """None if it is none of the containers that Pillow lacks."""
    if data.startswith(b"PVR\x03"):
        return _pvr3(data)
    if data.startswith(b"\x34\0\0\0") and b"PVR!".startswith(data[44:48]):
        return _pvr2(data)
    if data.startswith(b"PKM "):
        kind, *padded, width, height = _fields(">5H", data, 6)
        stored_size = max(padded[0], width), max(padded[1], height)
        return Level(_encoding(_PKM, kind, "PKM"), data[16:], (width, height), stored_size)
    if data.startswith(b"\xabKTX "):
        return _ktx(data)
    if data.startswith(b"DDS ") and data[84:88] in _DDS_ATITC:
        height, width = _fields("<2I", data, 12)
        return Level(_DDS_ATITC[data[84:88]], data[128:], (width, height))
    if data.startswith(b"DDS ") and _fields("<I", data, 80)[0] & _DDS_RGB:
        return _dds_rgb(data)
    return None


def _dds_rgb(data: bytes) -> Level:
    """Pillow reads these a pixel at a time in Python, and takes missing data for black."""
    height, width, flags, bits, *masks = _fields("<2I60xI4x5I20x", data, 12)
    if bits not in (8, 16, 24, 32):
        raise ValueError(f"DDS with {bits} bits a pixel is not supported")
    masks[3] *= flags & _DDS_ALPHA

    def decode(level: bytes, width: int, height: int) -> Pixels:
        pixels = np.zeros((height, width, 4), np.uint8)
        pixels[..., : bits // 8] = np.frombuffer(level, np.uint8).reshape(height, width, -1)
        words = pixels.view("<u4")[..., 0].copy()
        for channel, mask in enumerate(masks):
            scaled = (
                (words & mask) * np.float32(255 / mask) + np.float32(0.5) if mask else 255 * (channel == 3)
            )
            pixels[..., channel] = scaled
        return pixels

    return Level(Encoding(decode, bits // 8, (1, 1)), data[128:], (width, height))


def _pvr2(data: bytes) -> Level:
    _, height, width, _, flags = _fields("<5I32x", data)
    if flags & 0xFF in (0x1C, 0x1D):
        raise ValueError(_NO_PVRTC_II)
    encoding = _encoding(_PVR2, flags & 0xFF, "PVR")
    return Level(encoding, data[52:], (width, height), bottom_up=bool(flags & _PVR2_UPSIDE_DOWN))


def _pvr3(data: bytes) -> Level:
    flags, letters, bits, height, width, metadata = _fields("<I4s4s8x2I16xI", data, 4)
    if any(bits):
        name = letters.rstrip(b"\0").decode("latin-1") + "".join(str(count) for count in bits if count)
        encoding = _encoding(_PVR3_CHANNELS, name, "PVR")
    elif (code := int.from_bytes(letters, "little")) in (4, 5):
        raise ValueError(_NO_PVRTC_II)
    else:
        encoding = _encoding(_PVR3_CODES, code, "PVR")
    return Level(encoding, data[52 + metadata :], (width, height), premultiplied=bool(flags & 2))


def _ktx(data: bytes) -> Level:
    version, mark = _fields("2s5x4s", data, 5)
    if version != b"11":
        raise ValueError("only version 1 of KTX is supported")
    order = "<" if mark == b"\1\2\3\4" else ">"
    gl_type, word, gl_format, internal, width, height, extra = _fields(f"{order}4I4x2I16xI", data, 16)
    level = data[64 + extra + 4 :]
    if not gl_type:
        if internal in (0x9137, 0x9138):
            raise ValueError(_NO_PVRTC_II)
        return Level(_encoding(_KTX_COMPRESSED, internal, "KTX"), level, (width, height))
    encoding = _encoding(_KTX_PLAIN, (gl_type, gl_format), "KTX")
    check_size(width, height)
    row = width * encoding.block_bytes
    stride = -(-row // 4) * 4  # rows are padded
    rows = np.frombuffer(level, np.uint8, min(len(level) // stride, height) * stride).reshape(-1, stride)[
        :, :row
    ]
    if order == ">" and word == 2 and not row % 2:
        rows = rows.reshape(-1, 2)[:, ::-1]
    return Level(encoding, rows.tobytes(), (width, height))
