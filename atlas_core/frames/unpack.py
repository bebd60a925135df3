"""An atlas or a texture file back to loose PNGs."""

import os
import re
import sys
from pathlib import Path, PurePosixPath

import numpy as np

from atlas_core import limits
from atlas_core.errors import AssetError, StrPath
from atlas_core.files import (
    guarding_inputs,
    note_inputs,
    png_bytes,
    refuse_unwritable,
    unguarded,
    write_outputs,
)
from atlas_core.frames.cache import SpriteFrameCache
from atlas_core.frames.frame import SpriteFrame
from atlas_core.frames.readers import reader_for
from atlas_core.textures.texture import Texture2D

_UNSAFE = re.compile(
    r'[\x00-\x1f\ud800-\udfff:*?"<>|]' if sys.platform == "win32" else r"[\x00-\x1f\ud800-\udfff]"
)
_LONGEST_PART = 240  # bytes


@guarding_inputs()
def unpack(file: StrPath, folder: StrPath) -> list[Path]:
    """Write each frame as a PNG under its name, or a texture file as one PNG. Nothing leaves `folder`."""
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
    inside = os.path.realpath(folder)
    for path in paths:
        if not Path(os.path.realpath(path)).is_relative_to(inside):
            raise AssetError(path, f"a link leads it out of {folder}")
    note_inputs(sources)
    refuse_unwritable(*paths)
    pairs = zip(paths, frames.values(), strict=True)
    write_outputs({path: png_bytes(frame.to_image()) for path, frame in pairs if not _shows(path, frame)})
    return paths


@unguarded()
def _shows(path: Path, frame: SpriteFrame) -> bool:
    """Say whether a file has the frame's picture already. It may hold more, such as its author's name."""
    if not path.exists():
        return False
    try:
        there, here = Texture2D.from_file(path).read(), frame.read()
    except AssetError:
        return False
    if there.shape != here.shape:
        return False
    visible = (there[..., 3] > 0) | (here[..., 3] > 0)
    return np.array_equal(there[visible], here[visible])


def _file_names(names: list[str]) -> list[PurePosixPath]:
    """A distinct relative path for each name."""
    wanted = []
    for name in names:
        parts = [part for part in re.split(r"[/\\]", _UNSAFE.sub("_", name)) if part.strip(". ")] or ["_"]
        path = PurePosixPath(*(part.encode()[-_LONGEST_PART:].decode(errors="ignore") for part in parts))
        wanted.append(path if path.suffix.lower() == ".png" else path.with_name(f"{path.name}.png"))

    def key(path: PurePosixPath) -> str:
        return str(path) if sys.platform == "linux" else str(path).casefold()

    taken = {key(parent): 1 for path in wanted for parent in path.parents}
    for index, first_choice in enumerate(wanted):
        while key(wanted[index]) in taken:
            taken[key(first_choice)] += 1
            wanted[index] = first_choice.with_stem(f"{first_choice.stem} ({taken[key(first_choice)]})")
        taken[key(wanted[index])] = 1
    return wanted
