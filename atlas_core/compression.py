"""Decompression that stops at a size known beforehand."""

import zlib
from collections.abc import Callable, Iterator

import zstandard

_WINDOW_BITS = {"zlib": 15, "gzip": 31}
_SLACK = 1 << 16  # bytes given to zlib beyond those asked of it, for its headers and its checksum


def inflate(data: bytes, method: str, max_bytes: int) -> bytes:
    """Decompress up to `max_bytes + 1` bytes, so that the caller can detect overlong data. Raises ValueError."""
    return b"".join(inflate_in_pieces(data, method, max_bytes, max_bytes + 1))


def inflate_in_pieces(data: bytes, method: str, max_bytes: int, size: int) -> Iterator[bytes]:
    """Yield what `inflate` returns, `size` bytes at a time. The last piece may be shorter, or up to twice as long."""
    left = max_bytes + 1
    try:
        read = _reader(data, method)
        while left:
            # Only a short read shows where zstd data ends, so the last one must reach past the expected end.
            wanted = size if left >= 2 * size else left
            piece = read(wanted)
            left = left - wanted if len(piece) == wanted else 0
            yield piece
    except (zlib.error, zstandard.ZstdError) as error:
        raise ValueError(f"the {method} data is damaged ({error})") from error


def _reader(data: bytes, method: str) -> Callable[[int], bytes]:
    if method == "zstd":
        return zstandard.ZstdDecompressor().stream_reader(data).read
    if method not in _WINDOW_BITS:
        raise ValueError(f"unknown compression {method!r}")
    return _ZlibReader(data, method).read


class _ZlibReader:
    def __init__(self, data: bytes, method: str) -> None:
        self._unread, self._method = memoryview(data), method
        self._stream = zlib.decompressobj(_WINDOW_BITS[method])

    def read(self, size: int) -> bytes:
        """Return `size` bytes, or fewer at the end of the stream."""
        parts = []
        while size and not self._stream.eof:
            given = self._unread[: size + _SLACK]  # zlib copies any input that it leaves unused
            part = self._stream.decompress(given, size)
            if not given and not part:
                raise ValueError(f"the {self._method} data is cut short")
            self._unread = self._unread[len(given) - len(self._stream.unconsumed_tail) :]
            size -= len(part)
            parts.append(part)
        return b"".join(parts)
