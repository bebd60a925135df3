"""Reading the header of a PVR texture, in versions 2 and 3."""

import struct

from atlas_core.textures import blocks
from atlas_core.textures.blocks import opaque
from atlas_core.textures.mip_level import NO_PVRTC_II, MipLevel, encoding_in, header_fields

_PVR2 = {
    **{0x10: blocks.RGBA4444, 0x11: blocks.RGB5A1, 0x12: blocks.RGBA8888, 0x13: blocks.RGB565},
    **{0x15: blocks.RGB888, 0x16: blocks.I8, 0x17: blocks.AI88, 0x1B: blocks.A8, 0x1A: blocks.BGRA},
    **{0x18: blocks.PVRTC2, 0x19: blocks.PVRTC4, 0x36: blocks.ETC1, 0x0C: blocks.PVRTC2, 0x0D: blocks.PVRTC4},
    **{0x20: blocks.DXT1, 0x21: blocks.DXT2, 0x22: blocks.DXT3, 0x23: blocks.DXT4, 0x24: blocks.DXT5},
}
_PVR3_CODES = {
    **{0: opaque(blocks.PVRTC2), 1: blocks.PVRTC2, 2: opaque(blocks.PVRTC4), 3: blocks.PVRTC4},
    **{7: blocks.DXT1, 8: blocks.DXT2, 9: blocks.DXT3, 10: blocks.DXT4, 11: blocks.DXT5, 15: blocks.BC7},
    **{6: blocks.ETC1, 22: blocks.ETC2_RGB, 23: blocks.ETC2_RGBA, 24: blocks.ETC2_RGBA1},
}
_PVR3_CHANNELS = {
    "rgba8888": blocks.RGBA8888,
    "bgra8888": blocks.BGRA,
    "rgba4444": blocks.RGBA4444,
    "rgba5551": blocks.RGB5A1,
    "rgb888": blocks.RGB888,
    "rgb565": blocks.RGB565,
    "la88": blocks.AI88,
    "l8": blocks.I8,
    "a8": blocks.A8,
}
_PVR2_UPSIDE_DOWN = 0x10000
_PVR3_PREMULTIPLIED = 2
_PVR3_ORIENTATION = b"PVR\3" + struct.pack("<2I", 3, 3)  # the block's owner, key and length
_HEADER_BYTES = 52


def pvr2_level(data: bytes) -> MipLevel:
    _, height, width, _, flags = header_fields("<5I32x", data)
    if flags & 0xFF in (0x1C, 0x1D):
        raise ValueError(NO_PVRTC_II)
    encoding = encoding_in(_PVR2, flags & 0xFF, "PVR")
    return MipLevel(
        encoding, data[_HEADER_BYTES:], (width, height), bottom_up=bool(flags & _PVR2_UPSIDE_DOWN)
    )


def pvr3_level(data: bytes) -> MipLevel:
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
    return MipLevel(
        encoding,
        data[start:],
        (width, height),
        premultiplied=bool(flags & _PVR3_PREMULTIPLIED),
        right_to_left=any(axes[0:1]),
        bottom_up=any(axes[1:2]),
    )
