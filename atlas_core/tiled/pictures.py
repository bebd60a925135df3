"""A map's images to SpriteFrames: from the atlas that it names where that is current, else packed now."""

import binascii
import os
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from weakref import WeakValueDictionary
from xml.etree.ElementTree import Element

import numpy as np

from atlas_core import limits
from atlas_core.errors import AssetError
from atlas_core.files import read_bytes
from atlas_core.files.confinement import may_read
from atlas_core.frames.cache import SpriteFrameCache
from atlas_core.frames.frame import Rect, SpriteFrame
from atlas_core.frames.pack_folder import digest_of
from atlas_core.frames.packer import PackOptions, pack_pictures
from atlas_core.textures.image_files import decode_image, image_size, read_image
from atlas_core.textures.pixels import Pixels
from atlas_core.textures.placeholder import placeholder
from atlas_core.textures.texture import Texture2D
from atlas_core.tiled.attributes import parse_color
from atlas_core.tiled.sources import Sources, is_missing

PAGE_SIDE = 4096
_ASEPRITE_SUFFIXES = (".ase", ".aseprite")


@dataclass(eq=False)
class Picture:
    """One image of a map: a frame of a named atlas, or loose pixels."""

    content: SpriteFrame | Pixels
    fault: AssetError | None = None  # why it is a placeholder

    @property
    def size(self) -> tuple[int, int]:
        content = self.content
        return (
            content.source_size if isinstance(content, SpriteFrame) else (content.shape[1], content.shape[0])
        )

    def pixels(self) -> Pixels:
        return self.content.read() if isinstance(self.content, SpriteFrame) else self.content

    def frame(self) -> SpriteFrame:
        """The whole of it, on a page of its own unless an atlas holds it."""
        if not isinstance(self.content, SpriteFrame):
            self.content = SpriteFrame(Texture2D(self.content), (0, 0, *self.size))
        return self.content


Cut = tuple[Picture, Rect]


def frames_for(cuts: Iterable[Cut]) -> dict[Cut, SpriteFrame]:
    """A frame for each cut. Parts of a sheet are always packed, because they need edges of their own."""
    frames, loose = {}, {}
    wholes: dict[Picture, Pixels] = {}
    for cut in cuts:
        picture, (x, y, width, height) = cut
        if isinstance(picture.content, SpriteFrame) and cut[1] == (0, 0, *picture.size):
            frames[cut] = picture.content
            continue
        if picture not in wholes:
            wholes[picture] = picture.pixels()
        part = wholes[picture][y : y + height, x : x + width]
        if part.shape[:2] != (height, width):  # a rectangle that overhangs its image
            part = np.pad(part, ((0, height - part.shape[0]), (0, width - part.shape[1]), (0, 0)))
        loose[cut] = part
    longest = max((max(part.shape[:2]) for part in loose.values()), default=0)
    options = PackOptions(trim=False, rotate=False, max_size=max(PAGE_SIDE, longest + 2))
    return frames | dict(zip(loose, pack_pictures(list(loose.values()), options), strict=True))


class NamedAtlas(SpriteFrameCache):
    digests: Sequence[str] = ()  # of its `files`


# Held by the maps that use them. A reload while the old map lives reads only the atlases that changed.
_IN_USE: WeakValueDictionary[Path, NamedAtlas] = WeakValueDictionary()


def _current_atlas(path: Path) -> NamedAtlas:
    def digests(atlas: NamedAtlas) -> list[str]:
        return [digest_of(read_bytes(file)) for file in atlas.files]

    with suppress(KeyError, AssetError):
        if digests(atlas := _IN_USE[path]) == atlas.digests:
            return atlas
    atlas, started = NamedAtlas(), time.time()
    atlas.load(path)
    atlas.digests = digests(atlas)
    with suppress(OSError):  # a file saved during the load may not be the one that was read
        if all(file.stat().st_mtime < started - 1 for file in atlas.files):
            _IN_USE[path] = atlas
    return atlas


