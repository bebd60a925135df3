"""SpriteFrameCache: the frames of loaded atlas files, by name."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import prod
from pathlib import Path

from atlas_core import limits
from atlas_core.errors import AssetError, AssetWarning, StrPath, nearest_hint
from atlas_core.files import reading
from atlas_core.files.confinement import refuse_outside
from atlas_core.frames.animation import Animation
from atlas_core.frames.frame import SpriteFrame
from atlas_core.frames.names import distinct_names
from atlas_core.frames.readers import read_sheets
from atlas_core.frames.references import locate
from atlas_core.frames.sheet import Clip, Entry, Page, Sheet
from atlas_core.textures.cache import TextureCache, texture_cache
from atlas_core.textures.image_files import ImageFile
from atlas_core.textures.texture import Texture2D, is_outdated


@dataclass
class _Atlas:
    frames: dict[str, SpriteFrame] = field(default_factory=dict)
    aliases: list[tuple[str, str]] = field(default_factory=list)
    animations: dict[str, Animation] = field(default_factory=dict)
    files: list[Path] = field(default_factory=list)


@dataclass
class _LocatedPage:
    file: Path  # that describes it
    page: Page
    image: Texture2D | Path


class SpriteFrameCache:
    """Frames by name. Of two files with one name the first loaded wins, and a real name wins over an alias."""

    def __init__(self, textures: TextureCache | None = None) -> None:
        self.textures = TextureCache() if textures is None else textures
        self._atlases: dict[Path | str, _Atlas] = {}  # by file, or by name for a frame added alone
        self._frames: dict[str, SpriteFrame] = {}
        self._aliases: dict[str, str] = {}

    def load(self, path: StrPath, image: Texture2D | StrPath | None = None) -> dict[str, SpriteFrame]:
        """Add an atlas file and return its frames. `image` replaces the (first) page that the file names."""
        refuse_outside(Path(path))
        key = Path(path).resolve()
        if key not in self._atlases:
            atlas = self._read(Path(path), image)
            taken = set(self._aliases)
            for alias, _ in atlas.aliases:
                if alias in taken:
                    warnings.warn(f"{path}: the alias {alias!r} is repeated", AssetWarning, stacklevel=2)
                taken.add(alias)
            self._atlases[key] = atlas
            self._index(atlas)
        for file in self._atlases[key].files:  # it may have been loaded before a confinement began
            refuse_outside(file)
        return dict(self._atlases[key].frames)

    def add(self, name: str, frame: SpriteFrame) -> None:
        """Add one frame, unless the name is taken."""
        self._index(self._atlases.setdefault(name, _Atlas({name: frame})))

    def remove_file(self, path: StrPath) -> None:
        """Forget what an atlas file added. Its pages stay in `textures` until removed there."""
        self._atlases.pop(Path(path).resolve(), None)
        self._frames, self._aliases = {}, {}
        for atlas in self._atlases.values():
            self._index(atlas)

    def clear(self) -> None:
        self._atlases, self._frames, self._aliases = {}, {}, {}

    @property
    def files(self) -> list[Path]:
        """The atlas files and pages that were read."""
        return [file for atlas in self._atlases.values() for file in atlas.files]

    @property
    def animations(self) -> dict[str, Animation]:
        """Aseprite tags, Pixi animations and libGDX sequences, by name."""
        return {n: a for atlas in reversed(self._atlases.values()) for n, a in atlas.animations.items()}

    def get(self, name: str) -> SpriteFrame | None:
        return self._frames.get(name if name in self._frames else self._aliases.get(name, name))

    def __getitem__(self, name: str) -> SpriteFrame:
        frame = self.get(name)
        if frame is None:
            raise KeyError(f"no frame is named {name!r}{nearest_hint(name, [*self, *self._aliases])}")
        return frame

    def __contains__(self, name: str) -> bool:
        return self.get(name) is not None

    def __iter__(self) -> Iterator[str]:
        return iter(self._frames)

    def __len__(self) -> int:
        return len(self._frames)

    def _index(self, atlas: _Atlas) -> None:
        for name, frame in atlas.frames.items():
            self._frames.setdefault(name, frame)
        self._aliases.update(atlas.aliases)

    def _read(self, first: Path, image: Texture2D | StrPath | None) -> _Atlas:
        sheets = read_sheets(first.absolute())
        pages = _locate_pages(sheets, image)
        self._refuse_too_large(first, pages)
        entries = [entry for located in pages for entry in located.page.entries]
        for entry, name in zip(entries, distinct_names([entry.name for entry in entries]), strict=True):
            entry.name = name

        atlas = _Atlas()
        for located in pages:
            texture = self._texture(located)
            _warn_if_resized(located, texture.size)
            atlas.files += [texture.path] if texture.path else []
            for entry in located.page.entries:
                with reading(located.file, f"frame {entry.name!r}"):
                    atlas.frames[entry.name] = SpriteFrame(texture, **vars(entry))
        for path, sheet in sheets.items():
            atlas.aliases += [(alias, entry.name) for alias, entry in sheet.aliases]
            for name, clip in sheet.animations.items():
                if frames := _frames_of(clip, atlas.frames, f"{path}: animation {name!r}"):
                    with reading(path, f"animation {name!r}"):
                        atlas.animations[name] = Animation(frames, repeat=clip.repeat)
        atlas.files += sheets
        return atlas

    def _refuse_too_large(self, first: Path, pages: list[_LocatedPage]) -> None:
        """By the images' headers, so before the memory is taken."""
        pixels = 0
        for image, located in {located.image: located for located in pages}.items():
            with _as_page_of(located.file):
                pixels += prod(self._size(image))
            if pixels > limits.MAP_PIXELS:
                raise AssetError(first, f"its pages are over the limit of {limits.MAP_PIXELS:,} pixels")

    def _size(self, image: Texture2D | Path) -> tuple[int, int]:
        if isinstance(image, Texture2D):
            return image.size
        refuse_outside(image)
        loaded = self.textures.get(image)
        return ImageFile.read(image).size() if loaded is None else loaded.size

    def _texture(self, located: _LocatedPage) -> Texture2D:
        if isinstance(located.image, Texture2D):
            return located.image
        page = located.page
        with _as_page_of(located.file):
            # After a repack the new rectangles need the new page. Frames from before keep the old one.
            if (loaded := self.textures.get(located.image)) and is_outdated(loaded):
                self.textures.remove(loaded)
            texture = self.textures.load(
                located.image, pixel_format=page.pixel_format, premultiplied=page.premultiplied
            )
        if page.linear:
            texture.filter = "linear"
        return texture


