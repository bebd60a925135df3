"""Recognising PVR, PKM, KTX and DDS files, and the CCZ and gzip wrappers. Faults raise ValueError.

Only the largest mip level is read; Texture2D builds the rest on request.
"""

from atlas_core import limits
from atlas_core.compression import inflate
from atlas_core.textures import blocks
from atlas_core.textures.dds import dds_level
from atlas_core.textures.ktx import ktx_level
from atlas_core.textures.mip_level import MipLevel, encoding_in, header_fields
from atlas_core.textures.pvr import pvr2_level, pvr3_level

_PKM = {0: blocks.ETC1, 1: blocks.ETC2_RGB, 3: blocks.ETC2_RGBA, 4: blocks.ETC2_RGBA1}


def unwrap(data: bytes) -> bytes:
    """Return what is inside a CCZ or gzip wrapper, or else the data itself."""
    if data.startswith(b"CCZp"):
        raise ValueError("it is an encrypted CCZ file; export it without content protection")
    if data.startswith(b"CCZ!"):
        method, version, _, length = header_fields(">HHII", data, 4)
        if method or version > 2:
            raise ValueError(f"CCZ version {version} with method {method} is not supported")
        compression, stream = "zlib", data[16:]
    elif data.startswith(b"\x1f\x8b"):
        compression, stream, length = "gzip", data, 0
    else:
        return data
    if length <= limits.UNPACKED_BYTES:
        data = inflate(stream, compression, limits.UNPACKED_BYTES)
        length = len(data)
    if length > limits.UNPACKED_BYTES:
        raise ValueError(f"it unpacks to more than the limit of {limits.UNPACKED_BYTES >> 20} MB")
    return data


def largest_level(data: bytes) -> MipLevel | None:
    """Return the container's first mip level, or None for a file that Pillow should read."""
    if data.startswith(b"PVR\x03"):
        return pvr3_level(data)
    if data.startswith(b"\x03RVP"):
        raise ValueError("big-endian PVR is not supported; export it as little-endian")
    if data.startswith(b"\x34\0\0\0") and b"PVR!".startswith(data[44:48]):
        return pvr2_level(data)
    if data.startswith(b"PKM "):
        kind, *padded, width, height = header_fields(">5H", data, 6)
        stored_size = max(padded[0], width), max(padded[1], height)
        return MipLevel(encoding_in(_PKM, kind, "PKM"), data[16:], (width, height), stored_size)
    if data.startswith(b"\xabKTX "):
        return ktx_level(data)
    if data.startswith(b"DDS "):
        return dds_level(data)
    return None
