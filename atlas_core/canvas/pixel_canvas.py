"""PixelCanvas: the small picture that a pixel-art game draws on."""

from __future__ import annotations

import operator
from collections.abc import Iterator
from contextlib import contextmanager
from math import floor
from typing import TYPE_CHECKING

from PIL import Image

from atlas_core import llvmpipe
from atlas_core.arcade_internals import open_gl
from atlas_core.batch.shader import pixel_art_targets
from atlas_core.canvas.enlarger import Enlarger
from atlas_core.gpu import GpuSlot, current_context
from atlas_core.surface import Viewport, drawing_on, pixel_size

if TYPE_CHECKING:
    from arcade import ArcadeContext, gl
    from pyglet.math import Mat4


class _CanvasResources:
    """The framebuffer, enlarger and camera that a canvas has in one OpenGL context."""

    def __init__(self, ctx: ArcadeContext, size: tuple[int, int]) -> None:
        from arcade import LBWH, Camera2D
        from arcade.camera import generate_orthographic_matrix, generate_view_matrix

        if max(size) > (limit := ctx.info.MAX_TEXTURE_SIZE):
            raise ValueError(f"{size[0]}×{size[1]} is over this GPU's {limit} pixels a side")
        self.framebuffer = llvmpipe.fast_target(ctx, size)
        pixel_art_targets.add(self.framebuffer)
        self.framebuffer.clear(color=(0, 0, 0))
        self.enlarger = Enlarger(ctx)
        # At the origin, this camera has the same view matrix as the window's own, which saves two uploads.
        self.camera = Camera2D(position=(0, 0), projection=LBWH(0, 0, *size), render_target=self.framebuffer)
        self.matrices = (
            generate_orthographic_matrix(self.camera.projection_data),
            generate_view_matrix(self.camera.view_data),
        )

    def delete(self) -> None:
        self.framebuffer.color_attachments[0].delete()
        self.framebuffer.delete()
        self.enlarger.delete()


class PixelCanvas:
    """An opaque picture of a fixed size in pixels, which is shown enlarged between black bars.

    On software OpenGL it is also several times faster to draw on than the window.
    """

    def __init__(self, width: int, height: int) -> None:
        self._size = operator.index(width), operator.index(height)
        if min(self._size) < 1:
            raise ValueError(f"a canvas cannot be {width}×{height} pixels")
        self._gpu: GpuSlot[_CanvasResources] = GpuSlot()
        self._drawing = False

    @property
    def size(self) -> tuple[int, int]:
        """Its width and height, in pixels."""
        return self._size

    @property
    def framebuffer(self) -> gl.Framebuffer:
        """Its framebuffer. To scroll, use `arcade.Camera2D(render_target=canvas.framebuffer)`."""
        return self._resources(current_context()).framebuffer

    @contextmanager
    def drawing(self) -> Iterator[None]:
        """Inside `with canvas.drawing():`, send all drawing to the canvas, including arcade's sprites, shapes and text.

        Coordinates are the canvas's pixels from its bottom left, and a sprite between two pixels snaps to one of
        them. Afterwards the previous target and camera are in use again. Inside the block, `drawing`, `present` and
        `release` raise `RuntimeError`.
        """
        self._require_not_drawing("drawing")
        ctx = current_context()
        resources = self._resources(ctx)
        target, camera = ctx.active_framebuffer, ctx.current_camera
        matrices = ctx.projection_matrix, ctx.view_matrix
        # A camera that drew on the canvas may have left its viewport and scissor there.
        resources.framebuffer.viewport, resources.framebuffer.scissor = (0, 0, *self._size), None
        resources.framebuffer.use()
        # Using each camera in turn would work out its matrices again: a tenth of a frame's Python.
        ctx.current_camera = resources.camera
        _set_matrices(ctx, *resources.matrices)
        self._drawing = True
        try:
            yield
        finally:
            self._drawing = False
            target.use()
            ctx.current_camera = camera
            _set_matrices(ctx, *matrices)

    def clear(self, color: tuple[int, ...] = (0, 0, 0)) -> None:
        """Fill the whole canvas, inside `drawing` or not. The colour runs from 0 to 255, and its alpha is ignored."""
        if isinstance(color, str) or len(color) not in (3, 4) or min(color) < 0 or max(color) > 255:
            raise ValueError(f"color is 3 or 4 numbers from 0 to 255, not {color!r}")
        ctx, gl = current_context(), open_gl()
        # arcade's own `clear` would set up the target again, even where it is in use.
        with drawing_on(ctx, self._resources(ctx).framebuffer, (0, 0, *self._size)):
            gl.glClearColor(color[0] / 255, color[1] / 255, color[2] / 255, 1)
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)

    def present(self, target: gl.Framebuffer | None = None, *, fit: bool = False) -> None:
        """Cover a whole framebuffer, by default the window's, with the canvas enlarged by a whole number.

        A target smaller than the canvas shows its middle. With `fit`, the canvas is scaled to the target's width or
        height instead. Its pixels then stay even, and blend over at most one pixel at their edges.
        """
        self._require_not_drawing("present")
        ctx = current_context()
        if target is not None and not hasattr(target, "is_default"):
            given = type(target).__name__
            raise TypeError(f"target is a framebuffer, or left out for the window; not {given}")
        resources, target = self._resources(ctx), target or ctx.screen
        size = pixel_size(ctx, target)
        picture = resources.framebuffer.color_attachments[0]
        resources.enlarger.draw(picture, target, size, self._place_in(size, fit))

    def window_to_canvas(self, x: float, y: float, *, fit: bool = False) -> tuple[int, int]:
        """Return the canvas pixel under a point of the window, as mouse events give it. Both have y up.

        A point on a black bar gives a pixel outside the canvas. Pass the same `fit` as to `present`.
        """
        window = current_context().window
        left, bottom, width, height = self._place_in(window.get_framebuffer_size(), fit)
        ratio, (columns, rows) = window.get_pixel_ratio(), self._size
        return floor((x * ratio - left) * columns / width), floor((y * ratio - bottom) * rows / height)

    def to_image(self) -> Image.Image:
        """Return the picture as RGB, at the canvas's own size."""
        return Image.frombytes("RGB", self._size, self.framebuffer.read(components=4), "raw", "RGBX", 0, -1)

    def release(self) -> None:
        """Free the GPU memory now. The next use makes a new, black `framebuffer`, so make its cameras again."""
        self._require_not_drawing("release")
        self._gpu.release()

    def _resources(self, ctx: ArcadeContext) -> _CanvasResources:
        return self._gpu.get(ctx, lambda ctx: _CanvasResources(ctx, self._size))

    def _place_in(self, size: tuple[int, int], fit: bool) -> Viewport:
        (width, height), (room_x, room_y) = self._size, size
        scale = min(room_x / width, room_y / height)
        if not fit:
            scale = max(floor(scale), 1)
        width, height = max(round(width * scale), 1), max(round(height * scale), 1)
        return (room_x - width) // 2, (room_y - height) // 2, width, height

    def _require_not_drawing(self, action: str) -> None:
        if self._drawing:
            raise RuntimeError(f"{action}() cannot be called inside the canvas's own drawing()")

    def __repr__(self) -> str:
        return f"<PixelCanvas {self._size[0]}×{self._size[1]}>"


def _set_matrices(ctx: ArcadeContext, projection: Mat4, view: Mat4) -> None:
    """Set only the matrices that differ, because setting one is an upload."""
    if projection != ctx.projection_matrix:
        ctx.projection_matrix = projection
    if view != ctx.view_matrix:
        ctx.view_matrix = view
