"""An image's size from its header, so that a map of too many pixels is refused before any is decoded."""

import struct
import warnings
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from PIL import Image

from atlas_core import limits
from atlas_core.files.confinement import may_read

_PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
_OTHER_FORMATS = ("JPEG", "GIF", "BMP", "TIFF", "WEBP", "DDS", "PPM", "TGA")


def pixels_in(image: Path | bytes) -> int:
    """0 if the header does not tell, or the image is too large by itself: decoding it then says why."""
    try:
        if isinstance(image, Path) and not (may_read(image) and image.is_file()):
            return 0
        with image.open("rb") if isinstance(image, Path) else BytesIO(image) as stream:
            width, height = _size(stream)
    except Exception:  # Pillow's readers raise nearly anything on a damaged header
        return 0
    return width * height if width * height <= limits.IMAGE_PIXELS else 0


def _size(stream: BinaryIO) -> tuple[int, int]:
    # A collection has hundreds of small PNGs, and Pillow takes as long to open one as to decode it.
    if stream.read(len(_PNG_START)) == _PNG_START:
        return struct.unpack(">II", stream.read(8))
    with warnings.catch_warnings(action="ignore"), Image.open(stream, "r", _OTHER_FORMATS) as image:
        return image.width, image.height
