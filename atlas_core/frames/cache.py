"""SpriteFrameCache: the frames of loaded atlas files, by name."""

import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from atlas_core import limits
from atlas_core.errors import AssetError, AssetWarning, StrPath, nearest_hint
from atlas_core.files import reading
from atlas_core.files.confinement import refuse_outside
from atlas_core.frames.animation import Animation
from atlas_core.frames.frame import SpriteFrame
from atlas_core.frames.json_atlas import read_json_atlas
from atlas_core.frames.libgdx import read_libgdx
from atlas_core.frames.plist import read_plist
from atlas_core.frames.sheet import Page, Sheet
from atlas_core.textures.cache import TextureCache, texture_cache
from atlas_core.textures.texture import Texture2D

READERS: dict[str, Callable[[Path], Sheet]] = {
    ".plist": read_plist,
    ".json": read_json_atlas,
    ".atlas": read_libgdx,
}


@dataclass
class _Atlas:
    frames: dict[str, SpriteFrame] = field(default_factory=dict)
    aliases: list[tuple[str, str]] = field(default_factory=list)
    animations: dict[str, Animation] = field(default_factory=dict)
    files: list[Path] = field(default_factory=list)


class SpriteFrameCache:
    """Frames by name. Of two with one name the first loaded wins, and a real name wins over an alias."""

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
        atlas, pixels = _Atlas(), 0
        sequences: dict[str, tuple[list[str], int]] = {}
        queue = [first.absolute()]
        for path in queue:
            if path.suffix.lower() not in READERS:
                raise AssetError(path, f"not an atlas: expected one of {', '.join(READERS)}")
            sheet = READERS[path.suffix.lower()](path)
            queue += [sibling for sibling in sheet.siblings if sibling not in queue]
            for page in sheet.pages:
                texture, image = self._page(path, page, image), None
                atlas.files += [texture.path] if texture.path else []
                pixels += texture.width * texture.height
                if pixels > limits.MAP_PIXELS:
                    raise AssetError(first, f"its pages are over the limit of {limits.MAP_PIXELS:,} pixels")
                for entry in page.entries:
                    with reading(path, f"frame {entry.name!r}"):
                        atlas.frames.setdefault(entry.name, SpriteFrame(texture, **vars(entry)))
            atlas.aliases += sheet.aliases
            sequences |= sheet.animations
        for name, (frame_names, repeat) in sequences.items():
            with reading(first, f"animation {name!r}"):
                atlas.animations[name] = Animation([atlas.frames[n] for n in frame_names], repeat=repeat)
        atlas.files += queue
        return atlas

    def _page(self, path: Path, page: Page, image: Texture2D | StrPath | None) -> Texture2D:
        if isinstance(image, Texture2D):
            return image
        try:
            texture = self.textures.load(
                image or page.image, pixel_format=page.pixel_format, premultiplied=page.premultiplied
            )
        except AssetError as error:
            raise AssetError(error.path, f"{error.cause} (a page of {path})", error.place) from error
        if page.linear:
            texture.filter = "linear"
        return texture


frame_cache = SpriteFrameCache(texture_cache)
