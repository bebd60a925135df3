"""The DDS files that Pillow lacks or misreads."""

from collections.abc import Sequence

import numpy as np

from atlas_core.textures import blocks as b
from atlas_core.textures.blocks import Encoding, opaque, plain
from atlas_core.textures.level import Level, header_fields
from atlas_core.textures.pixels import PixelFormat as F
from atlas_core.textures.pixels import Pixels

_FOUR_CC = {
    **{b"ATC ": b.ATITC_RGB, b"ATCA": b.ATITC_EXPLICIT, b"ATCI": b.ATITC_INTERPOLATED},
    **{b"DXT2": b.DXT2, b"DXT4": b.DXT4},
}
_DXGI = {  # each as typeless, linear and sRGB
    **dict.fromkeys((27, 28, 29), plain(F.RGBA8888)),
    **dict.fromkeys((70, 71, 72), b.DXT1),
    **dict.fromkeys((73, 74, 75), b.DXT3),
    **dict.fromkeys((76, 77, 78), b.DXT5),
    **dict.fromkeys((90, 87, 91), b.BGRA),
    **dict.fromkeys((92, 88, 93), opaque(b.BGRA)),
    **dict.fromkeys((97, 98, 99), b.BC7),
}
_HAS_ALPHA, _ONLY_ALPHA, _HAS_FOUR_CC, _RGB, _GREY = 0x1, 0x2, 0x4, 0x40, 0x20000
_ALPHA_MODE, _PREMULTIPLIED, _OPAQUE = 0x7, 2, 3
_HEADER_BYTES, _DX10_HEADER_BYTES = 128, 148


def dds_level(data: bytes) -> Level | None:
    """None leaves the file to Pillow."""
    height, width, flags, four_cc, bits, red, green, blue, alpha = header_fields("<2I60xI4s5I20x", data, 12)
    if not flags & (_HAS_ALPHA | _ONLY_ALPHA):
        alpha = 0
    if four_cc in _FOUR_CC:
        encoding = _FOUR_CC[four_cc]
    elif flags & _RGB:
        encoding = _masked(bits, (red, green, blue, alpha))
    elif flags & _HAS_FOUR_CC:
        return _dx10_level(data, (width, height)) if four_cc == b"DX10" else None
    elif flags & _GREY and 0 < (red | alpha) < 1 << min(bits, 32):  # Pillow writes masks that do not fit
        encoding = _masked(bits, (red, red, red, alpha))
    elif flags & _ONLY_ALPHA:
        encoding = _masked(bits, (0, 0, 0, alpha))
    else:
        return None
    return Level(encoding, data[_HEADER_BYTES:], (width, height))


def _dx10_level(data: bytes, size: tuple[int, int]) -> Level | None:
    dxgi_format, flags = header_fields("<I12xI", data, _HEADER_BYTES)
    if dxgi_format not in _DXGI:
        return None
    alpha_mode = flags & _ALPHA_MODE
    encoding = opaque(_DXGI[dxgi_format]) if alpha_mode == _OPAQUE else _DXGI[dxgi_format]
    return Level(encoding, data[_DX10_HEADER_BYTES:], size, premultiplied=alpha_mode == _PREMULTIPLIED)


def _masked(bits: int, masks: Sequence[int]) -> Encoding:
    """Pillow reads these a pixel at a time in Python, and takes missing data for black."""
    if bits not in (8, 16, 24, 32):
        raise ValueError(f"DDS with {bits} bits a pixel is not supported")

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

    return Encoding(decode, bits // 8, (1, 1))
