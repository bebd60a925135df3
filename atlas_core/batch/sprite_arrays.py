"""The state of many sprites as arrays, and turning those arrays into quads."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from atlas_core.batch.quad import Quads, make_quads
from atlas_core.frames.frame import SpriteFrame

Columns = Mapping[str, NDArray[Any]]
Indices = NDArray[np.intp]
Points = NDArray[np.complex64]
_RIGHT, _UP = np.complex64(1), np.complex64(1j)

# This gives each column's type and default. `parent` is a row, or -1 for none.
COLUMNS: dict[str, tuple[type, Any]] = {
    "position": (np.float32, (0.0, 0.0)),
    "anchor": (np.float32, (0.5, 0.5)),
    "scale": (np.float32, (1.0, 1.0)),
    "rotation": (np.float32, 0.0),
    "color": (np.uint8, (255, 255, 255)),
    "opacity": (np.uint8, 255),
    "flip_x": (np.bool_, False),
    "flip_y": (np.bool_, False),
    "visible": (np.bool_, True),
    "z_order": (np.float32, 0),
    "frame": (np.int32, 0),
    "parent": (np.int32, -1),
}


def _complex(pairs: NDArray[np.float32]) -> NDArray[np.complex64]:
    return np.ascontiguousarray(pairs).view(np.complex64)[..., 0]


class FrameTable:
    """Gives each frame a number, and holds the frames' corners as arrays. A mesh has a quad for each triangle."""

    def __init__(self) -> None:
        self.frames: list[SpriteFrame] = []
        self.has_meshes = False
        self._numbers: dict[SpriteFrame, int] = {}
        self._cached_arrays: tuple[object, tuple[NDArray[Any], ...]] | None = None

    def number(self, frame: SpriteFrame) -> int:
        if frame not in self._numbers:
            self._numbers[frame] = len(self.frames)
            self.frames.append(frame)
            self.has_meshes |= frame.mesh is not None
        return self._numbers[frame]

    def arrays(self) -> tuple[NDArray[Any], ...]:
        """Return each frame's size, first quad and quad count; then each quad's corner x, corner y (up) and uv."""
        version = len(self.frames), self.frames[0].texture.size
        if self._cached_arrays is None or self._cached_arrays[0] != version:
            corners = [frame.corners() for frame in self.frames]
            counts = np.array([len(own) // 4 for own in corners])
            sizes = np.array([frame.source_size for frame in self.frames], np.float32)
            pages = np.repeat([frame.texture.size for frame in self.frames], counts, axis=0)
            flat = np.array([corner for own in corners for corner in own], np.float32)
            x, y, u, v = flat.reshape(-1, 4, 4).transpose(2, 0, 1)
            uv = (u / pages[:, :1] + 1j * v / pages[:, 1:]).astype(np.complex64)
            up = np.repeat(sizes[:, 1:], counts, axis=0) - y
            self._cached_arrays = version, (sizes, np.cumsum(counts) - counts, counts, x.copy(), up, uv)
        return self._cached_arrays[1]


class SpriteQuads(NamedTuple):
    quads: Quads
    owners: Indices  # the row of each quad
    offsets: Points  # from each sprite's position to its corners
    nested: bool  # whether any sprite has a parent


def _paint_order(z_orders: NDArray[np.float32], parents: NDArray[np.int32]) -> Indices:
    """Return the rows sorted by z order among siblings. A child whose z is below zero comes before its parent."""
    by_z = np.argsort(z_orders, kind="stable")
    if parents.max() < 0:
        return by_z
    children: dict[int, list[int]] = {}
    for row, parent in zip(by_z.tolist(), parents[by_z].tolist(), strict=True):
        children.setdefault(parent, []).append(row)

    def subtree(row: int) -> Iterator[int]:
        own = children.get(row, ())
        yield from (member for child in own if z_orders[child] < 0 for member in subtree(child))
        yield row
        yield from (member for child in own if z_orders[child] >= 0 for member in subtree(child))

    return np.array([member for root in children[-1] for member in subtree(root)])


def _inherit(
    parents: NDArray[np.int32], right: Points, up: Points, corner: Points, visible: NDArray[np.bool_]
) -> None:
    """Carry each child's axes and corner from its parent's space into the world's, a generation at a time."""
    generation = parents < 0
    while (generation := (parents >= 0) & generation[parents]).any():
        above = parents[generation]
        for vector in (right, up, corner):
            vector[generation] = vector[generation].real * right[above] + vector[generation].imag * up[above]
        corner[generation] += corner[above]
        visible[generation] &= visible[above]


def build_quads(columns: Columns, table: FrameTable) -> SpriteQuads:
    """Return the quads of the visible sprites, in paint order. There must be at least one row.

    A screenful of sprites costs as much as its number of numpy calls, so features that no sprite uses are skipped.
    """
    sizes, firsts, counts, corner_x, corner_y, uv = table.arrays()
    frames, parents, visible = columns["frame"], columns["parent"], columns["visible"]
    if frames.view(np.uint32).max() >= len(sizes):
        raise IndexError("a frame id did not come from this batch's frame_id")
    # Find each sprite's own x and y axes in the world, and its bottom left corner, all as x + iy.
    size, scale = sizes.take(frames, 0), columns["scale"]
    right, up = scale[:, 0] * _RIGHT, scale[:, 1] * _UP
    if np.count_nonzero(columns["rotation"]):
        turn = np.exp(np.radians(columns["rotation"]) * -_UP).round(7)
        right, up = right * turn, up * turn
    position, pivot = _complex(columns["position"]), columns["anchor"] * size
    corner = -(pivot[:, 0] * right + pivot[:, 1] * up)  # relative to the position
    if nested := parents.max() >= 0:
        corner, visible = corner + position, visible.copy()
        _inherit(parents, right, up, corner, visible)
        corner -= position
    # A flip mirrors the picture in its own box and leaves the children alone, so it comes after them.
    for side, (flipped, axis) in enumerate(((columns["flip_x"], right), (columns["flip_y"], up))):
        if np.count_nonzero(flipped):
            corner += flipped * size[:, side] * axis
            np.negative(axis, out=axis, where=flipped)

    if nested or np.count_nonzero(columns["z_order"]):
        owners = _paint_order(columns["z_order"], parents)
        owners = owners[visible[owners]]
    else:
        owners = visible.nonzero()[0]
    rows = frames.take(owners)
    if table.has_meshes:
        each = counts[rows]
        rows = np.repeat(firsts[rows] - np.cumsum(each) + each, each) + np.arange(each.sum())
        owners = np.repeat(owners, each)
    by_owner = owners[:, None]
    offsets = corner_x.take(rows, 0) * right.take(by_owner) + corner_y.take(rows, 0) * up.take(by_owner)
    offsets += corner.take(by_owner)
    colors = np.empty((len(owners), 4), np.uint8)
    colors[:, 3:] = opacity = columns["opacity"].take(by_owner).astype(np.uint16)
    colors[:, :3] = (columns["color"].take(owners, 0) * opacity + 127) // 255
    quads = make_quads(offsets + position.take(by_owner), uv.take(rows, 0), colors)
    return SpriteQuads(quads, owners, offsets, bool(nested))
