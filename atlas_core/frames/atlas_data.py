"""What an atlas file says, whatever its format, before any page is loaded."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from atlas_core.frames.frame import Mesh, Point, Rect
from atlas_core.textures.pixels import PixelFormat


@dataclass(eq=False)
class FrameData:
    """The fields of a SpriteFrame, without its texture."""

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
class PageData:
    image: str  # the path as the atlas spells it, or empty if it names none
    frames: list[FrameData] = field(default_factory=list)
    pixel_format: PixelFormat | None = None
    premultiplied: bool = False
    linear: bool = False
    size: tuple[int, int] = (0, 0)  # the size that the atlas states, if it does


@dataclass
class AnimationData:
    """An animation. Each step is a frame, or the name of a frame that may be in a sibling file."""

    steps: Sequence[FrameData | str]
    repeat: int = 0  # 0 means for ever


@dataclass
class AtlasData:
    pages: list[PageData] = field(default_factory=list)
    aliases: list[tuple[str, FrameData]] = field(default_factory=list)
    animations: dict[str, AnimationData] = field(default_factory=dict)
    siblings: list[str] = field(default_factory=list)  # files that describe further pages


def in_order(numbered: list[tuple[int, FrameData]]) -> list[FrameData]:
    """Return the frames of (step number, frame) pairs, sorted by the numbers."""
    return [frame for _, frame in sorted(numbered, key=lambda pair: pair[0])]


def file_name(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(f"{value!r} is not a file's name")
    return value


def stated_size(sides: object) -> tuple[int, int]:
    """Return the two numbers in whatever a file gives as a page's size, or zeros. No frame depends on it."""
    numbers = re.findall(r"[0-9]{1,9}(?:\.[0-9]*)?", str(sides))
    return (int(float(numbers[0])), int(float(numbers[1]))) if len(numbers) == 2 else (0, 0)
