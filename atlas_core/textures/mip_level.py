"""What the readers of texture containers share. Faults raise ValueError."""

import struct
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from atlas_core.textures.blocks import Encoding
from atlas_core.textures.pixels import Decoded, check_size

K = TypeVar("K")

NO_PVRTC_II = "PVRTC-II is not supported; export the texture as PNG, ETC2 or PVRTC"


@dataclass(frozen=True)
class MipLevel:
    """The largest mip level of a texture: what the header says of it, and the bytes from its start on."""

    encoding: Encoding
    data: bytes
    size: tuple[int, int]
    stored_size: tuple[int, int] | None = None  # set if the data is padded beyond `size`
    premultiplied: bool = False
    bottom_up: bool = False
    right_to_left: bool = False

    def __post_init__(self) -> None:
        check_size(*self.size)

    def decode(self) -> Decoded:
        width, height = self.size
        pixels = self.encoding.decode(self.data, *(self.stored_size or self.size))[:height, :width]
        if self.bottom_up:
            pixels = pixels[::-1]
        if self.right_to_left:
            pixels = pixels[:, ::-1]
        return Decoded(pixels, self.encoding.pixel_format, self.premultiplied or self.encoding.premultiplied)


def header_fields(layout: str, data: bytes, offset: int = 0) -> tuple[Any, ...]:
    if len(data) < offset + struct.calcsize(layout):
        raise ValueError("the file is cut short in its header")
    return struct.unpack_from(layout, data, offset)


def encoding_in(table: Mapping[K, Encoding], key: K, container: str) -> Encoding:
    if key not in table:
        raise ValueError(f"{container} pixel format {key!r} is not supported")
    return table[key]
