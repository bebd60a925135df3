"""Several pages as one array texture, so that one call can draw from all of them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from atlas_core.gpu import GpuSlot
from atlas_core.textures.texture import Texture2D

if TYPE_CHECKING:
    from arcade import ArcadeContext, gl


class PageStack:
    """Each page sits at the top left of a layer as large as the largest. A quad's z picks the layer."""

    def __init__(self, pages: Iterable[Texture2D]) -> None:
        self.layer_of = {page: layer for layer, page in enumerate(dict.fromkeys(pages))}
        self._gpu: GpuSlot[gl.TextureArray] = GpuSlot()

    @property
    def size(self) -> tuple[int, int]:
        return max(page.width for page in self.layer_of), max(page.height for page in self.layer_of)

    def bind(self, ctx: ArcadeContext) -> None:
        self._gpu.get(ctx, self._upload).use(0)

    def release(self) -> None:
        self._gpu.release()

    def _upload(self, ctx: ArcadeContext) -> gl.TextureArray:
        stack = ctx.texture_array(
            (*self.size, len(self.layer_of)),
            filter=(ctx.NEAREST, ctx.NEAREST),
            wrap_x=ctx.CLAMP_TO_EDGE,
            wrap_y=ctx.CLAMP_TO_EDGE,
        )
        for page, layer in self.layer_of.items():
            stack.write(page.read(premultiplied=True).tobytes(), viewport=(0, 0, layer, *page.size))
        return stack
