"""Decompression that stops at a size known beforehand."""

import zlib

import zstandard

_WINDOW_BITS = {"zlib": 15, "gzip": 31}


def inflate(data: bytes, method: str, most: int) -> bytes:
    """Unpack at most `most + 1` bytes, so that the caller can tell an overlong stream. Raises ValueError."""
    try:
        if method == "zstd":
            return zstandard.ZstdDecompressor().stream_reader(data).read(most + 1)
        if method not in _WINDOW_BITS:
            raise ValueError(f"unknown compression {method!r}")
        stream = zlib.decompressobj(_WINDOW_BITS[method])
        unpacked = stream.decompress(data, most + 1)
    except (zlib.error, zstandard.ZstdError) as error:
        raise ValueError(f"the {method} data is damaged ({error})") from error
    if len(unpacked) <= most and not stream.eof:
        raise ValueError(f"the {method} data is cut short")
    return unpacked
