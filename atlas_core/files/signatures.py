"""A digest inside a generated file, which shows that nobody has edited the file since it was written."""

import hashlib
import struct
import zlib


def signed(data: bytes, context: bytes = b"") -> bytes:
    """Return a PNG, a GIF, indented JSON or XML with a comment that holds a digest of it and of `context`."""
    comment, ending = _comment(data, hashlib.blake2s(data + context, digest_size=8).hexdigest())
    place = len(data) - ending
    return data[:place] + comment + data[place:]


def is_signed(data: bytes, context: bytes = b"") -> bool:
    """Say whether these are exactly the bytes that `signed` returned for this context."""
    comment, ending = _comment(data, "0" * 16)
    place = len(data) - ending
    return data == signed(data[: place - len(comment)] + data[place:], context)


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
