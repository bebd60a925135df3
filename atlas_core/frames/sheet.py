"""What an atlas file says, whatever its format, before any page is loaded."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from atlas_core.frames.frame import Mesh, Point, Rect
from atlas_core.textures.pixels import PixelFormat

_FORMAT_NAMES = {str(known): known for known in PixelFormat} | {
    "RGBA5551": PixelFormat.RGB5A1,
    "ALPHA": PixelFormat.A8,
    "ALPHA_INTENSITY": PixelFormat.AI88,
}


@dataclass(eq=False)
class Entry:
    """The fields of a SpriteFrame, less its texture."""

    name: str
    rect: Rect
    rotation: int = 0
    source_size: tuple[int, int] = (0, 0)
    trim: Point = (0, 0)
    anchor: Point | None = None
    mesh: Mesh | None = None
    duration: float | None = None
    digest: str | None = None


@dataclass
class Page:
    image: str  # as the file spells it; empty if it names none
    entries: list[Entry] = field(default_factory=list)
    pixel_format: PixelFormat | None = None
    premultiplied: bool = False
    linear: bool = False
    size: tuple[int, int] = (0, 0)  # as the file states it, if it does


@dataclass
class Clip:
    """An animation. A step is an entry, or the name of a frame that may be in a sibling."""

    steps: Sequence[Entry | str]
    repeat: int = 0  # 0 means for ever


@dataclass
class Sheet:
    pages: list[Page] = field(default_factory=list)
    aliases: list[tuple[str, Entry]] = field(default_factory=list)
    animations: dict[str, Clip] = field(default_factory=dict)
    siblings: list[str] = field(default_factory=list)  # files that describe further pages


def file_name(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(f"{value!r} is not a file's name")
    return value


def stated_size(sides: object) -> tuple[int, int]:
    """Return the two numbers in whatever a file gives as a page's size, or zeros. No frame depends on it."""
    numbers = re.findall(r"[0-9]{1,9}(?:\.[0-9]*)?", str(sides))
    return (int(float(numbers[0])), int(float(numbers[1]))) if len(numbers) == 2 else (0, 0)


def pixel_format_named(name: object) -> PixelFormat | None:
    return _FORMAT_NAMES.get(str(name).upper())
