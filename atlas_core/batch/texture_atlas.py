"""TextureAtlas: a buffer of quads that share a texture."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from atlas_core.batch.draw_state import BLEND_NORMAL, BlendFunc, DrawState, Page
from atlas_core.batch.quad import QUAD, RAW_QUAD, PackedColors, Quads, corner_packed_colors
from atlas_core.batch.quad_buffer import QuadBuffer
from atlas_core.batch.shader import Uniforms, camera_uniforms
from atlas_core.gpu import GpuSlot, current_context
from atlas_core.textures.page_stack import PageStack
from atlas_core.textures.texture import WHITE, Texture2D

if TYPE_CHECKING:
    from arcade import ArcadeContext

_EMPTY = np.zeros((), RAW_QUAD)


def _raw(quads: Quads | np.void | Sequence[np.void]) -> Quads:
    if isinstance(quads, np.ndarray) and quads.dtype is QUAD and quads.strides == (QUAD.itemsize,):
        return np.ndarray(len(quads), RAW_QUAD, quads)
    array = np.asarray(quads) if np.size(quads) else np.zeros(0, QUAD)
    if array.dtype != QUAD:
        raise TypeError(f"expected quads of dtype QUAD, not {array.dtype}")
    return np.ascontiguousarray(array).reshape(-1).view(RAW_QUAD)


def _single_quad(quad: Quads | np.void) -> Quads | np.void:
    if np.size(quad) != 1:
        raise ValueError(f"expected one quad, not {np.size(quad)}")
    return quad


def _checked_range(start: int, amount: int, limit: int, limit_name: str) -> tuple[int, int]:
    start, amount = operator.index(start), operator.index(amount)
    if start < 0 or amount < 0 or start + amount > limit:
        raise IndexError(f"{amount} quads from index {start} are not within the {limit_name} of {limit}")
    return start, start + amount


class TextureAtlas:
    """A buffer of quads that are drawn in one call. The name is cocos2d-x's; the packed picture is its `texture`.

    The first `total_quads` of its `capacity` slots are drawn. An index or an amount that does not fit raises
    `IndexError` and changes nothing. Quads that are not of the dtype `QUAD` raise `TypeError`.
    """

    def __init__(self, texture: Texture2D | PageStack | None, capacity: int) -> None:
        self.texture: Page | None = texture
        """The page that the quads show. None is plain white."""
        self.blend_func: BlendFunc = BLEND_NORMAL
        """How the quads are blended: `BLEND_NORMAL`, `BLEND_ADD` or `BLEND_SCREEN`."""
        self._slots = np.zeros(0, RAW_QUAD)
        self._total = 0
        self._dirty: tuple[int, int] | None = None
        self._gpu: GpuSlot[QuadBuffer] = GpuSlot()
        self.resize_capacity(capacity)
        self.dirty = True

    @property
    def capacity(self) -> int:
        """The number of slots. Only `resize_capacity` and assigning to `quads` change it."""
        return len(self._slots)

    @property
    def total_quads(self) -> int:
        """The number of slots that are drawn, counted from the first."""
        return self._total

    @property
    def quads(self) -> Quads:
        """A live array of every slot. Getting it marks all slots dirty; after a later write to it, set `dirty`.

        Assigning replaces the contents, and grows the capacity if needed.
        """
        self.dirty = True
        return self._slots.view(QUAD)

    @quads.setter
    def quads(self, quads: Quads) -> None:
        new = _raw(quads)
        if len(new) > self.capacity:
            self.resize_capacity(max(len(new), self.capacity * 4 // 3))
        self._slots[: len(new)] = new
        self._erase(len(new), self._total)
        self._total = len(new)
        self._mark_dirty(0, self._total)

    @property
    def dirty(self) -> bool:
        """Whether the next draw uploads anything."""
        return self._dirty is not None

    @dirty.setter
    def dirty(self, value: bool) -> None:
        self._dirty = (0, self.capacity) if value else None

    def update_quad(self, quad: Quads | np.void, index: int) -> None:
        """Overwrite one slot, raising the total to include it."""
        self.update_quads(_single_quad(quad), operator.index(index))

    updateQuad = update_quad
    """This is `update_quad` under cocos2d-x's name."""

    def update_quads(self, quads: Quads | np.void, index: int | Sequence[int] | NDArray[Any] = 0) -> None:
        """Overwrite a run of slots from `index`, or the slots in an array of indices."""
        new = _raw(quads)
        if isinstance(index, int | np.integer):
            start, stop = _checked_range(int(index), len(new), self.capacity, "capacity")
            self._slots[start:stop] = new
        else:
            slots = np.asarray(index)
            if slots.shape != new.shape or (len(new) and slots.dtype.kind not in "iu"):
                raise IndexError(f"expected a whole-number index for each of the {len(new)} quads")
            if not len(new):
                return
            lowest, highest = slots.item(slots.argmin()), slots.item(slots.argmax())  # quicker than min, max
            start, stop = _checked_range(lowest, highest + 1 - lowest, self.capacity, "capacity")
            self._slots[slots] = new
        if len(new):
            self._mark_dirty(min(start, self._total), stop)
            self._total = max(self._total, stop)

    def insert_quad(self, quad: Quads | np.void, index: int) -> None:
        """Insert one quad before `index`, which may be the total."""
        self.insert_quads(_single_quad(quad), index)

    def insert_quads(self, quads: Quads | np.void, index: int) -> None:
        """Insert quads before `index`, which may be the total."""
        new = _raw(quads)
        start, _ = _checked_range(index, 0, self._total, "total")
        _, total = _checked_range(self._total, len(new), self.capacity, "capacity")
        self._slots[start:total] = np.concatenate([new, self._slots[start : self._total]])
        self._total = total
        self._mark_dirty(start, total)

    def move_quad(self, old_index: int, new_index: int) -> None:
        """Take one quad out and put it back so that it ends at `new_index`."""
        self.move_quads(old_index, 1, new_index)

    def move_quads(self, old_index: int, amount: int, new_index: int) -> None:
        """Move a block so that it starts at `new_index`; the others close up."""
        old, old_stop = _checked_range(old_index, amount, self._total, "total")
        new, new_stop = _checked_range(new_index, amount, self._total, "total")
        if old != new:
            start, stop = min(old, new), max(old_stop, new_stop)
            self._slots[start:stop] = np.roll(self._slots[start:stop], new - old)
            self._mark_dirty(start, stop)

    def move_tail(self, index: int, new_index: int) -> None:
        """Copy the quads from `index` to the total over those from `new_index`. The total stays."""
        _checked_range(index, 0, self._total, "total")
        start, stop = _checked_range(new_index, self._total - index, self.capacity, "capacity")
        self._slots[start:stop] = self._slots[index : self._total].copy()
        self._mark_dirty(start, stop)

    def remove_quad(self, index: int) -> None:
        """Remove one quad and close the gap."""
        self.remove_quads(index, 1)

    def remove_quads(self, index: int, amount: int) -> None:
        """Remove a block and close the gap."""
        start, stop = _checked_range(index, amount, self._total, "total")
        total = self._total - (stop - start)
        self._slots[start:total] = self._slots[stop : self._total]
        self._erase(total, self._total)
        self._mark_dirty(start, self._total)
        self._total = total

    def remove_all_quads(self) -> None:
        """Blank every slot, and set the total to 0. The capacity stays."""
        self._erase(0, self.capacity)
        self._total = 0
        self.dirty = True

    def resize_capacity(self, capacity: int) -> None:
        """Change the number of slots. The quads that fit are kept, and new slots are empty."""
        if operator.index(capacity) < 0:
            raise ValueError(f"the capacity cannot be {capacity}")
        if capacity != self.capacity:
            slots, kept = np.zeros(capacity, RAW_QUAD), min(capacity, self.capacity)
            slots[:kept] = self._slots[:kept]
            self._slots, self._total = slots, min(self._total, len(slots))
            self.release()

    def increase_total_quads(self, amount: int) -> None:
        """Draw `amount` more slots, as written through `quads` or `move_tail`."""
        start, self._total = _checked_range(self._total, amount, self.capacity, "capacity")
        self._mark_dirty(start, self._total)

    def fill_with_empty_quads(self, index: int, amount: int) -> None:
        """Blank a run of slots. The total stays."""
        start, stop = _checked_range(index, amount, self.capacity, "capacity")
        self._erase(start, stop)
        self._mark_dirty(start, stop)

    def draw_quads(self, count: int | None = None, start: int = 0) -> None:
        """Draw all the quads, or `count` from `start`, through the arcade camera in use."""
        amount = self._total - start if count is None else count
        start, stop = _checked_range(start, amount, self._total, "total")
        if stop > start:
            ctx = current_context()
            with DrawState(ctx, self.blend_func) as state:
                render_quads(self, state, camera_uniforms(ctx), stop - start, start)

    def release(self) -> None:
        """Free the GPU's buffers now. The quads stay, and drawing makes the buffers again."""
        self._gpu.release()
        self.dirty = True

    def _upload(self, ctx: ArcadeContext) -> QuadBuffer:
        buffer = self._gpu.get(ctx, self._new_buffer)
        if self._dirty is not None:
            first, stop = self._dirty[0], min(self._dirty[1], self._total)
            if self._total > buffer.allocated:
                first, stop = 0, self._total
            if stop > first:
                if stop - first == self._total:
                    buffer.orphan(self._total)
                buffer.write(self._slots[first:stop], first)
            self._dirty = None
        return buffer

    def _new_buffer(self, ctx: ArcadeContext) -> QuadBuffer:
        self.dirty = True
        return QuadBuffer(ctx, self.capacity)

    def _mark_dirty(self, start: int, stop: int) -> None:
        if stop > start:
            first, last = self._dirty or (start, stop)
            self._dirty = min(first, start), max(last, stop)

    def _erase(self, start: int, stop: int) -> None:
        self._slots[start:stop] = _EMPTY

    def __repr__(self) -> str:
        return f"<TextureAtlas {self._total} of {self.capacity} quads, texture={self.texture!r}>"


def drawn_quads(atlas: TextureAtlas) -> Quads:
    """Return the quads that are drawn, for reading only. Unlike `quads`, this marks nothing dirty."""
    return atlas._slots[: atlas._total]


def recolor_quads(atlas: TextureAtlas, slots: NDArray[np.int64], colors: PackedColors) -> None:
    """Give each of these drawn quads one colour."""
    corners = corner_packed_colors(drawn_quads(atlas))
    differs = corners[:, 0][slots] != colors
    slots, colors = slots[differs], colors[differs]
    for corner in corners.T:
        corner[slots] = colors
    if len(slots) == 1:
        atlas._mark_dirty(slots.item(), slots.item() + 1)
    elif len(slots):
        atlas.dirty = True  # The buffer is then orphaned, so that a GPU need not finish the last frame first.


def render_quads(
    atlas: TextureAtlas, state: DrawState, uniforms: Uniforms, count: int, start: int = 0
) -> None:
    """Upload and draw an atlas within a shared DrawState. This is a function, so that it is no public method."""
    atlas._upload(state.ctx).draw(state.use(atlas.texture or WHITE, uniforms), count, start)
