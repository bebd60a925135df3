"""Working on the chunks of a PNG file, to open it quickly and to decode only its top rows."""

import struct
from collections.abc import Iterator
from io import BytesIO
from zlib import crc32

from PIL.PngImagePlugin import PngImageFile

START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
_SIGNATURE_BYTES, _HEADER_END = 8, 33
_DEPTH, _COLOR_TYPE, _INTERLACE = 24, 25, 28  # byte offsets in the file
_GREY, _RGB = 0, 2
_PIXEL_CHUNKS = b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND"


def open_png(data: bytes) -> PngImageFile:
    """Open a PNG without its metadata, because Pillow refuses a file whose text is large or has a wrong checksum.

    `Image.open` would also import the plugins of five formats, which takes longer than a small map's load.
    """
    chunks = list(_pixel_chunks(data))
    image = PngImageFile(BytesIO(b"".join([data[:_SIGNATURE_BYTES], *chunks])))
    # Pillow brings the pixels to eight bits, but leaves the transparent colour as the file has it.
    depth = data[_DEPTH]
    color_key = next((chunk[8:-4] for chunk in chunks if _chunk_type(chunk) == b"tRNS"), None)
    if color_key and data[_COLOR_TYPE] == _GREY and depth in (1, 2, 4):
        image.info["transparency"] = color_key[1] * 255 // (2**depth - 1)
    elif color_key and data[_COLOR_TYPE] == _RGB and depth == 16:
        image.info["transparency"] = tuple(color_key[:6:2])
    return image


def top_rows(data: bytes, rows: int) -> bytes | None:
    """Return a PNG that decodes to only the first rows of this one, or None if all must be decoded.

    A PNG holds its rows in order, so it is enough to lower the height in its header. Its checksums show that the
    rest is intact.
    """
    chunks = list(_pixel_chunks(data))
    is_intact = all(struct.pack(">I", crc32(chunk[4:-4])) == chunk[-4:] for chunk in chunks)
    if not is_intact or _chunk_type(chunks[-1]) != b"IEND" or data[_INTERLACE]:
        return None
    header = data[12:20] + struct.pack(">I", rows) + data[24:29]
    return data[:12] + header + struct.pack(">I", crc32(header)) + data[_HEADER_END:]


def _chunk_type(chunk: memoryview) -> bytes:
    return bytes(chunk[4:8])


def _pixel_chunks(data: bytes) -> Iterator[memoryview]:
    """Yield each chunk that the pixels depend on, with its length, name and checksum. The last may be cut short."""
    view, start = memoryview(data), _SIGNATURE_BYTES
    while start + 8 <= len(data):
        length, name = struct.unpack_from(">I4s", data, start)
        if name in _PIXEL_CHUNKS:
            yield view[start : start + length + 12]
        if name == b"IEND":
            return
        start += length + 12
