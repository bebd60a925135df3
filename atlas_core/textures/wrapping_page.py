"""A page that lives on the GPU alone, for a picture that its owner can make again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from atlas_core.gpu import GpuSlot, current_context
from atlas_core.textures.pixels import Pixels

if TYPE_CHECKING:
    from arcade import ArcadeContext, gl


class WrappingPage:
    """A linearly filtered texture whose opposite edges wrap around to meet."""

    def __init__(self) -> None:
        self.size = 1, 1
        self._gpu: GpuSlot[gl.Texture2D] = GpuSlot()

    @property
    def kept(self) -> bool:
        """Whether the current context still has the pixels that were written."""
        return self._gpu.belongs_to(current_context())

    def resize(self, size: tuple[int, int]) -> None:
        """Change the size, which discards the pixels."""
        self.release()
        self.size = size

    def write(self, premultiplied: Pixels, x: int, y: int) -> None:
        height, width, _ = premultiplied.shape
        texture = self._gpu.get(current_context(), self._create_texture)
        texture.write(premultiplied.reshape(-1).data, viewport=(x, y, width, height))

    def bind(self, ctx: ArcadeContext, *, linear: bool = True) -> None:
        self._gpu.get(ctx, self._create_texture).use(0)

    def release(self) -> None:
        self._gpu.release()

    def _create_texture(self, ctx: ArcadeContext) -> gl.Texture2D:
        return ctx.texture(self.size, filter=(ctx.LINEAR, ctx.LINEAR), wrap_x=ctx.REPEAT, wrap_y=ctx.REPEAT)
