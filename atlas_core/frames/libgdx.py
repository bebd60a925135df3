"""libGDX's .atlas, in its old and its new syntax."""

import re
from dataclasses import dataclass, field
from io import StringIO
from pathlib import Path

from atlas_core.errors import AssetError
from atlas_core.files import read_bytes, reading, whole
from atlas_core.files.parsing import refuse_conflict, refuse_too_many
from atlas_core.frames.sheet import Clip, Entry, Page, Sheet, stated_size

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
        return [whole(part) for part in parts]


def _blocks(text: str) -> list[_Block]:
    blocks: list[_Block] = []
    after_blank = True
    for number, line in enumerate(StringIO(text, newline=None), 1):
        name = line.strip()
        key, colon, value = (part.strip() for part in line.partition(":"))
        if name and (not colon or _DRIVE.match(name)):
            blocks.append(_Block(name, number, after_blank))
            after_blank = False
        elif not colon:
            after_blank = True
        elif blocks:
            blocks[-1].values[key] = value
    return blocks


def read_libgdx(path: Path) -> Sheet:
    """Regions with an index are named NAME_INDEX; NAME alone is their animation, and an alias of the first."""
    data = read_bytes(path)
    refuse_conflict(path, data)
    refuse_too_many(path, data, b"\n\r")
    with reading(path):
        blocks = _blocks(data.decode("utf-8-sig"))
    sheet = Sheet()
    sequences: dict[str, list[tuple[int, Entry]]] = {}
    for block in blocks:
        if block.starts_page:
            smooth = block.values.get("filter", "").endswith("Linear")
            is_premultiplied, size = block.values.get("pma") == "true", stated_size(block.values.get("size"))
            sheet.pages.append(Page(block.name, premultiplied=is_premultiplied, linear=smooth, size=size))
            continue
        with reading(path, f"line {block.line}, region {block.name!r}"):
            [index] = block.numbers("index", 1, [-1])
            entry = _entry(block, block.name if index < 0 else f"{block.name}_{index}")
        sheet.pages[-1].entries.append(entry)
        if index >= 0:
            sequences.setdefault(block.name, []).append((index, entry))
    if not any(page.entries for page in sheet.pages):
        raise AssetError(path, "it lists no regions: it is cut short, or not a libGDX atlas")
    for name, numbered in sequences.items():
        steps = [entry for _, entry in sorted(numbered, key=lambda pair: pair[0])]
        sheet.animations[name] = Clip(steps)
        sheet.aliases.append((name, steps[0]))
    return sheet


def _entry(block: _Block, name: str) -> Entry:
    if "xy" in block.values:
        x, y, width, height = block.numbers("xy", 2) + block.numbers("size", 2)
    else:
        x, y, width, height = block.numbers("bounds", 4)
    old_offsets = block.numbers("offset", 2, [0, 0]) + block.numbers("orig", 2, [width, height])
    left, bottom, full_width, full_height = block.numbers("offsets", 4, old_offsets)
    if full_width == full_height == 0:  # libGDX takes this for "not trimmed"
        full_width, full_height = width, height
    rotate = block.values.get("rotate", "false")
    anticlockwise = 90 if rotate == "true" else 0 if rotate == "false" else whole(rotate)
    trim = left, full_height - height - bottom
    return Entry(name, (x, y, width, height), -anticlockwise % 360, (full_width, full_height), trim)
