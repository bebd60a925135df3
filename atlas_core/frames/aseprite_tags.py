"""Reading Aseprite's tags as animations.

A tag is a range of its sprite's frame numbers. The file may leave out some of those frames, or hold several
sprites, so the numbers in the frames' names are used to work out which frames a tag means.
"""

import re
import warnings
from itertools import pairwise
from pathlib import Path

from atlas_core.errors import AssetWarning
from atlas_core.files.parsing import Json, reading, to_int
from atlas_core.frames.atlas_data import AnimationData, FrameData
from atlas_core.frames.names import distinct_names

FramesByNumber = dict[int, FrameData]
_MAX_STEPS = 1_000_000
# This reads "fox 3.aseprite" as frame 3 of the sprite "fox".
_FRAME_NAME = re.compile(r"(.*?)[ _-]?([0-9]{1,9})(?:\.[A-Za-z]+)?")


def read_tags(path: Path, tags: list[Json], frames: list[FrameData]) -> dict[str, AnimationData]:
    with reading(path, "frameTags"):
        names = distinct_names([str(tag["name"]) for tag in tags])
    spans, animations = [], {}
    for name, tag in zip(names, tags, strict=True):
        with reading(path, f"tag {name!r}"):
            first, last = to_int(tag["from"]), to_int(tag["to"])
            if first > last:
                raise ValueError(f"it ends at frame {last}, before its start at {first}")
        spans.append(range(first, last + 1))
    sprites = _group_by_sprite(frames)
    last_tagged = max((span[-1] for span in spans), default=0)
    for name, tag, span in zip(names, tags, spans, strict=True):
        place = f"{path}: tag {name!r}"
        numbered = _frames_for_tag(str(tag["name"]), sprites, frames, last_tagged, place)
        if steps := _frames_in_span(numbered, span, place):
            with reading(path, f"tag {name!r}"):
                animations[name] = _animation(tag, steps)
    return animations


def _group_by_sprite(frames: list[FrameData]) -> dict[str, FramesByNumber]:
    """Return the frames of each sprite, or nothing unless the frames' names have rising numbers."""
    sprites: dict[str, FramesByNumber] = {}
    for frame in frames:
        match = _FRAME_NAME.fullmatch(frame.name)
        if match is None:
            return {}
        sprite, number = sprites.setdefault(match[1], {}), int(match[2])
        if number <= next(reversed(sprite), -1):
            return {}
        sprite[number] = frame
    return sprites


def _frames_for_tag(
    tag: str, sprites: dict[str, FramesByNumber], frames: list[FrameData], last_tagged: int, place: str
) -> FramesByNumber:
    """Return the frames that a tag's numbers refer to. `last_tagged` is the highest number in any tag."""
    if len(sprites) == 1:
        [sprite] = sprites.values()
        return _renumbered(sprite, last_tagged)
    # Frames may be named after their tags, and such tags count through the whole file.
    if sprites and tag not in sprites:
        if owners := [title for title in sprites if re.match(rf"{re.escape(title)}[\W_]", tag)]:
            return _renumbered(sprites[max(owners, key=len)], last_tagged=0)
        is_in_names = any(tag in title for title in sprites)
        numbers_restart = sum(min(sprite) <= 1 for sprite in sprites.values()) > 1
        if numbers_restart and not is_in_names and last_tagged < max(map(len, sprites.values())):
            cause = "the file has several sprites or layers, and its name does not tell whose it is"
            remedy = "it plays the first; export with the tag name {title}_{tag}"
            warnings.warn(f"{place}: {cause}, so {remedy}", AssetWarning, stacklevel=2)
    return dict(enumerate(frames))


def _renumbered(frames: FramesByNumber, last_tagged: int) -> FramesByNumber:
    """Number the frames from 0, as names may start anywhere, unless their numbers show that some were left out."""
    has_gap = any(after > before + 1 for before, after in pairwise(frames))
    lacks_start = len(frames) <= last_tagged <= max(frames)
    return frames if has_gap or lacks_start else dict(enumerate(frames.values()))


def _frames_in_span(frames: FramesByNumber, span: range, place: str) -> list[FrameData]:
    """Return the tag's frames that the file has. Aseprite lists every tag whole, even in a partial export."""
    kept = [frame for number, frame in frames.items() if number in span]
    last = max(frames, default=-1)
    if not kept or span[0] < 0 or span[-1] > last:
        outcome = "it is cut to those" if kept else "it is left out"
        cause = f"it has frames {span[0]} to {span[-1]}, but the file has 0 to {last}; {outcome}"
        warnings.warn(f"{place}: {cause}", AssetWarning, stacklevel=2)
    return kept


def _animation(tag: Json, frames: list[FrameData]) -> AnimationData:
    repeat = max(to_int(tag.get("repeat") or 0), 0)
    direction = tag.get("direction") or "forward"
    steps = frames[::-1] if direction.endswith("reverse") else frames
    if not direction.startswith("pingpong"):
        return AnimationData(steps, repeat)
    there_and_back = steps + steps[-2:0:-1]
    if not repeat:
        return AnimationData(there_and_back)
    length = repeat * (len(steps) - 1) + 1  # Aseprite counts each way as one repeat
    if length > _MAX_STEPS:
        raise ValueError(f"it is over the limit of {_MAX_STEPS:,} steps")
    return AnimationData([there_and_back[step % len(there_and_back)] for step in range(length)], repeat=1)
