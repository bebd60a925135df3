"""Reading the header of a KTX 1 texture."""

import re

import numpy as np

from atlas_core.textures import blocks
from atlas_core.textures.blocks import opaque
from atlas_core.textures.mip_level import NO_PVRTC_II, MipLevel, encoding_in, header_fields
from atlas_core.textures.pixels import check_size

_COMPRESSED = {  # by OpenGL internal format
    **{0x8C92: blocks.ATITC_RGB, 0x8C93: blocks.ATITC_EXPLICIT, 0x87EE: blocks.ATITC_INTERPOLATED},
    0x8D64: blocks.ETC1,
    **dict.fromkeys((0x83F0, 0x8C4C), opaque(blocks.DXT1)),
    **dict.fromkeys((0x83F1, 0x8C4D), blocks.DXT1),
    **dict.fromkeys((0x83F2, 0x8C4E), blocks.DXT3),
    **dict.fromkeys((0x83F3, 0x8C4F), blocks.DXT5),
    **dict.fromkeys((0x8E8C, 0x8E8D), blocks.BC7),
    **dict.fromkeys((0x9274, 0x9275), blocks.ETC2_RGB),
    **dict.fromkeys((0x9276, 0x9277), blocks.ETC2_RGBA1),
    **dict.fromkeys((0x9278, 0x9279), blocks.ETC2_RGBA),
    **{0x8C00: opaque(blocks.PVRTC4), 0x8C01: opaque(blocks.PVRTC2)},
    **{0x8C02: blocks.PVRTC4, 0x8C03: blocks.PVRTC2},
}
_UNCOMPRESSED = {  # by OpenGL type and format
    (0x1401, 0x1908): blocks.RGBA8888,
    (0x1401, 0x1907): blocks.RGB888,
    (0x1401, 0x80E1): blocks.BGRA,
    (0x1401, 0x1906): blocks.A8,
    (0x1401, 0x1909): blocks.I8,
    (0x1401, 0x190A): blocks.AI88,
    (0x8033, 0x1908): blocks.RGBA4444,
    (0x8034, 0x1908): blocks.RGB5A1,
    (0x8363, 0x1907): blocks.RGB565,
}
_ORIENTATION = re.compile(rb"KTXorientation\0S=([rl])(?:,T=([du]))?", re.IGNORECASE)
_HEADER_BYTES = 64


def ktx_level(data: bytes) -> MipLevel:
    version, endianness = header_fields("2s5x4s", data, 5)
    if version != b"11":
        raise ValueError("only version 1 of KTX is supported")
    order = "<" if endianness == b"\1\2\3\4" else ">"
    gl_type, word, gl_format, internal, width, height, metadata = header_fields(
        f"{order}4I4x2I16xI", data, 16
    )
    size = width, height or 1  # a texture of one dimension has no height
    check_size(*size)
    stored = data[_HEADER_BYTES + metadata + 4 :]
    if gl_type:
        encoding = encoding_in(_UNCOMPRESSED, (gl_type, gl_format), "KTX")
        stored = _unpadded(stored, width * encoding.block_bytes, size[1], swap=order == ">" and word == 2)
    elif internal in (0x9137, 0x9138):
        raise ValueError(NO_PVRTC_II)
    else:
        encoding = encoding_in(_COMPRESSED, internal, "KTX")
    orientation = _ORIENTATION.search(data, _HEADER_BYTES, _HEADER_BYTES + metadata)
    across, down = orientation.groups() if orientation else (b"r", b"d")
    return MipLevel(encoding, stored, size, right_to_left=across == b"l", bottom_up=down == b"u")


def _unpadded(data: bytes, row_bytes: int, height: int, swap: bool) -> bytes:
    """Remove the padding that rounds each row up to four bytes. `swap` makes 16-bit words little-endian."""
    stride = -(-row_bytes // 4) * 4
    length = min(len(data) // stride, height) * stride
    rows = np.frombuffer(data, np.uint8, length).reshape(-1, stride)[:, :row_bytes]
    if swap and not row_bytes % 2:
        rows = rows.reshape(-1, 2)[:, ::-1]
    return rows.tobytes()
