"""SpriteFrameCache: the frames of loaded atlas files, by name."""

import warnings
from collections import ChainMap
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
from atlas_core.frames.atlas_data import AnimationData, AtlasData, FrameData, PageData
from atlas_core.frames.frame import SpriteFrame
from atlas_core.frames.names import distinct_names
from atlas_core.frames.readers import read_atlas_files
from atlas_core.frames.references import locate
from atlas_core.textures.cache import TextureCache, texture_cache
from atlas_core.textures.image_files import ImageFile
from atlas_core.textures.texture import Texture2D, is_outdated


@dataclass
class _LoadedAtlas:
    frames: dict[str, SpriteFrame] = field(default_factory=dict)
    aliases: list[tuple[str, str]] = field(default_factory=list)
    animations: dict[str, Animation] = field(default_factory=dict)
    files: list[Path] = field(default_factory=list)


@dataclass
class _LocatedPage:
    file: Path  # the atlas file that describes the page
    page: PageData
    image: Texture2D | Path


class SpriteFrameCache:
    """The frames of loaded atlases, by name. Most programs use the shared `frame_cache`.

    If two files share a name, the one loaded first wins, and a real name wins over an alias.
    """

    def __init__(self, textures: TextureCache | None = None) -> None:
        self.textures: TextureCache = TextureCache() if textures is None else textures
        """The cache through which pages are loaded. By default it is a new one."""
        self._atlases: dict[Path | str, _LoadedAtlas] = {}  # by file, or by name for a frame added alone
        self._frames: dict[str, SpriteFrame] = {}
        self._aliases: dict[str, str] = {}

    def load(self, path: StrPath, image: Texture2D | StrPath | None = None) -> dict[str, SpriteFrame]:
        """Add an atlas file, unless it is loaded already, and return its frames by name.

        `image` replaces the first page that the file names. Raises `AssetError` if the atlas cannot be read.
        """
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
            self._add_names(atlas)
        # The atlas may have been loaded before `confined_to` was called.
        for file in self._atlases[key].files:
            refuse_outside(file)
        return dict(self._atlases[key].frames)

    def add(self, name: str, frame: SpriteFrame) -> None:
        """Add one frame, unless the name is taken."""
        self._add_names(self._atlases.setdefault(name, _LoadedAtlas({name: frame})))

    def remove_file(self, path: StrPath) -> None:
        """Forget what an atlas file added. Its pages stay in `textures` until they are removed there.

        After repacking, call this and `load` to get the new frames. Frames from before keep their old page.
        """
        self._atlases.pop(Path(path).resolve(), None)
        self._frames, self._aliases = {}, {}
        for atlas in self._atlases.values():
            self._add_names(atlas)

    def clear(self) -> None:
        """Forget every frame and animation. The pages stay in `textures`."""
        self._atlases, self._frames, self._aliases = {}, {}, {}

    @property
    def files(self) -> list[Path]:
        """The atlas files and pages that were read."""
        return [file for atlas in self._atlases.values() for file in atlas.files]

    @property
    def animations(self) -> dict[str, Animation]:
        """The animations that the atlases define, such as Aseprite's tags, by name."""
        return dict(ChainMap(*(atlas.animations for atlas in self._atlases.values())))

    def get(self, name: str) -> SpriteFrame | None:
        """Return the frame with this name or alias, or None."""
        return self._frames.get(name if name in self._frames else self._aliases.get(name, name))

    def __getitem__(self, name: str) -> SpriteFrame:
        """Return the frame with this name or alias. Raises `KeyError`, which suggests the nearest name."""
        frame = self.get(name)
        if frame is None:
            raise KeyError(f"no frame is named {name!r}{nearest_hint(name, [*self, *self._aliases])}")
        return frame

    def __contains__(self, name: str) -> bool:
        """Return whether a frame has this name or alias."""
        return self.get(name) is not None

    def __iter__(self) -> Iterator[str]:
        """Iterate over the frames' names, without aliases."""
        return iter(self._frames)

    def __len__(self) -> int:
        """Return the number of frames."""
        return len(self._frames)

    def _add_names(self, atlas: _LoadedAtlas) -> None:
        for name, frame in atlas.frames.items():
            self._frames.setdefault(name, frame)
        self._aliases.update(atlas.aliases)

    def _read(self, path: Path, image: Texture2D | StrPath | None) -> _LoadedAtlas:
        files = read_atlas_files(path.absolute())
        pages = _locate_pages(files, image)
        self._refuse_too_large(path, pages)
        all_frames = [frame for located in pages for frame in located.page.frames]
        for frame, name in zip(all_frames, distinct_names([frame.name for frame in all_frames]), strict=True):
            frame.name = name

        atlas = _LoadedAtlas()
        for located in pages:
            texture = self._load_texture(located)
            _warn_if_resized(located, texture.size)
            atlas.files += [texture.path] if texture.path else []
            for frame in located.page.frames:
                with reading(located.file, f"frame {frame.name!r}"):
                    atlas.frames[frame.name] = SpriteFrame(texture, **vars(frame))
        for file, data in files.items():
            atlas.aliases += [(alias, frame.name) for alias, frame in data.aliases]
            for name, animation in data.animations.items():
                if frames := _animation_frames(animation, atlas.frames, f"{file}: animation {name!r}"):
                    with reading(file, f"animation {name!r}"):
                        atlas.animations[name] = Animation(frames, repeat=animation.repeat)
        atlas.files += files
        return atlas

    def _refuse_too_large(self, path: Path, pages: list[_LocatedPage]) -> None:
        """Check the pages' total size from their headers, before any is decoded."""
        pixels = 0
        for image, located in {located.image: located for located in pages}.items():
            with _as_page_of(located.file):
                pixels += prod(self._page_size(image))
            if pixels > limits.MAP_PIXELS:
                raise AssetError(path, f"its pages are over the limit of {limits.MAP_PIXELS:,} pixels")

    def _page_size(self, image: Texture2D | Path) -> tuple[int, int]:
        if isinstance(image, Texture2D):
            return image.size
        refuse_outside(image)
        loaded = self.textures.get(image)
        return ImageFile.read(image).size() if loaded is None else loaded.size

    def _load_texture(self, located: _LocatedPage) -> Texture2D:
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


