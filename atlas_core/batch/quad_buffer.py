"""QuadBuffer: the vertex and index buffers behind a TextureAtlas or a SpriteBatch."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from atlas_core import llvmpipe
from atlas_core.arcade_internals import open_gl
from atlas_core.batch.quad import QUAD
from atlas_core.gpu import draw_stats

if TYPE_CHECKING:
    from arcade import ArcadeContext, gl

# This many restart indices end a run. If a program has turned restarting off, they are a triangle of no area.
_RESTART_INDICES = 3
_MIN_ALLOCATION = 4096  # quads


class QuadBuffer:
    def __init__(self, ctx: ArcadeContext, capacity: int) -> None:
        from arcade.gl import BufferDescription

        first_vertices = np.arange(capacity, dtype=np.uint32)[:, None] * np.uint32(4)
        indices = first_vertices + np.array([0, 1, 2, 3, 2, 1], np.uint32)
        self._ctx, self.gl = ctx, open_gl()
        self._capacity = capacity
        self.allocated = capacity  # the quads that fit until the next `orphan`
        self._run_length = max(capacity, 1)  # quads between restarts
        if llvmpipe.in_use(ctx):
            self._run_length = llvmpipe.QUADS_IN_A_RUN
            restarts = np.arange(self._run_length, capacity, self._run_length).repeat(_RESTART_INDICES) * 6
            indices = np.insert(indices, restarts, ctx.primitive_restart_index % 2**32)
        self._vertices = ctx.buffer(reserve=capacity * QUAD.itemsize, usage="dynamic")
        self._indices = ctx.buffer(data=indices.tobytes())
        layout = BufferDescription(self._vertices, "3f 4f1 2f", ["position", "color", "uv"])
        self._geometry = ctx.geometry([layout], self._indices, ctx.TRIANGLES, index_element_size=4)
        self._program: gl.Program | None = None

    def orphan(self, count: int) -> None:
        """Discard the contents, before all the `count` quads that are drawn are written again.

        The driver then gives the buffer new memory, and need not wait for the draws that still read the old.
        llvmpipe clears that memory, so a buffer that is mostly unused does not ask for its whole capacity.
        """
        self.allocated = min(max(1 << count.bit_length(), _MIN_ALLOCATION), self._capacity)
        self._vertices.orphan(self.allocated * QUAD.itemsize)

    def write(self, quads: NDArray[Any], start: int = 0) -> None:
        """Upload a contiguous array that is laid out as quads. The caller makes sure that it fits."""
        gl, size = self.gl, quads.nbytes
        # arcade's own write makes a ctypes class for each new length, which outweighs a small copy.
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._vertices.glo)  # type: ignore[attr-defined]
        gl.glBufferSubData(gl.GL_ARRAY_BUFFER, start * QUAD.itemsize, size, quads.ctypes.data)
        draw_stats.bytes_uploaded += size

    def draw(self, program: gl.Program, count: int, start: int) -> None:
        """Draw `count` quads from index `start`. The program must already be in use."""
        first = 6 * start + start // self._run_length * _RESTART_INDICES
        stop = 6 * (start + count) + (start + count - 1) // self._run_length * _RESTART_INDICES
        gl = self.gl
        if program is not self._program:
            self._program = program
            self._vertex_array = self._geometry.instance(program).glo  # type: ignore[attr-defined]
        # The vertex array holds its indices already; arcade would bind them again.
        gl.glBindVertexArray(self._vertex_array)
        gl.glDrawElementsInstanced(gl.GL_TRIANGLES, stop - first, gl.GL_UNSIGNED_INT, 4 * first, 1)
        draw_stats.calls += 1
        draw_stats.quads += count

    def delete(self) -> None:
        self._geometry.flush()
        self._vertices.delete()
        self._indices.delete()
        self._ctx.gc()  # This frees the vertex arrays that `flush` let go of.
