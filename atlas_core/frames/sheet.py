"""What an atlas file says, whatever its format, before any page is loaded."""

from dataclasses import dataclass, field
from pathlib import Path

from atlas_core.frames.frame import Mesh, Point, Rect
from atlas_core.textures.pixels import PixelFormat

_FORMAT_NAMES = {str(known): known for known in PixelFormat} | {
    "RGBA5551": PixelFormat.RGB5A1,
    "ALPHA": PixelFormat.A8,
    "ALPHA_INTENSITY": PixelFormat.AI88,
}


@dataclass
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
    image: Path
    entries: list[Entry] = field(default_factory=list)
    pixel_format: PixelFormat | None = None
    premultiplied: bool = False
    linear: bool = False


@dataclass
class Sheet:
    pages: list[Page] = field(default_factory=list)
    aliases: list[tuple[str, str]] = field(default_factory=list)  # (alias, frame name)
    animations: dict[str, tuple[list[str], int]] = field(default_factory=dict)  # frame names, plays (0: ever)
    siblings: list[Path] = field(default_factory=list)  # files that describe further pages


def pixel_format_named(name: object) -> PixelFormat | None:
    return _FORMAT_NAMES.get(str(name).upper())
