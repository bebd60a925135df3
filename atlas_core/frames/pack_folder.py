"""Packing a folder of images into a plist atlas and its page images."""

import hashlib
import os
import plistlib
import re
import warnings
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count, islice
from os.path import lexists, realpath
from pathlib import Path
from xml.parsers.expat import ExpatError

from atlas_core import limits
from atlas_core.errors import AssetError, AssetWarning, StrPath
from atlas_core.files import png_bytes, read_bytes, refuse_unwritable, write_outputs
from atlas_core.files.confinement import refuse_outside
from atlas_core.files.inputs import guarding_inputs, note_inputs, unguarded
from atlas_core.files.signatures import is_signed, signed
from atlas_core.frames.frame import SpriteFrame
from atlas_core.frames.packer import PackOptions, pack_pictures, trimmed
from atlas_core.frames.plist import plist_bytes, read_plist
from atlas_core.textures.image_files import ImageFile
from atlas_core.textures.pixels import Pixels

_IMAGE_SUFFIXES = {".png", ".jpg", ".jpeg", ".gif", ".bmp", ".tif", ".tiff", ".webp", ".tga", ".dds"}
_NOT_IN_XML = re.compile(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
_EDITOR_SUFFIXES = {".svg", ".psd", ".xcf", ".kra", ".ase", ".aseprite"}


def digest_of(data: bytes) -> str:
    return hashlib.blake2s(data, digest_size=8).hexdigest()


@guarding_inputs()
def pack(
    folder: StrPath,
    out: StrPath,
    options: PackOptions | None = None,
    *,
    progress: Callable[[Sequence[Path]], Iterable[Path]] = iter,
) -> dict[str, SpriteFrame]:
    """Pack the images below `folder` into the plist `out` and a PNG, and return the frames, named by their paths.

    Further pages go to `NAME-2.plist` and so on, which `out` lists. `progress` wraps the files, as tqdm does.

    Raises `AssetError` if the folder has no images, one is faulty or too large for a page, or `out` cannot be
    written.
    """
    folder, out = Path(folder), Path(out)
    options = options or PackOptions()
    if out.suffix.lower() != ".plist":
        raise AssetError(out, "the atlas must be named NAME.plist")
    old_atlas = _frames_by_plist(out)
    files = _images_below(folder, out, old_atlas)
    note_inputs(files)
    _refuse_bad_name(out, out.name)
    refuse_unwritable(out, out.with_suffix(".png"))
    pictures, digests = _read_pictures(progress(files), folder, options)
    frames = [
        replace(frame, name=file.relative_to(folder).as_posix(), digest=digest)
        for frame, file, digest in zip(pack_pictures(pictures, options), files, digests, strict=True)
    ]

    pages = list(dict.fromkeys(frame.texture for frame in frames))
    plists = list(islice(_plist_paths(out, old_atlas), len(pages)))
    contents = {}
    for page, plist in reversed(list(zip(pages, plists, strict=True))):
        image = plist.with_suffix(".png")
        siblings = [other.name for other in plists[1:]] if plist == out else []
        picture = page.to_image()
        contents[image] = png_bytes(picture)
        on_page = [frame for frame in frames if frame.texture is page]
        text = plist_bytes(on_page, image.name, page.size, siblings)
        # The signature covers the pixels and not the PNG, as each build of zlib compresses in its own way.
        contents[plist] = signed(text, os.fsencode(out.name) + picture.tobytes())
    by_name = {frame.name: frame for frame in frames}
    is_repack = any(name in by_name for names in old_atlas.values() for name in names)
    unedited = [plist for plist in old_atlas if is_repack and _is_unedited(plist, out)]
    stale = [plist for plist in old_atlas if plist not in plists]
    write_outputs(contents, stale=_with_images(stale), disposable=_with_images(unedited))
    return by_name


def _read_pictures(
    files: Iterable[Path], folder: Path, options: PackOptions
) -> tuple[list[Pixels], list[str]]:
    """Return the pixels and the digest of each file."""
    pictures, digests = [], []
    total_pixels = 0
    for file in files:
        data = read_bytes(file)
        pixels = ImageFile(file, data).decode().pixels
        height, width = (trimmed(pixels)[0] if options.trim else pixels).shape[:2]
        if max(width, height) > options.largest:
            cause = f"{width}×{height} does not fit a page of {options.max_size}; raise its size"
            raise AssetError(file, cause)
        total_pixels += pixels.size // 4
        if total_pixels > limits.MAP_PIXELS:
            raise AssetError(folder, f"its images are over the limit of {limits.MAP_PIXELS:,} pixels")
        pictures.append(pixels)
        digests.append(digest_of(data))
    return pictures, digests


@unguarded()
def _frames_by_plist(out: Path) -> dict[Path, list[str]]:
    """Return the frames' names on each page of the atlas that is at `out` now."""
    pages, plists = {}, [out]
    for plist in plists:
        with suppress(AssetError):  # there is none, or it is no atlas
            atlas = read_plist(plist)
            if plist == out:
                page_name = re.compile(rf"{re.escape(out.stem)}-[0-9]+{re.escape(out.suffix)}")
                plists += [out.with_name(name) for name in atlas.siblings if page_name.fullmatch(name)]
            elif _is_unedited(plist, plist):  # a separate atlas has been packed under this name since
                continue
            pages[plist] = [frame.name for page in atlas.pages for frame in page.frames]
    return pages


def _plist_paths(out: Path, old_atlas: Container[Path]) -> Iterator[Path]:
    """Yield the plist for each page in turn, skipping names that other files have."""
    yield out
    for number in count(2):
        plist = out.with_stem(f"{out.stem}-{number}")
        if plist in old_atlas or not any(map(lexists, _with_images([plist]))):
            yield plist


def _with_images(plists: Iterable[Path]) -> list[Path]:
    return [file for plist in plists for file in (plist, plist.with_suffix(".png"))]


@unguarded()
def _is_unedited(plist: Path, out: Path) -> bool:
    """Return whether a plist and its image are exactly as a pack to `out` wrote them."""
    try:
        pixels = ImageFile.read(plist.with_suffix(".png")).decode().pixels
        return is_signed(read_bytes(plist), os.fsencode(out.name) + pixels.tobytes())
    except AssetError:
        return False


def _refuse_bad_name(file: Path, name: str) -> None:
    if _NOT_IN_XML.search(name):
        raise AssetError(file, "a plist cannot hold this name; rename the file")


@unguarded()
def _is_page(image: Path, plist: Path) -> bool:
    """Return whether the plist names this image as its page."""
    try:
        width, height = ImageFile.read(image).size()
        metadata = plistlib.loads(read_bytes(plist))["metadata"]
        return (metadata["textureFileName"], metadata["size"]) == (image.name, f"{{{width},{height}}}")
    except (AssetError, ExpatError, LookupError, TypeError, ValueError):
        return False


def _images_below(folder: Path, out: Path, old_atlas: Iterable[Path]) -> list[Path]:
    refuse_outside(folder)
    if not folder.is_dir():
        raise AssetError(folder, "folder not found")
    # An atlas written into the folder must not swallow its own pages next time.
    plists = old_atlas if Path(realpath(out)).is_relative_to(realpath(folder)) else ()
    images = {plist: plist.with_suffix(".png") for plist in plists}
    own_pages = {realpath(image) for plist, image in images.items() if _is_page(image, plist)}
    files = []
    for file in sorted(_files_below(folder), key=Path.as_posix):
        name = file.relative_to(folder)
        if any(part.startswith(".") for part in name.parts) or realpath(file) in own_pages:
            continue
        if file.suffix.lower() in _EDITOR_SUFFIXES:
            warnings.warn(f"{file}: not packed; export it as PNG", AssetWarning, stacklevel=3)
        elif file.suffix.lower() in _IMAGE_SUFFIXES:
            _refuse_bad_name(file, str(name))
            if file.with_suffix(".plist").exists() and _is_page(file, file.with_suffix(".plist")):
                message = f"{file}: packed, though it is another atlas's page"
                warnings.warn(message, AssetWarning, stacklevel=3)
            files.append(file)
    if not files:
        raise AssetError(folder, "holds no images")
    return files


def _files_below(folder: Path) -> list[Path]:
    """List a tree's files. An unreadable folder is an error, as its frames would silently be missing."""

    def fail(error: OSError) -> None:
        raise AssetError(error.filename, f"cannot be read: {error.strerror}") from error

    files = []
    for parent, folders, names in os.walk(folder, onerror=fail):
        folders[:] = [name for name in folders if not name.startswith(".")]
        files += [Path(parent, name) for name in names]
    return files
