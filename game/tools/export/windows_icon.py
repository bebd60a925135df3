"""The icon inside a Windows program.

The runtime is built with uncompressed icons of fixed sizes. So another icon has the same length, and can be written
over them on any system, without moving anything else in the file.
"""

import struct
from pathlib import Path

from PIL import Image

from game.campaigns.art.branding import read_icons

_SIDES = 16, 32, 48, 256
_BITMAP_HEADER = struct.Struct("<IiiHH24x")  # its own size, the width, twice the height, planes and bits
_FILE_HEADER = struct.Struct("<HHH")  # zero, the type and the number of pictures
_FILE_ENTRY = struct.Struct("<BB2xHHII")  # the width, the height, planes, bits, the length and the offset
_ICON_TYPE, _PLANES, _BITS = 1, 1, 32


def _bitmap(picture: Image.Image) -> bytes:
    """Return a picture as Windows keeps an icon: rows from the bottom up, and a mask that alpha makes needless."""
    side = picture.width
    header = _BITMAP_HEADER.pack(_BITMAP_HEADER.size, side, 2 * side, _PLANES, _BITS)
    mask_row = (side + 31) // 32 * 4
    pixels = picture.transpose(Image.Transpose.FLIP_TOP_BOTTOM).tobytes("raw", "BGRA")
    return header + pixels + bytes(mask_row * side)


def icon_file() -> bytes:
    """Return the game's icon as an .ico file."""
    bitmaps = [_bitmap(picture) for picture in read_icons(None, _SIDES)]
    entries, offset = [], _FILE_HEADER.size + _FILE_ENTRY.size * len(_SIDES)
    for side, bitmap in zip(_SIDES, bitmaps, strict=True):
        # A side of 256 is written as 0.
        entries.append(_FILE_ENTRY.pack(side % 256, side % 256, _PLANES, _BITS, len(bitmap), offset))
        offset += len(bitmap)
    return b"".join([_FILE_HEADER.pack(0, _ICON_TYPE, len(_SIDES)), *entries, *bitmaps])


def with_icon(program: bytes, icon: Path | None) -> bytes:
    """Return a runtime's program with a campaign's icon, or else the game's, in place of the one that it has."""
    for bitmap in map(_bitmap, read_icons(icon, _SIDES)):
        before, header, after = program.partition(bitmap[: _BITMAP_HEADER.size])
        if header:
            program = before + bitmap + after[len(bitmap) - len(header) :]
    return program
