"""Image files to pixels. A file is recognised by its content, not its extension."""

import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from PIL import Image, UnidentifiedImageError

from atlas_core import limits
from atlas_core.errors import AssetError
from atlas_core.files import read_bytes
from atlas_core.files.confinement import may_read
from atlas_core.textures.containers import largest_level, unwrap
from atlas_core.textures.pixels import Decoded, check_size, from_pillow

# TGA has no signature, so it is tried last.
_PILLOW_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP", "DDS", "PPM", "TGA")
# What Pillow's decoders raise on damaged data.
_DAMAGE = (OSError, SyntaxError, EOFError, struct.error, LookupError, TypeError, NotImplementedError)

_PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"


def read_image(path: Path) -> Decoded:
    data = read_bytes(path)
    decoded = decode_image(data, path)
    # ETC1 has no alpha, so cocos2d-x keeps it in the red of a second file.
    second = path.with_name(f"{path.name}@alpha")
    if data.startswith(b"PKM 10") and may_read(second) and second.exists():
        alpha = decode_image(read_bytes(second), second).pixels
        if alpha.shape != decoded.pixels.shape:
            raise AssetError(second, f"its size differs from that of {path.name}")
        decoded.pixels[..., 3] = alpha[..., 0]
    return decoded


def image_size(path: Path, data: bytes | None = None) -> tuple[int, int]:
    """The width and height in the header of the file, or of `data` from it. No pixel is decoded."""
    with _faults_of(path):
        data = unwrap(read_bytes(path) if data is None else data)
        # A collection has hundreds of small PNGs, and Pillow takes as long to open one as to decode it.
        if data.startswith(_PNG_START) and len(data) >= 24:
            width, height = struct.unpack_from(">II", data, len(_PNG_START))
            if 0 < width * height <= limits.IMAGE_PIXELS:
                return width, height
        if level := largest_level(data):
            return level.size
        with _opened_by_pillow(data) as image:
            return image.size


def decode_image(data: bytes, path: Path) -> Decoded:
    with _faults_of(path):
        data = unwrap(data)
        if level := largest_level(data):
            return level.decode()
        with _opened_by_pillow(data) as image:
            return Decoded(from_pillow(image))


@contextmanager
def _faults_of(path: Path) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise AssetError(path, str(error)) from error


@contextmanager
def _opened_by_pillow(data: bytes) -> Iterator[Image.Image]:
    with _damage_explained():
        image = Image.open(BytesIO(data), "r", _PILLOW_FORMATS)
    check_size(*image.size)
    with _damage_explained(), image:
        yield image


@contextmanager
def _damage_explained() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except UnidentifiedImageError:
        raise ValueError("not an image of a known format, or cut short in its header") from None
    except Image.DecompressionBombError:
        raise ValueError(f"the image is over the limit of {limits.IMAGE_PIXELS:,} pixels") from None
    except (*_DAMAGE, ArithmeticError, ValueError) as error:
        raise ValueError(f"the image is cut short or damaged ({error})") from error
