"""The packed atlas that a map or a tileset names in its `atlas` property, in which its images are looked up."""

import time
from pathlib import Path

from atlas_core.errors import AssetError
from atlas_core.files import Stamp, file_stamp, read_bytes
from atlas_core.files.load_cache import cache_get, cache_put
from atlas_core.files.stamps import was_settled
from atlas_core.frames.cache import SpriteFrameCache
from atlas_core.frames.frame import SpriteFrame
from atlas_core.frames.pack_folder import digest_of

_FRAME_BYTES = 1000  # a rough size in memory, with its names


class NamedAtlas:
    """A loaded atlas. Loads share it through the cache, so a map must draw from copies of its pages."""

    def __init__(self, path: Path) -> None:
        self._frames = SpriteFrameCache()
        self._frames.load(path)
        self.files = self._frames.files
        self._state = self._state_on_disk()
        self._by_image: dict[Path, SpriteFrame | None] = {}

    @classmethod
    def current(cls, path: Path) -> "NamedAtlas":
        """Return the atlas as it is on disk, loading it only if one of its files has changed."""
        key = "atlas", str(path)
        atlas: NamedAtlas | None = cache_get(key)
        if atlas is None or atlas._has_changed():
            started = time.time_ns()
            atlas = cls(path)
            # A file that was saved during the load may not be the one that was read.
            if all(stamp and was_settled(stamp, started) for _, stamp in atlas._state):
                pages = sum(page.memory for page in atlas._frames.textures)
                cache_put(key, atlas, 2 * pages + _FRAME_BYTES * len(atlas._frames))
        return atlas

    def frame_for(self, image: Path) -> SpriteFrame | None:
        """Return the frame with the longest name that ends the image's path, with or without its suffix."""
        if image not in self._by_image:
            parts, suffix = image.parts, image.suffix
            names = ("/".join(parts[start:]) for start in range(1, len(parts)))
            found = (self._frames.get(name) or self._frames.get(name.removesuffix(suffix)) for name in names)
            self._by_image[image] = next((frame for frame in found if frame and min(frame.source_size)), None)
        return self._by_image[image]

    def is_current(self, frame: SpriteFrame, image: Path, stamp: Stamp) -> bool:
        """Return whether a frame holds what is now in the image's file."""
        if frame.digest is None:
            assert frame.texture.path is not None
            page_stamp = file_stamp(frame.texture.path)
            return page_stamp is None or page_stamp[0] >= stamp[0]  # the page is not older
        # Times do not survive a checkout or an install, so our packer records content.
        try:
            return frame.digest == digest_of(read_bytes(image))
        except AssetError:
            return False

    def _state_on_disk(self) -> list[tuple[bytes, Stamp | None]]:
        return [(read_bytes(file), file_stamp(file)) for file in self.files]

    def _has_changed(self) -> bool:
        try:
            return self._state_on_disk() != self._state
        except AssetError:
            return True
