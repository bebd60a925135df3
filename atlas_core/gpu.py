"""The current OpenGL context, objects that belong to one context, and the draw counters.

arcade is imported only at the first draw, because importing it fixes the choice between a display and none.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

from atlas_core.arcade_internals import open_gl

if TYPE_CHECKING:
    from arcade import ArcadeContext, Window


@dataclass
class DrawStats:
    """The type of `draw_stats`. It counts from the last `reset`."""

    calls: int = 0
    """The number of draw calls."""
    quads: int = 0
    """The number of quads that those calls drew."""
    bytes_uploaded: int = 0
    """The bytes of quads that were sent to the GPU. Textures and indices are not counted."""

    def reset(self) -> None:
        """Start counting again, usually at the top of a frame."""
        self.calls = self.quads = self.bytes_uploaded = 0


draw_stats = DrawStats()
"""The `DrawStats` that counts what the library asks of OpenGL."""


def current_context() -> ArcadeContext:
    return _window_getter()().ctx


@cache
def _window_getter() -> Callable[[], Window]:
    from arcade import get_window

    return get_window


class _Deletable(Protocol):
    def delete(self) -> None: ...


T = TypeVar("T", bound=_Deletable)


class GpuSlot(Generic[T]):
    """Holds an OpenGL object that is made on first use, and made again when the context changes."""

    def __init__(self) -> None:
        self._held: tuple[ArcadeContext, T] | None = None

    def __reduce__(self) -> tuple[type, tuple[()]]:
        """Make a copy or a pickle start empty."""
        return GpuSlot, ()

    def belongs_to(self, ctx: ArcadeContext) -> bool:
        return self._held is not None and self._held[0] is ctx

    def get(self, ctx: ArcadeContext, make: Callable[[ArcadeContext], T]) -> T:
        if self._held is None or self._held[0] is not ctx:
            self._held = ctx, make(ctx)
        return self._held[1]

    def release(self) -> None:
        if self._held is None:
            return
        (ctx, held), self._held = self._held, None
        active = open_gl().current_context
        # The same number names another object in another context, so leave this one for arcade to collect.
        if active is not None and active is ctx.window.context:
            held.delete()
