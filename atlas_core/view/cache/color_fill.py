"""Filling rectangles of a target with one colour."""

from __future__ import annotations

from typing import TYPE_CHECKING

from atlas_core.surface import Surface, Viewport, blit
from atlas_core.view.geometry import pixel_rects as ring

if TYPE_CHECKING:
    from arcade import ArcadeContext, gl


class ColorFill:
    """It copies from a framebuffer of that colour, as llvmpipe clears part of a target slowly, with triangles."""

    def __init__(self) -> None:
        self._surface = Surface()
        self._filled: tuple[gl.Framebuffer, tuple[int, ...]] | None = None

    def fill(
        self,
        ctx: ArcadeContext,
        target: gl.Framebuffer,
        viewport: Viewport,
        spared: Viewport,
        color: tuple[int, int, int] | tuple[int, int, int, int],
        as_window: bool,
    ) -> None:
        """Fill all of the viewport but one rectangle. `as_window` says that Mesa stores the target as a window."""
        source = self._surface.framebuffer(ctx, viewport[2:], as_window)
        if self._filled != (source, color):
            source.clear(color=color)
            self._filled = source, color
        parts = [((0, 0, *rect[2:]), rect[:2]) for rect in ring.exposed(spared, viewport)]
        blit(ctx, source, target, parts, as_window)

    def release(self) -> None:
        self._surface.release()
        self._filled = None
