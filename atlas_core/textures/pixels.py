"""Pixel arrays and the formats that a texture can store them in."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from atlas_core import limits

Pixels = NDArray[np.uint8]  # (height, width, 4): RGBA, top row first
_BAND_PIXELS = 1 << 15


class PixelFormat(StrEnum):
    """How a texture is stored on the GPU. An argument that takes one also takes its name, such as "RGB565"."""

    RGBA8888 = "RGBA8888"
    """Red, green, blue and alpha have a byte each."""
    RGB888 = "RGB888"
    """Red, green and blue have a byte each, and the picture is opaque."""
    RGB565 = "RGB565"
    """Red, green and blue share two bytes, and the picture is opaque."""
    RGBA4444 = "RGBA4444"
    """Red, green, blue and alpha have four bits each."""
    RGB5A1 = "RGB5A1"
    """Red, green and blue have five bits each, and alpha has one."""
    A8 = "A8"
    """One byte holds alpha, and the picture is black."""
    I8 = "I8"
    """One byte holds a grey, and the picture is opaque."""
    AI88 = "AI88"
    """One byte holds a grey, and one holds alpha."""


PixelFormatName = Literal["RGBA8888", "RGB888", "RGB565", "RGBA4444", "RGB5A1", "A8", "I8", "AI88"]


@dataclass(frozen=True)
class Storage:
    """How OpenGL stores one PixelFormat."""

    bytes_per_pixel: int
    channels: tuple[int, ...]  # which of R, G, B, A are sent to OpenGL
    bits: tuple[int, ...] = ()  # each channel's bits, if they share one 16-bit word
    internal_format: int | None = None
    swizzle: str = "RGBA"


STORAGE = {
    PixelFormat.RGBA8888: Storage(4, (0, 1, 2, 3)),
    PixelFormat.RGB888: Storage(3, (0, 1, 2)),
    PixelFormat.RGB565: Storage(2, (0, 1, 2), (5, 6, 5), 0x8D62),
    PixelFormat.RGBA4444: Storage(2, (0, 1, 2, 3), (4, 4, 4, 4), 0x8056),
    PixelFormat.RGB5A1: Storage(2, (0, 1, 2, 3), (5, 5, 5, 1), 0x8057),
    PixelFormat.A8: Storage(1, (3,), swizzle="000R"),
    PixelFormat.I8: Storage(1, (0,), swizzle="RRR1"),
    PixelFormat.AI88: Storage(2, (0, 3), swizzle="RRRG"),
}


@dataclass(frozen=True)
class Decoded:
    """The picture in an image file."""

    pixels: Pixels
    pixel_format: PixelFormat = PixelFormat.RGBA8888
    premultiplied: bool = False


def check_size(width: int, height: int) -> None:
    if width < 1 or height < 1:
        raise ValueError(f"the image is {width}×{height} pixels")
    if width * height > limits.IMAGE_PIXELS or max(width, height) > limits.IMAGE_SIDE:
        limit = f"{limits.IMAGE_PIXELS:,} pixels and {limits.IMAGE_SIDE:,} a side"
        raise ValueError(f"{width}×{height} pixels is over the limit of {limit}")


def as_rgba(image: Image.Image) -> Image.Image:
    if not image.mode.startswith("I"):
        return image if image.mode == "RGBA" else image.convert("RGBA")
    # Pillow clips 16-bit grey to 255 instead of scaling it.
    grey_16 = np.asarray(image)
    grey = (grey_16 >> 8).astype(np.uint8)
    alpha = (grey_16 != image.info.get("transparency", -1)).astype(np.uint8) * np.uint8(255)
    return Image.fromarray(np.dstack([grey, grey, grey, alpha]))


def from_pillow(image: Image.Image) -> Pixels:
    """Return the image as a new array. It is filled in bands, because numpy would make two more whole copies."""
    image = as_rgba(image)
    pixels = np.empty((image.height, image.width, 4), np.uint8)
    rows = band_rows(image.width)
    for top in range(0, image.height, rows):
        band = image.crop((0, top, image.width, min(top + rows, image.height)))
        pixels[top : top + rows] = np.asarray(band)
    return pixels


def band_rows(width: int) -> int:
    """Return how many rows to copy at a time. A copy of a large picture takes longer to allocate than to fill."""
    return max(_BAND_PIXELS // (width or 1), 1)


def premultiply(pixels: Pixels) -> Pixels:
    return np.array(Image.fromarray(pixels).convert("RGBa"))


def unpremultiply(pixels: Pixels) -> Pixels:
    size = pixels.shape[1], pixels.shape[0]
    return np.array(Image.frombytes("RGBa", size, pixels.tobytes()).convert("RGBA"))


def _to_8_bits(values: NDArray[np.integer], bits: int) -> NDArray[np.uint8]:
    highest = (1 << bits) - 1
    return ((values.astype(np.uint16) * 255 + highest // 2) // highest).astype(np.uint8)


def quantize(pixels: Pixels, pixel_format: PixelFormat) -> Pixels:
    """Return the pixels with the precision of a format. Low bits are dropped without dithering, as in cocos2d-x."""
    if pixel_format is PixelFormat.RGBA8888:
        return pixels
    storage, reduced = STORAGE[pixel_format], pixels.copy()
    for channel, bits in enumerate(storage.bits):
        reduced[..., channel] = _to_8_bits(pixels[..., channel] >> (8 - bits), bits)
    if pixel_format in (PixelFormat.I8, PixelFormat.AI88):
        reduced[..., :3] = ((pixels[..., :3] @ np.array([299, 587, 114], np.int32) + 500) // 1000)[..., None]
    if pixel_format is PixelFormat.A8:
        reduced[..., :3] = 0
    if 3 not in storage.channels:
        reduced[..., 3] = 255
    return reduced


def from_raw(data: bytes, width: int, height: int, pixel_format: PixelFormat) -> Pixels:
    """Unpack unpadded rows, top first. 16-bit formats are little-endian with red in the top bits."""
    check_size(width, height)
    storage = STORAGE[pixel_format]
    expected = width * height * storage.bytes_per_pixel
    if len(data) != expected:
        raise ValueError(f"{width}×{height} {pixel_format} needs {expected} bytes, not {len(data)}")
    pixels = np.zeros((height, width, 4), np.uint8)
    pixels[..., 3] = 255
    if storage.bits:
        words, shift = np.frombuffer(data, "<u2").reshape(height, width), 16
        for channel, bits in enumerate(storage.bits):
            shift -= bits
            pixels[..., channel] = _to_8_bits((words >> shift) & ((1 << bits) - 1), bits)
    else:
        pixels[..., list(storage.channels)] = np.frombuffer(data, np.uint8).reshape(height, width, -1)
    if pixel_format in (PixelFormat.I8, PixelFormat.AI88):
        pixels[..., 1] = pixels[..., 2] = pixels[..., 0]
    return pixels
