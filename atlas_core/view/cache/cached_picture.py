"""The pixels that a ScrollCache keeps from frame to frame."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from atlas_core.surface import Surface, Viewport, blit, store
from atlas_core.view.geometry import pixel_rects as ring

if TYPE_CHECKING:
    from arcade import ArcadeContext, gl


class KeptPicture:
    """A framebuffer that lies over the plane of pixels, and the part of the plane that it holds.

    It slides by a copy to a second one. Wrapping around would save that, but the copy of each frame would then be
    in four pieces, which takes software OpenGL a third longer.
    """

    def __init__(self) -> None:
        self.held = ring.NOTHING
        self.room = ring.NOTHING  # where the framebuffer lies
        self._front, self._back = Surface(), Surface()
        self._as_window = False

    def start_over(self, size: ring.Size, as_window: bool) -> None:
        """Hold nothing, with room for `size`. `as_window` stores it as Mesa does a window: blue and top first."""
        self.held, self.room, self._as_window = ring.NOTHING, (0, 0, *size), as_window

    def forget(self) -> None:
        self.held = ring.NOTHING

    def make_room(self, ctx: ArcadeContext, rect: Viewport) -> None:
        """Slide if that is what it takes to cover `rect`. What falls off is held no longer."""
        if ring.contains(self.room, rect):
            return
        old, self.room = self.room, ring.follow(self.room, rect)
        self.held = ring.overlap(self.held, self.room)
        if ring.area(self.held):
            part = self._stored_at(self.held, old), self._stored_at(self.held, self.room)[:2]
            blit(ctx, self._framebuffer(ctx, self._front), self._framebuffer(ctx, self._back), [part])
            self._front, self._back = self._back, self._front

    def store(
        self, ctx: ArcadeContext, source: gl.Framebuffer, place: Viewport, rects: Iterable[Viewport]
    ) -> None:
        """Take these parts of the plane from a source that lies over `place`."""
        parts = [(ring.within(rect, place), ring.within(rect, self.room)[:2]) for rect in rects]
        store(ctx, source, self._framebuffer(ctx, self._front), parts, self._as_window)

    def show(
        self, ctx: ArcadeContext, rect: Viewport, target: gl.Framebuffer, corner: tuple[int, int]
    ) -> None:
        source = self._front.framebuffer(ctx, self.room[2:], self._as_window)
        blit(ctx, source, target, [(ring.within(rect, self.room), corner)], self._as_window)

    def release(self) -> None:
        self.forget()
        self._front.release()
        self._back.release()

    def _framebuffer(self, ctx: ArcadeContext, surface: Surface) -> gl.Framebuffer:
        return surface.framebuffer(ctx, self.room[2:], self._as_window)

    def _stored_at(self, rect: Viewport, room: Viewport) -> Viewport:
        x, y, width, height = ring.within(rect, room)
        return x, room[3] - y - height if self._as_window else y, width, height
