"""Reading a campaign's pictures: the poses of its hero and other kinds, and its repainted sprites."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby, product
from pathlib import Path

from atlas_core import AssetError, SpriteFrame, SpriteFrameCache, Texture2D
from atlas_core.files import read_bytes
from game.campaigns.art.pose_names import animation_for, usual_animation
from game.campaigns.manifest.custom_kinds import CustomKinds, Variant
from game.campaigns.names import list_folder, natural_order
from game.paths import ACTORS

Poses = Mapping[str, Sequence[SpriteFrame]]  # animations, by name
_IMAGES = ".png", ".gif", ".bmp", ".webp", ".tga", ".jpg", ".jpeg"
_ATLASES = ".json", ".plist", ".atlas", ".txt", ".xml", ".pack"
_SUFFIX = re.compile(r"\.[a-zA-Z]+$")
_MOST_FRAMES, _LONGEST_SIDE, _MOST_PIXELS = 2000, 2048, 32_000_000  # for one class


@dataclass
class ArtFiles:
    """A campaign's pictures, and the files that they came from."""

    poses: dict[str, Poses] = field(default_factory=dict)  # by class
    repainted: dict[str, SpriteFrame] = field(default_factory=dict)  # by the name of the game's frame
    unchanged: set[str] = field(default_factory=set)  # unedited copies in an animation with repainted frames
    notes: list[str] = field(default_factory=list)  # for the designer
    files: list[Path] = field(default_factory=list)
    watched: list[Path] = field(default_factory=list)  # paths to watch, as the art would change if they did


def read_art(custom_kinds: CustomKinds, faults: list[AssetError] | None = None) -> ArtFiles:
    """Read all the art. Given a `faults` list, add to it what does not load instead of raising."""
    art = ArtFiles()
    for name, variant in custom_kinds.variants.items():
        try:
            if variant.art:
                art.poses[name] = read_figure(variant.art, variant.frame, art)
                art.notes += _notes_on_unused(art.poses[name], variant)
        except AssetError as error:
            _fail(error.with_context(f"the art of {name}"), faults)
    if custom_kinds.sprites:
        _read_repainted(custom_kinds.sprites, art, faults)
    return art


def _read_repainted(folder: Path, art: ArtFiles, faults: list[AssetError] | None) -> None:
    for name, original in game_sprites().items():
        file = folder / f"{name}.png"
        try:
            if file.is_file() and read_bytes(file) != original:
                art.repainted[name] = _within_limits(file, [_whole_image(file)])[0]
            elif file.is_file():
                art.unchanged.add(name)
            art.watched.append(file)
        except AssetError as error:
            _fail(error, faults)
    # The copies in a repainted frame's animation count too: without them it would be shown alone.
    animations = {pose_of(name) for name in art.repainted}
    art.unchanged = {name for name in art.unchanged if pose_of(name) in animations}
    art.files += [folder / f"{name}.png" for name in (*art.repainted, *sorted(art.unchanged))]


def _fail(error: AssetError, faults: list[AssetError] | None) -> None:
    if faults is None:
        raise error
    faults.append(error)


@cache
def game_sprites() -> dict[str, bytes]:
    """Return the PNG of each frame that a campaign can repaint, by name. The menus' are not among them."""
    files = sorted(ACTORS.rglob("*.png"))
    named = {file.relative_to(ACTORS).with_suffix("").as_posix(): file for file in files}
    return {name: read_bytes(file) for name, file in named.items() if not re.match("font/|ui/|pixel$", name)}


def _whole_image(file: Path) -> SpriteFrame:
    page = Texture2D.from_file(file)
    return SpriteFrame(page, (0, 0, *page.size))


def read_figure(path: Path, frame: tuple[int, int] | None, art: ArtFiles) -> Poses:
    """Return the poses in an image, a folder or an atlas, and add the files that were read to `art`."""
    poses = _read_poses(path, art)
    return _cut(poses, path, frame) if frame else poses


