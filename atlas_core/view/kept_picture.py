"""The pixels that a ScrollCache keeps from frame to frame."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from atlas_core.surface import Surface, Viewport, blit, store
from atlas_core.view import ring

if TYPE_CHECKING:
    from arcade import ArcadeContext, gl


class KeptPicture:
    """A rectangle of the plane of pixels, `held`, in the corner of a framebuffer.

    It moves by a copy to a second one. Wrapping around would save that, but the copy of each frame would then be
    in four pieces, which takes software OpenGL a third longer.
    """

    def __init__(self) -> None:
        self.held = ring.NOTHING
        self._front, self._back = Surface(), Surface()
        self._size, self._as_window = (0, 0), False

    def start_over(self, size: ring.Size, as_window: bool) -> None:
        """Hold nothing, with room for `size`. `as_window` stores it as Mesa does a window: blue and top first."""
        self.held, self._size, self._as_window = ring.NOTHING, size, as_window

    def move(self, ctx: ArcadeContext, held: Viewport) -> list[Viewport]:
        """Returns the parts that are new, and so have yet to be stored."""
        old, self.held = self.held, held
        shared = ring.overlap(old, held)
        if ring.area(shared):
            source, target = self._framebuffer(ctx, self._front), self._framebuffer(ctx, self._back)
            blit(ctx, source, target, [(self._stored_at(shared, old), self._stored_at(shared, held)[:2])])
            self._front, self._back = self._back, self._front
        return ring.exposed(old, held)

    def forget(self) -> None:
        self.held = ring.NOTHING

    def store(
        self, ctx: ArcadeContext, source: gl.Framebuffer, box: Viewport, rects: Iterable[Viewport]
    ) -> None:
        """Take these parts of the plane from a source that has `box` in its corner."""
        parts = [(ring.within(rect, box), ring.within(rect, self.held)[:2]) for rect in rects]
        store(ctx, source, self._framebuffer(ctx, self._front), parts, self._as_window)

    def show(
        self, ctx: ArcadeContext, rect: Viewport, target: gl.Framebuffer, corner: tuple[int, int]
    ) -> None:
        parts = [(ring.within(rect, self.held), corner)]
        blit(ctx, self._framebuffer(ctx, self._front), target, parts, self._as_window)

    def release(self) -> None:
        self.forget()
        self._front.release()
        self._back.release()

    def _framebuffer(self, ctx: ArcadeContext, surface: Surface) -> gl.Framebuffer:
        return surface.framebuffer(ctx, self._size, self._as_window)

    def _stored_at(self, rect: Viewport, held: Viewport) -> Viewport:
        x, y, width, height = ring.within(rect, held)
        return x, self._size[1] - y - height if self._as_window else y, width, height
