"""The current OpenGL context, and objects that belong to one.

arcade is imported at the first draw: importing it fixes the choice between a display and none.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from types import ModuleType
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

if TYPE_CHECKING:
    from arcade import ArcadeContext, Window


@dataclass
class DrawStats:
    """What atlas_core has asked of OpenGL since the last `reset`."""

    calls: int = 0
    quads: int = 0
    bytes_uploaded: int = 0  # quad data; textures and indices, sent once, are not counted

    def reset(self) -> None:
        """Start counting again, usually at the top of a frame."""
        self.calls = self.quads = self.bytes_uploaded = 0


draw_stats = DrawStats()


def current_context() -> ArcadeContext:
    return _window_getter()().ctx


@cache
def _window_getter() -> Callable[[], Window]:
    from arcade import get_window

    return get_window


@cache
def open_gl() -> ModuleType:
    """pyglet's bindings, for each frame's calls: an import statement costs more than most of them."""
    from pyglet import gl

    return gl


class _Deletable(Protocol):
    def delete(self) -> None: ...


T = TypeVar("T", bound=_Deletable)


class GpuSlot(Generic[T]):
    """Holds an OpenGL object that is made on first use, and again when the context is another."""

    def __init__(self) -> None:
        self._held: tuple[ArcadeContext, T] | None = None

    def __reduce__(self) -> tuple[type, tuple[()]]:
        """A copy, or a pickle, starts empty."""
        return GpuSlot, ()

    @property
    def filled(self) -> bool:
        return self._held is not None

    def belongs_to(self, ctx: ArcadeContext) -> bool:
        return self._held is not None and self._held[0] is ctx

    def get(self, ctx: ArcadeContext, make: Callable[[ArcadeContext], T]) -> T:
        if self._held is None or self._held[0] is not ctx:
            self._held = ctx, make(ctx)
        return self._held[1]

    def release(self) -> None:
        if self._held is None:
            return
        from pyglet import gl

        (ctx, held), self._held = self._held, None
        # In another context the same number names something else; arcade collects this one later.
        if gl.current_context is not None and gl.current_context is ctx.window.context:
            held.delete()