def _read_poses(path: Path, art: ArtFiles) -> Poses:
    if path.is_dir():
        files = _images_in(path)
        art.files += files
        art.watched.append(path)
        frames: list[SpriteFrame] = []
        for file in files:
            frames = _within_limits(path, [*frames, _whole_image(file)])
        names = (file.relative_to(path).as_posix() for file in files)
        return _by_name(dict(zip(names, frames, strict=True)))
    if path.suffix.lower() in _ATLASES:
        atlas = SpriteFrameCache()
        named = atlas.load(path)
        _within_limits(path, list(named.values()))
        art.files += atlas.files
        return {name: animation.frames for name, animation in atlas.animations.items()} or _by_name(named)
    if path.suffix.lower() in (".ase", ".aseprite"):
        raise AssetError(path, "export it from Aseprite as a sprite sheet with JSON data, and name the .json")
    art.files.append(path)
    return {"": _within_limits(path, [_whole_image(path)])}


def _cut(poses: Poses, path: Path, size: tuple[int, int]) -> Poses:
    """Cut each picture into a grid of frames of this size, and leave out the blank ones."""
    width, height = size
    cut: dict[str, list[SpriteFrame]] = {}
    for name, sheets in poses.items():
        for pixels in (sheet.read() for sheet in sheets):
            down, across = pixels.shape[:2]
            if across % width or down % height:
                cause = f"a picture of {across}×{down} is no whole number of frames of {width}×{height}"
                raise AssetError(path, cause)
            page = Texture2D(pixels)
            corners = product(range(0, down, height), range(0, across, width))
            drawn = [(x, y) for y, x in corners if pixels[y : y + height, x : x + width, 3].any()] or [(0, 0)]
            cut.setdefault(name, []).extend(SpriteFrame(page, (x, y, width, height)) for x, y in drawn)
    _within_limits(path, [frame for frames in cut.values() for frame in frames])
    return cut


def _notes_on_unused(poses: Poses, variant: Variant) -> list[str]:
    used = {usual_animation(poses), *(animation_for(pose, poses) for pose in variant.kind.poses)}
    if not (unused := [repr(name) for name in poses if name not in used]):
        return []
    known = ", ".join(dict.fromkeys(("idle", *variant.kind.poses)))
    return [f"In the art of {variant.name}, no pose shows {', '.join(unused[:6])}. Its poses are {known}."]


def _images_in(folder: Path) -> list[Path]:
    """Return the images in a folder, and in the folders directly inside it."""
    groups = (list_folder(path) if path.is_dir() else [path] for path in list_folder(folder))
    if not (files := [file for group in groups for file in group if file.suffix.lower() in _IMAGES]):
        raise AssetError(folder, "the folder holds no images")
    return files


def _by_name(frames: Mapping[str, SpriteFrame]) -> Poses:
    """Make one animation of frames whose names differ only in their number, as run_1.png and run_2.png do."""
    names = sorted(frames, key=lambda name: (pose_of(name), natural_order(_SUFFIX.sub("", name))))
    return {pose: [frames[name] for name in group] for pose, group in groupby(names, pose_of)}


def pose_of(frame_name: str) -> str:
    return _SUFFIX.sub("", frame_name).rstrip("0123456789 _-/()#.")


def _within_limits(path: Path, frames: list[SpriteFrame]) -> list[SpriteFrame]:
    if not frames:
        raise AssetError(path, "it holds no frames")
    sizes = [frame.source_size for frame in frames]
    if max(map(max, sizes)) > _LONGEST_SIDE:
        raise AssetError(path, f"a frame is over the limit of {_LONGEST_SIDE:,} pixels a side")
    if len(frames) > _MOST_FRAMES or sum(width * height for width, height in sizes) > _MOST_PIXELS:
        raise AssetError(path, f"it is over the limit of {_MOST_FRAMES:,} frames or {_MOST_PIXELS:,} pixels")
    return frames
