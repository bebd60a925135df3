"""PVR headers, versions 2 and 3."""

import struct

from atlas_core.textures import blocks as b
from atlas_core.textures.blocks import opaque, plain
from atlas_core.textures.level import NO_PVRTC_II, Level, encoding_in, header_fields
from atlas_core.textures.pixels import PixelFormat as F

_PVR2 = {
    **{0x10: plain(F.RGBA4444), 0x11: plain(F.RGB5A1), 0x12: plain(F.RGBA8888), 0x13: plain(F.RGB565)},
    **{0x15: plain(F.RGB888), 0x16: plain(F.I8), 0x17: plain(F.AI88), 0x1B: plain(F.A8), 0x1A: b.BGRA},
    **{0x18: b.PVRTC2, 0x19: b.PVRTC4, 0x36: b.ETC1, 0x0C: b.PVRTC2, 0x0D: b.PVRTC4},
    **{0x20: b.DXT1, 0x21: b.DXT2, 0x22: b.DXT3, 0x23: b.DXT4, 0x24: b.DXT5},
}
_PVR3_CODES = {
    **{0: opaque(b.PVRTC2), 1: b.PVRTC2, 2: opaque(b.PVRTC4), 3: b.PVRTC4, 6: b.ETC1},
    **{7: b.DXT1, 8: b.DXT2, 9: b.DXT3, 10: b.DXT4, 11: b.DXT5, 15: b.BC7},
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
_PVR2_UPSIDE_DOWN = 0x10000
_PVR3_PREMULTIPLIED = 2
_PVR3_ORIENTATION = b"PVR\3" + struct.pack("<2I", 3, 3)  # the block's owner, key and length
_HEADER_BYTES = 52


def pvr2_level(data: bytes) -> Level:
    _, height, width, _, flags = header_fields("<5I32x", data)
    if flags & 0xFF in (0x1C, 0x1D):
        raise ValueError(NO_PVRTC_II)
    encoding = encoding_in(_PVR2, flags & 0xFF, "PVR")
    return Level(encoding, data[_HEADER_BYTES:], (width, height), bottom_up=bool(flags & _PVR2_UPSIDE_DOWN))


def pvr3_level(data: bytes) -> Level:
    flags, letters, bits, height, width, metadata = header_fields("<I4s4s8x2I16xI", data, 4)
    if any(bits):
        name = letters.rstrip(b"\0").decode("latin-1") + "".join(str(count) for count in bits if count)
        encoding = encoding_in(_PVR3_CHANNELS, name, "PVR")
    elif (code := int.from_bytes(letters, "little")) in (4, 5):
        raise ValueError(NO_PVRTC_II)
    else:
        encoding = encoding_in(_PVR3_CODES, code, "PVR")
    start = _HEADER_BYTES + metadata
    _, _, axes = data[_HEADER_BYTES:start].partition(_PVR3_ORIENTATION)  # a byte each for x, y and z
    return Level(
        encoding,
        data[start:],
        (width, height),
        premultiplied=bool(flags & _PVR3_PREMULTIPLIED),
        right_to_left=any(axes[0:1]),
        bottom_up=any(axes[1:2]),
    )
