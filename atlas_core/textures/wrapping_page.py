"""A page that lives on the GPU alone, for a picture that its owner can make again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from atlas_core.gpu import GpuSlot, current_context
from atlas_core.textures.pixels import Pixels

if TYPE_CHECKING:
    from arcade import ArcadeContext, gl


class WrappingPage:
    """It is filtered linearly, and its opposite edges are neighbours."""

    def __init__(self) -> None:
        self.size = 1, 1
        self._gpu: GpuSlot[gl.Texture2D] = GpuSlot()

    @property
    def kept(self) -> bool:
        """Whether the present context has what was written."""
        return self._gpu.belongs_to(current_context())

    def resize(self, size: tuple[int, int]) -> None:
        """Its pixels are lost."""
        self.release()
        self.size = size

    def write(self, premultiplied: Pixels, x: int, y: int) -> None:
        height, width, _ = premultiplied.shape
        texture = self._gpu.get(current_context(), self._make)
        texture.write(premultiplied.reshape(-1).data, viewport=(x, y, width, height))

    def bind(self, ctx: ArcadeContext, *, linear: bool = True) -> None:
        self._gpu.get(ctx, self._make).use(0)

    def release(self) -> None:
        self._gpu.release()

    def _make(self, ctx: ArcadeContext) -> gl.Texture2D:
        return ctx.texture(self.size, filter=(ctx.LINEAR, ctx.LINEAR), wrap_x=ctx.REPEAT, wrap_y=ctx.REPEAT)
