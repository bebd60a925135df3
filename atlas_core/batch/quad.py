"""The quad layout: cocos2d-x's V3F_C4B_T2F_Quad."""

import numpy as np
from numpy.typing import NDArray

VERTEX = np.dtype([("position", "<f4", 3), ("color", "u1", 4), ("uv", "<f4", 2)])
QUAD = np.dtype([(corner, VERTEX) for corner in ("tl", "bl", "tr", "br")])

Quads = NDArray[np.void]


def corner_points(quads: Quads) -> NDArray[np.complex64]:
    """A live (quads, 4) view of each corner's x + iy, which numpy adds several times faster than pairs."""
    return quads.view(np.complex64).reshape(-1, 4, 3)[..., 0]


def make_quads(
    points: NDArray[np.complexfloating],
    uv: NDArray[np.complexfloating],
    colors: NDArray[np.uint8] | int = 255,
    z: NDArray[np.floating] | float = 0.0,
) -> Quads:
    """Quads from (n, 4) corners and texture coordinates, each as x + iy, and a premultiplied colour each."""
    quads = np.empty(len(points), QUAD)
    vertices = quads.view(VERTEX).reshape(-1, 4)
    pairs = quads.view(np.complex64).reshape(-1, 4, 3)
    pairs[..., 0], pairs[..., 2] = points, uv
    vertices["position"][..., 2] = np.reshape(z, (-1, 1))
    rgba = np.full((1, 4), colors, np.uint8) if isinstance(colors, int) else np.ascontiguousarray(colors)
    quads.view(np.uint32).reshape(-1, 4, 6)[..., 3] = rgba.view(np.uint32)
    return quads
