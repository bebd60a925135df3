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
from atlas_core.files import read_bytes
from atlas_core.files.confinement import may_read
from atlas_core.textures import png
from atlas_core.textures.containers import largest_level, unwrap
from atlas_core.textures.pixels import Decoded, as_rgba, check_size, from_pillow

# TGA has no signature, so it is tried last.
_PILLOW_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP", "DDS", "PPM", "TGA")
# What Pillow's decoders raise on damaged data.
_DAMAGE = (OSError, SyntaxError, EOFError, struct.error, LookupError, TypeError, NotImplementedError)


class ImageFile(NamedTuple):
    """An image that has been read but not decoded."""

    path: Path
    data: bytes
    alpha: "ImageFile | None" = None  # ETC1 has no alpha, so cocos2d-x keeps it in the red of a second file

    @classmethod
    def read(cls, path: Path) -> "ImageFile":
        data = read_bytes(path)
        if data.startswith(b"PKM 10"):
            second = path.with_name(f"{path.name}@alpha")
            if may_read(second) and second.exists():
                return cls(path, data, cls(second, read_bytes(second)))
        return cls(path, data)

    @property
    def is_png(self) -> bool:
        """A PNG may be decoded on any thread. The others change the process's warning filters meanwhile."""
        return self.data.startswith(png.START)

    def size(self) -> tuple[int, int]:
        """Return the width and height in its header. No pixel is decoded."""
        # A collection has hundreds of small PNGs, and Pillow takes as long to open one as to decode it.
        if self.is_png and len(self.data) >= 24:
            width, height = struct.unpack_from(">II", self.data, len(png.START))
            if 0 < width * height <= limits.IMAGE_PIXELS and max(width, height) <= limits.IMAGE_SIDE:
                return width, height
        with _faults_of(self.path):
            data = unwrap(self.data)
            if level := largest_level(data):
                return level.size
            with _opened_by_pillow(data) as image:
                return image.size

    def decode(self) -> Decoded:
        with _faults_of(self.path):
            data = unwrap(self.data)
            if level := largest_level(data):
                return self._with_alpha(level.decode())
            with _opened_by_pillow(data) as image:
                return Decoded(from_pillow(image))

    def to_image(self) -> Image.Image:
        """Decode it as RGBA. For a PNG this spares the copy that `decode` makes, which is a third of its time."""
        if not self.is_png:
            return Image.fromarray(self.decode().pixels)
        with _faults_of(self.path), _opened_by_pillow(self.data) as image:
            image.load()
            return as_rgba(image)

    def top(self, rows: int) -> "ImageFile | None":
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


def read_image(path: Path) -> Decoded:
    return ImageFile.read(path).decode()


@contextmanager
def _faults_of(path: Path) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise AssetError(path, str(error)) from error


@contextmanager
def _opened_by_pillow(data: bytes) -> Iterator[Image.Image]:
    is_png = data.startswith(png.START)
    with nullcontext() if is_png else warnings.catch_warnings(action="ignore"):
        with _damage_explained():
            image = png.open_png(data) if is_png else Image.open(BytesIO(data), "r", _PILLOW_FORMATS)
        check_size(*image.size)
        with _damage_explained(), image:
            yield image


@contextmanager
def _damage_explained() -> Iterator[None]:
    try:
        yield
    except UnidentifiedImageError:
        raise ValueError("not an image of a known format, or cut short in its header") from None
    except Image.DecompressionBombError:
        raise ValueError(f"the image is over the limit of {limits.IMAGE_PIXELS:,} pixels") from None
    except (*_DAMAGE, ArithmeticError, ValueError) as error:
        raise ValueError(f"the image is cut short or damaged ({error})") from error
