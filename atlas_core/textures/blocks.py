"""The pixel encodings found in texture containers. Pillow and texture2ddecoder do the decoding."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
import texture2ddecoder
from PIL import Image

from atlas_core.textures.pixels import STORAGE, Decoded, PixelFormat, Pixels, check_size, from_raw

Decoder = Callable[[bytes, int, int], Pixels]


@dataclass(frozen=True)
class Encoding:
    decoder: Decoder
    block_bytes: int
    block: tuple[int, int] = (4, 4)
    fewest_blocks: int = 1  # a side
    pixel_format: PixelFormat = PixelFormat.RGBA8888
    premultiplied: bool = False  # whatever the header says

    def decode(self, data: bytes, width: int, height: int, premultiplied: bool = False) -> Decoded:
        """The first level in `data`. Its length is checked here, because the C decoders do not."""
        check_size(width, height)
        columns, rows = (
            max(-(-side // step), self.fewest_blocks)
            for side, step in zip((width, height), self.block, strict=True)
        )
        padded = columns * self.block[0], rows * self.block[1]
        length = columns * rows * self.block_bytes
        if len(data) < length:
            raise ValueError(
                f"the file is cut short: {width}×{height} needs {length} bytes, but {len(data)} are left"
            )
        pixels = self.decoder(data[:length], *padded)[:height, :width]
        return Decoded(pixels, self.pixel_format, premultiplied or self.premultiplied)


def _bgra(data: bytes, width: int, height: int) -> Pixels:
    return np.frombuffer(data, np.uint8).reshape(height, width, 4)[..., [2, 1, 0, 3]]


def _library(function: Callable[[bytes, int, int], bytes]) -> Decoder:
    return lambda data, width, height: _bgra(function(data, width, height), width, height)


def _s3tc(kind: int) -> Decoder:
    # Pillow, as texture2ddecoder has no DXT3 and drops DXT1's alpha.
    return lambda data, width, height: np.array(Image.frombytes("RGBA", (width, height), data, "bcn", kind))


def _pvrtc(two_bits: bool) -> Decoder:
    def decode(data: bytes, width: int, height: int) -> Pixels:
        if width & (width - 1) or height & (height - 1):
            raise ValueError("the sides of a PVRTC texture must be powers of two")
        return _bgra(texture2ddecoder.decode_pvrtc(data, width, height, two_bits), width, height)

    return decode


def _atitc_explicit(data: bytes, width: int, height: int) -> Pixels:
    """Each block is sixteen 4-bit alphas, then a colour block."""
    blocks = np.frombuffer(data, np.uint8).reshape(-1, 16)
    pixels = _bgra(texture2ddecoder.decode_atc_rgb4(blocks[:, 8:].tobytes(), width, height), width, height)
    alphas = np.dstack([blocks[:, :8] & 15, blocks[:, :8] >> 4]).reshape(height // 4, width // 4, 4, 4)
    pixels[..., 3] = alphas.transpose(0, 2, 1, 3).reshape(height, width) * 17
    return pixels


def plain(pixel_format: PixelFormat) -> Encoding:
    def decode(data: bytes, width: int, height: int) -> Pixels:
        return from_raw(data, width, height, pixel_format)

    return Encoding(decode, STORAGE[pixel_format].bytes_per_pixel, (1, 1), pixel_format=pixel_format)


def opaque(encoding: Encoding) -> Encoding:
    """For a format that has no alpha, but shares its blocks with one that has."""

    def decode(data: bytes, width: int, height: int) -> Pixels:
        pixels = encoding.decoder(data, width, height)
        pixels[..., 3] = 255
        return pixels

    return replace(encoding, decoder=decode)


BGRA = Encoding(_bgra, 4, (1, 1))
DXT1, DXT3, DXT5 = Encoding(_s3tc(1), 8), Encoding(_s3tc(2), 16), Encoding(_s3tc(3), 16)
DXT2, DXT4 = replace(DXT3, premultiplied=True), replace(DXT5, premultiplied=True)
BC7 = Encoding(_s3tc(7), 16)
ETC1 = Encoding(_library(texture2ddecoder.decode_etc1), 8)
ETC2_RGB = Encoding(_library(texture2ddecoder.decode_etc2), 8)
ETC2_RGBA1 = Encoding(_library(texture2ddecoder.decode_etc2a1), 8)
ETC2_RGBA = Encoding(_library(texture2ddecoder.decode_etc2a8), 16)
PVRTC2, PVRTC4 = Encoding(_pvrtc(True), 8, (8, 4), 2), Encoding(_pvrtc(False), 8, (4, 4), 2)
ATITC_RGB = Encoding(_library(texture2ddecoder.decode_atc_rgb4), 8)
ATITC_EXPLICIT = Encoding(_atitc_explicit, 16)
ATITC_INTERPOLATED = Encoding(_library(texture2ddecoder.decode_atc_rgba8), 16)
