"""The DDS files that Pillow lacks or misreads."""

from collections.abc import Sequence

import numpy as np

from atlas_core.textures import blocks
from atlas_core.textures.blocks import Encoding, opaque
from atlas_core.textures.mip_level import MipLevel, header_fields
from atlas_core.textures.pixels import Pixels

_FOUR_CC = {
    **{b"ATC ": blocks.ATITC_RGB, b"ATCA": blocks.ATITC_EXPLICIT, b"ATCI": blocks.ATITC_INTERPOLATED},
    **{b"DXT2": blocks.DXT2, b"DXT4": blocks.DXT4},
}
_DXGI = {  # each as typeless, linear and sRGB
    **dict.fromkeys((27, 28, 29), blocks.RGBA8888),
    **dict.fromkeys((70, 71, 72), blocks.DXT1),
    **dict.fromkeys((73, 74, 75), blocks.DXT3),
    **dict.fromkeys((76, 77, 78), blocks.DXT5),
    **dict.fromkeys((90, 87, 91), blocks.BGRA),
    **dict.fromkeys((92, 88, 93), opaque(blocks.BGRA)),
    **dict.fromkeys((97, 98, 99), blocks.BC7),
}
_HAS_ALPHA, _ONLY_ALPHA, _HAS_FOUR_CC, _RGB, _GREY = 0x1, 0x2, 0x4, 0x40, 0x20000
_ALPHA_MODE, _PREMULTIPLIED, _OPAQUE = 0x7, 2, 3
_HEADER_BYTES, _DX10_HEADER_BYTES = 128, 148


def dds_level(data: bytes) -> MipLevel | None:
    """Return the first mip level, or None for a file that Pillow should read."""
    height, width, flags, four_cc, bits, red, green, blue, alpha = header_fields("<2I60xI4s5I20x", data, 12)
    if not flags & (_HAS_ALPHA | _ONLY_ALPHA):
        alpha = 0
    if four_cc in _FOUR_CC:
        encoding = _FOUR_CC[four_cc]
    elif flags & _RGB:
        encoding = _masked_encoding(bits, (red, green, blue, alpha))
    elif flags & _HAS_FOUR_CC:
        return _dx10_level(data, (width, height)) if four_cc == b"DX10" else None
    elif flags & _GREY and 0 < (red | alpha) < 1 << min(bits, 32):  # Pillow writes masks that do not fit
        encoding = _masked_encoding(bits, (red, red, red, alpha))
    elif flags & _ONLY_ALPHA:
        encoding = _masked_encoding(bits, (0, 0, 0, alpha))
    else:
        return None
    return MipLevel(encoding, data[_HEADER_BYTES:], (width, height))


def _dx10_level(data: bytes, size: tuple[int, int]) -> MipLevel | None:
    dxgi_format, flags = header_fields("<I12xI", data, _HEADER_BYTES)
    if dxgi_format not in _DXGI:
        return None
    alpha_mode = flags & _ALPHA_MODE
    encoding = opaque(_DXGI[dxgi_format]) if alpha_mode == _OPAQUE else _DXGI[dxgi_format]
    return MipLevel(encoding, data[_DX10_HEADER_BYTES:], size, premultiplied=alpha_mode == _PREMULTIPLIED)


def _masked_encoding(bits: int, masks: Sequence[int]) -> Encoding:
    """Return the encoding with these RGBA bit masks. Pillow is slow at it, and reads missing data as black."""
    if bits not in (8, 16, 24, 32):
        raise ValueError(f"DDS with {bits} bits a pixel is not supported")

    def decode(level: bytes, width: int, height: int) -> Pixels:
        pixels = np.zeros((height, width, 4), np.uint8)
        pixels[..., : bits // 8] = np.frombuffer(level, np.uint8).reshape(height, width, -1)
        words = pixels.view("<u4")[..., 0].copy()
        for channel, mask in enumerate(masks):
            if mask:
                pixels[..., channel] = (words & mask) * np.float32(255 / mask) + np.float32(0.5)
            else:
                pixels[..., channel] = 255 if channel == 3 else 0  # opaque black
        return pixels

    return Encoding(decode, bits // 8, block=(1, 1))
