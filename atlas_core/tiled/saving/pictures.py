"""Giving a PNG beside the map to each picture that has no file of the user's."""

import binascii
import json
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import Element
from xml.sax.saxutils import escape

from atlas_core.errors import AssetError
from atlas_core.files import png_bytes, read_bytes, resolve_path, unguarded
from atlas_core.frames.frame import SpriteFrame
from atlas_core.textures.texture import edits_of, is_outdated
from atlas_core.tiled.images.saved_pictures import is_saved_picture, map_name_of, names_for
from atlas_core.tiled.saving.spelling import spell_path


class PictureFiles:
    """Every saved map has its own copies, so that replacing or deleting one map breaks no other."""

    def __init__(self, map_path: Path) -> None:
        self._map_path = map_path
        self._used: set[str] = set()  # the names of files
        self.unwritten: dict[Path, bytes] = {}

    def image_of(self, frame: SpriteFrame) -> Element:
        """Return the <image> for a frame, which names its file if it is the whole of one."""
        page, (width, height) = frame.texture, frame.source_size
        file = page.path
        is_plain = not (frame.rotation or frame.mesh or any(frame.trim))
        is_whole = is_plain and frame.rect == (0, 0, width, height) == (0, 0, *page.size)
        is_as_read = is_whole and not edits_of(page).count and not is_outdated(page)
        if file and is_as_read and file.is_file() and map_name_of(file.name) is None:
            source = spell_path(file, self._map_path)
        else:
            source = self._add(png_bytes(frame.to_image()))
        return Element("image", source=source, width=str(width), height=str(height))

    def give_files(self, root: Element, pictures: Mapping[str, bytes], is_json: bool) -> None:
        """Give a file to each image that a program made, that an earlier save wrote, or that JSON cannot embed."""
        for image in root.iter("image"):
            source, embedded = image.get("source", ""), image.findtext("data")
            if picture := pictures.get(source) or pictures.get(str(resolve_path(self._map_path, source))):
                image.set("source", self._add(picture))
            elif embedded and is_json and not source:
                image.set("source", self._add(binascii.a2b_base64(embedded)))
                image.attrib.pop("format", None)
            else:
                self._used.add(source)

    def remove_unused(self) -> None:
        """Delete the PNGs of the map that this one has replaced, unless they were edited or a copy needs them."""
        with suppress(OSError):  # The map is saved by now, and a leftover does no harm.
            for name in os.listdir(self._map_path.parent):  # noqa: PTH208 (a Path for each is slow)
                if map_name_of(name) == self._map_path.name and name not in self._used:
                    path = self._map_path.with_name(name)
                    if is_saved_picture(path, _contents_of(path)) and not self._is_named_by_a_copy(name):
                        path.unlink()

    def _is_named_by_a_copy(self, name: str) -> bool:
        """Return whether a map or a backup in the same folder names a picture, as a copied or renamed save does."""
        spellings = {text.encode() for text in (name, escape(name), json.dumps(name)[1:-1])}
        for file in self._map_path.parent.iterdir():
            is_backup = file.name.startswith(self._map_path.stem) and file.suffix != ".png"
            if is_backup or file.suffix.lower() in (".tmx", ".xml", ".tmj", ".json"):
                data = _contents_of(file)
                if any(spelling in data for spelling in spellings):
                    return True
        return False

    def _add(self, picture: bytes) -> str:
        for path in names_for(self._map_path, picture):
            if not os.path.lexists(path):
                if self.unwritten.setdefault(path, picture) == picture:
                    break
            elif _contents_of(path) == picture:
                break
        else:
            raise AssetError(path, "cannot be written: another file has its name")
        self._used.add(path.name)
        return path.name


def _contents_of(path: Path) -> bytes:
    with suppress(AssetError), unguarded():
        return read_bytes(path, max_cached=0)
    return b""
