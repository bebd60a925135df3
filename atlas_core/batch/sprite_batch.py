"""SpriteBatch: pictures listed anew each frame, and drawn in as few calls as their order allows."""

from __future__ import annotations

from cmath import rect
from collections.abc import Sized
from functools import lru_cache
from math import inf, isfinite, radians
from struct import Struct
from typing import TYPE_CHECKING, NamedTuple, Self

import numpy as np

from atlas_core.batch.draw_state import BLEND_NORMAL, BlendFunc, DrawState
from atlas_core.batch.quad import QUAD, Quads, corner_uv
from atlas_core.batch.quad_buffer import QuadBuffer
from atlas_core.batch.shader import camera_uniforms
from atlas_core.frames.frame import Point, SpriteFrame
from atlas_core.gpu import GpuSlot, current_context
from atlas_core.textures.texture import Texture2D

if TYPE_CHECKING:
    from arcade import ArcadeContext

# Quads are packed one by one: for a screenful of sprites, numpy's calls cost far more.
_VERTEX_TAIL = Struct("<f4B2f")  # the part of a vertex after x and y: z, colour and uv
_pack_quad = Struct("<" + f"2f{_VERTEX_TAIL.size}s" * 4).pack
_TEMPLATES_KEPT = 2048
_FIRST_CAPACITY = 256  # quads

# A template has, for each corner of a quad, x and y from the sprite's position, and the rest of the vertex.
_Template = tuple[float, float, bytes, float, float, bytes, float, float, bytes, float, float, bytes]


class _DrawRun(NamedTuple):
    """Consecutive quads that share a draw call."""

    texture: Texture2D
    page_size: tuple[int, int]  # the texture's size when the quads were listed
    blend_func: BlendFunc
    chunks: list[bytes]  # each holds one quad or more

    def packed(self) -> bytes:
        """Return the quads, with their uv corrected if a map's page has grown since they were listed."""
        data, (width, height) = b"".join(self.chunks), self.texture.size
        if (width, height) == self.page_size:
            return data
        quads = np.frombuffer(data, QUAD).copy()
        corner_uv(quads).real *= self.page_size[0] / width
        corner_uv(quads).imag *= self.page_size[1] / height
        return quads.tobytes()


class SpriteBatch:
    """Draws pictures that you list anew in every frame. Later ones cover earlier ones.

    List them inside `with batch:`, or between `begin` and `end`. They reach the target at `flush` or `end`, through
    the arcade camera then in use. A new draw call starts only where the texture or `blend_func` changes. A method
    that is called out of order raises `RuntimeError`.
    """

    def __init__(self) -> None:
        self._begun = False
        self._blend_func = BLEND_NORMAL
        self._runs: list[_DrawRun] = []
        # These copy the last run's fields, to keep `draw` quick. A texture of None makes it look at the runs.
        self._texture: Texture2D | None = None
        self._page_size = 0, 0
        self._chunks: list[bytes] = []
        self._templates = lru_cache(_TEMPLATES_KEPT)(_templates)
        self._gpu: GpuSlot[QuadBuffer] = GpuSlot()
        self._uploaded = b""  # what the buffer holds, so that a frame like the last uploads nothing
        self._capacity = _FIRST_CAPACITY

    @property
    def blend_func(self) -> BlendFunc:
        """How the pictures that follow are blended: `BLEND_NORMAL`, `BLEND_ADD` or `BLEND_SCREEN`."""
        return self._blend_func

    @blend_func.setter
    def blend_func(self, value: BlendFunc) -> None:
        if not isinstance(value, Sized) or len(value) not in (2, 4):
            raise ValueError(f"blend_func is 2 or 4 OpenGL factors, such as BLEND_ADD, not {value!r}")
        self._blend_func, self._texture = value, None

    def begin(self) -> None:
        """Open the batch, so that pictures can be listed."""
        if self._begun:
            raise RuntimeError("the SpriteBatch has begun already: call end() before begin()")
        self._begun = True

    def draw(
        self,
        picture: SpriteFrame | Texture2D,
        x: float,
        y: float,
        *,
        anchor: Point | None = None,
        scale: float | Point = 1,
        rotation: float = 0,
        color: tuple[int, ...] = (255, 255, 255),
        opacity: float = 255,
    ) -> None:
        """List a picture with its anchor at (x, y). It gives the same pixels as a `Sprite` with these attributes.

        The anchor is by default the frame's own, or the centre. Pairs and colours must be tuples. `color` and
        `opacity` run from 0 to 255, and a colour's alpha multiplies `opacity`. Raises `ValueError` for a value out
        of range.
        """
        texture = picture.texture if isinstance(picture, SpriteFrame) else picture
        if texture is not self._texture or texture is None or texture.size != self._page_size:
            self._switch_to(texture)
        if not -inf < x + y < inf:
            raise ValueError(f"cannot draw at ({x}, {y})")
        try:
            templates = self._templates(picture, self._page_size, anchor, scale, rotation, color, opacity)
        except TypeError as error:
            message = f"anchor, scale and color are tuples of numbers, the rest numbers ({error})"
            raise TypeError(message) from None
        for x0, y0, a, x1, y1, b, x2, y2, c, x3, y3, d in templates:
            self._chunks.append(
                _pack_quad(x + x0, y + y0, a, x + x1, y + y1, b, x + x2, y + y2, c, x + x3, y + y3, d)
            )

    def draw_quads(self, texture: Texture2D, quads: Quads) -> None:
        """List ready-made quads, given as an array of `QUAD`."""
        self._switch_to(texture)
        if getattr(quads, "dtype", None) != QUAD:
            raise TypeError("expected an array of dtype QUAD")
        self._chunks.append(quads.tobytes())

    def take_quads(self) -> list[tuple[Texture2D, Quads]]:
        """Remove what is listed without drawing it, and return it as pairs of a texture and an array of `QUAD`.

        Passing those to `draw_quads` in each frame is far cheaper than listing the pictures again, which suits a
        HUD.
        """
        self._require_begun("take_quads")
        return [(run.texture, np.frombuffer(run.packed(), QUAD)) for run in self._take_runs()]

    def flush(self) -> None:
        """Draw what is listed. Call this before changing the camera or drawing by other means."""
        self._require_begun("flush")
        runs = self._take_runs()
        packed = [run.packed() for run in runs]
        if not any(packed):
            return
        ctx = current_context()
        buffer, start = self._upload(ctx, b"".join(packed)), 0
        uniforms = camera_uniforms(ctx)
        with DrawState(ctx, runs[0].blend_func) as state:
            for run, data in zip(runs, packed, strict=True):
                if count := len(data) // QUAD.itemsize:
                    state.blend(run.blend_func)
                    buffer.draw(state.use(run.texture, uniforms), count, start)
                    start += count

    def end(self) -> None:
        """Draw what is listed, and close the batch until the next `begin`."""
        self._require_begun("end")
        try:
            self.flush()
        finally:
            self._begun = False

    def release(self) -> None:
        """Free the GPU's buffers now, and the pictures of the last 2,048 distinct draws. Drawing makes them again."""
        self._gpu.release()
        self._templates.cache_clear()

    def __enter__(self) -> Self:
        """Call `begin`, and `end` after the block. An exception inside the block discards what was listed."""
        self.begin()
        return self

    def __exit__(self, error_type: type[BaseException] | None, *details: object) -> None:
        if error_type is None:
            self.end()
        else:  # Drawing half a frame could only hide the error behind another.
            self._take_runs()
            self._begun = False

    def _require_begun(self, action: str) -> None:
        if not self._begun:
            raise RuntimeError(f"the SpriteBatch has not begun: call begin() before {action}()")

    def _switch_to(self, texture: Texture2D) -> None:
        self._require_begun("draw")
        if not isinstance(texture, Texture2D):
            hint = "; make one with Texture2D(texture.image)" if hasattr(texture, "image") else ""
            raise TypeError(f"expected a SpriteFrame or a Texture2D, not {type(texture).__name__}{hint}")
        settings = texture, texture.size, self._blend_func
        if not self._runs or self._runs[-1][:3] != settings:
            self._chunks = []
            self._runs.append(_DrawRun(*settings, self._chunks))
        self._texture, self._page_size = texture, texture.size

    def _take_runs(self) -> list[_DrawRun]:
        runs, self._runs, self._texture = self._runs, [], None
        return runs

    def _upload(self, ctx: ArcadeContext, data: bytes) -> QuadBuffer:
        count = len(data) // QUAD.itemsize
        if count > self._capacity:
            self._capacity = 2 * count
            self._gpu.release()
        buffer = self._gpu.get(ctx, self._new_buffer)
        if data != self._uploaded:
            buffer.orphan(count)
            buffer.write(np.frombuffer(data, np.uint8))
            self._uploaded = data
        return buffer

    def _new_buffer(self, ctx: ArcadeContext) -> QuadBuffer:
        self._uploaded = b""
        return QuadBuffer(ctx, self._capacity)