def _locate_pages(
    files: dict[Path, AtlasData], first_image: Texture2D | StrPath | None
) -> list[_LocatedPage]:
    pages: list[_LocatedPage] = []
    is_only_page = sum(len(data.pages) for data in files.values()) == 1
    for path, data in files.items():
        for page in data.pages:
            image: Texture2D | Path
            if pages or not first_image:
                image = locate(path, page.image or f"{path.stem}.png", is_only_page)
            else:
                image = first_image if isinstance(first_image, Texture2D) else Path(first_image)
            pages.append(_LocatedPage(path, page, image))
    return pages


def _warn_if_resized(located: _LocatedPage, size: tuple[int, int]) -> None:
    """Warn if the image has the stated shape but another size.

    Frames are never scaled to fit, because a page may only be padded, and some packers state a wrong size.
    """
    (width, height), (stated_width, stated_height) = size, located.page.size
    if not stated_width or not stated_height or size == located.page.size:
        return
    has_same_shape = abs(width * stated_height - height * stated_width) <= max(stated_width, stated_height)
    if has_same_shape:
        cause = f"its image is {width}×{height}, not {stated_width}×{stated_height} as stated"
        outcome = "if it was resized, the frames are cut from the wrong places"
        warnings.warn(f"{located.file}: {cause}; {outcome}", AssetWarning, stacklevel=2)


@contextmanager
def _as_page_of(file: Path) -> Iterator[None]:
    try:
        yield
    except AssetError as error:
        raise error.with_context(f"a page of {file}") from error


def _animation_frames(
    animation: AnimationData, frames: dict[str, SpriteFrame], place: str
) -> list[SpriteFrame]:
    names = [step.name if isinstance(step, FrameData) else step for step in animation.steps]
    missing = [name for name in names if name not in frames]
    if missing:
        cause = f"frames that the atlas lacks are left out, such as {missing[0]!r}"
        warnings.warn(f"{place}: {cause}", AssetWarning, stacklevel=2)
    return [frames[name] for name in names if name in frames]


frame_cache = SpriteFrameCache(texture_cache)
"""The shared `SpriteFrameCache`. It keeps its pages in `texture_cache`."""
