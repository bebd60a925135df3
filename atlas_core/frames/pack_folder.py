"""A folder of images to a plist and its pages."""

import hashlib
import warnings
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from atlas_core import limits
from atlas_core.errors import AssetError, AssetWarning, StrPath
from atlas_core.files import png_bytes, read_bytes, write_files
from atlas_core.files.confinement import refuse_outside
from atlas_core.frames.frame import SpriteFrame
from atlas_core.frames.packer import PackOptions, pack_pictures, trimmed
from atlas_core.frames.plist import plist_bytes
from atlas_core.textures.image_files import decode_image

_IMAGES = {".png", ".jpg", ".jpeg", ".gif", ".bmp", ".tif", ".tiff", ".webp", ".tga", ".dds"}
_SKIPPED = {".svg", ".psd", ".xcf", ".kra", ".ase", ".aseprite"}


def digest_of(data: bytes) -> str:
    return hashlib.blake2s(data, digest_size=8).hexdigest()


def pack(
    folder: StrPath,
    out: StrPath,
    options: PackOptions | None = None,
    *,
    progress: Callable[[Sequence[Path]], Iterable[Path]] = iter,
) -> dict[str, SpriteFrame]:
    """Pack the images below `folder` into the plist `out`, and return the frames, named by their paths.

    Further pages go to NAME-2.plist and so on, which `out` lists. `progress` wraps the files, as tqdm does.
    """
    folder, out, options = Path(folder), Path(out), options or PackOptions()
    if out.suffix.lower() != ".plist":
        raise AssetError(out, "the atlas must be named NAME.plist")
    files = _images_below(folder, out)
    pictures, digests, total = [], [], 0
    for file in progress(files):
        data = read_bytes(file)
        pixels = decode_image(data, file).pixels
        height, width = (trimmed(pixels)[0] if options.trim else pixels).shape[:2]
        if max(width, height) > options.largest:
            raise AssetError(
                file, f"{width}×{height} does not fit a page of {options.max_size}; raise its size"
            )
        total += pixels.size // 4
        if total > limits.MAP_PIXELS:
            raise AssetError(folder, f"its images are over the limit of {limits.MAP_PIXELS:,} pixels")
        pictures.append(pixels)
        digests.append(digest_of(data))
    frames = [
        replace(frame, name=file.relative_to(folder).as_posix(), digest=digest)
        for frame, file, digest in zip(pack_pictures(pictures, options), files, digests, strict=True)
    ]

    pages = list(dict.fromkeys(frame.texture for frame in frames))
    plists = [_plist_path(out, index) for index in range(len(pages))]
    contents = {}
    for page, plist in reversed(list(zip(pages, plists, strict=True))):
        image = plist.with_suffix(".png")
        if image.resolve() in {file.resolve() for file in files if file.name == image.name}:
            raise AssetError(image, "the page would overwrite this source image; choose another name")
        siblings = [other.name for other in plists[1:]] if plist == out else []
        contents[image] = png_bytes(page.to_image())
        contents[plist] = plist_bytes(
            (f for f in frames if f.texture is page), image.name, page.size, siblings
        )
    write_files(contents)
    return {frame.name: frame for frame in frames}


def _plist_path(out: Path, page: int) -> Path:
    return out.with_stem(f"{out.stem}-{page + 1}") if page else out


def _images_below(folder: Path, out: Path) -> list[Path]:
    refuse_outside(folder)
    if not folder.is_dir():
        raise AssetError(folder, "folder not found")
    # An atlas written into the folder must not swallow its own pages next time.
    own_pages: set[Path] = set()
    while (plist := _plist_path(out, len(own_pages))).exists():
        own_pages.add(plist.absolute().with_suffix(".png").resolve())
    files = []
    for file in sorted(folder.rglob("*"), key=Path.as_posix):
        name = file.relative_to(folder)
        if any(part.startswith(".") for part in name.parts) or file.is_dir() or file.resolve() in own_pages:
            continue
        if file.suffix.lower() in _SKIPPED:
            warnings.warn(f"{file}: not packed; export it as PNG", AssetWarning, stacklevel=3)
        elif file.suffix.lower() in _IMAGES:
            if any(ord(letter) < 32 or 0xD800 <= ord(letter) < 0xE000 for letter in str(name)):
                raise AssetError(file, "a plist cannot hold this name; rename the file")
            files.append(file)
    if not files:
        raise AssetError(folder, "holds no images")
    return files