def _templates(
    picture: SpriteFrame | Texture2D,
    page_size: tuple[int, int],
    anchor: Point | None,
    scale: float | Point,
    rotation: float,
    color: tuple[int, ...],
    opacity: float,
) -> list[_Template]:
    """Return a picture's quads relative to its position. The result is cached, so these checks cost nothing a frame."""
    frame = picture if isinstance(picture, SpriteFrame) else SpriteFrame(picture, (0, 0, *page_size))
    anchor_x, anchor_y = _pair("anchor", (frame.anchor or 0.5) if anchor is None else anchor)
    scale_x, scale_y = _pair("scale", scale)
    if not isfinite(rotation):
        raise ValueError(f"rotation is a finite number of degrees, not {rotation!r}")
    turn, rgba = rect(1, -radians(rotation)), _premultiplied(color, opacity)
    (width, height), (page_width, page_height) = frame.source_size, page_size
    vertices = []
    for x, y, u, v in frame.corners():
        offset = turn * complex((x - anchor_x * width) * scale_x, (height - y - anchor_y * height) * scale_y)
        tail = _VERTEX_TAIL.pack(0, *rgba, u / page_width, v / page_height)
        vertices.append((offset.real, offset.imag, tail))
    return [
        vertices[first] + vertices[first + 1] + vertices[first + 2] + vertices[first + 3]
        for first in range(0, len(vertices), 4)
    ]


def _pair(name: str, value: float | Point) -> Point:
    pair = value if isinstance(value, tuple) else (value, value)
    if len(pair) != 2 or not isfinite(pair[0] + pair[1]):
        raise ValueError(f"{name} is one finite number or two, not {value!r}")
    return pair


def _premultiplied(color: tuple[int, ...], opacity: float) -> list[int]:
    if len(color) not in (3, 4) or not all(0 <= channel <= 255 for channel in color):
        raise ValueError(f"color is 3 or 4 numbers from 0 to 255, not {color!r}")
    if not 0 <= opacity <= 255:
        raise ValueError(f"opacity is from 0 to 255, not {opacity!r}")
    red, green, blue, alpha = map(int, (*color, 255)[:4])
    alpha = (alpha * int(opacity) + 127) // 255
    return [(channel * alpha + 127) // 255 for channel in (red, green, blue, 255)]
