"""Unpacking an atlas or a texture file into loose PNG files."""

import os
import re
import sys
from pathlib import Path, PurePosixPath

import numpy as np

from atlas_core import limits
from atlas_core.errors import AssetError, StrPath
from atlas_core.files import png_bytes, refuse_unwritable, write_outputs
from atlas_core.files.inputs import guarding_inputs, note_inputs, unguarded
from atlas_core.frames.cache import SpriteFrameCache
from atlas_core.frames.frame import SpriteFrame
from atlas_core.frames.readers import reader_for
from atlas_core.textures.texture import Texture2D

_RESERVED = ':*?"<>|' if sys.platform == "win32" else ""
_UNSAFE = re.compile(rf"[\x00-\x1f\ud800-\udfff{_RESERVED}]")  # characters that a file's name cannot hold
_LONGEST_PART = 240  # bytes in one folder's or file's name


@guarding_inputs()
def unpack(file: StrPath, folder: StrPath) -> list[Path]:
    """Write each frame of an atlas as a PNG under its name, or a texture file as one PNG, and return the paths.

    Nothing is written outside `folder`. Raises `AssetError` if a file cannot be read or written.
    """
    file, folder = Path(file), Path(folder)
    if reader_for(file):
        cache = SpriteFrameCache()
        frames, sources = cache.load(file), cache.files
    else:
        texture, sources = Texture2D.from_file(file), [file]
        stem = re.sub(r"\.\w+\.(ccz|gz)$|\.\w+$", "", file.name, flags=re.IGNORECASE)
        frames = {stem: SpriteFrame(texture, (0, 0, *texture.size))}
    if sum(frame.source_size[0] * frame.source_size[1] for frame in frames.values()) > limits.MAP_PIXELS:
        raise AssetError(file, f"its frames are over the limit of {limits.MAP_PIXELS:,} pixels")
    paths = [folder / name for name in _file_names(list(frames))]
    real_folder = os.path.realpath(folder)
    for path in paths:
        if not Path(os.path.realpath(path)).is_relative_to(real_folder):
            raise AssetError(path, f"a link leads it out of {folder}")
    note_inputs(sources)
    refuse_unwritable(*paths)
    pairs = zip(paths, frames.values(), strict=True)
    changed = {path: frame for path, frame in pairs if not _holds_picture(path, frame)}
    write_outputs({path: png_bytes(frame.to_image()) for path, frame in changed.items()})
    return paths


@unguarded()
def _holds_picture(path: Path, frame: SpriteFrame) -> bool:
    """Return whether the file has this picture already. It is then kept, with any metadata that it has."""
    if not path.exists():
        return False
    try:
        on_disk, in_atlas = Texture2D.from_file(path).read(), frame.read()
    except AssetError:
        return False
    if on_disk.shape != in_atlas.shape:
        return False
    visible = (on_disk[..., 3] > 0) | (in_atlas[..., 3] > 0)
    return np.array_equal(on_disk[visible], in_atlas[visible])


def _file_names(names: list[str]) -> list[PurePosixPath]:
    """Return a safe and distinct relative path for each frame's name."""
    wanted = []
    for name in names:
        parts = [part for part in re.split(r"[/\\]", _UNSAFE.sub("_", name)) if part.strip(". ")] or ["_"]
        path = PurePosixPath(*(part.encode()[-_LONGEST_PART:].decode(errors="ignore") for part in parts))
        wanted.append(path if path.suffix.lower() == ".png" else path.with_name(f"{path.name}.png"))

    def key(path: PurePosixPath) -> str:
        return str(path) if sys.platform == "linux" else str(path).casefold()

    taken = {key(parent): 1 for path in wanted for parent in path.parents}  # the last number given out
    for index, first_choice in enumerate(wanted):
        while key(wanted[index]) in taken:
            taken[key(first_choice)] += 1
            wanted[index] = first_choice.with_stem(f"{first_choice.stem} ({taken[key(first_choice)]})")
        taken[key(wanted[index])] = 1
    return wanted