def _locate_pages(sheets: dict[Path, Sheet], first_image: Texture2D | StrPath | None) -> list[_LocatedPage]:
    pages: list[_LocatedPage] = []
    is_only_page = sum(len(sheet.pages) for sheet in sheets.values()) == 1
    for path, sheet in sheets.items():
        for page in sheet.pages:
            image = None if pages else first_image
            if not isinstance(image, Texture2D):
                image = Path(image) if image else locate(path, page.image or f"{path.stem}.png", is_only_page)
            pages.append(_LocatedPage(path, page, image))
    return pages


def _warn_if_resized(located: _LocatedPage, size: tuple[int, int]) -> None:
    """Frames are never scaled to fit, as a page may only be padded, and some packers state a wrong size."""
    (width, height), (stated_width, stated_height) = size, located.page.size
    if not stated_width or not stated_height or size == located.page.size:
        return
    if abs(width * stated_height - height * stated_width) <= max(
        stated_width, stated_height
    ):  # the same shape
        cause = f"its image is {width}×{height}, not {stated_width}×{stated_height} as stated"
        outcome = "if it was resized, the frames are cut from the wrong places"
        warnings.warn(f"{located.file}: {cause}; {outcome}", AssetWarning, stacklevel=2)


@contextmanager
def _as_page_of(file: Path) -> Iterator[None]:
    try:
        yield
    except AssetError as error:
        raise error.with_context(f"a page of {file}") from error


def _frames_of(clip: Clip, frames: dict[str, SpriteFrame], place: str) -> list[SpriteFrame]:
    names = [step.name if isinstance(step, Entry) else step for step in clip.steps]
    missing = [name for name in names if name not in frames]
    if missing:
        cause = f"frames that the atlas lacks are left out, such as {missing[0]!r}"
        warnings.warn(f"{place}: {cause}", AssetWarning, stacklevel=2)
    return [frames[name] for name in names if name in frames]


frame_cache = SpriteFrameCache(texture_cache)
