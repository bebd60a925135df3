"""Several pages as one array texture, so that one call can draw from all of them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from atlas_core.gpu import GpuSlot
from atlas_core.textures.texture import PaddedPage, Texture2D, bind_filtered, changed_since, changes_of

if TYPE_CHECKING:
    from arcade import ArcadeContext, gl

_NEVER_UPLOADED = -1  # a change count from before any change, which makes the whole page upload


class PageStack:
    """An array texture with each page at the top left of its own layer. A quad's z picks the layer.

    The stack is filtered like its first page. It follows updates to its pages, but not a change of their size.
    """

    def __init__(self, pages: Iterable[Texture2D]) -> None:
        self.layer_of = {page: layer for layer, page in enumerate(dict.fromkeys(pages))}
        self.size = self._largest_page_size()
        self._gpu: GpuSlot[gl.TextureArray] = GpuSlot()
        self._changes = [changes_of(page) for page in self.layer_of]
        self._uploaded: list[int] = []  # for each page, how many of its changes the GPU has

    @property
    def outgrown(self) -> bool:
        """Whether a page was loaded again at a larger size."""
        return self._largest_page_size() != self.size

    def _largest_page_size(self) -> tuple[int, int]:
        return max(page.width for page in self.layer_of), max(page.height for page in self.layer_of)

    def bind(self, ctx: ArcadeContext, *, linear: bool = False) -> None:
        stack = self._gpu.get(ctx, self._create_texture)
        if (counts := [changes.count for changes in self._changes]) != self._uploaded:
            self._upload(stack)
            self._uploaded = counts
        bind_filtered(stack, next(iter(self.layer_of)), linear)

    def release(self) -> None:
        self._gpu.release()

    def _create_texture(self, ctx: ArcadeContext) -> gl.TextureArray:
        self._uploaded = [_NEVER_UPLOADED] * len(self.layer_of)
        edge = ctx.CLAMP_TO_EDGE
        return ctx.texture_array((*self.size, len(self.layer_of)), wrap_x=edge, wrap_y=edge)

    def _upload(self, stack: gl.TextureArray) -> None:
        for (page, layer), count in zip(self.layer_of.items(), self._uploaded, strict=True):
            for x, y, width, height in changed_since(page, count):
                pixels = page.read((x, y, width, height), premultiplied=True)
                stack.write(pixels.tobytes(), viewport=(x, y, layer, width, height))
        if next(iter(self.layer_of)).mipmaps:
            stack.build_mipmaps(max_level=PaddedPage.LEVELS)
