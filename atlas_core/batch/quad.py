"""The quad layout: cocos2d-x's V3F_C4B_T2F_Quad."""

import numpy as np
from numpy.typing import NDArray

from atlas_core.textures.pixels import premultiply

VERTEX = np.dtype([("position", "<f4", 3), ("color", "u1", 4), ("uv", "<f4", 2)])
QUAD = np.dtype([(corner, VERTEX) for corner in ("tl", "bl", "tr", "br")])
"""The numpy dtype of one quad, as cocos2d-x's `V3F_C4B_T2F_Quad`.

It has the corners `tl`, `bl`, `tr` and `br`. Each has a `position` of three floats, a premultiplied `color` of four
bytes, and a `uv`, whose v is 0 at the top.
"""
RAW_QUAD = np.dtype((np.void, QUAD.itemsize))  # numpy copies this whole, but copies a QUAD field by field

Quads = NDArray[np.void]
PackedColors = NDArray[np.uint32]  # Each is the four bytes of a premultiplied colour.
PACKED_WHITE = np.uint32(0xFFFFFFFF)


def corner_points(quads: Quads) -> NDArray[np.complex64]:
    """Return a live (quads, 4) view of each corner's x + iy, which numpy adds several times faster than pairs."""
    return quads.view(np.complex64).reshape(-1, 4, 3)[..., 0]


def corner_uv(quads: Quads) -> NDArray[np.complex64]:
    """Return a live (quads, 4) view of each corner's u + iv."""
    return quads.view(np.complex64).reshape(-1, 4, 3)[..., 2]


def corner_depths(quads: Quads) -> NDArray[np.float32]:
    return quads.view(np.float32).reshape(-1, 4, 6)[..., 2]


def corner_colors(quads: Quads) -> NDArray[np.uint8]:
    return quads.view(np.uint8).reshape(-1, 4, 24)[..., 12:16]


def corner_packed_colors(quads: Quads) -> PackedColors:
    """Return a live (quads, 4) view of each corner's colour."""
    return quads.view(np.uint32).reshape(-1, 4, 6)[..., 3]


def pack_colors(straight: NDArray[np.uint8]) -> PackedColors:
    """Premultiply and pack an array of colours, whose last axis is red, green, blue and alpha."""
    pixels = premultiply(straight.reshape(1, -1, 4)) if straight.size else straight
    return pixels.view(np.uint32).reshape(straight.shape[:-1])


def make_quads(
    points: NDArray[np.complexfloating],
    uv: NDArray[np.complexfloating],
    colors: NDArray[np.uint8] | None = None,
    z: NDArray[np.floating] | None = None,
) -> Quads:
    """Return quads made of (n, 4) corners and texture coordinates, as x + iy, and one premultiplied colour each."""
    words = np.zeros((len(points), 4, 6), np.float32)
    pairs = words.view(np.complex64)
    pairs[..., 0], pairs[..., 2] = points, uv
    if z is not None:
        words[..., 2] = z[:, None]
    rgba = PACKED_WHITE if colors is None else np.ascontiguousarray(colors).view(np.uint32)
    words.view(np.uint32)[..., 3] = rgba
    return np.frombuffer(words, QUAD)
