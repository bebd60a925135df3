"""A digest inside a generated file, which shows that nobody has edited the file since it was written."""

import hashlib
import struct
import zlib


def signed(data: bytes, context: bytes = b"") -> bytes:
    """Return a PNG, a GIF, indented JSON or XML with a comment that holds a digest of it and of `context`."""
    comment, trailer_size = _comment(data, hashlib.blake2s(data + context, digest_size=8).hexdigest())
    position = len(data) - trailer_size
    return data[:position] + comment + data[position:]


def is_signed(data: bytes, context: bytes = b"") -> bool:
    """Return whether these are exactly the bytes that `signed` returned for this context."""
    comment, trailer_size = _comment(data, "0" * 16)
    position = len(data) - trailer_size
    return data == signed(data[: position - len(comment)] + data[position:], context)


def _comment(data: bytes, digest: str) -> tuple[bytes, int]:
    """Return a comment in the file's format, and how many of the file's last bytes must follow it."""
    text = f"Quadhop {digest}".encode()
    if data.startswith(b"\x89PNG"):
        chunk = b"tEXtSoftware\0" + text
        return struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)), 12
    if data.startswith(b"GIF"):
        return b"!\xfe" + bytes([len(text)]) + text + b"\0", len(b";")
    if data.startswith(b"{"):
        return b',\n "generator": "' + text + b'"', len(b"\n}\n")
    return b"<!-- " + text + b" -->\n", 0