class Pictures:
    """Loads each image of one map once."""

    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self.named: dict[Path, SpriteFrameCache] = {}
        self._loaded: dict[tuple[str, str], Picture] = {}
        self._pixels = 0
        images = {_key_of(image): image for image in sources.root.iter("image")}
        self._check_total(sum(map(_pixels_in_header, images.values())))

    def atlases(self, named_by: dict[str, object]) -> list[SpriteFrameCache]:
        """The atlas that a map's or tileset's properties name, if they do."""
        path = named_by.get("atlas")
        if not isinstance(path, Path):
            return []
        if path not in self.named:
            try:
                self.named[path] = _current_atlas(path)
            except AssetError as error:
                self.named[path] = NamedAtlas()
                cause = f"{error.cause} (the atlas of {self._sources.path})"
                self._sources.fault(AssetError(error.path, cause, error.place))
            self._sources.files += [path, *self.named[path].files]
        return [self.named[path]]

    def load(self, image: Element, atlases: Sequence[SpriteFrameCache], file: Path, place: str) -> Picture:
        """A missing file is set aside: whoever shows the picture calls `Sources.need` with its fault."""
        key, color_key = _key_of(image), image.get("trans", "")
        if key not in self._loaded:
            try:
                picture = Picture(self._content(image, atlases, file))
            except AssetError as error:
                fault = AssetError(error.path, f"{error.cause} (an image of {place} in {file})")
                if is_missing(error.path) and not _is_embedded(image):
                    self._sources.set_aside(fault)
                else:
                    self._sources.fault(fault)
                width, height = (
                    min(max(int(image.get(side, 16)), 1), PAGE_SIDE) for side in ("width", "height")
                )
                picture = Picture(placeholder(width, height), fault)
            self.count(*picture.size)
            if color_key:
                picture.content = pixels = picture.pixels()
                pixels[(pixels == (*parse_color(color_key)[:3], 255)).all(axis=2)] = 0
            self._loaded[key] = picture
        return self._loaded[key]

    def count(self, width: int, height: int) -> None:
        self._pixels += width * height
        self._check_total(self._pixels)

    def _check_total(self, pixels: int) -> None:
        if pixels > limits.MAP_PIXELS:
            raise AssetError(
                self._sources.path, f"its images are over the limit of {limits.MAP_PIXELS:,} pixels"
            )

    def _content(
        self, image: Element, atlases: Sequence[SpriteFrameCache], file: Path
    ) -> SpriteFrame | Pixels:
        if _is_embedded(image):
            try:
                data = _embedded_bytes(image)
            except ValueError as error:
                raise AssetError(file, f"the embedded image's base64 is damaged ({error})") from error
            return decode_image(data, file).pixels
        path = Path(image.attrib["source"])
        self._sources.files.append(path)
        parts, suffix = path.parts, path.suffix
        for atlas in atlases:
            for start in range(1, len(parts)):
                name = "/".join(parts[start:])
                frame = atlas.get(name) or atlas.get(name.removesuffix(suffix))
                if frame is not None and min(frame.source_size) > 0 and _is_current(frame, path):
                    # A mesh needs several quads and a smoothed page would blur; tiles want neither.
                    return frame.read() if frame.mesh or frame.texture.filter != "nearest" else frame
        if suffix.lower() in _ASEPRITE_SUFFIXES and not is_missing(path):
            raise AssetError(
                path, "Aseprite's own files are not read; export it as PNG and choose that in Tiled"
            )
        return read_image(path).pixels


def _key_of(image: Element) -> tuple[str, str]:
    return image.get("source") or image.findtext("data", ""), image.get("trans", "")


def _is_embedded(image: Element) -> bool:
    source = image.get("source", "")
    return not source or source.startswith("data:")


def _embedded_bytes(image: Element) -> bytes:
    return binascii.a2b_base64(image.get("source", "").partition(",")[2] or image.findtext("data", ""))


def _pixels_in_header(image: Element) -> int:
    """0 for a faulty image, which is reported where it is loaded."""
    try:
        data = _embedded_bytes(image) if _is_embedded(image) else None
        width, height = image_size(Path(image.get("source", "")), data)
    except (AssetError, ValueError):
        return 0
    return width * height if width * height <= limits.IMAGE_PIXELS else 0


def has_picture(image: Element | None) -> bool:
    return image is not None and bool(image.get("source") or image.findtext("data"))


def _is_current(frame: SpriteFrame, image: Path) -> bool:
    if not may_read(image):
        return True  # as if it were not there
    try:
        if frame.digest:  # times do not survive a checkout or an install, so our packer records content
            return frame.digest == digest_of(read_bytes(image))
        return frame.texture.path is None or frame.texture.path.stat().st_mtime >= image.stat().st_mtime
    except FileNotFoundError:
        return True
    except (AssetError, OSError, ValueError):
        return not os.path.lexists(image)
