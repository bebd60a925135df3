"""The names and the order of the frames that the game expects of a creature and of a talker."""

from collections.abc import Callable, Iterable

from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.sheets import numbered


def creature(name: str, usual: Iterable[Canvas], **poses: Iterable[Canvas]) -> Sprites:
    """Name a creature's frames. Of the four frames of `alert`, the first two play once and the others loop."""
    yield from numbered(name, usual)
    for pose, pictures in poses.items():
        yield from numbered(f"{name}_{pose}", pictures)


def talker(name: str, draw: Callable[[str, str, int, int], Canvas], portrait: Canvas) -> Sprites:
    """Name a talker's frames. `draw` takes its eyes, its mouth, the pixels of its nod, and a beat of 0 or 1."""
    idle = (("open", 0, 0), ("open", 0, 1), ("open", 1, 0), ("shut", 1, 1))
    yield from numbered(f"{name}_idle", (draw(eyes, "shut", nod, beat) for eyes, nod, beat in idle))
    yield from numbered(f"{name}_talk", (draw("open", "wide", 0, 0), draw("open", "ajar", 1, 1)))
    yield f"{name}_portrait", portrait
