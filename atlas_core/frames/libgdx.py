"""Reading libGDX's .atlas files, in the old and the new syntax."""

import re
from dataclasses import dataclass, field
from io import StringIO
from pathlib import Path

from atlas_core.errors import AssetError
from atlas_core.files import read_bytes
from atlas_core.files.parsing import reading, refuse_conflict, refuse_too_many, to_int
from atlas_core.frames.atlas_data import AnimationData, AtlasData, FrameData, PageData, in_order, stated_size

_DRIVE = re.compile(r"[A-Za-z]:[\\/]")


@dataclass
class _Block:
    """A line that names a page or a region, and the `key: value` lines under it."""

    name: str
    line: int
    starts_page: bool
    values: dict[str, str] = field(default_factory=dict)

    def numbers(self, key: str, count: int, default: list[int] | None = None) -> list[int]:
        if default is not None and key not in self.values:
            return default
        parts = self.values[key].split(",")
        if len(parts) != count:
            raise ValueError(f"{key} should hold {count} numbers, but is {self.values[key]!r}")
        return [to_int(part) for part in parts]


def _blocks(text: str) -> list[_Block]:
    blocks: list[_Block] = []
    after_blank = True
    for line_number, line in enumerate(StringIO(text, newline=None), 1):
        name = line.strip()
        key, colon, value = (part.strip() for part in line.partition(":"))
        if name and (not colon or _DRIVE.match(name)):
            blocks.append(_Block(name, line_number, after_blank))
            after_blank = False
        elif not colon:
            after_blank = True
        elif blocks:
            blocks[-1].values[key] = value
    return blocks


def read_libgdx(path: Path) -> AtlasData:
    """Read an atlas. A region with an index is named NAME_INDEX; NAME is their animation, and an alias of the first."""
    data = read_bytes(path)
    refuse_conflict(path, data)
    refuse_too_many(path, data, b"\n\r")
    with reading(path):
        blocks = _blocks(data.decode("utf-8-sig"))
    atlas = AtlasData()
    sequences: dict[str, list[tuple[int, FrameData]]] = {}
    for block in blocks:
        if block.starts_page:
            page = PageData(block.name, size=stated_size(block.values.get("size")))
            page.premultiplied = block.values.get("pma") == "true"
            page.linear = block.values.get("filter", "").endswith("Linear")
            atlas.pages.append(page)
            continue
        with reading(path, f"line {block.line}, region {block.name!r}"):
            [index] = block.numbers("index", 1, default=[-1])
            frame = _frame(block, block.name if index < 0 else f"{block.name}_{index}")
        atlas.pages[-1].frames.append(frame)
        if index >= 0:
            sequences.setdefault(block.name, []).append((index, frame))
    if not any(page.frames for page in atlas.pages):
        raise AssetError(path, "it lists no regions: it is cut short, or not a libGDX atlas")
    for name, numbered in sequences.items():
        steps = in_order(numbered)
        atlas.animations[name] = AnimationData(steps)
        atlas.aliases.append((name, steps[0]))
    return atlas


def _frame(block: _Block, name: str) -> FrameData:
    if "xy" in block.values:
        x, y, width, height = block.numbers("xy", 2) + block.numbers("size", 2)
    else:
        x, y, width, height = block.numbers("bounds", 4)
    old_offsets = block.numbers("offset", 2, default=[0, 0])
    old_offsets += block.numbers("orig", 2, default=[width, height])
    left, bottom, full_width, full_height = block.numbers("offsets", 4, default=old_offsets)
    if full_width == full_height == 0:  # libGDX takes this for "not trimmed"
        full_width, full_height = width, height
    rotate = block.values.get("rotate", "false")
    anticlockwise = to_int({"true": 90, "false": 0}.get(rotate, rotate))
    trim = left, full_height - height - bottom
    size = full_width, full_height
    return FrameData(name, (x, y, width, height), rotation=-anticlockwise % 360, source_size=size, trim=trim)
