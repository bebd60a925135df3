"""Aseprite's tags as animations. A tag counts its sprite's frames, which the file may not all list."""

import re
import warnings
from itertools import pairwise
from pathlib import Path
from typing import Any

from atlas_core.errors import AssetWarning
from atlas_core.files import reading, whole
from atlas_core.frames.names import distinct_names
from atlas_core.frames.sheet import Clip, Entry

Json = dict[str, Any]
Numbered = dict[int, Entry]  # frames, by the numbers that tags give them
_MOST_STEPS = 1_000_000
_NAME = re.compile(
    r"(.*?)[ _-]?([0-9]{1,9})(?:\.[A-Za-z]+)?"
)  # "fox 3.aseprite" is frame 3 of the sprite fox


def read_tags(path: Path, tags: list[Json], entries: list[Entry]) -> dict[str, Clip]:
    with reading(path, "frameTags"):
        names = distinct_names([str(tag["name"]) for tag in tags])
    spans, clips = [], {}
    for name, tag in zip(names, tags, strict=True):
        with reading(path, f"tag {name!r}"):
            first, last = whole(tag["from"]), whole(tag["to"])
            if first > last:
                raise ValueError(f"it ends at frame {last}, before its start at {first}")
        spans.append(range(first, last + 1))
    sprites, highest = _by_sprite(entries), max((span[-1] for span in spans), default=0)
    for name, tag, span in zip(names, tags, spans, strict=True):
        place = f"{path}: tag {name!r}"
        frames = _frames_counted_by(str(tag["name"]), sprites, entries, highest, place)
        if steps := _in_span(frames, span, place):
            with reading(path, f"tag {name!r}"):
                clips[name] = _clip(tag, steps)
    return clips


def _by_sprite(entries: list[Entry]) -> dict[str, Numbered]:
    """Return the frames of each sprite by the numbers in their names, or nothing if the names do not tell."""
    sprites: dict[str, Numbered] = {}
    for entry in entries:
        match = _NAME.fullmatch(entry.name)
        if match is None or int(match[2]) <= next(reversed(sprites.get(match[1], {})), -1):
            return {}
        sprites.setdefault(match[1], {})[int(match[2])] = entry
    return sprites


def _frames_counted_by(
    tag: str, sprites: dict[str, Numbered], entries: list[Entry], highest: int, place: str
) -> Numbered:
    """`highest` is the last frame that any tag has."""
    if len(sprites) == 1:
        [frames] = sprites.values()
        return _as_counted(frames, highest)
    # Frames may be named after their tags, and then those count through the whole file.
    if sprites and tag not in sprites:
        if owners := [title for title in sprites if re.match(rf"{re.escape(title)}[\W_]", tag)]:
            return _as_counted(sprites[max(owners, key=len)], highest=0)
        is_in_names = any(tag in title for title in sprites)
        numbers_restart = sum(min(frames) <= 1 for frames in sprites.values()) > 1
        if numbers_restart and not is_in_names and highest < max(map(len, sprites.values())):
            cause = "the file has several sprites or layers, and its name does not tell whose it is"
            remedy = "it plays the first; export with the tag name {title}_{tag}"
            warnings.warn(f"{place}: {cause}, so {remedy}", AssetWarning, stacklevel=2)
    return dict(enumerate(entries))


def _as_counted(frames: Numbered, highest: int) -> Numbered:
    """The numbers in names may start anywhere, so they count only where they show that frames were left out."""
    has_gap = any(after > before + 1 for before, after in pairwise(frames))
    lacks_start = len(frames) <= highest <= max(frames)
    return frames if has_gap or lacks_start else dict(enumerate(frames.values()))


def _in_span(frames: Numbered, span: range, place: str) -> list[Entry]:
    """When Aseprite exports some of a sprite's frames, it still lists every tag whole."""
    kept, last = [entry for number, entry in frames.items() if number in span], max(frames, default=-1)
    if not kept or span[0] < 0 or span[-1] > last:
        outcome = "it is cut to those" if kept else "it is left out"
        cause = f"it has frames {span[0]} to {span[-1]}, but the file has 0 to {last}; {outcome}"
        warnings.warn(f"{place}: {cause}", AssetWarning, stacklevel=2)
    return kept


def _clip(tag: Json, entries: list[Entry]) -> Clip:
    repeat = max(whole(tag.get("repeat") or 0), 0)
    direction = tag.get("direction") or "forward"
    steps = entries[::-1] if direction.endswith("reverse") else entries
    if not direction.startswith("pingpong"):
        return Clip(steps, repeat)
    there_and_back = steps + steps[-2:0:-1]
    if not repeat:
        return Clip(there_and_back)
    length = repeat * (len(steps) - 1) + 1  # Aseprite counts each way as one repeat
    if length > _MOST_STEPS:
        raise ValueError(f"it is over the limit of {_MOST_STEPS:,} steps")
    return Clip([there_and_back[step % len(there_and_back)] for step in range(length)], repeat=1)
