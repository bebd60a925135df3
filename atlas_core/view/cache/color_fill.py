"""ColorFill: fills the part of a viewport that the map does not cover with the background colour."""

from __future__ import annotations

from typing import TYPE_CHECKING

from atlas_core.surface import Surface, Viewport, blit
from atlas_core.view.geometry.map_camera import RenderPass
from atlas_core.view.geometry.pixel_rects import difference

if TYPE_CHECKING:
    from arcade import ArcadeContext, gl


Color = tuple[int, int, int] | tuple[int, int, int, int]


class ColorFill:
    """Copies from a framebuffer of the colour, because llvmpipe clears part of a target slowly, with triangles."""

    def __init__(self) -> None:
        self._surface = Surface()
        self._filled: tuple[gl.Framebuffer, Color] | None = None

    def fill(
        self, ctx: ArcadeContext, render_pass: RenderPass, spared: Viewport, color: Color, as_window: bool
    ) -> None:
        """Fill all of the viewport but `spared`. `as_window` says that Mesa stores the target as it does a window."""
        target, viewport, _, _ = render_pass
        source = self._surface.framebuffer(ctx, viewport[2:], as_window)
        if self._filled != (source, color):
            source.clear(color=color)
            self._filled = source, color
        parts = [((0, 0, *rect[2:]), rect[:2]) for rect in difference(viewport, spared)]
        blit(ctx, source, target, parts, as_window)

    def release(self) -> None:
        self._surface.release()
        self._filled = None
