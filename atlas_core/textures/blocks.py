"""The pixel encodings found in texture containers. Pillow and texture2ddecoder do the decoding."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import texture2ddecoder
from PIL import Image

from atlas_core.textures.pixels import STORAGE, PixelFormat, Pixels, check_size, from_raw

BlockDecoder = Callable[[bytes, int, int], Pixels]


@dataclass(frozen=True)
class Encoding:
    """One way to store pixels: in blocks of `block` pixels, each `block_bytes` long."""

    decoder: BlockDecoder
    block_bytes: int
    block: tuple[int, int] = (4, 4)
    fewest_blocks: int = 1  # along each side
    pixel_format: PixelFormat = PixelFormat.RGBA8888
    premultiplied: bool = False  # True if this encoding always is, whatever the file's header says

    def decode(self, data: bytes, width: int, height: int) -> Pixels:
        """Decode the image at the start of `data`. The length is checked here, because the C decoders do not."""
        check_size(width, height)
        columns, rows = (
            max(-(-side // step), self.fewest_blocks)
            for side, step in zip((width, height), self.block, strict=True)
        )
        padded = columns * self.block[0], rows * self.block[1]
        length = columns * rows * self.block_bytes
        if len(data) < length:
            shortfall = f"{width}×{height} needs {length} bytes, but {len(data)} are left"
            raise ValueError(f"the file is cut short: {shortfall}")
        return self.decoder(data[:length], *padded)[:height, :width]


def _bgra(data: bytes, width: int, height: int) -> Pixels:
    return np.frombuffer(data, np.uint8).reshape(height, width, 4)[..., [2, 1, 0, 3]]


def _returning_bgra(function: Callable[[bytes, int, int], bytes]) -> BlockDecoder:
    return lambda data, width, height: _bgra(function(data, width, height), width, height)


def _s3tc(bc_number: int) -> BlockDecoder:
    # Pillow decodes these, because texture2ddecoder has no DXT3 and drops DXT1's alpha.
    return lambda data, *size: np.array(Image.frombytes("RGBA", size, data, "bcn", bc_number))


def _pvrtc(data: bytes, width: int, height: int, two_bits: bool = False) -> Pixels:
    if width & (width - 1) or height & (height - 1):
        raise ValueError("the sides of a PVRTC texture must be powers of two")
    return _bgra(texture2ddecoder.decode_pvrtc(data, width, height, two_bits), width, height)


def _atitc_explicit(data: bytes, width: int, height: int) -> Pixels:
    """Decode ATITC with explicit alpha, where each block is sixteen 4-bit alphas and then a colour block."""
    blocks = np.frombuffer(data, np.uint8).reshape(-1, 16)
    pixels = _bgra(texture2ddecoder.decode_atc_rgb4(blocks[:, 8:].tobytes(), width, height), width, height)
    alphas = np.dstack([blocks[:, :8] & 15, blocks[:, :8] >> 4]).reshape(height // 4, width // 4, 4, 4)
    pixels[..., 3] = alphas.transpose(0, 2, 1, 3).reshape(height, width) * 17
    return pixels


def _uncompressed(pixel_format: PixelFormat) -> Encoding:
    decode = partial(from_raw, pixel_format=pixel_format)
    return Encoding(decode, STORAGE[pixel_format].bytes_per_pixel, block=(1, 1), pixel_format=pixel_format)


def opaque(encoding: Encoding) -> Encoding:
    """Return the encoding with its alpha forced to 255, for a format that has none."""

    def decode(data: bytes, width: int, height: int) -> Pixels:
        pixels = encoding.decoder(data, width, height)
        pixels[..., 3] = 255
        return pixels

    return replace(encoding, decoder=decode)


RGBA8888 = _uncompressed(PixelFormat.RGBA8888)
RGB888 = _uncompressed(PixelFormat.RGB888)
RGB565 = _uncompressed(PixelFormat.RGB565)
RGBA4444 = _uncompressed(PixelFormat.RGBA4444)
RGB5A1 = _uncompressed(PixelFormat.RGB5A1)
A8 = _uncompressed(PixelFormat.A8)
I8 = _uncompressed(PixelFormat.I8)
AI88 = _uncompressed(PixelFormat.AI88)
BGRA = Encoding(_bgra, 4, block=(1, 1))
DXT1, DXT3, DXT5 = Encoding(_s3tc(1), 8), Encoding(_s3tc(2), 16), Encoding(_s3tc(3), 16)
DXT2, DXT4 = replace(DXT3, premultiplied=True), replace(DXT5, premultiplied=True)
BC7 = Encoding(_s3tc(7), 16)
ETC1 = Encoding(_returning_bgra(texture2ddecoder.decode_etc1), 8)
ETC2_RGB = Encoding(_returning_bgra(texture2ddecoder.decode_etc2), 8)
ETC2_RGBA1 = Encoding(_returning_bgra(texture2ddecoder.decode_etc2a1), 8)
ETC2_RGBA = Encoding(_returning_bgra(texture2ddecoder.decode_etc2a8), 16)
PVRTC2 = Encoding(partial(_pvrtc, two_bits=True), 8, block=(8, 4), fewest_blocks=2)
PVRTC4 = Encoding(_pvrtc, 8, fewest_blocks=2)
ATITC_RGB = Encoding(_returning_bgra(texture2ddecoder.decode_atc_rgb4), 8)
ATITC_EXPLICIT = Encoding(_atitc_explicit, 16)
ATITC_INTERPOLATED = Encoding(_returning_bgra(texture2ddecoder.decode_atc_rgba8), 16)
