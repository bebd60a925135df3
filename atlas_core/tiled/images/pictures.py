"""Reading a map's images, each once, and measuring them by their headers. Nothing here decodes one."""

import binascii
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from atlas_core import limits
from atlas_core.errors import AssetError, ErrorKind
from atlas_core.files import file_stamp
from atlas_core.files.confinement import may_read
from atlas_core.frames.frame import SpriteFrame
from atlas_core.textures.image_files import ImageFile
from atlas_core.tiled.documents import ImageReference
from atlas_core.tiled.images.named_atlas import NamedAtlas
from atlas_core.tiled.images.saved_pictures import is_saved_picture
from atlas_core.tiled.model import Properties
from atlas_core.tiled.sources import MapSources, is_missing

_ASEPRITE = "Aseprite's own files are not read; export it as PNG and choose that in Tiled"
_MAP = "it is a map, not an image; in Tiled, use Export As Image and choose that"
# Tiled accepts files with these suffixes as images, and we do not.
_NOT_IMAGES = {"ase": _ASEPRITE, "aseprite": _ASEPRITE, "tmx": _MAP, "tmj": _MAP}
_IMAGE_KINDS = {
    ErrorKind.MISSING_FILE: ErrorKind.MISSING_IMAGE,
    ErrorKind.LETTER_CASE: ErrorKind.IMAGE_LETTER_CASE,
}
_DEFAULT_PLACEHOLDER, _LARGEST_PLACEHOLDER = 16, 4096  # pixels a side


class Picture(NamedTuple):
    """One image of a map. Equal pictures have equal pixels, so it can be a key in the load cache."""

    size: tuple[int, int]
    content: ImageFile | SpriteFrame | None = None  # a file, an atlas's frame, or None for a placeholder
    reference: ImageReference | None = None  # the first element that names it

    def __hash__(self) -> int:
        return hash(self.reference and self.reference.key)  # the paths in a reference are slow to hash

    @property
    def color_key(self) -> str:
        return self.reference.color_key if self.reference else ""


def image_fault(reference: ImageReference, error: AssetError) -> AssetError:
    """Return the error with what uses the image added to its cause."""
    fault = error.with_context(f"an image of {reference.place} in {reference.file}")
    fault.kind = _IMAGE_KINDS.get(error.kind, error.kind)
    return fault


class PictureLoader:
    def __init__(self, sources: MapSources, map_properties: Properties) -> None:
        self.faults: dict[Picture, AssetError] = {}  # the fault behind each placeholder
        self._sources = sources
        self._atlases: dict[Path, list[NamedAtlas]] = {}
        self._loaded: dict[tuple[str, str], Picture] = {}
        self._pixels = 0
        self.map_atlases = self.atlases(map_properties)

    def atlases(self, named_by: Properties) -> list[NamedAtlas]:
        """Return the atlas that a map's or tileset's properties name, in a list that may be empty."""
        path = named_by.get("atlas")
        if not isinstance(path, Path):
            return []
        if path not in self._atlases:
            self._sources.files.append(path)
            try:
                atlas = NamedAtlas.current(path)
            except AssetError as error:
                self._atlases[path] = []
                self._sources.fault(error.with_context(f"the atlas of {self._sources.path}"))
            else:
                self._atlases[path] = [atlas]
                self._sources.files += atlas.files
        return self._atlases[path]

    def load(self, reference: ImageReference, atlases: Sequence[NamedAtlas]) -> Picture:
        """Return the picture. A missing file's fault is deferred: pass it to `MapSources.need` if it shows."""
        key = reference.key
        if key not in self._loaded:
            try:
                picture = self._read(reference, atlases)
            except AssetError as error:
                picture = self._placeholder(reference, image_fault(reference, error))
            self.count(*picture.size)
            self._loaded[key] = picture
        return self._loaded[key]

    def count(self, width: int, height: int) -> None:
        """Add a size to the map's total of pixels. Raises AssetError if that passes the limit."""
        self._pixels += width * height
        if self._pixels > limits.MAP_PIXELS:
            cause = f"its images are over the limit of {limits.MAP_PIXELS:,} pixels"
            raise AssetError(self._sources.path, cause)

    def _read(self, reference: ImageReference, atlases: Sequence[NamedAtlas]) -> Picture:
        path = reference.path
        if path is None:
            image = _embedded_image(reference)
            return Picture(image.size(), image, reference)
        self._sources.files.append(path)
        if atlases and (frame := _current_frame(path, atlases)):
            return Picture(frame.source_size, frame, reference)
        cause = _NOT_IMAGES.get(str(path).rpartition(".")[2].lower())
        if cause and not is_missing(path):
            raise AssetError(path, cause)
        image = ImageFile.read(path)
        if is_saved_picture(path, image.data):
            self._sources.file.pictures[str(path)] = image.data
        return Picture(image.size(), image, reference)

    def _placeholder(self, reference: ImageReference, fault: AssetError) -> Picture:
        if reference.path is not None and is_missing(fault.path):
            self._sources.defer_fault(fault)
        else:
            self._sources.fault(fault)
        sides = (side or _DEFAULT_PLACEHOLDER for side in reference.recorded_size)
        width, height = (min(max(side, 1), _LARGEST_PLACEHOLDER) for side in sides)
        picture = Picture((width, height), None, reference)
        self.faults[picture] = fault
        return picture


def _embedded_image(reference: ImageReference) -> ImageFile:
    try:
        return ImageFile(reference.file, binascii.a2b_base64(reference.embedded))
    except ValueError as error:
        raise AssetError(reference.file, f"the embedded image's base64 is damaged ({error})") from error


def _current_frame(image: Path, atlases: Sequence[NamedAtlas]) -> SpriteFrame | None:
    """Return an up-to-date atlas frame for the image. Any frame serves if the image is missing or forbidden."""
    stamp = file_stamp(image) if may_read(image) else None
    for atlas in atlases:
        frame = atlas.frame_for(image)
        if frame is not None and (stamp is None or atlas.is_current(frame, image, stamp)):
            return frame
    return None
