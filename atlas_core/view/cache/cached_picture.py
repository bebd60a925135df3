"""CachedPicture: the pixels that a ScrollCache keeps from frame to frame."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from atlas_core.surface import Surface, Viewport, blit, copy_converting
from atlas_core.view.geometry import pixel_rects
from atlas_core.view.geometry.pixel_rects import EMPTY_RECT, Size, relative_to

if TYPE_CHECKING:
    from arcade import ArcadeContext, gl


class CachedPicture:
    """A framebuffer that lies over part of the endless plane of pixels.

    The picture slides by a copy to a second framebuffer. Wrapping around would save that, but each frame's copy to
    the target would then be in four pieces, which takes software OpenGL a third longer.
    """

    def __init__(self) -> None:
        self.valid = EMPTY_RECT  # the part of the plane whose pixels are up to date
        self.bounds = EMPTY_RECT  # where the framebuffer lies
        self._front, self._back = Surface(), Surface()
        self._as_window = False

    def reset(self, size: Size, as_window: bool) -> None:
        """Start empty at this size. `as_window` stores it as Mesa does a window: blue first and top row first."""
        self.valid, self.bounds, self._as_window = EMPTY_RECT, (0, 0, *size), as_window

    def invalidate(self) -> None:
        self.valid = EMPTY_RECT

    def make_room(self, ctx: ArcadeContext, rect: Viewport) -> None:
        """Slide the framebuffer, if need be, to cover `rect`. What falls off its edge is no longer valid."""
        if pixel_rects.contains(self.bounds, rect):
            return
        old, self.bounds = self.bounds, pixel_rects.slid_to_cover(self.bounds, rect)
        self.valid = pixel_rects.intersection(self.valid, self.bounds)
        if pixel_rects.area(self.valid):
            part = self._stored_at(self.valid, old), self._stored_at(self.valid, self.bounds)[:2]
            blit(ctx, self._framebuffer(ctx, self._front), self._framebuffer(ctx, self._back), [part])
            self._front, self._back = self._back, self._front

    def store(
        self, ctx: ArcadeContext, source: gl.Framebuffer, place: Viewport, rects: Iterable[Viewport]
    ) -> None:
        """Copy these rectangles of the plane from a source that lies over `place`."""
        parts = [(relative_to(rect, place), relative_to(rect, self.bounds)[:2]) for rect in rects]
        copy_converting(ctx, source, self._framebuffer(ctx, self._front), parts, self._as_window)

    def copy_to(
        self, ctx: ArcadeContext, rect: Viewport, target: gl.Framebuffer, corner: tuple[int, int]
    ) -> None:
        source = self._framebuffer(ctx, self._front)
        blit(ctx, source, target, [(relative_to(rect, self.bounds), corner)], self._as_window)

    def release(self) -> None:
        self.invalidate()
        self._front.release()
        self._back.release()

    def _framebuffer(self, ctx: ArcadeContext, surface: Surface) -> gl.Framebuffer:
        return surface.framebuffer(ctx, self.bounds[2:], self._as_window)

    def _stored_at(self, rect: Viewport, bounds: Viewport) -> Viewport:
        x, y, width, height = relative_to(rect, bounds)
        return x, bounds[3] - y - height if self._as_window else y, width, height
