"""Image files to pixels. A file is recognised by its content, not its extension."""

import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image, UnidentifiedImageError

from atlas_core import limits
from atlas_core.errors import AssetError
from atlas_core.files import read_bytes, reading
from atlas_core.files.confinement import may_read
from atlas_core.textures import png
from atlas_core.textures.containers import largest_level, unwrap
from atlas_core.textures.pixels import Decoded, as_rgba, check_size, from_pillow

# TGA has no signature, so it is tried last.
_PILLOW_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP", "DDS", "PPM", "TGA")
# What Pillow's decoders raise on damaged data.
_PILLOW_ERRORS = (OSError, SyntaxError, EOFError, struct.error, LookupError, TypeError, NotImplementedError)


class ImageFile(NamedTuple):
    """An image that has been read but not decoded."""

    path: Path
    data: bytes
    alpha: "ImageFile | None" = None  # ETC1 has no alpha, so cocos2d-x keeps it in the red of a second file

    @classmethod
    def read(cls, path: Path) -> "ImageFile":
        data = read_bytes(path)
        if data.startswith(b"PKM 10"):
            alpha_path = path.with_name(f"{path.name}@alpha")
            if may_read(alpha_path) and alpha_path.exists():
                return cls(path, data, cls(alpha_path, read_bytes(alpha_path)))
        return cls(path, data)

    @property
    def is_png(self) -> bool:
        """Whether it is a PNG. Only a PNG may be decoded on any thread: the rest change the warning filters."""
        return self.data.startswith(png.START)

    def size(self) -> tuple[int, int]:
        """Return the width and height in its header. No pixel is decoded."""
        # A collection has hundreds of small PNGs, and Pillow takes as long to open one as to decode it.
        if self.is_png and len(self.data) >= 24:
            width, height = struct.unpack_from(">II", self.data, len(png.START))
            if 0 < width * height <= limits.IMAGE_PIXELS and max(width, height) <= limits.IMAGE_SIDE:
                return width, height
        with reading(self.path):
            data = unwrap(self.data)
            if level := largest_level(data):
                return level.size
            with _opened_by_pillow(data) as image:
                return image.size

    def decode(self) -> Decoded:
        with reading(self.path):
            data = unwrap(self.data)
            if level := largest_level(data):
                return self._with_alpha(level.decode())
            with _opened_by_pillow(data) as image:
                return Decoded(from_pillow(image))

    def to_image(self) -> Image.Image:
        """Return the image in RGBA. A PNG skips the copy that `decode` makes, a third of its time."""
        if not self.is_png:
            return Image.fromarray(self.decode().pixels)
        with reading(self.path), _opened_by_pillow(self.data) as image:
            image.load()
            return as_rgba(image)

    def first_rows(self, rows: int) -> "ImageFile | None":
        """Return a file that decodes to only the first rows of this one, or None if all must be decoded."""
        data = png.top_rows(self.data, rows) if self.is_png else None
        return None if data is None else self._replace(data=data)

    def _with_alpha(self, decoded: Decoded) -> Decoded:
        if self.alpha is not None:
            alpha = self.alpha.decode().pixels
            if alpha.shape != decoded.pixels.shape:
                raise AssetError(self.alpha.path, f"its size differs from that of {self.path.name}")
            decoded.pixels[..., 3] = alpha[..., 0]
        return decoded


@contextmanager
def _opened_by_pillow(data: bytes) -> Iterator[Image.Image]:
    is_png = data.startswith(png.START)
    with nullcontext() if is_png else warnings.catch_warnings(action="ignore"):
        with _pillow_errors_as_value_errors():
            image = png.open_png(data) if is_png else Image.open(BytesIO(data), "r", _PILLOW_FORMATS)
        check_size(*image.size)
        with _pillow_errors_as_value_errors(), image:
            yield image


@contextmanager
def _pillow_errors_as_value_errors() -> Iterator[None]:
    try:
        yield
    except UnidentifiedImageError:
        raise ValueError("not an image of a known format, or cut short in its header") from None
    except Image.DecompressionBombError:
        raise ValueError(f"the image is over the limit of {limits.IMAGE_PIXELS:,} pixels") from None
    except (*_PILLOW_ERRORS, ArithmeticError, ValueError) as error:
        raise ValueError(f"the image is cut short or damaged ({error})") from error
